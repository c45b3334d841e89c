-- Each pupil does each week's homework on the ladder, and later practises those words twice.
-- That is 275 rows a week, about as many as in the simulated year. A class's rows lie among each other, as in life.
CREATE TEMPORARY TABLE steps (step, day, place, question, verdict);
INSERT INTO steps VALUES
    (0, 0, 'homework', 'recall', 'shown'),
    (1, 0, 'homework', 'rung', 'right'),
    (2, 0, 'homework', 'rung', 'wrong'),
    (3, 0, 'homework', 'recall', 'shown'),
    (4, 0, 'homework', 'rung', 'right'),
    (5, 0, 'homework', 'rung', 'right'),
    (6, 0, 'homework', 'recall', 'right'),
    (7, 2, 'practice', 'recall', 'missed'),
    (8, 2, 'practice', 'recall', 'shown'),
    (9, 2, 'practice', 'recall', 'right'),
    (10, 4, 'practice', 'recall', 'right');

CREATE TEMPORARY TABLE work AS
SELECT CAST(substr(name, length('Week ') + 1) AS INTEGER) AS week, id AS homework, class, list_hash
FROM assignments JOIN class_homework ON homework = id ORDER BY week;

CREATE TEMPORARY TABLE asked AS
SELECT hash, day * 86400000 + key * 60000 + step * 5000 AS time, day, place, question, verdict,
    value ->> 'id' AS entry, value ->> 'word' AS word, value ->> 'clue' AS meaning
FROM (SELECT DISTINCT hash, words FROM frozen_lists), json_each(words, '$.entries'), steps;
CREATE INDEX asked_in_order ON asked (hash, time);

INSERT INTO answers (player, at, report, place, round, entry, language, word, meaning, question, verdict, accents, given)
SELECT player, (SELECT unixepoch() * 1000) - ($weeks - week) * 604800000 + time, iif(day = 0, homework, NULL), place,
    player / 1000 + week * 7 + day, entry, 'en', word, meaning, question, verdict, 'strict',
    CASE verdict WHEN 'shown' THEN NULL WHEN 'right' THEN word ELSE word || 'x' END
FROM work CROSS JOIN asked ON hash = list_hash CROSS JOIN enrolments USING (class);

INSERT INTO participants (report, player, name, device, chosen_at, moved_at)
SELECT homework, player, name, player, 0, 0 FROM work JOIN enrolments USING (class) JOIN pupils USING (player);
UPDATE players SET revision = 1;
