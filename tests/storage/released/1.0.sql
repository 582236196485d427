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
INSERT INTO "flashcards" VALUES('ff2e95cc75823c04bad915b291b685b9','a62e81f62197fbf4','dice21','{"rules": {}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 1, "draws": ["3"], "places": [0], "total": 3, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["roll", "stay"], "chips": 0, "seen": "", "side_bets": []}}',1.07260646371742168975e+02,0,0);
INSERT INTO "flashcards" VALUES('ff2e95cc75823c04bad915b291b685b9','b41093b8dc0658ac','dice21','{"rules": {}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 1, "draws": [], "places": [], "total": 0, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["roll", "stay"], "chips": 0, "seen": "", "side_bets": []}}',1.07008476875593444782e+02,0,0);
INSERT INTO "flashcards" VALUES('ff2e95cc75823c04bad915b291b685b9','497edeec94a8f348','blackjack','{"rules": {"decks": 6, "soft17": "stand", "payout": "3:2", "double": "any", "das": true, "max_hands": 4, "resplit_aces": false, "surrender": false, "insurance": false, "penetration": 0.75}, "view": {"seat": 0, "dealer": {"seat": -1, "stake": 0, "draws": ["4C", "??"], "places": [1, 3], "total": 4, "soft": false, "outcome": null, "net": 0}, "hands": [{"seat": 0, "stake": 10, "draws": ["4S", "5C"], "places": [0, 2], "total": 9, "soft": false, "outcome": null, "net": 0}], "active": 0, "legal": ["hit", "stand", "double"], "chips": 980, "seen": "", "side_bets": []}}',4.01558060398578447807e+02,0,0);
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
INSERT INTO "grades" VALUES('ff2e95cc75823c04bad915b291b685b9','dice21',1,1,-100,1.07260646371742168975e+02,'{"rounds": 1, "result": -100, "squares": 10000, "expected": 16.577524539594943, "cost": 107.26064637174217, "decisions": {"0 to 15": 2}, "sound": {"0 to 15": 1}, "losing_run": 1, "longest_run": 1}');
INSERT INTO "grades" VALUES('ff2e95cc75823c04bad915b291b685b9','dice21',2,2,-100,1.07008476875593444782e+02,'{"rounds": 2, "result": -200, "squares": 20000, "expected": 33.15504907918989, "cost": 214.2691232473356, "decisions": {"0 to 15": 3}, "sound": {"0 to 15": 1}, "losing_run": 2, "longest_run": 2}');
INSERT INTO "grades" VALUES('ff2e95cc75823c04bad915b291b685b9','blackjack',1,3,-1000,0.0,'{"rounds": 1, "result": -1000, "squares": 1000000, "expected": -4.028702361154183, "cost": 0.0, "decisions": {}, "sound": {}, "losing_run": 1, "longest_run": 1}');
INSERT INTO "grades" VALUES('ff2e95cc75823c04bad915b291b685b9','blackjack',2,4,1000,4.01558060398578447807e+02,'{"rounds": 2, "result": 0, "squares": 2000000, "expected": -8.057404722308366, "cost": 401.55806039857845, "decisions": {"Hard hands": 1}, "sound": {"Hard hands": 0}, "losing_run": 0, "longest_run": 1}');
INSERT INTO "grades" VALUES('ff2e95cc75823c04bad915b291b685b9','blackjack',3,5,-1000,0.0,'{"rounds": 3, "result": -1000, "squares": 3000000, "expected": -11.360085095683434, "cost": 401.55806039857845, "decisions": {"Hard hands": 2}, "sound": {"Hard hands": 1}, "losing_run": 1, "longest_run": 1}');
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
INSERT INTO "players" VALUES('ff2e95cc75823c04bad915b291b685b9','Åsa 🎲',0,'167db5f0da55113377c9b9cfb3e5aed3ea7ddad2814ea1fe43f4135f4df7ed51',NULL,0,0);
INSERT INTO "players" VALUES('87a3845beee15aa6f4a7fe820eac82ae','Robot',1,'5d12d5b88bb104afa9b2fd1b01e8898ce5a0a48c7e032fb6d4de43a3d7e3c2f9',NULL,0,0);
INSERT INTO "players" VALUES('67a442f7a9a36374597a4e107d8d7881','Tess',0,NULL,'tess',0,0);
INSERT INTO "players" VALUES('8ad839d50a66d3c73f39351a1f610838','',0,NULL,NULL,0,1);
CREATE TABLE rounds (
	player TEXT NOT NULL,
	number BIGINT NOT NULL,
	game TEXT NOT NULL,
	commitment TEXT NOT NULL,
	facts TEXT NOT NULL,
	PRIMARY KEY (player, number)
);
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',1,'dice21','e7429f4a7fa5e15f2b514d4813e96e784eed30f97a6948a94197974eaaa8bcdd','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"f557b618af72a12e","table_round":1,"seat":0,"others":[],"draws":"3 1 4 2 3 2 5","actions":["roll","stay"],"totals":[3],"dealer":17,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"e7429f4a7fa5e15f2b514d4813e96e784eed30f97a6948a94197974eaaa8bcdd","phrases":["luck"],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"roll","forced":false},{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":["3"],"places":[0],"total":3,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["1","4","2","3","2","5"],"places":[1,2,3,4,5,6],"total":17,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":["3"],"places":[0],"total":3,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',2,'dice21','d9ac305424a6d0a9872adb848313354c67f78c79ea1c8a3a230b58ebcc99aafa','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"f557b618af72a12e","table_round":2,"seat":0,"others":[],"draws":"4 5 1 4 1 6","actions":["stay"],"totals":[0],"dealer":21,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"d9ac305424a6d0a9872adb848313354c67f78c79ea1c8a3a230b58ebcc99aafa","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4","5","1","4","1","6"],"places":[0,1,2,3,4,5],"total":21,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',3,'blackjack','6ff7215f418ddfae49beb4c1b4fb7afa019c2444304be6cd02efdcb8960c7cf6','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"table":"6fa76b276276bb23","table_round":1,"seat":0,"bet":10,"chips":1000,"others":[],"draws":"8S KC TC AH","actions":[],"totals":[18],"dealer":21,"outcomes":["lose"],"net":-10,"result":"dealer","proof":{"commitment":"6ff7215f418ddfae49beb4c1b4fb7afa019c2444304be6cd02efdcb8960c7cf6","phrases":[],"start":0},"steps":[],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["KC","AH"],"places":[1,3],"total":21,"soft":true,"outcome":"blackjack","net":0},"hands":[{"seat":0,"stake":10,"draws":["8S","TC"],"places":[0,2],"total":18,"soft":false,"outcome":"lose","net":-10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',4,'blackjack','6ff7215f418ddfae49beb4c1b4fb7afa019c2444304be6cd02efdcb8960c7cf6','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"table":"6fa76b276276bb23","table_round":2,"seat":0,"bet":10,"chips":990,"others":[],"draws":"4S 4C 5C 8C KC","actions":["stand"],"totals":[9],"dealer":22,"outcomes":["win"],"net":10,"result":"player","proof":{"commitment":"6ff7215f418ddfae49beb4c1b4fb7afa019c2444304be6cd02efdcb8960c7cf6","phrases":[],"start":4},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4C","??"],"places":[1,3],"total":4,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["4S","5C"],"places":[0,2],"total":9,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["hit","stand","double"],"chips":980,"seen":"","side_bets":[]},"action":"stand","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4C","8C","KC"],"places":[1,3,4],"total":22,"soft":false,"outcome":"bust","net":0},"hands":[{"seat":0,"stake":10,"draws":["4S","5C"],"places":[0,2],"total":9,"soft":false,"outcome":"win","net":10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',5,'blackjack','c864448a192d784bd421d3db623ea907e5bbe97c6104a446e630245bf4585bbc','{"format":1,"at":"2027-01-15T08:00:00Z","game":"blackjack","rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":true,"insurance":false,"penetration":0.75},"table":"6fa76b276276bb23","table_round":3,"seat":0,"bet":10,"chips":1000,"others":[],"draws":"7S 9C TS JH","actions":["stand"],"totals":[17],"dealer":19,"outcomes":["lose"],"net":-10,"result":"dealer","proof":{"commitment":"c864448a192d784bd421d3db623ea907e5bbe97c6104a446e630245bf4585bbc","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["9C","??"],"places":[1,3],"total":9,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["7S","TS"],"places":[0,2],"total":17,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["hit","stand","double","surrender"],"chips":990,"seen":"","side_bets":[]},"action":"stand","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["9C","JH"],"places":[1,3],"total":19,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":10,"draws":["7S","TS"],"places":[0,2],"total":17,"soft":false,"outcome":"lose","net":-10}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('ff2e95cc75823c04bad915b291b685b9',6,'dice21','80ee844c1fab719f36e1b16e985d02dcf2cf061cd1c6532bfadb69e1f70a49df','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"f557b618af72a12e","table_round":3,"seat":0,"others":[],"draws":"1 1 4 4 3 2 3","actions":["stay"],"totals":[0],"dealer":18,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"80ee844c1fab719f36e1b16e985d02dcf2cf061cd1c6532bfadb69e1f70a49df","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["1","1","4","4","3","2","3"],"places":[0,1,2,3,4,5,6],"total":18,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
INSERT INTO "rounds" VALUES('67a442f7a9a36374597a4e107d8d7881',1,'dice21','8204efd4c826125c6ae8ad1563b2e25008d576e9fbaa852d6d84c5a9a85c59f3','{"format":1,"at":"2027-01-15T08:00:00Z","game":"dice21","rules":{},"table":"eb6638763ab05b2a","table_round":1,"seat":0,"others":[],"draws":"4 2 2 4 5","actions":["stay"],"totals":[0],"dealer":17,"outcomes":["lose"],"result":"dealer","proof":{"commitment":"8204efd4c826125c6ae8ad1563b2e25008d576e9fbaa852d6d84c5a9a85c59f3","phrases":[],"start":0},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay","forced":false}],"final":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":["4","2","2","4","5"],"places":[0,1,2,3,4],"total":17,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]}}');
CREATE TABLE seeds (
	commitment TEXT NOT NULL,
	secret TEXT NOT NULL,
	PRIMARY KEY (commitment)
);
INSERT INTO "seeds" VALUES('e7429f4a7fa5e15f2b514d4813e96e784eed30f97a6948a94197974eaaa8bcdd','3520a316d4a33431ea7f9378f6b5bf231347fc6c04abc35f96abdd571ad33e72');
INSERT INTO "seeds" VALUES('d9ac305424a6d0a9872adb848313354c67f78c79ea1c8a3a230b58ebcc99aafa','6f66e5874c58d26a10b28b74843faeb82f413507c88747545b4631243929e2e7');
INSERT INTO "seeds" VALUES('6ff7215f418ddfae49beb4c1b4fb7afa019c2444304be6cd02efdcb8960c7cf6','3ce4e905d7dc58a3d0e2b24a1359fbbb6de84721c016fe45cc0cd7b6a4ab534b');
INSERT INTO "seeds" VALUES('80ee844c1fab719f36e1b16e985d02dcf2cf061cd1c6532bfadb69e1f70a49df','8fa466c674fee58d5b53f0fb530ede38309668e24fb1cf999981a9901507950f');
INSERT INTO "seeds" VALUES('8204efd4c826125c6ae8ad1563b2e25008d576e9fbaa852d6d84c5a9a85c59f3','1e474adfe62d45039ce8785d7bfb6165f86c3f2e3a51d408e1d3051388a55454');
INSERT INTO "seeds" VALUES('f9bbf14a9feb1157fbd0ebf61e623579d3e607e7cbda82d776afa7ba912430bd','ca7846e4b4557f748b9d004fc5b8e80beecd211ea35655343a5b3d0c2310523b');
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('session_key','fdcc5e939c1d3f15d75c0c3d4675a955cdebcd875842d826f1a37d38035a9267');
INSERT INTO "settings" VALUES('seed_key','d786b3d1fbe31db36fc3ff923d1a960dfe8fe047ef95ff69494160f96d11bb88');
INSERT INTO "settings" VALUES('health_probe','58936f9a3e64c9e70c06f8fc49ec4fbb52e57f983472589d218590e4f6f4d73a');
CREATE TABLE tables (
	code TEXT NOT NULL,
	version BIGINT NOT NULL,
	due DOUBLE,
	state TEXT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('dice21:ff2e95cc75823c04bad915b291b685b9',9,NULL,'{"format":1,"game":"dice21","host":"ff2e95cc75823c04bad915b291b685b9","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{},"secret":"41cab6b19ab885834d7694ec3117720fabafe744b9464f3a8ab2edbe779d0fbc","phrases":[],"seats":{"0":{"player":"ff2e95cc75823c04bad915b291b685b9","chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,"losses":3,"draws":0,"moves":10,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":3,"voided":false,"position":0,"live":{"entries":[[0,100,100000]],"actions":[[0,"roll",false],[0,"roll",false]],"draws":["1","2"]}}');
INSERT INTO "tables" VALUES('blackjack:ff2e95cc75823c04bad915b291b685b9',8,NULL,'{"format":1,"game":"blackjack","host":"ff2e95cc75823c04bad915b291b685b9","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":true,"insurance":false,"penetration":0.75},"secret":"fec1b445b0ecf7ec3cfdcf70e2512ed858112c6bc283c50839e52791994f8ff9","phrases":[],"seats":{"0":{"player":"ff2e95cc75823c04bad915b291b685b9","chips":99000,"bet":0,"last_bet":2500,"rebuys":0,"wins":1,"losses":2,"draws":0,"moves":7,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":3,"voided":false,"position":4,"live":{"entries":[[0,2500,99000]],"actions":[[0,"hit",false]],"draws":["3H","9S","7C","4C","KD"]}}');
INSERT INTO "tables" VALUES('c8076e6852da1511d400453a',6,1800000030.0,'{"format":1,"game":"blackjack","host":"ff2e95cc75823c04bad915b291b685b9","shared":true,"deadline":1800000030.0,"closes":1800003600.0,"closed":false,"rules":{"decks":6,"soft17":"stand","payout":"3:2","double":"any","das":true,"max_hands":4,"resplit_aces":false,"surrender":false,"insurance":false,"penetration":0.75},"secret":"d6f61429a9680fbe38a4324bfe969e1467cc76ce902e474c804b61055b97a105","phrases":["one","two"],"seats":{"0":{"player":"ff2e95cc75823c04bad915b291b685b9","chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":2,"missed":0,"last_missed":0,"leaving":false},"1":{"player":"87a3845beee15aa6f4a7fe820eac82ae","chips":100000,"bet":0,"last_bet":500,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":1,"missed":0,"last_missed":0,"leaving":false},"2":{"bot":"basic","chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":0,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":0,"voided":false,"position":0,"live":{"entries":[[0,1000,100000],[1,500,100000],[2,1000,100000]],"actions":[[0,"stand",false]],"draws":["QD","KC","TC","6C","6C","JH","5S","4D"]}}');
INSERT INTO "tables" VALUES('dice21:67a442f7a9a36374597a4e107d8d7881',1,NULL,'{"format":1,"game":"dice21","host":"67a442f7a9a36374597a4e107d8d7881","shared":false,"deadline":null,"closes":null,"closed":false,"rules":{},"secret":"cb6b1a1d0f2e99941fca295f498cbba5a12761de4da3e967e4444d3e27747301","phrases":[],"seats":{"0":{"player":"67a442f7a9a36374597a4e107d8d7881","chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":2,"missed":0,"last_missed":0,"leaving":false}},"vacated":[],"rounds":1,"voided":false,"position":0,"last":{"rules":{},"final":{"seat":null,"dealer":{"seat":-1,"stake":0,"draws":["4","2","2","4","5"],"places":[0,1,2,3,4],"total":17,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":"lose","net":-1}],"active":null,"legal":[],"chips":0,"seen":"","side_bets":[]},"steps":[{"view":{"seat":0,"dealer":{"seat":-1,"stake":0,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0},"hands":[{"seat":0,"stake":1,"draws":[],"places":[],"total":0,"soft":false,"outcome":null,"net":0}],"active":0,"legal":["roll","stay"],"chips":0,"seen":"","side_bets":[]},"action":"stay","forced":false}]}}');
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
INSERT INTO "tallies" VALUES('ff2e95cc75823c04bad915b291b685b9','dice21',0,0,3,0,0,0,-300,0);
INSERT INTO "tallies" VALUES('ff2e95cc75823c04bad915b291b685b9','blackjack',0,1,2,0,0,1,-1000,0);
INSERT INTO "tallies" VALUES('67a442f7a9a36374597a4e107d8d7881','dice21',0,0,1,0,0,0,-100,0);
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
