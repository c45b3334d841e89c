//! What a player of Recall may know.

use std::collections::BTreeSet;

use parlour_words::{Correction, Judgement, Language, Slip, Utterance};
use serde::Serialize;
use utoipa::ToSchema;

use super::choices::Choice;
use super::hint::{Hint, scramble};
use super::options::Ask;
use super::paper::MarkAtScreen;
use super::question::{Question, Response};
use super::queue::Step;
use super::rules::Recall;
use super::sheet::{Outcome, Sheet};
use crate::game::{ViewOf, Viewer};
use crate::ids::Seat;
use crate::screen::{Clue, voice_of};
use crate::words::Direction;

/// The view of `recall`. `clue` is a meaning, or where `direction` is `meaning`, the word.
#[derive(Default, Hash, Serialize, ToSchema)]
#[schema(as = RecallView)]
pub struct View {
    #[schema(value_type = String)]
    pub(super) language: Language,
    /// The name of the category.
    pub(super) theme: Option<String>,
    /// How to answer. `choose` takes `choose`, and `type` takes `answer`. `build` takes `answer` too, with a word made
    /// from `tiles`. With `flip` the player answers in their head, and `next` turns the card over. Null while a word is
    /// showing.
    #[schema(inline)]
    pub(super) response: Option<Response>,
    /// What the question asks for.
    pub(super) direction: Direction,
    /// A meaning, or the word whose meaning is asked for.
    #[serde(flatten)]
    pub(super) clue: Clue,
    /// The path of the recording of the word that is on view, as `showing` or as `clue`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) voice: Option<String>,
    /// A sentence with a gap for the word.
    pub(super) sentence: Option<String>,
    /// With the prompt `spoken`, the word for the client to say. Null if `spoken` has its sound.
    pub(super) speak: Option<String>,
    /// With the prompt `spoken`, what to play or say in turn: the word, and for spelling it its sentence and itself
    /// again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) spoken: Vec<Utterance>,
    /// For `choose`.
    pub(super) choices: Vec<String>,
    /// For each of `choices`: its picture and its other meanings, or its recording.
    pub(super) choice_details: Vec<Choice>,
    /// The paths of the pictures and sounds that the next question needs.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) ahead: BTreeSet<String>,
    /// The word, while it is studied or corrected. `next` moves on. Null in a test.
    pub(super) showing: Option<String>,
    /// With `showing`: the entry as its author wrote it, and its note, if they say more.
    pub(super) footnote: Option<String>,
    /// With `showing`, after a wrong word was typed.
    #[schema(inline)]
    pub(super) correction: Option<Correction>,
    /// After a hint: each position as it is spelled, or null while it is hidden.
    pub(super) pattern: Vec<Option<String>>,
    /// To build the word from, or after the last hint: its letters, scrambled.
    pub(super) tiles: Vec<String>,
    /// The language's letters that an English keyboard lacks.
    pub(super) special_letters: Vec<String>,
    /// With `ask: pairs`.
    #[schema(inline)]
    pub(super) pairs: Option<Pairs>,
    /// With the option `test`: the viewer's paper.
    #[schema(inline)]
    pub(super) test: Option<Paper>,
    /// What the last answer did. It is the code itself, and no object. `synonym` is another word of the list that has
    /// the same meaning, or the same sound if that is all there is, and costs nothing. A hint or `next` clears it. Null
    /// in a test.
    #[schema(inline)]
    pub(super) last: Option<Outcome>,
    /// With `last`: the right answer as it is spelled, the synonym that was typed, or the wrong choice or meaning.
    pub(super) last_word: Option<String>,
    /// With `last`: what was wrong with a near miss. `letter` means that one is wrong, missing or too many, or that two
    /// have changed places.
    #[schema(inline)]
    pub(super) slip: Option<Slip>,
    /// How many words have been answered rightly, or in a test have an answer.
    pub(super) done: usize,
    pub(super) of: usize,
    /// In per cent, with the rungs that have been climbed and a homework's earlier rounds.
    pub(super) progress: u8,
    /// Right answers in a row.
    pub(super) run: usize,
    pub(super) best_run: usize,
    /// In a test it is 0, until `test.right` is given.
    pub(super) score: i64,
    pub(super) over: bool,
    pub(super) won: bool,
    /// At the end: the words that the viewer missed.
    pub(super) to_practise: Vec<Pair>,
    /// The meaning or the picture that `last_word` names, if it was chosen.
    #[serde(skip)]
    pub(super) last_choice: Option<Clue>,
    #[serde(skip)]
    pub(super) done_before: usize,
    #[serde(skip)]
    pub(super) showing_as: Option<Showing>,
}

