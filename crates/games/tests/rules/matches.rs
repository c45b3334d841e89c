use parlour_games::GameId::{Anagrams, Hangman};
use parlour_games::{Command, Effect, GameId, MatchView, Mode, Phase, PlayerId, ReadyMatch, Stage};
use serde_json::{Value, json};

use crate::table::{ANIMALS, TEACHER, Table};
use crate::teams::in_teams;

/// Words on the rack of "decimal", from the one that scores most.
const BEST_FIRST: [&str; 4] = ["malice", "medal", "lime", "aim"];

fn anagrams(count: usize) -> Value {
    json!({"type": "match", "rounds": vec![json!({"game": "anagrams"}); count], "break_seconds": 10})
}

fn party(players: i64, rounds: usize) -> Table {
    let mut table = Table::lobby(Anagrams, Mode::Party, players, json!({}), "decimal");
    table.send(0, anagrams(rounds)).unwrap();
    table
}

fn view(table: &Table) -> MatchView {
    table.room.match_view().unwrap()
}

fn points(table: &Table) -> Vec<(u16, i64)> {
    view(table)
        .standings
        .iter()
        .map(|standing| (standing.seat.unwrap(), standing.points))
        .collect()
}

/// Has the players finish in this order, and lets the round's clock run out.
fn play_round(table: &mut Table, order: &[i64]) {
    for (&player, word) in order.iter().zip(BEST_FIRST) {
        table.guess(player, word).unwrap();
    }
    table.wait(120);
}

#[test]
fn rounds_follow_by_themselves_and_the_last_counts_double() {
    let mut table = party(4, 2);
    play_round(&mut table, &[0, 1, 2]);
    assert_eq!(points(&table), [(0, 100), (1, 75), (2, 50), (3, 0)]);
    for (seconds, stage) in [(3, Stage::Reveal), (1, Stage::Standings), (3, Stage::Intro), (3, Stage::Play)] {
        table.wait(seconds);
        assert_eq!(view(&table).stage, stage);
    }

    play_round(&mut table, &[3, 2, 1, 0]);
    assert_eq!(points(&table), [(3, 200), (2, 200), (1, 175), (0, 150)]);
    assert_eq!(Vec::from_iter(view(&table).standings.iter().map(|standing| standing.rank)), [1, 2, 3, 4]);
    assert!(view(&table).over);
    table.wait(4);
    assert_eq!((view(&table).stage, table.room.wake_at()), (Stage::Podium, None));
    assert_eq!(table.effects.iter().filter(|effect| **effect == Effect::MatchFinished).count(), 1);

    let awards = Vec::from_iter(view(&table).standings.into_iter().map(|standing| standing.award.unwrap()));
    assert!(awards.iter().all(|award| awards.iter().filter(|other| *other == award).count() == 1), "{awards:?}");
    table.order(0, "rematch").unwrap();
    assert_eq!((view(&table).stage, view(&table).of, points(&table)[0]), (Stage::Intro, 2, (0, 0)));
}

#[test]
fn the_host_can_pause_hurry_and_end_it() {
    let mut table = party(2, 4);
    assert_eq!(table.order(0, "hurry"), Err("no_break"));
    play_round(&mut table, &[1, 0]);
    for command in ["again", "rematch", "configure"] {
        assert_eq!(table.order(0, command), Err("match_in_progress"));
    }
    table.order(0, "pause").unwrap();
    table.wait(600);
    assert!(table.snapshot(1).paused && view(&table).stage == Stage::Reveal);
    table.order(0, "resume").unwrap();
    for stage in [Stage::Standings, Stage::Intro, Stage::Play] {
        table.order(0, "hurry").unwrap();
        assert_eq!(view(&table).stage, stage);
    }
    table.order(0, "end").unwrap();
    table.order(0, "start").unwrap();
    assert_eq!((view(&table).round, table.room.phase()), (3, Phase::Playing));

    table.guess(0, "medal").unwrap();
    assert_eq!(table.order(1, "end_match"), Err("not_host"));
    table.order(0, "end_match").unwrap();
    assert_eq!((view(&table).over, points(&table)), (true, vec![(0, 150), (1, 100)]));
    table.order(0, "start").unwrap();
    assert!(table.room.match_view().is_none());
}

#[test]
fn it_takes_late_joiners_and_needs_no_host() {
    let mut table = party(2, 2);
    table.tell(Command::Away(vec![(PlayerId(0), table.now)])).unwrap();
    play_round(&mut table, &[1]);
    table.join(2).unwrap();
    table.wait(10);
    play_round(&mut table, &[2, 1]);
    assert_eq!(points(&table), [(1, 232), (2, 200), (0, 0)]);
}

#[test]
fn with_nobody_there_it_waits() {
    let mut table = party(2, 2);
    table.wait(20);
    table
        .tell(Command::Away(vec![(PlayerId(0), table.now), (PlayerId(1), table.now)]))
        .unwrap();
    table.wait(600);
    assert_eq!((table.json(None)["news"]["code"].take(), table.room.wake_at()), (json!("deserted"), None));
    table.tell(Command::Back(PlayerId(1))).unwrap();
    assert_eq!((view(&table).round, table.snapshot(1).deadline), (1, Some(table.now + 100_000)));

    table.order(1, "pause").unwrap();
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    table.tell(Command::Back(PlayerId(1))).unwrap();
    assert!(table.snapshot(1).paused, "the host's own pause is the host's to end");
}

