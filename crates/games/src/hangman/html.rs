//! Hangman on a page.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::direction_of;

use super::coach::Review;
use super::options::Picture;
use super::view::View;
use super::{drawing, wording};
use crate::screen::{Feedback, Said, Scene, Tone, figure};

pub(super) fn game(view: &View, scene: &Scene) -> Markup {
    let is_guesser = scene.seat.is_some() && scene.seat != view.setter;
    let is_in_play = view.has_board && !view.over;
    html! {
        section #game .hangman.is-run[view.run.is_some()].more-keys[view.alphabet.chars().count() > 27]
            data-language=(view.language.tag())
            data-ways-to-type=(view.language.ways_to_type(&view.alphabet)) {
            div.scenery.felt { (scenery(view, scene)) }
            div.play {
                @if let Some((Feedback(tone, outcome), word)) = wording::previous_go(view, scene) {
                    p.status.previous-go.good[tone == Tone::Good].bad[tone == Tone::Bad] role="status" {
                        (outcome) " " bdi lang=(view.language.tag()) { (word) }
                    }
                }
                @if let Some(turn) = wording::whose_turn(view, scene) {
                    p.turn.mine[view.turn == scene.seat] role="status" { (turn) }
                }
                (puzzle(view, scene))
                (status(view, scene))
                @if is_in_play && is_guesser && view.word_comes_first { (other_moves(view, scene)) }
                @if is_in_play { (keys(view, scene, is_guesser)) }
                @if is_in_play && is_guesser && !view.word_comes_first { (other_moves(view, scene)) }
            }
            @if let Some(review) = &view.review { (coach(review, scene)) }
        }
    }
}

fn scenery(view: &View, scene: &Scene) -> Markup {
    if !view.has_board {
        return drawing::svg(Picture::Balloons, 0, false);
    }
    html! {
        (drawing::svg(view.picture, drawing::stage(view.misses, view.lives_left), view.won))
        p.tries { (wording::tries(view, scene)) }
        @let wrong_words = view.wrong_words();
        @if !wrong_words.is_empty() {
            ul.wrong-words aria-label=(say!(scene, "hangman-wrong-words")) {
                @for word in wrong_words.iter().rev() { li { s { (scene.cased(word, view.language)) } } }
            }
        }
    }
}

fn puzzle(view: &View, scene: &Scene) -> Markup {
    html! {
            @if let (Some(run), true) = (&view.run, view.over) {
                (run.ending(view.score, view.language, scene))
            } @else if view.over {
                (ending(view, scene))
            } @else if view.is_being_set() {
                @if scene.seat == view.setter { (setters_form(scene)) }
            } @else if view.pattern.is_empty() {
                p.hint { (say!(scene, "hangman-own-words")) }
            } @else {
                @if let Some(run) = &view.run { (run.progress(scene)) }
                (scene.instruction())
    (scene.clue(&view.clue))
                @if let Some(theme) = wording::theme(view, scene) { p.clue { (theme) } }
                (word(view, scene))
            }
        }
}

fn status(view: &View, scene: &Scene) -> Markup {
    let feedback = if view.over { None } else { wording::feedback(view, scene) };
    let state = if view.has_board {
        say!(scene, "hangman-spoken-state", word = spoken_word(view, scene), tries = wording::tries(view, scene))
    } else {
        String::new()
    };
    scene.status(feedback, &state)
}

/// The word for a screen reader, a position at a time.
fn spoken_word(view: &View, scene: &Scene) -> String {
    let blank = say!(scene, "hangman-spoken-blank");
    let position = |glyph: &Option<String>| match glyph.as_deref() {
        None => blank.clone(),
        Some(" ") => say!(scene, "hangman-spoken-space"),
        Some(shown) => scene.cased(shown, view.language),
    };
    let positions: Vec<String> = view.pattern.iter().map(position).collect();
    positions.join(", ")
}

fn word(view: &View, scene: &Scene) -> Markup {
    let parts: Vec<_> = view.pattern.split(|glyph| glyph.as_deref() == Some(" ")).collect();
    let longest = parts.iter().map(|part| part.len()).max().unwrap_or(0);
    html! {
        div.word.short[longest <= 6 && parts.len() == 1].medium[(9..=10).contains(&longest)].long[longest > 8]
            .very-long[longest > 12].longest[longest > 16].phrase[parts.len() > 1]
            role="img" aria-label=(spoken_word(view, scene))
            lang=(view.language.tag()) dir=(direction_of(&view.alphabet)) {
            @for part in parts {
                span.part {
                    @for glyph in part {
                        @match glyph {
                            Some(shown) => span.tile { (scene.cased(shown, view.language)) },
                            None => span.slot {},
                        }
                    }
                }
            }
        }
    }
}