/// Why a word is showing.
#[derive(Clone, Copy, Hash, PartialEq)]
pub(super) enum Showing {
    Studied,
    /// At the foot of its ladder.
    Met,
    AfterTyping,
    AfterChoosing,
    /// As the back of a card.
    TurnedOver,
}

#[derive(Hash, Serialize, ToSchema)]
#[schema(as = RecallWord)]
pub(super) struct Pair {
    pub(super) word: String,
    pub(super) meaning: Option<String>,
    #[serde(skip)]
    pub(super) clue: Clue,
    #[serde(skip)]
    pub(super) voice: Option<String>,
}

/// The meanings to match with `choices`. One that is matched is null.
#[derive(Hash, Serialize, ToSchema)]
pub(super) struct Pairs {
    pub(super) meanings: Vec<Option<Clue>>,
    /// The one that `clue` repeats.
    pub(super) selected: usize,
    /// For each of `choices`.
    pub(super) is_matched: Vec<bool>,
}

#[derive(Default, Hash, Serialize, ToSchema)]
pub(super) struct Paper {
    /// The question that the viewer is on, from 0, or `of` while they look over the paper.
    pub(super) index: usize,
    /// What they have answered to it so far.
    pub(super) given: Option<String>,
    /// While they look over the paper, and with its mark.
    #[schema(inline)]
    pub(super) questions: Vec<Written>,
    /// Whether the teacher says the words.
    pub(super) is_dictated: bool,
    /// For that teacher: the words, in order.
    pub(super) dictation: Vec<String>,
    /// How many were right, once the round is over. Null if the marks are a teacher's to release.
    pub(super) right: Option<usize>,
    /// For the teacher, once the round is over: the marks of the seats that have no device.
    #[schema(inline)]
    pub(super) at_screen: Vec<MarkAtScreen>,
}

#[derive(Hash, Serialize, ToSchema)]
pub(super) struct Written {
    #[serde(flatten)]
    pub(super) clue: Clue,
    pub(super) given: Option<String>,
    /// The meaning or the picture that `given` names, if it was chosen.
    #[serde(skip)]
    pub(super) chosen: Option<Clue>,
}

impl ViewOf<Recall> for View {
    fn new(game: &Recall, viewer: Viewer) -> Self {
        let mut view = Self {
            language: game.language,
            theme: game.theme.clone(),
            of: game.words.len(),
            over: game.participants.is_over_for(viewer.seat),
            test: game.test.map(|_| Paper { is_dictated: game.is_dictated, ..Paper::default() }),
            ..Self::default()
        };
        if let Some(seat) = viewer.seat
            && let Some(sheet) = game.participants.get(seat)
        {
            view.add_work(game, sheet, seat);
        } else if let Some(paper) = view.test.as_mut().filter(|_| viewer.host) {
            paper.at_screen = game.marks_at_screen();
            if paper.is_dictated && !view.over {
                paper.dictation = game.words.iter().map(|term| term.word.clone()).collect();
            }
        }
        view
    }

    fn spelled(&self) -> (Language, Vec<&String>) {
        let last = self.last_word.iter().filter(|_| !self.over);
        let missed = self.to_practise.iter().map(|pair| &pair.word);
        let choices = self.choices.iter().filter(|_| self.spells_decoys());
        (self.language, self.showing.iter().chain(last).chain(missed).chain(choices).collect())
    }

    fn spells_decoys(&self) -> bool {
        !self.choices.is_empty() && self.direction == Direction::Word
    }

