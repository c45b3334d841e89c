//! A school year, simulated through the engine.
//!
//! ```sh
//! cargo run --release --package parlour-engine --example year -- year.db
//! ```
//!
//! Each Monday a class is set 25 new words as Recall homework, and on Wednesday and Friday each pupil does one round of
//! practice. Nobody keeps a token overnight. Every pupil has a twin with the same head, who gives as many answers on
//! the same days, but only on that week's list.

mod head;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use head::Head;
use parlour_engine::{Actor, Card, ClassTerms, Config, Dates, Engine, HomeworkBrief, NewClass, OwnClass, Result, Stay};
use parlour_games::{Command, GameId, Options, Phase, PlayerId, Practice, Snapshot};
use parlour_words::WordList;
use serde_json::json;

const WORDS_A_WEEK: usize = 25;
const PRACTICE_DAYS: [usize; 2] = [2, 4];
const DAY: i64 = 24 * 60 * 60 * 1000;
/// Noon on Monday, 6 September 2027.
const FIRST_DAY: i64 = 1_820_232_000_000;

struct School {
    classes: usize,
    pupils: usize,
    weeks: usize,
}

struct Pupil {
    card: Card,
    head: Head,
    twin: Head,
    answers: usize,
}

/// What the year came to, for one pupil on average.
#[derive(Debug)]
struct Outcome {
    answers: usize,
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
    async fn work(&mut self, engine: &Engine, homework: Option<&str>, day: usize) -> Result<()> {
        let player = self.sign_in(engine).await?;
        let game = match homework {
            Some(id) => engine.coursework.begin_homework(&Actor::new(player), &id.into(), "").await,
            None => engine.coursework.practise(&Actor::new(player), Practice::Due).await,
        };
        let answers = match game {
            Err(error) if error.code() == Some("nothing_due") => 0,
            game => self.play(engine, player, game?, day).await?,
        };
        for turn in self.answers..self.answers + answers {
            self.twin.answer(day / 7 * WORDS_A_WEEK + turn % WORDS_A_WEEK, day);
        }
        self.answers += answers;
        Ok(())
    }

    /// Returns how many answers the round took.
    async fn play(&mut self, engine: &Engine, player: PlayerId, mut game: Snapshot, day: usize) -> Result<usize> {
        let mut answers = 0;
        while game.phase == Phase::Playing {
            let view = json!(game.view);
            let number = view["clue"].as_str().and_then(|clue| clue.parse().ok()).expect("a meaning is a number");
            let action = if view["showing"].is_string() {
                json!({"type": "next"})
            } else {
                answers += 1;
                if self.head.answer(number, day) {
                    json!({"type": "answer", "text": word(number)})
                } else {
                    json!({"type": "pass"})
                }
            };
            game = engine
                .rooms
                .submit(&Actor::new(player), &game.code, Command::Play { action, number: None })
                .await?;
        }
        Ok(answers)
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
                pupils.push(Pupil { card, head, twin, answers: 0 });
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
                    classes: classes
                        .iter()
                        .map(|class| ClassTerms { class: class.code.clone(), dates: Dates::default(), pupils: None })
                        .collect(),
                    ..HomeworkBrief::default()
                };
                homework = Some(
                    engine
                        .coursework
                        .set_homework(&Actor::new(teacher), &list.id, GameId::Recall, Options::new(), brief)
                        .await?
                        .id,
                );
            }
            try_join_all(pupils.iter_mut().map(|pupil| pupil.work(&engine, homework.as_deref(), day))).await?;
        }
        let outcome = self.outcome(&engine, &classes, &pupils).await;
        engine.node.close();
        outcome
    }

    async fn outcome(&self, engine: &Engine, classes: &[OwnClass], pupils: &[Pupil]) -> Result<Outcome> {
        let average = |figure: &dyn Fn(&Pupil) -> f64| pupils.iter().map(figure).sum::<f64>() / pupils.len() as f64;
        let mut outcome = Outcome {
            answers: average(&|pupil| pupil.answers as f64) as usize,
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

#[tokio::main]
async fn main() -> Result<()> {
    let database = std::env::args().nth(1).unwrap_or_else(|| ":memory:".to_owned());
    let outcome = School { classes: 3, pupils: 30, weeks: 36 }.run(&database).await?;
    println!("Answers given: {}", outcome.answers);
    println!("Words recalled at the year's end, with practice: {:.0}", outcome.words_recalled);
    println!("The same on each week's list only: {:.0}", outcome.words_recalled_by_twin);
    println!("Words known in the markbook: {:.0}", outcome.words_known_in_markbook);
    println!("Rows in each markbook: {:?}", outcome.rows_in_markbooks);
    println!("The slowest markbook, derived from the log: {} ms", outcome.slowest_derivation.as_millis());
    println!("The same, read again: {} ms", outcome.slowest_markbook.as_millis());
    Ok(())
}

#[tokio::test]
async fn a_short_term_ends_with_a_row_for_each_pupil_and_words_that_are_known() {
    let outcome = School { classes: 2, pupils: 2, weeks: 4 }.run(":memory:").await.unwrap();
    assert_eq!(outcome.rows_in_markbooks, [2, 2]);
    assert!(outcome.words_known_in_markbook > 0.0, "{outcome:?}");
}
