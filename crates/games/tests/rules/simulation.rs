//! Random commands, clocks and restarts, over all games and modes.

use parlour_games::{Effect, GameId, Input, Kind, Mode, Phase, Random};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

use crate::table::{STRANGER, TEACHER, Table, own};
use crate::word_chain::{grid, solve};

const PLAYERS: [i64; 6] = [0, 0, 1, 2, 3, TEACHER];
/// Nothing else that is rendered holds these.
const WORDS: [&str; 3] = ["quokka", "zyzzyva", "jerboa"];

fn options(game: GameId, random: &mut Random) -> Value {
    let spec = game.about().options.choose(random).unwrap();
    let value = match spec.kind {
        Kind::Flag => json!(spec.name != "daily" && random.random()),
        Kind::Number { min, max, .. } => {
            [json!(min), json!(min + 2), json!(max), json!(null)].choose(random).unwrap().clone()
        }
        Kind::Choice(choices) => json!(choices.choose(random).unwrap().0),
        _ => json!(null),
    };
    Map::from_iter([(spec.name.to_owned(), value)]).into()
}

fn action(table: &Table, random: &mut Random) -> Value {
    let word = *WORDS.choose(random).unwrap();
    let text = [word, "o", "k", "a", "z", "x", "cheat", "", "ok", "<ü>"].choose(random).unwrap().to_string();
    let view = table.view(STRANGER);
    let cells = view.get("grid").and_then(|_| solve(&grid(&view), word)).unwrap_or_default();
    let kinds: &[&str] = match table.room.game() {
        GameId::Anagrams => &["guess", "guess", "guess", "shuffle", "quit"],
        GameId::Hangman => &["guess", "guess", "guess", "set", "cheat"],
        GameId::WordChain => &["trace", "trace", "trace", "hint", "quit"],
        _ => &["pick", "pick", "pick", "pick", "vote", "ask", "show", "reset"],
    };
    let kind = *kinds.choose(random).unwrap();
    let word = match kind {
        "hint" => json!(random.random_range(0..4)),
        "set" => json!(word),
        _ => json!(text),
    };
    json!({"type": kind, "word": word, "text": text, "cells": cells, "door": random.random_range(-1..4), "choice": "stick", "poll": "after"})
}

fn step(table: &mut Table, random: &mut Random) {
    let player = *PLAYERS.choose(random).unwrap();
    let host = PLAYERS.into_iter().find(|&player| table.room.is_host(player)).unwrap_or(player);
    let orders =
        ["start", "start", "start", "again", "restart", "pause", "resume", "resume", "skip", "end", "kick", "unban"];
    let _ = match random.random_range(0..100) {
        0..50 => table.play(player, action(table, random)),
        50..60 => table.join(player),
        60..73 => table.send(
            host,
            json!({"type": orders.choose(random), "seat": random.random_range(0..5), "ban": random.random_bool(0.2)}),
        ),
        73..85 => table.send(host, json!({"type": "configure", "options": options(table.room.game(), random)})),
        85..86 => table.send(host, json!({"type": "configure", "game": GameId::ALL.choose(random)})),
        86..88 => table.order(player, "leave"),
        88..90 => table.input(Input::Away(vec![(player, table.now)])),
        90..93 => table.input(Input::Back(player)),
        93..94 => table.input(Input::Retire(player)),
        94..96 => return table.room = serde_json::from_str(&serde_json::to_string(&table.room).unwrap()).unwrap(),
        _ => return table.wait(*[1, 6, 61, 4000].choose(random).unwrap()),
    };
}

fn assert_sound(table: &Table) {
    let (room, watched) = (&table.room, table.snapshot(STRANGER));
    assert!(room.wake_at().is_none_or(|time| time > table.now), "a deadline was left in the past");
    if room.mode() == Mode::Party && room.players().any(|(_, is_away)| !is_away) {
        assert!(watched.seats.iter().any(|seat| seat.host), "a party has no host");
    }
    if room.phase() != Phase::Playing {
        return;
    }
    assert!(watched.seats.iter().any(|seat| !seat.done), "nobody can end the round");
    if let Some(turn) = table.view(STRANGER)["turn"].as_u64() {
        assert!(watched.seats.iter().any(|seat| u64::from(seat.seat) == turn && !seat.done), "the turn is with nobody");
    }
    let hides_words = matches!(room.game(), GameId::Anagrams | GameId::Hangman);
    for viewer in PLAYERS.into_iter().skip(1).chain([STRANGER]) {
        let view = table.view(viewer);
        let has_typed =
            |word: &str| view["guessed"].to_string().contains(word) || view["last"].to_string().contains(word);
        let seen = table.renderings(viewer).concat().to_lowercase();
        let leaked =
            WORDS.iter().find(|word| hides_words && view["won"] != true && !has_typed(word) && seen.contains(**word));
        assert_eq!(leaked, None, "to {viewer}: {view}");
    }
}

#[test]
fn nothing_panics_sticks_or_leaks() {
    for (seed, &game) in (0..).step_by(100).zip(GameId::ALL) {
        let mut finished = 0;
        for (seed, mode) in (seed..).zip([Mode::Solo, Mode::Party, Mode::Class].repeat(3)) {
            let mut random = Random::seed_from_u64(seed);
            let mut table = Table::open(game, mode, json!({}), own("en", &WORDS.join("|")), seed).unwrap();
            for _ in 0..200 {
                step(&mut table, &mut random);
                assert_sound(&table);
            }
            finished += table.effects.iter().filter(|effect| **effect == Effect::Finished).count();
        }
        assert!(finished >= 10, "only {finished} rounds were finished from {game:?}");
    }
}
