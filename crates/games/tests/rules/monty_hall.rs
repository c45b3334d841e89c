use parlour_games::GameId::MontyHall;
use parlour_games::monty_hall::{Host, Record, Simulation};
use parlour_games::{Effect, Mode, Phase, Random, Words};
use parlour_messages::Locale;
use proptest::prelude::*;
use rand::SeedableRng;
use serde_json::{Value, json};

use crate::table::{STRANGER, TEACHER, Table};

fn pick(door: i64) -> Value {
    json!({"type": "pick", "door": door})
}

fn class(options: Value) -> Table {
    let mut table = Table::lobby(MontyHall, Mode::Class, 3, options, "unused");
    table.order(TEACHER, "start").unwrap();
    table
}

#[test]
fn the_rates_are_as_theory_says() {
    for (doors, host, stick, spoiled) in
        [(3, Host::Knowing, 1.0 / 3.0, 0.0), (100, Host::Knowing, 0.01, 0.0), (3, Host::Blind, 0.5, 1.0 / 3.0)]
    {
        let mut simulation = Simulation::new(doors, host).unwrap();
        simulation.play(50_000, &mut Random::seed_from_u64(1));
        let counts = simulation.counts();
        assert!((counts.stick.rate().unwrap() - stick).abs() < 0.008, "{counts:?}");
        assert!((counts.switch.rate().unwrap() - (1.0 - stick)).abs() < 0.008, "{counts:?}");
        assert!((counts.spoiled as f64 / 100_000.0 - spoiled).abs() < 0.008, "{counts:?}");
    }
    assert!(Simulation::new(2, Host::Knowing).is_err() && Simulation::new(101, Host::Knowing).is_err());
}

#[test]
fn a_host_with_two_goats_opens_either_evenly() {
    let mut opened = [0; 3];
    for seed in 0..1500 {
        let mut table = Table::open(MontyHall, Mode::Solo, json!({}), Words::BuiltIn, seed).unwrap();
        (0..2).for_each(|_| table.play(0, pick(0)).unwrap());
        let view = table.view(0);
        opened[view["opened"][0].as_u64().unwrap() as usize] += i32::from(view["won"] == true);
    }
    assert!(opened[0] == 0 && (210..290).contains(&opened[1]) && (210..290).contains(&opened[2]), "{opened:?}");
}

#[test]
fn wilson_intervals_match_known_values() {
    let interval = |games: u64, wins: u64| {
        let record: Record = serde_json::from_value(json!({"games": games, "wins": wins})).unwrap();
        record.interval().map(|(low, high)| format!("{low:.4} {high:.4}"))
    };
    assert_eq!(
        [interval(10, 0), interval(100, 50), interval(0, 0)],
        [Some("0.0000 0.2775".into()), Some("0.4038 0.5962".into()), None]
    );
}

#[test]
fn a_room_pools_its_games_and_the_host_can_export_and_reset_them() {
    let mut table = class(json!({}));
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    assert!(table.renderings(STRANGER)[1].contains("No games yet"));
    for player in [0, 0, 1, 0, 1, 0] {
        table.play(player, pick(1)).unwrap();
    }
    assert_eq!(
        (&table.view(2)["room"]["stick"]["games"], &table.view(0)["mine"]["stick"]["games"]),
        (&json!(3), &json!(2))
    );
    assert_eq!((table.room.export(Default::default()).unwrap().len(), table.room.phase()), (4, Phase::Playing));
    table.play(TEACHER, json!({"type": "simulate"})).unwrap();
    assert_eq!(
        table.effects.iter().filter(|effect| matches!(effect, Effect::Tally { .. })).count(),
        3,
        "simulated games are not counted"
    );
    assert_eq!(table.play(0, json!({"type": "reset"})), Err("not_host"));
    table.play(TEACHER, json!({"type": "reset"})).unwrap();
    assert_eq!(
        (&table.view(2)["room"]["stick"]["games"], table.room.export(Default::default()).unwrap().len()),
        (&json!(0), 1)
    );
}

#[test]
fn votes_stay_hidden_until_the_host_shows_them() {
    let mut table = class(json!({}));
    for (player, choice) in [(0, "stick"), (0, "switch"), (1, "no_difference"), (2, "switch")] {
        table.play(player, vote(choice)).unwrap();
    }
    assert_eq!(
        table.view(TEACHER)["polls"],
        json!([{"poll": "before", "open": true, "cast": 3, "mine": null, "votes": null}])
    );
    assert_eq!(table.play(0, json!({"type": "show"})), Err("not_host"));
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    assert_eq!(
        (&table.view(1)["polls"][0]["votes"], table.play(0, vote("stick"))),
        (&json!([0, 2, 1]), Err("no_poll"))
    );
    table.play(TEACHER, json!({"type": "ask", "poll": "after"})).unwrap();
    table.play(0, vote("switch")).unwrap();
    assert_eq!(table.view(1)["polls"][1]["votes"], json!(null));
}

