//! Random commands, clocks and restarts.

use parlour_games::{Command, Effect, GameId, Mode, Phase, PlayerId, Random, Request, Serial};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::moves::{option_changes, random_move};
use super::{LIST, MODES, PUPILS, modes_of, started};
use crate::table::{STRANGER, TEACHER, Table, own};

const PLAYERS: [i64; 6] = [0, 0, 1, 2, 3, TEACHER];
const HOST_COMMANDS: [&str; 12] =
    ["start", "start", "start", "again", "restart", "pause", "resume", "resume", "skip", "end", "kick", "unban"];
const PARTY_COMMANDS: [&str; 11] = [
    "match",
    "match",
    "rematch",
    "hurry",
    "end_match",
    "teams",
    "teams",
    "set_team",
    "set_child",
    "add_seat",
    "hand_to",
];

/// Does one thing at random, and gives what the room answered.
pub(super) fn step(table: &mut Table, random: &mut Random) -> Result<(), &'static str> {
    let player = *PLAYERS.choose(random).unwrap();
    let host = PLAYERS.into_iter().find(|&player| table.room.is_host(PlayerId(player))).unwrap_or(player);
    match random.random_range(0..100) {
        0..34 => table.play(player, random_move(table, random)),
        34..46 => table.request(typed_move(table, random).sent_by(PlayerId(player))),
        46..52 => table.send(host, party_command(table.room.game(), random)),
        52..62 => table.join(player),
        62..75 => {
            let kind = HOST_COMMANDS.choose(random);
            let seat = random.random_range(0..5);
            table.send(host, json!({"type": kind, "seat": seat, "ban": random.random_bool(0.2)}))
        }
        75..87 => {
            let changes = option_changes(table.room.game());
            table.send(host, json!({"type": "configure", "options": changes.choose(random)}))
        }
        87..88 => table.send(host, json!({"type": "configure", "game": GameId::ALL.choose(random)})),
        88..90 => table.order(player, "leave"),
        90..92 => table.tell(Command::Away(vec![(PlayerId(player), table.now)])),
        92..95 => table.tell(Command::Back(PlayerId(player))),
        95..96 => table.retire(player),
        _ => {
            table.wait(*[1, 6, 61, 4000].choose(random).unwrap());
            Ok(())
        }
    }
}

/// As a page sends it: perhaps a repeat, or late, or for a local seat.
fn typed_move(table: &Table, random: &mut Random) -> Request {
    let action = random_move(table, random);
    let fields = action.as_object().unwrap().iter().filter(|(name, _)| *name != "type");
    let text = fields.map(|(_, value)| value.as_str().map_or(value.to_string(), str::to_owned)).collect();
    let verb = action["type"].as_str().unwrap().to_owned();
    let number = random.random_bool(0.5).then(|| random.random_range(1..20));
    Request {
        round: Some(table.room.rounds().saturating_sub(random.random_bool(0.1).into())),
        serial: random
            .random_bool(0.5)
            .then(|| Serial { sender: random.random_range(0..20), count: random.random_range(0..9) }),
        seat: random.random_bool(0.2).then(|| random.random_range(0..5)),
        ..Request::new(Command::PlayTyped { verb, text, number })
    }
}

fn party_command(game: GameId, random: &mut Random) -> Value {
    let rounds = [(); 2].map(|()| json!({"game": game, "options": option_changes(game).choose(random)}));
    json!({
        "type": PARTY_COMMANDS.choose(random),
        "rounds": rounds,
        "break_seconds": random.random_range(0..3) * 5,
        "count": random.random_range(0..4),
        "seat": random.random_range(0..5),
        "team": random.random_range(0..3),
        "child": true,
    "name": "Gran",
    })
}

/// Calls `check` with a few new rooms of `game` in each mode, each with a seed of its own.
fn with_new_rooms(game: GameId, mut check: impl FnMut(Table, u64)) {
    for (seed, mode) in (0..).zip(modes_of(game).repeat(3)) {
        check(Table::open(game, mode, json!({}), own("en", LIST), seed).unwrap(), seed);
    }
}

