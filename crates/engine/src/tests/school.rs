//! A class of two with a list, for the tests that need one.

use parlour_games::{GameId, HomeworkId, ListId, PlayerId, Practice, RoomCode, Snapshot};
use parlour_words::{Entry, WordList};
use serde_json::{Value, json};

use super::{Parlour, view};
use crate::{
    Actor, Card, ClassTerms, Dates, HomeworkBrief, NewClass, OwnClass, PinCheck, Report, Shared, Stay, Subject,
};

pub(super) const HOUR: i64 = 60 * 60;
pub(super) const DAY: i64 = 24 * HOUR;

pub(super) const WORDS: [(&str, &str); 3] = [("otter", "it swims"), ("heron", "it wades"), ("stoat", "it hunts")];

pub(super) struct School {
    pub(super) teacher: PlayerId,
    pub(super) class: OwnClass,
    pub(super) ada: Card,
    pub(super) bo: Card,
    pub(super) list: ListId,
}

pub(super) fn named(name: &str) -> NewClass<'_> {
    NewClass { name, ..NewClass::default() }
}

/// For the whole of each class. `due` may be empty.
pub(super) fn brief(classes: &[&OwnClass], due: &str) -> HomeworkBrief {
    let terms = |class: &&OwnClass| ClassTerms {
        class: class.code.clone(),
        dates: Dates::read("", due).unwrap(),
        pupils: None,
    };
    HomeworkBrief { classes: classes.iter().map(terms).collect(), ..HomeworkBrief::default() }
}

/// `words` is `word=meaning|word`.
pub(super) fn list_of(tag: &str, words: &str) -> WordList {
    let entry = |text: &str| match text.split_once('=') {
        Some((word, meaning)) => Entry::new(word, Some(meaning.into())),
        None => Entry::new(text, None),
    };
    WordList::new("River", tag.parse().unwrap(), words.split('|').map(entry).collect())
}

impl Parlour {
    pub(super) async fn school(&self) -> School {
        let teacher = self.player("Teacher").await;
        let names = ["Adalind Quist".into(), "Boleslaw Dick".into()];
        let (class, cards) = self.engine.classes.create_class(&Actor::new(teacher), named("7B"), &names).await.unwrap();
        let entries = WORDS.map(|(word, clue)| Entry::new(word, Some(clue.into())));
        let list = self
            .engine
            .library
            .create_list(&Actor::new(teacher), WordList::new("River", Default::default(), entries.into()))
            .await;
        School { teacher, class, ada: cards[0].clone(), bo: cards[1].clone(), list: list.unwrap().id }
    }

    /// With one pupil of its own, and these of the teacher's others.
    pub(super) async fn second_class(&self, teacher: PlayerId, existing: &[PlayerId]) -> (OwnClass, Card) {
        let new = NewClass { existing, ..named("8C") };
        let (class, cards) = self
            .engine
            .classes
            .create_class(&Actor::new(teacher), new, &["Cyrillus Thrum".into()])
            .await
            .unwrap();
        (class, cards[0].clone())
    }

    /// Somebody new, who has accepted the owner's invitation.
    pub(super) async fn colleague(&self, owner: PlayerId, to: Shared) -> PlayerId {
        let colleague = self.player("Colleague").await;
        let invitation = self.engine.invitations.invite_colleague(&Actor::new(owner), to, "").await.unwrap();
        self.engine.invitations.accept(&Actor::new(colleague), &invitation.key).await.unwrap();
        colleague
    }

    /// Recall, on any list.
    pub(super) async fn set(
        &self,
        teacher: PlayerId,
        list: &ListId,
        brief: HomeworkBrief,
    ) -> crate::Result<HomeworkId> {
        Ok(self
            .engine
            .coursework
            .set_homework(&Actor::new(teacher), list, GameId::Recall, Default::default(), brief)
            .await?
            .id)
    }

    /// The names of its pupils.
    pub(super) async fn register(&self, class: &OwnClass) -> Vec<String> {
        self.engine
            .classes
            .pupils(class)
            .await
            .unwrap()
            .into_iter()
            .map(|pupil| pupil.name)
            .collect()
    }

