-- Every table that holds JSON says which format it is in. A row is upgraded as it is read.
ALTER TABLE placings ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE dailies ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE lists ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE categories ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE assignments ADD COLUMN format BIGINT NOT NULL DEFAULT 1;

-- An assignment's name was like "Word Chain: Animals". It becomes the list's name alone.
-- Each game's English name is as long as its id.
UPDATE assignments SET name = substr(name, length(game) + 3);

-- What the host did to a player afterwards: the name that they were given, and whether they are banned.
ALTER TABLE placings ADD COLUMN renamed TEXT;
ALTER TABLE placings ADD COLUMN banned BIGINT NOT NULL DEFAULT 0;

-- A daily puzzle that was played after its day, or with more lives than usual, keeps up no streak.
ALTER TABLE attempts ADD COLUMN for_streak BIGINT NOT NULL DEFAULT 1;
ALTER TABLE attempts ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN finished BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN grade BIGINT; -- an index among the game's own, the best first
UPDATE attempts SET finished = 1, solved = (
    SELECT max(won) FROM placings WHERE placings.round = attempts.round AND placings.player = attempts.player
) WHERE EXISTS (SELECT 1 FROM placings WHERE placings.round = attempts.round AND placings.player = attempts.player);
CREATE INDEX attempts_by_grade ON attempts (game, daily, grade) WHERE for_streak = 1;

