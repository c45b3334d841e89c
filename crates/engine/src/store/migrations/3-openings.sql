-- Format 2's counters become opening rows of the log, which give the same figures.

INSERT INTO participants (report, player, name, device, chosen_at, moved_at, banned)
SELECT report, player, name, device, chosen_at, moved_at, banned FROM report_pupils;

-- A homework's word is the entry in its own copy. A room's is one in any of its owner's lists.
CREATE TABLE old_words AS
SELECT report, word, meaning, language, assignments.id AS homework,
    coalesce(assignments.owner, rooms.owner) AS owner, coalesce(list_hash, assignments.id, '') AS copy
FROM (
    SELECT report, word, max(meaning) AS meaning, max(language) AS language
    FROM (SELECT DISTINCT report, word FROM marks) AS marked LEFT JOIN report_words USING (report, word)
    GROUP BY report, word
) AS words LEFT JOIN assignments ON assignments.id = report LEFT JOIN rooms ON code = report;

INSERT INTO answers (player, at, report, place, entry, language, word, meaning, opening)
SELECT player, coalesce(moved_at, 0), report, CASE WHEN homework IS NULL THEN 'lesson' ELSE 'homework' END,
    id, language, word, meaning,
    '{"marks":{"recalled":' || marks.recalled || ',"helped":' || marks.helped || ',"solved":' || solved
        || ',"missed":' || marks.missed || ',"state":"' || state || '","is_in_memory":'
        || CASE WHEN player IN (SELECT player FROM pupils) THEN 'true' ELSE 'false' END || '}}'
FROM marks JOIN report_pupils USING (report, player) JOIN (
    SELECT report, word, homework, min(id) AS id, coalesce(max(old_words.meaning), max(old_entries.meaning)) AS meaning,
        coalesce(max(old_words.language), max(old_entries.language), 'en') AS language
    FROM old_words LEFT JOIN old_entries USING (owner, word, copy) GROUP BY report, word, homework
) AS words USING (report, word);

-- A pupil's word is an entry that they have been asked, so that a correction keeps their history in one piece.
INSERT INTO answers (player, at, place, entry, language, word, meaning, accepted, opening)
SELECT player, 0, 'practice', asked.entry, language, word, meaning,
    CASE WHEN learning.answers = word THEN '' ELSE learning.answers END,
    '{"memory":{"last":"' || last || '","last_day":"' || last_day || '","due":"' || due
        || '","days_recalled":' || days_recalled
        || ',"is_missed":' || CASE WHEN is_missed = 1 THEN 'true' ELSE 'false' END
        || ',"tested_day":"' || tested_day || '","stability":' || stability || ',"difficulty":' || difficulty || '}}'
FROM learning LEFT JOIN (
    SELECT player, language, word, min(entry) AS entry FROM answers GROUP BY player, language, word
) AS asked USING (player, language, word);

INSERT INTO answers (player, at, place, language, word, opening)
SELECT player, 0, 'practice', 'und', '', '{"gain":{"week":"' || week || '","gain":' || gain || '}}' FROM known_weeks;

DROP TABLE marks;
DROP TABLE report_words;
DROP TABLE report_pupils;
DROP TABLE learning;
DROP TABLE known_weeks;
DROP TABLE old_words;
DROP TABLE old_entries;
DROP INDEX placings_to_mark;
ALTER TABLE placings DROP COLUMN marked;

INSERT INTO class_languages (class, language) SELECT DISTINCT class, language FROM enrolments JOIN answers USING (player);
