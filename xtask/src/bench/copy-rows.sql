-- Copies the one game, result and score in a database, with other keys, players, scores and dates.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -2000000;
BEGIN;

CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $count) SELECT i FROM n;

INSERT INTO rooms (code, version, format, listed, expires_at, owner, live, snapshot)
SELECT lower(hex(randomblob(8))), 1, format, 0, expires_at, abs(random() >> 11), 0, snapshot
FROM numbers, (SELECT * FROM rooms LIMIT 1);

INSERT INTO placings (round, seat, player, room, game, live, finished_at, won, score, placing_json, format)
SELECT lower(hex(randomblob(12))), 0, abs(random() >> 11), room, game, 0, finished_at, won, score, placing_json, format
FROM numbers, (SELECT * FROM placings LIMIT 1);

INSERT INTO scores (id, round, seat, player, game, name, score, size, category, in_day, in_week, in_month)
SELECT i, 'r' || i, 0, i, game, name, abs(random() % 3000), 5 + i % 11, 'c' || (i % 26),
    date(in_day, -(i % 365) || ' days'), date(in_week, -(i % 365 / 7 * 7) || ' days'), in_month
FROM numbers, (SELECT * FROM scores LIMIT 1);

COMMIT;
PRAGMA synchronous = FULL;
PRAGMA wal_checkpoint(TRUNCATE);
