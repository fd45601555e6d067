-- Frozen: what deckodds 1.1.0 wrote. Never edit it; add a sample for a new format.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE api_keys (
	id VARCHAR(32) NOT NULL, 
	user_id VARCHAR(32) NOT NULL, 
	name TEXT, 
	digest VARCHAR(64) NOT NULL, 
	last_four VARCHAR(4) NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_api_keys PRIMARY KEY (id), 
	CONSTRAINT fk_api_keys_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_api_keys_digest UNIQUE (digest)
);
INSERT INTO "api_keys" VALUES('e01cf01fdf456429515f81495a076ff6','f6b430bfee2ff710b68a44c299ff2765',NULL,'2aa78addeed8bf086d35b4d5865d7dba0d789fd673ef12062c0e1c339123686b','cfe8','2026-12-30 03:55:20.062476');
CREATE TABLE card_keys (
	game VARCHAR(64) NOT NULL, 
	edition INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	CONSTRAINT pk_card_keys PRIMARY KEY (game, edition, "key", number)
)
 WITHOUT ROWID

;
INSERT INTO "card_keys" VALUES('mtg',1,'ashwyrm',0,0);
INSERT INTO "card_keys" VALUES('mtg',1,'clouddrake',1,0);
INSERT INTO "card_keys" VALUES('mtg',1,'island',2,0);
CREATE TABLE cards (
	game VARCHAR(64) NOT NULL, 
	edition INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	document TEXT NOT NULL, 
	CONSTRAINT pk_cards PRIMARY KEY (game, edition, number)
);
INSERT INTO "cards" VALUES('mtg',1,0,'Ash Wyrm','{"facts":{"tags":["creature","dragon"],"mana_cost":"{2}{R}"}}');
INSERT INTO "cards" VALUES('mtg',1,1,'Cloud Drake','{"facts":{"tags":["creature","dragon"],"mana_cost":"{3}{U}"}}');
INSERT INTO "cards" VALUES('mtg',1,2,'Island','{"facts":{"tags":["basic","land"],"produces":"U"}}');
CREATE TABLE catalogues (
	game VARCHAR(64) NOT NULL, 
	newest_edition INTEGER NOT NULL, 
	edition INTEGER, 
	digest VARCHAR(64), 
	card_count INTEGER, 
	tags TEXT, 
	source TEXT, 
	loaded_at DATETIME, 
	CONSTRAINT pk_catalogues PRIMARY KEY (game)
);
INSERT INTO "catalogues" VALUES('mtg',1,1,'a6bed7e1e658f421',3,'["basic", "creature", "dragon", "land"]','test','2026-12-30 03:55:20.049340');
CREATE TABLE decks (
	id VARCHAR(32) NOT NULL, 
	user_id VARCHAR(32) NOT NULL, 
	end_user TEXT NOT NULL, 
	external_id TEXT, 
	visibility VARCHAR(16) NOT NULL, 
	document TEXT NOT NULL, 
	game VARCHAR(64), 
	folded_name TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	CONSTRAINT pk_decks PRIMARY KEY (id), 
	CONSTRAINT fk_decks_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT uq_decks_user_id_end_user_external_id UNIQUE (user_id, end_user, external_id)
);
INSERT INTO "decks" VALUES('bc280b9fa19e1fc56a20aee0abfa5828','f6b430bfee2ff710b68a44c299ff2765','ann',NULL,'private','{"name":"Tide 🌊","game":"mtg","size":61,"cards":{"Lim-Dûl''s “Scout”":4,"Tutor, the #1":2,"Island":24,"Gone":0},"groups":{"early":["scout"],"all early":["early","Tutor, the #1"],"cheap":"cards(cost <= 1)","rest":3},"aliases":{"scout":"Lim-Dûl''s “Scout”"},"zones":{"sideboard":{"Fog Bank":2}},"rules":{"draws_per_turn":2,"mana":{"first":[1,2],"second":[2]}},"plan":{"keep":["lands in 2..5","lands in 2..4"],"prefer":["most(early)"],"max_mulligans":2},"goals":{"start":"early and lands >= 2 by 1","on curve":"start and castable(scout)"},"facts":{"scout":{"tags":["creature"],"numbers":{"power":2},"mana_cost":"{U}"},"Island":{"tags":["land","basic"],"produces":"U","tapped":false},"Fog Bank":{"mana_cost":""}},"effects":{"Tutor, the #1":{"steps":[{"discard":1,"else":[{"mill":2}]},{"search":1,"only":["early"]}],"cost":1},"lands":{"stays":true,"gives":1,"not_with":["lands"],"from_turn":{"first":1,"second":2}},"scout":{}}}','mtg','tide 🌊',1,'2026-12-30 03:55:20.531594','2026-12-30 03:55:20.531594');
INSERT INTO "decks" VALUES('71bf67d9923fd4346ff5f532e25234f6','f6b430bfee2ff710b68a44c299ff2765','','edited','public','{"name":"Dragons","game":"mtg","cards":{"Ash Wyrm":4,"Cloud Drake":2,"Island":24},"groups":{"dragons":["Ash Wyrm"],"flyers":["creature"]},"effects":{}}','mtg','dragons',3,'2026-12-30 03:55:20.566609','2026-12-30 03:55:20.580325');
CREATE TABLE links (
	id VARCHAR(32) NOT NULL, 
	deck_id VARCHAR(32) NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	question TEXT NOT NULL, 
	format VARCHAR(16) NOT NULL, 
	created_at DATETIME NOT NULL, 
	expires_at DATETIME, 
	CONSTRAINT pk_links PRIMARY KEY (id), 
	CONSTRAINT fk_links_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('a0d05d656eb3154d2004b9c4dfc26f85','bc280b9fa19e1fc56a20aee0abfa5828','combo','{"when":"\"on curve\"","turn":2,"mulligan":"fixed"}','json','2026-12-30 03:55:20.552017',NULL);
INSERT INTO "links" VALUES('e974dcc8fe61b54229c5a5b487c63cc3','71bf67d9923fd4346ff5f532e25234f6','at-least','{"group":"dragons","draws":1}','json','2026-12-30 03:55:20.585314',NULL);
CREATE TABLE receipts (
	id VARCHAR(64) NOT NULL, 
	user_id VARCHAR(32) NOT NULL, 
	end_user TEXT NOT NULL, 
	deck_id VARCHAR(32), 
	request_digest VARCHAR(64) NOT NULL, 
	headers TEXT NOT NULL, 
	body TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_receipts PRIMARY KEY (id), 
	CONSTRAINT fk_receipts_user_id FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT fk_receipts_deck_id FOREIGN KEY(deck_id) REFERENCES decks (id) ON DELETE SET NULL
);
INSERT INTO "receipts" VALUES('1cfaa32948fdf9c4c880372434c46c9d391fcb5655f28e6fc09e35aafbc4f008','f6b430bfee2ff710b68a44c299ff2765','ann','bc280b9fa19e1fc56a20aee0abfa5828','7453f697776735d85c1b81860fd3dec46590fd8053d20b8ec8b174bc8b74b699','{"Location": "/v1/decks/bc280b9fa19e1fc56a20aee0abfa5828", "ETag": "\"1.1.bc280b9f.2c906e78\""}','{"id":"bc280b9fa19e1fc56a20aee0abfa5828","name":"Tide 🌊","game":"mtg","size":61,"plan":{"keep":["lands in 2..5","lands in 2..4"],"prefer":["most(early)"],"max_mulligans":2},"cards":{"Lim-Dûl''s “Scout”":4,"Tutor, the #1":2,"Island":24,"Gone":0},"groups":{"early":["scout"],"all early":["early","Tutor, the #1"],"cheap":"cards(cost <= 1)","rest":3},"aliases":{"scout":"Lim-Dûl''s “Scout”"},"zones":{"sideboard":{"Fog Bank":2}},"rules":{"draws_per_turn":2,"mana":{"first":[1,2],"second":[2]}},"goals":{"start":"early and lands >= 2 by 1","on curve":"start and castable(scout)"},"facts":{"scout":{"tags":["creature"],"numbers":{"power":2},"mana_cost":"{U}"},"Island":{"tags":["land","basic"],"produces":"U","tapped":false},"Fog Bank":{"mana_cost":""}},"effects":{"Tutor, the #1":{"steps":[{"discard":1,"else":[{"mill":2}]},{"search":1,"only":["early"]}],"cost":1},"lands":{"stays":true,"gives":1,"not_with":["lands"],"from_turn":{"first":1,"second":2}},"scout":{}},"effective_size":61,"effective_rules":{"hand":{"first":7,"second":7},"first_turn_draws":{"first":0,"second":1},"draws_per_turn":2,"face_down":0,"must_open":[],"must_open_by":"redraw","mulligan":{"limit":7,"select":"all","max_cards":0,"returned":"shuffle_first","penalty":"bottom","free":0,"keep_draws":0,"scry":0},"mana":{"first":[1,2],"second":[2]}},"warnings":[],"external_id":null,"visibility":"private","created_at":"2026-12-30T03:55:20.531594Z","updated_at":"2026-12-30T03:55:20.531594Z"}
','2026-12-30 03:55:20.537901');
CREATE TABLE users (
	id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	deck_count INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_users PRIMARY KEY (id)
);
INSERT INTO "users" VALUES('f6b430bfee2ff710b68a44c299ff2765','Site',2,'2026-12-30 03:55:20.060187');
CREATE INDEX ix_api_keys_user ON api_keys (user_id);
CREATE INDEX ix_decks_newest ON decks (user_id, end_user, created_at, id);
CREATE INDEX ix_decks_game ON decks (user_id, end_user, game, created_at, id);
CREATE INDEX ix_links_deck ON links (deck_id);
CREATE INDEX ix_receipts_space ON receipts (user_id, end_user);
CREATE INDEX ix_receipts_deck ON receipts (deck_id, user_id, created_at);
CREATE INDEX ix_receipts_oldest ON receipts (created_at);
COMMIT;