fn assert_not_stuck(table: &Table) {
    let room = &table.room;
    let seats = table.snapshot(if room.kind().mode() == Mode::Class { TEACHER } else { STRANGER }).seats;
    assert!(room.wake_at().is_none_or(|time| time > table.now), "a deadline was left in the past");
    if room.kind().mode() == Mode::Party && room.devices().any(|(_, is_away)| !is_away) {
        assert!(seats.iter().any(|seat| seat.host), "a party has no host");
    }
    if room.phase() != Phase::Playing {
        return;
    }
    assert!(seats.iter().any(|seat| !seat.done), "nobody can end the round");
    if let Some(turn) = table.view(STRANGER)["turn"].as_u64() {
        assert!(seats.iter().any(|seat| u64::from(seat.seat) == turn && !seat.done), "the turn is with nobody");
    }
}

#[test]
fn nothing_panics_or_sticks() {
    for &game in GameId::ALL {
        let mut finished = 0;
        let mut refused = 0;
        with_new_rooms(game, |mut table, seed| {
            let mut random = Random::seed_from_u64(seed);
            for _ in 0..300 {
                refused += usize::from(step(&mut table, &mut random).is_err());
                assert_not_stuck(&table);
            }
            finished += table.effects.iter().filter(|effect| **effect == Effect::Finished).count();
        });
        assert!(finished >= 10 && refused >= 100, "{game:?}: {finished} rounds finished, {refused} inputs refused");
    }
}

fn assert_plays_the_same_when_reloaded(table: &Table, seed: u64, steps: usize) {
    let mut kept = table.fork(seed);
    let mut reloaded = table.fork(seed);
    let mut kept_random = Random::seed_from_u64(seed);
    let mut reloaded_random = Random::seed_from_u64(seed);
    for _ in 0..steps {
        reloaded.room = serde_json::from_str(&serde_json::to_string(&reloaded.room).unwrap()).unwrap();
        // The debug form has every field, whether it is stored or not.
        assert_eq!(format!("{:?}", kept.room), format!("{:?}", reloaded.room));
        assert_eq!(step(&mut kept, &mut kept_random), step(&mut reloaded, &mut reloaded_random));
    }
}

#[test]
fn a_room_that_is_saved_and_loaded_at_every_step_plays_the_same() {
    for &game in GameId::ALL {
        with_new_rooms(game, |table, seed| assert_plays_the_same_when_reloaded(&table, seed, 150));
        // Some of a state is used only under one option, which chance might never turn on.
        for (seed, options) in (0..).zip(option_changes(game)) {
            for table in MODES.into_iter().filter_map(|mode| started(game, mode, options.clone(), seed)) {
                assert_plays_the_same_when_reloaded(&table, seed, 10);
            }
        }
    }
}

/// A room may play on until its clock runs out. A solo game has no clock here, and ends by its moves.
#[test]
fn random_play_ends() {
    for &game in GameId::ALL {
        for (seed, mode) in (0..).zip(modes_of(game).repeat(3)) {
            let timed = if mode == Mode::Solo {
                None
            } else {
                started(game, mode, json!({"game_seconds": 600}), seed)
            };
            let mut table = timed.or_else(|| started(game, mode, json!({}), seed)).unwrap();
            let mut random = Random::seed_from_u64(seed);
            for &player in PUPILS.iter().cycle().take(3000) {
                if table.room.phase() == Phase::Playing {
                    table.play(player, random_move(&table, &mut random)).ok();
                    table.wait(5);
                }
            }
            assert_eq!(table.room.phase(), Phase::Results, "{game:?} in {mode:?}");
            // The results' pages word each fact in this form, which no source names.
            for fact in table.room.results().unwrap().placings.iter().flat_map(|placing| &placing.summary.facts) {
                assert!(!fact.label.attribute("inline").to_string().contains(fact.label.id()), "{fact:?}");
            }
        }
    }
}
