//! A class of two with a list, for the tests that need one.

use parlour_games::{GameId, Options, PlayerId, Snapshot};
use parlour_words::{Entry, WordList};
use serde_json::json;

use super::{Parlour, view};
use crate::{Actor, Audience, Card, OwnClass, PinCheck, Stay};

const WORDS: [(&str, &str); 3] = [("otter", "it swims"), ("heron", "it wades"), ("stoat", "it hunts")];

pub(super) struct School {
    pub(super) teacher: PlayerId,
    pub(super) class: OwnClass,
    pub(super) ada: Card,
    pub(super) bo: Card,
    pub(super) list: String,
}

impl Parlour {
    pub(super) async fn school(&self) -> School {
        let teacher = self.player("Teacher").await;
        let names = ["Adalind Quist".to_owned(), "Boleslaw Dick".to_owned()];
        let (class, cards) = self.engine.create_class(&Actor::new(teacher), "7B", &names).await.unwrap();
        let entries = WORDS.map(|(word, clue)| Entry { word: word.into(), clue: Some(clue.into()) });
        let list = self
            .engine
            .create_list(&Actor::new(teacher), WordList::new("River", Default::default(), entries.into()))
            .await;
        School { teacher, class, ada: cards[0].clone(), bo: cards[1].clone(), list: list.unwrap().id }
    }

    pub(super) async fn empty_lesson(&self, school: &School) -> String {
        let options = serde_json::from_value(json!({"list": school.list})).unwrap();
        self.engine
            .open_lesson(&Actor::new(school.teacher), &school.class.code, GameId::Recall, options)
            .await
            .unwrap()
            .code
    }

    /// Both pupils are in it, and it has begun.
    pub(super) async fn lesson(&self, school: &School) -> String {
        let lesson = self.empty_lesson(school).await;
        for pupil in [&school.ada, &school.bo] {
            self.order(pupil.id, &lesson, "join").await;
        }
        self.order(school.teacher, &lesson, "start").await;
        lesson
    }

    pub(super) async fn homework(&self, school: &School) -> String {
        let audience =
            Audience { classes: vec![school.class.code.clone()], title: None, due: Some("2027-03-25".into()) };
        self.engine
            .set_homework(&Actor::new(school.teacher), &school.list, GameId::Recall, Options::new(), audience)
            .await
            .unwrap()
            .id
    }

    /// Plays Recall to its end, and passes once on the words that are `unknown`.
    pub(super) async fn recall(&self, player: PlayerId, room: &str, unknown: &[&str]) -> Snapshot {
        let mut unknown = unknown.to_vec();
        let mut game = self.engine.snapshot(&Actor::new(player), room).await.unwrap();
        while let Some((word, _)) = WORDS.into_iter().find(|(_, clue)| view(&game)["clue"] == *clue) {
            let action = if unknown.contains(&word) {
                json!({"type": "pass"})
            } else {
                json!({"type": "answer", "text": word})
            };
            unknown.retain(|other| *other != word);
            game = self.send(player, room, json!({"type": "play", "action": action})).await.unwrap();
        }
        game
    }

    pub(super) async fn token(&self, school: &School, card: &Card, stay: Stay) -> String {
        let PinCheck::Right(pupil) = self.engine.check_pin(&school.class, &card.name, &card.pin).await.unwrap() else {
            panic!("{} is locked out", card.name)
        };
        self.engine.new_token(pupil.id, stay).await.unwrap()
    }
}
