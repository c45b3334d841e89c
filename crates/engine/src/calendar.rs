//! Days, weeks and months.

use jiff::civil::{Date, DateTime, Weekday};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use parlour_games::Millis;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(crate) const HOUR: Millis = 60 * 60 * 1000;
pub(crate) const DAY: Millis = 24 * HOUR;

/// A stretch of the calendar that includes today. A `week` is from Monday.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Day,
    Week,
    Month,
    All,
}

pub(crate) fn time_of_day(time: Millis, zone: &TimeZone) -> DateTime {
    zone.to_datetime(Timestamp::from_millisecond(time).unwrap_or_default())
}

pub(crate) fn date(time: Millis, zone: &TimeZone) -> Date {
    time_of_day(time, zone).date()
}

pub(crate) fn monday(date: Date) -> Date {
    date.saturating_sub(date.weekday().to_monday_zero_offset().days())
}

/// The days on which the zone's schools are closed.
pub(crate) fn weekend(zone: &TimeZone) -> [Weekday; 2] {
    const FRIDAY_AND_SATURDAY: &str = "Africa/Algiers Africa/Cairo Africa/Khartoum Africa/Tripoli Asia/Aden Asia/Amman \
        Asia/Baghdad Asia/Bahrain Asia/Damascus Asia/Dhaka Asia/Gaza Asia/Hebron Asia/Jerusalem Asia/Kuwait Asia/Muscat \
        Asia/Qatar Asia/Riyadh Indian/Maldives";
    match zone.iana_name().unwrap_or_default() {
        "Asia/Kabul" | "Asia/Tehran" => [Weekday::Thursday, Weekday::Friday],
        name if FRIDAY_AND_SATURDAY.split(' ').any(|other| other == name) => [Weekday::Friday, Weekday::Saturday],
        _ => [Weekday::Saturday, Weekday::Sunday],
    }
}

/// Its IANA name, or for a zone that has none, its offset from UTC just now.
pub fn zone_name(zone: &TimeZone) -> String {
    zone.iana_name()
        .map_or_else(|| format!("UTC{}", zone.to_offset(Timestamp::now())), str::to_owned)
}

impl Period {
    /// The first day of the period that holds `date`.
    pub(crate) fn start(self, date: Date) -> Date {
        match self {
            Self::Day => date,
            Self::Week => monday(date),
            Self::Month => date.first_of_month(),
            Self::All => Date::MIN,
        }
    }
}
