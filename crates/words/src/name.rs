//! Names that are safe to project.

use rustrict::{Censor, Type};
use unicode_segmentation::UnicodeSegmentation;

use crate::blocked::is_blocked;
use crate::language::Language;
use crate::text::tidy;

/// The most characters in a name.
pub const NAME_LENGTH: usize = 24;

/// Given and family names that the filter takes for something else.
const REAL_NAMES: &str = "ana analia analisa analise anand anass bich cockburn cummings dickens dickinson dickson \
    dikshit dong fanny gay hancock hardik harshit hitchcock kinoshita kshitij lipshitz \
    matsushita morishita nazia nazim nazir nigel phuc phuoc sexton shital takeshita titus wang \
    wankhede weiner willy yamashita";

/// Why a name was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    #[error("Please give a name.")]
    Empty,
    #[error("A name has at most {NAME_LENGTH} characters.")]
    TooLong,
    #[error("Please choose another name: that one might not be welcome on a shared screen.")]
    Rude,
}

/// The name as it will be shown, or why it cannot be.
///
/// ```
/// assert_eq!(parlour_words::check_name("  Cassandra "), Ok("Cassandra".to_owned()));
/// ```
pub fn check_name(typed: &str) -> Result<String, BadName> {
    let name = tidy(typed);
    if name.chars().all(|c| c.is_whitespace() || matches!(c, '\u{200c}' | '\u{200d}' | '\u{2800}')) {
        Err(BadName::Empty)
    } else if name.graphemes(true).count() > NAME_LENGTH || name.len() > NAME_LENGTH * 8 {
        // The bound on bytes stops a tower of accents on one letter.
        Err(BadName::TooLong)
    } else if is_rude(&name) {
        Err(BadName::Rude)
    } else {
        Ok(name)
    }
}

fn is_rude(name: &str) -> bool {
    let letters = |text: &str| Language::ENGLISH.letters(text);
    // A number after a name ("Player 455") is a number, not a disguise.
    let is_innocent = |part: &&str| {
        REAL_NAMES.split(' ').any(|real| real == letters(part)) || part.bytes().all(|byte| byte.is_ascii_digit())
    };
    let parts: Vec<&str> = name.split(' ').filter(|part| !is_innocent(part)).collect();
    let rest = parts.join(" ");
    let stem = rest.trim_end_matches(|c: char| c.is_ascii_digit());
    let without_numbers = if stem.len() >= 3 { stem } else { &rest };
    let rude = Type::PROFANE | Type::SEXUAL | Type::OFFENSIVE;
    is_blocked(&letters(&rest))
        || parts.iter().any(|part| is_blocked(&letters(part)))
        || Censor::from_str(without_numbers).analyze().is(rude & Type::MODERATE_OR_HIGHER)
}
