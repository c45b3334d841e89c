//! The manual's rules for marks, written as plainly as can be, with no thought for speed.

use std::collections::BTreeSet;

use jiff::Timestamp;
use jiff::civil::Date;
use parlour_games::{Millis, PlayerId, RoomCode};

const EIGHT_HOURS: Millis = 8 * 60 * 60 * 1000;

/// What a pupil did with a word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Saw,
    GaveFromMeaning,
    GaveAfterHint,
    BuiltFromLetters,
    /// Gave a wrong word, and could try again.
    Slipped,
    Missed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Recalled,
    Right,
    Helped,
    Missed,
}

#[derive(Clone, Debug)]
pub(super) struct Event {
    pub(super) pupil: PlayerId,
    pub(super) word: usize,
    pub(super) deed: Deed,
    pub(super) at: Millis,
    /// The lesson or the homework, or nothing in practice.
    pub(super) report: String,
    pub(super) round: (RoomCode, u32),
}

pub(super) struct Model {
    pub(super) events: Vec<Event>,
    pub(super) zone: &'static str,
}

impl Model {
    pub(super) fn day(&self, at: Millis) -> Date {
        Timestamp::from_millisecond(at).unwrap().in_tz(self.zone).unwrap().date()
    }

    /// A pupil's events with one word, each with its mark if it has one.
    pub(super) fn marks(&self, pupil: PlayerId, word: usize) -> Vec<(&Event, Option<Mark>)> {
        let events = Vec::from_iter(self.events.iter().filter(|event| (event.pupil, event.word) == (pupil, word)));
        let mark = |(index, &event): (usize, &&'_ Event)| {
            let lately = Vec::from_iter(events[..index].iter().filter(|earlier| event.at - earlier.at < EIGHT_HOURS));
            let in_this_round =
                |deed| lately.iter().any(|earlier| earlier.round == event.round && earlier.deed == deed);
            match event.deed {
                Deed::Saw | Deed::Slipped => None,
                Deed::Missed => (!in_this_round(Deed::Missed)).then_some(Mark::Missed),
                Deed::GaveAfterHint => Some(Mark::Helped),
                _ if in_this_round(Deed::Missed) || in_this_round(Deed::Slipped) => Some(Mark::Helped),
                Deed::GaveFromMeaning if lately.iter().all(|earlier| earlier.deed == Deed::Slipped) => {
                    Some(Mark::Recalled)
                }
                Deed::GaveFromMeaning | Deed::BuiltFromLetters => Some(Mark::Right),
            }
        };
        events.iter().copied().zip(events.iter().enumerate().map(mark)).collect()
    }

    /// Each with its time. In homework, only the first try can be right.
    pub(super) fn marks_in(
        &self,
        report: &str,
        is_homework: bool,
        pupil: PlayerId,
        word: usize,
    ) -> Vec<(Mark, Millis)> {
        let mut tries = self.marks(pupil, word);
        tries.retain(|(event, _)| event.report == report && event.deed != Deed::Saw);
        let best_possible = |index| if is_homework && index > 0 { Mark::Helped } else { Mark::Recalled };
        let marks = tries.into_iter().enumerate();
        marks
            .filter_map(|(index, (event, mark))| Some((mark?.max(best_possible(index)), event.at)))
            .collect()
    }

    /// `None` for a word that the pupil has never had a mark for.
    pub(super) fn knows(&self, pupil: PlayerId, word: usize) -> Option<bool> {
        let marks = self.marks(pupil, word);
        let mut days = BTreeSet::new();
        for (event, mark) in &marks {
            match mark {
                Some(Mark::Recalled) => drop(days.insert(self.day(event.at))),
                Some(Mark::Missed) => days.clear(),
                Some(Mark::Helped) if event.deed != Deed::BuiltFromLetters => days.clear(),
                _ => {}
            }
        }
        marks.iter().any(|(_, mark)| mark.is_some()).then_some(days.len() >= 2)
    }

    pub(super) fn merge(&mut self, from: PlayerId, into: PlayerId) {
        self.events
            .iter_mut()
            .filter(|event| event.pupil == from)
            .for_each(|event| event.pupil = into);
    }
}
