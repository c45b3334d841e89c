//! From the stored state of an older format to today's.

use serde_json::Value;

use super::left_out::{LeftOut, Reason};
use crate::json::encode;

/// Format 1 named this many words, and counted the rest in one more row, like "12 more".
const NAMED_IN_FORMAT_1: usize = 100;

pub(super) fn state(state: &mut Value, from: i64) {
    if from != 1 {
        return;
    }

    if let Some(state) = state.as_object_mut()
        && let Some(Value::Array(rows)) = state.remove("left_out")
    {
        state.insert("not_on_board".to_owned(), encode(&left_out_from_english(&rows)));
    }
}

fn left_out_from_english(rows: &[Value]) -> LeftOut {
    let read_row = |row: &Value| Some((row["word"].as_str()?.to_owned(), reason_from_english(row["reason"].as_str()?)));
    let mut rows = rows.iter().filter_map(read_row);
    let named = rows.by_ref().take(NAMED_IN_FORMAT_1).collect();
    let more = rows
        .next()
        .and_then(|(text, reason)| Some((text.strip_suffix(" more")?.parse().ok()?, reason)));
    LeftOut { named, more }
}

fn reason_from_english(reason: &str) -> Reason {
    match reason {
        "it has only one letter" => Reason::OneLetter,
        "another word has the same letters" => Reason::SameLetters,
        "there was no room for it" => Reason::NoRoom,
        _ if reason.starts_with("it has more letters") => Reason::TooLong,
        _ => Reason::BoardIsFull,
    }
}