#[test]
fn a_player_is_asked_to_vote_before_playing_and_nobody_else_is() {
    let mut table = class(json!({}));
    table.play(0, json!({"type": "vote", "choice": "stick"})).unwrap();
    for (viewer, must_vote) in [(0, false), (1, true), (TEACHER, false), (STRANGER, false)] {
        assert_eq!(table.view(viewer)["must_vote"], must_vote, "{viewer}");
        assert_eq!(table.renderings(viewer)[1].contains("name=\"vote\""), must_vote, "{viewer}");
    }
    assert_eq!(table.play(1, pick(0)), Ok(()), "a client that knows nothing of votes can still play");
}

fn vote(choice: &str) -> Value {
    json!({"type": "vote", "choice": choice})
}

fn projector(table: &Table) -> String {
    table.renderings(None)[1].clone()
}

#[test]
fn the_projector_keeps_the_lesson_through_a_simulation_and_a_pause() {
    let mut table = class(json!({}));
    table.play(TEACHER, json!({"type": "ask", "poll": "after"})).unwrap();
    table.play(0, vote("switch")).unwrap();
    table.order(TEACHER, "pause").unwrap();
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    table.play(TEACHER, json!({"type": "simulate"})).unwrap();
    assert!(projector(&table).contains("After playing"));
    assert_eq!([table.snapshot(None).view_hidden, table.snapshot(0).view_hidden], [false, true]);
}

#[test]
fn no_vote_is_lost_to_another_vote_or_to_the_rounds_end() {
    let mut table = class(json!({}));
    table.play(0, vote("stick")).unwrap();
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    table.play(TEACHER, json!({"type": "ask", "poll": "before"})).unwrap();
    table.play(0, vote("switch")).unwrap();
    table.order(TEACHER, "end").unwrap();
    let view = table.view(None);
    assert_eq!(view["earlier_votes"], json!([{"poll": "before", "votes": [1, 0, 0]}]));
    assert_eq!(view["polls"][0]["votes"], json!([0, 1, 0]));
}

#[test]
fn the_ballot_the_help_and_the_explanation_describe_the_game_in_play() {
    let cases = [
        (json!({"host": "blind"}), "does not know", "Why one in two?"),
        (json!({"doors": 100}), "100 doors", "Why 99 in 100?"),
    ];
    for (options, rule, explanation) in cases {
        let mut table = class(options);
        assert!(table.renderings(0)[1].contains(rule));
        let help = MontyHall.how_to_play(&table.snapshot(0).options);
        assert!(help.iter().any(|line| Locale::ENGLISH.say(line).contains(rule)));
        table.play(TEACHER, json!({"type": "simulate"})).unwrap();
        assert!(projector(&table).contains(explanation));
    }
}

#[test]
fn a_void_game_is_neither_won_nor_lost() {
    let mut games = (0..50).map(|seed| {
        let mut table = Table::open(MontyHall, Mode::Solo, json!({"host": "blind"}), Words::BuiltIn, seed).unwrap();
        table.play(0, pick(0)).unwrap();
        table
    });
    let void = games.find(|table| table.room.phase() == Phase::Results).unwrap();
    assert!(void.renderings(0)[1].contains("No contest"));
    assert!(void.room.results().unwrap().placings.is_empty());
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn a_knowing_host_opens_all_but_one_and_never_the_prize(
        seed: u64,
        doors in 3..=100i64,
        first in 0..100i64,
        switches: bool,
    ) {
        let mut table = Table::open(MontyHall, Mode::Solo, json!({"doors": doors}), Words::BuiltIn, seed).unwrap();
        let first = first % doors;
        prop_assert_eq!([table.play(0, pick(doors)), table.play(0, pick(-1))], [Err("no_such_door"); 2]);
        table.play(0, pick(first)).unwrap();
        let opened: Vec<i64> = serde_json::from_value(table.view(0)["opened"].take()).unwrap();
        prop_assert!(opened.len() as i64 == doors - 2 && !opened.contains(&first));
        prop_assert_eq!(table.play(0, pick(opened[0])), Err("door_opened"));
        let last = (0..doors).find(|door| !opened.contains(door) && (*door != first) == switches).unwrap();
        table.play(0, pick(last)).unwrap();
        let prize = table.view(0)["prize_door"].as_i64().unwrap();
        prop_assert!(!opened.contains(&prize));
        prop_assert_eq!(&table.view(0)["won"], prize == last);
        prop_assert_eq!(table.room.phase(), Phase::Results);
    }
}

#[test]
fn the_answer_is_on_no_screen_until_the_class_has_found_it() {
    let mut table = Table::lobby(MontyHall, Mode::Class, 2, json!({}), "unused");
    table.order(TEACHER, "start").unwrap();
    for pupil in [0, 1] {
        table.play(pupil, json!({"type": "vote", "choice": "stick"})).unwrap();
    }
    (0..2).for_each(|_| table.play(0, json!({"type": "pick", "door": 0})).unwrap());

    assert!(!table.renderings(1)[1].contains("This room"));

    assert!(!projector(&table).contains('%'));
    let has_theory = |table: &Table| table.renderings(None)[1].contains("67%");
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    assert!(table.renderings(None)[1].contains("<figure") && !has_theory(&table));
    table.play(TEACHER, json!({"type": "ask", "poll": "after"})).unwrap();
    assert!(!has_theory(&table));
    table.play(TEACHER, json!({"type": "show"})).unwrap();
    assert!(has_theory(&table));
}
