BEGIN TRANSACTION;
CREATE TABLE aerich (id INTEGER PRIMARY KEY, version VARCHAR(255) NOT NULL, app VARCHAR(100) NOT NULL, content JSON NOT NULL);
INSERT INTO "aerich" VALUES(1,'0_init.py','core','{}');
INSERT INTO "aerich" VALUES(2,'0_init.py','webui','{}');
INSERT INTO "aerich" VALUES(3,'0_init.py','game','{}');
INSERT INTO "aerich" VALUES(4,'0_init.py','draft','{}');
INSERT INTO "aerich" VALUES(5,'0_init.py','results','{}');
INSERT INTO "aerich" VALUES(6,'0_init.py','saves','{}');
INSERT INTO "aerich" VALUES(7,'0_init.py','swap','{}');
INSERT INTO "aerich" VALUES(8,'0_init.py','ratings','{}');
INSERT INTO "aerich" VALUES(9,'0_init.py','career','{}');
INSERT INTO "aerich" VALUES(10,'0_init.py','nations','{}');
INSERT INTO "aerich" VALUES(11,'0_init.py','recap','{}');
CREATE TABLE "career_adjustment" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "amount" BIGINT NOT NULL,
    "admin_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE
);
INSERT INTO "career_adjustment" VALUES(1,'2026-01-15 18:00:05.275625+00:00',3747,1,5);
CREATE TABLE "career_empire" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "nation" TEXT NOT NULL,
    "seat_id" INT,
    "eliminated_turn" INT,
    "production" BIGINT NOT NULL,
    "by_turn" JSON NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "career_empire" VALUES(1,'CIVILIZATION_POLAND',7,NULL,212,'[[0,4],[1,4],[2,4],[3,4],[4,4],[5,5],[6,5],[7,5],[8,5],[9,5],[10,5],[11,5],[12,5],[13,6],[14,6],[15,6],[16,6],[17,6],[18,6],[19,7],[20,7],[21,7],[22,8],[23,9],[24,9],[25,10],[26,11],[27,11],[28,12],[29,12],[30,13]]',4);
INSERT INTO "career_empire" VALUES(2,'CIVILIZATION_KOREA',8,NULL,204,'[[0,4],[1,4],[2,4],[3,4],[4,5],[5,5],[6,5],[7,5],[8,5],[9,5],[10,5],[11,6],[12,6],[13,6],[14,6],[15,6],[16,6],[17,6],[18,7],[19,7],[20,7],[21,7],[22,7],[23,7],[24,8],[25,9],[26,9],[27,10],[28,10],[29,11],[30,12]]',4);
INSERT INTO "career_empire" VALUES(3,'CIVILIZATION_INCA',9,NULL,235,'[[0,4],[1,4],[2,4],[3,4],[4,5],[5,5],[6,5],[7,5],[8,5],[9,6],[10,6],[11,6],[12,6],[13,6],[14,6],[15,7],[16,7],[17,7],[18,7],[19,8],[20,8],[21,9],[22,9],[23,10],[24,11],[25,11],[26,12],[27,12],[28,13],[29,13],[30,14]]',4);
CREATE TABLE "career_kept_level" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "level" INT NOT NULL,
    "rates" JSON NOT NULL,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE
);
INSERT INTO "career_kept_level" VALUES(1,4,'{"per_turn":10,"per_1000_production":15,"unknown_turns":100,"most_turns":500}',5);
CREATE TABLE "career_known_rates" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "rates" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
INSERT INTO "career_known_rates" VALUES(1,'{"per_turn":1,"per_1000_production":15,"unknown_turns":100,"most_turns":500}',1461419664998400000);
CREATE TABLE "career_saved_game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "turn" INT NOT NULL,
    "is_final" INT NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "career_saved_game" VALUES(1,'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c',30,1,4);
