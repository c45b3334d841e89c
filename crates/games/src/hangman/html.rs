//! Hangman on a page.

use maud::{Markup, html};

use super::coach::Review;
use super::drawing::{self, PARTS, Picture};
use super::view::View;
use crate::screen::{Scene, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let is_guesser = scene.seat.is_some() && scene.seat != view.setter;
    let spoken = if view.has_board { format!("{}. {}.", spoken(view), view.tries()) } else { String::new() };
    html! {
        section #game .hangman data-language=(view.language.tag()) {
            @if view.has_board {
                div.scenery.felt {
                    (drawing::svg(view.picture, view.stage(PARTS), view.won))
                    p.tries { (view.tries()) }
                }
            } @else {
                div.scenery.felt { (drawing::svg(Picture::Balloons, 0, false)) }
            }
            div.play {
                @if let Some(turn) = view.whose_turn(scene) { p.turn.mine[view.turn == scene.seat] role="status" { (turn) } }
                @if view.over {
                    (ending(view, scene))
                } @else if view.is_being_set() {
                    @if scene.seat == view.setter { (setting(scene)) }
                } @else if view.pattern.is_empty() {
                    p.hint { "Everyone has a word of their own." }
                } @else {
                    @if let Some(clue) = &view.clue { p.clue { (clue) } }
                    (word(view))
                }
                (scene.status(view.feedback(scene).filter(|_| !view.over), &spoken))
                @if view.has_board && !view.over { (keys(view, scene, is_guesser)) }
                @if view.has_board && !view.over && is_guesser {
                    div.extras {
                        @if view.full_guesses { (scene.entry("guess", "Whole word", "Guess")) }
                        @if view.cheats { (scene.button("cheat", "Cheat")) }
                    }
                }
            }
            @if let Some(review) = &view.review { (coach(review)) }
        }
    }
}

fn spoken(view: &View) -> String {
    let position = |glyph: &Option<String>| match glyph.as_deref() {
        None => "blank".to_owned(),
        Some(" ") => "space".to_owned(),
        Some(shown) => view.language.uppercase(shown),
    };
    view.pattern.iter().map(position).collect::<Vec<_>>().join(", ")
}

fn word(view: &View) -> Markup {
    let parts = || view.pattern.split(|glyph| glyph.as_deref() == Some(" "));
    let longest = parts().map(<[_]>::len).max().unwrap_or(0);
    html! {
        div.word.long[longest > 8].very-long[longest > 12] role="img" aria-label=(spoken(view)) lang=(view.language.tag()) {
            @for part in parts() {
                span.part {
                    @for glyph in part {
                        @match glyph {
                            Some(shown) => span.tile { (view.language.uppercase(shown)) },
                            None => span.slot {},
                        }
                    }
                }
            }
        }
    }
}

fn keys(view: &View, scene: &Scene, is_guesser: bool) -> Markup {
    let is_waiting = view.turn.is_some_and(|turn| Some(turn) != scene.seat);
    let keys = html! {
        @for letter in view.alphabet.chars().map(String::from) {
            @let (is_used, is_wrong) = (view.guessed.contains(&letter), view.wrong.contains(&letter));
            @let shown = view.language.uppercase(&letter);
            @let label = is_used.then(|| format!("{shown}, {}", if is_wrong { "not in the word" } else { "in the word" }));
            // A used key stays focusable, so that a keyboard player does not lose their place.
            button.key.hit[is_used && !is_wrong].miss[is_wrong] name="guess" value=(letter) disabled[!is_guesser]
                aria-label=[label] aria-disabled=[(is_used || is_waiting).then_some("true")] { (shown) }
        }
    };
    if is_guesser {
        scene.form("guess", "keys", keys)
    } else {
        html! { div.keys { (keys) } }
    }
}

fn setting(scene: &Scene) -> Markup {
    scene.form(
        "set",
        "entry",
        html! {
            input #set name="set" type="password" aria-label="The secret word" placeholder="The secret word" required
                maxlength="30" autocomplete="off";
            button.btn.primary { "Set" }
        },
    )
}

fn ending(view: &View, scene: &Scene) -> Markup {
    scene.verdict(
        view.has_board.then_some(view.won),
        html! {
            @if let Some(word) = &view.word {
                p.answer lang=(view.language.tag()) { (word) }
                @if let Some(clue) = &view.clue { p.clue { (clue) } }
            } @else if view.has_board {
                p.hint { "The word is shown when everyone has finished." }
            }
            @if scene.seat.is_some() { dl.figures { (figure("Score", view.score)) (figure("Misses", view.misses)) } }
            @if let Some(share) = &view.share {
                pre #share .share { (share) }
                button.btn.needs-script type="button" data-copy="share" { "Copy result" }
            }
        },
    )
}

fn coach(review: &Review) -> Markup {
    html! {
        details.card.coach {
            summary { "The coach’s review" }
            table {
                thead { tr { @for heading in ["Guess", "Words that fitted", "Its chance", "Best letter"] { th scope="col" { (heading) } } } }
                tbody {
                    @for step in &review.steps {
                        tr {
                            th scope="row" { (step.guess.to_uppercase()) " " small { (step.mark()) } }
                            td { (step.fitting) } td { (step.chance()) } td { (step.best()) }
                        }
                    }
                }
            }
            p { (review.bot()) }
        }
    }
}
