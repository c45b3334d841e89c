//! The pieces of HTML that all games use.

use maud::{Markup, Render, html};
use parlour_messages::say;

use super::clue::Clue;
use super::reader::Said;

use super::scene::{Feedback, Scene};
use super::text::Tone;

impl Scene<'_> {
    /// A form that makes one move. It says which round and which move it is for, so that it cannot land on another.
    pub(crate) fn form(&self, verb: &str, class: &str, content: Markup) -> Markup {
        let action = format!("{}?command={verb}&{}", self.post_to, self.stamp);
        html! {
            form class=(class) method="post" action=(action) data-verb=(verb) {
                input type="hidden" name="move" value=(self.next_move);
                (content)
            }
        }
    }

    pub(crate) fn button(&self, verb: &str, label: String) -> Markup {
        self.form(verb, "single", html! { button.btn { (label) } })
    }

    /// A button that asks `question` before it makes its move.
    pub(crate) fn careful_button(&self, verb: &str, label: String, question: String) -> Markup {
        self.form(verb, "single", html! { button.btn data-confirm=(question) { (label) } })
    }

    /// A box to type a move in, which a phone must not correct.
    pub(crate) fn entry(&self, verb: &str, label: String, submit: String) -> Markup {
        let content = html! {
            input id=(verb) name=(verb) type="text" dir="auto" aria-label=(label) placeholder=(label) required
                maxlength="80" autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false"
                enterkeyhint="send";
            button.btn.primary { (submit) }
        };
        self.form(verb, "entry", content)
    }

    pub(crate) fn clue(&self, clue: &Clue) -> Markup {
        let meaning = self.reader.meaning(clue, self.clue_language).filter(|_| self.is_aloud);
        html! {
            @if !clue.is_empty() { p.clue { (self.reader.clue(clue, self.clue_language)) } }
            @if let Some((text, Some(language))) = meaning { span hidden data-aloud { (self.reader.unseen(Said::new(text, language, &None))) } }
        }
    }

    /// A button that says a word, which is said at once to those who are read to.
    pub(crate) fn hear(&self, said: Said) -> Markup {
        html! { (self.reader.hear(said)) @if self.is_aloud { span hidden data-aloud=(self.next_move) { (self.reader.unseen(said)) } } }
    }

    /// Says one of the page's own sentences, to those who are read to.
    pub(crate) fn announce(&self, sentence: &str) -> Markup {
        html! { @if self.is_aloud { (self.reader.announce(sentence)) } }
    }

    /// Says what to do, to somebody who is read to and has yet to move.
    pub(crate) fn instruction(&self) -> Markup {
        self.instruction
            .as_ref()
            .map(|instruction| self.announce(&self.say(instruction)))
            .unwrap_or_default()
    }

    /// A finished word, with what there is to learn beside it.
    pub(crate) fn answer(&self, said: Said, footnote: Option<&String>) -> Markup {
        html! {
            p.answer.long[said.text.chars().count() > 16] lang=(said.language.tag()) dir="auto" { (said.text) (self.hear(said)) }
            @if let Some(footnote) = footnote { p.hint dir="auto" { (footnote) } }
        }
    }

    /// A mark for each word of a round, after `position`, which says the same in words.
    pub(crate) fn pips(&self, solved: &[bool], of: usize, position: String) -> Markup {
        html! {
            p.run-progress {
                (position)
                span.pips aria-hidden="true" {
                    @for &is_solved in solved { i.solved[is_solved].lost[!is_solved] {} }
                    @for _ in solved.len()..of { i {} }
                }
            }
        }
    }

    /// The line that reports the last move. `state` is added for a screen reader, which cannot glance at the board.
    pub(crate) fn status(&self, feedback: Option<Feedback>, state: impl Render) -> Markup {
        let Feedback(tone, text) = feedback.unwrap_or(Feedback(Tone::Plain, String::new()));
        html! {
            p #status .status .good[tone == Tone::Good] .bad[tone == Tone::Bad] role="status" {
                span { (text) }
                span.sr { " " (state) }
            }
        }
    }

    /// The end of a game. `won` is `None` for someone who watched.
    pub(crate) fn verdict(&self, won: Option<bool>, details: Markup) -> Markup {
        let heading = match won {
            Some(true) => say!(self, "verdict-won"),
            Some(false) if self.is_gentle => say!(self, "verdict-gentle"),
            Some(false) => say!(self, "verdict-lost"),
            None => say!(self, "verdict-watched"),
        };
        self.verdict_saying(heading, won == Some(true), details)
    }

    /// The end of a game that is neither plainly won nor plainly lost.
    pub(crate) fn verdict_saying(&self, heading: String, is_cheerful: bool, details: Markup) -> Markup {
        html! {
            div #verdict .verdict .won[is_cheerful] {
                @if is_cheerful {
                    span.confetti aria-hidden="true" { @for _ in 0..12 { i {} } }
                }
                h2 tabindex="-1" { (heading) }
                (self.announce(&heading))
                (details)
                @if let Some(share) = self.share() {
                    pre #share .share { (share) }
                    button.btn.needs-script type="button" data-copy="share" { (say!(self, "daily-copy-result")) }
                }
                (self.next_steps)
            }
        }
    }
}

/// A labelled figure, for a `dl.figures`.
pub(crate) fn figure(label: String, value: impl Render) -> Markup {
    html! { div { dt { (label) } dd { (value) } } }
}
