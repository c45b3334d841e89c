-- Gives a backup the access that the database `latest` has: for whoever and whatever is in both.

CREATE TEMP TABLE kept_players AS
SELECT id FROM main.players WHERE id IN (SELECT id FROM latest.players WHERE is_deleted = 0);

-- What a merge has moved to another pupil is ignored, and so stays with the one who comes back.
UPDATE OR IGNORE main.players AS old
SET token_hash = new.token_hash, key_hash = new.key_hash, is_key_saved = new.is_key_saved
FROM latest.players AS new WHERE new.id = old.id AND old.id IN kept_players;

UPDATE OR IGNORE main.pupils AS old SET card = new.card, pin = new.pin
FROM latest.pupils AS new WHERE new.player = old.player AND old.player IN kept_players;

DELETE FROM main.tokens WHERE player IN kept_players;
INSERT OR IGNORE INTO main.tokens SELECT * FROM latest.tokens WHERE player IN kept_players;

UPDATE main.links AS old SET key = new.key, expires_at = new.expires_at
FROM latest.links AS new WHERE new.resource = old.resource AND new.role = old.role;

-- A colleague who has become an owner needs her grant again, once the first owner is back.
CREATE TEMP TABLE kept_resources AS
SELECT 'server'
UNION ALL
SELECT 'class:' || code FROM main.classes JOIN latest.classes AS new USING (code, owner) WHERE new.is_deleted = 0
UNION ALL
SELECT 'course:' || id FROM main.courses JOIN latest.courses AS new USING (id, owner);

-- A grant from a link stands or falls with that link.
DELETE FROM main.grants WHERE link IS NULL AND holder IN kept_players AND resource IN kept_resources;
INSERT OR REPLACE INTO main.grants
SELECT * FROM latest.grants WHERE link IS NULL AND holder IN kept_players AND resource IN kept_resources;
