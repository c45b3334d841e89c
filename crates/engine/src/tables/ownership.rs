//! Which rows of each table a player, a room, a homework or a class owns. Every deletion follows from this.

use parlour_games::{ClassCode, CourseId, HomeworkId, ListId, Millis, PlayerId, RoomCode};

use crate::store::{NamedParam, Sql};
use crate::tables::{answers, classes, corrections, homework, players, tests};

/// Somebody or something whose rows can be deleted.
#[derive(Clone, Copy)]
pub(crate) enum Owner<'a> {
    /// A player who asked for all their data to be deleted.
    Player(PlayerId),
    /// Players who have not come back. What others can still reach stays while it is used: their scores, their lists,
    /// and their results in rooms and homework.
    PlayersUnseenSince(Millis),
    /// A player's sign-in, with the solo rooms that they have had in one slot.
    SignIn {
        player: PlayerId,
        slot: &'a str,
    },
    /// A room. A lesson with guests owns its pupils' results too: without the room, nobody could reach them.
    Room {
        code: &'a RoomCode,
    },
    Homework {
        id: &'a HomeworkId,
    },
    List {
        id: &'a ListId,
    },
    Course {
        id: &'a CourseId,
    },
    /// One name in one report.
    Participant {
        report: &'a str,
        player: PlayerId,
    },
    /// What sets a pupil apart in the homework of a class that they leave.
    Enrolment {
        class: &'a ClassCode,
        player: PlayerId,
    },
    /// What is left of a class once its pupils, its lessons and its homework have gone.
    Class {
        code: &'a ClassCode,
    },
}

/// For each kind of owner, the condition that picks its rows of one table.
pub(crate) struct Table {
    pub(crate) name: &'static str,
    pub(crate) player: Option<&'static str>,
    unseen_players: Option<&'static str>,
    sign_in: Option<&'static str>,
    pub(crate) room: Option<&'static str>,
    homework: Option<&'static str>,
    list: Option<&'static str>,
    course: Option<&'static str>,
    participant: Option<&'static str>,
    enrolment: Option<&'static str>,
    class: Option<&'static str>,
}

/// A table whose rows belong to the server.
const fn table(name: &'static str) -> Table {
    Table {
        name,
        player: None,
        unseen_players: None,
        sign_in: None,
        room: None,
        homework: None,
        list: None,
        course: None,
        participant: None,
        enrolment: None,
        class: None,
    }
}

/// A table whose rows belong to a player's part in a lesson with guests or a homework.
const fn of_report(name: &'static str) -> Table {
    Table {
        player: Some("player = $player"),
        room: Some("report = $room"),
        homework: Some("report = $homework"),
        participant: Some("report = $report AND player = $player"),
        ..table(name)
    }
}

/// A table whose rows say more of a homework.
const fn of_homework(name: &'static str) -> Table {
    Table {
        player: Some("homework IN (SELECT id FROM assignments WHERE owner = $player AND $is_for_guests)"),
        homework: Some("homework = $homework"),
        ..table(name)
    }
}

/// A table whose rows say more of one pupil in one homework. They stay if another of the pupil's classes has that.
const fn of_pupil_in_homework(name: &'static str) -> Table {
    Table {
        player: Some("player = $player"),
        homework: Some("homework = $homework"),
        enrolment: Some(
            "player = $player AND homework IN (
                SELECT homework FROM class_homework WHERE class = $class EXCEPT
                SELECT homework FROM class_homework JOIN enrolments USING (class) WHERE player = $player AND class <> $class
            )",
        ),
        ..table(name)
    }
}

/// A table whose rows name a course and one of its lists.
const fn of_course(name: &'static str) -> Table {
    Table {
        player: Some(
            "course IN (SELECT id FROM courses WHERE owner = $player) OR list IN (SELECT id FROM lists WHERE owner = $player)",
        ),
        list: Some("list = $list"),
        course: Some("course = $course"),
        ..table(name)
    }
}

