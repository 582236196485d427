-- A database as version 1.0 wrote it. Never edit it. Its keys guard nothing.
BEGIN TRANSACTION;
CREATE TABLE baize_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT baize_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "baize_version" VALUES('0001');
CREATE TABLE flashcards (
	player TEXT NOT NULL,
	"key" TEXT NOT NULL,
	game TEXT NOT NULL,
	question TEXT NOT NULL,
	cost DOUBLE NOT NULL,
	streak BIGINT NOT NULL,
	due BIGINT NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "flashcards" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','a62e81f62197fbf4','dice21','{"rules": {}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 1, "draws": ["3"], "places": [0], "total": 3, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["roll", "stay"], "chips": 0, "seen": "", "side_bets": []}}',1.07260646371742168975e+02,0,0);
INSERT INTO "flashcards" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','b41093b8dc0658ac','dice21','{"rules": {}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 1, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["roll", "stay"], "chips": 0, "seen": "", "side_bets": []}}',1.07008476875593444782e+02,0,0);
INSERT INTO "flashcards" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','7f3700a5d1bebc5a','blackjack','{"rules": {"decks": 6, "soft17": "stand", "payout": "3:2", "double": "any", "das": true, "max_hands": 4, "resplit_aces": false, "surrender": false, "insurance": false, "penetration": 0.75}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": ["4S", "??"], "places": [1, 3], "total": 4, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 10, "draws": ["2H", "6H"], "places": [0, 2], "total": 8, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["hit", "stand", "double"], "chips": 990, "seen": "", "side_bets": []}}',250.388831767564,0,0);
INSERT INTO "flashcards" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','0901a57f61fe060f','blackjack','{"rules": {"decks": 6, "soft17": "stand", "payout": "3:2", "double": "any", "das": true, "max_hands": 4, "resplit_aces": false, "surrender": false, "insurance": false, "penetration": 0.75}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": ["5S", "??"], "places": [1, 3], "total": 5, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 10, "draws": ["2C", "5S"], "places": [0, 2], "total": 7, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["hit", "stand", "double"], "chips": 980, "seen": "", "side_bets": []}}',1.59368297448326359244e+02,0,0);
CREATE TABLE grades (
	player TEXT NOT NULL,
	game TEXT NOT NULL,
	nth BIGINT NOT NULL,
	round BIGINT NOT NULL,
	net BIGINT NOT NULL,
	worst DOUBLE NOT NULL,
	sums TEXT NOT NULL,
	PRIMARY KEY (player, game, nth)
);
INSERT INTO "grades" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','dice21',1,1,-100,1.07260646371742168975e+02,'{"rounds": 1, "losses": 1, "result": -100, "expected": 16.577524539594943, "cost": 107.26064637174217, "decisions": {"Up to 15": 2}, "sound": {"Up to 15": 1}, "losing_run": 1, "longest_run": 1}');
INSERT INTO "grades" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','dice21',2,2,-100,1.07008476875593444782e+02,'{"rounds": 2, "losses": 2, "result": -200, "expected": 33.15504907918989, "cost": 214.2691232473356, "decisions": {"Up to 15": 3}, "sound": {"Up to 15": 1}, "losing_run": 2, "longest_run": 2}');
INSERT INTO "grades" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','blackjack',1,3,-1000,250.388831767564,'{"rounds": 1, "losses": 1, "result": -1000, "expected": -4.028702361154183, "cost": 250.388831767564, "decisions": {"Hard hands": 1}, "sound": {"Hard hands": 0}, "losing_run": 1, "longest_run": 1}');
INSERT INTO "grades" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','blackjack',2,4,1000,1.59368297448326359244e+02,'{"rounds": 2, "losses": 1, "result": 0, "expected": -8.057404722308366, "cost": 409.75712921589036, "decisions": {"Hard hands": 2}, "sound": {"Hard hands": 0}, "losing_run": 0, "longest_run": 1}');
INSERT INTO "grades" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','blackjack',3,5,-1000,0.0,'{"rounds": 3, "losses": 2, "result": -1000, "expected": -11.360085095683434, "cost": 409.75712921589036, "decisions": {"Hard hands": 3}, "sound": {"Hard hands": 1}, "losing_run": 1, "longest_run": 1}');
CREATE TABLE ladder (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	players BIGINT NOT NULL,
	PRIMARY KEY (game, machine, wins)
);
INSERT INTO "ladder" VALUES('dice21',0,0,2);
INSERT INTO "ladder" VALUES('blackjack',0,1,1);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	token TEXT,
	login TEXT,
	answered BIGINT NOT NULL,
	deleted BOOLEAN NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (token),
	UNIQUE (login)
);
INSERT INTO "players" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','Åsa 🎲',0,'8e4a1689ab94c0a7deda865ef861227fb365d7fa5c4ca0da5309b04caf18a3a5',NULL,0,0);
INSERT INTO "players" VALUES('051a5ee12b9dbedf28b02249966e9759','Robot',1,'ba79f744c1cdd1d0f197c233a5168c7196475ddf9df2c25d89b100d17bd21a2d',NULL,0,0);
INSERT INTO "players" VALUES('bdce5cb008af81def9ce19a44647cbd5','Tess',0,NULL,'tess',0,0);
INSERT INTO "players" VALUES('da952eded4ccecf21dd88b906d922717','',0,NULL,NULL,0,1);
CREATE TABLE rounds (
	player TEXT NOT NULL,
	number BIGINT NOT NULL,
	game TEXT NOT NULL,
	commitment TEXT NOT NULL,
	facts TEXT NOT NULL,
	PRIMARY KEY (player, number)
);
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',1,'dice21','38293c7a2b4298e68fea48fdb630f76e7a7df6d0e7f9dfe7790aee083a613e9e','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"242dd7aa9ddaf36b","table_round":1,"seat":0,"others":[],"draws":"3 6 6 1 3 3","actions":["roll","stay"],"totals":[3],"dealer":19,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"38293c7a2b4298e68fea48fdb630f76e7a7df6d0e7f9dfe7790aee083a613e9e","phrases":["luck"],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"roll"},{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":["3"],"places":[0],"total":3,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["6","6","1","3","3"],"places":[1,2,3,4,5],"total":19,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":["3"],"places":[0],"total":3,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',2,'dice21','1f0c1d7007930a791a0a53e8cfaa845bf229b6142f8bf4f5535a3e68168a99c6','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"242dd7aa9ddaf36b","table_round":2,"seat":0,"others":[],"draws":"1 6 5 5","actions":["stay"],"totals":[0],"dealer":17,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"1f0c1d7007930a791a0a53e8cfaa845bf229b6142f8bf4f5535a3e68168a99c6","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["1","6","5","5"],"places":[0,1,2,3],"total":17,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',3,'blackjack','ad3d7480e5c7f600ec984b3b209112d6be8a541c4c7cf5fde83d7790c0942771','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"table":"ab8bdf260cb47a09","table_round":1,"seat":0,"bet":10,"chips":1000,"others":[],"draws":"2H 4S 6H 4D 2H QD","actions":["stand"],"totals":[8],"dealer":20,"outcomes":["lose"],"net":-10,"result":"dealer","proof":{"commitment":"ad3d7480e5c7f600ec984b3b209112d6be8a541c4c7cf5fde83d7790c0942771","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4S","??"],"places":[1,3],"total":4,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["2H","6H"],"places":[0,2],"total":8,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["hit","stand","double"],"chips":990,"seen":"","side_bets":[]},"action":"stand"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4S","4D","2H","QD"],"places":[1,3,4,5],"total":20,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["2H","6H"],"places":[0,2],"total":8,"soft":false,"outcome":"lose","net":-10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',4,'blackjack','ad3d7480e5c7f600ec984b3b209112d6be8a541c4c7cf5fde83d7790c0942771','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"table":"ab8bdf260cb47a09","table_round":2,"seat":0,"bet":10,"chips":990,"others":[],"draws":"2C 5S 5S QH 8D","actions":["stand"],"totals":[7],"dealer":23,"outcomes":["win"],"net":10,"result":"player","proof":{"commitment":"ad3d7480e5c7f600ec984b3b209112d6be8a541c4c7cf5fde83d7790c0942771","phrases":[],"start":6},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["5S","??"],"places":[1,3],"total":5,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["2C","5S"],"places":[0,2],"total":7,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["hit","stand","double"],"chips":980,"seen":"","side_bets":[]},"action":"stand"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["5S","QH","8D"],"places":[1,3,4],"total":23,"soft":false,"outcome":"bust","net":0},"hands":[{"seat":0,"stake":10,"draws":["2C","5S"],"places":[0,2],"total":7,"soft":false,"outcome":"win","net":10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',5,'blackjack','97f71a19ea719a70fcb80a9e336990410e82971d32b9cfe1e8d3a6d0b84dba6f','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":true,"insurance":false,"penetration":0.75},"table":"ab8bdf260cb47a09","table_round":3,"seat":0,"bet":10,"chips":1000,"others":[],"draws":"7D 6S 6D 4H 5S 4H","actions":["stand"],"totals":[13],"dealer":19,"outcomes":["lose"],"net":-10,"result":"dealer","proof":{"commitment":"97f71a19ea719a70fcb80a9e336990410e82971d32b9cfe1e8d3a6d0b84dba6f","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["6S","??"],"places":[1,3],"total":6,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["7D","6D"],"places":[0,2],"total":13,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["hit","stand","double","surrender"],"chips":990,"seen":"","side_bets":[]},"action":"stand"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["6S","4H","5S","4H"],"places":[1,3,4,5],"total":19,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["7D","6D"],"places":[0,2],"total":13,"soft":false,"outcome":"lose","net":-10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc',6,'dice21','90672c4dfa701992efcb43bf94a353e933bebfd7ad6eabbaded01c7609f4d68d','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"242dd7aa9ddaf36b","table_round":3,"seat":0,"others":[],"draws":"3 5 1 2 5 2","actions":["stay"],"totals":[0],"dealer":18,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"90672c4dfa701992efcb43bf94a353e933bebfd7ad6eabbaded01c7609f4d68d","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["3","5","1","2","5","2"],"places":[0,1,2,3,4,5],"total":18,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('bdce5cb008af81def9ce19a44647cbd5',1,'dice21','99a671dd72bf92f063c0aab92dda80d34361a66a7ea4fb8f6fe23596f8fa56cb','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"479b28f3aa7581ed","table_round":1,"seat":0,"others":[],"draws":"3 6 6 6","actions":["stay"],"totals":[0],"dealer":21,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"99a671dd72bf92f063c0aab92dda80d34361a66a7ea4fb8f6fe23596f8fa56cb","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay"}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["3","6","6","6"],"places":[0,1,2,3],"total":21,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
CREATE TABLE seeds (
	commitment TEXT NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (commitment)
);
INSERT INTO "seeds" VALUES('38293c7a2b4298e68fea48fdb630f76e7a7df6d0e7f9dfe7790aee083a613e9e','59464e8b0b2c7163140007f6002fd5bafc2e17864a204ab8bbcb062685d6787d');
INSERT INTO "seeds" VALUES('1f0c1d7007930a791a0a53e8cfaa845bf229b6142f8bf4f5535a3e68168a99c6','ec8ac0e266f8bcc1a8094c68ad3c224346f1195643748517dbbe8c902273cb0c');
INSERT INTO "seeds" VALUES('ad3d7480e5c7f600ec984b3b209112d6be8a541c4c7cf5fde83d7790c0942771','eb9b49cab0f3b7d2c7feefbf47e7e45ef7fda6b8d03dd4ee83b577fbe4c05d8f');
INSERT INTO "seeds" VALUES('90672c4dfa701992efcb43bf94a353e933bebfd7ad6eabbaded01c7609f4d68d','980bf40176c9a2a6e0ff4974c4dbd15b73c55a92e06e919427afd3b9acea0120');
INSERT INTO "seeds" VALUES('99a671dd72bf92f063c0aab92dda80d34361a66a7ea4fb8f6fe23596f8fa56cb','21d37ccc40f604601c2bb0c13fbe8f0bd77bfcfc925c1d95b341ec70d6e0d1c9');
INSERT INTO "seeds" VALUES('44fd74b527f9311f17b63b37a3537624396a5d7b9803b0a0d0ed6c5e1c8ce078','7f67e608bb361766649c3eff2481217810b58b0aa30063412b6f1829d154174c');
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('session_key','6cbcae9e8da6de7f8b40b535126fa75a38807c0f01dda6408ad6f6cf7f350d00');
INSERT INTO "settings" VALUES('seed_key','9c85c2014f911303ded4acd07a1515c3bcd20c8fd9b8a89f316b18b200e83527');
INSERT INTO "settings" VALUES('health_probe','3cc265958006c570bc152f3f497d14ca22e948977597f0a100901402673a5c15');
CREATE TABLE tables (
	code TEXT NOT NULL,
	version BIGINT NOT NULL,
	due DOUBLE,
	state TEXT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('dice21:0bcd7374e5cfb577f3d1dacd2c528abc',9,NULL,'{"format":1,"game":"dice21","host":"0bcd7374e5cfb577f3d1dacd2c528abc","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{},"secret":"ef75009dce194b4f3607ee772b7251d2bbede196001af7d2cc9f803f0b21c7b9","phrases":[],"seats":{"0":{"player":"0bcd7374e5cfb577f3d1dacd2c528abc","chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,"losses":3,"draws":0,"moves":10,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":3,"voided":false,"position":0,"live":{"entries":[[0,100,100000]],"actions":[[0,"roll"],[0,"roll"]],"draws":["6","1"]}}');
INSERT INTO "tables" VALUES('blackjack:0bcd7374e5cfb577f3d1dacd2c528abc',9,NULL,'{"format":1,"game":"blackjack","host":"0bcd7374e5cfb577f3d1dacd2c528abc","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":true,"insurance":false,"penetration":0.75},"secret":"d36338e3053604b5092f0ab497ea491c515a796838f2c8c844cbc00098edecf8","phrases":[],"seats":{"0":{"player":"0bcd7374e5cfb577f3d1dacd2c528abc","chips":99000,"bet":0,"last_bet":2500,"rebuys":0,"wins":1,"losses":2,"draws":0,"moves":8,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":3,"voided":false,"position":6,"live":{"entries":[[0,2500,99000]],"actions":[[0,"hit"]],"draws":["9C","TD","7H","2D","4D"]}}');
INSERT INTO "tables" VALUES('4eaf591c87aad4fe41108713',6,1800000030.0,'{"format":1,"game":"blackjack","host":"0bcd7374e5cfb577f3d1dacd2c528abc","shared":true,"deadline":1800000030.0,"closes":1800003600.0,"closed":false,"rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"secret":"b77291c62ab470316801fbfbd81d7a318ef5c504b76ed6a62fe074e86c37aa66","phrases":["one","two"],"seats":{"0":{"player":"0bcd7374e5cfb577f3d1dacd2c528abc","chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":2,"missed":0,"last_missed":0,"leaving":false},"1":{"player":"051a5ee12b9dbedf28b02249966e9759","chips":100000,"bet":0,"last_bet":500,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":1,"missed":0,"last_missed":0,"leaving":false},"2":{"bot":"basic","chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":0,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":0,"voided":false,"position":0,"live":{"entries":[[0,1000,100000],[1,500,100000],[2,1000,100000]],"actions":[[0,"stand"]],"draws":["QS","9D","4S","7C","2C","QD","AS","4H"]}}');
INSERT INTO "tables" VALUES('dice21:bdce5cb008af81def9ce19a44647cbd5',1,NULL,'{"format":1,"game":"dice21","host":"bdce5cb008af81def9ce19a44647cbd5","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{},"secret":"7bd69d36672baca6f2231e2191a6d0618efb01b0f96c1b87dec9be036342c183","phrases":[],"seats":{"0":{"player":"bdce5cb008af81def9ce19a44647cbd5","chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":2,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":1,"voided":false,"position":0,"last":{"rules":{},"final":{"seat":null,"dealer":{"seat":-1,"stake":0,"draws":["3","6","6","6"],"places":[0,1,2,3],"total":21,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay"}]}}');
CREATE TABLE tallies (
	player TEXT NOT NULL,
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	losses BIGINT NOT NULL,
	draws BIGINT NOT NULL,
	streak BIGINT NOT NULL,
	best_streak BIGINT NOT NULL,
	net BIGINT NOT NULL,
	rebuys BIGINT NOT NULL,
	PRIMARY KEY (player, game)
);
INSERT INTO "tallies" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','dice21',0,0,3,0,0,0,-300,0);
INSERT INTO "tallies" VALUES('0bcd7374e5cfb577f3d1dacd2c528abc','blackjack',0,1,2,0,0,1,-1000,0);
INSERT INTO "tallies" VALUES('bdce5cb008af81def9ce19a44647cbd5','dice21',0,0,1,0,0,0,-100,0);
CREATE TABLE totals (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	losses BIGINT NOT NULL,
	draws BIGINT NOT NULL,
	PRIMARY KEY (game, machine)
);
INSERT INTO "totals" VALUES('dice21',0,0,4,0);
INSERT INTO "totals" VALUES('blackjack',0,1,2,0);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tallies_by_wins ON tallies (game, machine, wins, player);
CREATE INDEX grades_by_worst ON grades (player, game, worst);
COMMIT;
