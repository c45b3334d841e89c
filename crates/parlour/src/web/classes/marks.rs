//! A homework's mark, as the markbook, a pupil's record and a family's sheet all draw it.

use maud::{Markup, html};
use parlour_engine::HomeworkMark;
use parlour_messages::{Locale, Message, message, say};

use crate::web::widgets::in_halves;

/// The class that shades a mark in per cent.
fn band(percent: u32) -> &'static str {
    match percent {
        80.. => "high",
        60.. => "fair",
        40.. => "middling",
        _ => "low",
    }
}

pub(super) fn remark(mark: &HomeworkMark) -> Option<Message> {
    match (mark.is_finished(), mark.begun) {
        (true, _) => mark.late.then(|| message!("markbook-late")),
        _ if mark.absent => Some(message!("markbook-absent")),
        _ if mark.overdue => Some(message!("markbook-overdue")),
        (_, true) => Some(message!("markbook-begun", done = mark.done, of = mark.of)),
        _ if mark.expected => Some(message!("markbook-not-begun")),
        _ => Some(message!("markbook-not-set")),
    }
}

/// Only a finished homework is shaded, since an unfinished one's mark can still rise.
pub(super) fn cell(locale: Locale, mark: &HomeworkMark) -> Markup {
    let shade = mark.share().map(|share| band((share * 100.0).round() as u32));
    html! {
        td class=[shade.or(mark.overdue.then_some("overdue"))] {
            @if mark.marked {
                b { (say!(locale, "markbook-mark", right = in_halves(mark.points()), of = mark.of)) }
            } @else if mark.is_finished() {
                b { (say!(locale, "markbook-copied")) }
            }
            @if let Some(remark) = remark(mark) { " " small { (locale.say(&remark)) } }
        }
    }
}

pub(super) fn average_cell(locale: Locale, percent: Option<u32>) -> Markup {
    html! { td class=[percent.map(band)] { @if let Some(percent) = percent { b { (say!(locale, "number-percent", percent)) } } } }
}