/// Every table, in the order of deletion: a condition may read only the tables below it.
pub(crate) const TABLES: &[Table] = &[
    Table {
        player: Some("resource IN (SELECT 'list:' || id FROM lists WHERE owner = $player)"),
        room: Some("resource = 'room:' || $room"),
        homework: Some("resource = 'homework:' || $homework"),
        list: Some("resource = 'list:' || $list"),
        class: Some("resource = 'class:' || $class"),
        ..table("links")
    },
    Table {
        player: Some("holder = $player OR resource IN (SELECT 'course:' || id FROM courses WHERE owner = $player)"),
        unseen_players: Some("holder IN ($unseen)"),
        room: Some("resource = 'room:' || $room"),
        course: Some("resource = 'course:' || $course"),
        class: Some("resource = 'class:' || $class"),
        ..table("grants")
    },
    Table {
        player: Some("resource IN (SELECT 'course:' || id FROM courses WHERE owner = $player)"),
        course: Some("resource = 'course:' || $course"),
        class: Some("resource = 'class:' || $class"),
        ..table("invitations")
    },
    Table { class: Some("class = $class"), ..of_course("course_places") },
    of_course("units"),
    Table { player: Some("owner = $player"), course: Some("id = $course"), ..table("courses") },
    Table {
        player: Some("player = $player"),
        homework: Some("homework = $homework"),
        enrolment: Some("class = $class AND player = $player"),
        class: Some("class = $class"),
        ..table("chosen_pupils")
    },
    of_pupil_in_homework("extensions"),
    Table { participant: Some("homework = $report AND player = $player"), ..of_pupil_in_homework("paper_marks") },
    of_homework("tests"),
    of_homework("accepted_answers"),
    of_pupil_in_homework("carried_homework"),
    Table {
        player: Some("who IN (SELECT CAST(player AS TEXT) FROM pupils WHERE player = $player)"),
        class: Some("who LIKE $class || ' %'"),
        ..table("pin_tries")
    },
    Table { class: Some("class = $class"), ..table("class_languages") },
    Table {
        player: Some("list IN (SELECT id FROM lists WHERE owner = $player)"),
        list: Some("list = $list"),
        class: Some("class = $class"),
        ..table("class_lists")
    },
    Table {
        player: Some("player = $player"),
        room: Some("round IN (SELECT round FROM placings WHERE report = $room)"),
        ..table("scores")
    },
    Table {
        unseen_players: Some("live = 0 AND report IS NULL AND player IN ($unseen)"),
        sign_in: Some("player = $player AND room IN ($rooms_in_slot)"),
        ..of_report("placings")
    },
    Table { homework: None, ..of_report("podiums") },
    Table {
        player: Some(
            "list IN (SELECT id FROM lists WHERE owner = $player)
            AND list NOT IN (SELECT list FROM homework_lists JOIN class_homework USING (homework))",
        ),
        list: Some("list = $list AND $is_unused"),
        ..table("corrections")
    },
    Table { unseen_players: Some("report IS NULL AND player IN ($unseen)"), ..of_report("answers") },
    Table { player: Some("player = $player"), ..table("digests") },
    Table { player: Some("player = $player"), ..table("sights") },
    Table { room: Some("room = $room"), ..table("kept_rounds") },
    Table {
        // A teacher's answers about a class, or about making one, can name its pupils.
        player: Some(
            "player = $player OR (answer IS NOT NULL AND (
                subject IN (SELECT class FROM enrolments WHERE enrolments.player = $player)
                OR (subject, player) IN (
                    SELECT 'classes', owner FROM classes JOIN enrolments ON class = code WHERE enrolments.player = $player
                )
            ))",
        ),
        class: Some(
            "subject = $class OR (subject, player) IN (SELECT 'classes', owner FROM classes WHERE code = $class)",
        ),
        room: Some("subject = $room"),
        homework: Some("subject = $homework OR subject IN ($rooms_of_homework)"),
        ..table("requests")
    },
    Table {
        player: Some("room IN (SELECT code FROM rooms WHERE owner = $player AND live = 0)"),
        sign_in: Some("room IN ($rooms_in_slot)"),
        room: Some("room = $room"),
        homework: Some("room IN ($rooms_of_homework)"),
        participant: Some("room IN ($room_of_participant)"),
        ..table("room_bases")
    },
    Table {
        // A live room is the other players' too, so it stays.
        player: Some("owner = $player AND live = 0"),
        sign_in: Some("code IN ($rooms_in_slot)"),
        room: Some("code = $room"),
        homework: Some("code IN ($rooms_of_homework)"),
        participant: Some("code IN ($room_of_participant)"),
        ..table("rooms")
    },
    Table { player: Some("player = $player"), room: Some("room = $room"), ..table("seats") },
    Table { player: Some("player = $player"), unseen_players: Some(OF_UNSEEN_PLAYERS), ..table("attempts") },
    Table { player: Some("player = $player"), unseen_players: Some(OF_UNSEEN_PLAYERS), ..table("tallies") },
    Table { player: Some("player = $player"), sign_in: Some("player = $player"), ..table("sessions") },
    Table {
        player: Some(
            "owner = $player AND NOT EXISTS (
                SELECT 1 FROM assignments WHERE owner = $player AND list_hash = hash AND NOT $is_for_guests
            )",
        ),
        homework: Some(
            "(owner, hash) IN (SELECT owner, list_hash FROM assignments WHERE id = $homework) AND NOT EXISTS (
                SELECT 1 FROM assignments WHERE assignments.owner = frozen_lists.owner AND list_hash = hash
                AND id <> $homework
            )",
        ),
        ..table("frozen_lists")
    },
    of_homework("homework_lists"),
    Table { player: Some("owner = $player AND $is_for_guests"), homework: Some("id = $homework"), ..table("assignments") },
    Table { player: Some("owner = $player"), list: Some("id = $list"), ..table("lists") },
    Table { homework: Some("homework = $homework"), class: Some("class = $class"), ..table("class_homework") },
    Table { player: Some("player = $player"), unseen_players: Some(OF_UNSEEN_PLAYERS), ..table("tokens") },
    Table {
        player: Some("id = $player"),
        unseen_players: Some("id IN ($unseen)"),
        // Those to whom a device was handed exist for one homework alone.
        homework: Some("id IN (SELECT player FROM participants WHERE report = $homework AND player <> device)"),
        participant: Some(
            "id = $player AND id IN (SELECT player FROM participants WHERE report = $report AND player <> device)",
        ),
        ..table("players")
    },
    of_report("participants"),
    Table { player: Some("player = $player"), ..table("pupils") },
    Table { player: Some("player = $player"), class: Some("class = $class"), ..table("enrolments") },
    Table { player: Some("owner = $player"), class: Some("code = $class"), ..table("classes") },
    // Other people's lists can use a file too, so `files::sweep` deletes all but those that no list has taken up.
    Table { player: Some("list = '' AND file IN (SELECT id FROM files WHERE owner = $player)"), ..table("file_uses") },
    Table { player: Some("owner = $player AND id NOT IN (SELECT file FROM file_uses)"), ..table("files") },
    table("categories"),
    table("clock"),
    table("dailies"),
    table("identity"),
    table("notes"),
    table("schema_version"),
];

