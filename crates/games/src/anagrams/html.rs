//! Anagrams on a page and on paper.

use maud::{Markup, html};
use parlour_words::{Lexicon, WordList};
use rand::seq::SliceRandom;

use super::rack::{self, Rack};
use super::view::View;
use crate::context::Random;
use crate::game::Worksheet;
use crate::refusal::Refusal;
use crate::screen::{Scene, count, figure};

const WORDS_ON_A_SHEET: usize = 20;

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let is_seated = scene.seat.is_some();
    html! {
        section #game .anagrams data-language=(view.language.tag()) {
            div.play {
                @if view.over { (ending(view, scene)) } @else { (table(view, scene)) }
                (scene.status(view.feedback().filter(|_| !view.over), &format!("Score {}.", view.score)))
                @if is_seated && !view.over {
                    (scene.entry("guess", "Your word", "Guess"))
                    div.actions {
                        button.btn.needs-script type="button" data-erase { "Delete" }
                        (scene.button("shuffle", "Shuffle"))
                        (scene.button("quit", "Quit"))
                    }
                }
            }
            @if is_seated { (found(view)) }
        }
    }
}

fn table(view: &View, scene: &Scene) -> Markup {
    html! {
        @if scene.seat.is_some() {
            dl.figures { (figure("Score", view.score)) (figure("Words", view.found.len())) }
        }
        p.hint { (view.goal()) }
        @if let Some(clue) = &view.clue { p.clue { (clue) } }
        div.rack.felt.long[view.letters.chars().count() > 8] role="group" aria-label="Letters" lang=(view.language.tag()) {
            @for letter in view.letters.chars() {
                @let shown = view.language.uppercase(&letter.to_string());
                @if scene.seat.is_some() {
                    button.tile type="button" data-letter=(letter) { (shown) }
                } @else {
                    span.tile { (shown) }
                }
            }
        }
    }
}

fn ending(view: &View, scene: &Scene) -> Markup {
    scene.verdict(
        scene.seat.map(|_| view.won),
        html! {
            @if let Some(target) = &view.target {
                p.answer lang=(view.language.tag()) { (target) }
                @if let Some(clue) = &view.clue { p.clue { (clue) } }
            } @else {
                p.hint { "The word is shown when everyone has finished." }
            }
            @if scene.seat.is_some() {
                dl.figures {
                    (figure("Final score", view.score))
                    (figure("Valid words", view.found.len()))
                    (figure("Invalid guesses", view.invalid_count))
                }
            }
        },
    )
}

fn found(view: &View) -> Markup {
    let groups = view.groups();
    html! {
        @if !groups.is_empty() {
            div.card.found {
                h2 { "Your words" }
                @for (length, (words, left)) in groups {
                    @let missed: Vec<_> = view.missed.iter().filter(|word| word.len() == length).collect();
                    h3 {
                        (count(length, "letter", "letters"))
                        @if left > 0 { small { (left) " familiar " (if view.over { "missed" } else { "to find" }) } }
                    }
                    @if !words.is_empty() {
                        ul.chips aria-label="Found" { @for word in words { li.got { (word) } } }
                    }
                    @if !missed.is_empty() {
                        ul.chips aria-label="Missed" { @for word in missed { li.missed { (word) } } }
                    }
                }
            }
        }
    }
}

pub(super) fn worksheet(
    list: &WordList,
    lexicon: &Lexicon,
    random: &mut Random,
    _: parlour_messages::Locale,
) -> Result<Worksheet, Refusal> {
    let mut entries: Vec<_> = list.entries().iter().zip(list.letters()).collect();
    entries.shuffle(random);
    let (mut rows, mut left_out) = (Vec::new(), Vec::new());
    for (entry, letters) in entries {
        match rack::objection(letters)
            .map(|why| why.static_english())
            .or((rows.len() == WORDS_ON_A_SHEET).then_some("the sheet holds 20 words"))
        {
            Some(reason) => left_out.push((entry.word.clone(), reason.to_owned())),
            None => rows.push((Rack::new(entry, list, true, lexicon).first_order(lexicon, random), entry)),
        }
    }
    if rows.is_empty() {
        return Err(Refusal::rule("no_words", "A worksheet needs a word of 3 to 24 letters, and the list has none."));
    }
    let sheet = |with_answers: bool| {
        html! {
            p { "Put the letters in order to make a word." }
            table.scrambles lang=(list.language().tag()) {
                @for (number, (order, entry)) in (1..).zip(&rows) {
                    tr {
                        th scope="row" { (number) }
                        td.letters { (list.language().uppercase(order)) }
                        td.meaning { span { (entry.clue_to_show().unwrap_or_default()) } }
                        td.blank { @if with_answers { (entry.word) } }
                    }
                }
            }
        }
    };
    Ok(Worksheet { puzzle: sheet(false), key: sheet(true), left_out })
}
