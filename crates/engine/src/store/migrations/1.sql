-- Times are milliseconds since 1970, dates are YYYY-MM-DD in the server's time zone, and flags are 0 or 1.

CREATE TABLE schema_version (version BIGINT NOT NULL, checked_at BIGINT);
INSERT INTO schema_version (version) VALUES (0);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    name TEXT,
    seen_at BIGINT NOT NULL
);
CREATE INDEX players_by_seen ON players (seen_at);

CREATE TABLE sessions (
    player BIGINT PRIMARY KEY,
    token_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT,
    expires_at BIGINT NOT NULL
);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version BIGINT NOT NULL, -- counts writes
    format BIGINT NOT NULL, -- names the schema of the snapshot
    wake_at BIGINT,
    listed BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    owner BIGINT,
    live BIGINT NOT NULL,
    slot TEXT, -- which page's game this is, for a solo room that its owner comes back to
    snapshot TEXT NOT NULL
);
CREATE INDEX rooms_by_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX rooms_listed ON rooms (listed) WHERE listed = 1;
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
CREATE INDEX rooms_by_owner ON rooms (owner, live) WHERE owner IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_slot ON rooms (slot, owner) WHERE slot IS NOT NULL;

-- Who has been in which live room, and when they were last seen there.
CREATE TABLE seats (
    room TEXT NOT NULL,
    player BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX seats_by_player ON seats (player);

-- One player's part in a finished round.
CREATE TABLE placings (
    round TEXT NOT NULL,
    seat BIGINT NOT NULL,
    player BIGINT NOT NULL,
    room TEXT NOT NULL,
    report TEXT, -- the code of a class room, or the id of an assignment
    game TEXT NOT NULL,
    live BIGINT NOT NULL,
    daily TEXT,
    finished_at BIGINT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT NOT NULL,
    placing_json TEXT NOT NULL,
    PRIMARY KEY (round, seat)
);
CREATE INDEX placings_by_player ON placings (player, finished_at);
CREATE INDEX placings_by_report ON placings (report) WHERE report IS NOT NULL;

-- Player 0 is everyone.
CREATE TABLE tallies (
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (player, name)
);

CREATE TABLE dailies (
    game TEXT NOT NULL,
    daily TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (game, daily)
);

-- The round in which a player first saw a daily puzzle.
CREATE TABLE attempts (
    player BIGINT NOT NULL,
    daily TEXT NOT NULL,
    game TEXT NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (player, daily, game)
);

CREATE TABLE scores (
    id BIGINT PRIMARY KEY, -- grows with time, so that a tie goes to the earlier score
    round TEXT NOT NULL,
    seat BIGINT NOT NULL,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    size BIGINT NOT NULL,
    category TEXT NOT NULL,
    daily TEXT,
    in_day TEXT NOT NULL,
    in_week TEXT NOT NULL,
    in_month TEXT NOT NULL,
    UNIQUE (round, seat)
);
CREATE INDEX scores_by_player ON scores (player);
CREATE INDEX scores_best ON scores (game, score DESC, id);
CREATE INDEX scores_by_size ON scores (game, size, score DESC, id);
CREATE INDEX scores_by_category ON scores (game, category, score DESC, id);
CREATE INDEX scores_by_both ON scores (game, size, category, score DESC, id);
CREATE INDEX scores_by_daily ON scores (game, daily, score DESC, id) WHERE daily IS NOT NULL;
CREATE INDEX scores_by_day ON scores (game, in_day, score DESC, id);
CREATE INDEX scores_by_week ON scores (game, in_week, score DESC, id);
CREATE INDEX scores_by_month ON scores (game, in_month, score DESC, id);

CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    edit_key TEXT NOT NULL,
    owner BIGINT NOT NULL,
    name TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX lists_by_owner ON lists (owner);

CREATE TABLE categories (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    revision BIGINT NOT NULL,
    words TEXT NOT NULL
);

CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    report_key TEXT NOT NULL,
    owner BIGINT NOT NULL,
    name TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    words TEXT NOT NULL
);
CREATE INDEX assignments_by_owner ON assignments (owner);
