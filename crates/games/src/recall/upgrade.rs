//! From the stored state of an older format to today's.

use serde_json::Value;

/// Format 2 logged a kind of evidence for each word, of which only a miss matters to the game.
pub(super) fn state(state: &mut Value, from: i64) {
    let seats = state
        .pointer_mut("/participants/runners")
        .and_then(Value::as_object_mut)
        .filter(|_| from == 2);
    let logs = seats
        .into_iter()
        .flatten()
        .filter_map(|(_, seat)| seat.pointer_mut("/record/log")?.as_array_mut());
    for evidence in logs.flatten().filter_map(|logged| logged.get_mut(1)) {
        *evidence = Value::Bool(*evidence != "missed");
    }
}
