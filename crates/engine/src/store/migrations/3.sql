-- One row. `served` is the clock by which things expire: it moves only while a server runs.
CREATE TABLE clock (
    served BIGINT NOT NULL,
    read_at BIGINT NOT NULL -- the time of day at which it last moved
);

-- A link gives whoever presents its key a role in a resource, such as 'list:ID'. The key is kept as it is, since the
-- resource's owner copies it.
CREATE TABLE links (
    resource TEXT NOT NULL,
    role TEXT NOT NULL,
    key TEXT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (resource, role)
);
CREATE INDEX links_by_key ON links (key);

-- An invitation gives its role to the first who accepts it, and is then deleted.
CREATE TABLE invitations (
    key TEXT PRIMARY KEY,
    resource TEXT NOT NULL,
    role TEXT NOT NULL,
    name TEXT NOT NULL, -- whom it is for
    expires_at BIGINT NOT NULL
);
CREATE INDEX invitations_by_resource ON invitations (resource);
CREATE UNIQUE INDEX invitations_to_server ON invitations (role, name) WHERE resource = 'server';

-- A role that a player holds without presenting a key. It lasts as long as the link that gave it, or if an invitation
-- did, until it is taken back.
CREATE TABLE grants (
    resource TEXT NOT NULL,
    holder BIGINT NOT NULL,
    role TEXT NOT NULL,
    link TEXT, -- its key
    name TEXT, -- the invitation's
    PRIMARY KEY (resource, holder)
);
CREATE INDEX grants_by_holder ON grants (holder);

INSERT INTO links (resource, role, key) SELECT 'list:' || id, 'colleague', edit_key FROM lists;
INSERT INTO links (resource, role, key) SELECT 'homework:' || id, 'colleague', report_key FROM assignments;
INSERT INTO links (resource, role, key) SELECT 'class:' || code, 'cover', cover_key FROM classes;
INSERT INTO links (resource, role, key) SELECT 'class:' || code, 'visitor', code FROM classes;
ALTER TABLE lists DROP COLUMN edit_key;
ALTER TABLE assignments DROP COLUMN report_key;
ALTER TABLE classes DROP COLUMN cover_key;

-- A lesson is its class's teacher's, whoever opened it. Format 2 gave a lesson, and no other room, a code of 12 digits.
UPDATE rooms SET owner = (SELECT owner FROM classes WHERE classes.code = rooms.class)
WHERE class IS NOT NULL AND live = 1 AND length(code) = 12;

-- The lists that a class has had, from which a colleague who covers it can choose.
CREATE TABLE class_lists (
    class TEXT NOT NULL,
    list TEXT NOT NULL,
    PRIMARY KEY (class, list)
);
CREATE INDEX class_lists_by_list ON class_lists (list);
INSERT INTO class_lists (class, list)
SELECT DISTINCT class, lists.id FROM class_homework JOIN assignments ON assignments.id = homework
JOIN lists ON lists.owner = assignments.owner AND lists.name = assignments.name;

-- Set when a deletion begins. Nothing more can be stored for them, and upkeep finishes a deletion that was cut short.
ALTER TABLE players ADD COLUMN is_deleted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE classes ADD COLUMN is_deleted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_deleted ON players (id) WHERE is_deleted = 1;
CREATE INDEX classes_deleted ON classes (code) WHERE is_deleted = 1;

-- The code on a pupil's card, which signs them in by itself. It is kept as it is, since the teacher prints it.
ALTER TABLE pupils ADD COLUMN card TEXT;
CREATE UNIQUE INDEX pupils_by_card ON pupils (card);

-- Wrong PINs. They are counted for a name that no pupil has too, so that the count gives no name away.
CREATE TABLE pin_tries (
    who TEXT PRIMARY KEY, -- a pupil's id, or a class's code and the start of the hash of what was typed
    rested_at BIGINT NOT NULL -- when they will all have been forgiven
);
INSERT INTO pin_tries (who, rested_at) SELECT CAST(player AS TEXT), rested_at FROM pupils WHERE rested_at > 0;
ALTER TABLE pupils DROP COLUMN rested_at;

-- A pupil is a person, and a class is a set of enrolments.
CREATE TABLE enrolments (
    class TEXT NOT NULL,
    player BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    PRIMARY KEY (class, player)
);
CREATE INDEX enrolments_by_player ON enrolments (player);
INSERT INTO enrolments (class, player, joined_at) SELECT class, player, 0 FROM pupils;
DROP INDEX pupils_by_class;
ALTER TABLE pupils DROP COLUMN class;
ALTER TABLE pupils ADD COLUMN surname TEXT; -- a part of the name, or null to have it guessed
ALTER TABLE pupils ADD COLUMN family_language TEXT; -- the tag of a catalogue
ALTER TABLE classes ADD COLUMN archived_on TEXT;
ALTER TABLE classes ADD COLUMN follows TEXT; -- the code of last year's class

