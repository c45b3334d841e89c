//! What a seat's guesses say of its word. The letters are on view, so it is never recall.

use parlour_words::count_tiles;

use super::rules::Anagrams;
use crate::game::{Asking, Encounter, Question, Verdict};
use crate::ids::Seat;

pub(super) const ASKING: Asking<Anagrams> = Asking {
    terms: |game| (game.first.rack.language, game.racks().into_iter().map(|rack| &rack.target).collect()),
    on_view: |_, _| Vec::new(),
    left_open,
    correct: None,
};

fn encounter(game: &Anagrams, seat: Seat, verdict: Verdict) -> Encounter {
    let rack = &game.scramble(Some(seat)).rack;
    Encounter::new(&rack.target, rack.language, Question::Build, verdict)
}

fn is_open(game: &Anagrams, seat: Seat) -> bool {
    game.solution(Some(seat)).is_none() && game.runs.done(game.board_key(Some(seat))) < game.racks().len()
}

/// Where shorter words score, a short guess is no try at the whole rack.
pub(super) fn of_wrong_guess(game: &Anagrams, seat: Seat, typed: &str) -> Option<(Seat, Encounter)> {
    let rack = &game.scramble(Some(seat)).rack;
    let is_full_length = count_tiles(&rack.language.letters(typed)) >= count_tiles(&rack.letters);
    let is_try = is_open(game, seat) && (game.is_run || rack.is_all_or_nothing() || is_full_length);
    is_try.then(|| (seat, encounter(game, seat, Verdict::Wrong).giving(Some(typed))))
}

/// For all on the board of a seat that has just solved the rack. Another anagram says nothing of the word itself.
pub(super) fn of_solving(game: &Anagrams, seat: Seat, typed: &str) -> Vec<(Seat, Encounter)> {
    let verdict = if game.other_solution(Some(seat)).is_none() {
        Verdict::Right
    } else {
        Verdict::OtherWord
    };
    let of_seat = |other| match other == seat {
        true => (seat, encounter(game, seat, verdict).giving(Some(typed))),
        false => (other, encounter(game, other, Verdict::Shown)),
    };
    game.participants.on_board_of(seat, game.is_shared).into_iter().map(of_seat).collect()
}

/// For all on the board of a seat that passes.
pub(super) fn of_passing(game: &Anagrams, seat: Seat) -> Vec<(Seat, Encounter)> {
    let seats = game.participants.on_board_of(seat, game.is_shared).into_iter();
    seats.map(|other| (other, unsolved(game, other, other == seat))).collect()
}

/// On a shared board the word may still be found, after which it would say nothing of this seat.
pub(super) fn of_quitting(game: &Anagrams, seat: Seat) -> Option<(Seat, Encounter)> {
    (!game.is_shared && is_open(game, seat)).then(|| (seat, unsolved(game, seat, true)))
}

fn left_open(game: &Anagrams, seat: Seat) -> Vec<Encounter> {
    let has_quit = !game.is_shared && game.participants.has_finished(seat);
    Vec::from_iter((is_open(game, seat) && !has_quit).then(|| unsolved(game, seat, false)))
}

fn unsolved(game: &Anagrams, seat: Seat, has_given_up: bool) -> Encounter {
    let has_tried = game.participants.get(seat).is_some_and(|sheet| sheet.has_tried);
    encounter(game, seat, Verdict::of_unsolved(has_given_up || has_tried, game.is_shared))
}