const OF_UNSEEN_PLAYERS: &str = "player IN ($unseen)";
/// Pupils last as long as their classes, and a teacher as long as she has one.
const UNSEEN: &str = "SELECT id FROM players WHERE seen_at < $since
    AND NOT EXISTS (SELECT 1 FROM pupils WHERE pupils.player = id)
    AND NOT EXISTS (SELECT 1 FROM classes WHERE classes.owner = id)";
/// Both take in the rooms that have been set aside.
const ROOMS_IN_SLOT: &str = "SELECT code FROM rooms WHERE owner = $player AND slot IN ($slot, $slot || '#' || code)";
const ROOMS_OF_HOMEWORK: &str = "SELECT code FROM rooms WHERE slot = 'homework:' || $homework
    UNION ALL SELECT code FROM rooms JOIN participants ON player = owner
    WHERE report = $homework AND slot = 'homework:' || $homework || '#' || code";
const ROOM_OF_PARTICIPANT: &str = "SELECT code FROM rooms WHERE owner = $player AND slot = 'homework:' || $report";
/// What these names stand for in a condition.
const SUBQUERIES: [(&str, &str); 6] = [
    ("$is_for_guests", homework::IS_FOR_GUESTS),
    ("$unseen", UNSEEN),
    ("$rooms_in_slot", ROOMS_IN_SLOT),
    ("$rooms_of_homework", ROOMS_OF_HOMEWORK),
    ("$room_of_participant", ROOM_OF_PARTICIPANT),
    ("$is_unused", corrections::IS_UNUSED),
];