#[test]
fn at_a_whiteboard_it_waits_for_the_teacher() {
    let mut table = Table::lobby(Anagrams, Mode::Class, 0, json!({}), "decimal");
    table.send(TEACHER, json!({"type": "add_seat", "name": "Left"})).unwrap();
    table.send(TEACHER, anagrams(2)).unwrap();
    table.tell(Command::Away(vec![(PlayerId(TEACHER), table.now)])).unwrap();
    assert!(table.snapshot(None).paused);
    table.tell(Command::Back(PlayerId(TEACHER))).unwrap();
    assert!(!table.snapshot(None).paused);
}

#[test]
fn a_round_that_cannot_be_played_is_refused_at_the_start_or_else_left_out() {
    let rounds =
        json!([{"game": "anagrams"}, {"game": "hangman", "options": {"boards": "setter"}}, {"game": "hangman"}]);
    let order = json!({"type": "match", "rounds": rounds});
    let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({}), "decimal");
    assert_eq!(table.send(0, order.clone()), Err("too_few_players"));
    assert_eq!(table.send(0, anagrams(0)), Err("bad_match"));
    assert_eq!(table.send(0, anagrams(21)), Err("bad_match"));

    table.join(1).unwrap();
    table.send(0, order).unwrap();
    table.order(1, "leave").unwrap();
    table.order(0, "end").unwrap();
    table.wait(20);
    assert_eq!(table.json(0)["news"]["code"], "round_left_out");
    table.wait(6);
    assert_eq!((view(&table).round, table.room.phase()), (3, Phase::Playing));
}

#[test]
fn every_ready_match_plays_through_with_clocks_or_without() {
    for &ready in ReadyMatch::ALL {
        for (clocks, has_local_seat) in [(true, false), (false, false), (true, true)] {
            let mut table = Table::lobby(Hangman, Mode::Class, 2, json!({"list": "own"}), ANIMALS);
            if has_local_seat {
                table.send(TEACHER, json!({"type": "add_seat", "name": "Back row"})).unwrap();
            }
            table.send(TEACHER, json!({"type": "match", "ready": ready, "clocks": clocks})).unwrap();
            let mut games: Vec<GameId> = Vec::new();
            while !view(&table).over {
                assert_eq!(table.snapshot(0).deadline.is_some(), clocks, "{ready:?}");
                games.push(table.room.game());
                table.order(TEACHER, "end").unwrap();
                table.wait(20);
            }
            assert!(games.len() >= 2 && games.len() == view(&table).of, "{ready:?}: {games:?}");
        }
    }
}

#[test]
fn a_setter_whose_word_stumps_the_others_comes_first() {
    let mut table = Table::lobby(Hangman, Mode::Party, 2, json!({}), "unused");
    let round = json!({"game": "hangman", "options": {"boards": "setter", "lives": 1}});
    table.send(0, json!({"type": "match", "rounds": [round]})).unwrap();
    table.play(0, json!({"type": "set", "word": "otter"})).unwrap();
    ["t", "z"].iter().for_each(|letter| table.guess(1, letter).unwrap());
    assert_eq!(points(&table), [(0, 100), (1, 50)]);
}

#[test]
fn teams_are_placed_by_their_mean() {
    let mut table = in_teams(Anagrams, &[0, 1, 0, 0], json!({}), "decimal");
    table.send(TEACHER, anagrams(1)).unwrap();
    play_round(&mut table, &[0, 1, 2, 3]);
    assert_eq!(points(&table), [(1, 100), (0, 50), (2, 50), (3, 50)]);
    assert_eq!(table.json(TEACHER)["match"]["teams"][0]["name"], "Blue Moons");
}

#[test]
fn a_class_is_not_told_who_is_last() {
    let mut table = Table::lobby(Anagrams, Mode::Class, 4, json!({}), "decimal");
    table.send(TEACHER, anagrams(1)).unwrap();
    play_round(&mut table, &[0, 1, 2, 3]);
    let listed = |viewer| {
        let standings = table.snapshot(viewer).current_match.unwrap().standings;
        Vec::from_iter(standings.iter().filter_map(|standing| standing.seat))
    };
    assert_eq!([None, Some(2), Some(TEACHER)].map(listed), [vec![0], vec![0, 2], vec![0, 1, 2, 3]]);

    let room = table.snapshot(2);
    let placed = Vec::from_iter(
        room.results
            .iter()
            .flat_map(|results| &results.placings)
            .map(|placing| (placing.seat, placing.rank)),
    );
    assert_eq!(placed, [(0, 1), (2, 3)]);
    assert_eq!(Vec::from_iter(room.seats.iter().map(|seat| seat.seat)), [0, 2]);
    assert_eq!(room.current_match.unwrap().id, None);

    // Back in the lobby everybody is listed, and only the leader's figures and one's own.
    table.order(TEACHER, "end_match").ok();
    table.order(TEACHER, "again").unwrap();
    let has_points = Vec::from_iter(table.snapshot(2).seats.iter().map(|seat| seat.points > 0 || seat.total > 0));
    assert_eq!(has_points, [true, false, true, false]);
}

#[test]
fn when_nearly_all_tie_for_first_nobody_is_named() {
    let mut table = Table::lobby(Anagrams, Mode::Class, 7, json!({}), "decimal");
    table.send(TEACHER, anagrams(1)).unwrap();
    (0..6).for_each(|pupil| table.guess(pupil, "decimal").unwrap());
    table.order(TEACHER, "end").unwrap();
    let wall = table.snapshot(None);
    assert!(wall.seats.is_empty() && wall.finds.is_empty() && wall.results.unwrap().placings.is_empty());
    assert!(wall.current_match.unwrap().standings.is_empty());
}
