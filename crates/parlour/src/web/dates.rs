//! Dates in the reader's words.

use jiff::civil::Date;
use parlour_messages::{Message, message};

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
