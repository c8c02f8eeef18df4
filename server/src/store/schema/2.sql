-- `id` tells this database's cookie from another's. `probe` is written to test the disk.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A player's row is also the lock on which runs they have.
ALTER TABLE players ADD stored_bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD deleted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX deleted_players ON players (id) WHERE deleted = 1;

ALTER TABLE tokens ADD name TEXT;
ALTER TABLE tokens ADD linked_at BIGINT;
ALTER TABLE links ADD used BIGINT NOT NULL DEFAULT 0;

-- The names under which each revision has been offered. An import's name proves nothing.
CREATE TABLE offers (
    revision TEXT NOT NULL,
    scenario TEXT NOT NULL,
    PRIMARY KEY (revision, scenario)
);
INSERT INTO offers SELECT DISTINCT revision, scenario FROM runs WHERE made_at_sequence = 0;

-- A branch has only its own steps. Those up to `base_sequence` are read from the run `base`, and
-- so on back to `family`, the first of the line.
ALTER TABLE runs ADD base BIGINT;
ALTER TABLE runs ADD base_sequence BIGINT;
ALTER TABLE runs ADD family BIGINT;
CREATE INDEX runs_by_base ON runs (base, base_sequence) WHERE base IS NOT NULL;

-- A run that is deleted, or only half imported, is not listed. From `sweep_at` on, those of its
-- steps that no branch reads are removed.
ALTER TABLE runs ADD listed BIGINT NOT NULL DEFAULT 1;
ALTER TABLE runs ADD sweep_at BIGINT;
CREATE INDEX runs_to_sweep ON runs (sweep_at) WHERE sweep_at IS NOT NULL;

-- The journals. A row never changes. The two keys are all the locking that a command needs: one
-- step wins a sequence, and a command id is used once.
CREATE TABLE steps (
    run BIGINT NOT NULL REFERENCES runs (id),
    sequence BIGINT NOT NULL,
    family BIGINT NOT NULL,
    written_at BIGINT NOT NULL,
    -- Of this run's steps so far.
    total_bytes BIGINT NOT NULL,
    command_id {bytes},
    record {bytes} NOT NULL,
    PRIMARY KEY (run, sequence),
    UNIQUE (family, command_id, run)
);

CREATE INDEX attempts_by_sequence ON attempts (run, sequence);
