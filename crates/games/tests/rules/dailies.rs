//! The daily puzzles, in each game that has one.

use parlour_games::{Command, Effect, GameId, Mode, Occasion, PlayerId, Puzzle, Random, Words};
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::{STRANGER, TEACHER, Table};

fn games() -> impl Iterator<Item = GameId> {
    GameId::ALL.iter().copied().filter(|game| game.about().has_daily())
}

fn daily(game: GameId, mode: Mode, day: usize) -> Table {
    let puzzle = Puzzle::on_daily_page(game).make_daily(day, &mut Random::seed_from_u64(day as u64));
    let words = Words::Daily { day: "2027-03-24".parse().unwrap(), puzzle: puzzle.unwrap() };
    Table::open(game, mode, json!(game.about().options_for([Occasion::Daily])), words, 1).unwrap()
}

/// The words that the round's first player was set. It must be over.
fn answers(table: &Table) -> Vec<String> {
    let words = table.snapshot(0).results.unwrap().placings.remove(0).summary.words;
    words.into_iter().map(|record| record.word).collect()
}

fn has_spent_attempt(table: &Table, who: i64) -> bool {
    table
        .effects
        .iter()
        .any(|effect| matches!(effect, Effect::DailyAttempt { player, .. } if *player == PlayerId(who)))
}

#[test]
fn whoever_is_sent_anything_of_the_puzzle_has_spent_their_attempt() {
    const LATE: i64 = 2;
    for (game, mode) in games().flat_map(|game| [(game, Mode::Party), (game, Mode::Class)]) {
        let mut table = daily(game, mode, 1);
        let host = if mode == Mode::Class { TEACHER } else { 0 };
        table.join(0).unwrap();
        table.join(1).unwrap();
        table.order(host, "start").unwrap();
        assert_eq!([table.view(None), table.view(STRANGER)], [Value::Null, Value::Null]);
        table.order(host, "end").unwrap();
        table.join(LATE).unwrap();

        for viewer in [None, Some(STRANGER), Some(LATE), Some(host), Some(1)] {
            let snapshot = table.json(viewer);
            let is_shown = answers(&table).iter().any(|word| snapshot.to_string().contains(&format!("\"{word}\"")));
            assert_eq!(is_shown, viewer.is_some_and(|player| has_spent_attempt(&table, player)), "{game:?} {snapshot}");
            assert_eq!(is_shown, [Some(host), Some(1)].contains(&viewer));
        }
    }
}

#[test]
fn somebody_who_is_away_keeps_their_attempt_until_they_come_back() {
    let mut table = daily(GameId::Hangman, Mode::Party, 1);
    table.join(1).unwrap();
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    table.order(0, "start").unwrap();
    assert!(!has_spent_attempt(&table, 1));
    table.tell(Command::Back(PlayerId(1))).unwrap();
    assert!(has_spent_attempt(&table, 1));
}

#[test]
fn a_second_device_of_a_teachers_spends_its_attempt_too() {
    let mut table = daily(GameId::Hangman, Mode::Class, 1);
    table.join(0).unwrap();
    table.order(TEACHER, "start").unwrap();
    table.tell(Command::Appoint(PlayerId(STRANGER))).unwrap();
    assert!(table.snapshot(STRANGER).view.is_none());
    table.tell(Command::Back(PlayerId(STRANGER))).unwrap();
    assert!(has_spent_attempt(&table, STRANGER));
}

#[test]
fn a_result_to_copy_comes_at_the_end_and_spoils_nothing() {
    for game in games() {
        let mut table = daily(game, Mode::Solo, 2);
        assert_eq!(table.json(0)["share"], Value::Null);
        table.order(0, "end").unwrap();
        let share = table.snapshot(0).share.unwrap().to_string();
        assert!(share.contains("24 March 2027") && answers(&table).iter().all(|word| !share.contains(word)), "{share}");
        assert!(table.renderings(0)[1..].iter().all(|screen| screen.contains(&share)));
    }
}

#[test]
fn the_familiar_words_of_any_days_rack_climb_every_rank() {
    for day in 0..10 {
        let mut table = daily(GameId::Anagrams, Mode::Solo, day);
        let rack = table.secret()["rack"].take();
        let mut levels = vec![table.view(0)["rank"]["level"].as_u64().unwrap()];
        for word in rack["familiar"].as_array().unwrap().iter().chain([&rack["letters"]]) {
            table.guess(0, word.as_str().unwrap()).unwrap();
            levels.push(table.view(0)["rank"]["level"].as_u64().unwrap());
        }
        assert!(levels.is_sorted() && levels.len() > 20, "{levels:?}");
        assert_eq!((levels[0], levels[levels.len() - 1]), (0, 6));
        assert_eq!(table.view(0)["over"], false, "the long word ends nothing");
    }
}