fn keys(view: &View, scene: &Scene, is_guesser: bool) -> Markup {
    let keys = html! {
        @for letter in view.alphabet.chars() { (key(letter.to_string(), view, scene, is_guesser)) }
    };
    let class = if view.alphabet.chars().count() > 36 { "keys many" } else { "keys" };
    html! {
        div lang=(view.language.tag()) dir=(direction_of(&view.alphabet)) {
            @if is_guesser { (scene.form("guess", class, keys)) } @else { div class=(class) { (keys) } }
        }
    }
}

fn key(letter: String, view: &View, scene: &Scene, is_guesser: bool) -> Markup {
    let shown = scene.cased(&letter, view.language);
    let is_miss = view.wrong.contains(&letter);
    let is_hit = view.guessed.contains(&letter) && !is_miss;
    let label = if is_hit {
        Some(say!(scene, "hangman-key-hit", letter = &shown))
    } else if is_miss {
        Some(say!(scene, "hangman-key-miss", letter = &shown))
    } else {
        None
    };
    let is_waiting = view.turn.is_some() && view.turn != scene.seat;
    // A used key stays focusable, so that a keyboard player does not lose their place.
    let is_idle = is_hit || is_miss || is_waiting;
    html! {
        button.key.hit[is_hit].miss[is_miss] name="guess" value=(letter) disabled[!is_guesser]
            aria-label=[label] aria-disabled=[is_idle.then_some("true")] { (shown) }
    }
}

fn other_moves(view: &View, scene: &Scene) -> Markup {
    html! {
        div.extras.invited[view.invites_word()] {
            @if view.full_guesses {
                (scene.entry("guess", say!(scene, "hangman-whole-word"), say!(scene, "game-guess")))
            }
            @if view.cheats { (scene.button("cheat", say!(scene, "hangman-cheat"))) }
        }
    }
}

fn setters_form(scene: &Scene) -> Markup {
    let label = say!(scene, "hangman-secret-word");
    // Each setter has a box of their own, so that a passed phone does not show the last one's secret.
    let id = format!("set-{}", scene.seat.unwrap_or(0));
    let content = html! {
        input id=(id) name="set" type="password" aria-label=(label) placeholder=(label) required
            maxlength="30" autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" data-keep;
        button.btn.needs-script id={ "peek-" (id) } type="button" data-reveal=(id) aria-pressed="false" data-keep {
            (say!(scene, "hangman-peek"))
        }
        button.btn.primary { (say!(scene, "hangman-set")) }
    };
    scene.form("set", "entry", content)
}

fn ending(view: &View, scene: &Scene) -> Markup {
    let details = html! {
        @if let Some(word) = &view.word {
            (scene.answer(Said::new(word, view.language, &view.voice), view.footnote.as_ref()))
            (scene.clue(&view.clue))
        } @else if view.has_board {
            p.hint { (say!(scene, "game-word-withheld")) }
        }
        @if scene.seat.is_some() && (scene.seat != view.setter || view.has_stumped.is_some()) {
            dl.figures {
                (figure(say!(scene, "game-score"), view.score))
                @if scene.seat != view.setter { (figure(say!(scene, "hangman-misses"), view.misses)) }
            }
        }
    };
    match wording::setters_verdict(view, scene) {
        Some(heading) => scene.verdict_saying(heading, view.has_stumped == Some(true), details),
        None => scene.verdict(
            (view.has_board && (scene.seat.is_none() || scene.seat != view.setter)).then_some(view.won),
            details,
        ),
    }
}

fn coach(review: &Review, scene: &Scene) -> Markup {
    html! {
        details.card.coach {
            summary { (say!(scene, "hangman-coach")) }
            table {
                thead {
                    tr {
                        th scope="col" { (say!(scene, "hangman-coach-guess")) }
                        th scope="col" { (say!(scene, "hangman-coach-fitting")) }
                        th scope="col" { (say!(scene, "hangman-coach-chance")) }
                        th scope="col" { (say!(scene, "hangman-coach-best")) }
                    }
                }
                tbody {
                    @for step in &review.steps {
                        @let row = wording::review_row(step, scene);
                        tr {
                            th scope="row" { (row.guess) " " small { (row.outcome) } }
                            td { (row.fitting) }
                            td { (row.chance) }
                            td { (row.best) }
                        }
                    }
                }
            }
            p { (wording::how_the_bot_did(review, scene)) }
        }
    }
}
