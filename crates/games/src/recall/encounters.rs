//! What a seat's answers say of its words.

use std::sync::Arc;

use parlour_words::{FileId, Judgement, Lexicon, Term};

use super::options::Ask;
use super::question::{Question, Response};
use super::queue::Step;
use super::rules::Recall;
use crate::game::{self, Asking, Encounter, Verdict};
use crate::ids::Seat;

pub(super) const ASKING: Asking<Recall> =
    Asking { terms: |game| (game.language, game.words.iter().collect()), on_view, left_open, correct: Some(correct) };

pub(super) fn shown(game: &Recall, word: usize) -> Encounter {
    let encounter = Encounter::new(&game.words[word], game.language, game::Question::Recall, Verdict::Shown);
    Encounter { accents: Some(game.accents), ..encounter }
}

/// For a question that the seat is on, before its move changes anything.
fn asked(game: &Recall, seat: Seat, question: Question, verdict: Verdict) -> Encounter {
    let kind = match question.response {
        _ if !question.is_top || game.ask == Ask::Pairs => game::Question::Rung,
        Response::Choose => game::Question::Choose,
        Response::Build => game::Question::Build,
        Response::Type => game::Question::Recall,
        Response::Flip => game::Question::Copy,
    };
    let had_help = game.participants.get(seat).is_some_and(|sheet| sheet.has_had_hint(question.word));
    // Only the question that counts can be missed.
    let verdict = if kind == game::Question::Rung && verdict == Verdict::Missed {
        Verdict::Wrong
    } else {
        verdict
    };
    Encounter { question: kind, direction: question.direction, verdict, had_help, ..shown(game, question.word) }
}

pub(super) fn answered(
    game: &Recall,
    seat: Seat,
    question: Question,
    judgement: Judgement,
    given: Option<&str>,
) -> Encounter {
    let (verdict, slip) = match judgement {
        Judgement::Right | Judgement::Synonym => (Verdict::Right, None),
        Judgement::Wrong(slip) => (Verdict::Missed, slip),
    };
    // A photo's name would tell the teacher nothing, so it goes by its word.
    let of_photo = given
        .filter(|given| given.parse::<FileId>().is_ok())
        .and_then(|given| game.chosen_by(given));
    Encounter { slip, ..asked(game, seat, question, verdict) }.giving(of_photo.map(Term::text).or(given))
}

fn on_view(game: &Recall, seat: Seat) -> Vec<Encounter> {
    let showing = game.step(seat).filter(|step| !step.is_question());
    Vec::from_iter(showing.map(|step| shown(game, step.word())))
}

/// The end reveals no word, so somebody who plays alone can still answer theirs at the first try.
fn left_open(game: &Recall, seat: Seat) -> Vec<Encounter> {
    if game.test.is_some() {
        return game.left_blank(seat);
    }
    let (Some(sheet), Some(step)) = (game.participants.get(seat), game.step(seat)) else { return Vec::new() };
    let verdict = match step {
        _ if sheet.hint.is_some() => Verdict::Missed,
        _ if !game.participants.is_solo() && game.ask != Ask::Cards => Verdict::Unanswered,
        Step::Study(word) | Step::Correct(word) => return vec![shown(game, word)],
        Step::Ask(_) | Step::AskAgain(_) => return Vec::new(),
    };
    vec![asked(game, seat, game.question(seat, step.word()), verdict)]
}

fn correct(game: &mut Recall, corrected: &Term, lexicon: &Lexicon) {
    let Some(index) = game.words.iter().position(|term| term.id == corrected.id) else { return };
    Arc::make_mut(&mut game.words)[index].correct_to(corrected);
    game.find_sounds(index, lexicon);
    let seats = Vec::from_iter(game.participants.records().map(|(seat, _)| seat));
    for seat in seats {
        let is_on_it = game.step(seat).is_some_and(|step| step.word() == index);
        // Its letters are those of the old spelling.
        if let Some(sheet) = game.participants.playing(seat).ok().filter(|_| is_on_it) {
            sheet.hint = None;
        }
    }
}
