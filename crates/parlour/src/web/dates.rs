//! Dates in the reader's words.

use jiff::civil::Date;
use parlour_messages::{Locale, Message, message};

pub(super) fn in_full(date: Date) -> Message {
    message!("date-in-full", day = date.day(), month = date.month(), year = year(date))
}

pub(super) fn month(date: Date) -> Message {
    message!("date-month", month = date.month(), year = year(date))
}

/// As text, so that it gets no separator for thousands.
fn year(date: Date) -> String {
    date.year().to_string()
}

/// In the reader's own order.
pub(super) fn in_figures(locale: Locale, date: Date) -> String {
    let [year, month, day] = ["%Y", "%m", "%d"].map(|part| date.strftime(part).to_string());
    locale.data(&message!("date-in-figures", year, month, day))
}
