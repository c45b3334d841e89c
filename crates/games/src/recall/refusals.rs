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
    }
}
