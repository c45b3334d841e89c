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

/// A date as the engine writes it, such as `2027-03-31`, in the reader's own order.
pub(super) fn in_figures(locale: Locale, date: &str) -> String {
    let [year, month, day] = date.split('-').collect::<Vec<_>>()[..] else { return date.to_owned() };
    locale.data(&message!("date-in-figures", year, month, day))
}
