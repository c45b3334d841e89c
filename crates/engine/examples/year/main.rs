//! A school year, simulated through the engine.
//!
//! ```sh
//! cargo run --release --package parlour-engine --example year -- ladder year.db
//! ```
//!
//! Each Monday a class is set 25 new words as Recall homework, and on Wednesday and Friday each pupil does one round of
//! practice. Nobody keeps a token overnight. Every pupil has a twin with the same head, who spends as long on the
//! same days, but only types that week's list. The first argument is Recall's option `ask`.

mod head;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use head::Head;
use parlour_engine::{Actor, Card, ClassTerms, Config, Engine, HomeworkBrief, NewClass, OwnClass, Result, Stay};
use parlour_games::{Command, GameId, Options, Phase, PlayerId, Practice, Setting};
use parlour_words::WordList;
use serde_json::{Value, json};

const WORDS_A_WEEK: usize = 25;
const PRACTICE_DAYS: [usize; 2] = [2, 4];
/// What each step takes, in seconds.
const READING: usize = 3;
const CHOOSING: usize = 3;
const BUILDING: usize = 6;
const TYPING: usize = 8;
/// A word that was missed this long before the year's end has had time to come back.
const DAYS_TO_COME_BACK: usize = 28;
const DAY: i64 = 24 * 60 * 60 * 1000;
/// Noon on Monday, 6 September 2027.
const FIRST_DAY: i64 = 1_820_232_000_000;

struct School {
    classes: usize,
    pupils: usize,
    weeks: usize,
    options: Options,
}

struct Pupil {
    card: Card,
    head: Head,
    twin: Head,
    seconds: usize,
    twins_answers: usize,
    /// The day on which each word was last missed, unless it has been asked on a later one.
    missed: HashMap<usize, usize>,
}

/// What the year came to, for one pupil on average.
#[derive(Debug)]
struct Outcome {
    hours: f64,
    words_abandoned: f64,
    words_recalled: f64,
    words_recalled_by_twin: f64,
    words_known_in_markbook: f64,
    rows_in_markbooks: Vec<usize>,
    /// The first reading of a markbook, which derives every pupil's figures from the log.
    slowest_derivation: Duration,
    slowest_markbook: Duration,
}

/// A word's meaning is its number.
fn word(number: usize) -> String {
    let syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru"];
    format!("{number:03}").bytes().map(|digit| syllables[usize::from(digit - b'0')]).collect()
}

fn list_of_week(week: usize) -> WordList {
    let numbers = week * WORDS_A_WEEK..(week + 1) * WORDS_A_WEEK;
    let entries = numbers.map(|number| parlour_words::Entry::new(word(number), Some(number.to_string())));
    WordList::new(format!("Week {}", week + 1), Default::default(), entries.collect())
}

impl Pupil {
    async fn sign_in(&self, engine: &Engine) -> Result<PlayerId> {
        let pupil = engine.classes.pupil_with_card(&self.card.card).await?;
        let token = engine.players.new_token(pupil.id, Stay::SignedIn).await?;
        Ok(engine.players.authenticate(&token).await?.expect("the token is new").player)
    }

    /// Does the homework if there is any today, and otherwise practises.
    async fn work(&mut self, engine: &Engine, homework: Option<&str>, options: &Options, day: usize) -> Result<()> {
        let player = self.sign_in(engine).await?;
        let game = match homework {
            Some(id) => engine.coursework.begin_homework(&Actor::new(player), &id.into(), "").await,
            None => engine.coursework.practise(&Actor::new(player), Practice::Due, options.clone()).await,
        };
        let mut game = match game {
            Err(error) if error.code() == Some("nothing_due") => return Ok(()),
            game => game?,
        };
        let before = self.seconds;
        while game.phase == Phase::Playing {
            let action = self.respond(&json!(game.view), day);
            game = engine
                .rooms
                .submit(&Actor::new(player), &game.code, Command::Play { action, number: None })
                .await?;
        }
        let mut twins_time = before;
        while twins_time < self.seconds {
            let is_right = self.twin.answer(day / 7 * WORDS_A_WEEK + self.twins_answers % WORDS_A_WEEK, day);
            twins_time += if is_right { TYPING } else { TYPING + READING };
            self.twins_answers += 1;
        }
        Ok(())
    }

    fn respond(&mut self, view: &Value, day: usize) -> Value {
        let clue = view["clue"].as_str().expect("every card has a clue");
        let number = clue
            .parse()
            .ok()
            .or_else(|| (0..1000).find(|&number| word(number) == clue))
            .expect("it is listed");
        let (seconds, is_right) = match view["response"].as_str() {
            None => (READING, self.head.recognise(number, day)),
            Some("choose") => (CHOOSING, self.head.recognise(number, day)),
            Some("build") => (BUILDING, self.head.recognise(number, day)),
            Some(_) => (TYPING, self.head.answer(number, day)),
        };
        self.seconds += seconds;
        if self.missed.get(&number).is_some_and(|&missed| missed < day) {
            self.missed.remove(&number);
        }
        if view["showing"].is_string() {
            json!({"type": "next"})
        } else if is_right {
            json!({"type": "answer", "text": if view["direction"] == "word" { word(number) } else { number.to_string() }})
        } else {
            // A slip on a lower rung is put right at once, and is no miss in the markbook either.
            self.missed.extend((view["response"] == "type").then_some((number, day)));
            json!({"type": "pass"})
        }
    }
}

