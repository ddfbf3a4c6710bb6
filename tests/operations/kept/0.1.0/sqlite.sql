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
INSERT INTO "career_adjustment" VALUES(1,'2026-01-15 18:00:06.541309+00:00',3747,1,5);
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
INSERT INTO "core_delivery" VALUES(27,'bf36a45449297fa31d1945ab7a51d6af5fa3cbd182286b4e36facc5468b65bc9',1461419664998400000,'game','on_game_due','{"game_id": 4}','e36c21e69fd4462aa1cb7af391a8eb13','2026-01-15 18:00:01.057394+00:00','2026-01-15 19:00:05.084883+00:00',0,'');
INSERT INTO "core_delivery" VALUES(94,'d0328743c7718baa90f8af735890926f401348cc94a9ef68175dc9e5fa9ad3cc',1461419664998400000,'game','on_game_due','{"game_id": 5}','ef473e66917f4ce7973c284070d4fd91','2026-01-15 18:00:07.215728+00:00','2026-01-15 19:00:09.205407+00:00',0,'');
INSERT INTO "core_delivery" VALUES(154,'9f0d07f5171f49018acb9c8d90db9d7c6b7590b64554b723c214eb2333190468',1461419664998400000,'game','on_game_due','{"game_id": 7}','27dfe35267e949b4bffd015c5fdd40d1','2026-01-15 18:00:13.585524+00:00','2026-01-15 21:00:13.459709+00:00',0,'');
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
INSERT INTO "core_member" VALUES(4,1461419664998400007,'Orion','orion','http://127.0.0.1:45437/cdn/avatars/1461419664998400007/00000000000000001448017140000007.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(5,1461419664998400008,'Vega','vega','http://127.0.0.1:45437/cdn/avatars/1461419664998400008/00000000000000001448017140000008.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(6,1461419664998400009,'Lyra','lyra','http://127.0.0.1:45437/cdn/avatars/1461419664998400009/00000000000000001448017140000009.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(7,1461419664998400006,'Moderator','moderator','http://127.0.0.1:45437/cdn/avatars/1461419664998400006/00000000000000001448017140000006.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(8,1461419664998400011,'Deneb','deneb','http://127.0.0.1:45437/cdn/avatars/1461419664998400011/0000000000000000144801714000000b.png?size=128',0,1461419664998400000);
INSERT INTO "core_member" VALUES(9,1461419664998400012,'Rigel','rigel','http://127.0.0.1:45437/cdn/avatars/1461419664998400012/0000000000000000144801714000000c.png?size=128',0,1461419664998400000);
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
INSERT INTO "core_posted" VALUES(1,'game:4:lobby:0','game:4',1461419664998400000,1461419664998400002,1461419669570191360,'435f706e3ee814df24b29cfe','2026-01-15 18:00:01.086909+00:00','
Lobby · FFA · Vanilla','0e2d75ad8f0aa210889f67cd04f965a823dcec57eeb030cbca33ffa24a7b0c11');
INSERT INTO "core_posted" VALUES(2,'game:4:full:1','game:4',1461419664998400000,1461419664998400002,1461419670169976832,'51685b623c60ee77a1b4310b','2026-01-15 18:00:01.227089+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(3,'game:4:greeting','game:4',1461419664998400000,1461419669570191360,1461419670778150912,'5be52c64cb03a1563fd316a0','2026-01-15 18:00:01.376461+00:00','<@1461419664998400009> <@1461419664998400008> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','5a413e8127b13ef24be5099ef76e871268ed551484ff78f5269997a63d58b31c');
INSERT INTO "core_posted" VALUES(4,'game:4:card:0','game:4',1461419664998400000,1461419669570191360,1461419670836871168,'1ce50cd9bd179f372616c040','2026-01-15 18:00:01.385044+00:00','
Game #4 · FFA · Vanilla','c1b8a4337341a65b4a5c4f4f4b8595dc00ced8abc017261302ec1380647a40b7');
INSERT INTO "core_posted" VALUES(8,'saves:4:answer:1461419678101405696','saves:4',1461419664998400000,1461419669570191360,1461419679372279808,'13b6f2f125ebed08f6f4efd2','2026-01-15 18:00:03.422761+00:00','
Turn 30 accepted','ab917ecfdda80663cbeea8c6a5151b8dc8836cdf859fb4e5829d3337e600b0a0');
INSERT INTO "core_posted" VALUES(9,'recap:4','recap:4',1461419664998400000,1461419669570191360,1461419692248793088,'80994f7e37d8db6a67146ea1','2026-01-15 18:00:06.484657+00:00','
Game #4: how it went','ed0a694f6499e6035793b7465af660afd3ea18302aff2a682ad78f732d4fe0b5');
INSERT INTO "core_posted" VALUES(10,'ratings:season:2:4','ratings:season',1461419664998400000,1461419664998400002,1461419694631157760,'fd4a98110c5d549272756a22','2026-01-15 18:00:07.059644+00:00','
🏁 The season is over: Two','11eafbb8e5fb8966197d4a888e1b6815f720e27858488d340332aaffbb251052');
INSERT INTO "core_posted" VALUES(11,'game:5:lobby:0','game:5',1461419664998400000,1461419664998400002,1461419695423881216,'8b32a200cf4de9e2a3e1225f','2026-01-15 18:00:07.251669+00:00','
Lobby · Duel · Vanilla','4d60860dcf4e9e6f230bbe5cfc74932af3a9251523f79dc6a83a1eef38de225f');
INSERT INTO "core_posted" VALUES(12,'game:5:full:1','game:5',1461419664998400000,1461419664998400002,1461419695931392000,'d652ecdcc577b6348ee20d6f','2026-01-15 18:00:07.373371+00:00','<@1461419664998400007> <@1461419664998400008> — the lobby is full!
','67063880d7868d220181e8174419082c79cc7d67d2d8c63b7160277486a2a205');
INSERT INTO "core_posted" VALUES(13,'game:5:greeting','game:5',1461419664998400000,1461419695423881216,1461419696740892672,'9e306e047aba85851b6b9910','2026-01-15 18:00:07.563589+00:00','<@1461419664998400008> <@1461419664998400007>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','ae6642ae1986724c1a05c862c0d18c861136a27381f6f9eb7dd269c8ef1ecd27');
INSERT INTO "core_posted" VALUES(14,'game:5:card:0','game:5',1461419664998400000,1461419695423881216,1461419696812195840,'2025412fec7d6ddf34bb68dc','2026-01-15 18:00:07.583449+00:00','
Game #5 · Duel · Vanilla','7dcd41ba1c05d45bab85aa24a53f1daec470bb756af7e9107cff73640408ae2b');
INSERT INTO "core_posted" VALUES(15,'saves:5:reminder','saves:5',1461419664998400000,1461419695423881216,1461419704370331648,'1b4ef02d4c6a106cbb379c63','2026-01-15 18:00:09.376222+00:00','
Keep this game''s history','ef07c77b632a45eda3322e92ab796bc1176a35af49bb5ad2b7aa824594d83000');
INSERT INTO "core_posted" VALUES(16,'game:6:lobby:0','game:6',1461419664998400000,1461419664998400002,1461419705876086784,'86356ec4a746c29df69b9007','2026-01-15 18:00:09.742458+00:00','
Lobby · FFA · Vanilla','ae6bc60f781f6e9d42f12ada06609de824283a4dc3bd3c79188f5d79362f3345');
INSERT INTO "core_posted" VALUES(17,'game:6:full:1','game:6',1461419664998400000,1461419664998400002,1461419706555564032,'040ed3f3efe320a93c2ed0bb','2026-01-15 18:00:09.903397+00:00','<@1461419664998400007> <@1461419664998400008> <@1461419664998400009> — the lobby is full!
','cfb98e2ed9ce807f5ed82a73a16cd41c580343de9b82e03aede8b1bee8bc1e9c');
INSERT INTO "core_posted" VALUES(18,'game:6:greeting','game:6',1461419664998400000,1461419705876086784,1461419707612528640,'393532c978a25cd83162ff87','2026-01-15 18:00:10.156592+00:00','<@1461419664998400009> <@1461419664998400007> <@1461419664998400008>
💡 After the game, drop its save file (.Civ5Save) here. The site will keep the game''s graphs and history.
','625913e8fd9db63afe4634d2bed51e11f5ae1eb460c84b67513a1d14b2d2a25f');
INSERT INTO "core_posted" VALUES(19,'game:6:card:0','game:6',1461419664998400000,1461419705876086784,1461419707667054592,'753d778a9823d880bc80c723','2026-01-15 18:00:10.170787+00:00','
Game #6 · FFA · Vanilla','6950796bf3f9088842920dce329a91c7afac6028dd4b80a06fbb80caffff2d40');
INSERT INTO "core_posted" VALUES(20,'game:7:lobby:0','game:7',1461419664998400000,1461419664998400002,1461419721311125504,'18371c805c63b0bda2bec6f7','2026-01-15 18:00:13.420721+00:00','
Lobby · FFA · Vanilla','d4d568e9947ae9e8db3bce4182f8669e74fcf08b1db42bbfcbb6533a21719a38');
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
INSERT INTO "draft_deal" VALUES(1,0,'cf8a41faee0ef41c639b0722c5f2868d','a1370e6cf4c1297e6e5609c37c4844b9','[["CIVILIZATION_PERSIA","CIVILIZATION_MAYA","CIVILIZATION_BYZANTIUM"],["CIVILIZATION_POLAND","CIVILIZATION_INDIA","CIVILIZATION_DENMARK"]]',5);
INSERT INTO "draft_deal" VALUES(2,0,'d81a9d4b38fd7a5028d258c21ba77809','0fe87efc6998e29e746b041c8c8bd5bd','[["CIVILIZATION_INDONESIA","CIVILIZATION_FRANCE","CIVILIZATION_ROME"],["CIVILIZATION_POLAND","CIVILIZATION_AUSTRIA","CIVILIZATION_MAYA"],["CIVILIZATION_INCA","CIVILIZATION_JAPAN","CIVILIZATION_SWEDEN"]]',6);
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
INSERT INTO "game_game" VALUES(4,4,'closed','ffa','vanilla',3,1,0,'f1e014ac00dbed798a98914fe324583a',1461419664998400002,1461419669570191360,'',1,'2026-01-15 18:00:05.432341+00:00','2026-01-15 18:00:01.267736+00:00','2026-01-15 18:00:05.084883+00:00','2026-01-15 18:00:05.432364+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(5,5,'closed','duel','vanilla',2,1,0,'cf8a41faee0ef41c639b0722c5f2868d',1461419664998400002,1461419695423881216,'',1,'2026-01-15 18:00:09.504633+00:00','2026-01-15 18:00:07.400355+00:00','2026-01-15 18:00:09.205407+00:00','2026-01-15 18:00:09.504657+00:00','science',NULL,0,0,1461419664998400000,4,4);
INSERT INTO "game_game" VALUES(6,6,'ongoing','ffa','vanilla',3,1,0,'d81a9d4b38fd7a5028d258c21ba77809',1461419664998400002,1461419705876086784,'',1,'2026-01-15 18:00:11.779946+00:00','2026-01-15 18:00:10.004635+00:00',NULL,NULL,NULL,NULL,0,0,1461419664998400000,4,NULL);
INSERT INTO "game_game" VALUES(7,NULL,'gathering','ffa','vanilla',4,1,0,'7660e96d38540e020e4075d106429b61',1461419664998400002,NULL,'',0,'2026-01-15 18:00:13.459709+00:00',NULL,NULL,NULL,NULL,NULL,0,0,1461419664998400000,8,NULL);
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
INSERT INTO "game_journal" VALUES(1,'2026-01-15 18:00:01.054040+00:00','created','[]','{}',0,4,4);
INSERT INTO "game_journal" VALUES(2,'2026-01-15 18:00:01.121045+00:00','joined','[5]','{}',0,5,4);
INSERT INTO "game_journal" VALUES(3,'2026-01-15 18:00:01.177144+00:00','joined','[6]','{}',0,6,4);
INSERT INTO "game_journal" VALUES(4,'2026-01-15 18:00:01.268860+00:00','started','[6,5,4]','{"shuffled_by":[1461419664998400009,1461419664998400008,1461419664998400007]}',1,4,4);
INSERT INTO "game_journal" VALUES(5,'2026-01-15 18:00:01.461518+00:00','picked','[6]','{"nations":["CIVILIZATION_INCA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(6,'2026-01-15 18:00:01.463123+00:00','picked','[5]','{"nations":["CIVILIZATION_KOREA"]}',0,4,4);
INSERT INTO "game_journal" VALUES(7,'2026-01-15 18:00:01.464297+00:00','picked','[4]','{"nations":["CIVILIZATION_POLAND"]}',0,4,4);
INSERT INTO "game_journal" VALUES(8,'2026-01-15 18:00:03.385247+00:00','save_attached','[]','{"turn":30}',0,4,4);
INSERT INTO "game_journal" VALUES(9,'2026-01-15 18:00:05.084929+00:00','finished','[4]','{"victory":"science"}',1,4,4);
INSERT INTO "game_journal" VALUES(10,'2026-01-15 18:00:05.432398+00:00','closed','[]','{}',1,7,4);
INSERT INTO "game_journal" VALUES(11,'2026-01-15 18:00:07.209485+00:00','created','[]','{}',0,4,5);
INSERT INTO "game_journal" VALUES(12,'2026-01-15 18:00:07.298641+00:00','joined','[5]','{}',0,5,5);
INSERT INTO "game_journal" VALUES(13,'2026-01-15 18:00:07.401320+00:00','started','[5,4]','{"shuffled_by":[1461419664998400008,1461419664998400007]}',1,4,5);
INSERT INTO "game_journal" VALUES(14,'2026-01-15 18:00:07.620482+00:00','picked','[5]','{"nations":["CIVILIZATION_PERSIA"]}',0,4,5);
INSERT INTO "game_journal" VALUES(15,'2026-01-15 18:00:07.621083+00:00','picked','[4]','{"nations":["CIVILIZATION_POLAND"]}',0,4,5);
INSERT INTO "game_journal" VALUES(16,'2026-01-15 18:00:09.205443+00:00','finished','[4]','{"victory":"science"}',1,4,5);
INSERT INTO "game_journal" VALUES(17,'2026-01-15 18:00:09.504690+00:00','closed','[]','{}',1,7,5);
INSERT INTO "game_journal" VALUES(18,'2026-01-15 18:00:09.717139+00:00','created','[]','{}',0,4,6);
INSERT INTO "game_journal" VALUES(19,'2026-01-15 18:00:09.771260+00:00','joined','[5]','{}',0,5,6);
INSERT INTO "game_journal" VALUES(20,'2026-01-15 18:00:09.851200+00:00','joined','[6]','{}',0,6,6);
INSERT INTO "game_journal" VALUES(21,'2026-01-15 18:00:09.942977+00:00','banned','[]','{"nations":["CIVILIZATION_KOREA"]}',0,4,6);
INSERT INTO "game_journal" VALUES(22,'2026-01-15 18:00:10.007211+00:00','started','[6,4,5]','{"shuffled_by":[1461419664998400009,1461419664998400007,1461419664998400008]}',1,4,6);
INSERT INTO "game_journal" VALUES(23,'2026-01-15 18:00:13.379478+00:00','created','[]','{}',0,8,7);
INSERT INTO "game_journal" VALUES(24,'2026-01-15 18:00:13.463108+00:00','joined','[9]','{}',0,9,7);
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
INSERT INTO "game_seat" VALUES(7,3,'CIVILIZATION_POLAND','CIVILIZATION_POLAND',1,0,NULL,4);
INSERT INTO "game_seat" VALUES(8,2,'CIVILIZATION_KOREA','CIVILIZATION_KOREA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(9,1,'CIVILIZATION_INCA','CIVILIZATION_INCA',NULL,0,NULL,4);
INSERT INTO "game_seat" VALUES(10,2,'CIVILIZATION_POLAND',NULL,1,0,NULL,5);
INSERT INTO "game_seat" VALUES(11,1,'CIVILIZATION_PERSIA',NULL,NULL,0,NULL,5);
INSERT INTO "game_seat" VALUES(12,2,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(13,3,NULL,NULL,NULL,0,NULL,6);
INSERT INTO "game_seat" VALUES(14,1,NULL,NULL,NULL,0,NULL,6);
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
INSERT INTO "nations_basis" VALUES(1,'3 1 2025-03-14 12:00:00+00:00 2025-03-21 12:00:00+00:00; 2 2 2025-03-21 12:00:00+00:00 2026-01-15 18:00:06.726460+00:00; 4 1 2026-01-15 18:00:06.726460+00:00 None',1461419664998400000);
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
INSERT INTO "nations_tally" VALUES(29,24312,2,'vanilla','ffa','CIVILIZATION_INCA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(30,24312,2,'vanilla','ffa','CIVILIZATION_KOREA',0,0,0,0,1,0,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(31,24312,2,'vanilla','ffa','CIVILIZATION_POLAND',0,0,0,0,1,1,3.33333333333333314829e-01,1461419664998400000);
INSERT INTO "nations_tally" VALUES(32,24312,4,'vanilla','duel','',0,0,0,0,1,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(33,24312,4,'vanilla','duel','CIVILIZATION_PERSIA',1,1,0,0,1,0,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(34,24312,4,'vanilla','duel','CIVILIZATION_MAYA',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(35,24312,4,'vanilla','duel','CIVILIZATION_BYZANTIUM',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(36,24312,4,'vanilla','duel','CIVILIZATION_POLAND',1,1,0,0,1,1,0.5,1461419664998400000);
INSERT INTO "nations_tally" VALUES(37,24312,4,'vanilla','duel','CIVILIZATION_INDIA',1,0,0,0,0,0,0.0,1461419664998400000);
INSERT INTO "nations_tally" VALUES(38,24312,4,'vanilla','duel','CIVILIZATION_DENMARK',1,0,0,0,0,0,0.0,1461419664998400000);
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
INSERT INTO "ratings_game" VALUES(7,2,'2026-01-15 18:00:05.084883+00:00',0.0,'[[9,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0],[8,1500,0,0.3333333333333333,false,-8.0,0.0,3.0,-24.0],[7,1500,0,0.3333333333333333,true,16.0,0.0,3.0,48.0]]','[[6,9,1500,-24.0,false,false,"CIVILIZATION_INCA",0],[5,8,1500,-24.0,false,false,"CIVILIZATION_KOREA",0],[4,7,1500,48.0,true,false,"CIVILIZATION_POLAND",0]]',4,2);
INSERT INTO "ratings_game" VALUES(9,1,'2026-01-15 18:00:09.205407+00:00',0.0,'[[11,1500,0,0.5,false,-12.0,0.0,3.0,-36.0],[10,1500,0,0.5,true,12.0,0.0,3.0,36.0]]','[[5,11,1500,-36.0,false,false,"CIVILIZATION_PERSIA",0],[4,10,1500,36.0,true,false,"CIVILIZATION_POLAND",0]]',5,4);
CREATE TABLE "ratings_grant" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "user_id" BIGINT NOT NULL,
    "role_id" BIGINT NOT NULL,
    "guild_id" BIGINT NOT NULL REFERENCES "core_guild" ("id") ON DELETE CASCADE,
    CONSTRAINT "uid_ratings_gra_guild_i_332d00" UNIQUE ("guild_id", "user_id", "role_id")
);
INSERT INTO "ratings_grant" VALUES(4,1461419664998400008,1461419668953628672,1461419664998400000);
INSERT INTO "ratings_grant" VALUES(5,1461419664998400007,1461419668953628672,1461419664998400000);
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
INSERT INTO "ratings_rank" VALUES(1,1461419668953628672,100,1461419664998400000);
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
INSERT INTO "ratings_season" VALUES(2,'Two','2025-03-21 12:00:00+00:00','2026-01-15 18:00:06.726460+00:00',1,1461419664998400002,2,2,0,6,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(3,'One','2025-03-14 12:00:00+00:00','2025-03-21 12:00:00+00:00',1,NULL,1,1,0,5,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
INSERT INTO "ratings_season" VALUES(4,'Весна','2026-01-15 18:00:06.726460+00:00',NULL,1,1461419664998400002,1,1,0,3,'{"start":1500,"scale":400,"win_weight":24,"place_weight":24,"newcomer_boost":2,"boost_games":10,"quit_penalty":15}',1461419664998400000);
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
INSERT INTO "ratings_standing" VALUES(13,2,1476.0,1,0,1.76850000508488297461e+09,'{"CIVILIZATION_INCA":1}','CIVILIZATION_INCA',6,2);
INSERT INTO "ratings_standing" VALUES(14,2,1476.0,1,0,1.76850000508488297461e+09,'{"CIVILIZATION_KOREA":1}','CIVILIZATION_KOREA',5,2);
INSERT INTO "ratings_standing" VALUES(15,2,1548.0,1,1,1.76850000508488297461e+09,'{"CIVILIZATION_POLAND":1}','CIVILIZATION_POLAND',4,2);
INSERT INTO "ratings_standing" VALUES(18,1,1536.0,1,1,1.76850000920540690423e+09,'{"CIVILIZATION_POLAND":1}','CIVILIZATION_POLAND',4,4);
INSERT INTO "ratings_standing" VALUES(19,1,1464.0,1,0,1.76850000920540690423e+09,'{"CIVILIZATION_PERSIA":1}','CIVILIZATION_PERSIA',5,4);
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
INSERT INTO "saves_upload" VALUES(1,'2026-01-15 18:00:03.148041+00:00','game.Civ5Save',1461419678101405696,30,'ee413cf42d014bf3e2e62587a44f02736d750c73171246311b6afc3ddc63cc0c',4,4);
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
INSERT INTO "webui_attempt" VALUES(1,'dad2c8affb08b55fbb53c6deee99d6a2ac2e54e867f1099c7244fbd4758722e9','2026-01-15 18:01:15.152463+00:00');
INSERT INTO "webui_attempt" VALUES(2,'0e4896b654a83118c17466fd33b3594a5dc455de8ca3cdfabd196780e1d48208','2026-01-15 18:01:15.168111+00:00');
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