    fn is_worth_watching(&self) -> bool {
        self.has_word()
    }
}

fn clue_chosen(game: &Recall, given: &str) -> Option<Clue> {
    game.chosen_by(given).map(|term| Clue::to_ask(term, game.language))
}

impl View {
    fn add_work(&mut self, game: &Recall, sheet: &Sheet, seat: Seat) {
        self.done = game.done(sheet);
        self.done_before = game.done_before;
        self.of = game.word_count(seat);
        self.progress = game.progress(seat, sheet);
        self.run = sheet.run;
        self.best_run = sheet.best_run;
        self.score = game.score(seat);
        self.won = game.own_mark(seat).unwrap_or(sheet.done()) == self.of;
        self.add_last_answer(game, sheet);
        if !self.over {
            self.ahead = game.files_ahead(seat, sheet);
        }
        match game.step(seat) {
            _ if game.test.is_some() => self.add_paper(game, sheet, seat),
            _ if self.over => self.add_words_to_practise(game, sheet.missed()),
            Some(step) if step.is_question() => self.add_rung(game, sheet, seat, game.question(seat, step.word())),
            Some(step) => self.add_word(game, sheet, step),
            None => self.add_pairs(game, sheet, seat),
        }
    }

    fn add_words_to_practise(&mut self, game: &Recall, words: impl Iterator<Item = usize>) {
        let terms = words.map(|word| &game.words[word]);
        self.to_practise = terms
            .map(|term| Pair {
                word: term.text().to_owned(),
                meaning: term.clue.clone(),
                clue: Clue::in_full(term),
                voice: voice_of(term),
            })
            .collect();
    }

    fn add_last_answer(&mut self, game: &Recall, sheet: &Sheet) {
        let Some(last) = &sheet.last else { return };
        let term = &game.words[last.word];
        self.last = Some(last.outcome);
        self.slip = last.slip;
        let is_spelling = !last.was_chosen && game.direction_of(last.word) == Direction::Word;
        match last.outcome {
            // A word that is still climbing could be answered from the line that praised it.
            Outcome::Right if sheet.is_done(last.word) => self.last_word = Some(term.text().to_owned()),
            Outcome::Wrong if is_spelling && !self.over => {
                self.correction = last.typed.as_ref().map(|typed| term.correct(typed, game.language, game.accents));
            }
            Outcome::Synonym | Outcome::Wrong => {
                self.last_word.clone_from(&last.typed);
                self.last_choice = last
                    .typed
                    .as_deref()
                    .filter(|_| last.was_chosen)
                    .and_then(|given| clue_chosen(game, given));
            }
            Outcome::Right | Outcome::Passed => {}
        }
    }

    fn add_word(&mut self, game: &Recall, sheet: &Sheet, step: Step) {
        let term = &game.words[step.word()];
        self.special_letters.clone_from(&game.special_letters);
        self.add_speech(game.word_aloud(step.word()).into_iter().collect());
        self.clue = Clue::in_full(term);
        self.voice = voice_of(term);
        self.showing = Some(term.word.clone());
        self.footnote = term.footnote();
        self.showing_as = Some(match (step, game.ask) {
            (_, Ask::Cards) => Showing::TurnedOver,
            (Step::Study(_), Ask::Ladder) => Showing::Met,
            (Step::Study(_), _) => Showing::Studied,
            _ if game.is_untyped || sheet.last.as_ref().is_some_and(|last| last.was_chosen) => Showing::AfterChoosing,
            _ => Showing::AfterTyping,
        });
    }

    fn add_question(&mut self, game: &Recall, question: Question) {
        self.response = Some(question.response);
        self.direction = question.direction;
        self.clue = game.clue(question);
        self.sentence = game.gap(question).map(|gap| gap.sentence);
        self.voice = voice_of(&game.words[question.word]).filter(|_| question.direction == Direction::Meaning);
        self.add_speech(match (question.response, question.direction) {
            // A child who is learning to read builds a word from its sound.
            (Response::Build, Direction::Word) if game.is_untyped => vec![game.utterance_of(question.word)],
            (Response::Type | Response::Build, Direction::Word) => game.dictation_of(question.word),
            _ => game.word_aloud(question.word).into_iter().collect(),
        });
        if (question.response, question.direction) == (Response::Type, Direction::Word) {
            self.special_letters.clone_from(&game.special_letters);
        }
    }

