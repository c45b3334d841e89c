-- Gives each of $pupils pupils a mark for each word of a homework's list.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
CREATE TEMPORARY TABLE numbers AS
WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < $pupils) SELECT n FROM counted;

INSERT INTO marks (report, word, player, recalled, helped, missed, state)
SELECT assignments.id, value ->> 'word', n, (key + n) % 4 > 0, (key + n) % 4 = 0, (key + n) % 4 = 0,
    iif((key + n) % 4 > 0, 'recalled', 'missed')
FROM assignments, frozen_lists, json_each(frozen_lists.words, '$.entries'), numbers ORDER BY 2, 3;

INSERT INTO report_words (report, word, meaning, language, tries, misses, marked, done, recalled, missed)
SELECT report, word, 'the meaning of ' || word, 'en', sum(recalled + helped + missed), sum(missed), count(*), count(*),
    sum(recalled), sum(missed)
FROM marks GROUP BY report, word;

INSERT INTO report_pupils (report, player, name, device, chosen_at, moved_at, tries, misses, marked, done, recalled, missed)
SELECT report, player, 'Pupil ' || player, player, 0, 0, sum(recalled + helped + missed), sum(missed), count(*), count(*),
    sum(recalled), sum(missed)
FROM marks GROUP BY player, report;

PRAGMA wal_checkpoint(TRUNCATE);
