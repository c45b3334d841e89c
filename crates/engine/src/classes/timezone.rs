//! A class's days begin and end in its own time zone.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::OwnClass;
use crate::calendar;
use crate::engine::Engine;
use crate::error::Result;
use crate::model::Class;
use crate::refusals::EngineRefusal;
use crate::tables::classes;

/// Returns the name as the database of zones spells it.
pub(super) fn check(typed: &str) -> Result<String> {
    let zone = TimeZone::get(typed.trim()).ok();
    Ok(zone.as_ref().and_then(TimeZone::iana_name).ok_or(EngineRefusal::BadTimezone)?.to_owned())
}

impl Engine {
    /// Without a class, the server's.
    pub fn zone_of(&self, class: Option<&Class>) -> TimeZone {
        let own = class.and_then(|class| TimeZone::get(class.timezone.as_deref()?).ok());
        own.unwrap_or_else(|| self.config.timezone.clone())
    }

    pub fn today_in(&self, class: &Class) -> Date {
        calendar::date(self.now(), &self.zone_of(Some(class)))
    }

    /// Every day is derived afresh, so this puts past work right too.
    pub async fn set_timezone(&self, class: &OwnClass, name: &str) -> Result<()> {
        self.store.write(vec![classes::set_timezone(&class.code, &check(name)?)]).await
    }
}
