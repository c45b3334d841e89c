-- Format 1 kept a homework's words in its own row. Its id stands in for their hash.
INSERT INTO frozen_lists (owner, hash, format, words) SELECT owner, id, format, words FROM assignments WHERE list_hash IS NULL;
UPDATE assignments SET list_hash = id WHERE list_hash IS NULL;
ALTER TABLE assignments DROP COLUMN words;
