//! A room with a clock and a generator of its own. Player `n` sits in seat `n`, and a class has a `TEACHER`.

use std::sync::Arc;

use parlour_games::*;
use parlour_words::{Entry, Lexicon, WordList};
use rand::SeedableRng;
use serde_json::{Value, json};

pub(crate) const TEACHER: i64 = 500;
pub(crate) const STRANGER: i64 = 999;
/// Words of very different lengths, none of which has a Q or a Z.
pub(crate) const ANIMALS: &str = "owl=it hoots|hippopotamus=it wallows|polar bear=it is white|otter=it swims";

pub(crate) struct Table {
    pub(crate) room: Room,
    pub(crate) now: Millis,
    /// What every round is dealt from.
    pub(crate) words: Words,
    pub(crate) effects: Vec<Effect>,
    random: Random,
    lexicon: Lexicon,
}

/// `words` is `word=clue|word`.
pub(crate) fn list(tag: &str, words: &str) -> WordList {
    let entry = |text: &str| match text.split_once('=') {
        Some((word, clue)) => Entry::new(word, Some(clue.into())),
        None => Entry::new(text, None),
    };
    WordList::new("Words", tag.parse().unwrap(), words.split('|').map(entry).collect())
}

/// The room plays it as a list if its options name one, and otherwise as homework.
pub(crate) fn own(tag: &str, words: &str) -> Words {
    Words::List(Arc::new(list(tag, words)))
}

fn fetch(words: &Words, plan: &Plan) -> Words {
    match words {
        Words::List(list) if plan.list().is_none() => Words::Homework(HomeworkWords::new(list.clone())),
        words => words.clone(),
    }
}

impl Table {
    pub(crate) fn open(game: GameId, mode: Mode, options: Value, words: Words, seed: u64) -> Result<Self, Refusal> {
        let plan = Plan::new(game, mode, &serde_json::from_value(options).unwrap())?;
        let mut random = Random::seed_from_u64(seed);
        let lexicon = Lexicon::default();
        let now = 1_000_000;
        let host = if mode == Mode::Class { TEACHER } else { 0 };
        let first_words = fetch(&words, &plan);
        let room =
            Room::new(plan, PlayerId(host), "Player 0", &first_words, &mut Context::new(now, &mut random, &lexicon))?;
        Ok(Self { room, now, words, effects: Vec::new(), random, lexicon })
    }

    pub(crate) fn solo(game: GameId, options: Value, words: &str) -> Self {
        Self::open(game, Mode::Solo, options, own("en", words), 1).unwrap()
    }

    pub(crate) fn lobby(game: GameId, mode: Mode, players: i64, options: Value, words: &str) -> Self {
        let mut table = Self::open(game, mode, options, own("en", words), 1).unwrap();
        (0..players).for_each(|player| table.join(player).unwrap());
        table
    }

    pub(crate) fn party(game: GameId, players: i64, options: Value, words: &str) -> Self {
        let mut table = Self::lobby(game, Mode::Party, players, options, words);
        table.order(0, "start").unwrap();
        table
    }

    /// A copy to try something on, with a generator of its own.
    pub(crate) fn fork(&self, seed: u64) -> Self {
        Self {
            room: self.room.clone(),
            now: self.now,
            words: self.words.clone(),
            effects: Vec::new(),
            random: Random::seed_from_u64(seed),
            lexicon: Lexicon::default(),
        }
    }

