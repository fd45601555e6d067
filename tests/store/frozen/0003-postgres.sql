-- Frozen: what deckodds 1.1.0 wrote. Never edit it; add a sample for a new format.
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.api_keys (
    id character varying(32) NOT NULL,
    user_id character varying(32) NOT NULL,
    name text,
    digest character varying(64) NOT NULL,
    last_four character varying(4) NOT NULL,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.card_keys (
    game character varying(64) NOT NULL,
    edition integer NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    rank integer NOT NULL
);
CREATE TABLE public.cards (
    game character varying(64) NOT NULL,
    edition integer NOT NULL,
    number integer NOT NULL,
    name text NOT NULL,
    document text NOT NULL
);
CREATE TABLE public.catalogues (
    game character varying(64) NOT NULL,
    newest_edition integer NOT NULL,
    edition integer,
    digest character varying(64),
    card_count integer,
    tags text,
    source text,
    loaded_at timestamp without time zone
);
CREATE TABLE public.decks (
    id character varying(32) NOT NULL,
    user_id character varying(32) NOT NULL,
    end_user text NOT NULL,
    external_id text,
    visibility character varying(16) NOT NULL,
    document text NOT NULL,
    game character varying(64),
    folded_name text NOT NULL,
    version integer NOT NULL,
    created_at timestamp without time zone NOT NULL,
    updated_at timestamp without time zone NOT NULL
);
CREATE TABLE public.links (
    id character varying(32) NOT NULL,
    deck_id character varying(32) NOT NULL,
    kind character varying(32) NOT NULL,
    question text NOT NULL,
    format character varying(16) NOT NULL,
    created_at timestamp without time zone NOT NULL,
    expires_at timestamp without time zone
);
CREATE TABLE public.receipts (
    id character varying(64) NOT NULL,
    user_id character varying(32) NOT NULL,
    end_user text NOT NULL,
    deck_id character varying(32),
    request_digest character varying(64) NOT NULL,
    headers text NOT NULL,
    body text NOT NULL,
    created_at timestamp without time zone NOT NULL
);
CREATE TABLE public.users (
    id character varying(32) NOT NULL,
    name text NOT NULL,
    deck_count integer NOT NULL,
    created_at timestamp without time zone NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.api_keys VALUES ('5056dc7733ac8c227322f7817155c2f9', '6e9164a7e60b61c34ae32c6b77706f19', NULL, '409055be8f552ff0877f7235ee54fabbba81812c9acf1ff60f42cf59ff3c1b08', '8976', '2026-12-30 03:55:20.967501');
INSERT INTO public.card_keys VALUES ('mtg', 1, 'ashwyrm', 0, 0);
INSERT INTO public.card_keys VALUES ('mtg', 1, 'clouddrake', 1, 0);
INSERT INTO public.card_keys VALUES ('mtg', 1, 'island', 2, 0);
INSERT INTO public.cards VALUES ('mtg', 1, 0, 'Ash Wyrm', '{"facts":{"tags":["creature","dragon"],"mana_cost":"{2}{R}"}}');
INSERT INTO public.cards VALUES ('mtg', 1, 1, 'Cloud Drake', '{"facts":{"tags":["creature","dragon"],"mana_cost":"{3}{U}"}}');
INSERT INTO public.cards VALUES ('mtg', 1, 2, 'Island', '{"facts":{"tags":["basic","land"],"produces":"U"}}');
INSERT INTO public.catalogues VALUES ('mtg', 1, 1, 'a6bed7e1e658f421', 3, '["basic", "creature", "dragon", "land"]', 'test', '2026-12-30 03:55:20.94466');
INSERT INTO public.decks VALUES ('de8e87e52ca4c7090e2b0cdd602b7538', '6e9164a7e60b61c34ae32c6b77706f19', 'ann', NULL, 'private', '{"name":"Tide 🌊","game":"mtg","size":61,"cards":{"Lim-Dûl''s “Scout”":4,"Tutor, the #1":2,"Island":24,"Gone":0},"groups":{"early":["scout"],"all early":["early","Tutor, the #1"],"cheap":"cards(cost <= 1)","rest":3},"aliases":{"scout":"Lim-Dûl''s “Scout”"},"zones":{"sideboard":{"Fog Bank":2}},"rules":{"draws_per_turn":2,"mana":{"first":[1,2],"second":[2]}},"plan":{"keep":["lands in 2..5","lands in 2..4"],"prefer":["most(early)"],"max_mulligans":2},"goals":{"start":"early and lands >= 2 by 1","on curve":"start and castable(scout)"},"facts":{"scout":{"tags":["creature"],"numbers":{"power":2},"mana_cost":"{U}"},"Island":{"tags":["land","basic"],"produces":"U","tapped":false},"Fog Bank":{"mana_cost":""}},"effects":{"Tutor, the #1":{"steps":[{"discard":1,"else":[{"mill":2}]},{"search":1,"only":["early"]}],"cost":1},"lands":{"stays":true,"gives":1,"not_with":["lands"],"from_turn":{"first":1,"second":2}},"scout":{}}}', 'mtg', 'tide 🌊', 1, '2026-12-30 03:55:20.979834', '2026-12-30 03:55:20.979834');
INSERT INTO public.decks VALUES ('099fbca5db13beb9d32216882a9a4fa7', '6e9164a7e60b61c34ae32c6b77706f19', '', 'edited', 'public', '{"name":"Dragons","game":"mtg","cards":{"Ash Wyrm":4,"Cloud Drake":2,"Island":24},"groups":{"dragons":["Ash Wyrm"],"flyers":["creature"]},"effects":{}}', 'mtg', 'dragons', 3, '2026-12-30 03:55:21.023351', '2026-12-30 03:55:21.045882');
INSERT INTO public.links VALUES ('e2c4dc9d7f594a50d6dd789c87d9592a', 'de8e87e52ca4c7090e2b0cdd602b7538', 'combo', '{"when":"\"on curve\"","turn":2,"mulligan":"fixed"}', 'json', '2026-12-30 03:55:21.004305', NULL);
INSERT INTO public.links VALUES ('deab870313b1f7a0fd1629f591fb637b', '099fbca5db13beb9d32216882a9a4fa7', 'at-least', '{"group":"dragons","draws":1}', 'json', '2026-12-30 03:55:21.051449', NULL);
INSERT INTO public.receipts VALUES ('2040877f0421e88a8693f9bc664a25f95c52fab632bb283923186ac230d99377', '6e9164a7e60b61c34ae32c6b77706f19', 'ann', 'de8e87e52ca4c7090e2b0cdd602b7538', '7453f697776735d85c1b81860fd3dec46590fd8053d20b8ec8b174bc8b74b699', '{"Location": "/v1/decks/de8e87e52ca4c7090e2b0cdd602b7538", "ETag": "\"1.1.de8e87e5.2c906e78\""}', '{"id":"de8e87e52ca4c7090e2b0cdd602b7538","name":"Tide 🌊","game":"mtg","size":61,"plan":{"keep":["lands in 2..5","lands in 2..4"],"prefer":["most(early)"],"max_mulligans":2},"cards":{"Lim-Dûl''s “Scout”":4,"Tutor, the #1":2,"Island":24,"Gone":0},"groups":{"early":["scout"],"all early":["early","Tutor, the #1"],"cheap":"cards(cost <= 1)","rest":3},"aliases":{"scout":"Lim-Dûl''s “Scout”"},"zones":{"sideboard":{"Fog Bank":2}},"rules":{"draws_per_turn":2,"mana":{"first":[1,2],"second":[2]}},"goals":{"start":"early and lands >= 2 by 1","on curve":"start and castable(scout)"},"facts":{"scout":{"tags":["creature"],"numbers":{"power":2},"mana_cost":"{U}"},"Island":{"tags":["land","basic"],"produces":"U","tapped":false},"Fog Bank":{"mana_cost":""}},"effects":{"Tutor, the #1":{"steps":[{"discard":1,"else":[{"mill":2}]},{"search":1,"only":["early"]}],"cost":1},"lands":{"stays":true,"gives":1,"not_with":["lands"],"from_turn":{"first":1,"second":2}},"scout":{}},"effective_size":61,"effective_rules":{"hand":{"first":7,"second":7},"first_turn_draws":{"first":0,"second":1},"draws_per_turn":2,"face_down":0,"must_open":[],"must_open_by":"redraw","mulligan":{"limit":7,"select":"all","max_cards":0,"returned":"shuffle_first","penalty":"bottom","free":0,"keep_draws":0,"scry":0},"mana":{"first":[1,2],"second":[2]}},"warnings":[],"external_id":null,"visibility":"private","created_at":"2026-12-30T03:55:20.979834Z","updated_at":"2026-12-30T03:55:20.979834Z"}
', '2026-12-30 03:55:20.990549');
INSERT INTO public.users VALUES ('6e9164a7e60b61c34ae32c6b77706f19', 'Site', 2, '2026-12-30 03:55:20.95133');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT pk_api_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.card_keys
    ADD CONSTRAINT pk_card_keys PRIMARY KEY (game, edition, key, number);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT pk_cards PRIMARY KEY (game, edition, number);
ALTER TABLE ONLY public.catalogues
    ADD CONSTRAINT pk_catalogues PRIMARY KEY (game);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT pk_decks PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT pk_links PRIMARY KEY (id);
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT pk_receipts PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT uq_decks_user_id_end_user_external_id UNIQUE (user_id, end_user, external_id);
CREATE INDEX ix_api_keys_user ON public.api_keys USING btree (user_id);
CREATE INDEX ix_decks_game ON public.decks USING btree (user_id, end_user, game, created_at, id);
CREATE INDEX ix_decks_newest ON public.decks USING btree (user_id, end_user, created_at, id);
CREATE INDEX ix_links_deck ON public.links USING btree (deck_id);
CREATE INDEX ix_receipts_deck ON public.receipts USING btree (deck_id, user_id, created_at);
CREATE INDEX ix_receipts_oldest ON public.receipts USING btree (created_at);
CREATE INDEX ix_receipts_space ON public.receipts USING btree (user_id, end_user);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT fk_api_keys_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT fk_decks_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links
    ADD CONSTRAINT fk_links_deck_id FOREIGN KEY (deck_id) REFERENCES public.decks(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT fk_receipts_deck_id FOREIGN KEY (deck_id) REFERENCES public.decks(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT fk_receipts_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
