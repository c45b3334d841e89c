//! Why a page refuses a form.

use parlour_messages::refusals;

use crate::http::Failure;

refusals! {
    pub(crate) enum PageRefusal into Failure {
        StaleRoom => (409, "stale_round", "room-refused-stale-round"),

        NoWeakWords => (409, "no_words", "report-refused-no-weak-words"),
        RoundIsOn => (409, "round_in_progress", "report-refused-round-is-on"),
        UnknownClassCommand => (400, "unknown_command", "class-refused-unknown-command"),
        NoPupilChosen => (400, "bad_field", "class-refused-no-pupil-chosen"),
        NoClassChosen => (400, "bad_field", "class-refused-no-class-chosen"),
        UnreadableMarks { typed: String, of: usize } => (400, "bad_mark", "test-refused-unreadable-marks"),
        NoAudience => (400, "bad_field", "homework-refused-no-audience"),
        DueInThePast { date: String } => (409, "past_date", "homework-due-in-the-past"),
        NoExtensionDate => (400, "bad_field", "homework-refused-half-an-extension"),
        FileOfNoWord => (400, "bad_field", "file-refused-no-word"),
        NoUnitChosen => (400, "bad_field", "course-refused-no-unit-chosen"),
        NotSignedIn => (403, "not_in_class", "class-refused-not-in-class"),
        PupilIsSignedIn => (403, "not_yours", "class-refused-pupil-is-signed-in"),
        TeacherHasNoKey => (409, "no_key", "card-refused-teacher-has-no-key"),
        OtherPupil => (409, "stale_round", "class-refused-other-pupil"),
        BadCode => (400, "bad_code", "room-refused-bad-code"),
        EmptyPlaylist => (400, "bad_match", "match-refused-empty"),
        NoSeatChosen => (400, "bad_field", "room-refused-no-seat-chosen"),
        UnknownRoomCommand => (400, "unknown_command", "room-refused-unknown-command"),
        UnknownAnagramsCommand => (400, "unknown_command", "welcome-refused-unknown-command"),
        TooManySimulatedGames => (400, "bad_field", "lab-refused-too-many-games"),
    }
}