impl School {
    async fn enrol(&self, engine: &Engine, teacher: PlayerId) -> Result<Vec<Pupil>> {
        let names = Vec::from_iter((1..=self.pupils).map(|number| format!("Pupil {number}").as_str().into()));
        let mut pupils = Vec::new();
        for number in 1..=self.classes {
            let name = &format!("Class {number}");
            let (_, cards) = engine
                .classes
                .create_class(&Actor::new(teacher), NewClass { name, ..NewClass::default() }, &names)
                .await?;
            for card in cards {
                let head = Head::new(pupils.len() as u64, self.weeks * WORDS_A_WEEK);
                let twin = Head::new(pupils.len() as u64, self.weeks * WORDS_A_WEEK);
                pupils.push(Pupil { card, head, twin, seconds: 0, twins_answers: 0, missed: HashMap::new() });
            }
        }
        Ok(pupils)
    }

    async fn run(&self, database: &str) -> Result<Outcome> {
        let clock = Arc::new(AtomicI64::new(FIRST_DAY));
        let engines_clock = clock.clone();
        let engine = Engine::open(Config::new(database).with_clock(move || engines_clock.load(Relaxed))).await?;
        let teacher = engine.players.create_player(&Actor::default(), None).await?.0.id;
        let mut pupils = self.enrol(&engine, teacher).await?;
        let classes = engine.classes.classes_of(teacher).await?;

        for day in (0..self.weeks * 7).filter(|day| day % 7 == 0 || PRACTICE_DAYS.contains(&(day % 7))) {
            clock.store(FIRST_DAY + day as i64 * DAY, Relaxed);
            let mut homework = None;
            if day % 7 == 0 {
                let list = engine.library.create_list(&Actor::new(teacher), list_of_week(day / 7)).await?;
                let brief = HomeworkBrief {
                    classes: classes.iter().map(|class| ClassTerms::for_all(&class.code)).collect(),
                    ..HomeworkBrief::default()
                };
                homework = Some(
                    engine
                        .coursework
                        .set_homework(&Actor::new(teacher), &list.id, GameId::Recall, self.options.clone(), brief)
                        .await?
                        .id,
                );
            }
            try_join_all(
                pupils
                    .iter_mut()
                    .map(|pupil| pupil.work(&engine, homework.as_deref(), &self.options, day)),
            )
            .await?;
        }
        let outcome = self.outcome(&engine, &classes, &pupils).await;
        engine.node.close();
        outcome
    }

    async fn outcome(&self, engine: &Engine, classes: &[OwnClass], pupils: &[Pupil]) -> Result<Outcome> {
        let average = |figure: &dyn Fn(&Pupil) -> f64| pupils.iter().map(figure).sum::<f64>() / pupils.len() as f64;
        let mut outcome = Outcome {
            hours: average(&|pupil| pupil.seconds as f64) / 3600.0,
            words_abandoned: average(&|pupil| {
                pupil.missed.values().filter(|&&day| day + DAYS_TO_COME_BACK < self.weeks * 7).count() as f64
            }),
            words_recalled: average(&|pupil| pupil.head.words_recalled(self.weeks * 7)),
            words_recalled_by_twin: average(&|pupil| pupil.twin.words_recalled(self.weeks * 7)),
            words_known_in_markbook: 0.0,
            rows_in_markbooks: Vec::new(),
            slowest_derivation: Duration::ZERO,
            slowest_markbook: Duration::ZERO,
        };
        for class in classes {
            let started = Instant::now();
            engine.marks.markbook(class).await?;
            let derived = Instant::now();
            let rows = engine.marks.markbook(class).await?.pupils;
            outcome.slowest_derivation = outcome.slowest_derivation.max(derived - started);
            outcome.slowest_markbook = outcome.slowest_markbook.max(derived.elapsed());
            outcome.words_known_in_markbook +=
                rows.iter().map(|row| f64::from(row.known)).sum::<f64>() / pupils.len() as f64;
            outcome.rows_in_markbooks.push(rows.len());
        }
        Ok(outcome)
    }
}

fn asking(ask: &str) -> Options {
    Options::from([("ask".to_owned(), Setting::Text(ask.to_owned().into()))])
}

#[tokio::main]
async fn main() -> Result<()> {
    let ask = std::env::args().nth(1).unwrap_or_else(|| "ladder".to_owned());
    let database = std::env::args().nth(2).unwrap_or_else(|| ":memory:".to_owned());
    let outcome = School { classes: 1, pupils: 30, weeks: 36, options: asking(&ask) }.run(&database).await?;
    println!("Hours of work: {:.1}", outcome.hours);
    println!("Words missed and never asked again: {:.0}", outcome.words_abandoned);
    println!("Words recalled at the year's end, with practice: {:.0}", outcome.words_recalled);
    println!("The same on each week's list only: {:.0}", outcome.words_recalled_by_twin);
    println!("Words known in the markbook: {:.0}", outcome.words_known_in_markbook);
    println!("Rows in each markbook: {:?}", outcome.rows_in_markbooks);
    println!("The slowest markbook, derived from the log: {} ms", outcome.slowest_derivation.as_millis());
    println!("The same, read again: {} ms", outcome.slowest_markbook.as_millis());
    Ok(())
}

#[tokio::test]
async fn a_short_term_ends_with_a_row_for_each_pupil_words_that_are_known_and_none_abandoned() {
    let outcome = School { classes: 2, pupils: 1, weeks: 8, options: asking("ladder") }
        .run(":memory:")
        .await
        .unwrap();
    assert_eq!(outcome.rows_in_markbooks, [1, 1]);
    assert!(outcome.words_known_in_markbook > 0.0 && outcome.words_abandoned == 0.0, "{outcome:?}");
}
