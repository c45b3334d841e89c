//! Looking words up in the English dictionary.

use fst::raw::{Fst, Node};

use crate::built_in::{WordSet, word_set};

pub(crate) static ACCEPTED: WordSet = word_set!("accepted");
/// The build of this list leaves out blocked words, and those that are valid but never volunteered.
static FAMILIAR: WordSet = word_set!("familiar");

/// Whether `word` uses each letter at most as often as `rack` has it.
pub fn fits_rack(word: &str, rack: &str) -> bool {
    let count = |text: &str, letter| text.chars().filter(|&c| c == letter).count();
    word.len() <= rack.len() && word.chars().all(|letter| count(word, letter) <= count(rack, letter))
}

/// The familiar English words that can be made from `rack`, in alphabetical order.
///
/// ```
/// assert!(parlour_words::familiar_within("decimal").contains(&"medal".to_owned()));
/// ```
pub fn familiar_within(rack: &str) -> Vec<String> {
    let mut stock = [0u32; 256];
    rack.bytes().for_each(|byte| stock[usize::from(byte)] += 1);
    let words = FAMILIAR.as_fst();
    let mut found = Vec::new();
    walk(words, words.root(), &mut stock, &mut String::new(), &mut found);
    found
}

/// Finds the words that start with `word`, which leads to `node`, and go on with letters from `stock`.
fn walk(words: &Fst<&[u8]>, node: Node, stock: &mut [u32; 256], word: &mut String, found: &mut Vec<String>) {
    if node.is_final() {
        found.push(word.clone());
    }
    for step in node.transitions() {
        let letter = usize::from(step.inp);
        if stock[letter] > 0 {
            stock[letter] -= 1;
            word.push(char::from(step.inp));
            walk(words, words.node(step.addr), stock, word, found);
            word.pop();
            stock[letter] += 1;
        }
    }
}