-- Finished rounds whose raw data can still be downloaded.
CREATE TABLE kept_rounds (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    format BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

-- The JSON of a large room. Its row in `rooms` then holds only the edits that have been made since.
CREATE TABLE room_bases (
    room TEXT PRIMARY KEY,
    base TEXT NOT NULL
);

-- Requests that came with a key, and their answers.
CREATE TABLE requests (
    player BIGINT NOT NULL,
    key_hash TEXT NOT NULL,
    fingerprint TEXT NOT NULL, -- tells a repeat from another request with the same key
    subject TEXT NOT NULL, -- the room, homework or class in its path, whose deletion must take the answer too
    started_at BIGINT NOT NULL,
    answer TEXT, -- null while it is being carried out
    PRIMARY KEY (player, key_hash)
);
CREATE INDEX requests_by_start ON requests (started_at);
CREATE INDEX requests_by_subject ON requests (subject);

-- A report is that of a class room, under its code, or of a homework, under its id.
-- How one pupil has done on one word: how often there was each kind of evidence, and which of them stands now.
CREATE TABLE marks (
    report TEXT NOT NULL,
    word TEXT NOT NULL,
    player BIGINT NOT NULL,
    recalled BIGINT NOT NULL DEFAULT 0,
    helped BIGINT NOT NULL DEFAULT 0,
    solved BIGINT NOT NULL DEFAULT 0,
    missed BIGINT NOT NULL DEFAULT 0,
    state TEXT NOT NULL,
    PRIMARY KEY (report, word, player)
);
CREATE INDEX marks_by_player ON marks (player, report);

-- Running totals of the marks, by word and by pupil. tables/totals.rs says what each column counts.
CREATE TABLE report_words (
    report TEXT NOT NULL,
    word TEXT NOT NULL,
    meaning TEXT,
    language TEXT,
    tries BIGINT NOT NULL DEFAULT 0,
    misses BIGINT NOT NULL DEFAULT 0,
    marked BIGINT NOT NULL DEFAULT 0,
    done BIGINT NOT NULL DEFAULT 0,
    recalled BIGINT NOT NULL DEFAULT 0,
    helped BIGINT NOT NULL DEFAULT 0,
    missed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (report, word)
);

CREATE TABLE report_pupils (
    report TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    device BIGINT NOT NULL, -- the player whose browser they use, which is another if it was handed over
    chosen_at BIGINT NOT NULL, -- when they last took that device
    moved_at BIGINT, -- null until their first move
    banned BIGINT NOT NULL DEFAULT 0,
    tries BIGINT NOT NULL DEFAULT 0,
    misses BIGINT NOT NULL DEFAULT 0,
    marked BIGINT NOT NULL DEFAULT 0,
    done BIGINT NOT NULL DEFAULT 0,
    recalled BIGINT NOT NULL DEFAULT 0,
    helped BIGINT NOT NULL DEFAULT 0,
    missed BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (report, player)
);
CREATE INDEX report_pupils_by_device ON report_pupils (device, chosen_at);
CREATE INDEX report_pupils_by_player ON report_pupils (player);

-- Format 1 made its reports from placings. The engine turns those into marks when it starts.
ALTER TABLE placings ADD COLUMN marked BIGINT NOT NULL DEFAULT 0;
CREATE INDEX placings_to_mark ON placings (finished_at) WHERE marked = 0 AND report IS NOT NULL;

-- A player's key signs other devices in. Each of those gets a token of its own, beside the player's first.
ALTER TABLE players ADD COLUMN key_hash TEXT;
CREATE UNIQUE INDEX players_by_key ON players (key_hash) WHERE key_hash IS NOT NULL;
CREATE TABLE tokens (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX tokens_by_player ON tokens (player, made_at);

CREATE TABLE classes (
    code TEXT PRIMARY KEY,
    owner BIGINT NOT NULL,
    name TEXT NOT NULL,
    cover_key TEXT NOT NULL,
    lesson TEXT, -- the code of the newest
    used_at BIGINT NOT NULL
);
CREATE INDEX classes_by_owner ON classes (owner);
CREATE INDEX classes_by_use ON classes (used_at);

-- A player whom a class owns. The PIN is kept as it is, since the teacher prints it.
CREATE TABLE pupils (
    player BIGINT PRIMARY KEY,
    class TEXT NOT NULL,
    name TEXT NOT NULL,
    pin TEXT NOT NULL,
    rested_at BIGINT NOT NULL DEFAULT 0 -- when all their wrong PINs will have been forgiven
);
CREATE INDEX pupils_by_class ON pupils (class);

ALTER TABLE rooms ADD COLUMN class TEXT;
CREATE INDEX rooms_by_class ON rooms (class, live) WHERE class IS NOT NULL;

ALTER TABLE assignments ADD COLUMN title TEXT;
ALTER TABLE assignments ADD COLUMN due TEXT;
ALTER TABLE assignments ADD COLUMN words_set BIGINT; -- how many words finish it
CREATE TABLE class_homework (
    class TEXT NOT NULL,
    homework TEXT NOT NULL,
    PRIMARY KEY (class, homework)
);
CREATE INDEX class_homework_by_homework ON class_homework (homework);

-- What a player knows of a word, from every list and game. learning/memory.rs says what the columns mean.
CREATE TABLE learning (
    player BIGINT NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    meaning TEXT,
    answers TEXT NOT NULL, -- one to a line
    known BIGINT NOT NULL,
    last TEXT NOT NULL,
    last_day TEXT NOT NULL,
    due TEXT NOT NULL,
    days_recalled BIGINT NOT NULL,
    is_missed BIGINT NOT NULL,
    tested_day TEXT NOT NULL,
    stability BIGINT NOT NULL,
    difficulty BIGINT NOT NULL,
    PRIMARY KEY (player, word, language)
);
CREATE INDEX learning_by_state ON learning (player, known, due);

-- By how much the number of words that a player knows changed in a week.
CREATE TABLE known_weeks (
    player BIGINT NOT NULL,
    week TEXT NOT NULL,
    gain BIGINT NOT NULL,
    PRIMARY KEY (player, week)
);

-- One player's part in a finished match.
CREATE TABLE podiums (
    id TEXT NOT NULL,
    seat BIGINT NOT NULL,
    player BIGINT NOT NULL,
    room TEXT NOT NULL,
    report TEXT, -- the code of a class room
    finished_at BIGINT NOT NULL,
    name TEXT NOT NULL,
    banned BIGINT NOT NULL DEFAULT 0,
    format BIGINT NOT NULL,
    finisher TEXT NOT NULL,
    PRIMARY KEY (id, seat)
);
CREATE INDEX podiums_by_player ON podiums (player);
CREATE INDEX podiums_by_report ON podiums (report) WHERE report IS NOT NULL;

-- Homework shares its words. Format 1's has them in its own row, and no hash.
CREATE TABLE frozen_lists (
    owner BIGINT NOT NULL,
    hash TEXT NOT NULL,
    format BIGINT NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (owner, hash)
);
ALTER TABLE assignments ADD COLUMN list_hash TEXT;

-- Roughly when somebody last read it.
ALTER TABLE lists ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
-- Format 1 did not note use, so its rows count as used when the database last was.
UPDATE lists SET used_at = coalesce((SELECT max(seen_at) FROM players), 0);
UPDATE assignments SET used_at = coalesce((SELECT max(seen_at) FROM players), 0);
CREATE INDEX placings_by_age ON placings (finished_at) WHERE live = 1 AND report IS NULL;

CREATE TABLE identity (one BIGINT PRIMARY KEY, name TEXT NOT NULL);

-- What a request with a key has created. It is stored with the thing itself, and so cannot be lost as an answer can.
CREATE TABLE creations (
    player BIGINT NOT NULL,
    request TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (player, request)
);
CREATE INDEX creations_by_time ON creations (made_at);
