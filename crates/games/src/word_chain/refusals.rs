//! Why Word Chain refuses a move or a list.

use parlour_messages::refusals;

use crate::refusal::{Blame, Refusal};

refusals! {
    pub(super) enum WordChainRefusal into Refusal {
        NoWords { size: usize } => (Blame::Rules, "no_words", "word-chain-refused-no-words"),
        NotACell { name: String } => (Blame::Input, "bad_action", "word-chain-refused-not-a-cell"),
        EmptyPath => (Blame::Rules, "illegal_path", "word-chain-refused-empty-path"),
        OffTheBoard => (Blame::Rules, "illegal_path", "word-chain-refused-off-the-board"),
        CellUsedTwice => (Blame::Rules, "illegal_path", "word-chain-refused-cell-used-twice"),
        GapInPath => (Blame::Rules, "illegal_path", "word-chain-refused-gap"),
        AlreadyFound { word: String } => (Blame::Rules, "already_found", "word-chain-refused-already-found"),
        HintNotEarned { count: usize } => (Blame::Rules, "no_hint", "word-chain-refused-hint-not-earned"),
        NoHint => (Blame::Rules, "no_hint", "word-chain-refused-no-hint"),
    }
}
