//! Pupils who play at random, and tell the model what they did.

use parlour_games::{GameId, Phase, PlayerId, Practice, Snapshot};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::model::{Deed, Event};
use super::{History, MEANINGS, SetWork};
use crate::Actor;
use crate::tests::{guess, view};

const GAMES: [GameId; 4] = [GameId::Recall, GameId::Recall, GameId::Hangman, GameId::Anagrams];

/// One pupil in one room.
struct Turn<'a> {
    pupil: PlayerId,
    report: &'a str,
    game: Snapshot,
}

impl Turn<'_> {
    fn word(&self) -> usize {
        MEANINGS.iter().position(|meaning| view(&self.game)["clue"] == *meaning).unwrap()
    }
}

impl History {
    fn note(&mut self, turn: &Turn, deed: Deed) {
        let round = (turn.game.code.clone(), turn.game.round);
        let at = self.parlour.engine.node.now();
        self.model.events.push(Event {
            pupil: turn.pupil,
            word: turn.word(),
            deed,
            at,
            report: turn.report.to_owned(),
            round,
        });
    }

    async fn act(&mut self, turn: &mut Turn<'_>, action: Value, deed: Deed) {
        self.note(turn, deed);
        turn.game = self.parlour.act(turn.pupil, &turn.game.code, action).await;
    }

    async fn guess(&mut self, turn: &mut Turn<'_>, text: &str, deed: Deed) {
        self.note(turn, deed);
        turn.game = self
            .parlour
            .engine
            .rooms
            .submit(&Actor::new(turn.pupil), &turn.game.code, guess(text))
            .await
            .unwrap();
    }

    async fn play_recall(&mut self, turn: &mut Turn<'_>, max_moves: usize) {
        for _ in 0..max_moves {
            if view(&turn.game)["over"] == true {
                break;
            }
            let right = json!({"type": "answer", "text": self.spellings[turn.word()]});
            match self.random.random_range(0..12) {
                _ if view(&turn.game)["showing"].is_string() => {
                    self.act(turn, json!({"type": "next"}), Deed::Saw).await
                }
                0 => self.act(turn, json!({"type": "pass"}), Deed::Missed).await,
                1 => self.act(turn, json!({"type": "answer", "text": "no idea"}), Deed::Missed).await,
                2 => {
                    self.parlour.act(turn.pupil, &turn.game.code, json!({"type": "hint"})).await;
                    self.act(turn, right, Deed::GaveAfterHint).await;
                }
                _ => self.act(turn, right, Deed::GaveFromMeaning).await,
            }
        }
    }

    /// Returns what the round's end will make of the word, if it is left open.
    async fn play_one_word(&mut self, turn: &mut Turn<'_>) -> Option<Deed> {
        let word = self.spellings[turn.word()];
        match (turn.game.game, self.random.random_range(0..6)) {
            (GameId::Anagrams, 0) => self.act(turn, json!({"type": "quit"}), Deed::Missed).await,
            (GameId::Anagrams, _) => self.guess(turn, word, Deed::BuiltFromLetters).await,
            (_, 0) => {
                self.guess(turn, "zz", Deed::Slipped).await;
                return Some(Deed::Missed);
            }
            (_, 1) => {
                self.guess(turn, "zz", Deed::Slipped).await;
                self.guess(turn, word, Deed::GaveFromMeaning).await;
            }
            (_, 2) => {
                self.parlour.guess(turn.pupil, &turn.game.code, &word[..1]).await.unwrap();
                if turn.game.you.host {
                    self.guess(turn, word, Deed::BuiltFromLetters).await;
                } else {
                    return Some(Deed::Saw);
                }
            }
            _ => self.guess(turn, word, Deed::GaveFromMeaning).await,
        }
        None
    }

    pub(super) async fn have_lesson(&mut self) {
        let game = *GAMES.choose(&mut self.random).unwrap();
        let options = match game {
            GameId::Recall => json!({"study": self.random.random_bool(0.3)}),
            GameId::Hangman => json!({"clue": true, "boards": "same_word"}),
            _ => json!({}),
        };
        let lesson = self.parlour.lesson_of(&self.school, game, options).await;
        let present = Vec::from_iter(self.pupils.sample(&mut self.random, 2).copied());
        self.parlour.begin(&self.school, &lesson, &present).await;
        let mut left_open = Vec::new();
        for pupil in present {
            let snapshot = self.parlour.engine.rooms.snapshot(&Actor::new(pupil), &lesson).await.unwrap();
            let mut turn = Turn { pupil, report: &lesson, game: snapshot };
            if game == GameId::Recall {
                self.play_recall(&mut turn, usize::MAX).await;
            } else if let Some(deed) = self.play_one_word(&mut turn).await {
                left_open.push((turn, deed));
            }
        }
        self.parlour.order(self.school.teacher, &lesson, "end_lesson").await;
        left_open.iter().for_each(|(turn, deed)| self.note(turn, *deed));
        self.lessons.push(lesson);
    }

    pub(super) async fn set_homework(&mut self) {
        let game = *GAMES.choose(&mut self.random).unwrap();
        let due = self.model.day(self.parlour.engine.node.now()).tomorrow().unwrap();
        let brief = crate::tests::school::brief(&[&self.school.class], &due.to_string());
        let teacher = &Actor::new(self.school.teacher);
        let set =
            self.parlour
                .engine
                .coursework
                .set_homework(teacher, &self.school.list, game, Default::default(), brief);
        self.homework
            .push(SetWork { id: set.await.unwrap().id, due, set_at: self.parlour.engine.node.now() });
    }

    /// A few moves, so that a homework spreads over days, corrections and merges.
    pub(super) async fn do_some_homework(&mut self, pupil: PlayerId) {
        let recent = &self.homework[self.homework.len().saturating_sub(2)..];
        let id = recent.choose(&mut self.random).unwrap().id.clone();
        for _ in 0..self.random.random_range(1..=MEANINGS.len()) {
            if self.solved_at(&id, pupil).len() == MEANINGS.len() {
                return;
            }
            let mut game = self.parlour.engine.coursework.begin_homework(&Actor::new(pupil), &id, "").await.unwrap();
            if game.phase != Phase::Playing {
                game = self.parlour.order(pupil, &game.code, "restart").await;
            }
            let mut turn = Turn { pupil, report: &id, game };
            if turn.game.game == GameId::Recall {
                self.play_recall(&mut turn, 2).await;
            } else if let Some(deed) = self.play_one_word(&mut turn).await {
                self.note(&turn, deed);
                self.parlour.order(pupil, &turn.game.code, "end").await;
            }
        }
    }

    pub(super) async fn practise(&mut self, pupil: PlayerId) {
        match self
            .parlour
            .engine
            .coursework
            .practise(&Actor::new(pupil), Practice::Due, Default::default())
            .await
        {
            Err(error) if error.code() == Some("nothing_due") => {}
            game => self.play_recall(&mut Turn { pupil, report: "", game: game.unwrap() }, 4).await,
        }
    }
}
