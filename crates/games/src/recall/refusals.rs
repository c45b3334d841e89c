//! Why Recall refuses a move or a list.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum RecallRefusal into Refusal {
        NoMeanings => (Blame::Rules, "no_words", "recall-refused-no-meanings"),
        EmptyAnswer => (Blame::Rules, "empty_guess", "recall-refused-empty"),
        NothingIsShowing => (Blame::Rules, "nothing_showing", "recall-refused-empty"),
        WordIsShowing => (Blame::Rules, "word_showing", "recall-refused-showing"),
        NoHint => (Blame::Rules, "no_hint", "recall-refused-no-hint"),
        TakesNoHint => (Blame::Rules, "no_hint", "recall-refused-takes-no-hint"),
        NoSuchChoice => (Blame::Rules, "no_such_choice", "recall-refused-no-such-choice"),
        NoSuchQuestion => (Blame::Rules, "no_such_question", "recall-refused-no-such-question"),
        OnlyCards => (Blame::Rules, "only_cards", "recall-refused-only-cards"),
        NoHelpInTest => (Blame::Rules, "no_hint", "test-refused-no-help"),
        PaperIsShowing => (Blame::Rules, "paper_showing", "test-refused-paper-showing"),
        TestIsSat => (Blame::Rules, "already_sat", "test-refused-sat"),
        NeedsDictation => (Blame::Rules, "needs_dictation", "test-refused-needs-dictation"),
    }
}
