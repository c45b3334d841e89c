//! A name for a class or a course, or a title for a homework.

use parlour_words::tidy;

use crate::error::Result;
use crate::refusals::EngineRefusal;

const MAX_LENGTH: usize = 60;

pub fn check_title(typed: &str) -> Result<String> {
    let name = tidy(typed);
    if name.is_empty() || name.chars().count() > MAX_LENGTH {
        return Err(EngineRefusal::BadTitle { limit: MAX_LENGTH }.into());
    }
    Ok(name)
}

/// `None` if nothing was typed.
pub(crate) fn check_optional_title(typed: &str) -> Result<Option<String>> {
    if typed.trim().is_empty() { Ok(None) } else { check_title(typed).map(Some) }
}