-- The languages that a class has had work in. Its teachers see what its pupils know in these alone.
CREATE TABLE class_languages (
    class TEXT NOT NULL,
    language TEXT NOT NULL,
    PRIMARY KEY (class, language)
);

-- Whether the player has said that they have put their key somewhere safe, or has used it.
ALTER TABLE players ADD COLUMN is_key_saved BIGINT NOT NULL DEFAULT 0;
UPDATE players SET is_key_saved = 1 WHERE key_hash IS NOT NULL;

-- Format 2 stored answers as they were, with any key or token in them. They are sealed now.
DELETE FROM requests;
-- What a request has created is a row of its own there, whose answer is the thing's id.
INSERT INTO requests (player, key_hash, fingerprint, subject, started_at, answer)
SELECT player, request, '', '', made_at, id FROM creations;
DROP TABLE creations;

-- The log: each try at a word, and each sight of one. answers/ in the source derives every figure from it.
CREATE TABLE answers (
    player BIGINT NOT NULL,
    at BIGINT NOT NULL,
    seq BIGINT NOT NULL DEFAULT 0, -- orders the rows of one millisecond
    report TEXT, -- the code of a lesson, or the id of a homework
    place TEXT NOT NULL, -- lesson, homework, test or practice
    round BIGINT NOT NULL DEFAULT 0,
    entry BIGINT, -- null for a built-in word
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    meaning TEXT,
    accepted TEXT NOT NULL DEFAULT '', -- its answers, one to a line, unless `word` is the only one
    note TEXT NOT NULL DEFAULT '',
    question TEXT,
    direction TEXT NOT NULL DEFAULT 'word', -- or 'meaning'
    verdict TEXT,
    overruled TEXT, -- the game's verdict, if a teacher has accepted the answer
    slip TEXT,
    had_help BIGINT NOT NULL DEFAULT 0,
    accents TEXT,
    given TEXT,
    sighted_at BIGINT, -- from `sights`, as it stood
    opening TEXT -- in place of a verdict: the JSON of figures that an older format had counted
);
CREATE INDEX answers_by_player ON answers (player, at);
CREATE INDEX answers_by_report ON answers (report, player, at) WHERE report IS NOT NULL;
CREATE INDEX answers_by_entry ON answers (entry) WHERE entry IS NOT NULL;

CREATE INDEX wrong_answers_by_entry ON answers (entry) WHERE verdict IN ('wrong', 'missed') AND given IS NOT NULL;

-- When a player last saw a word where no answer is logged. A row is kept for eight hours.
CREATE TABLE sights (
    player BIGINT NOT NULL,
    word TEXT NOT NULL, -- its letters, without an article
    at BIGINT NOT NULL,
    PRIMARY KEY (player, word)
);

-- What each entry says now, if it was ever changed or has extras.
CREATE TABLE corrections (
    entry BIGINT PRIMARY KEY,
    list TEXT NOT NULL,
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    meaning TEXT,
    accepted TEXT NOT NULL,
    note TEXT NOT NULL,
    extras TEXT NOT NULL DEFAULT '{}' -- its picture, its voice and its other meanings, as JSON
);
CREATE INDEX corrections_by_list ON corrections (list);

-- Photos and recordings, each once, under the hash of its contents.
CREATE TABLE files (
    id TEXT PRIMARY KEY,
    owner BIGINT NOT NULL, -- against whose quota it counts
    size BIGINT NOT NULL,
    contents TEXT NOT NULL -- in base 64
);
CREATE INDEX files_by_owner ON files (owner, size);

-- A file is kept for as long as it has one of these.
CREATE TABLE file_uses (
    file TEXT NOT NULL,
    list TEXT NOT NULL, -- empty for a file that has come, and is in no saved list yet
    until BIGINT, -- null while the list has it. After this time, only homework on that list keeps it.
    PRIMARY KEY (file, list)
);

-- The lists that a homework was set on, whose corrections it takes.
CREATE TABLE homework_lists (
    homework TEXT NOT NULL,
    list TEXT NOT NULL,
    place BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (homework, list)
);
CREATE INDEX homework_lists_by_list ON homework_lists (list);

-- Each class has dates of its own for a homework. Those in `assignments` are for guests.
ALTER TABLE assignments ADD COLUMN opens TEXT;
ALTER TABLE class_homework ADD COLUMN opens TEXT;
ALTER TABLE class_homework ADD COLUMN due TEXT;
ALTER TABLE class_homework ADD COLUMN is_for_some BIGINT NOT NULL DEFAULT 0; -- those in `chosen_pupils`
UPDATE class_homework SET due = (SELECT due FROM assignments WHERE id = homework);
UPDATE assignments SET due = NULL WHERE id IN (SELECT homework FROM class_homework);

