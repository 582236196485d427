-- A database as version 1.2 wrote it. Never edit it. Its keys guard nothing.
BEGIN TRANSACTION;
CREATE TABLE baize_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT baize_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "baize_version" VALUES('0013');
CREATE TABLE classes (
	code TEXT NOT NULL,
	name TEXT NOT NULL,
	rules TEXT NOT NULL,
	teacher TEXT NOT NULL,
	closed BOOLEAN NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "classes" VALUES('d8ed06a6b886070319801053','9B','','41e5b7b9012ec999d4be9aeec27606aa',0);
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
INSERT INTO "count_drills" VALUES('11830b4058d9cc1fc5af4415756e88e6','tags','{"questions":[{"answer":"-1","choices":["-1","0","1"],"cards":["AH"]},{"answer":"1","choices":["-1","0","1"],"cards":["5H"]},{"answer":"1","choices":["-1","0","1"],"cards":["5C"]},{"answer":"-1","choices":["-1","0","1"],"cards":["KH"]},{"answer":"-1","choices":["-1","0","1"],"cards":["TH"]},{"answer":"0","choices":["-1","0","1"],"cards":["8D"]},{"answer":"0","choices":["-1","0","1"],"cards":["7C"]},{"answer":"1","choices":["-1","0","1"],"cards":["4C"]},{"answer":"1","choices":["-1","0","1"],"cards":["2C"]},{"answer":"1","choices":["-1","0","1"],"cards":["2S"]},{"answer":"-1","choices":["-1","0","1"],"cards":["JS"]},{"answer":"-1","choices":["-1","0","1"],"cards":["KC"]},{"answer":"1","choices":["-1","0","1"],"cards":["4S"]},{"answer":"-1","choices":["-1","0","1"],"cards":["KD"]},{"answer":"0","choices":["-1","0","1"],"cards":["9C"]},{"answer":"1","choices":["-1","0","1"],"cards":["4D"]},{"answer":"1","choices":["-1","0","1"],"cards":["4H"]},{"answer":"0","choices":["-1","0","1"],"cards":["7H"]},{"answer":"-1","choices":["-1","0","1"],"cards":["JD"]},{"answer":"-1","choices":["-1","0","1"],"cards":["JH"]}],"began":1799999409.1499913,"pace":0.0,"answers":[],"seconds":0,"is_best":false}',0,0,0.0,0.0);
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
INSERT INTO "entries" VALUES('16f0b75b8cd53f2198fbeaa2','7d4bf4755ede47bfd7f53188','11830b4058d9cc1fc5af4415756e88e6',20,-10000,21,12,3.42596554,1.15499889850616455078e+01,1.79990642589997529984e+09,1);
INSERT INTO "entries" VALUES('7de09228f3f633f1a1855aa2','715219568dd56f44a4fa9530','11830b4058d9cc1fc5af4415756e88e6',1,1000,1,1,0.18687033,3.49999666213989257812e-01,1.79999940199999809266e+09,1);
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
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',1,1799906403,1000,200000,'3D 8S QH KH','[["stand","hard-13-8",null,["hit","mistake",0.18687924]]]','[[-1,0,[1,3],18,0,null,0],[[0,1000,[0,2],13,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',2,1799906404,1000,199000,'7C 6S 8S TH 3H','[["stand","hard-15-6"]]','[[-1,0,[1,3,4],19,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',3,1799906405,1000,198000,'5H KS AH QD','[["stand","soft-16-T",null,["hit","blunder",0.33056585]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],16,1,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',4,1799906406,1000,197000,'JC JD 5C QH','[["stand","hard-15-T",null,["hit","inaccuracy",0.03609824]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',5,1799906408,1000,196000,'3S 2C QS TC 4C AD','[["stand","hard-13-2"]]','[[-1,0,[1,3,4,5],17,0,null,0],[[0,1000,[0,2],13,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',6,1799906409,1000,195000,'3C 3C JD TD TD','[["stand","hard-13-3"]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],13,0,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',7,1799906410,1000,196000,'7D QC JC KD','[["stand","hard-17-T"]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],17,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',8,1799906411,1000,195000,'4S 4S 6H 8D 9C','[["stand","hard-10-4",null,["double","blunder",0.67289653]]]','[[-1,0,[1,3,4],21,0,null,0],[[0,1000,[0,2],10,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',9,1799906412,1000,194000,'AC 7H 7H TC','[["stand","soft-18-7"]]','[[-1,0,[1,3],17,0,null,0],[[0,1000,[0,2],18,1,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',10,1799906414,1000,195000,'8S AD JS 4D 2H 6H 2C 3D','[["decline","insurance"],["stand","hard-18-A"]]','[[-1,0,[1,3,4,5,6,7],18,0,null,0],[[0,1000,[0,2],18,0,"push",0]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',11,1799906415,1000,195000,'9H KS AS 6D 7H','[["stand","soft-20-T"]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],20,1,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',12,1799906416,1000,196000,'3C 6C 2H 7C 4C','[["stand","hard-5-6",null,["hit","mistake",0.13491718]]]','[[-1,0,[1,3,4],17,0,null,0],[[0,1000,[0,2],5,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',13,1799906417,1000,195000,'7S JS 5H KH','[["stand","hard-12-T",null,["hit","mistake",0.15733069]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],12,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',14,1799906418,1000,194000,'4H JS 7D 3D 7S','[["stand","hard-11-T",null,["double","blunder",0.71762901]]]','[[-1,0,[1,3,4],20,0,null,0],[[0,1000,[0,2],11,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',15,1799906420,1000,193000,'JS QD TH QS','[["stand","pairs-T-T"]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],20,0,"push",0]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',16,1799906421,1000,193000,'QH QH 5S KH','[["stand","hard-15-T",null,["hit","inaccuracy",0.03609824]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',17,1799906422,1000,192000,'5D JS AH 2S 6S','[["stand","soft-16-T",null,["hit","blunder",0.33056585]]]','[[-1,0,[1,3,4],18,0,null,0],[[0,1000,[0,2],16,1,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',18,1799906423,1000,191000,'8D 3S 3S TD AS QC','[["stand","hard-11-3",null,["double","blunder",0.77081151]]]','[[-1,0,[1,3,4,5],24,0,"bust",0],[[0,1000,[0,2],11,0,"win",1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',19,1799906424,1000,192000,'AS TH 7C JD','[["stand","soft-18-T",null,["hit","inaccuracy",0.03609787]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],18,1,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('16f0b75b8cd53f2198fbeaa2',20,1799906425,1000,191000,'2S 3C JD AD AH AH 3S','[["stand","hard-12-3",null,["hit","inaccuracy",0.01607533]]]','[[-1,0,[1,3,4,5,6],19,1,null,0],[[0,1000,[0,2],12,0,"lose",-1000]],[]]');
INSERT INTO "entry_rounds" VALUES('7de09228f3f633f1a1855aa2',1,1799999401,1000,10000,'TD 8S 3S 5C KS','[["stand","hard-13-8",null,["hit","mistake",0.18687033]]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],13,0,"win",1000]],[]]');
CREATE TABLE "flashcards" (
	player TEXT NOT NULL,
	"key" TEXT NOT NULL,
	game TEXT NOT NULL,
	question TEXT NOT NULL,
	cost DOUBLE NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-12-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["2S","3C","JD","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double"],190000,""]]',1.60753299999999974545e+01);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/soft-18-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["AS","TH","7C","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double"],191000,""]]',36.09787);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-15-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["QH","QH","5S","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double"],192000,""]]',36.09824);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-5-6/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["3C","6C","2H","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],5,0,null,0]],[]],0,0,["hit","stand","double"],195000,""]]',134.91718);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-12-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["7S","JS","5H","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double"],194000,""]]',157.33069);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-13-8/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["3D","8S","QH","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double"],199000,""]]',186.87924);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/soft-16-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["5D","JS","AH","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],16,1,null,0]],[]],0,0,["hit","stand","double"],191000,""]]',330.56585);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-10-4/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["4S","4S","6H","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double"],194000,""]]',6.72896530000000097975e+02);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-11-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["4H","JS","7D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],193000,""]]',717.62901);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-11-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit','blackjack','["decks=8 insurance=true payout=6:5 soft17=hit",[["8D","3S","3S","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],190000,""]]',770.81151);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','dice21/total-2/roll stay/','dice21','["",[["2"],[[-1,0,[],0,0,null,0],[[0,100,[0],2,0,null,0]],[]],0,0,["roll","stay"],0,""]]',106.925062);
INSERT INTO "flashcards" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-13-8/hit stand double/','blackjack','["",[["TD","8S","3S","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double"],9000,""]]',186.87033);
CREATE TABLE ladder (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	players BIGINT NOT NULL,
	PRIMARY KEY (game, machine, wins)
);
INSERT INTO "ladder" VALUES('dice21',0,0,1);
INSERT INTO "ladder" VALUES('blackjack',0,0,1);
CREATE TABLE learners (
	player TEXT NOT NULL,
	rules TEXT NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (player)
);
INSERT INTO "learners" VALUES('11830b4058d9cc1fc5af4415756e88e6','decks=2 penetration=0.25 surrender=true','[{"money":"read"},{},[[1799999409,2.3936,0.147265]]]');
CREATE TABLE matches (
	code TEXT NOT NULL,
	game TEXT NOT NULL,
	rules TEXT NOT NULL,
	secret TEXT NOT NULL,
	rounds BIGINT NOT NULL,
	maker TEXT,
	day DATE,
	closes DOUBLE NOT NULL,
	closed BOOLEAN NOT NULL, class_code TEXT, number BIGINT,
	PRIMARY KEY (code),
	UNIQUE (day)
);
INSERT INTO "matches" VALUES('7d4bf4755ede47bfd7f53188','blackjack','decks=8 insurance=true payout=6:5 soft17=hit','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9',20,NULL,'2027-01-14',1799971200.0,1,NULL,NULL);
INSERT INTO "matches" VALUES('715219568dd56f44a4fa9530','blackjack','','f960c3490b2791a4b02afe461365fb47608b50ee75380dfe08751fd6a1f4bb4c',1,'41e5b7b9012ec999d4be9aeec27606aa',NULL,1.80060420074999928477e+09,0,'d8ed06a6b886070319801053',1);
CREATE TABLE members (
	class_code TEXT NOT NULL,
	player TEXT NOT NULL,
	name TEXT NOT NULL,
	active BIGINT NOT NULL,
	PRIMARY KEY (class_code, player)
);
INSERT INTO "members" VALUES('d8ed06a6b886070319801053','11830b4058d9cc1fc5af4415756e88e6','Åsa 🎲',1799999400);
CREATE TABLE memories (
	player TEXT NOT NULL,
	"key" TEXT NOT NULL,
	stability DOUBLE NOT NULL,
	difficulty DOUBLE NOT NULL,
	step INTEGER,
	last BIGINT NOT NULL,
	due BIGINT NOT NULL,
	slip TEXT NOT NULL, missed BIGINT DEFAULT '0' NOT NULL,
	PRIMARY KEY (player, "key")
);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-19-3 stand',2.3065,2.11810397045901588342e+00,NULL,1799906401,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-15-6 stand',2.3065,2.11810397045901588342e+00,NULL,1799906404,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','soft-16-T hit',0.212,6.4133,0,1799906422,1799906422,'stand',1799906422);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-15-T hit',0.212,6.4133,0,1799906421,1799906421,'stand',1799906421);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-13-2 stand',2.3065,2.11810397045901588342e+00,NULL,1799906408,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-13-3 stand',2.3065,2.11810397045901588342e+00,NULL,1799906409,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-17-T stand',2.3065,2.11810397045901588342e+00,NULL,1799906410,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-10-4 double',0.212,6.4133,0,1799906411,1799906411,'stand',1799906411);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','soft-18-7 stand',2.3065,2.11810397045901588342e+00,NULL,1799906412,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','insurance decline',2.3065,2.11810397045901588342e+00,NULL,1799906414,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-18-A stand',2.3065,2.11810397045901588342e+00,NULL,1799906414,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','soft-20-T stand',2.3065,2.11810397045901588342e+00,NULL,1799906415,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-5-6 hit',0.212,6.4133,0,1799906416,1799906416,'stand',1799906416);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-12-T hit',0.212,6.4133,0,1799906417,1799906417,'stand',1799906417);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-11-T double',0.212,6.4133,0,1799906418,1799906418,'stand',1799906418);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','pairs-T-T stand',2.3065,2.11810397045901588342e+00,NULL,1799906420,1800057600,'',0);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-11-3 double',0.212,6.4133,0,1799906423,1799906423,'stand',1799906423);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','soft-18-T hit',0.212,6.4133,0,1799906424,1799906424,'stand',1799906424);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-12-3 hit',0.212,6.4133,0,1799906425,1799906425,'stand',1799906425);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-13-8/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906403,1799906403,'stand',1799906403);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/soft-16-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906422,1799906422,'stand',1799906422);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-15-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906421,1799906421,'stand',1799906421);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-10-4/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906411,1799906411,'stand',1799906411);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-5-6/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906416,1799906416,'stand',1799906416);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-12-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906417,1799906417,'stand',1799906417);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/soft-18-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906424,1799906424,'stand',1799906424);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-12-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',0.212,6.4133,0,1799906425,1799906425,'stand',1799906425);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','dice21/total-2/roll stay/',0.212,6.4133,0,1799906400,1799906400,'stay',1799906400);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','hard-13-8 hit',1.00885789820998439392e-01,8.80630446885683682012e+00,0,1799999401,1799999401,'stand',1799999401);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-13-8/hit stand double/',0.212,6.4133,0,1799999401,1799999401,'stand',1799999401);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-11-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',1.00885789820998439392e-01,8.80630446885683682012e+00,0,1799999407,1799999407,'stand',1799999407);
INSERT INTO "memories" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack/hard-11-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit',1.00885789820998439392e-01,8.80630446885683682012e+00,0,1799999408,1799999408,'stand',1799999408);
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
INSERT INTO "players" VALUES('41e5b7b9012ec999d4be9aeec27606aa','Sly Heron',0,NULL,NULL,0,0,'');
INSERT INTO "players" VALUES('11830b4058d9cc1fc5af4415756e88e6','Åsa 🎲',0,NULL,NULL,4,0,'');
CREATE TABLE puzzlers (
	player TEXT NOT NULL,
	record TEXT NOT NULL,
	run TEXT NOT NULL,
	rating BIGINT,
	PRIMARY KEY (player)
);
INSERT INTO "puzzlers" VALUES('11830b4058d9cc1fc5af4415756e88e6','{"query":"hand=5+5&up=2","points":[[0,800],[1,934],[2,963],[3,848],[4,992]],"tallies":{"chart":[3,4]},"recent":["pairs-7-A","pairs-8-5","hard-9-4","soft-19-3","pairs-5-2"],"last":["hand=A+8&up=3","stand"],"change":144}','{"began":1799999406.1499941,"to_beat":0,"query":"hand=8+A&up=J","recent":["soft-17-9","pairs-3-5","hard-18-3","hard-10-5","soft-13-7","soft-19-T"],"score":2,"misses":{"2":["hand=8+K&up=3","double"],"3":["hand=4+6&up=5","stand"],"4":["hand=A+2&up=7","stand"]}}',992);
CREATE TABLE ramps (
	player TEXT NOT NULL,
	ramp TEXT NOT NULL,
	bankroll BIGINT, minimum BIGINT DEFAULT '1' NOT NULL, largest BIGINT DEFAULT '8' NOT NULL, pace BIGINT DEFAULT '100' NOT NULL,
	PRIMARY KEY (player)
);
INSERT INTO "ramps" VALUES('11830b4058d9cc1fc5af4415756e88e6','0:15 2:30 3:100 4:150',20000,15,150,80);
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
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',1,'dice21',1799906400,'b08a47ff032d4197',1,X'86E6725C0A1CBF002DE1DE268408382113DA108AAB51564D39390AB5DC2D6BD2',0,0,'[[0,100,100000]]','2 2 2 3 3 4 3','[["roll","total-0"],["stay","total-2",null,["roll","blunder",1.06925062]]]','[[-1,0,[1,2,3,4,5,6],17,0,null,0],[[0,100,[0],2,0,"lose",-100]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',2,'blackjack',1799906401,'a968d5f6fa6b4813',1,X'8E3A9A9FF2787B9612BF177FE93102A831D6E149ED753BC07009765ADB9AB36B',0,0,'[[0,1000,100000]]','9H 3S TS 9S 9D','[["stand","hard-19-3"]]','[[-1,0,[1,3,4],21,0,null,0],[[0,1000,[0,2],19,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',3,'blackjack',1799906403,'a4008d36cbaf4daf',1,X'C78503FFC1ADD356941EBAC5AADDFC987B7632081BF3C703C37E1BDFF4340A0E',0,0,'[[0,1000,200000]]','3D 8S QH KH','[["stand","hard-13-8",null,["hit","mistake",0.18687924]]]','[[-1,0,[1,3],18,0,null,0],[[0,1000,[0,2],13,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',4,'blackjack',1799906404,'a4008d36cbaf4daf',2,X'CDC6E492F5FD150F73546016CFDCC86093B07EDB9237BE76CFC34CA9C322E2CA',0,0,'[[0,1000,199000]]','7C 6S 8S TH 3H','[["stand","hard-15-6"]]','[[-1,0,[1,3,4],19,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',5,'blackjack',1799906405,'a4008d36cbaf4daf',3,X'3F7CF8F1485C4F05A5602D6458D684FFAA819D159A96F9AAB07B047A8F0230FF',0,0,'[[0,1000,198000]]','5H KS AH QD','[["stand","soft-16-T",null,["hit","blunder",0.33056585]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],16,1,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',6,'blackjack',1799906406,'a4008d36cbaf4daf',4,X'479120D798E255914534BE4EB641E086B8DD4D46DF6016135C06BD924257DFFD',0,0,'[[0,1000,197000]]','JC JD 5C QH','[["stand","hard-15-T",null,["hit","inaccuracy",0.03609824]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',7,'blackjack',1799906408,'a4008d36cbaf4daf',5,X'E77FC8DF2F745C2ACE6E16B36B6D536A3C836712DA9D7E639084B6ECDC9180A8',0,0,'[[0,1000,196000]]','3S 2C QS TC 4C AD','[["stand","hard-13-2"]]','[[-1,0,[1,3,4,5],17,0,null,0],[[0,1000,[0,2],13,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',8,'blackjack',1799906409,'a4008d36cbaf4daf',6,X'B66BE6AF2B04DD75F6BBC9935BF4C1DF184F04A62E910E878943E56D33C8EE85',0,0,'[[0,1000,195000]]','3C 3C JD TD TD','[["stand","hard-13-3"]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],13,0,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',9,'blackjack',1799906410,'a4008d36cbaf4daf',7,X'4FDA11974036238201D00C7CEAED7C44BCA0D35370137B4D86B0575FE24BCDB2',0,0,'[[0,1000,196000]]','7D QC JC KD','[["stand","hard-17-T"]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],17,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',10,'blackjack',1799906411,'a4008d36cbaf4daf',8,X'FCBED21AF23CFD80A12C75C008B65CB25D1AC1487174BA35475F07C1C25EC8CE',0,0,'[[0,1000,195000]]','4S 4S 6H 8D 9C','[["stand","hard-10-4",null,["double","blunder",0.67289653]]]','[[-1,0,[1,3,4],21,0,null,0],[[0,1000,[0,2],10,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',11,'blackjack',1799906412,'a4008d36cbaf4daf',9,X'E70D11AB5B0E46161218C047A8F7680CA9426D9FDD590D519EAEB170B004DB12',0,0,'[[0,1000,194000]]','AC 7H 7H TC','[["stand","soft-18-7"]]','[[-1,0,[1,3],17,0,null,0],[[0,1000,[0,2],18,1,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',12,'blackjack',1799906414,'a4008d36cbaf4daf',10,X'3E080D49A24241845E094BCD4E0BA4187AE2DB789DEE7E8D984C6E77DF3F4CFA',0,0,'[[0,1000,195000]]','8S AD JS 4D 2H 6H 2C 3D','[["decline","insurance"],["stand","hard-18-A"]]','[[-1,0,[1,3,4,5,6,7],18,0,null,0],[[0,1000,[0,2],18,0,"push",0]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',13,'blackjack',1799906415,'a4008d36cbaf4daf',11,X'EB1692E35C8AC192C7C2186BCD7CCC7296D0EE479C28996E2F2E540F2896B685',0,0,'[[0,1000,195000]]','9H KS AS 6D 7H','[["stand","soft-20-T"]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],20,1,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',14,'blackjack',1799906416,'a4008d36cbaf4daf',12,X'D3255CCB6B5EA918D89AB896134A44AA844D27B387E74D78845595E5D39354B8',0,0,'[[0,1000,196000]]','3C 6C 2H 7C 4C','[["stand","hard-5-6",null,["hit","mistake",0.13491718]]]','[[-1,0,[1,3,4],17,0,null,0],[[0,1000,[0,2],5,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',15,'blackjack',1799906417,'a4008d36cbaf4daf',13,X'3146539C178959C4E0C99E811B5F30DEEBA0CDFE31391FE6765F2426016B4549',0,0,'[[0,1000,195000]]','7S JS 5H KH','[["stand","hard-12-T",null,["hit","mistake",0.15733069]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],12,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',16,'blackjack',1799906418,'a4008d36cbaf4daf',14,X'656EDE7DBCD486836DD9952A555E75DFD72456432125277C93B11FD6E1B7DC4A',0,0,'[[0,1000,194000]]','4H JS 7D 3D 7S','[["stand","hard-11-T",null,["double","blunder",0.71762901]]]','[[-1,0,[1,3,4],20,0,null,0],[[0,1000,[0,2],11,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',17,'blackjack',1799906420,'a4008d36cbaf4daf',15,X'B850152897F20237D80B9FC92BEAA289512AB7707D9558C9B8E6520E57FB75C3',0,0,'[[0,1000,193000]]','JS QD TH QS','[["stand","pairs-T-T"]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],20,0,"push",0]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',18,'blackjack',1799906421,'a4008d36cbaf4daf',16,X'BE0AF6D90AA5AA75AC47E382C2C53E5A373B050CD374193AD99DB83E19A57A66',0,0,'[[0,1000,193000]]','QH QH 5S KH','[["stand","hard-15-T",null,["hit","inaccuracy",0.03609824]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],15,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',19,'blackjack',1799906422,'a4008d36cbaf4daf',17,X'AE084B9579EF01C045B5159B76E4E5F2BE80746A7487728F808734D9BE6A8358',0,0,'[[0,1000,192000]]','5D JS AH 2S 6S','[["stand","soft-16-T",null,["hit","blunder",0.33056585]]]','[[-1,0,[1,3,4],18,0,null,0],[[0,1000,[0,2],16,1,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',20,'blackjack',1799906423,'a4008d36cbaf4daf',18,X'32535A942C936CAE0D0637ABB93731DB112CA283261CD7F1FF5A0C1342C633FC',0,0,'[[0,1000,191000]]','8D 3S 3S TD AS QC','[["stand","hard-11-3",null,["double","blunder",0.77081151]]]','[[-1,0,[1,3,4,5],24,0,"bust",0],[[0,1000,[0,2],11,0,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',21,'blackjack',1799906424,'a4008d36cbaf4daf',19,X'DC4D0B2A540C298B3CFD258AC52569AB64F02B8B908E7F09DED4A00EBD507F19',0,0,'[[0,1000,192000]]','AS TH 7C JD','[["stand","soft-18-T",null,["hit","inaccuracy",0.03609787]]]','[[-1,0,[1,3],20,0,null,0],[[0,1000,[0,2],18,1,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',22,'blackjack',1799906425,'a4008d36cbaf4daf',20,X'5F2243F3E7E3630811217E1093FC93ADAE89D2C11A6C892251619DDF6FEE8FB7',0,0,'[[0,1000,191000]]','2S 3C JD AD AH AH 3S','[["stand","hard-12-3",null,["hit","inaccuracy",0.01607533]]]','[[-1,0,[1,3,4,5,6],19,1,null,0],[[0,1000,[0,2],12,0,"lose",-1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',23,'blackjack',1799999401,'e7299e335f7eb903',1,X'0C76E605B127FBB27A5F1A1C8F56883C1B432D67AC58F04C5ACE029963BEA58D',0,0,'[[0,1000,10000]]','TD 8S 3S 5C KS','[["stand","hard-13-8",null,["hit","mistake",0.18687033]]]','[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],13,0,"win",1000]],[]]',1);
INSERT INTO "rounds" VALUES('11830b4058d9cc1fc5af4415756e88e6',24,'blackjack',1799999410,'a968d5f6fa6b4813',2,X'5A223B1D758C78B2947C02E51FA8861A955AC5721CA76567DA2DA8B71BD73C51',0,0,'[[0,1000,99000]]','JC AD 2S QC','[]','[[-1,0,[1,3],21,1,"blackjack",0],[[0,1000,[0,2],12,0,"lose",-1000]],[]]',1);
CREATE TABLE seats (
	player TEXT NOT NULL,
	code TEXT NOT NULL,
	game TEXT NOT NULL,
	PRIMARY KEY (player, code)
);
INSERT INTO "seats" VALUES('11830b4058d9cc1fc5af4415756e88e6','cf899f1bfe7db3dd6301ddd6','blackjack');
CREATE TABLE seeds (
	commitment BLOB NOT NULL,
	rules TEXT NOT NULL,
	phrases TEXT NOT NULL,
	secret TEXT, "match" TEXT, match_secret TEXT,
	CONSTRAINT seeds_key PRIMARY KEY (commitment)
)
 WITHOUT ROWID

;
INSERT INTO "seeds" VALUES(X'0C76E605B127FBB27A5F1A1C8F56883C1B432D67AC58F04C5ACE029963BEA58D','','[]',NULL,'39bf918706f7d40e9c58405a2570908e5ac544af611930920bd68f24270d53c1',NULL);
INSERT INTO "seeds" VALUES(X'3146539C178959C4E0C99E811B5F30DEEBA0CDFE31391FE6765F2426016B4549','decks=8 insurance=true payout=6:5 soft17=hit','[]','137a6ed1b18a8a204a4d486322c70ea74a73731ba1f88acf54fd7ac38c45553a','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'32535A942C936CAE0D0637ABB93731DB112CA283261CD7F1FF5A0C1342C633FC','decks=8 insurance=true payout=6:5 soft17=hit','[]','c138c9277d554a52eab1e0ba79a4a97efdf47a114b02a7c0d6583868bcfbad60','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'3E080D49A24241845E094BCD4E0BA4187AE2DB789DEE7E8D984C6E77DF3F4CFA','decks=8 insurance=true payout=6:5 soft17=hit','[]','681e227f11d808d1d8e1ccb086cc9359b1f2964c739416ff94f3e6f393383502','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'3F7CF8F1485C4F05A5602D6458D684FFAA819D159A96F9AAB07B047A8F0230FF','decks=8 insurance=true payout=6:5 soft17=hit','[]','d672aa42117e7bafb5bc61ef8ec15de0d06ca7a16570c820c31c2400a4bb4ebc','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'479120D798E255914534BE4EB641E086B8DD4D46DF6016135C06BD924257DFFD','decks=8 insurance=true payout=6:5 soft17=hit','[]','3259cd5f0d64d7a0d663213bb0f8e0ea03d659ceb506013fb2a383b2db6a0e0c','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'4FDA11974036238201D00C7CEAED7C44BCA0D35370137B4D86B0575FE24BCDB2','decks=8 insurance=true payout=6:5 soft17=hit','[]','b33bc6693fed1ff65613513d886a5a136de22891418fe294fc0a8ece302cbe3b','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'5A223B1D758C78B2947C02E51FA8861A955AC5721CA76567DA2DA8B71BD73C51','decks=2 penetration=0.25 surrender=true','["082a66f294e0e54a"]',NULL,NULL,NULL);
INSERT INTO "seeds" VALUES(X'5F2243F3E7E3630811217E1093FC93ADAE89D2C11A6C892251619DDF6FEE8FB7','decks=8 insurance=true payout=6:5 soft17=hit','[]','e54407ebc62ce6d0eae0785558faedd4847b37a0c198ac730d0891773a4d223d','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'656EDE7DBCD486836DD9952A555E75DFD72456432125277C93B11FD6E1B7DC4A','decks=8 insurance=true payout=6:5 soft17=hit','[]','567a62ecf3ceb3397ade8feec6ae2ef1e2792ebd1d59221b5de4c3aea2c5f53d','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'86E6725C0A1CBF002DE1DE268408382113DA108AAB51564D39390AB5DC2D6BD2','','["9328960fb8a78147"]','44e4867367dd21f7964c8552605b243bdcbef156ca323d9cfcb6e9da5ee0713c',NULL,NULL);
INSERT INTO "seeds" VALUES(X'8E3A9A9FF2787B9612BF177FE93102A831D6E149ED753BC07009765ADB9AB36B','','["9b802e645557dcca"]','1ede7b17f12466f8dacbb6cffe4b3a29546d38b9e87f1f5a8e77b45e02bc58de',NULL,NULL);
INSERT INTO "seeds" VALUES(X'AE084B9579EF01C045B5159B76E4E5F2BE80746A7487728F808734D9BE6A8358','decks=8 insurance=true payout=6:5 soft17=hit','[]','56c0fb0e4f29ef6cf4e4cbe336e96d899cbd17b896317e498ad4aa5ac21b126f','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'B66BE6AF2B04DD75F6BBC9935BF4C1DF184F04A62E910E878943E56D33C8EE85','decks=8 insurance=true payout=6:5 soft17=hit','[]','a9b8905ce03a28ca76f20279a306512984caa6890840003c500d16c6eff108be','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'B850152897F20237D80B9FC92BEAA289512AB7707D9558C9B8E6520E57FB75C3','decks=8 insurance=true payout=6:5 soft17=hit','[]','82e077b661bfe947a6f1295469aed9df7eb0d16c74a5ddeeb51562e2dc4b2ae3','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'BE0AF6D90AA5AA75AC47E382C2C53E5A373B050CD374193AD99DB83E19A57A66','decks=8 insurance=true payout=6:5 soft17=hit','[]','8b86b4787d7dc8b1b89b165fefa7f1112019f0c676c7458084812c40c8f4ef71','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'C78503FFC1ADD356941EBAC5AADDFC987B7632081BF3C703C37E1BDFF4340A0E','decks=8 insurance=true payout=6:5 soft17=hit','[]','65142bbaf19df5a936b099217b9aeffbc1d4185368a568e19c7bc764ed7410fb','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'CDC6E492F5FD150F73546016CFDCC86093B07EDB9237BE76CFC34CA9C322E2CA','decks=8 insurance=true payout=6:5 soft17=hit','[]','85265915db67b7a46d4bb7c00cc8ebc0bb188be329db78e8a6b719da148382d1','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'D3255CCB6B5EA918D89AB896134A44AA844D27B387E74D78845595E5D39354B8','decks=8 insurance=true payout=6:5 soft17=hit','[]','90e36a5f2cd6091883b8e78a6b6afda445ee4ae436a8ccffca06a7b43c901709','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'DC4D0B2A540C298B3CFD258AC52569AB64F02B8B908E7F09DED4A00EBD507F19','decks=8 insurance=true payout=6:5 soft17=hit','[]','ea0aebc8629aa8beffd9af800f75dd537b485641429693620663b76f3e2ba5a1','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'E70D11AB5B0E46161218C047A8F7680CA9426D9FDD590D519EAEB170B004DB12','decks=8 insurance=true payout=6:5 soft17=hit','[]','b68fa8bc6494639c9e6561bfe36da637fd27cffafaa9b8e3d9b5dad7c3ee73c7','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'E77FC8DF2F745C2ACE6E16B36B6D536A3C836712DA9D7E639084B6ECDC9180A8','decks=8 insurance=true payout=6:5 soft17=hit','[]','7c4154a286260910824bd856e788588556681175497c4a1fda5f898ff37ff7b7','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'EB1692E35C8AC192C7C2186BCD7CCC7296D0EE479C28996E2F2E540F2896B685','decks=8 insurance=true payout=6:5 soft17=hit','[]','0f5ca5ffd2c34ddfc92f41a22611a0af1e388a3b172eda223ab8a7e0ad452495','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
INSERT INTO "seeds" VALUES(X'FCBED21AF23CFD80A12C75C008B65CB25D1AC1487174BA35475F07C1C25EC8CE','decks=8 insurance=true payout=6:5 soft17=hit','[]','ff0c86d562bc9ebdf67bbf61ddc7dced88c57c6f0b098a2dd49a792a1acf96c9','e015029daa67075421c95972e5cb45321b97d6a8e41e838a22f3b56b3837d37f','41ad0cbb3c2364019336f6d8000228d0ff6cfb5158c873be3b114d0afa8249b9');
CREATE TABLE settings (
	name TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('session_key','77f5f46b5af45b8df1668b00b9d5a66972e2ee2d08a9bbcc27a49c38a7c5ebdc');
INSERT INTO "settings" VALUES('seed_key','0fbb42c6738854d47e4978319178e75715ec9b7e843b613f12ae82f52078ebdd');
INSERT INTO "settings" VALUES('health_probe','033670b1b861dbe8002d62f500d737e78acb92129d50b65bb228254417142b1a');
INSERT INTO "settings" VALUES('skills_day','2027-01-15');
CREATE TABLE shoe_tests (
	player TEXT NOT NULL,
	number BIGINT NOT NULL,
	notes TEXT NOT NULL,
	passed BOOLEAN NOT NULL,
	PRIMARY KEY (player, number)
);
INSERT INTO "shoe_tests" VALUES('11830b4058d9cc1fc5af4415756e88e6',1,'{"number":1,"began":1799999402.9999971,"rules":"decks=2 penetration=0.25 surrender=true","pace":0.0,"ramp":[[[0,15],[2,30],[3,100],[4,150]]],"minimum":15,"taught":[["hard-15-T","hit","surrender",-1,0.00016349687424024165],["hard-12-3","hit","stand",2,0.0000618307288157782],["hard-16-9","hit","surrender",1,0.00006163712073410536],["hard-12-4","hit","stand",1,0.000044935345456277695],["hard-16-T","hit","stand",2,0.000041712234586351],["hard-15-A","hit","surrender",1,0.000039441050774132204],["hard-13-2","hit","stand",0,0.00003799558407394706],["hard-15-9","hit","surrender",2,0.00003494494918439755],["hard-8-6","hit","double",2,0.00003276067328346213],["hard-11-A","hit","double",0,0.000030885868722388005],["hard-12-6","hit","stand",0,0.000024549649944637367],["hard-14-T","hit","surrender",3,0.00002453349131836873],["hard-16-T","hit","surrender",-3,0.000024380786870197385],["soft-19-5","stand","double",1,0.000023663481100440445],["hard-9-7","hit","double",3,0.000023657161493626672],["soft-19-6","stand","double",0,0.00002363096720309185],["hard-8-5","hit","double",3,0.00002191730743254632],["hard-9-2","hit","double",1,0.000021358357603670967],["hard-10-T","hit","double",3,0.00001694264886605687],["hard-12-5","hit","stand",-1,0.000015873917384744605],["soft-14-4","hit","double",0,0.000014825148051424042],["pairs-T-5","stand","split",4,0.000014554718282304193]],"returns":{"-17":-0.11391555235641299,"-16":-0.10240222487511241,"-15":-0.09582826030992636,"-14":-0.08621048399997652,"-13":-0.07926799997600248,"-12":-0.07035460472925076,"-11":-0.06380100246087218,"-10":-0.056303571496068426,"-9":-0.04990132949546036,"-8":-0.04290394109313764,"-7":-0.036930210802808956,"-6":-0.03053142278724351,"-5":-0.025003594462341926,"-4":-0.019382847080095193,"-3":-0.014237227000585377,"-2":-0.00866138402169474,"-1":-0.004211296992299219,"0":-0.00036623496138294797,"1":0.006737570489596246,"2":0.01267939517604794,"3":0.017868698727438743,"4":0.023445260393918525,"5":0.028792106801426492,"6":0.034589083535164586,"7":0.03956422527616367,"8":0.04501606334407553,"9":0.04961405459838155,"10":0.05468327130096877,"11":0.05878071437970441,"12":0.06391746627087605,"13":0.06746524679848112,"14":0.07277239705276348,"15":0.07593548878021011,"16":0.08114812900780691},"edge":0.004544521099829105,"rounds":[["TD","3H","6D","2S","KC","4D","QC","5C","KH"],["6H","3D","9H","JC","9C","9D","3C","4D","AC","6S"],["7H","TS","8D","TC","2H","2C","5D","KD","4S"]],"dealt":1799999404.0499961,"spent":true,"checks":[[3,0,5]],"bets":3,"plays":3,"lapses":[{"round":1,"situation":"","made":100,"due":15,"true":0,"cost":0.0020753314478367054,"right_with":[6,7,8]},{"round":1,"situation":"hard-7-2","made":"stand","due":"hit","true":0,"cost":1.2258392122928141,"right_with":[]},{"round":2,"situation":"","made":100,"due":15,"true":0,"cost":0.0020753314478367054,"right_with":[4,5,6,7]},{"round":2,"situation":"hard-12-T","made":"stand","due":"hit","true":1,"cost":1.1463640248631817,"right_with":[]},{"round":3,"situation":"","made":100,"due":30,"true":2,"cost":0.0,"right_with":[1,2,3]},{"round":3,"situation":"hard-12-T","made":"stand","due":"hit","true":4,"cost":1.1456551518997782,"right_with":[]}]}',0);
INSERT INTO "shoe_tests" VALUES('11830b4058d9cc1fc5af4415756e88e6',2,'{"number":2,"began":1799999404.5999956,"rules":"decks=2 penetration=0.25 surrender=true","pace":0.0,"ramp":[[[0,15],[2,30],[3,100],[4,150]]],"minimum":15,"taught":[["hard-15-T","hit","surrender",-1,0.00016349687424024165],["hard-12-3","hit","stand",2,0.0000618307288157782],["hard-16-9","hit","surrender",1,0.00006163712073410536],["hard-12-4","hit","stand",1,0.000044935345456277695],["hard-16-T","hit","stand",2,0.000041712234586351],["hard-15-A","hit","surrender",1,0.000039441050774132204],["hard-13-2","hit","stand",0,0.00003799558407394706],["hard-15-9","hit","surrender",2,0.00003494494918439755],["hard-8-6","hit","double",2,0.00003276067328346213],["hard-11-A","hit","double",0,0.000030885868722388005],["hard-12-6","hit","stand",0,0.000024549649944637367],["hard-14-T","hit","surrender",3,0.00002453349131836873],["hard-16-T","hit","surrender",-3,0.000024380786870197385],["soft-19-5","stand","double",1,0.000023663481100440445],["hard-9-7","hit","double",3,0.000023657161493626672],["soft-19-6","stand","double",0,0.00002363096720309185],["hard-8-5","hit","double",3,0.00002191730743254632],["hard-9-2","hit","double",1,0.000021358357603670967],["hard-10-T","hit","double",3,0.00001694264886605687],["hard-12-5","hit","stand",-1,0.000015873917384744605],["soft-14-4","hit","double",0,0.000014825148051424042],["pairs-T-5","stand","split",4,0.000014554718282304193]],"returns":{"-17":-0.11391555235641299,"-16":-0.10240222487511241,"-15":-0.09582826030992636,"-14":-0.08621048399997652,"-13":-0.07926799997600248,"-12":-0.07035460472925076,"-11":-0.06380100246087218,"-10":-0.056303571496068426,"-9":-0.04990132949546036,"-8":-0.04290394109313764,"-7":-0.036930210802808956,"-6":-0.03053142278724351,"-5":-0.025003594462341926,"-4":-0.019382847080095193,"-3":-0.014237227000585377,"-2":-0.00866138402169474,"-1":-0.004211296992299219,"0":-0.00036623496138294797,"1":0.006737570489596246,"2":0.01267939517604794,"3":0.017868698727438743,"4":0.023445260393918525,"5":0.028792106801426492,"6":0.034589083535164586,"7":0.03956422527616367,"8":0.04501606334407553,"9":0.04961405459838155,"10":0.05468327130096877,"11":0.05878071437970441,"12":0.06391746627087605,"13":0.06746524679848112,"14":0.07277239705276348,"15":0.07593548878021011,"16":0.08114812900780691},"edge":0.004544521099829105,"rounds":[],"dealt":0.0,"spent":false,"checks":[],"bets":1,"plays":0,"lapses":[{"round":1,"situation":"","made":100,"due":15,"true":0,"cost":0.0020753314478367054,"right_with":[6,7,8]}]}',0);
CREATE TABLE sittings (
	player TEXT NOT NULL,
	name TEXT NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (player, name)
);
INSERT INTO "sittings" VALUES('11830b4058d9cc1fc5af4415756e88e6','','["decks=2 penetration=0.25 surrender=true",0,1799999408.349992,[["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["4S","4S","6H","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double"],194000,""]],"hard-10-4","","blackjack/hard-10-4/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["5D","JS","AH","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],16,1,null,0]],[]],0,0,["hit","stand","double"],191000,""]],"soft-16-T","","blackjack/soft-16-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["8D","3S","3S","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],190000,""]],"hard-11-3","","blackjack/hard-11-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["4H","JS","7D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],193000,""]],"hard-11-T","","blackjack/hard-11-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["3D","8S","QH","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double"],199000,""]],"hard-13-8","","blackjack/hard-13-8/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["",[["TD","8S","3S","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double"],9000,""]],"hard-13-8","","blackjack/hard-13-8/hit stand double/"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["7S","JS","5H","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double"],194000,""]],"hard-12-T","","blackjack/hard-12-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["3C","6C","2H","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],5,0,null,0]],[]],0,0,["hit","stand","double"],195000,""]],"hard-5-6","","blackjack/hard-5-6/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["dice21",["",[["2"],[[-1,0,[],0,0,null,0],[[0,100,[0],2,0,null,0]],[]],0,0,["roll","stay"],0,""]],"total-2","","dice21/total-2/roll stay/"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["QH","QH","5S","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double"],192000,""]],"hard-15-T","","blackjack/hard-15-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["AS","TH","7C","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double"],191000,""]],"soft-18-T","","blackjack/soft-18-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["2S","3C","JD","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double"],190000,""]],"hard-12-3","","blackjack/hard-12-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"]],[[["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["8D","3S","3S","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],190000,""]],"hard-11-3","","blackjack/hard-11-3/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["stand","hard-11-3",null,["double","blunder",0.77081151]],0,-0.05,false],[["blackjack",["decks=8 insurance=true payout=6:5 soft17=hit",[["4H","JS","7D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double"],193000,""]],"hard-11-T","","blackjack/hard-11-T/hit stand double/decks=8 insurance=true payout=6:5 soft17=hit"],["stand","hard-11-T",null,["double","blunder",0.71762901]],1,0.4,false]]]');
INSERT INTO "sittings" VALUES('11830b4058d9cc1fc5af4415756e88e6','test exam decks=2 surrender=true','["decks=2 surrender=true",3,1799999408.8499916,[["blackjack",["decks=2 penetration=0.25 surrender=true",[["7H","6D","AH","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6D 7H AH"]],"soft-18-6","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AD","6H","8D","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6H AD 8D"]],"soft-19-6","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["6H","8D","QC","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8D 6H QC"]],"hard-16-8","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8C","QS","AH","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"QS 8C AH"]],"soft-19-T","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AH","8C","7S","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8C AH 7S"]],"soft-18-8","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["5S","9C","5D","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"9C 5S 5D"]],"pairs-5-9","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["6C","3D","6S","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"3D 6C 6S"]],"pairs-6-3","split",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2D","9S","7S","??","2H"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2,4],11,0,null,0]],[]],0,0,["hit","stand"],99000,"9S 2D 7S 2H"]],"drawn-hard-11-9","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AH","4D","8D","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"4D AH 8D"]],"soft-19-4","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["7D","AD","7C","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"AD 7D 7C"]],"pairs-7-A","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AH","TD","3C","??","4C"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2,4],18,1,null,0]],[]],0,0,["hit","stand"],99000,"TD AH 3C 4C"]],"drawn-soft-18-T","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["4S","4D","4C","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],8,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"4D 4S 4C"]],"pairs-4-4","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8S","8H","4D","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8H 8S 4D"]],"hard-12-8","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8D","JC","7H","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"JC 8D 7H"]],"hard-15-T","surrender",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8H","8D","9S","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],17,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8D 8H 9S"]],"hard-17-8","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["7D","8S","3D","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"8S 7D 3D"]],"hard-10-8","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["3S","JD","9D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"JD 3S 9D"]],"hard-12-T","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["3D","9H","7D","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9H 3D 7D"]],"hard-10-9","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["3H","7C","3D","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],6,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"7C 3H 3D"]],"pairs-3-7","split",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["9C","QD","7H","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"QD 9C 7H"]],"hard-16-T","surrender",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["4C","4S","3D","??","AS"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2,4],18,1,null,0]],[]],0,0,["hit","stand"],99000,"4S 4C 3D AS"]],"drawn-soft-18-4","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2H","QS","2D","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],4,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"QS 2H 2D"]],"pairs-2-T","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2S","5H","7C","??"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2],9,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"5H 2S 7C"]],"hard-9-5","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["6H","KS","5C","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],11,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"KS 6H 5C"]],"hard-11-T","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AS","6D","4D","??","AD"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2,4],16,1,null,0]],[]],0,0,["hit","stand"],99000,"6D AS 4D AD"]],"drawn-soft-16-6","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AH","4D","7C","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"4D AH 7C"]],"soft-18-4","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["9C","9S","9H","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],18,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"9S 9C 9H"]],"pairs-9-9","split",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["5H","5S","5C","??"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2],10,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"5S 5H 5C"]],"pairs-5-5","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["5D","3C","4C","??","2H"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2,4],11,0,null,0]],[]],0,0,["hit","stand"],99000,"3C 5D 4C 2H"]],"drawn-hard-11-3","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AC","3D","6S","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],17,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3D AC 6S"]],"soft-17-3","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["9S","2H","9C","??"],[[-1,0,[1,3],2,0,null,0],[[0,1000,[0,2],18,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"2H 9S 9C"]],"pairs-9-2","split",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["9S","AH","7S","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"AH 9S 7S"]],"hard-16-A","surrender",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["5H","3H","AC","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],16,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3H 5H AC"]],"soft-16-3","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["9D","3C","4H","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3C 9D 4H"]],"hard-13-3","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["JC","KH","4C","??"],[[-1,0,[1,3],10,0,null,0],[[0,1000,[0,2],14,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"KH JC 4C"]],"hard-14-T","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AC","9S","7S","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],18,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9S AC 7S"]],"soft-18-9","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2H","5S","4D","??","AS"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2,4],17,1,null,0]],[]],0,0,["hit","stand"],99000,"5S 2H 4D AS"]],"drawn-soft-17-5","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["6S","7S","9C","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"7S 6S 9C"]],"hard-15-7","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["7D","3C","5D","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3C 7D 5D"]],"hard-12-3","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8H","9S","7S","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],15,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9S 8H 7S"]],"hard-15-9","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AD","9C","8C","??"],[[-1,0,[1,3],9,0,null,0],[[0,1000,[0,2],19,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"9C AD 8C"]],"soft-19-9","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["AS","6S","2H","??"],[[-1,0,[1,3],6,0,null,0],[[0,1000,[0,2],13,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"6S AS 2H"]],"soft-13-6","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["6D","5H","2S","??"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2],8,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"5H 6D 2S"]],"hard-8-5","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["8C","7D","8S","??"],[[-1,0,[1,3],7,0,null,0],[[0,1000,[0,2],16,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"7D 8C 8S"]],"pairs-8-7","split",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["5C","5H","2H","??","2C"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2,4],9,0,null,0]],[]],0,0,["hit","stand"],99000,"5H 5C 2H 2C"]],"drawn-hard-9-5","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["TC","2S","KD","??"],[[-1,0,[1,3],2,0,null,0],[[0,1000,[0,2],20,0,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"2S TC KD"]],"pairs-T-2","stand",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2S","3C","7D","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],9,0,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"3C 2S 7D"]],"hard-9-3","double",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["4D","5S","4H","??","2C"],[[-1,0,[1,3],5,0,null,0],[[0,1000,[0,2,4],10,0,null,0]],[]],0,0,["hit","stand"],99000,"5S 4D 4H 2C"]],"drawn-hard-10-5","hit",""],["blackjack",["decks=2 penetration=0.25 surrender=true",[["2H","4H","AH","??"],[[-1,0,[1,3],4,0,null,0],[[0,1000,[0,2],13,1,null,0]],[]],0,0,["hit","stand","double","surrender"],99000,"4H 2H AH"]],"soft-13-4","hit",""]],[[["blackjack",["decks=2 penetration=0.25 surrender=true",[["AC","AD","AS","??"],[[-1,0,[1,3],11,1,null,0],[[0,1000,[0,2],12,1,null,0]],[]],0,0,["hit","stand","double","split","surrender"],99000,"AD AC AS"]],"pairs-A-A","split",""],["stand","pairs-A-A",null,["split","blunder",0.82986948]],3,0.2,false]]]');
CREATE TABLE skills (
	player TEXT NOT NULL,
	days BIGINT NOT NULL,
	decisions BIGINT NOT NULL,
	cost BIGINT NOT NULL,
	PRIMARY KEY (player)
);
INSERT INTO "skills" VALUES('11830b4058d9cc1fc5af4415756e88e6',1,21,16314122);
CREATE TABLE solutions (
	question TEXT NOT NULL,
	at DOUBLE NOT NULL,
	answer TEXT NOT NULL,
	PRIMARY KEY (question)
);
INSERT INTO "solutions" VALUES('c146083128e55c0f9cfb9655f6a216c6eaa8b98b118405707bafc32276edac8a',1.79852495398037171359e+09,'0.47815');
CREATE TABLE summaries (
	player TEXT NOT NULL,
	game TEXT NOT NULL,
	round BIGINT NOT NULL,
	carded BIGINT NOT NULL,
	sums TEXT NOT NULL,
	PRIMARY KEY (player, game)
);
INSERT INTO "summaries" VALUES('11830b4058d9cc1fc5af4415756e88e6','dice21',1,1,'{"rounds": 1, "result": -100, "stakes": {"": 100}, "own_cost": 106.925062, "forced_cost": 0.0, "variance": 8188.09709229461, "variance_squares": 67044933.99284344, "losing_run": 1, "longest_run": 1, "accuracy": {"0-15": [1, 2]}, "mistakes": [["total-2", "stay", "roll", 1, 106.925062, 106.925062, 1, 2]], "points": [[1, -100, {"": 100}]], "stride": 1}');
INSERT INTO "summaries" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack',24,24,'{"rounds": 23, "result": -11000, "stakes": {"": 2000, "decks=8 insurance=true payout=6:5 soft17=hit": 20000, "decks=2 penetration=0.25 surrender=true": 1000}, "own_cost": 3612.8358700000003, "forced_cost": 0.0, "variance": 29916351.0, "variance_squares": 38914975080231.0, "losing_run": 1, "longest_run": 6, "accuracy": {"hard": [6, 16], "soft": [2, 5], "insurance": [1, 1], "pairs": [1, 1]}, "mistakes": [["hard-13-8", "stand", "hit", 2, 373.74957, 186.87924, 3, 1], ["soft-16-T", "stand", "hit", 2, 661.1317, 330.56585, 5, 1], ["hard-15-T", "stand", "hit", 2, 72.19648, 36.09824, 6, 1], ["hard-10-4", "stand", "double", 1, 672.8965300000001, 672.8965300000001, 10, 1], ["hard-5-6", "stand", "hit", 1, 134.91718, 134.91718, 14, 1], ["hard-12-T", "stand", "hit", 1, 157.33069, 157.33069, 15, 1], ["hard-11-T", "stand", "double", 1, 717.62901, 717.62901, 16, 1], ["hard-11-3", "stand", "double", 1, 770.81151, 770.81151, 20, 1], ["soft-18-T", "stand", "hit", 1, 36.09787, 36.09787, 21, 1], ["hard-12-3", "stand", "hit", 1, 16.075329999999997, 16.075329999999997, 22, 1]], "points": [[1, -1000, {"": 1000}], [2, -2000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 1000}], [3, -3000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 2000}], [4, -4000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 3000}], [5, -5000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 4000}], [6, -6000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 5000}], [7, -5000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 6000}], [8, -6000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 7000}], [9, -7000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 8000}], [10, -6000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 9000}], [11, -6000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 10000}], [12, -5000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 11000}], [13, -6000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 12000}], [14, -7000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 13000}], [15, -8000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 14000}], [16, -8000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 15000}], [17, -9000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 16000}], [18, -10000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 17000}], [19, -9000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 18000}], [20, -10000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 19000}], [21, -11000, {"": 1000, "decks=8 insurance=true payout=6:5 soft17=hit": 20000}], [22, -10000, {"": 2000, "decks=8 insurance=true payout=6:5 soft17=hit": 20000}], [23, -11000, {"": 2000, "decks=8 insurance=true payout=6:5 soft17=hit": 20000, "decks=2 penetration=0.25 surrender=true": 1000}]], "stride": 1}');
CREATE TABLE tables (
	code TEXT NOT NULL,
	version BIGINT NOT NULL,
	due DOUBLE,
	state TEXT NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('dice21:11830b4058d9cc1fc5af4415756e88e6',4,NULL,'{"format":2,"game":"dice21","kind":"solo","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"8c90064403acf67933c718acf84e8201b5ead7d78abf7c5e6fb645e617e027b3","phrases":["d3fa1b2a7fbe129d"],"position":0,"rounds":1,"voided":false,"seats":{"0":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":100000,"bet":0,"last_bet":100,"rebuys":0,"wins":0,"losses":1,"draws":0,"moves":5,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,100,100000]],[["roll","total-0"]],["2"]],"last":null}');
INSERT INTO "tables" VALUES('blackjack:11830b4058d9cc1fc5af4415756e88e6',5,NULL,'{"format":2,"game":"blackjack","kind":"solo","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":null,"closed":false,"rules":"decks=2 penetration=0.25 surrender=true","next_rules":null,"secret":"9da1269958936bb7b9e3c51059924ef5e379b11dae894fcf9b8fc48780a7a192","phrases":["082a66f294e0e54a"],"position":4,"rounds":2,"voided":false,"seats":{"0":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":98000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":2,"draws":0,"moves":4,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,1000,98000]],[],["3D","4D","AC","AD"]],"last":null}');
INSERT INTO "tables" VALUES('16f0b75b8cd53f2198fbeaa2',42,NULL,'{"format":2,"game":"blackjack","kind":"match","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":null,"closed":false,"rules":"decks=8 insurance=true payout=6:5 soft17=hit","next_rules":null,"secret":"e54407ebc62ce6d0eae0785558faedd4847b37a0c198ac730d0891773a4d223d","phrases":[],"position":0,"rounds":20,"voided":false,"seats":{"0":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":190000,"bet":0,"last_bet":1000,"rebuys":0,"wins":4,"losses":14,"draws":2,"moves":41,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["decks=8 insurance=true payout=6:5 soft17=hit",[["2S","3C","JD","AD","AH","AH","3S"],[[-1,0,[1,3,4,5,6],19,1,null,0],[[0,1000,[0,2],12,0,"lose",-1000]],[]],null,null,[],0,""]],[[[["2S","3C","JD","??"],[[-1,0,[1,3],3,0,null,0],[[0,1000,[0,2],12,0,null,0]],[]],0,0,["hit","stand","double"],190000,"2S 3C JD"],["stand","hard-12-3",null,["hit","inaccuracy",0.01607533]]]],false]}');
INSERT INTO "tables" VALUES('7de09228f3f633f1a1855aa2',3,NULL,'{"format":2,"game":"blackjack","kind":"match","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":null,"closed":false,"rules":"","next_rules":null,"secret":"00dac0d9272682a6dc3a5410e39ad1831a667197c79b2ecce42cd408411e4aaf","phrases":[],"position":0,"rounds":1,"voided":false,"seats":{"0":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":11000,"bet":0,"last_bet":1000,"rebuys":0,"wins":1,"losses":0,"draws":0,"moves":2,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":[["",[["TD","8S","3S","5C","KS"],[[-1,0,[1,3,4],23,0,"bust",0],[[0,1000,[0,2],13,0,"win",1000]],[]],null,null,[],0,""]],[[[["TD","8S","3S","??"],[[-1,0,[1,3],8,0,null,0],[[0,1000,[0,2],13,0,null,0]],[]],0,0,["hit","stand","double"],9000,"TD 8S 3S"],["stand","hard-13-8",null,["hit","mistake",0.18687033]]]],false]}');
INSERT INTO "tables" VALUES('shoe test:11830b4058d9cc1fc5af4415756e88e6',10,NULL,'{"format":2,"game":"blackjack","kind":"shoe test","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":null,"closed":false,"rules":"decks=2 penetration=0.25 surrender=true","next_rules":null,"secret":"45e09182716ce52a20e0fa7c6a0ad8869acd9c7307867f10ce8c7aef8e013158","phrases":[],"position":0,"rounds":0,"voided":false,"seats":{"0":{"bot":"cautious","leaving":null,"chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":0,"missed":0,"last_missed":0},"1":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":100000000000000,"bet":0,"last_bet":10000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":1,"missed":0,"last_missed":0},"2":{"bot":"cautious","leaving":null,"chips":100000,"bet":0,"last_bet":1000,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":0,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":[[[0,1000,100000],[1,10000,100000000000000],[2,1000,100000]],[["stand"]],["JC","2S","8C","TH","2D","9C","TD","QC"]],"last":null}');
INSERT INTO "tables" VALUES('cf899f1bfe7db3dd6301ddd6',1,1.80000300949999094014e+09,'{"format":2,"game":"blackjack","kind":"shared","host":"11830b4058d9cc1fc5af4415756e88e6","deadline":null,"expires":1800003009.499991,"closed":false,"rules":"decks=2 penetration=0.25 surrender=true","next_rules":null,"secret":"c3e1e3fb18872759a6431fc749118732c10b1858b5d00326d9c6ffd12ceb076f","phrases":[],"position":0,"rounds":0,"voided":false,"seats":{"0":{"player":"11830b4058d9cc1fc5af4415756e88e6","leaving":null,"chips":100000,"bet":0,"last_bet":0,"rebuys":0,"wins":0,"losses":0,"draws":0,"moves":0,"missed":0,"last_missed":0}},"vacated":[],"departures":{},"live":null,"last":null}');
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
INSERT INTO "tallies" VALUES('11830b4058d9cc1fc5af4415756e88e6','dice21',0,0,1,0,0,0,-100,0);
INSERT INTO "tallies" VALUES('11830b4058d9cc1fc5af4415756e88e6','blackjack',0,0,2,0,0,0,-2000,0);
CREATE TABLE totals (
	game TEXT NOT NULL,
	machine BOOLEAN NOT NULL,
	wins BIGINT NOT NULL,
	losses BIGINT NOT NULL,
	draws BIGINT NOT NULL,
	PRIMARY KEY (game, machine)
);
INSERT INTO "totals" VALUES('dice21',0,0,1,0);
INSERT INTO "totals" VALUES('blackjack',0,0,2,0);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tallies_by_wins ON tallies (game, machine, wins, player);
CREATE INDEX rounds_by_game ON rounds (player, game, number);
CREATE INDEX matches_by_maker ON matches (maker);
CREATE INDEX matches_by_closing ON matches (closed, closes);
CREATE UNIQUE INDEX entries_by_match ON entries ("match", player);
CREATE INDEX entries_by_player ON entries (player);
CREATE INDEX entries_by_filing ON entries (filed, "match");
CREATE INDEX skills_by_cost ON skills (cost, decisions, player);
CREATE INDEX classes_by_teacher ON classes (teacher);
CREATE INDEX members_by_player ON members (player);
CREATE INDEX matches_by_class ON matches (class_code);
CREATE INDEX memories_by_slip ON memories (player, "key", slip) WHERE slip != '';
COMMIT;
