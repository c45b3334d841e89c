//! What a seat's answers say of its words.

use parlour_words::Term;

use super::queue::Step;
use super::rules::Recall;
use crate::game::{Asking, Encounter, Question, Verdict};
use crate::ids::Seat;

pub(super) const ASKING: Asking<Recall> =
    Asking { terms: |game| (game.language, game.words.iter().collect()), on_view, left_open, correct: Some(correct) };

/// For the word that the seat is on, before its move changes anything.
pub(super) fn encounter(game: &Recall, seat: Seat, step: Step, verdict: Verdict) -> Encounter {
    Encounter {
        had_help: game.participants.get(seat).is_some_and(|sheet| sheet.hint.is_some()),
        accents: Some(game.accents),
        ..Encounter::new(&game.words[step.word()], game.language, Question::Recall, verdict)
    }
}

fn on_view(game: &Recall, seat: Seat) -> Vec<Encounter> {
    let showing = game.step(seat).filter(|step| !step.is_question());
    Vec::from_iter(showing.map(|step| encounter(game, seat, step, Verdict::Shown)))
}

/// The end reveals no word, so somebody who plays alone can still answer theirs at the first try.
fn left_open(game: &Recall, seat: Seat) -> Vec<Encounter> {
    let (Some(sheet), Some(step)) = (game.participants.get(seat), game.step(seat)) else { return Vec::new() };
    let verdict = match step {
        Step::Ask(_) if sheet.hint.is_some() => Verdict::Missed,
        _ if !game.participants.is_solo() => Verdict::Unanswered,
        Step::Study(_) | Step::Correct(_) => Verdict::Shown,
        Step::Ask(_) | Step::AskAgain(_) => return Vec::new(),
    };
    vec![encounter(game, seat, step, verdict)]
}

fn correct(game: &mut Recall, corrected: &Term) {
    let Some(index) = game.words.iter().position(|term| term.id == corrected.id) else { return };
    game.words[index].correct_to(corrected);
    let seats = Vec::from_iter(game.participants.records().map(|(seat, _)| seat));
    for seat in seats {
        let is_on_it = game.step(seat).is_some_and(|step| step.word() == index);
        // Its letters are those of the old spelling.
        if let Some(sheet) = game.participants.playing(seat).ok().filter(|_| is_on_it) {
            sheet.hint = None;
        }
    }
}
