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
INSERT INTO "career_adjustment" VALUES(1,'2026-01-15 18:00:11.035313+00:00',3747,1,5);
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
INSERT INTO "core_delivery" VALUES(27,'bf36a45449297fa31d1945ab7a51d6af5fa3cbd182286b4e36facc5468b65bc9',1461419664998400000,'game','on_game_due','{"game_id": 4}','e088cb0eb6a0416f89dacf80fba4efbb','2026-01-15 18:00:02.162773+00:00','2026-01-15 19:00:07.051355+00:00',0,'');
INSERT INTO "core_delivery" VALUES(94,'d0328743c7718baa90f8af735890926f401348cc94a9ef68175dc9e5fa9ad3cc',1461419664998400000,'game','on_game_due','{"game_id": 5}','11c868b2dc594c01b0116f44b26128cf','2026-01-15 18:00:12.280175+00:00','2026-01-15 19:00:14.513734+00:00',0,'');
INSERT INTO "core_delivery" VALUES(154,'9f0d07f5171f49018acb9c8d90db9d7c6b7590b64554b723c214eb2333190468',1461419664998400000,'game','on_game_due','{"game_id": 7}','327f4048e84c479d84ae493079c612c4','2026-01-15 18:00:19.472972+00:00','2026-01-15 21:00:19.180808+00:00',0,'');
CREATE TABLE "core_guild" (
    "id" BIGINT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "present" INT NOT NULL,
    "listening" INT NOT NULL
);
INSERT INTO "core_guild" VALUES(1461419664998400000,'Test League','en-US',1,0);
INSERT INTO "core_guild" VALUES(-1461419664998400000,'','',0,0);
CREATE TABLE "core_guild_plugin" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "plugin" TEXT NOT NULL,
    "enabled" INT NOT NULL,
    "settings" JSON NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_core_guild__guild_i_b2b278" UNIQUE ("guild_id", "plugin")
);
INSERT INTO "core_guild_plugin" VALUES(1,'core',1,'{"moderator_role":1461419664998400003}',1461419664998400000);
INSERT INTO "core_guild_plugin" VALUES(2,'ratings',1,'{"min_games":1}',1461419664998400000);
INSERT INTO "core_guild_plugin" VALUES(3,'game',1,'{"bans_per_player":3}',1461419664998400000);
INSERT INTO "core_guild_plugin" VALUES(4,'draft',1,'{"redeals":1}',1461419664998400000);
INSERT INTO "core_guild_plugin" VALUES(5,'career',1,'{"per_turn":1}',1461419664998400000);
INSERT INTO "core_guild_plugin" VALUES(6,'eventlog',0,'{}',1461419664998400000);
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
INSERT INTO "core_member" VALUES(4,1461419664998400007,'Orion','orion','http://127.0.0.1:38527/cdn/avatars/1461419664998400007/00000000000000001448017140000007.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(5,1461419664998400008,'Vega','vega','http://127.0.0.1:38527/cdn/avatars/1461419664998400008/00000000000000001448017140000008.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(6,1461419664998400009,'Lyra','lyra','http://127.0.0.1:38527/cdn/avatars/1461419664998400009/00000000000000001448017140000009.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(7,1461419664998400006,'Moderator','moderator','http://127.0.0.1:38527/cdn/avatars/1461419664998400006/00000000000000001448017140000006.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(8,1461419664998400011,'Deneb','deneb','http://127.0.0.1:38527/cdn/avatars/1461419664998400011/0000000000000000144801714000000b.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(9,1461419664998400012,'Rigel','rigel','http://127.0.0.1:38527/cdn/avatars/1461419664998400012/0000000000000000144801714000000c.png?size=128',0,1461419664998400000);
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
INSERT INTO "core_posted" VALUES(1,'game:4:lobby:0','game:4',1461419664998400000,1461419664998400002,1461419674267811840,'2621186e6607e75ad2bee67a','2026-01-15 18:00:02.204543+00:00','
Lobby · FFA · Vanilla','7bcbe96fef332e9308459e3c94ae558cd72763d01d9a1ec3cdbe80c5abf2b019');
INSERT INTO "core_posted" VALUES(2,'game:4:full:1','game:4',1461419664998400000,1461419664998400002,1461419675035369472,'f8809680d24883633d3e9004','2026-01-15 18:00:02.390375+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(3,'game:4:greeting','game:4',1461419664998400000,1461419674267811840,1461419676092334080,'94b5d30a5a5b4a75ac0fc18d','2026-01-15 18:00:02.642943+00:00','<@1461419664998400007> <@1461419664998400009> <@1461419664998400008>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','68e5ed79f889f741c46ca8bc183fe270be2a617591c65cd217a452ed3b512895');
INSERT INTO "core_posted" VALUES(4,'game:4:card:0','game:4',1461419664998400000,1461419674267811840,1461419676209774592,'e6cfdaad3f9961db7dc4d54a','2026-01-15 18:00:02.664632+00:00','
Game #4 · FFA · Vanilla','237672112a5a9b46f4bfd00344116819302385ce5c4314100edee961fa06cbf1');
INSERT INTO "core_posted" VALUES(8,'saves:4:answer:1461419683642081281','saves:4',1461419664998400000,1461419674267811840,1461419686410321920,'5d67fd5f4efe637c6a81ab5e','2026-01-15 18:00:05.096609+00:00','
Turn 30 accepted','09bac2dc3578ba4089c9a23043175c701570d53befcda62f53b88200d200dbb2');
INSERT INTO "core_posted" VALUES(9,'recap:4','recap:4',1461419664998400000,1461419674267811840,1461419711009914880,'7bff0eb38f56e8bed5ae54c3','2026-01-15 18:00:10.941864+00:00','
Game #4: how it went','104885704e53cd5f2b2b3c7e7388af2f7f643cd0544c1f9c49890da399d543d3');
INSERT INTO "core_posted" VALUES(10,'ratings:season:2:4','ratings:season',1461419664998400000,1461419664998400002,1461419715724312576,'ead4cfe68ddc477e905ae562','2026-01-15 18:00:12.079869+00:00','
🏁 The season is over: Two','11eafbb8e5fb8966197d4a888e1b6815f720e27858488d340332aaffbb251052');
INSERT INTO "core_posted" VALUES(11,'game:5:lobby:0','game:5',1461419664998400000,1461419664998400002,1461419716709974016,'d1f2d72e4ecc82af7282b4c2','2026-01-15 18:00:12.321802+00:00','
Lobby · Duel · Vanilla','1000703913528563e8f1b7419821693901554ef152f1d948945b6e19a1be1cb5');
INSERT INTO "core_posted" VALUES(12,'game:5:full:1','game:5',1461419664998400000,1461419664998400002,1461419717267816448,'c301bc4ce1a29d389c3111ab','2026-01-15 18:00:12.454558+00:00','<@1461419664998400007> <@1461419664998400008> — the lobby is full!
','67063880d7868d220181e8174419082c79cc7d67d2d8c63b7160277486a2a205');
INSERT INTO "core_posted" VALUES(13,'game:5:greeting','game:5',1461419664998400000,1461419716709974016,1461419718362529792,'071c7656fd51e29bdb297f37','2026-01-15 18:00:12.712820+00:00','<@1461419664998400008> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','ae6642ae1986724c1a05c862c0d18c861136a27381f6f9eb7dd269c8ef1ecd27');
INSERT INTO "core_posted" VALUES(14,'game:5:card:0','game:5',1461419664998400000,1461419716709974016,1461419718500941824,'7131d8f8a6609195ec5c86f7','2026-01-15 18:00:12.743125+00:00','
Game #5 · Duel · Vanilla','2ea430ba113211fbf6e23a61015c0f91c2f1f598c974902b01113f259db54509');
INSERT INTO "core_posted" VALUES(15,'saves:5:reminder','saves:5',1461419664998400000,1461419716709974016,1461419726876966912,'b3a4d81a4716870e94ee9567','2026-01-15 18:00:14.735439+00:00','
Keep this game''s history','e51ff7ad57f44c5f832f67884b78480e637fded1fc9003f1cd9325a61fec8127');
INSERT INTO "core_posted" VALUES(16,'game:6:lobby:0','game:6',1461419664998400000,1461419664998400002,1461419729590681600,'dbca5a52f1aa797804d0357d','2026-01-15 18:00:15.397099+00:00','
Lobby · FFA · Vanilla','fb219ab2f54fc0b1a9b65eced5717b2303be5bbda54cce15965c77e99c2b90c6');
INSERT INTO "core_posted" VALUES(17,'game:6:full:1','game:6',1461419664998400000,1461419664998400002,1461419730454708224,'a0f000e30f48473b03a83a28','2026-01-15 18:00:15.589196+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(18,'game:6:greeting','game:6',1461419664998400000,1461419729590681600,1461419731578781696,'65e12f06f5cba892387e47d1','2026-01-15 18:00:15.867061+00:00','<@1461419664998400008> <@1461419664998400009> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','c831d8cc3d4316f4f372617e280fbdfb695bfa9a4d0d3ad928475ccd0e550fae');
INSERT INTO "core_posted" VALUES(19,'game:6:card:0','game:6',1461419664998400000,1461419729590681600,1461419731696222208,'8764a7278d8d3d1f7bbadc2b','2026-01-15 18:00:15.897262+00:00','
Game #6 · FFA · Vanilla','c108e4fc433b238be3b3a1819e4fc8ac30d9024104d0151e76ca983e5bac921b');
INSERT INTO "core_posted" VALUES(20,'game:7:lobby:0','game:7',1461419664998400000,1461419664998400002,1461419745298350080,'8b5e29abba906c5aa40289e0','2026-01-15 18:00:19.135726+00:00','
Lobby · FFA · Vanilla','9d3ab98e73594a209047ae9bcb470c186e2401bdbb7594d6a4db60ada3b38797');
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
INSERT INTO "draft_deal" VALUES(1,0,'860d86a7bd42003c470f687210176ca5','4f1f62324074f2df268ef4f155086805','[["CIVILIZATION_SIAM","CIVILIZATION_FRANCE","CIVILIZATION_AUSTRIA"],["CIVILIZATION_AZTEC","CIVILIZATION_GERMANY","CIVILIZATION_JAPAN"]]',5);
INSERT INTO "draft_deal" VALUES(2,0,'c578345ee94c4f42c8568a0be0fc1d33','6daf4b3d6efd790a15ef1c86e9909e58','[["CIVILIZATION_POLAND","CIVILIZATION_INDIA","CIVILIZATION_INDONESIA"],["CIVILIZATION_MOROCCO","CIVILIZATION_ENGLAND","CIVILIZATION_RUSSIA"],["CIVILIZATION_ASSYRIA","CIVILIZATION_POLYNESIA","CIVILIZATION_BRAZIL"]]',6);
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
INSERT INTO "game_game" VALUES(4,4,'closed','ffa','vanilla',3,1,0,'fab3a144d9af544cee3e9d3ceb801111',1461419664998400002,1461419674267811840,'',1,'2026-01-15 18:00:08.021218+00:00','2026-01-15 18:00:02.420620+00:00','2026-01-15 18:00:07.051355+00:00','2026-01-15 18:00:08.021249+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(5,5,'closed','duel','vanilla',2,1,0,'860d86a7bd42003c470f687210176ca5',1461419664998400002,1461419716709974016,'',1,'2026-01-15 18:00:15.010730+00:00','2026-01-15 18:00:12.499584+00:00','2026-01-15 18:00:14.513734+00:00','2026-01-15 18:00:15.010764+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(6,6,'ongoing','ffa','vanilla',3,1,0,'c578345ee94c4f42c8568a0be0fc1d33',1461419664998400002,1461419729590681600,'',1,'2026-01-15 18:00:17.513265+00:00','2026-01-15 18:00:15.721257+00:00',NULL,NULL,NULL,NULL,0,0,1461419664998400000,4,NULL);
INSERT INTO "game_game" VALUES(7,NULL,'gathering','ffa','vanilla',4,1,0,'4826f8f9cddb3f27d2534b8761803c68',1461419664998400002,NULL,'',0,'2026-01-15 18:00:19.180808+00:00',NULL,NULL,NULL,NULL,NULL,0,0,1461419664998400000,8,NULL);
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
INSERT INTO "game_journal" VALUES(1,'2026-01-15 18:00:02.160817+00:00','created','[]','{}',0,4,4);
INSERT INTO "game_journal" VALUES(2,'2026-01-15 18:00:02.253378+00:00','joined','[5]','{}',0,5,4);
INSERT INTO "game_journal" VALUES(3,'2026-01-15 18:00:02.339093+00:00','joined','[6]','{}',0,6,4);
INSERT INTO "game_journal" VALUES(4,'2026-01-15 18:00:02.424500+00:00','started','[4,6,5]','{"shuffled_by":[1461419664998400007,1461419664998400009,1461419664998400008]}',1,4,4);
INSERT INTO "game_journal" VALUES(5,'2026-01-15 18:00:02.760458+00:00','picked','[4]','{"nations":["CIVILIZATION_POLAND"]}',0,4,4);
INSERT INTO "game_journal" VALUES(6,'2026-01-15 18:00:02.761097+00:00','picked','[6]','{"nations":["CIVILIZATION_INCA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(7,'2026-01-15 18:00:02.761629+00:00','picked','[5]','{"nations":["CIVILIZATION_KOREA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(8,'2026-01-15 18:00:04.992334+00:00','save_attached','[]','{"turn":30}',0,4,4);
INSERT INTO "game_journal" VALUES(9,'2026-01-15 18:00:07.051416+00:00','finished','[4]','{"victory":"science"}',1,4,4);
INSERT INTO "game_journal" VALUES(10,'2026-01-15 18:00:08.021296+00:00','closed','[]','{}',1,7,4);
INSERT INTO "game_journal" VALUES(11,'2026-01-15 18:00:12.277453+00:00','created','[]','{}',0,4,5);
INSERT INTO "game_journal" VALUES(12,'2026-01-15 18:00:12.374570+00:00','joined','[5]','{}',0,5,5);
INSERT INTO "game_journal" VALUES(13,'2026-01-15 18:00:12.501285+00:00','started','[5,4]','{"shuffled_by":[1461419664998400008,1461419664998400007]}',1,4,5);
INSERT INTO "game_journal" VALUES(14,'2026-01-15 18:00:12.809706+00:00','picked','[5]','{"nations":["CIVILIZATION_SIAM"]}',0,4,5);
INSERT INTO "game_journal" VALUES(15,'2026-01-15 18:00:12.810366+00:00','picked','[4]','{"nations":["CIVILIZATION_AZTEC"]}',0,4,5);
INSERT INTO "game_journal" VALUES(16,'2026-01-15 18:00:14.513782+00:00','finished','[4]','{"victory":"science"}',1,4,5);
INSERT INTO "game_journal" VALUES(17,'2026-01-15 18:00:15.010810+00:00','closed','[]','{}',1,7,5);
INSERT INTO "game_journal" VALUES(18,'2026-01-15 18:00:15.365534+00:00','created','[]','{}',0,4,6);
INSERT INTO "game_journal" VALUES(19,'2026-01-15 18:00:15.429983+00:00','joined','[5]','{}',0,5,6);
INSERT INTO "game_journal" VALUES(20,'2026-01-15 18:00:15.522204+00:00','joined','[6]','{}',0,6,6);
INSERT INTO "game_journal" VALUES(21,'2026-01-15 18:00:15.649517+00:00','banned','[]','{"nations":["CIVILIZATION_KOREA"]}',0,4,6);
INSERT INTO "game_journal" VALUES(22,'2026-01-15 18:00:15.725051+00:00','started','[5,6,4]','{"shuffled_by":[1461419664998400008,1461419664998400009,1461419664998400007]}',1,4,6);
INSERT INTO "game_journal" VALUES(23,'2026-01-15 18:00:19.098460+00:00','created','[]','{}',0,8,7);
INSERT INTO "game_journal" VALUES(24,'2026-01-15 18:00:19.181736+00:00','joined','[9]','{}',0,9,7);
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
INSERT INTO "game_seat" VALUES(8,3,'CIVILIZATION_KOREA','CIVILIZATION_KOREA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(9,2,'CIVILIZATION_INCA','CIVILIZATION_INCA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(10,2,'CIVILIZATION_AZTEC',NULL,1,0,NULL,5);
INSERT INTO "game_seat" VALUES(11,1,'CIVILIZATION_SIAM',NULL,NULL,0,NULL,5);
INSERT INTO "game_seat" VALUES(12,3,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(13,1,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(14,2,NULL,NULL,NULL,0,NULL,6);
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
INSERT INTO "nations_basis" VALUES(1,'3 1 2025-03-14 12:00:00+00:00 2025-03-21 12:00:00+00:00; 2 2 2025-03-21 12:00:00+00:00 2026-01-15 18:00:11.473955+00:00; 4 1 2026-01-15 18:00:11.473955+00:00 None',1461419664998400000);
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
INSERT INTO "nations_tally" VALUES(30,24312,2,'vanilla','ffa','CIVILIZATION_INCA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(31,24312,2,'vanilla','ffa','CIVILIZATION_KOREA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(32,24312,4,'vanilla','duel','',0,0,0,0,1,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(33,24312,4,'vanilla','duel','CIVILIZATION_SIAM',1,1,0,0,1,0,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(34,24312,4,'vanilla','duel','CIVILIZATION_FRANCE',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(35,24312,4,'vanilla','duel','CIVILIZATION_AUSTRIA',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(36,24312,4,'vanilla','duel','CIVILIZATION_AZTEC',1,1,0,0,1,1,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(37,24312,4,'vanilla','duel','CIVILIZATION_GERMANY',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(38,24312,4,'vanilla','duel','CIVILIZATION_JAPAN',1,0,0,0,0,0,0.0,1461419664998400000);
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
INSERT INTO "ratings_game" VALUES(7,2,'2026-01-15 18:00:07.051355+00:00',0.0,'[[7,1500,0,0.3333333333333333,true,16.0,0.0,3.0,48.0],[9,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0],[8,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0]]','[[4,7,1500,48.0,true,false,"CIVILIZATION_POLAND",0],[6,9,1500,-24.0,false,false,"CIVILIZATION_INCA",0],[5,8,1500,-24.0,false,false,"CIVILIZATION_KOREA",0]]',4,2);
INSERT INTO "ratings_game" VALUES(9,1,'2026-01-15 18:00:14.513734+00:00',0.0,'[[11,1500,0,0.5,false,-12.0,0.0,3.0,-36.0],[10,1500,0,0.5,true,12.0,0.0,3.0,36.0]]','[[5,11,1500,-36.0,false,false,"CIVILIZATION_SIAM",0],[4,10,1500,36.0,true,false,"CIVILIZATION_AZTEC",0]]',5,4);
CREATE TABLE "ratings_grant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_gra_guild_i_332d00" UNIQUE ("guild_id", "user_id", "role_id")
);
INSERT INTO "ratings_grant" VALUES(4,1461419664998400007,1461419673441533952,1461419664998400000);
INSERT INTO "ratings_grant" VALUES(5,1461419664998400008,1461419673441533952,1461419664998400000);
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
INSERT INTO "ratings_rank" VALUES(1,1461419673441533952,100,1461419664998400000);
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
INSERT INTO "ratings_season" VALUES(2,'Two','2025-03-21 12:00:00+00:00','2026-01-15 18:00:11.473955+00:00',1,1461419664998400002,2,2,0,6,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(3,'One','2025-03-14 12:00:00+00:00','2025-03-21 12:00:00+00:00',1,NULL,1,1,0,5,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(4,'Весна','2026-01-15 18:00:11.473955+00:00',NULL,1,1461419664998400002,1,1,0,3,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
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
INSERT INTO "ratings_standing" VALUES(13,2,1548.0,1,1,1.76850000705135488514e+09,'{"CIVILIZATION_POLAND":1}','CIVILIZATION_POLAND',4,2);
INSERT INTO "ratings_standing" VALUES(14,2,1476.0,1,0,1.76850000705135488514e+09,'{"CIVILIZATION_INCA":1}','CIVILIZATION_INCA',6,2);
INSERT INTO "ratings_standing" VALUES(15,2,1476.0,1,0,1.76850000705135488514e+09,'{"CIVILIZATION_KOREA":1}','CIVILIZATION_KOREA',5,2);
INSERT INTO "ratings_standing" VALUES(18,1,1536.0,1,1,1.76850001451373410217e+09,'{"CIVILIZATION_AZTEC":1}','CIVILIZATION_AZTEC',4,4);
INSERT INTO "ratings_standing" VALUES(19,1,1464.0,1,0,1.76850001451373410217e+09,'{"CIVILIZATION_SIAM":1}','CIVILIZATION_SIAM',5,4);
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
INSERT INTO "saves_upload" VALUES(1,'2026-01-15 18:00:04.492272+00:00','game.Civ5Save',1461419683642081281,30,'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c',4,4);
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
INSERT INTO "webui_attempt" VALUES(1,'5cb66784438eb593943aa9264ec2166e47c3b2bc2f86e1fdbe270346ef3125d9','2026-01-15 18:01:21.080875+00:00');
INSERT INTO "webui_attempt" VALUES(2,'855f4e7466945286a3e4b4944d5c70f36061d7a62687c9b8ee03042fca3f5bfa','2026-01-15 18:01:21.112492+00:00');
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
INSERT INTO "sqlite_sequence" VALUES('core_delivery',170);
INSERT INTO "sqlite_sequence" VALUES('ratings_season',4);
INSERT INTO "sqlite_sequence" VALUES('nations_basis',1);
INSERT INTO "sqlite_sequence" VALUES('core_member',9);
INSERT INTO "sqlite_sequence" VALUES('core_guild_plugin',6);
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
