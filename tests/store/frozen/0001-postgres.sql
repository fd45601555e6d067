-- Frozen: what deckodds 1.0.0 wrote. Never edit it; add a sample for a new format.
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
CREATE TABLE public.users (
    id character varying(32) NOT NULL,
    name text NOT NULL,
    deck_count integer NOT NULL,
    created_at timestamp without time zone NOT NULL
);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT pk_api_keys PRIMARY KEY (id);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT pk_decks PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT pk_users PRIMARY KEY (id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT uq_api_keys_digest UNIQUE (digest);
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT uq_decks_user_id_end_user_external_id UNIQUE (user_id, end_user, external_id);
CREATE INDEX ix_api_keys_user ON public.api_keys USING btree (user_id);
CREATE INDEX ix_decks_game ON public.decks USING btree (user_id, end_user, game, created_at, id);
CREATE INDEX ix_decks_newest ON public.decks USING btree (user_id, end_user, created_at, id);
ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT fk_api_keys_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.decks
    ADD CONSTRAINT fk_decks_user_id FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
