//! The sentences that a page and a terminal share.

use parlour_messages::{Locale, say};

use super::counts::{Counts, Record};
use super::view::View;
use crate::screen::{Feedback, Scene, Tone};

/// What has just happened, and what to do next.
pub(super) fn narration(view: &View, scene: &Scene) -> Feedback {
    match (view.first_pick, view.prize_door) {
        (_, Some(prize)) => outcome(view, prize + 1, scene),
        _ if view.round_over => Feedback(Tone::Plain, say!(scene, "monty-hall-round-over")),
        (None, _) => Feedback(Tone::Plain, say!(scene, "monty-hall-pick-a-door")),
        (Some(first), _) => Feedback(Tone::Plain, offer(view, first + 1, scene)),
    }
}

fn offer(view: &View, first: u8, scene: &Scene) -> String {
    let other = view.other_door().map_or(0, |door| door + 1);
    match view.opened[..] {
        [door] => say!(scene, "monty-hall-opened-one", opened = door + 1, first, other),
        _ => say!(scene, "monty-hall-opened-many", count = view.opened.len(), first, other),
    }
}

fn outcome(view: &View, prize: u8, scene: &Scene) -> Feedback {
    if view.final_pick.is_none() {
        return Feedback(Tone::Accent, say!(scene, "monty-hall-prize-shown", prize));
    }
    let stuck = view.final_pick == view.first_pick;
    match (stuck, view.won == Some(true)) {
        (true, true) => Feedback(Tone::Good, say!(scene, "monty-hall-stuck-and-won", prize)),
        (true, false) => Feedback(Tone::Bad, say!(scene, "monty-hall-stuck-and-lost", prize)),
        (false, true) => Feedback(Tone::Good, say!(scene, "monty-hall-switched-and-won", prize)),
        (false, false) => Feedback(Tone::Bad, say!(scene, "monty-hall-switched-and-lost", prize)),
    }
}

pub(super) struct Scoreboard {
    pub(super) title: String,
    pub(super) counts: Counts,
}

/// The viewer's counts and everyone's: on the server when playing alone, and in the room otherwise.
pub(super) fn scoreboards(view: &View, scene: &Scene) -> Vec<Scoreboard> {
    let you = say!(scene, "monty-hall-you");
    match scene.tallies {
        Some(tallies) if scene.solo => {
            let counts = |tallies| Counts::from_tallies(tallies, view.doors, view.host);
            vec![
                Scoreboard { title: you, counts: counts(&tallies.mine) },
                Scoreboard { title: say!(scene, "monty-hall-everyone"), counts: counts(&tallies.everyone) },
            ]
        }
        _ if view.is_predicting() => vec![Scoreboard { title: you, counts: view.mine }],
        _ => vec![
            Scoreboard { title: you, counts: view.mine },
            Scoreboard { title: say!(scene, "monty-hall-this-room"), counts: view.room },
        ],
    }
}

impl Scoreboard {
    /// Each strategy's label and record.
    pub(super) fn rows(&self, scene: &Scene) -> [(String, Record); 2] {
        [(say!(scene, "monty-hall-switched"), self.counts.switch), (say!(scene, "monty-hall-stuck"), self.counts.stick)]
    }
}

/// `67%`, or a dash before the first game.
pub(super) fn win_rate(record: Record, locale: Locale) -> String {
    record.rate().map_or("–".to_owned(), |rate| as_percent(rate, locale))
}

pub(super) fn as_percent(rate: f64, locale: Locale) -> String {
    say!(locale, "number-percent", percent = hundredths(rate))
}

pub(super) fn hundredths(rate: f64) -> i64 {
    (rate * 100.0).round_ties_even() as i64
}