CREATE TABLE chosen_pupils (
    homework TEXT NOT NULL,
    class TEXT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (homework, class, player)
);
CREATE INDEX chosen_pupils_by_player ON chosen_pupils (player);

CREATE TABLE extensions (
    homework TEXT NOT NULL,
    player BIGINT NOT NULL,
    due TEXT NOT NULL,
    PRIMARY KEY (homework, player)
);
CREATE INDEX extensions_by_player ON extensions (player);

-- Homework that a pupil had when they were moved, and that their new class has too.
CREATE TABLE carried_homework (
    homework TEXT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (homework, player)
);
CREATE INDEX carried_homework_by_player ON carried_homework (player);

-- The homework that is a test. Its times are of the days on which it opens and is due, in each class's zone.
CREATE TABLE tests (
    homework TEXT PRIMARY KEY,
    opens_at TEXT,
    closes_at TEXT,
    is_supervised BIGINT NOT NULL, -- sat in a lesson or on paper, and never from a pupil's own page
    is_being_sat BIGINT NOT NULL DEFAULT 0, -- while its lesson's round is on
    is_released BIGINT NOT NULL DEFAULT 0, -- to everybody. One class can have its marks before that.
    half_for_accent BIGINT NOT NULL DEFAULT 0,
    half_for_article BIGINT NOT NULL DEFAULT 0,
    resit_of TEXT,
    lesson TEXT -- the code of the one that it was sat in, whose report has its answers too
);
CREATE INDEX tests_by_lesson ON tests (lesson) WHERE lesson IS NOT NULL;

ALTER TABLE class_homework ADD COLUMN has_marks BIGINT NOT NULL DEFAULT 0;

-- The marks that a teacher has typed in, counted in halves.
CREATE TABLE paper_marks (
    homework TEXT NOT NULL,
    player BIGINT NOT NULL,
    halves BIGINT NOT NULL,
    PRIMARY KEY (homework, player)
);
CREATE INDEX paper_marks_by_player ON paper_marks (player);

-- The answers that a teacher has accepted in one homework, in small letters.
CREATE TABLE accepted_answers (
    homework TEXT NOT NULL,
    word TEXT NOT NULL,
    given TEXT NOT NULL,
    direction TEXT NOT NULL,
    PRIMARY KEY (homework, word, given)
);
ALTER TABLE pupils ADD COLUMN extra_time BIGINT NOT NULL DEFAULT 0; -- in tests, in per cent

-- A course is an ordered set of lists, which are its units.
CREATE TABLE courses (
    id TEXT PRIMARY KEY,
    owner BIGINT NOT NULL,
    name TEXT NOT NULL
);
CREATE INDEX courses_by_owner ON courses (owner);

CREATE TABLE units (
    course TEXT NOT NULL,
    list TEXT NOT NULL,
    place BIGINT NOT NULL,
    PRIMARY KEY (course, list)
);
CREATE INDEX units_by_list ON units (list);

-- The unit that a class has got to.
CREATE TABLE course_places (
    course TEXT NOT NULL,
    class TEXT NOT NULL,
    list TEXT NOT NULL,
    PRIMARY KEY (course, class)
);
CREATE INDEX course_places_by_class ON course_places (class);

CREATE TABLE participants (
    report TEXT NOT NULL,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    device BIGINT NOT NULL, -- the player whose browser they use, which is another if it was handed over
    chosen_at BIGINT NOT NULL, -- when they last took that device
    moved_at BIGINT, -- their first move
    banned BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (report, player)
);
CREATE INDEX participants_by_device ON participants (device, chosen_at);
CREATE INDEX participants_by_player ON participants (player);

-- A pupil's figures, which hold while `revision` is the player's and `zone` is the class's.
CREATE TABLE digests (
    player BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    zone TEXT NOT NULL,
    figures TEXT NOT NULL
);
ALTER TABLE players ADD COLUMN revision BIGINT NOT NULL DEFAULT 0; -- counts the changes to their log
ALTER TABLE players ADD COLUMN heir BIGINT; -- for one who is being deleted: whom they are merged into

ALTER TABLE classes ADD COLUMN timezone TEXT; -- null for the server's

ALTER TABLE classes ADD COLUMN printed_for TEXT; -- the address that its cards were printed with

-- What all the nodes of a server know about it, such as its address and its certificate.
CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    written_at BIGINT NOT NULL
);

-- Only for this migration: the id that each entry has been given, in a list ('') or in a homework's copy of one.
CREATE TABLE old_entries (
    owner BIGINT NOT NULL,
    word TEXT NOT NULL,
    copy TEXT NOT NULL,
    id BIGINT NOT NULL,
    language TEXT NOT NULL,
    meaning TEXT
);
CREATE INDEX old_entries_by_word ON old_entries (owner, word, copy);
