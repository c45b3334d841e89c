-- Every table that holds JSON says which format it is in. A row is upgraded as it is read.
ALTER TABLE placings ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE dailies ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE lists ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE categories ADD COLUMN format BIGINT NOT NULL DEFAULT 1;
ALTER TABLE assignments ADD COLUMN format BIGINT NOT NULL DEFAULT 1;

-- An assignment's name was like "Word Chain: Animals". It becomes the list's name alone.
-- Each game's English name is as long as its id.
UPDATE assignments SET name = substr(name, length(game) + 3);
