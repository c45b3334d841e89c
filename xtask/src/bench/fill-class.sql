-- Gives each pupil of $class an answer to each word of each of its homeworks. One in four is a miss.
-- They are a month old: a pupil's page counts the class's answers of this week, and no week holds a million.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;
CREATE TEMPORARY TABLE parts AS
SELECT player, homework, name FROM class_homework JOIN enrolments USING (class) JOIN pupils USING (player)
WHERE class = '$class';

INSERT INTO answers (player, at, report, place, entry, language, word, meaning, question, verdict, given)
SELECT player, changed_at + key - 30 * 86400000, homework, 'homework', value ->> 'id', 'en', value ->> 'word', value ->> 'clue', 'recall',
    iif((key + player) % 4 > 0, 'right', 'missed'), value ->> 'word'
FROM assignments JOIN frozen_lists ON hash = list_hash, json_each(frozen_lists.words, '$.entries')
CROSS JOIN parts ON homework = assignments.id ORDER BY 1, 2;

INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
SELECT homework, player, name, player, 0, 0 FROM parts;

PRAGMA wal_checkpoint(TRUNCATE);
