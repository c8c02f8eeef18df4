CREATE TABLE players (
    id {serial},
    run_count BIGINT NOT NULL
);

-- One for each device of a player. Only the SHA-256 of a token or a link's code is kept.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE links (
    player BIGINT PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- Every revision that was ever offered, secrets included, so that its runs outlive its files.
CREATE TABLE contents (
    revision TEXT PRIMARY KEY,
    content TEXT NOT NULL
);

CREATE TABLE runs (
    id {serial},
    public_id TEXT NOT NULL UNIQUE,
    player BIGINT NOT NULL,
    -- A digest of the request that made the run, to tell a resend from a reused id.
    origin TEXT NOT NULL,
    scenario TEXT NOT NULL,
    title TEXT NOT NULL,
    revision TEXT NOT NULL,
    -- Where the run stood when it was made: 0, except in a branch or an import.
    made_at_sequence BIGINT NOT NULL,
    parent TEXT,
    parent_sequence BIGINT,
    verified BIGINT NOT NULL
);
CREATE INDEX runs_by_player ON runs (player, id);
CREATE INDEX runs_by_scenario ON runs (player, scenario, id);

-- The journals. A row is the receipt and the state too, and never changes. The two keys are all
-- the locking there is: one entry wins a sequence, and a command id is used once.
CREATE TABLE entries (
    run BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    command_id TEXT,
    written_at BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (run, sequence),
    UNIQUE (run, command_id)
);

CREATE TABLE attempts (
    run BIGINT NOT NULL,
    combat_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    node TEXT NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (run, combat_id)
);
