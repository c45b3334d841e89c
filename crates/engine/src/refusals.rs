//! Why the engine refuses a request.

use parlour_games::{Blame, Refusal};
use parlour_messages::refusals;

refusals! {
    pub(crate) enum EngineRefusal into Refusal {
        UnknownPlayer => (Blame::Missing, "unknown_player", "refused-unknown-player"),
        Damaged => (Blame::Rules, "damaged", "refused-damaged"),
        NewerFormat => (Blame::Rules, "newer_format", "refused-newer-format"),
        NoLink => (Blame::Missing, "not_found", "error-not-found"),
        KeyReused => (Blame::Rules, "key_reused", "error-key-reused"),

        UnknownRoom => (Blame::Missing, "unknown_room", "room-refused-unknown"),
        DamagedRoom => (Blame::Rules, "room_unreadable", "room-refused-damaged"),
        NewerRoom => (Blame::Rules, "newer_format", "room-refused-newer-format"),
        TooManySoloRooms { limit: i64 } => (Blame::Rules, "too_many_rooms", "room-refused-too-many-solo"),
        TooManyLiveRooms { limit: i64 } => (Blame::Rules, "too_many_rooms", "room-refused-too-many-live"),
        WrongHostKey => (Blame::Permission, "wrong_key", "room-refused-wrong-key"),
        NotAClass => (Blame::Rules, "not_a_class", "room-refused-not-a-class"),
        NoExport => (Blame::Missing, "no_export", "room-refused-no-export"),
        UnknownResults => (Blame::Missing, "unknown_results", "results-refused-unknown"),

        UnknownCategory => (Blame::Input, "unknown_category", "option-unknown-category"),
        UnknownListInOptions => (Blame::Input, "unknown_list", "list-refused-unknown"),
        NoSuchDay { days_back: i64 } => (Blame::Input, "no_such_day", "daily-refused-no-such-day"),
        DayNeedsSoloDaily => (Blame::Input, "bad_option", "daily-refused-day-needs-solo"),
        NoDaily => (Blame::Rules, "no_daily", "option-no-daily"),

        UnknownList => (Blame::Missing, "unknown_list", "list-refused-unknown"),
        WrongEditKey => (Blame::Permission, "wrong_key", "list-refused-wrong-key"),
        ListChanged => (Blame::Rules, "list_changed", "list-refused-changed"),
        TooManyLists { limit: usize } => (Blame::Rules, "too_many_lists", "list-refused-too-many"),

        UnknownHomework => (Blame::Missing, "unknown_homework", "homework-refused-unknown"),
        WrongReportKey => (Blame::Permission, "wrong_key", "homework-refused-wrong-key"),
        NoWordsForHomework => (Blame::Rules, "no_words", "homework-refused-no-words"),
        TooManyPupilsOnDevice { limit: usize } => (Blame::Rules, "too_many_pupils", "homework-refused-device-is-full"),
        TooMuchHomework { limit: usize } => (Blame::Rules, "too_many_assignments", "homework-refused-too-many"),

        WrongKey => (Blame::Permission, "wrong_key", "key-refused-wrong"),
        UnknownClass => (Blame::Missing, "unknown_class", "class-refused-unknown"),
        UnknownPupil => (Blame::Missing, "unknown_pupil", "class-refused-unknown-pupil"),
        NotYourClass => (Blame::Permission, "not_yours", "class-refused-not-yours"),
        NotInClass => (Blame::Permission, "not_in_class", "class-refused-not-in-class"),
        NotForPupils => (Blame::Permission, "not_for_pupils", "class-refused-not-for-pupils"),
        WrongPin => (Blame::Permission, "wrong_pin", "class-refused-wrong-pin"),
        WrongCard => (Blame::Permission, "wrong_key", "card-refused-wrong"),
        BadTitle { limit: usize } => (Blame::Input, "bad_name", "class-refused-bad-title"),
        BadPupilName { name: String, limit: usize } => (Blame::Input, "bad_name", "class-refused-bad-name"),
        BadDueDate => (Blame::Input, "bad_date", "homework-refused-bad-date"),
        MergeWithSelf => (Blame::Input, "same_pupil", "class-refused-merge-with-self"),
        NameIsOnDevice { name: String } => (Blame::Rules, "name_taken", "homework-refused-name-is-on-device"),
        PupilNameTaken { name: String } => (Blame::Rules, "name_taken", "class-refused-name-taken"),
        TooManyClasses { limit: usize } => (Blame::Rules, "too_many_classes", "class-refused-too-many"),
        TooManyPupils { limit: usize } => (Blame::Rules, "too_many_pupils", "class-refused-too-many-pupils"),
        BadTimezone => (Blame::Input, "bad_timezone", "class-refused-bad-timezone"),
        LessonReplaced => (Blame::Rules, "lesson_over", "class-lesson-over"),
        AlreadyAClass => (Blame::Rules, "already_a_class", "class-refused-already-a-class"),
        NothingToRevise => (Blame::Rules, "no_words", "class-refused-nothing-to-revise"),
        NothingDue => (Blame::Rules, "nothing_due", "practice-refused-nothing-due"),

        NotOperator => (Blame::Permission, "not_operator", "operator-refused"),
        UnknownInvitation => (Blame::Missing, "unknown_invitation", "invitation-refused-unknown"),
        CannotDismissSelf => (Blame::Rules, "own_access", "operator-refused-own-access"),
        NoFileToCopy => (Blame::Rules, "no_backup", "operator-backups-impossible"),
        BackupFailed { cause: String } => (Blame::Rules, "no_backup", "operator-backup-failed"),

        UnknownScore => (Blame::Missing, "unknown_score", "score-refused-unknown"),
        NotYourScore => (Blame::Permission, "not_yours", "score-refused-not-yours"),
        NotFirstAttempt => (Blame::Rules, "not_first_attempt", "score-refused-not-first-attempt"),
        AlreadySubmitted => (Blame::Rules, "already_submitted", "score-refused-already-submitted"),
    }
}