    fn add_speech(&mut self, spoken: Vec<Utterance>) {
        self.speak = spoken.first().and_then(|word| word.text.clone());
        self.spoken = spoken;
    }

    fn add_choices(&mut self, mut choices: Vec<Choice>) {
        // The right one's recording is the question's.
        if !self.spoken.is_empty() {
            choices.iter_mut().for_each(|choice| choice.voice = None);
        }
        self.choices = choices.iter().map(|choice| choice.text.clone()).collect();
        self.choice_details = choices;
    }

    fn add_rung(&mut self, game: &Recall, sheet: &Sheet, seat: Seat, question: Question) {
        let word = &game.words[question.word].word;
        self.add_question(game, question);
        self.add_choices(game.choices_in_drill(seat, question));
        if let Some(hint) = &sheet.hint {
            self.pattern = hint.pattern(word, game.language);
        }
        if let Some(Hint::Tiles(tiles)) = &sheet.hint {
            self.tiles.clone_from(tiles);
        } else if question.response == Response::Build {
            self.tiles = scramble(word, game.language, &mut game.random_for(seat, sheet.turns));
        }
    }

    fn add_pairs(&mut self, game: &Recall, sheet: &Sheet, seat: Seat) {
        let Some(board) = game.board(seat, sheet) else { return };
        let clue = |word: usize| game.clue(game.question(seat, word));
        self.response = Some(Response::Choose);
        self.clue = clue(board.meanings[board.selected]);
        self.add_choices(game.choices_on(&board));
        self.pairs = Some(Pairs {
            meanings: board.meanings.iter().map(|&word| (!sheet.is_done(word)).then(|| clue(word))).collect(),
            selected: board.selected,
            is_matched: board.words.iter().map(|&word| sheet.is_done(word)).collect(),
        });
    }

    fn add_paper(&mut self, game: &Recall, sheet: &Sheet, seat: Seat) {
        let right = game.own_mark(seat);
        let mut paper = Paper { index: sheet.place, is_dictated: game.is_dictated, right, ..Paper::default() };
        match game.question_on_paper(seat).filter(|_| !self.over) {
            Some(question) => {
                self.add_question(game, question);
                self.add_choices(game.choices_on_paper(seat, question));
                paper.given = sheet.paper.get(&question.word).cloned().flatten();
            }
            None if self.over && right.is_none() => {}
            None => {
                let answers = game.answers_of(seat);
                let written = |&(question, given): &(Question, Option<&str>)| Written {
                    clue: game.clue(question),
                    given: given.map(str::to_owned),
                    chosen: given
                        .filter(|_| (question.response, question.direction) == (Response::Choose, Direction::Meaning))
                        .and_then(|given| clue_chosen(game, given)),
                };
                paper.questions = answers.iter().map(written).collect();
                let wrong = answers
                    .iter()
                    .filter(|&&(asked, given)| self.over && game.mark(asked, given) != Judgement::Right);
                let wrong = Vec::from_iter(wrong.map(|(question, _)| question.word));
                self.add_words_to_practise(game, wrong.into_iter());
            }
        }
        self.test = Some(paper);
    }

    /// Whether the viewer has a word or a paper before them. Somebody who only watches has none.
    pub(super) fn has_word(&self) -> bool {
        self.response.is_some() || self.showing.is_some() || self.paper_to_look_over().is_some()
    }

    pub(super) fn has_pictures_to_choose(&self) -> bool {
        !self.choice_details.is_empty() && self.choice_details.iter().all(|choice| choice.clue.picture.is_some())
    }

    pub(super) fn paper_to_look_over(&self) -> Option<&Paper> {
        self.test.as_ref().filter(|paper| !self.over && !paper.questions.is_empty())
    }
}
