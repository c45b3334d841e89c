-- One row. `served` is the clock by which things expire: it moves only while a server runs.
CREATE TABLE clock (
    served BIGINT NOT NULL,
    read_at BIGINT NOT NULL, -- the time of day at which it last moved
    upgraded_at BIGINT NOT NULL -- `served` at the last migration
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

-- A role that a player holds without presenting a key, for as long as the link that gave it lasts.
CREATE TABLE grants (
    resource TEXT NOT NULL,
    holder BIGINT NOT NULL,
    role TEXT NOT NULL,
    link TEXT NOT NULL, -- its key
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

-- Format 2 told a lesson from the room that its class was made from by the length of its code.
ALTER TABLE rooms ADD COLUMN is_lesson BIGINT NOT NULL DEFAULT 0;
UPDATE rooms SET is_lesson = 1, owner = (SELECT owner FROM classes WHERE classes.code = rooms.class)
WHERE class IS NOT NULL AND live = 1 AND length(code) = 12;

-- The teacher's lists that a colleague who covers the class can choose from.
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
