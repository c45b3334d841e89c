-- Gives each of $pupils pupils an answer to each word of a homework's list. One in four is a miss.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < $pupils) SELECT n FROM counted;

INSERT INTO answers (player, at, report, place, entry, language, word, meaning, question, verdict, given)
SELECT n, key, assignments.id, 'homework', value ->> 'id', 'en', value ->> 'word', value ->> 'clue', 'recall',
    iif((key + n) % 4 > 0, 'right', 'missed'), value ->> 'word'
FROM assignments, frozen_lists, json_each(frozen_lists.words, '$.entries'), numbers ORDER BY 1, 2;

INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
SELECT assignments.id, n, 'Pupil ' || n, n, 0, 0 FROM assignments, numbers;

PRAGMA wal_checkpoint(TRUNCATE);
