use parlour_games::GameId::MontyHall;
use parlour_games::{Command, Phase, PlayerId};
use serde_json::json;

use crate::table::{STRANGER, Table};

fn pick(table: &mut Table, player: i64, door: u64) -> Result<(), &'static str> {
    table.play(player, json!({"type": "pick", "door": door}))
}

/// Plays one game in which player 0 sticks and the others switch. Returns whether switching won.
fn play_a_game(table: &mut Table) -> bool {
    for (player, door) in [(0, 1), (1, 1), (2, 2)] {
        pick(table, player, door).unwrap();
    }
    let view = table.view(STRANGER);
    assert_eq!(view["first_pick"], 1, "the most popular door");
    let opened = view["opened"][0].as_u64().unwrap();
    assert_eq!(pick(table, 0, opened), Err("door_opened"));
    assert_eq!(table.play(0, json!({"type": "hunch", "door": 1})), Err("stale_move"));
    for (player, door) in [(0, 1), (1, 2 - opened), (2, 2 - opened)] {
        assert!(table.view(0)["prize_door"].is_null(), "one reveal for all");
        pick(table, player, door).unwrap();
    }
    table.view(STRANGER)["prize_door"] != 1
}

#[test]
fn switching_wins_two_shows_in_three() {
    let table = Table::party(MontyHall, 3, json!({"show_games": 1}), "unused");
    let mut wins = 0;
    for seed in 0..300 {
        let mut table = table.fork(seed);
        let has_switching_won = play_a_game(&mut table);
        let hunch = i64::from(table.view(2)["prize_door"] == 2);
        assert_eq!(table.scores(), if has_switching_won { [0, 2, 2 + hunch] } else { [3, 1, 0] });
        assert_eq!(table.room.phase(), Phase::Results);
        wins += usize::from(has_switching_won);
    }
    assert!((175..=225).contains(&wins), "{wins}");
}

#[test]
fn nothing_shows_where_the_prize_is() {
    let mut table = Table::party(MontyHall, 2, json!({"show_games": 1}), "unused");
    for player in [0, 1, 0] {
        pick(&mut table, player, 0).unwrap();
    }
    let seen = |table: &Table| [0, 1, STRANGER].map(|viewer| table.renderings(viewer));
    let before = seen(&table);
    table.tamper(|state| {
        let doors = &mut state["show"]["doors"];
        doors["prize"] = if doors["prize"] == 0 { doors["other"].clone() } else { json!(0) };
    });
    assert_eq!(before, seen(&table));
}

#[test]
fn the_show_goes_on_without_those_who_are_slow_or_away() {
    let mut table = Table::party(MontyHall, 2, json!({"show_games": 2, "game_seconds": 40}), "unused");
    let step = |table: &Table| table.view(0)["show"]["step"].take();
    pick(&mut table, 0, 0).unwrap();
    table.wait(10);
    assert_eq!(step(&table), "choosing");
    table.order(0, "skip").unwrap();
    assert_eq!(step(&table), "revealed");
    table.wait(6);
    pick(&mut table, 0, 0).unwrap();
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    assert_eq!((step(&table), table.view(0)["show"]["game"].take()), (json!("choosing"), json!(2)));
}

#[test]
fn the_host_cannot_wipe_a_shows_scores() {
    let mut table = Table::party(MontyHall, 3, json!({"show_games": 3}), "unused");
    assert_eq!(table.play(0, json!({"type": "reset"})), Err("no_poll"));
}
