-- A database as version 1.1 wrote it. Never edit it. Its keys guard nothing.
BEGIN TRANSACTION;
CREATE TABLE baize_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT baize_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "baize_version" VALUES('0006');
CREATE TABLE count_drills (
	player TEXT NOT NULL,
	drill TEXT NOT NULL,
	run TEXT NOT NULL,
	asked BIGINT NOT NULL,
	correct BIGINT NOT NULL,
	best_share DOUBLE NOT NULL,
	best_seconds DOUBLE NOT NULL,
	PRIMARY KEY (player, drill)
);
INSERT INTO "count_drills" VALUES('78c84f5eaf7ca224d026b520da5bbf91','true','{"questions":[{"answer":"-1","count":-1,"decks":2.0},{"answer":"1","count":8,"decks":5.5},{"answer":"-3","count":-4,"decks":1.5},{"answer":"7","count":18,"decks":2.5},{"answer":"4","count":8,"decks":2.0},{"answer":"-2","count":-3,"decks":2.5},{"answer":"5","count":18,"decks":3.5},{"answer":"5","count":14,"decks":2.5},{"answer":"1","count":2,"decks":1.5},{"answer":"3","count":12,"decks":4.0}],"began":1799999931.0,"pace":0.0,"answers":["-1","1","-3","7","4","-2","5","5","1","3"],"seconds":10.0,"is_best":true}',10,10,1.0,10.0);
INSERT INTO "count_drills" VALUES('78c84f5eaf7ca224d026b520da5bbf91','indices','{"questions":[{"answer":"stand","choices":["hit","stand"],"cards":["TS","5H"],"up":"TD","count":5,"index":["hard-15-T","hit","stand",4,0.0002]},{"answer":"hit","choices":["hit","stand"],"cards":["TS","2H"],"up":"3D","count":1,"index":["hard-12-3","hit","stand",2,0.0001]}],"began":1799999941.0,"pace":0.0,"answers":["stand"],"seconds":1.0,"is_best":false}',1,1,0.0,0.0);
CREATE TABLE entries (
	code TEXT NOT NULL,
	"match" TEXT NOT NULL,
	player TEXT NOT NULL,
	rounds BIGINT NOT NULL,
	net BIGINT NOT NULL,
	decisions BIGINT NOT NULL,
	misses BIGINT NOT NULL,
	cost DOUBLE NOT NULL,
	seconds DOUBLE NOT NULL,
	moved DOUBLE NOT NULL,
	filed BOOLEAN NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "entries" VALUES('f7ae48d014817e2b1291ddd6','cdaa242538b2364ace671a8b','78c84f5eaf7ca224d026b520da5bbf91',2,2500,1,0,0.0,0.0,1799999931.0,1);
INSERT INTO "entries" VALUES('63faefa404303b8c6acf0c18','cdaa242538b2364ace671a8b','0db64b423cd17dd5a8f992e3f9a9eef0',1,1000,1,0,0.0,0.0,1799999931.0,1);
INSERT INTO "entries" VALUES('af90166a1036fb31fd956738','a5ceb7fc8251b0c4a63ca856','0db64b423cd17dd5a8f992e3f9a9eef0',2,200,14,0,0.0,0.0,1799999931.0,1);
INSERT INTO "entries" VALUES('73caac78ef172e77021c0167','a5ceb7fc8251b0c4a63ca856','78c84f5eaf7ca224d026b520da5bbf91',1,100,7,0,0.0,0.0,1799999931.0,0);
INSERT INTO "entries" VALUES('92fb57932a0523d22c6f43fe','b4a4f917a36e618396c27a00','78c84f5eaf7ca224d026b520da5bbf91',2,-1000,2,0,0.0,0.0,1799999931.0,0);
CREATE TABLE entry_rounds (
	entry TEXT NOT NULL,
	number BIGINT NOT NULL,
	at BIGINT NOT NULL,
	bet BIGINT NOT NULL,
	chips BIGINT NOT NULL,
	draws TEXT NOT NULL,
	moves TEXT NOT NULL,
	ending TEXT NOT NULL,
	PRIMARY KEY (entry, number)
);
INSERT INTO "entry_rounds" VALUES('f7ae48d014817e2b1291ddd6',1,1799999931,1000,20000,'JD 4S QH TC 8D','[["stand","pairs-T-4"]]','[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],20,0,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('f7ae48d014817e2b1291ddd6',2,1799999931,1000,21000,'QS 3C AH','[]','[[-1,0,[1],3,0,null,0],[[0,1000,[0,2],21,1,"blackjack",1500]],[]]');
INSERT INTO "entry_rounds" VALUES('63faefa404303b8c6acf0c18',1,1799999931,1000,20000,'JD 4S QH TC 8D','[["stand","pairs-T-4"]]','[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],20,0,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('af90166a1036fb31fd956738',1,1799999931,100,20000,'2 6 1 3 5 1 2 2 6 3 4','[["roll","total-0"],["roll","total-2"],["roll","total-8"],["roll","total-9"],["roll","total-12"],["roll","total-17"],["stay","total-18"]]','[[-1,0,[6,7,8,9,10],17,0,null,0],[[0,100,[0,1,2,3,4,5],18,0,"win",100]],[]]');
INSERT INTO "entry_rounds" VALUES('af90166a1036fb31fd956738',2,1799999931,100,20000,'5 2 2 4 2 6 2 3 3 1 1 6 1','[["roll","total-0"],["roll","total-5"],["roll","total-7"],["roll","total-9"],["roll","total-13"],["roll","total-15"],["stay","total-21"]]','[[-1,0,[6,7,8,9,10,11,12],17,0,null,0],[[0,100,[0,1,2,3,4,5],21,0,"win",100]],[]]');
INSERT INTO "entry_rounds" VALUES('73caac78ef172e77021c0167',1,1799999931,100,20000,'2 6 1 3 5 1 2 2 6 3 4','[["roll","total-0"],["roll","total-2"],["roll","total-8"],["roll","total-9"],["roll","total-12"],["roll","total-17"],["stay","total-18"]]','[[-1,0,[6,7,8,9,10],17,0,null,0],[[0,100,[0,1,2,3,4,5],18,0,"win",100]],[]]');
INSERT INTO "entry_rounds" VALUES('92fb57932a0523d22c6f43fe',1,1799999931,1000,200000,'9H 4C QC TH 8H','[["stand","hard-19-4"]]','[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],19,0,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('92fb57932a0523d22c6f43fe',2,1799999931,1000,201000,'4D 4D 7D 5C AC 3C','[["double","hard-11-4"]]','[[-1,0,[1,4,5],18,1,null,0],[[0,2000,[0,2,3],16,0,"lose",-2000]],[]]');
CREATE TABLE "flashcards" (
	player TEXT NOT NULL,
	"key" TEXT NOT NULL,
	game TEXT NOT NULL,
	question TEXT NOT NULL,
	cost DOUBLE NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "flashcards" VALUES('78c84f5eaf7ca224d026b520da5bbf91','dice21/total-0/roll stay/','dice21','["",[[],[[-1,0,[],0,0,null,0],[[0,100,[],0,0,null,0]],[]],0,0,["roll","stay"],0,""]]',107.008477);
INSERT INTO "flashcards" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-14-8/hit stand double/','blackjack','["",[["4D","8S","QH","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double"],99000,""]]',398.5662);
INSERT INTO "flashcards" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-14-T/hit stand double/','blackjack','["",[["4D","QS","KS","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double"],97000,""]]',475.90925);
INSERT INTO "flashcards" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-15-3/hit stand double/','blackjack','["",[["8H","3C","7C","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double"],99000,""]]',557.05735);
INSERT INTO "flashcards" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-17-7/hit stand double/','blackjack','["",[["KC","7S","7S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double"],97000,""]]',847.87462);
CREATE TABLE ladder (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	players BIGINT NOT NULL,
	PRIMARY KEY (game, machine, wins)
);
INSERT INTO "ladder" VALUES('dice21',0,1,1);
INSERT INTO "ladder" VALUES('blackjack',0,2,1);
INSERT INTO "ladder" VALUES('blackjack',0,1,1);
INSERT INTO "ladder" VALUES('blackjack',1,0,1);
CREATE TABLE learners (
	player TEXT NOT NULL,
	rules TEXT NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (player)
);
INSERT INTO "learners" VALUES('78c84f5eaf7ca224d026b520da5bbf91','surrender=true','[{"money":"read","dice21":"tested"},{},[[1799999931,0.7313,0.021511],[1799999931,0.7313,0.02247]]]');
CREATE TABLE matches (
	code TEXT NOT NULL,
	game TEXT NOT NULL,
	rules TEXT NOT NULL,
	secret TEXT NOT NULL,
	rounds BIGINT NOT NULL,
	maker TEXT,
	day DATE,
	closes DOUBLE NOT NULL,
	closed BOOLEAN NOT NULL,
	PRIMARY KEY (code),
	UNIQUE (day)
);
INSERT INTO "matches" VALUES('cdaa242538b2364ace671a8b','blackjack','hole_card=false','276135df7d50762200b931fd789fd917b135b8ed024016b70c7adf4e61c5543f',2,'78c84f5eaf7ca224d026b520da5bbf91',NULL,1799999931.0,1);
INSERT INTO "matches" VALUES('a5ceb7fc8251b0c4a63ca856','dice21','','d04c43bff299e10ee2e8e271736bd35485c2569bf78551b683517aea1a24c67c',2,'78c84f5eaf7ca224d026b520da5bbf91',NULL,1800604731.0,0);
INSERT INTO "matches" VALUES('b4a4f917a36e618396c27a00','blackjack','double=9-11 hole_card=false insurance=true','76145901efc3df4a076f286f0590575af63a6261eec734c45b89ee752a9daa7d',20,NULL,'2027-01-15',1800057600.0,0);
CREATE TABLE memories (
	player TEXT NOT NULL,
	"key" TEXT NOT NULL,
	stability DOUBLE NOT NULL,
	difficulty DOUBLE NOT NULL,
	step INTEGER,
	last BIGINT NOT NULL,
	due BIGINT NOT NULL,
	slip TEXT NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','dice21/total-0/roll stay/',0.212,6.4133,0,1799999900,1799999900,'stay');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-14-8/hit stand double/',0.212,6.4133,0,1799999900,1799999900,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-14-T/hit stand double/',0.212,6.4133,0,1799999900,1799999900,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','hard-15-3 stand',0.212,6.4133,0,1799999900,1799999900,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','hard-17-7 stand',0.212,6.4133,0,1799999900,1799999900,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','hard-9-6 double',2.3065,2.11810397045901588342e+00,NULL,1799999900,1800172700,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','pairs-T-4 stand',2.3065,2.11810397045901588342e+00,NULL,1799999931,1800172731,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-17-7/hit stand double/',2.46689187775672724711e-01,6.40211506929683782374e+00,1,1799999931,1800000531,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack/hard-15-3/hit stand double/',8.33567171103160448053e-02,8.80630446885683682012e+00,0,1799999931,1799999931,'double');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-13 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-21 stay',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-12 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-19 stay',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-18 stay',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-17 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-20 stay',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-14 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-15 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','total-16 roll',8.2956,1.0,NULL,1799999931,1800691131,'');
INSERT INTO "memories" VALUES('78c84f5eaf7ca224d026b520da5bbf91','index hard-15-T hit stand 4',2.3065,2.11810397045901588342e+00,NULL,1799999942,1800172742,'');
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	token TEXT,
	login TEXT,
	answered BIGINT NOT NULL,
	deleted BOOLEAN NOT NULL, language TEXT DEFAULT '' NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (token),
	UNIQUE (login)
);
INSERT INTO "players" VALUES('78c84f5eaf7ca224d026b520da5bbf91','Åsa 🎲',0,'b19a1d458c7c4db72ca2d001e013e1b66ab266169c2deb922e772bde8f6baba5',NULL,13,0,'sv');
INSERT INTO "players" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0','Robot',1,'ff8480defc8e108a24f520e1b78b62fafded64084c4b2508e144114eae49d131',NULL,0,0,'');
INSERT INTO "players" VALUES('63e9475ddd6ec620e507af4fc88d53de','Tess',0,NULL,NULL,0,0,'');
CREATE TABLE ramps (
	player TEXT NOT NULL,
	ramp TEXT NOT NULL,
	bankroll BIGINT,
	PRIMARY KEY (player)
);
INSERT INTO "ramps" VALUES('78c84f5eaf7ca224d026b520da5bbf91','0:0 1:1 3:4',500);
CREATE TABLE rounds (
	player TEXT NOT NULL,
	number BIGINT NOT NULL,
	game TEXT NOT NULL,
	at BIGINT NOT NULL,
	table_id TEXT NOT NULL,
	table_round BIGINT NOT NULL,
	commitment BLOB NOT NULL,
	start BIGINT NOT NULL,
	seat BIGINT NOT NULL,
	entries TEXT NOT NULL,
	draws TEXT NOT NULL,
	moves TEXT NOT NULL,
	ending TEXT NOT NULL,
	graded BOOLEAN NOT NULL,
	CONSTRAINT rounds_key PRIMARY KEY (player, number)
);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',1,'dice21',1799999900,'68d6fc6c93bb1fd9',1,X'B0B5B5D9DAFFD277B451A012C5637A0E57E478900CC148392B75FA7F5478389D',0,0,'[[0,100,100000]]','6 6 5','[["stay","total-0",null,["roll","blunder",1.07008477]]]','[[-1,0,[0,1,2],17,0,null,0],[[0,100,[],0,0,"lose",-100]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',2,'dice21',1799999900,'68d6fc6c93bb1fd9',2,X'A04683E5A8F86101EF1D103185B327FE639C4A421A2C3D926FAE014647B8D2A9',0,0,'[[0,100,100000]]','4 4 6 4 2 5 5 5','[["roll","total-0",null,null,true],["roll","total-4",null,null,true],["roll","total-8",null,null,true],["roll","total-14",null,null,true],["stay","total-18",null,null,true]]','[[-1,0,[4,5,6,7],17,0,null,0],[[0,100,[0,1,2,3],18,0,"win",100]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',3,'blackjack',1799999900,'602d85f5e2886c0e',1,X'1F0E91E67AB29BBCCA6C984E8845DDC32D99D59BC10F289BC0CFFE57E981C943',0,0,'[[0,1000,100000]]','8H 3C 7C AC 9C','[["double","hard-15-3",null,["stand","blunder",0.55705735]]]','[[-1,0,[1,3],14,1,null,0],[[0,2000,[0,2,4],24,0,"bust",-2000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',4,'blackjack',1799999900,'602d85f5e2886c0e',2,X'1F0E91E67AB29BBCCA6C984E8845DDC32D99D59BC10F289BC0CFFE57E981C943',5,0,'[[0,1000,98000]]','KC 7S 7S JH 3H','[["double","hard-17-7",null,["stand","blunder",0.84787462]]]','[[-1,0,[1,3],17,0,null,0],[[0,2000,[0,2,4],20,0,"win",2000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',5,'blackjack',1799999900,'602d85f5e2886c0e',3,X'1F0E91E67AB29BBCCA6C984E8845DDC32D99D59BC10F289BC0CFFE57E981C943',10,0,'[[0,1000,100000]]','4D 8S QH 6H 9S','[["double","hard-14-8",null,["hit","blunder",0.3985662],null,[{"hit":-0.372563,"stand":-0.514484,"double":-0.771129},"hit-risky",{"busts":0.461538,"loses":0.757242}]]]','[[-1,0,[1,3],14,0,null,0],[[0,2000,[0,2,4],23,0,"bust",-2000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',6,'blackjack',1799999900,'602d85f5e2886c0e',4,X'1F0E91E67AB29BBCCA6C984E8845DDC32D99D59BC10F289BC0CFFE57E981C943',15,0,'[[0,1000,98000]]','4D QS KS 4D TC','[["double","hard-14-T",null,["hit","blunder",0.47590925],null,[{"hit":-0.470012,"stand":-0.533231,"double":-0.945921},"hit-risky",{"busts":0.459051,"loses":0.766616}]]]','[[-1,0,[1,3],14,0,null,0],[[0,2000,[0,2,4],24,0,"bust",-2000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',7,'blackjack',1799999900,'602d85f5e2886c0e',5,X'F91E785CE49E48CBF4B365F59C9A348A8E6B3D366EF0EFC96AA7B5ACD29B653B',0,0,'[[0,1000,96000]]','6C 6C 3C TH AH 2C','[["double","hard-9-6"]]','[[-1,0,[1,3,5],18,0,null,0],[[0,2000,[0,2,4],20,1,"win",2000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',8,'blackjack',1799999931,'06de99b35980827a',1,X'669D7CDAAB1951E50667542C93526652AC6A3BC64419E976C8081FAB8E5EAED8',0,0,'[[0,1000,100000],[1,1000,100000],[2,1000,100000],[3,1000,100000]]','TD 9C TH 8C TC 4H KC 4S 4H 8C TD','[["stand","hard-14-T","time",["hit","mistake",0.08227038]],["stand"],["stand"],["hit"]]','[[-1,0,[4,9],18,0,null,0],[[0,1000,[0,5],14,0,"lose",-1000],[1,1000,[1,6],19,0,"win",1000],[2,1000,[2,7],14,0,"lose",-1000],[3,1000,[3,8,10],22,0,"bust",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('63e9475ddd6ec620e507af4fc88d53de',1,'blackjack',1799999931,'06de99b35980827a',1,X'669D7CDAAB1951E50667542C93526652AC6A3BC64419E976C8081FAB8E5EAED8',0,1,'[[0,1000,100000],[1,1000,100000],[2,1000,100000],[3,1000,100000]]','TD 9C TH 8C TC 4H KC 4S 4H 8C TD','[["stand"],["stand","hard-19-T","left"],["stand"],["hit"]]','[[-1,0,[4,9],18,0,null,0],[[0,1000,[0,5],14,0,"lose",-1000],[1,1000,[1,6],19,0,"win",1000],[2,1000,[2,7],14,0,"lose",-1000],[3,1000,[3,8,10],22,0,"bust",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0',1,'blackjack',1799999931,'06de99b35980827a',1,X'669D7CDAAB1951E50667542C93526652AC6A3BC64419E976C8081FAB8E5EAED8',0,2,'[[0,1000,100000],[1,1000,100000],[2,1000,100000],[3,1000,100000]]','TD 9C TH 8C TC 4H KC 4S 4H 8C TD','[["stand"],["stand"],["stand"],["hit"]]','[[-1,0,[4,9],18,0,null,0],[[0,1000,[0,5],14,0,"lose",-1000],[1,1000,[1,6],19,0,"win",1000],[2,1000,[2,7],14,0,"lose",-1000],[3,1000,[3,8,10],22,0,"bust",-1000]],[]]',0);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',9,'blackjack',1799999931,'8d0ad40b4be9b63a',1,X'73FC937FDED5CDA65DDAE6476EF395D1091FFEA9666AA65A2DC1D4C5FA56FA4A',0,0,'[[0,1000,20000]]','JD 4S QH TC 8D','[["stand","pairs-T-4"]]','[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],20,0,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('78c84f5eaf7ca224d026b520da5bbf91',10,'blackjack',1799999931,'8d0ad40b4be9b63a',2,X'6139594AFB3FE031C3D04FD7DA5379F9A38F925D7D2F71EFC69D14F94E535D4F',0,0,'[[0,1000,21000]]','QS 3C AH','[]','[[-1,0,[1],3,0,null,0],[[0,1000,[0,2],21,1,"blackjack",1500]],[]]',1);
INSERT INTO "rounds" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0',2,'blackjack',1799999931,'a454870f8f3f6790',1,X'73FC937FDED5CDA65DDAE6476EF395D1091FFEA9666AA65A2DC1D4C5FA56FA4A',0,0,'[[0,1000,20000]]','JD 4S QH TC 8D','[["stand","pairs-T-4"]]','[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],20,0,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0',3,'dice21',1799999931,'49b489a688923154',1,X'81077E4283A80C5E60A072ACFC20D3319C97B5DFE54CC11C7763743CCB01F8EF',0,0,'[[0,100,20000]]','2 6 1 3 5 1 2 2 6 3 4','[["roll","total-0"],["roll","total-2"],["roll","total-8"],["roll","total-9"],["roll","total-12"],["roll","total-17"],["stay","total-18"]]','[[-1,0,[6,7,8,9,10],17,0,null,0],[[0,100,[0,1,2,3,4,5],18,0,"win",100]],[]]',1);
INSERT INTO "rounds" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0',4,'dice21',1799999931,'49b489a688923154',2,X'1C4EFCAC4F5641DD31AE2244D81EAD9533756A3699C369BE303F281C212054CF',0,0,'[[0,100,20000]]','5 2 2 4 2 6 2 3 3 1 1 6 1','[["roll","total-0"],["roll","total-5"],["roll","total-7"],["roll","total-9"],["roll","total-13"],["roll","total-15"],["stay","total-21"]]','[[-1,0,[6,7,8,9,10,11,12],17,0,null,0],[[0,100,[0,1,2,3,4,5],21,0,"win",100]],[]]',1);
CREATE TABLE seats (
	player TEXT NOT NULL,
	code TEXT NOT NULL,
	game TEXT NOT NULL,
	PRIMARY KEY (player, code)
);
INSERT INTO "seats" VALUES('78c84f5eaf7ca224d026b520da5bbf91','cb49ff14c2bed7376600a87b','blackjack');
INSERT INTO "seats" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0','cb49ff14c2bed7376600a87b','blackjack');
CREATE TABLE seeds (
	commitment BLOB NOT NULL,
	rules TEXT NOT NULL,
	phrases TEXT NOT NULL,
	secret TEXT, "match" TEXT, match_secret TEXT,
	CONSTRAINT seeds_key PRIMARY KEY (commitment)
)
 WITHOUT ROWID

;
INSERT INTO "seeds" VALUES(X'1C4EFCAC4F5641DD31AE2244D81EAD9533756A3699C369BE303F281C212054CF','','[]',NULL,'afe02d20c160fe4d6d18275321cd4cb50a31ba228ec025185a4aefeaff55119e',NULL);
INSERT INTO "seeds" VALUES(X'1F0E91E67AB29BBCCA6C984E8845DDC32D99D59BC10F289BC0CFFE57E981C943','','["tur på er"]','90b52666b10002aa6df2c426d03b3088f9abc6e1d13954f07fe6281026a3f311',NULL,NULL);
INSERT INTO "seeds" VALUES(X'6139594AFB3FE031C3D04FD7DA5379F9A38F925D7D2F71EFC69D14F94E535D4F','hole_card=false','[]','0d69741dc1396042af9d04cf575bb15218665c7f7a4fe9246b2a06ff69323de7','7eee9854b5e8475387a233fb084c1791b64dec1ea0c160bf523d668259b6291f','276135df7d50762200b931fd789fd917b135b8ed024016b70c7adf4e61c5543f');
INSERT INTO "seeds" VALUES(X'669D7CDAAB1951E50667542C93526652AC6A3BC64419E976C8081FAB8E5EAED8','','[]',NULL,NULL,NULL);
INSERT INTO "seeds" VALUES(X'73FC937FDED5CDA65DDAE6476EF395D1091FFEA9666AA65A2DC1D4C5FA56FA4A','hole_card=false','[]','9d58031520e967ee3809485a7bdfe4b78cf656f6f0fba4429ba36f3c5e1d95bd','7eee9854b5e8475387a233fb084c1791b64dec1ea0c160bf523d668259b6291f','276135df7d50762200b931fd789fd917b135b8ed024016b70c7adf4e61c5543f');
INSERT INTO "seeds" VALUES(X'81077E4283A80C5E60A072ACFC20D3319C97B5DFE54CC11C7763743CCB01F8EF','','[]',NULL,'afe02d20c160fe4d6d18275321cd4cb50a31ba228ec025185a4aefeaff55119e',NULL);
INSERT INTO "seeds" VALUES(X'A04683E5A8F86101EF1D103185B327FE639C4A421A2C3D926FAE014647B8D2A9','','["tur på er","tur på er"]','323241d9f514b5ace95e8ce6376d4b14b762af937e4804b6775adff03f00047e',NULL,NULL);
INSERT INTO "seeds" VALUES(X'B0B5B5D9DAFFD277B451A012C5637A0E57E478900CC148392B75FA7F5478389D','','["tur på er"]','c8187af4fcc2ce64ff28075035f639d8c4660eed6f8de5cfb3fdf0d62298f731',NULL,NULL);
INSERT INTO "seeds" VALUES(X'F91E785CE49E48CBF4B365F59C9A348A8E6B3D366EF0EFC96AA7B5ACD29B653B','','["tur på er"]',NULL,NULL,NULL);
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('session_key','b77a8bae8b8d019276c4b17e3166fc84b19f4cb6f15374ff3d14bfa702f999f6');
INSERT INTO "settings" VALUES('seed_key','17320b4fc14bb921e250e6f9f72af6035a80e419ce44bdc615ed54ba35b10fc2');
INSERT INTO "settings" VALUES('health_probe','b683ede9d56010c8e7bb8c7ae8cc64ef9759729257744fc21e4d2805a0aed585');
CREATE TABLE sittings (
	player TEXT NOT NULL,
	name TEXT NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (player, name)
);
INSERT INTO "sittings" VALUES('78c84f5eaf7ca224d026b520da5bbf91','','["surrender=true",0,1799999931.0,[["blackjack",["",[["4D","QS","KS","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double"],97000,""]],"hard-14-T","","blackjack/hard-14-T/hit stand double/"],["blackjack",["",[["4D","8S","QH","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double"],99000,""]],"hard-14-8","","blackjack/hard-14-8/hit stand double/"],["dice21",["",[[],[[-1,0,[],0,0,null,0],[[0,100,[],0,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-0","","dice21/total-0/roll stay/"],["blackjack",["",[["8H","3C","7C","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double"],99000,""]],"hard-15-3","","blackjack/hard-15-3/hit stand double/"],["blackjack",["surrender=true",[["7H","7S","TH","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7S 7H TH"]],"hard-17-7","stand",""],["blackjack",["surrender=true",[["9S","3S","6H","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3S 9S 6H"]],"hard-15-3","stand",""],["blackjack",["surrender=true",[["3S","KH","9S","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"KH 3S 9S"]],"hard-12-T","hit",""],["blackjack",["surrender=true",[["7D","JH","QC","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"JH 7D QC"]],"hard-17-T","stand",""],["blackjack",["surrender=true",[["JH","JC","8D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],18,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"JC JH 8D"]],"hard-18-T","stand",""],["blackjack",["surrender=true",[["JC","QH","9H","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],19,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"QH JC 9H"]],"hard-19-T","stand",""],["blackjack",["surrender=true",[["7H","7D","6C","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7D 7H 6C"]],"hard-13-7","hit",""]],[[["blackjack",["",[["KC","7S","7S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double"],97000,""]],"hard-17-7","","blackjack/hard-17-7/hit stand double/"],["stand","hard-17-7"],0,0.0,false],[["blackjack",["",[["8H","3C","7C","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double"],99000,""]],"hard-15-3","","blackjack/hard-15-3/hit stand double/"],["double","hard-15-3",null,["stand","blunder",0.55705735]],1,0.0,false]]]');
INSERT INTO "sittings" VALUES('78c84f5eaf7ca224d026b520da5bbf91','test dice21','["surrender=true",2,1799999931.0,[],[[["dice21",["",[["5","4","1","3"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3],13,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-13","roll",""],["roll","total-13"],2,0.0,false],[["dice21",["",[["4","3","6","1","3","2","1","1"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4,5,6,7],21,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-21","stay",""],["stay","total-21"],3,0.0,false],[["dice21",["",[["2","5","5"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2],12,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-12","roll",""],["roll","total-12"],4,0.0,false],[["dice21",["",[["4","4","6","5"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3],19,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-19","stay",""],["stay","total-19"],5,0.0,false],[["dice21",["",[["6","6","2","3","1"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4],18,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-18","stay",""],["stay","total-18"],6,0.0,false],[["dice21",["",[["3","4","2","1","4","2","1"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4,5,6],17,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-17","roll",""],["roll","total-17"],7,0.0,false],[["dice21",["",[["1","2","4","1","1","2","6","3"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4,5,6,7],20,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-20","stay",""],["stay","total-20"],8,0.0,false],[["dice21",["",[["6","4","4"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2],14,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-14","roll",""],["roll","total-14"],9,0.0,false],[["dice21",["",[["3","4","3","4","1"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4],15,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-15","roll",""],["roll","total-15"],10,0.0,false],[["dice21",["",[["2","5","6","3"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3],16,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-16","roll",""],["roll","total-16"],11,0.0,false]]]');
INSERT INTO "sittings" VALUES('78c84f5eaf7ca224d026b520da5bbf91','test exam','["surrender=true",12,1799999931.0,[["blackjack",["surrender=true",[["9D","7S","8S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7S 9D 8S"]],"hard-17-7","stand",""],["blackjack",["surrender=true",[["7S","AS","8D","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"AS 7S 8D"]],"hard-15-A","hit",""],["blackjack",["surrender=true",[["3D","8H","3H","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],6,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"8H 3D 3H"]],"pairs-3-8","hit",""],["blackjack",["surrender=true",[["9S","KC","8C","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"KC 9S 8C"]],"hard-17-T","stand",""],["blackjack",["surrender=true",[["8S","AS","8C","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"AS 8S 8C"]],"pairs-8-A","split",""],["blackjack",["surrender=true",[["JH","6S","JS","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],20,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"6S JH JS"]],"pairs-T-6","stand",""],["blackjack",["surrender=true",[["4S","7S","8D","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7S 4S 8D"]],"hard-12-7","hit",""],["blackjack",["surrender=true",[["AD","6C","5H","??","2C"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2,4],18,1,null,0]],[]],0,0,["hit","stand"],99000,"6C AD 5H 2C"]],"drawn-soft-18-6","stand",""],["blackjack",["surrender=true",[["8C","7H","8H","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"7H 8C 8H"]],"pairs-8-7","split",""],["blackjack",["surrender=true",[["7H","9C","QC","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9C 7H QC"]],"hard-17-9","stand",""],["blackjack",["surrender=true",[["2S","8S","2C","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],4,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"8S 2S 2C"]],"pairs-2-8","hit",""],["blackjack",["surrender=true",[["7S","TH","AD","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"TH 7S AD"]],"soft-18-T","hit",""],["blackjack",["surrender=true",[["6H","QH","4S","??","6C"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2,4],16,0,null,0]],[]],0,0,["hit","stand"],99000,"QH 6H 4S 6C"]],"drawn-hard-16-T","hit",""],["blackjack",["surrender=true",[["2D","6C","QC","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6C 2D QC"]],"hard-12-6","stand",""],["blackjack",["surrender=true",[["2H","8S","4H","??","4C"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2,4],10,0,null,0]],[]],0,0,["hit","stand"],99000,"8S 2H 4H 4C"]],"drawn-hard-10-8","hit",""],["blackjack",["surrender=true",[["4D","6S","AD","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],15,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6S 4D AD"]],"soft-15-6","double",""],["blackjack",["surrender=true",[["AC","9H","8C","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9H AC 8C"]],"soft-19-9","stand",""],["blackjack",["surrender=true",[["7H","AC","9S","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"AC 7H 9S"]],"hard-16-A","surrender",""],["blackjack",["surrender=true",[["AD","8S","AH","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],12,1,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"8S AD AH"]],"pairs-A-8","split",""],["blackjack",["surrender=true",[["4H","4D","8H","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"4D 4H 8H"]],"hard-12-4","stand",""],["blackjack",["surrender=true",[["3D","7C","AD","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],14,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7C 3D AD"]],"soft-14-7","hit",""],["blackjack",["surrender=true",[["5C","7S","5D","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"7S 5C 5D"]],"pairs-5-7","double",""],["blackjack",["surrender=true",[["9S","7C","6S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7C 9S 6S"]],"hard-15-7","hit",""],["blackjack",["surrender=true",[["AH","4S","5C","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],16,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"4S AH 5C"]],"soft-16-4","double",""],["blackjack",["surrender=true",[["2S","4H","5D","??","3S"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2,4],10,0,null,0]],[]],0,0,["hit","stand"],99000,"4H 2S 5D 3S"]],"drawn-hard-10-4","hit",""],["blackjack",["surrender=true",[["6C","3C","2C","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],8,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3C 6C 2C"]],"hard-8-3","hit",""],["blackjack",["surrender=true",[["AS","7D","7C","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7D AS 7C"]],"soft-18-7","stand",""],["blackjack",["surrender=true",[["9H","8D","9C","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],18,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"8D 9H 9C"]],"pairs-9-8","split",""],["blackjack",["surrender=true",[["7S","2S","2H","??"],[[-1,0,[1,3],2,0,null,0],[[0,1000,[0,2],9,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"2S 7S 2H"]],"hard-9-2","hit",""],["blackjack",["surrender=true",[["4S","5D","3C","??","4C"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2,4],11,0,null,0]],[]],0,0,["hit","stand"],99000,"5D 4S 3C 4C"]],"drawn-hard-11-5","hit",""],["blackjack",["surrender=true",[["JH","KC","6D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"KC JH 6D"]],"hard-16-T","surrender",""],["blackjack",["surrender=true",[["7D","7H","7S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"7H 7D 7S"]],"pairs-7-7","split",""],["blackjack",["surrender=true",[["6C","8S","AD","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],17,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8S 6C AD"]],"soft-17-8","hit",""],["blackjack",["surrender=true",[["6C","9D","JH","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9D 6C JH"]],"hard-16-9","surrender",""],["blackjack",["surrender=true",[["AS","TS","AD","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],12,1,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"TS AS AD"]],"pairs-A-T","split",""],["blackjack",["surrender=true",[["8C","9S","2D","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9S 8C 2D"]],"hard-10-9","double",""],["blackjack",["surrender=true",[["5H","5D","5C","??"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"5D 5H 5C"]],"pairs-5-5","double",""],["blackjack",["surrender=true",[["7S","9C","AD","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9C 7S AD"]],"soft-18-9","hit",""],["blackjack",["surrender=true",[["5D","7S","AD","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],16,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7S 5D AD"]],"soft-16-7","hit",""],["blackjack",["surrender=true",[["7H","5S","AH","??"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"5S 7H AH"]],"soft-18-5","double",""],["blackjack",["surrender=true",[["9S","8H","8D","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8H 9S 8D"]],"hard-17-8","stand",""],["blackjack",["surrender=true",[["6D","8D","3D","??","2S"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2,4],11,0,null,0]],[]],0,0,["hit","stand"],99000,"8D 6D 3D 2S"]],"drawn-hard-11-8","hit",""],["blackjack",["surrender=true",[["2S","AC","5D","??","AH"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2,4],18,1,null,0]],[]],0,0,["hit","stand"],99000,"AC 2S 5D AH"]],"drawn-soft-18-A","hit",""],["blackjack",["surrender=true",[["7S","3C","AH","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3C 7S AH"]],"soft-18-3","double",""],["blackjack",["surrender=true",[["8C","3H","5C","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3H 8C 5C"]],"hard-13-3","stand",""],["blackjack",["surrender=true",[["2H","6S","4S","??","AH"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2,4],17,1,null,0]],[]],0,0,["hit","stand"],99000,"6S 2H 4S AH"]],"drawn-soft-17-6","hit",""],["blackjack",["surrender=true",[["8S","AD","AS","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"AD 8S AS"]],"soft-19-A","stand",""],["blackjack",["surrender=true",[["6S","6C","6H","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"6C 6S 6H"]],"pairs-6-6","split",""],["blackjack",["surrender=true",[["5S","6H","4H","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],9,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6H 5S 4H"]],"hard-9-6","double",""]],[[["blackjack",["surrender=true",[["5H","TH","9S","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"TH 5H 9S"]],"hard-14-T","hit",""],["hit","hard-14-T"],12,0.0,false]]]');
CREATE TABLE summaries (
	player TEXT NOT NULL,
	game TEXT NOT NULL,
	round BIGINT NOT NULL,
	carded BIGINT NOT NULL,
	sums TEXT NOT NULL,
	PRIMARY KEY (player, game)
);
INSERT INTO "summaries" VALUES('78c84f5eaf7ca224d026b520da5bbf91','dice21',2,2,'{"rounds": 2, "result": 0, "stakes": {"": 200}, "own_cost": 107.008477, "forced_cost": 0.0, "variance": 16376.19418458922, "variance_squares": 134089867.98568688, "losing_run": 0, "longest_run": 1, "accuracy": {"0-15": [4, 5], "16-18": [1, 1]}, "mistakes": [["total-0", "stay", "roll", 1, 107.008477, 107.008477, 1, 1]], "points": [[1, -100, {"": 100}], [2, 0, {"": 200}]], "stride": 1}');
INSERT INTO "summaries" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack',10,10,'{"rounds": 8, "result": -500, "stakes": {"": 6000, "hole_card=false": 2000}, "own_cost": 2279.40742, "forced_cost": 82.27038, "variance": 10566998.0, "variance_squares": 13961831139302.0, "losing_run": 0, "longest_run": 2, "accuracy": {"hard": [1, 5], "pairs": [1, 1]}, "mistakes": [["hard-15-3", "double", "stand", 1, 557.05735, 557.05735, 3, 1], ["hard-17-7", "double", "stand", 1, 847.87462, 847.87462, 4, 1], ["hard-14-8", "double", "hit", 1, 398.5662, 398.5662, 5, 1], ["hard-14-T", "double", "hit", 1, 475.90925, 475.90925, 6, 1]], "points": [[1, -2000, {"": 1000}], [2, 0, {"": 2000}], [3, -2000, {"": 3000}], [4, -4000, {"": 4000}], [5, -2000, {"": 5000}], [6, -3000, {"": 6000}], [7, -2000, {"": 6000, "hole_card=false": 1000}], [8, -500, {"": 6000, "hole_card=false": 2000}]], "stride": 1}');
CREATE TABLE tables (
	code TEXT NOT NULL,
	version BIGINT NOT NULL,
	due DOUBLE,
	state TEXT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('dice21:78c84f5eaf7ca224d026b520da5bbf91',9,NULL,'{"format":2,"game":"dice21","kind":"solo","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"4678b1a792fc6de149155a5d76f5425a77c8e01f694950e6abc8703582eb36ed","phrases":[],"position":0,"rounds":2,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":1,"losses":1,"draws":0,"moves":10,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,100,100000]],[["roll","total-0"]],["2"]],"last":null}');
INSERT INTO "tables" VALUES('blackjack:78c84f5eaf7ca224d026b520da5bbf91',12,NULL,'{"format":2,"game":"blackjack","kind":"solo","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"1baf2f001c0ac6da5e13b03d13a3c4fdebc4ac76a4b0f41351f4df611e45637f","phrases":["tur på er"],"position":6,"rounds":5,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":98000,"bet":0,"last_bet":1000,"rebuys":0,"wins":2,"losses":3,"draws":0,"moves":11,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,1000,98000]],[],["TS","3D","3D","QS"]],"last":null}');
INSERT INTO "tables" VALUES('cb49ff14c2bed7376600a87b',14,1799999961.0,'{"format":2,"game":"blackjack","kind":"shared","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":1799999961.0,"expires":1800003531.0,"closed":false,"rules":"","next_rules":"double=9-11 hole_card=false insurance=true ties=17-19","secret":"33b232ab7af673d8afbd2ad1474bc4fabe53e72e2ba25037c802d1c2f76d4a1e","phrases":[],"position":11,"rounds":1,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":99000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":4,"missed":0,"last_missed":1},"2":{"player":"0db64b423cd17dd5a8f992e3f9a9eef0","leaving":null,"chips":99000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":3,"missed":0,"last_missed":0},"3":{"bot":"basic","leaving":null,"chips":99000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":0,"missed":0,"last_missed":0}},"vacated":[{"player":"63e9475ddd6ec620e507af4fc88d53de","leaving":null,"chips":101000,"bet":0,"last_bet":1000,"rebuys":0,"wins":1,"losses":0,"draws":0,"moves":1,"missed":0,"last_missed":0}],"departures":{"63e9475ddd6ec620e507af4fc88d53de":["left",["",[["TD","9C","TH","8C","TC","4H","KC","4S","4H","8C","TD"],[[-1,0,[4,9],18,0,null,0],[[0,1000,[0,5],14,0,"lose",-1000],[1,1000,[1,6],19,0,"win",1000],[2,1000,[2,7],14,0,"lose",-1000],[3,1000,[3,8,10],22,0,"bust",-1000]],[]],1,null,[],0,""]]]},"live":[[[0,1000,99000],[2,1000,99000],[3,1000,99000]],[["stand","hard-16-7",null,["hit","mistake",0.07600708]]],["TH","7S","8C","7H","6H","9S","3S","2C"]],"last":null}');
INSERT INTO "tables" VALUES('f7ae48d014817e2b1291ddd6',4,NULL,'{"format":2,"game":"blackjack","kind":"match","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":null,"expires":null,"closed":false,"rules":"hole_card=false","next_rules":null,"secret":"0d69741dc1396042af9d04cf575bb15218665c7f7a4fe9246b2a06ff69323de7","phrases":[],"position":0,"rounds":2,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":22500,"bet":0,"last_bet":1000,"rebuys":0,"wins":2,"losses":0,"draws":0,"moves":3,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["hole_card=false",[["QS","3C","AH"],[[-1,0,[1],3,0,null,0],[[0,1000,[0,2],21,1,"blackjack",1500]],[]],null,null,[],0,""]],[],false]}');
INSERT INTO "tables" VALUES('63faefa404303b8c6acf0c18',3,NULL,'{"format":2,"game":"blackjack","kind":"match","host":"0db64b423cd17dd5a8f992e3f9a9eef0","deadline":null,"expires":null,"closed":false,"rules":"hole_card=false","next_rules":null,"secret":"0d69741dc1396042af9d04cf575bb15218665c7f7a4fe9246b2a06ff69323de7","phrases":[],"position":0,"rounds":1,"voided":false,"seats":{"0":{"player":"0db64b423cd17dd5a8f992e3f9a9eef0","leaving":null,"chips":21000,"bet":0,"last_bet":1000,"rebuys":0,"wins":1,"losses":0,"draws":0,"moves":2,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["hole_card=false",[["JD","4S","QH","TC","8D"],[[-1,0,[1,3,4],22,0,"bust",0],[[0,1000,[0,2],20,0,"win",1000]],[]],null,null,[],0,""]],[[[["JD","4S","QH"],[[-1,0,[1],4,0,null,0],[[0,1000,[0,2],20,0,null,0]],[]],0,0,["hit","stand","double","split"],19000,"JD 4S QH"],["stand","pairs-T-4"]]],false]}');
INSERT INTO "tables" VALUES('af90166a1036fb31fd956738',16,NULL,'{"format":2,"game":"dice21","kind":"match","host":"0db64b423cd17dd5a8f992e3f9a9eef0","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"b72b21b0dd783d744c68d5131ad963d6083dab278f6a0b1bb9e4b7a9c2660db7","phrases":[],"position":0,"rounds":2,"voided":false,"seats":{"0":{"player":"0db64b423cd17dd5a8f992e3f9a9eef0","leaving":null,"chips":20000,"bet":0,"last_bet":100,"rebuys":0,"wins":2,"losses":0,"draws":0,"moves":16,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["",[["5","2","2","4","2","6","2","3","3","1","1","6","1"],[[-1,0,[6,7,8,9,10,11,12],17,0,null,0],[[0,100,[0,1,2,3,4,5],21,0,"win",100]],[]],null,null,[],0,""]],[[[["5","2","2","4","2","6"],[[-1,0,[],0,0,null,0],[[0,100,[0,1,2,3,4,5],21,0,null,0]],[]],0,0,["roll","stay"],0,""],["stay","total-21"]]],false]}');
INSERT INTO "tables" VALUES('73caac78ef172e77021c0167',9,NULL,'{"format":2,"game":"dice21","kind":"match","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"b72b21b0dd783d744c68d5131ad963d6083dab278f6a0b1bb9e4b7a9c2660db7","phrases":[],"position":0,"rounds":1,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":20000,"bet":0,"last_bet":100,"rebuys":0,"wins":1,"losses":0,"draws":0,"moves":9,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,100,20000]],[],[]],"last":null}');
INSERT INTO "tables" VALUES('92fb57932a0523d22c6f43fe',5,NULL,'{"format":2,"game":"blackjack","kind":"match","host":"78c84f5eaf7ca224d026b520da5bbf91","deadline":null,"expires":null,"closed":false,"rules":"double=9-11 hole_card=false insurance=true","next_rules":null,"secret":"1c20dc5ff6d6719d713435b73e2432cb3259280bfafd959f34eba1f903c05823","phrases":[],"position":0,"rounds":2,"voided":false,"seats":{"0":{"player":"78c84f5eaf7ca224d026b520da5bbf91","leaving":null,"chips":199000,"bet":0,"last_bet":1000,"rebuys":0,"wins":1,"losses":1,"draws":0,"moves":4,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["double=9-11 hole_card=false insurance=true",[["4D","4D","7D","5C","AC","3C"],[[-1,0,[1,4,5],18,1,null,0],[[0,2000,[0,2,3],16,0,"lose",-2000]],[]],null,null,[],0,""]],[[[["4D","4D","7D"],[[-1,0,[1],4,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],200000,"4D 4D 7D"],["double","hard-11-4"]]],false]}');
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
INSERT INTO "tallies" VALUES('78c84f5eaf7ca224d026b520da5bbf91','dice21',0,1,1,0,1,1,0,0);
INSERT INTO "tallies" VALUES('78c84f5eaf7ca224d026b520da5bbf91','blackjack',0,2,4,0,0,1,-3000,0);
INSERT INTO "tallies" VALUES('63e9475ddd6ec620e507af4fc88d53de','blackjack',0,1,0,0,1,1,1000,0);
INSERT INTO "tallies" VALUES('0db64b423cd17dd5a8f992e3f9a9eef0','blackjack',1,0,1,0,0,0,-1000,0);
CREATE TABLE totals (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	losses BIGINT NOT NULL,
	draws BIGINT NOT NULL,
	PRIMARY KEY (game, machine)
);
INSERT INTO "totals" VALUES('dice21',0,1,1,0);
INSERT INTO "totals" VALUES('blackjack',0,3,4,0);
INSERT INTO "totals" VALUES('blackjack',1,0,1,0);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tallies_by_wins ON tallies (game, machine, wins, player);
CREATE INDEX rounds_by_game ON rounds (player, game, number);
CREATE INDEX matches_by_maker ON matches (maker);
CREATE INDEX matches_by_closing ON matches (closed, closes);
CREATE UNIQUE INDEX entries_by_match ON entries ("match", player);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_filing ON entries (filed, "match");
COMMIT;