    /// A new one, on the school's list.
    pub(super) async fn lesson_of(&self, school: &School, game: GameId, mut options: Value) -> RoomCode {
        if let Some(lesson) = self.engine.classes.lesson_on(&school.class).await.unwrap() {
            self.order(school.teacher, &lesson, "end_lesson").await;
        }
        options["list"] = json!(school.list);
        let (teacher, options) = (Actor::new(school.teacher), serde_json::from_value(options).unwrap());
        self.engine
            .classes
            .open_lesson(&teacher, &school.class.code, Some(game), options)
            .await
            .unwrap()
            .code
    }

    pub(super) async fn empty_lesson(&self, school: &School) -> RoomCode {
        self.lesson_of(school, GameId::Recall, json!({})).await
    }

    pub(super) async fn begin(&self, school: &School, lesson: &RoomCode, pupils: &[PlayerId]) {
        for &pupil in pupils {
            self.order(pupil, lesson, "join").await;
        }
        self.order(school.teacher, lesson, "start").await;
    }

    /// Both pupils are in it, and it has begun.
    pub(super) async fn lesson(&self, school: &School) -> RoomCode {
        let lesson = self.empty_lesson(school).await;
        self.begin(school, &lesson, &[school.ada.id, school.bo.id]).await;
        lesson
    }

    pub(super) async fn homework(&self, school: &School) -> HomeworkId {
        self.homework_of(school, GameId::Recall, json!({})).await
    }

    /// It is due on the day after the clock's first.
    pub(super) async fn homework_of(&self, school: &School, game: GameId, options: Value) -> HomeworkId {
        let options = serde_json::from_value(options).unwrap();
        let brief = brief(&[&school.class], "2027-03-25");
        self.engine
            .coursework
            .set_homework(&Actor::new(school.teacher), &school.list, game, options, brief)
            .await
            .unwrap()
            .id
    }

    /// Plays Recall to its end, and passes once on the words that are `unknown`.
    pub(super) async fn recall(&self, player: PlayerId, room: &RoomCode, unknown: &[&str]) -> Snapshot {
        let mut unknown = unknown.to_vec();
        let mut game = self.engine.rooms.snapshot(&Actor::new(player), room).await.unwrap();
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

    /// The code of the pupil's room.
    pub(super) async fn homework_room(&self, pupil: PlayerId, homework: &HomeworkId) -> RoomCode {
        self.engine
            .coursework
            .begin_homework(&Actor::new(pupil), homework, "Guest")
            .await
            .unwrap()
            .code
    }

    pub(super) async fn do_homework(&self, pupil: PlayerId, homework: &HomeworkId, unknown: &[&str]) {
        self.recall(pupil, &self.homework_room(pupil, homework).await, unknown).await;
    }

    /// A round on the pupil's due words.
    pub(super) async fn practise(&self, pupil: PlayerId) -> Snapshot {
        self.engine
            .coursework
            .practise(&Actor::new(pupil), Practice::Due, Default::default())
            .await
            .unwrap()
    }

    pub(super) async fn act(&self, player: PlayerId, room: &RoomCode, action: Value) -> Snapshot {
        self.send(player, room, json!({"type": "play", "action": action})).await.unwrap()
    }

    pub(super) async fn report(&self, teacher: PlayerId, subject: Subject<'_>) -> Report {
        let table = self.engine.marks.report(&Actor::new(teacher), subject).await.unwrap();
        Report { words: table.words.iter().map(|word| table.whole_row(word)).collect(), ..table.heading() }
    }

    /// For each pupil, in alphabetical order.
    pub(super) async fn known(&self, school: &School) -> Vec<u32> {
        self.engine
            .marks
            .markbook(&school.class)
            .await
            .unwrap()
            .pupils
            .iter()
            .map(|row| row.known)
            .collect()
    }

    pub(super) async fn token(&self, school: &School, card: &Card, stay: Stay) -> String {
        let PinCheck::Right(pupil) = self.engine.classes.check_pin(&school.class, &card.name, &card.pin).await.unwrap()
        else {
            panic!("{} is locked out", card.name)
        };
        self.engine.players.new_token(pupil.id, stay).await.unwrap()
    }
}
