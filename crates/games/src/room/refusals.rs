//! Why a room refuses a command.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum RoomRefusal into Refusal {
        Banned => (Blame::Permission, "banned", "room-you-are-banned"),
        NotInClass => (Blame::Permission, "not_in_class", "class-refused-not-in-class"),
        LessonOver => (Blame::Rules, "lesson_over", "class-lesson-over"),
        NotALesson => (Blame::Rules, "not_a_lesson", "class-refused-not-a-lesson"),
        PracticeIsFixed => (Blame::Rules, "practice", "practice-refused-fixed"),
        Locked => (Blame::Rules, "room_locked", "room-refused-locked"),
        Full => (Blame::Rules, "room_full", "room-refused-full"),
        SomebodyElsesDevice { name: String } => (Blame::Rules, "name_taken", "room-refused-other-pupil"),
        NameTaken { name: String } => (Blame::Rules, "name_taken", "room-refused-name-taken"),
        HostCannotJoin => (Blame::Rules, "host_does_not_play", "room-refused-host-cannot-join"),
        PupilCannotHost => (Blame::Rules, "host_does_not_play", "room-refused-pupil-cannot-host"),
        WrongHostKey => (Blame::Permission, "wrong_key", "room-refused-wrong-key"),
        UnknownSeat { seat: u16 } => (Blame::Missing, "unknown_seat", "room-refused-unknown-seat"),
        CannotKickHost => (Blame::Rules, "cannot_kick_host", "room-refused-cannot-kick-host"),
        NotBanned => (Blame::Rules, "not_banned", "room-refused-not-banned"),
        BadMaxPlayers { limit: u16 } => (Blame::Input, "bad_setting", "room-refused-max-players"),
        BadTeamCount { limit: u8 } => (Blame::Input, "bad_team", "team-refused-count"),
        UnknownTeam { team: u8 } => (Blame::Input, "bad_team", "team-refused-unknown"),
        TooManyLocalSeats { limit: usize } => (Blame::Rules, "room_full", "local-refused-too-many"),
        NotALocalSeat { seat: u16 } => (Blame::Permission, "not_local", "local-refused-not-local"),
        ChildInLesson => (Blame::Rules, "not_a_party", "child-refused-in-lesson"),
BadPlaylist { limit: usize } => (Blame::Input, "bad_match", "match-refused-playlist"),
        BadBreak { limit: u16 } => (Blame::Input, "bad_match", "match-refused-break"),
        NoMatch => (Blame::Rules, "no_match", "match-refused-none"),
        NoBreak => (Blame::Rules, "no_break", "match-refused-no-break"),
        MatchInProgress => (Blame::Rules, "match_in_progress", "match-refused-in-progress"),
        HomeworkIsFixed => (Blame::Permission, "homework", "room-refused-homework"),
        NoPlayers => (Blame::Rules, "no_players", "room-refused-no-players"),
        NeedsCompany => (Blame::Rules, "too_few_players", "room-refused-needs-company"),
NotStarted => (Blame::Rules, "not_started", "room-refused-not-started"),
        RoundInProgress => (Blame::Rules, "round_in_progress", "room-refused-round-in-progress"),
        RoundOver => (Blame::Rules, "game_over", "room-refused-round-over"),
        Paused => (Blame::Rules, "paused", "room-is-paused"),
        StaleRound => (Blame::Rules, "stale_round", "room-refused-stale-round"),
        StaleSkip => (Blame::Rules, "stale_move", "room-refused-stale-skip"),
        StaleMove => (Blame::Rules, "stale_move", "room-refused-stale-move"),
        StaleWord => (Blame::Rules, "stale_move", "room-refused-stale-word"),
        MoveTooHigh { next: u32 } => (Blame::Rules, "move_too_high", "room-refused-move-too-high"),
        TooManyMoves { limit: u32 } => (Blame::Rules, "too_many_moves", "room-refused-too-many-moves"),
        ClassIsNotRanked => (Blame::Rules, "not_ranked", "room-refused-class-not-ranked"),
        PausedRoundIsNotRanked => (Blame::Rules, "not_ranked", "room-refused-paused-not-ranked"),
        PastDayIsNotRanked => (Blame::Rules, "not_ranked", "room-refused-past-day-not-ranked"),
        GameIsNotRanked => (Blame::Rules, "not_ranked", "room-refused-game-not-ranked"),
    }
}
