-- Frozen: what deckodds 1.0.0 wrote. Never edit it; add a sample for a new format.
CREATE TABLE alembic_version (
    version_num VARCHAR(32) NOT NULL,
    CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
CREATE TABLE users (
    id VARCHAR(32) NOT NULL,
    name TEXT NOT NULL,
    deck_count INTEGER NOT NULL,
    created_at DATETIME NOT NULL,
    CONSTRAINT pk_users PRIMARY KEY (id)
);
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
CREATE INDEX ix_api_keys_user ON api_keys (user_id);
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
CREATE INDEX ix_decks_newest ON decks (user_id, end_user, created_at, id);
CREATE INDEX ix_decks_game ON decks (user_id, end_user, game, created_at, id);
