//! How a run of words is shown, in any game.

use maud::{Markup, html};
use parlour_messages::say;
use parlour_words::Language;

use super::RunView;
use crate::screen::{Feedback, Line, Said, Scene, Tone, figure};

impl RunView {
    fn position(&self, scene: &Scene) -> String {
        say!(scene, "run-position", number = (self.words.len() + 1).min(self.of), of = self.of)
    }

    fn total(&self, scene: &Scene) -> String {
        say!(scene, "run-total", solved = self.solved(), of = self.of)
    }

    /// What became of the word before this one.
    pub(crate) fn feedback(&self, language: Language, scene: &Scene) -> Option<Feedback> {
        let previous = self.words.last()?;
        let word = previous.word.as_ref().map(|word| scene.cased(word, language));
        Some(match word {
            Some(word) if previous.solved => Feedback(Tone::Good, say!(scene, "run-solved", word)),
            Some(word) => Feedback(Tone::Bad, say!(scene, "run-missed", word)),
            None => Feedback(Tone::Bad, say!(scene, "run-missed-in-secret")),
        })
    }

    pub(crate) fn progress(&self, scene: &Scene) -> Markup {
        scene.pips(&Vec::from_iter(self.words.iter().map(|word| word.solved)), self.of, self.position(scene))
    }

    pub(crate) fn ending(&self, score: i64, language: Language, scene: &Scene) -> Markup {
        if scene.seat.is_none() {
            return scene.verdict(None, Markup::default());
        }
        let details = html! {
            ul.chips.run-words lang=(language.tag()) {
                @for done in &self.words {
                    @if let Some(word) = &done.word {
                        @let said = Said::new(word, language, &done.voice);
                        li.got[done.solved].missed[!done.solved] { bdi { (scene.reader.word(said)) } }
                    }
                }
            }
            dl.figures { (figure(say!(scene, "game-score"), score)) }
        };
        scene.verdict_saying(self.total(scene), self.solved() * 2 > self.of, details)
    }

    pub(crate) fn lines(&self, is_over: bool, scene: &Scene) -> Vec<Line> {
        if !is_over {
            return vec![Line::new(Tone::Faint, self.position(scene))];
        }
        let mut words = Line::default();
        for (word, is_solved) in self.words.iter().filter_map(|done| Some((done.word.as_ref()?, done.solved))) {
            words = if is_solved {
                words.and(Tone::Good, format!("✓{word}  "))
            } else {
                words.and(Tone::Bad, format!("✗{word}  "))
            };
        }
        vec![Line::new(Tone::Strong, self.total(scene)), words]
    }
}
