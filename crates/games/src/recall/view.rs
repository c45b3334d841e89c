//! What a player of Recall may know.

use parlour_words::{Correction, Language, Slip};
use serde::Serialize;
use utoipa::ToSchema;

use super::hint::Hint;
use super::queue::Step;
use super::rules::{Outcome, Prompt, Recall, Sheet};
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;

#[derive(Default, Hash, Serialize, ToSchema)]
#[schema(as = RecallView)]
pub struct View {
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// The name of the category.
    pub(super) theme: Option<String>,
    pub(super) clue: Option<String>,
    /// With the prompt `spoken`, the word for the client to say.
    pub(super) speak: Option<String>,
    /// The word, while it is studied or corrected. `next` moves on.
    pub(super) showing: Option<String>,
    /// With `showing`: the entry as its author wrote it, and its note, if they say more.
    pub(super) footnote: Option<String>,
    /// With `showing`, after a wrong answer.
    #[schema(inline)]
    pub(super) correction: Option<Correction>,
    /// After a hint: each position as it is spelled, or null while it is hidden.
    pub(super) pattern: Vec<Option<String>>,
    /// After the last hint: the letters, scrambled.
    pub(super) tiles: Vec<String>,
    /// The language's letters that an English keyboard lacks.
    pub(super) special_letters: Vec<String>,
    /// What the last answer did. A hint or `next` clears it.
    #[schema(inline)]
    pub(super) last: Option<Outcome>,
    /// With `last`: the right answer as it is spelled, or the synonym that was typed.
    pub(super) last_word: Option<String>,
    /// With `last`: what was wrong with a near miss.
    #[schema(inline)]
    pub(super) slip: Option<Slip>,
    /// How many words have been answered rightly.
    pub(super) done: usize,
    pub(super) of: usize,
    /// Right answers in a row.
    pub(super) run: usize,
    pub(super) best_run: usize,
    pub(super) score: i64,
    pub(super) over: bool,
    pub(super) won: bool,
    /// At the end: the words that the viewer missed.
    pub(super) to_practise: Vec<Pair>,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = RecallWord)]
pub(super) struct Pair {
    pub(super) word: String,
    pub(super) meaning: Option<String>,
}

impl ViewOf<Recall> for View {
    fn new(game: &Recall, viewer: Viewer) -> Self {
        let mut view = Self {
            language: game.language,
            theme: game.theme.clone(),
            of: game.words.len(),
            over: game.participants.is_over_for(viewer.seat),
            ..Self::default()
        };
        if let Some(seat) = viewer.seat
            && let Some(sheet) = game.participants.get(seat)
        {
            view.add_work(game, sheet, seat);
        }
        view
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        let last = self.last_word.iter().filter(|_| !self.over);
        let missed = self.to_practise.iter().map(|pair| &pair.word);
        (self.language, self.showing.iter().chain(last).chain(missed).collect())
    }

    fn is_worth_watching(&self) -> bool {
        self.has_word()
    }
}

impl View {
    fn add_work(&mut self, game: &Recall, sheet: &Sheet, seat: Seat) {
        self.done = sheet.done();
        self.of = game.word_count(seat);
        self.run = sheet.run;
        self.best_run = sheet.best_run;
        self.score = game.score(seat);
        self.won = self.done == self.of;
        self.add_last_answer(game, sheet);
        match game.step(seat) {
            Some(step) if !self.over => self.add_step(game, sheet, step),
            _ => {
                let missed = sheet.missed().map(|word| &game.words[word]);
                let pairs = missed.map(|term| Pair { word: term.text().to_owned(), meaning: term.clue.clone() });
                self.to_practise = pairs.collect();
            }
        }
    }

    fn add_last_answer(&mut self, game: &Recall, sheet: &Sheet) {
        let Some(last) = &sheet.last else { return };
        let term = &game.words[last.word];
        self.last = Some(last.outcome);
        self.slip = last.slip;
        match last.outcome {
            Outcome::Right => self.last_word = Some(term.text().to_owned()),
            Outcome::Synonym => self.last_word.clone_from(&last.typed),
            Outcome::Wrong if !self.over => {
                self.correction = last.typed.as_ref().map(|typed| term.correct(typed, game.language, game.accents));
            }
            Outcome::Wrong | Outcome::Passed => {}
        }
    }

    fn add_step(&mut self, game: &Recall, sheet: &Sheet, step: Step) {
        let term = &game.words[step.word()];
        self.special_letters.clone_from(&game.special_letters);
        if game.prompt == Prompt::Spoken {
            self.speak = Some(term.word.clone());
        }
        if !step.is_question() {
            self.clue.clone_from(&term.clue);
            self.showing = Some(term.word.clone());
            self.footnote = term.footnote();
            return;
        }
        self.clue = term.clue_to_show(game.language);
        if let Some(hint) = &sheet.hint {
            self.pattern = hint.pattern(&term.word, game.language);
        }
        if let Some(Hint::Tiles(tiles)) = &sheet.hint {
            self.tiles.clone_from(tiles);
        }
    }

    /// Whether the viewer has a word before them. Somebody who only watches has none.
    pub(super) fn has_word(&self) -> bool {
        self.clue.is_some() || self.speak.is_some()
    }

    pub(super) fn is_studying(&self) -> bool {
        self.showing.is_some() && !matches!(self.last, Some(Outcome::Wrong | Outcome::Passed))
    }
}