CREATE TABLE "core_claim" (
    "guild_id" BIGINT NOT NULL PRIMARY KEY,
    "worker" BIGINT NOT NULL
);
INSERT INTO "core_claim" VALUES(1461419664998400000,1);
CREATE TABLE "core_delivery" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL UNIQUE,
    "guild_id" BIGINT NOT NULL,
    "plugin" TEXT NOT NULL,
    "hook" TEXT NOT NULL,
    "arguments" JSON NOT NULL,
    "revision" VARCHAR(32) NOT NULL,
    "since" TIMESTAMP NOT NULL,
    "due_at" TIMESTAMP,
    "failures" INT NOT NULL,
    "error" TEXT NOT NULL
);
INSERT INTO "core_delivery" VALUES(27,'bf36a45449297fa31d1945ab7a51d6af5fa3cbd182286b4e36facc5468b65bc9',1461419664998400000,'game','on_game_due','{"game_id": 4}','a0d58b7e8fcc4fb6ad351bbdf9794a1c','2026-01-15 18:00:00.802077+00:00','2026-01-15 19:00:04.388413+00:00',0,'');
INSERT INTO "core_delivery" VALUES(83,'d0328743c7718baa90f8af735890926f401348cc94a9ef68175dc9e5fa9ad3cc',1461419664998400000,'game','on_game_due','{"game_id": 5}','8f812f9145b34142b61b0cbd8260ce29','2026-01-15 18:00:05.515913+00:00','2026-01-15 19:00:07.152358+00:00',0,'');
INSERT INTO "core_delivery" VALUES(122,'9f0d07f5171f49018acb9c8d90db9d7c6b7590b64554b723c214eb2333190468',1461419664998400000,'game','on_game_due','{"game_id": 7}','f9c2f399cec14c17b1599f3b2eb0fc2d','2026-01-15 18:00:10.675688+00:00','2026-01-15 21:00:10.615644+00:00',0,'');
CREATE TABLE "core_guild" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "present" INT NOT NULL,
    "listening" INT NOT NULL,
    "switched_off" JSON NOT NULL,
    "settings" JSON NOT NULL
);
INSERT INTO "core_guild" VALUES(1461419664998400000,'Test League','en-US',1,0,'["eventlog"]','{"core":{"moderator_role":1461419664998400003},"ratings":{"min_games":1},"game":{"bans_per_player":3},"draft":{"redeals":1},"career":{"per_turn":1}}');
INSERT INTO "core_guild" VALUES(-1461419664998400000,'','',0,0,'[]','{}');
CREATE TABLE "core_member" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT,
    "name" TEXT NOT NULL,
    "folded_name" TEXT NOT NULL,
    "avatar_url" TEXT,
    "forgotten" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_member_guild_i_4c7f40" UNIQUE ("guild_id", "user_id")
);
INSERT INTO "core_member" VALUES(1,1461419664998400005,'Admin','admin',NULL,0,1461419664998400000);
INSERT INTO "core_member" VALUES(2,NULL,'Ann','ann',NULL,0,1461419664998400000);
INSERT INTO "core_member" VALUES(3,NULL,'Їжак','їжак',NULL,0,1461419664998400000);
INSERT INTO "core_member" VALUES(4,1461419664998400007,'Orion','orion','http://127.0.0.1:36211/cdn/avatars/1461419664998400007/00000000000000001448017140000007.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(5,1461419664998400008,'Vega','vega','http://127.0.0.1:36211/cdn/avatars/1461419664998400008/00000000000000001448017140000008.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(6,1461419664998400009,'Lyra','lyra','http://127.0.0.1:36211/cdn/avatars/1461419664998400009/00000000000000001448017140000009.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(7,1461419664998400006,'Moderator','moderator','http://127.0.0.1:36211/cdn/avatars/1461419664998400006/00000000000000001448017140000006.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(8,1461419664998400011,'Deneb','deneb','http://127.0.0.1:36211/cdn/avatars/1461419664998400011/0000000000000000144801714000000b.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(9,1461419664998400012,'Rigel','rigel','http://127.0.0.1:36211/cdn/avatars/1461419664998400012/0000000000000000144801714000000c.png?size=128',0,1461419664998400000);
CREATE TABLE "core_posted" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(200) NOT NULL UNIQUE,
    "topic" VARCHAR(200) NOT NULL,
    "guild_id" BIGINT NOT NULL,
    "channel_id" BIGINT NOT NULL,
    "message_id" BIGINT,
    "nonce" VARCHAR(25) NOT NULL,
    "sent_at" TIMESTAMP NOT NULL,
    "heading" TEXT NOT NULL,
    "digest" VARCHAR(64) NOT NULL
);
INSERT INTO "core_posted" VALUES(1,'game:4:lobby:0','game:4',1461419664998400000,1461419664998400002,1461419668420952064,'517c5a7c0659bbfe97af1039','2026-01-15 18:00:00.813783+00:00','
Lobby · FFA · Vanilla','32c07571b6055e2de1e4f986c0d59e2175be0c99ac316107a31dbde39b2e4d3c');
INSERT INTO "core_posted" VALUES(2,'game:4:full:1','game:4',1461419664998400000,1461419664998400002,1461419668689387520,'656d00dcf252417b85005689','2026-01-15 18:00:00.879105+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(3,'game:4:greeting','game:4',1461419664998400000,1461419668420952064,1461419668907491328,'b290363b14fa1078e8339303','2026-01-15 18:00:00.930543+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','23f7c0b62ad14f4d5f6f9bf3ed37cda203bd135bef211db9d83096f8dcc83360');
INSERT INTO "core_posted" VALUES(4,'game:4:card:0','game:4',1461419664998400000,1461419668420952064,1461419668936851456,'0c56a442037e3454db9e0e4b','2026-01-15 18:00:00.937422+00:00','
Game #4 · FFA · Vanilla','ac886cdba65052c119d928a74270332a47e0e6bac588a2eea79a6420e3d1c2cc');
INSERT INTO "core_posted" VALUES(8,'saves:4:answer:1461419675790344193','saves:4',1461419664998400000,1461419668420952064,1461419676901834752,'efa882679091e6a34dbc8965','2026-01-15 18:00:02.835496+00:00','
Turn 30 accepted','0f593905d0e116e687b910262999bcfd042771d16320a25b0db236190a8270fc');
INSERT INTO "core_posted" VALUES(9,'recap:4','recap:4',1461419664998400000,1461419668420952064,1461419687035273216,'0d7783d70400269cd0246701','2026-01-15 18:00:05.247859+00:00','
Game #4: how it went','1ab548d827889ae346ca274fe4167fff7bd40429c470ef9309551658f87c7589');
INSERT INTO "core_posted" VALUES(10,'ratings:season:2:4','ratings:season',1461419664998400000,1461419664998400002,1461419687941242880,'62db64ee7cfebb3ac441c708','2026-01-15 18:00:05.468048+00:00','
🏁 The season is over: Two','11eafbb8e5fb8966197d4a888e1b6815f720e27858488d340332aaffbb251052');
INSERT INTO "core_posted" VALUES(11,'game:5:lobby:0','game:5',1461419664998400000,1461419664998400002,1461419688180318208,'e49ce0926af254d7477448a8','2026-01-15 18:00:05.524339+00:00','
Lobby · Duel · Vanilla','1ab9ac0b39151483fcc6540b6a3cf450472e675edea4f07ed730222ba32a21f2');
INSERT INTO "core_posted" VALUES(12,'game:5:full:1','game:5',1461419664998400000,1461419664998400002,1461419688301953024,'99a4764939df41dd619fb762','2026-01-15 18:00:05.554788+00:00','<@1461419664998400007> <@1461419664998400008> — the lobby is full!
','67063880d7868d220181e8174419082c79cc7d67d2d8c63b7160277486a2a205');
INSERT INTO "core_posted" VALUES(13,'game:5:greeting','game:5',1461419664998400000,1461419688180318208,1461419688515862528,'2f6046bea98b30dcc008950e','2026-01-15 18:00:05.605714+00:00','<@1461419664998400008> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','ae6642ae1986724c1a05c862c0d18c861136a27381f6f9eb7dd269c8ef1ecd27');
INSERT INTO "core_posted" VALUES(14,'game:5:card:0','game:5',1461419664998400000,1461419688180318208,1461419688541028352,'d52648753008e2e033921ec7','2026-01-15 18:00:05.611885+00:00','
Game #5 · Duel · Vanilla','3b3c3570191a5d7886602c7c43b7e7cc3c4c05310f80a83eb515fbd16e55881f');
INSERT INTO "core_posted" VALUES(15,'saves:5:reminder','saves:5',1461419664998400000,1461419688180318208,1461419695247720448,'66814af7e1bb03794f0b945b','2026-01-15 18:00:07.204215+00:00','
Keep this game''s history','a31aa4735689f61068c3924e0d71da4b6c37c76f3ec2d017d8f6798fbd267520');
INSERT INTO "core_posted" VALUES(16,'game:6:lobby:0','game:6',1461419664998400000,1461419664998400002,1461419695973335040,'b3ceac6a6e58fdd978ee3a4c','2026-01-15 18:00:07.383357+00:00','
Lobby · FFA · Vanilla','b85f2fc80fd265a1e24960c12f4eaa14e92d0e6499dbfbb9e6b0e2a0fbee0f8b');
INSERT INTO "core_posted" VALUES(17,'game:6:full:1','game:6',1461419664998400000,1461419664998400002,1461419696216604672,'03698e2f3f9cc00cd191b26b','2026-01-15 18:00:07.441961+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(18,'game:6:greeting','game:6',1461419664998400000,1461419695973335040,1461419696543760384,'7b75bce00da0c2479c6d4b53','2026-01-15 18:00:07.520344+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','23f7c0b62ad14f4d5f6f9bf3ed37cda203bd135bef211db9d83096f8dcc83360');
INSERT INTO "core_posted" VALUES(19,'game:6:card:0','game:6',1461419664998400000,1461419695973335040,1461419696568926208,'8272bb4f5ba98a128fa3f69a','2026-01-15 18:00:07.525896+00:00','
Game #6 · FFA · Vanilla','9e62739e8ee072c61986be3cc440041a1be5d529a784c647976ac6d3735a4c83');
INSERT INTO "core_posted" VALUES(20,'game:7:lobby:0','game:7',1461419664998400000,1461419664998400002,1461419709462216704,'a6ac0b08e2c9daec82826db3','2026-01-15 18:00:10.598608+00:00','
Lobby · FFA · Vanilla','17bd12da0bdac4d3bc12a8712c8532e1d25a951a81e3e029b9879b35038daee6');
CREATE TABLE "core_user" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "language" TEXT
);
INSERT INTO "core_user" VALUES(1461419664998400005,'en');
CREATE TABLE "draft_deal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "round" INT NOT NULL,
    "seed" TEXT NOT NULL,
    "next_seed" TEXT NOT NULL,
    "hands" JSON NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_draft_deal_game_id_a34faa" UNIQUE ("game_id", "round")
);
INSERT INTO "draft_deal" VALUES(1,0,'5b26ba3572018e214f295d5032be189a','f1aeac4db473157c53a46bf986bbaa13','[["CIVILIZATION_PERSIA","CIVILIZATION_RUSSIA","CIVILIZATION_SONGHAI"],["CIVILIZATION_FRANCE","CIVILIZATION_KOREA","CIVILIZATION_ARABIA"]]',5);
INSERT INTO "draft_deal" VALUES(2,0,'ce367db59dbace111615dd6e0494a586','fb4ad675ff6e290f613c50b6fec79161','[["CIVILIZATION_INDIA","CIVILIZATION_INCA","CIVILIZATION_NETHERLANDS"],["CIVILIZATION_ENGLAND","CIVILIZATION_CELTS","CIVILIZATION_BRAZIL"],["CIVILIZATION_ETHIOPIA","CIVILIZATION_CHINA","CIVILIZATION_AZTEC"]]',6);
CREATE TABLE "draft_redeal_vote" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "deal_id" INT NOT NULL REFERENCES "draft_deal" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_draft_redea_deal_id_3ee260" UNIQUE ("deal_id", "member_id")
);
INSERT INTO "draft_redeal_vote" VALUES(1,2,4);
CREATE TABLE "game_ban" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "nation" VARCHAR(64) NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_game_ban_game_id_e45afc" UNIQUE ("game_id", "nation")
);
INSERT INTO "game_ban" VALUES(1,'CIVILIZATION_VENICE',4,NULL);
INSERT INTO "game_ban" VALUES(2,'CIVILIZATION_VENICE',5,NULL);
INSERT INTO "game_ban" VALUES(3,'CIVILIZATION_KOREA',6,4);
INSERT INTO "game_ban" VALUES(4,'CIVILIZATION_VENICE',6,NULL);
CREATE TABLE "game_game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "number" INT,
    "status" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "size" INT NOT NULL,
    "rated" INT NOT NULL,
    "voided" INT NOT NULL,
    "seed" TEXT NOT NULL,
    "channel_id" BIGINT,
    "thread_id" BIGINT,
    "steam_link" TEXT NOT NULL,
    "times_filled" INT NOT NULL,
    "changed_at" TIMESTAMP NOT NULL,
    "started_at" TIMESTAMP,
    "ended_at" TIMESTAMP,
    "closed_at" TIMESTAMP,
    "victory" VARCHAR(16),
    "turns" INT,
    "confirmed" INT NOT NULL,
    "disputed" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "host_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "reported_by_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    CONSTRAINT "uid_game_game_guild_i_693560" UNIQUE ("guild_id", "number")
);
INSERT INTO "game_game" VALUES(1,1,'closed','duel','vanilla',2,1,0,'',NULL,NULL,'',0,'2025-03-14 12:00:00+00:00','2025-03-14 12:00:00+00:00','2025-03-14 12:00:00+00:00','2025-03-14 12:00:00+00:00',NULL,NULL,1,0,1461419664998400000,NULL,NULL);
INSERT INTO "game_game" VALUES(2,2,'closed','duel','vanilla',2,1,0,'',NULL,NULL,'',0,'2025-03-21 12:00:00+00:00','2025-03-21 12:00:00+00:00','2025-03-21 12:00:00+00:00','2025-03-21 12:00:00+00:00',NULL,NULL,1,0,1461419664998400000,NULL,NULL);
INSERT INTO "game_game" VALUES(3,3,'closed','duel','vanilla',2,1,0,'',NULL,NULL,'',0,'2025-03-28 12:00:00+00:00','2025-03-28 12:00:00+00:00','2025-03-28 12:00:00+00:00','2025-03-28 12:00:00+00:00',NULL,NULL,1,0,1461419664998400000,NULL,NULL);
INSERT INTO "game_game" VALUES(4,4,'closed','ffa','vanilla',3,1,0,'dde34f56105a11580f6fe07a5992f852',1461419664998400002,1461419668420952064,'',1,'2026-01-15 18:00:04.542089+00:00','2026-01-15 18:00:00.896822+00:00','2026-01-15 18:00:04.388413+00:00','2026-01-15 18:00:04.542116+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(5,5,'closed','duel','vanilla',2,1,0,'5b26ba3572018e214f295d5032be189a',1461419664998400002,1461419688180318208,'',1,'2026-01-15 18:00:07.281644+00:00','2026-01-15 18:00:05.571301+00:00','2026-01-15 18:00:07.152358+00:00','2026-01-15 18:00:07.281668+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(6,6,'ongoing','ffa','vanilla',3,1,0,'ce367db59dbace111615dd6e0494a586',1461419664998400002,1461419695973335040,'',1,'2026-01-15 18:00:09.061567+00:00','2026-01-15 18:00:07.489042+00:00',NULL,NULL,NULL,NULL,0,0,1461419664998400000,4,NULL);
INSERT INTO "game_game" VALUES(7,NULL,'gathering','ffa','vanilla',4,1,0,'314b6bffa7e8d08a66d80381984a4f53',1461419664998400002,NULL,'',0,'2026-01-15 18:00:10.615644+00:00',NULL,NULL,NULL,NULL,NULL,0,0,1461419664998400000,8,NULL);
CREATE TABLE "game_journal" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "kind" TEXT NOT NULL,
    "player_ids" JSON NOT NULL,
    "details" JSON NOT NULL,
    "notable" INT NOT NULL,
    "actor_id" INT REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "game_journal" VALUES(1,'2026-01-15 18:00:00.800660+00:00','created','[]','{}',0,4,4);
INSERT INTO "game_journal" VALUES(2,'2026-01-15 18:00:00.835418+00:00','joined','[5]','{}',0,5,4);
INSERT INTO "game_journal" VALUES(3,'2026-01-15 18:00:00.863706+00:00','joined','[6]','{}',0,6,4);
INSERT INTO "game_journal" VALUES(4,'2026-01-15 18:00:00.897248+00:00','started','[4,5,6]','{"shuffled_by":[1461419664998400007,1461419664998400008,1461419664998400009]}',1,4,4);
INSERT INTO "game_journal" VALUES(5,'2026-01-15 18:00:00.982358+00:00','picked','[4]','{"nations":["CIVILIZATION_POLAND"]}',0,4,4);
INSERT INTO "game_journal" VALUES(6,'2026-01-15 18:00:00.983014+00:00','picked','[5]','{"nations":["CIVILIZATION_KOREA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(7,'2026-01-15 18:00:00.983548+00:00','picked','[6]','{"nations":["CIVILIZATION_INCA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(8,'2026-01-15 18:00:02.813819+00:00','save_attached','[]','{"turn":30}',0,4,4);
INSERT INTO "game_journal" VALUES(9,'2026-01-15 18:00:04.388444+00:00','finished','[4]','{"victory":"science"}',1,4,4);
INSERT INTO "game_journal" VALUES(10,'2026-01-15 18:00:04.542165+00:00','closed','[]','{}',1,7,4);
INSERT INTO "game_journal" VALUES(11,'2026-01-15 18:00:05.515276+00:00','created','[]','{}',0,4,5);
INSERT INTO "game_journal" VALUES(12,'2026-01-15 18:00:05.540835+00:00','joined','[5]','{}',0,5,5);
INSERT INTO "game_journal" VALUES(13,'2026-01-15 18:00:05.571701+00:00','started','[5,4]','{"shuffled_by":[1461419664998400008,1461419664998400007]}',1,4,5);
INSERT INTO "game_journal" VALUES(14,'2026-01-15 18:00:05.625679+00:00','picked','[5]','{"nations":["CIVILIZATION_PERSIA"]}',0,4,5);
INSERT INTO "game_journal" VALUES(15,'2026-01-15 18:00:05.626436+00:00','picked','[4]','{"nations":["CIVILIZATION_FRANCE"]}',0,4,5);
INSERT INTO "game_journal" VALUES(16,'2026-01-15 18:00:07.152397+00:00','finished','[4]','{"victory":"science"}',1,4,5);
INSERT INTO "game_journal" VALUES(17,'2026-01-15 18:00:07.281709+00:00','closed','[]','{}',1,7,5);
INSERT INTO "game_journal" VALUES(18,'2026-01-15 18:00:07.373255+00:00','created','[]','{}',0,4,6);
INSERT INTO "game_journal" VALUES(19,'2026-01-15 18:00:07.401212+00:00','joined','[5]','{}',0,5,6);
INSERT INTO "game_journal" VALUES(20,'2026-01-15 18:00:07.425654+00:00','joined','[6]','{}',0,6,6);
INSERT INTO "game_journal" VALUES(21,'2026-01-15 18:00:07.459537+00:00','banned','[]','{"nations":["CIVILIZATION_KOREA"]}',0,4,6);
INSERT INTO "game_journal" VALUES(22,'2026-01-15 18:00:07.489402+00:00','started','[4,5,6]','{"shuffled_by":[1461419664998400007,1461419664998400008,1461419664998400009]}',1,4,6);
INSERT INTO "game_journal" VALUES(23,'2026-01-15 18:00:10.589315+00:00','created','[]','{}',0,8,7);
INSERT INTO "game_journal" VALUES(24,'2026-01-15 18:00:10.616379+00:00','joined','[9]','{}',0,9,7);
CREATE TABLE "game_occupant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "from_turn" INT,
    "ready" INT NOT NULL,
    "quit" INT NOT NULL,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT,
    "seat_id" INT NOT NULL REFERENCES "game_seat" ("id") ON DELETE CASCADE
);
INSERT INTO "game_occupant" VALUES(1,NULL,0,0,2,1);
INSERT INTO "game_occupant" VALUES(2,NULL,0,0,3,2);
INSERT INTO "game_occupant" VALUES(3,NULL,0,0,3,3);
INSERT INTO "game_occupant" VALUES(4,NULL,0,0,2,4);
INSERT INTO "game_occupant" VALUES(5,NULL,0,0,3,5);
INSERT INTO "game_occupant" VALUES(6,NULL,0,0,2,6);
INSERT INTO "game_occupant" VALUES(7,NULL,0,0,4,7);
INSERT INTO "game_occupant" VALUES(8,NULL,0,0,5,8);
INSERT INTO "game_occupant" VALUES(9,NULL,0,0,6,9);
INSERT INTO "game_occupant" VALUES(10,NULL,0,0,4,10);
INSERT INTO "game_occupant" VALUES(11,NULL,0,0,5,11);
INSERT INTO "game_occupant" VALUES(12,NULL,0,0,4,12);
INSERT INTO "game_occupant" VALUES(13,NULL,0,0,5,13);
INSERT INTO "game_occupant" VALUES(14,NULL,0,0,6,14);
INSERT INTO "game_occupant" VALUES(15,NULL,0,0,8,15);
INSERT INTO "game_occupant" VALUES(16,NULL,0,0,9,16);
CREATE TABLE "game_seat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "position" INT NOT NULL,
    "picked" TEXT,
    "from_save" TEXT,
    "place" INT,
    "wants_substitute" INT NOT NULL,
    "substitute_turn" INT,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "game_seat" VALUES(1,1,NULL,NULL,1,0,NULL,1);
INSERT INTO "game_seat" VALUES(2,2,NULL,NULL,NULL,0,NULL,1);
INSERT INTO "game_seat" VALUES(3,1,NULL,NULL,1,0,NULL,2);
INSERT INTO "game_seat" VALUES(4,2,NULL,NULL,NULL,0,NULL,2);
INSERT INTO "game_seat" VALUES(5,1,NULL,NULL,1,0,NULL,3);
INSERT INTO "game_seat" VALUES(6,2,NULL,NULL,NULL,0,NULL,3);
INSERT INTO "game_seat" VALUES(7,1,'CIVILIZATION_POLAND','CIVILIZATION_POLAND',1,0,NULL,4);
INSERT INTO "game_seat" VALUES(8,2,'CIVILIZATION_KOREA','CIVILIZATION_KOREA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(9,3,'CIVILIZATION_INCA','CIVILIZATION_INCA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(10,2,'CIVILIZATION_FRANCE',NULL,1,0,NULL,5);
INSERT INTO "game_seat" VALUES(11,1,'CIVILIZATION_PERSIA',NULL,NULL,0,NULL,5);
INSERT INTO "game_seat" VALUES(12,1,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(13,2,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(14,3,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(15,1,NULL,NULL,NULL,0,NULL,7);
INSERT INTO "game_seat" VALUES(16,2,NULL,NULL,NULL,0,NULL,7);
CREATE TABLE "game_standing_ban" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "nation" VARCHAR(64) NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_game_standi_guild_i_bff068" UNIQUE ("guild_id", "nation")
);
INSERT INTO "game_standing_ban" VALUES(1,'CIVILIZATION_VENEZ',1461419664998400000);
INSERT INTO "game_standing_ban" VALUES(2,'CIVILIZATION_VENICE',1461419664998400000);
CREATE TABLE "nations_basis" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "seasons" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
INSERT INTO "nations_basis" VALUES(1,'3 1 2025-03-14 12:00:00+00:00 2025-03-21 12:00:00+00:00; 2 2 2025-03-21 12:00:00+00:00 2026-01-15 18:00:05.353119+00:00; 4 1 2026-01-15 18:00:05.353119+00:00 None',1461419664998400000);
CREATE TABLE "nations_tally" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "month" INT NOT NULL,
    "season" INT NOT NULL,
    "rules" VARCHAR(16) NOT NULL,
    "mode" VARCHAR(16) NOT NULL,
    "nation" TEXT NOT NULL,
    "offered" INT NOT NULL,
    "picked" INT NOT NULL,
    "bannable" INT NOT NULL,
    "banned" INT NOT NULL,
    "played" INT NOT NULL,
    "won" INT NOT NULL,
    "expected" REAL NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
INSERT INTO "nations_tally" VALUES(11,24302,3,'vanilla','duel','',0,0,0,0,2,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(12,24302,2,'vanilla','duel','',0,0,0,0,1,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(28,24312,2,'vanilla','ffa','',0,0,0,0,1,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(29,24312,2,'vanilla','ffa','CIVILIZATION_POLAND',0,0,0,0,1,1,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(30,24312,2,'vanilla','ffa','CIVILIZATION_KOREA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(31,24312,2,'vanilla','ffa','CIVILIZATION_INCA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(32,24312,4,'vanilla','duel','',0,0,0,0,1,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(33,24312,4,'vanilla','duel','CIVILIZATION_PERSIA',1,1,0,0,1,0,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(34,24312,4,'vanilla','duel','CIVILIZATION_RUSSIA',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(35,24312,4,'vanilla','duel','CIVILIZATION_SONGHAI',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(36,24312,4,'vanilla','duel','CIVILIZATION_FRANCE',1,1,0,0,1,1,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(37,24312,4,'vanilla','duel','CIVILIZATION_KOREA',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(38,24312,4,'vanilla','duel','CIVILIZATION_ARABIA',1,0,0,0,0,0,0.0,1461419664998400000);
CREATE TABLE "ratings_game" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "generation" INT NOT NULL,
    "ended_at" TIMESTAMP NOT NULL,
    "upset" REAL NOT NULL,
    "seats" JSON NOT NULL,
    "changes" JSON NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE
);
INSERT INTO "ratings_game" VALUES(1,1,'2025-03-14 12:00:00+00:00',0.0,'[[1,1500,0,0.5,true,12.0,0.0,3.0,36.0],[2,1500,0,0.5,false,-12.0,0.0,3.0,-36.0]]','[[2,1,1500,36.0,true,false,null,0],[3,2,1500,-36.0,false,false,null,0]]',1,3);
INSERT INTO "ratings_game" VALUES(2,1,'2025-03-28 12:00:00+00:00',72.0,'[[5,1464.0,1,0.397841906825283,true,14.451794236193209,0.0,2.8181818181818183,40.7277837565445],[6,1536.0,1,0.6021580931747169,false,-14.451794236193205,0.0,2.8181818181818183,-40.72778375654449]]','[[3,5,1464.0,40.7277837565445,true,false,null,1741953600.0],[2,6,1536.0,-40.72778375654449,false,false,null,1741953600.0]]',3,3);
INSERT INTO "ratings_game" VALUES(6,2,'2025-03-21 12:00:00+00:00',0.0,'[[3,1500,0,0.5,true,12.0,0.0,3.0,36.0],[4,1500,0,0.5,false,-12.0,0.0,3.0,-36.0]]','[[3,3,1500,36.0,true,false,null,0],[2,4,1500,-36.0,false,false,null,0]]',2,2);
INSERT INTO "ratings_game" VALUES(7,2,'2026-01-15 18:00:04.388413+00:00',0.0,'[[7,1500,0,0.3333333333333333,true,16.0,0.0,3.0,48.0],[8,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0],[9,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0]]','[[4,7,1500,48.0,true,false,"CIVILIZATION_POLAND",0],[5,8,1500,-24.0,false,false,"CIVILIZATION_KOREA",0],[6,9,1500,-24.0,false,false,"CIVILIZATION_INCA",0]]',4,2);
INSERT INTO "ratings_game" VALUES(9,1,'2026-01-15 18:00:07.152358+00:00',0.0,'[[11,1500,0,0.5,false,-12.0,0.0,3.0,-36.0],[10,1500,0,0.5,true,12.0,0.0,3.0,36.0]]','[[5,11,1500,-36.0,false,false,"CIVILIZATION_PERSIA",0],[4,10,1500,36.0,true,false,"CIVILIZATION_FRANCE",0]]',5,4);
CREATE TABLE "ratings_grant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_gra_guild_i_332d00" UNIQUE ("guild_id", "user_id", "role_id")
);
INSERT INTO "ratings_grant" VALUES(4,1461419664998400008,1461419668097990656,1461419664998400000);
INSERT INTO "ratings_grant" VALUES(5,1461419664998400007,1461419668097990656,1461419664998400000);
CREATE TABLE "ratings_pin" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "ratings_pin" VALUES(1,3,3);
CREATE TABLE "ratings_rank" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "rating" INT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_ran_guild_i_0cbc1d" UNIQUE ("guild_id", "role_id")
);
INSERT INTO "ratings_rank" VALUES(1,1461419668097990656,100,1461419664998400000);
CREATE TABLE "ratings_season" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "name" TEXT NOT NULL,
    "starts_at" TIMESTAMP,
    "ends_at" TIMESTAMP,
    "by_date" INT NOT NULL,
    "channel_id" BIGINT,
    "generation" INT NOT NULL,
    "generations_begun" INT NOT NULL,
    "stale" INT NOT NULL,
    "revision" INT NOT NULL,
    "rated_with" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
INSERT INTO "ratings_season" VALUES(2,'Two','2025-03-21 12:00:00+00:00','2026-01-15 18:00:05.353119+00:00',1,1461419664998400002,2,2,0,6,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(3,'One','2025-03-14 12:00:00+00:00','2025-03-21 12:00:00+00:00',1,NULL,1,1,0,5,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(4,'Весна','2026-01-15 18:00:05.353119+00:00',NULL,1,1461419664998400002,1,1,0,3,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
CREATE TABLE "ratings_standing" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "generation" INT NOT NULL,
    "rating" REAL NOT NULL,
    "games" INT NOT NULL,
    "wins" INT NOT NULL,
    "last_played" REAL NOT NULL,
    "nations" JSON NOT NULL,
    "nation" TEXT,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "season_id" INT NOT NULL REFERENCES "ratings_season" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_sta_season__570056" UNIQUE ("season_id", "generation", "member_id")
);
INSERT INTO "ratings_standing" VALUES(1,1,1.49527221624345543204e+03,2,1,1743163200.0,'{}',NULL,2,3);
INSERT INTO "ratings_standing" VALUES(2,1,1.50472778375654456795e+03,2,1,1743163200.0,'{}',NULL,3,3);
INSERT INTO "ratings_standing" VALUES(11,2,1536.0,1,1,1742558400.0,'{}',NULL,3,2);
INSERT INTO "ratings_standing" VALUES(12,2,1464.0,1,0,1742558400.0,'{}',NULL,2,2);
INSERT INTO "ratings_standing" VALUES(13,2,1548.0,1,1,1.76850000438841295242e+09,'{"CIVILIZATION_POLAND":1}','CIVILIZATION_POLAND',4,2);
INSERT INTO "ratings_standing" VALUES(14,2,1476.0,1,0,1.76850000438841295242e+09,'{"CIVILIZATION_KOREA":1}','CIVILIZATION_KOREA',5,2);
INSERT INTO "ratings_standing" VALUES(15,2,1476.0,1,0,1.76850000438841295242e+09,'{"CIVILIZATION_INCA":1}','CIVILIZATION_INCA',6,2);
INSERT INTO "ratings_standing" VALUES(18,1,1536.0,1,1,1.76850000715235805516e+09,'{"CIVILIZATION_FRANCE":1}','CIVILIZATION_FRANCE',4,4);
INSERT INTO "ratings_standing" VALUES(19,1,1464.0,1,0,1.76850000715235805516e+09,'{"CIVILIZATION_PERSIA":1}','CIVILIZATION_PERSIA',5,4);
CREATE TABLE "recap_feat" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "measure" VARCHAR(16) NOT NULL,
    "value" INT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_recap_feat_game_id_10543c" UNIQUE ("game_id", "measure")
);
INSERT INTO "recap_feat" VALUES(1,'score',125,4);
INSERT INTO "recap_feat" VALUES(2,'wonders',1,4);
INSERT INTO "recap_feat" VALUES(3,'conquests',0,4);
INSERT INTO "recap_feat" VALUES(4,'comeback',0,4);
INSERT INTO "recap_feat" VALUES(5,'upset',33,4);
CREATE TABLE "results_alias" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "folded_name" TEXT NOT NULL,
    "namesake" TEXT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_results_ali_guild_i_e5d7c6" UNIQUE ("guild_id", "folded_name", "namesake")
);
INSERT INTO "results_alias" VALUES(1,'ann','',1461419664998400000,2);
INSERT INTO "results_alias" VALUES(2,'їжак','',1461419664998400000,3);
CREATE TABLE "results_origin" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "label" TEXT NOT NULL,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE
);
INSERT INTO "results_origin" VALUES(1,'(1)',1);
INSERT INTO "results_origin" VALUES(2,'(1)',2);
INSERT INTO "results_origin" VALUES(3,'(1)',3);
CREATE TABLE "results_run" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "token" TEXT NOT NULL,
    "done" INT NOT NULL,
    "total" INT NOT NULL,
    "guild_id" BIGINT NOT NULL UNIQUE REFERENCES "core_guild" ("id") ON DELETE CASCADE
);
INSERT INTO "results_run" VALUES(2,'0000000000000000',1,2,1461419664998400000);
CREATE TABLE "saves_attached" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "digest" VARCHAR(64) NOT NULL,
    "identity" VARCHAR(64),
    "turn" INT NOT NULL,
    "victory" VARCHAR(16),
    "victory_turn" INT,
    "unread" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "upload_id" INT NOT NULL REFERENCES "saves_upload" ("id") ON DELETE CASCADE,
    "game_id" INT NOT NULL UNIQUE REFERENCES "game_game" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_saves_attac_guild_i_a286da" UNIQUE ("guild_id", "identity")
);
INSERT INTO "saves_attached" VALUES(1,'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c','e3e70682-c209-4cac-a29f-6fbed82c07cd',30,'science',30,'[]',1461419664998400000,1,4);
CREATE TABLE "saves_player" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "slot" INT NOT NULL,
    "nickname" TEXT NOT NULL,
    "steam_id" TEXT,
    "nation" TEXT NOT NULL,
    "won" INT NOT NULL,
    "place" INT NOT NULL,
    "basis" VARCHAR(16),
    "doubted" INT,
    "save_file_id" INT NOT NULL REFERENCES "saves_attached" ("id") ON DELETE CASCADE,
    "seat_id" INT REFERENCES "game_seat" ("id") ON DELETE SET NULL
);
INSERT INTO "saves_player" VALUES(1,0,'Orion','76561190000000001','CIVILIZATION_POLAND',1,1,'nation',NULL,1,7);
INSERT INTO "saves_player" VALUES(2,1,'Vega','76561190000000002','CIVILIZATION_KOREA',0,3,'nation',NULL,1,8);
INSERT INTO "saves_player" VALUES(3,2,'Lyra','76561190000000003','CIVILIZATION_INCA',0,2,'nation',NULL,1,9);
CREATE TABLE "saves_steam_link" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "steam_id" VARCHAR(17) NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL UNIQUE REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_saves_steam_guild_i_9481d4" UNIQUE ("guild_id", "steam_id")
);
INSERT INTO "saves_steam_link" VALUES(1,'76561190000000001',1461419664998400000,4);
CREATE TABLE "saves_upload" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "filename" TEXT NOT NULL,
    "message_id" BIGINT UNIQUE,
    "turn" INT,
    "digest" TEXT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "member_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE RESTRICT
);
INSERT INTO "saves_upload" VALUES(1,'2026-01-15 18:00:02.593040+00:00','game.Civ5Save',1461419675790344193,30,'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c',4,4);
CREATE TABLE "swap_request" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "game_id" INT NOT NULL REFERENCES "game_game" ("id") ON DELETE CASCADE,
    "sender_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    "target_id" INT NOT NULL REFERENCES "core_member" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_swap_reques_game_id_bdbcf4" UNIQUE ("game_id", "sender_id", "target_id")
);
INSERT INTO "swap_request" VALUES(1,6,4,5);
CREATE TABLE "webui_attempt" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "key" VARCHAR(64) NOT NULL,
    "expires_at" TIMESTAMP NOT NULL
);
INSERT INTO "webui_attempt" VALUES(1,'2e72c4fd650d59ac2636ae367719605e387af3923df59071f683c85ba6362a42','2026-01-15 18:01:12.207283+00:00');
INSERT INTO "webui_attempt" VALUES(2,'4bbcdf4688d287ec55ccca67ebead7b8aeac47e924bb3e60344c61db67aa5c69','2026-01-15 18:01:12.222857+00:00');
CREATE INDEX "idx_core_delive_due_at_1b8db5" ON "core_delivery" ("due_at");
CREATE INDEX "idx_core_posted_topic_b94527" ON "core_posted" ("topic");
CREATE INDEX "idx_core_posted_message_87319c" ON "core_posted" ("message_id");
CREATE INDEX "idx_webui_attem_key_af846f" ON "webui_attempt" ("key");
CREATE INDEX "idx_webui_attem_expires_93224d" ON "webui_attempt" ("expires_at");
CREATE INDEX "idx_game_game_thread__53d19d" ON "game_game" ("thread_id");
CREATE INDEX "idx_game_game_guild_i_f0189e" ON "game_game" ("guild_id", "status", "started_at");
CREATE INDEX "idx_game_game_guild_i_322fb4" ON "game_game" ("guild_id", "ended_at");
CREATE INDEX "idx_game_game_guild_i_a2b04b" ON "game_game" ("guild_id", "started_at", "number");
CREATE INDEX "idx_game_journa_game_id_d305f0" ON "game_journal" ("game_id");
CREATE INDEX "idx_game_seat_game_id_2e7098" ON "game_seat" ("game_id");
CREATE INDEX "idx_game_occupa_member__a54282" ON "game_occupant" ("member_id");
CREATE INDEX "idx_game_occupa_seat_id_e05ecd" ON "game_occupant" ("seat_id");
CREATE INDEX "idx_results_ali_member__a4fd0e" ON "results_alias" ("member_id");
CREATE INDEX "idx_saves_uploa_game_id_5efba8" ON "saves_upload" ("game_id");
CREATE INDEX "idx_saves_attac_digest_c0fde8" ON "saves_attached" ("digest");
CREATE INDEX "idx_saves_playe_save_fi_e72bee" ON "saves_player" ("save_file_id");
CREATE INDEX "idx_ratings_pin_season__af6e3b" ON "ratings_pin" ("season_id");
CREATE INDEX "idx_ratings_gam_game_id_9e3261" ON "ratings_game" ("game_id");
CREATE INDEX "idx_ratings_gam_season__800919" ON "ratings_game" ("season_id", "generation", "ended_at");
CREATE INDEX "idx_ratings_sta_member__34cd26" ON "ratings_standing" ("member_id");
CREATE INDEX "idx_career_adju_member__117c93" ON "career_adjustment" ("member_id");
CREATE INDEX "idx_career_empi_game_id_ec83f2" ON "career_empire" ("game_id");
CREATE INDEX "idx_nations_tal_guild_i_938fb0" ON "nations_tally" ("guild_id", "month");
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('core_delivery',134);
INSERT INTO "sqlite_sequence" VALUES('ratings_season',4);
INSERT INTO "sqlite_sequence" VALUES('nations_basis',1);
INSERT INTO "sqlite_sequence" VALUES('core_member',9);
INSERT INTO "sqlite_sequence" VALUES('results_run',2);
INSERT INTO "sqlite_sequence" VALUES('results_alias',4);
INSERT INTO "sqlite_sequence" VALUES('game_game',7);
INSERT INTO "sqlite_sequence" VALUES('game_seat',16);
INSERT INTO "sqlite_sequence" VALUES('game_occupant',16);
INSERT INTO "sqlite_sequence" VALUES('results_origin',3);
INSERT INTO "sqlite_sequence" VALUES('ratings_pin',1);
INSERT INTO "sqlite_sequence" VALUES('ratings_game',9);
INSERT INTO "sqlite_sequence" VALUES('ratings_standing',19);
INSERT INTO "sqlite_sequence" VALUES('nations_tally',38);
INSERT INTO "sqlite_sequence" VALUES('ratings_rank',1);
INSERT INTO "sqlite_sequence" VALUES('game_standing_ban',2);
INSERT INTO "sqlite_sequence" VALUES('game_journal',24);
INSERT INTO "sqlite_sequence" VALUES('core_posted',20);
INSERT INTO "sqlite_sequence" VALUES('game_ban',4);
INSERT INTO "sqlite_sequence" VALUES('saves_upload',1);
INSERT INTO "sqlite_sequence" VALUES('saves_attached',1);
INSERT INTO "sqlite_sequence" VALUES('saves_player',3);
INSERT INTO "sqlite_sequence" VALUES('saves_steam_link',1);
INSERT INTO "sqlite_sequence" VALUES('ratings_grant',5);
INSERT INTO "sqlite_sequence" VALUES('career_saved_game',1);
INSERT INTO "sqlite_sequence" VALUES('career_empire',3);
INSERT INTO "sqlite_sequence" VALUES('recap_feat',5);
INSERT INTO "sqlite_sequence" VALUES('career_adjustment',1);
INSERT INTO "sqlite_sequence" VALUES('career_kept_level',1);
INSERT INTO "sqlite_sequence" VALUES('career_known_rates',1);
INSERT INTO "sqlite_sequence" VALUES('draft_deal',2);
INSERT INTO "sqlite_sequence" VALUES('draft_redeal_vote',1);
INSERT INTO "sqlite_sequence" VALUES('swap_request',1);
INSERT INTO "sqlite_sequence" VALUES('webui_attempt',2);
COMMIT;