impl Owner<'_> {
    /// The statements that delete all that it owns.
    pub(crate) fn deletion(self) -> Vec<Sql> {
        let delete = |table: &Table| {
            let text = format!("DELETE FROM {} WHERE {}", table.name, self.rows_of(table)?);
            let text = SUBQUERIES.iter().fold(text, |text, (name, query)| text.replace(name, query));
            Some(Sql::new(&text, self.params()).deleting().locking(self.lock()))
        };
        let kept = match self {
            Self::Room { code } => {
                vec![answers::keep_for_pupils(code), tests::forget_lesson(code), classes::forget_lesson(code)]
            }
            // The answers of a test whose marks were held begin to count.
            Self::Homework { id } => vec![players::revise_in(id), answers::keep_for_pupils(id)],
            _ => Vec::new(),
        };
        kept.into_iter().chain(TABLES.iter().filter_map(delete)).collect()
    }

    /// The name under which its rows are written.
    fn lock(self) -> String {
        match self {
            Self::Player(player) | Self::SignIn { player, .. } | Self::Enrolment { player, .. } => player.to_string(),
            Self::PlayersUnseenSince(_) => "unseen players".to_owned(),
            Self::Room { code } => code.to_string(),
            Self::Class { code } => code.to_string(),
            Self::Homework { id } => id.to_string(),
            Self::List { id } => id.to_string(),
            Self::Course { id } => id.to_string(),
            Self::Participant { report, .. } => report.to_owned(),
        }
    }

    fn rows_of(self, table: &Table) -> Option<&'static str> {
        match self {
            Self::Player(_) => table.player,
            Self::PlayersUnseenSince(_) => table.unseen_players,
            Self::SignIn { .. } => table.sign_in,
            Self::Room { .. } => table.room,
            Self::Homework { .. } => table.homework,
            Self::List { .. } => table.list,
            Self::Course { .. } => table.course,
            Self::Participant { .. } => table.participant,
            Self::Enrolment { .. } => table.enrolment,
            Self::Class { .. } => table.class,
        }
    }

    fn params(self) -> Vec<NamedParam> {
        match self {
            Self::Player(player) => vec![("player", player.into())],
            Self::PlayersUnseenSince(time) => vec![("since", time.into())],
            Self::SignIn { player, slot } => vec![("player", player.into()), ("slot", slot.into())],
            Self::Room { code } => vec![("room", code.into())],
            Self::Homework { id } => vec![("homework", id.into())],
            Self::List { id } => vec![("list", id.into())],
            Self::Course { id } => vec![("course", id.into())],
            Self::Participant { report, player } => vec![("report", report.into()), ("player", player.into())],
            Self::Enrolment { class, player } => vec![("class", class.into()), ("player", player.into())],
            Self::Class { code } => vec![("class", code.into())],
        }
    }
}
