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

-- A daily puzzle that was played with more lives than usual keeps up no streak.
ALTER TABLE attempts ADD COLUMN for_streak BIGINT NOT NULL DEFAULT 1;

-- Finished rounds whose raw data can still be downloaded.
CREATE TABLE kept_rounds (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    format BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

-- Requests that came with a key, and their answers.
CREATE TABLE requests (
    player BIGINT NOT NULL,
    key_hash TEXT NOT NULL,
    fingerprint TEXT NOT NULL, -- tells a repeat from another request with the same key
    subject TEXT NOT NULL, -- the room or homework in its path, whose deletion must take the answer too
    started_at BIGINT NOT NULL,
    answer TEXT, -- null while it is being carried out
    PRIMARY KEY (player, key_hash)
);
CREATE INDEX requests_by_start ON requests (started_at);
CREATE INDEX requests_by_subject ON requests (subject);
