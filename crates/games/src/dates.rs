//! Dates in the reader's words. A year is passed as text, so that it gets no separator for thousands.

use jiff::civil::Date;
use parlour_messages::{Message, message};

pub fn date_in_full(date: Date) -> Message {
    message!("date-in-full", day = date.day(), month = date.month(), year = date.year().to_string())
}

pub fn month_in_full(date: Date) -> Message {
    message!("date-month", month = date.month(), year = date.year().to_string())
}