    /// Returns a refusal's code.
    pub(crate) fn request(&mut self, request: Request) -> Result<(), &'static str> {
        let requests = [request];
        let mut batch = Batch::new(&self.room, &requests, Context::new(self.now, &mut self.random, &self.lexicon));
        while let Some(plan) = batch.run() {
            let words = fetch(&self.words, plan);
            batch.supply(Ok(words));
        }
        let (changes, mut outcomes) = batch.finish();
        for Change { room, effects } in changes {
            self.room = room;
            self.effects.extend(effects);
        }
        // The engine does this as it sends each of them the room.
        let mut here = self
            .room
            .devices()
            .filter(|(_, is_away)| !is_away)
            .map(|(player, _)| player)
            .chain([PlayerId(TEACHER)]);
        let waiting = here.find(|&player| self.room.covers_daily_from(player));
        drop(here);
        if let Some(player) = waiting {
            self.tell(Command::Back(player))?;
        }
        outcomes.remove(0).map_err(|refusal| refusal.code)
    }

    /// A command of the server's own.
    pub(crate) fn tell(&mut self, command: Command) -> Result<(), &'static str> {
        self.request(Request::new(command))
    }

    pub(crate) fn retire(&mut self, player: i64) -> Result<(), &'static str> {
        self.request(Request::new(Command::Retire).sent_by(PlayerId(player)))
    }

    pub(crate) fn send(&mut self, player: i64, command: Value) -> Result<(), &'static str> {
        self.request(Request::new(serde_json::from_value(command).unwrap()).sent_by(PlayerId(player)))
    }

    pub(crate) fn order(&mut self, player: i64, kind: &str) -> Result<(), &'static str> {
        self.send(player, json!({"type": kind}))
    }

    pub(crate) fn join(&mut self, player: i64) -> Result<(), &'static str> {
        self.send(player, json!({"type": "join", "name": format!("Player {player}")}))
    }

    pub(crate) fn play(&mut self, player: i64, action: Value) -> Result<(), &'static str> {
        self.send(player, json!({"type": "play", "action": action}))
    }

    /// A guess in Anagrams or Hangman.
    pub(crate) fn guess(&mut self, player: i64, text: &str) -> Result<(), &'static str> {
        self.play(player, self.room.game().parse("guess", text).unwrap())
    }

    /// The teacher's guess for a local seat.
    pub(crate) fn guess_for(&mut self, seat: Seat, text: &str) -> Result<(), &'static str> {
        let typed = Command::PlayTyped { verb: self.room.game().about().verb.into(), text: text.into(), number: None };
        self.request(Request { seat: Some(seat), ..Request::new(typed).sent_by(PlayerId(TEACHER)) })
    }

    /// The word of an Anagrams or a Hangman round on a list, found by its clue.
    pub(crate) fn word_for(&self, player: i64) -> String {
        let clue = self.view(player)["clue"].take();
        let Words::List(list) = &self.words else { panic!("the round has no list") };
        list.entries().iter().find(|entry| json!(entry.clue) == clue).unwrap().word.clone()
    }

    pub(crate) fn solve(&mut self, player: i64) {
        self.guess(player, &self.word_for(player)).unwrap();
    }

    /// By seat.
    pub(crate) fn scores(&self) -> Vec<i64> {
        let mut seats = Overview::new(self.room.clone(), 1).roster(Some(PlayerId(TEACHER)), self.now);
        seats.sort_by_key(|seat| seat.seat);
        seats.iter().map(|seat| seat.score).collect()
    }

    pub(crate) fn wait(&mut self, seconds: i64) {
        self.now += seconds * 1000;
        self.tell(Command::Tick).unwrap();
    }

    /// `None` is the projector.
    pub(crate) fn snapshot(&self, player: impl Into<Option<i64>>) -> Snapshot {
        Overview::new(self.room.clone(), 1).snapshot(&"code".into(), player.into().map(PlayerId), self.now)
    }

    pub(crate) fn json(&self, player: impl Into<Option<i64>>) -> Value {
        serde_json::to_value(self.snapshot(player)).unwrap()
    }

    pub(crate) fn view(&self, player: impl Into<Option<i64>>) -> Value {
        self.json(player)["view"].take()
    }

    /// Everything that a viewer is ever sent: JSON, HTML and text.
    pub(crate) fn renderings(&self, player: impl Into<Option<i64>>) -> [String; 3] {
        let snapshot = self.snapshot(player);
        let view = snapshot.view.as_ref();
        let scene = snapshot.scene("/play");
        let text = view.iter().flat_map(|view| view.text(&scene)).map(|line| format!("{line}\n")).collect();
        [
            serde_json::to_string(&snapshot).unwrap(),
            view.map(|view| view.html(&scene).into_string()).unwrap_or_default(),
            text,
        ]
    }

    /// All that the room has passed on about `pupil`.
    pub(crate) fn encounters(&self, pupil: i64) -> Vec<&Encounter> {
        let encounters = self.effects.iter().flat_map(|effect| match effect {
            Effect::Met { player, encounters, .. } if *player == PlayerId(pupil) => &encounters[..],
            _ => &[],
        });
        encounters.collect()
    }

    /// Those that were tries at a word.
    pub(crate) fn tries(&self, pupil: i64) -> Vec<(String, Verdict)> {
        let tries = self.encounters(pupil).into_iter();
        let tries = tries.filter(|met| ![Verdict::Shown, Verdict::Unanswered].contains(&met.verdict));
        tries.map(|met| (met.term.text().to_owned(), met.verdict)).collect()
    }

    /// The game's secret state, as it is stored.
    pub(crate) fn secret(&self) -> Value {
        serde_json::to_value(&self.room).unwrap()["round"]["state"][self.room.game().about().id].take()
    }

    pub(crate) fn tamper(&mut self, change: impl FnOnce(&mut Value)) {
        let mut stored = serde_json::to_value(&self.room).unwrap();
        change(&mut stored["round"]["state"][self.room.game().about().id]);
        self.room = serde_json::from_value(stored).unwrap();
    }
}
