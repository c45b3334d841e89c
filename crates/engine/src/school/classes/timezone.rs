//! A class's days begin and end in its own time zone.

use jiff::tz::TimeZone;

use super::{Classes, OwnClass};
use crate::error::Result;
use crate::refusals::EngineRefusal;
use crate::tables::classes;

/// Returns the name as the database of zones spells it.
pub fn check_timezone(typed: &str) -> Result<String> {
    let zone = TimeZone::get(typed.trim()).ok();
    Ok(zone.as_ref().and_then(TimeZone::iana_name).ok_or(EngineRefusal::BadTimezone)?.to_owned())
}

impl Classes {
    /// Every day is derived afresh, so this puts past work right too.
    pub async fn set_timezone(&self, class: &OwnClass, name: &str) -> Result<()> {
        self.store.write(vec![classes::set_timezone(&class.code, &check_timezone(name)?)]).await
    }
}
