use parlour_games::GameId::{Anagrams, Hangman, WordChain};
use parlour_games::{Command, Effect, GameId, Kind, MAX_MOVES, Mode, Options, Phase, Plan, PlayerId, Setting, Words};
use serde_json::json;

use crate::table::{STRANGER, TEACHER, Table, own};

fn lobby(mode: Mode, players: i64) -> Table {
    Table::lobby(Hangman, mode, players, json!({}), "banana")
}

#[test]
fn a_move_sent_twice_counts_once_and_numbers_never_reset() {
    let mut table = Table::solo(Hangman, json!({}), "banana");
    let numbered = |number: u32| json!({"type": "play", "action": {"type": "guess", "text": "z"}, "move": number});
    assert_eq!([1, 1, 3].map(|number| table.send(0, numbered(number))), [Ok(()), Ok(()), Err("move_too_high")]);
    assert_eq!(table.view(0)["lives_left"], 7);
    (0..2).for_each(|_| table.send(0, json!({"type": "restart", "round": 1})).unwrap());
    table.send(0, numbered(1)).unwrap();
    assert_eq!([&table.json(0)["round"], &table.json(0)["you"]["moves"], &table.view(0)["lives_left"]], [2, 1, 8]);
}

#[test]
fn a_round_holds_only_so_many_moves() {
    let mut table = Table::solo(Anagrams, json!({}), "cat");
    (0..MAX_MOVES).for_each(|_| table.guess(0, "z").unwrap());
    assert_eq!(table.guess(0, "z"), Err("too_many_moves"));
}

#[test]
fn only_the_host_has_the_hosts_powers() {
    let mut table = Table::party(Hangman, 3, json!({}), "banana");
    for kind in [
        "start",
        "again",
        "restart",
        "configure",
        "pause",
        "resume",
        "skip",
        "end",
        "kick",
        "unban",
        "rename",
        "settings",
    ] {
        for player in [1, STRANGER] {
            assert_eq!(table.send(player, json!({"type": kind, "seat": 2, "name": "Zed"})), Err("not_host"), "{kind}");
        }
    }
    assert_eq!(table.guess(STRANGER, "a"), Err("not_seated"));
}

#[test]
fn options_are_checked_and_follow_what_they_depend_on() {
    let mut table = lobby(Mode::Party, 1);
    let mut configure =
        |options| (table.send(0, json!({"type": "configure", "options": options})), table.json(0)["options"].take());
    for bad in [
        json!({"lives": 0}),
        json!({"lives": 27}),
        json!({"lives": "8"}),
        json!({"turns": "x"}),
        json!({"game_seconds": 30}),
        json!({"turn_seconds": 4}),
        json!({"category": "a", "list": "b"}),
    ] {
        assert_eq!(configure(bad).0, Err("bad_option"));
    }
    assert_eq!(configure(json!({"livez": 3})).0, Err("unknown_option"));
    assert_eq!(configure(json!({"turn_seconds": 5, "category": "food"})).1["turn_seconds"], 5);
    let (_, options) = configure(json!({"turns": "at_once", "list": "secret-id"}));
    assert_eq!(
        [&options["turn_seconds"], &options["category"], &options["clue"]],
        [&json!(null), &json!(null), &json!(true)]
    );
    assert!(!table.renderings(STRANGER)[0].contains("secret-id"));
    assert_eq!(lobby(Mode::Class, 0).json(0)["options"]["turns"], "at_once");
}

#[test]
fn rounds_follow_one_another_with_the_same_players_and_a_running_total() {
    let mut table = Table::party(Hangman, 2, json!({"turns": "at_once"}), "banana");
    table.guess(1, "banana").unwrap();
    assert_eq!(table.order(0, "again"), Err("round_in_progress"));
    table.order(0, "end").unwrap();
    let placings = table.json(0)["results"]["placings"].take();
    assert_eq!(
        [&placings[0]["name"], &placings[0]["badges"], &placings[1]["rank"]],
        [&json!("Player 1"), &json!(["Not a scratch", "Leap of faith"]), &json!(2)]
    );
    table.order(0, "again").unwrap();
    table.send(0, json!({"type": "configure", "game": "anagrams"})).unwrap();
    table.order(0, "start").unwrap();
    table.guess(1, "banana").unwrap();
    table.order(0, "end").unwrap();
    assert_eq!(table.json(1)["seats"][0]["total"], 44 + 60);
    assert_eq!(table.effects.iter().filter(|effect| **effect == Effect::Finished).count(), 2);
}

#[test]
fn a_late_joiner_is_dealt_in_and_a_leaver_comes_back_to_the_same_board() {
    let mut table = Table::party(Hangman, 1, json!({"turns": "at_once"}), "banana");
    table.join(1).unwrap();
    table.guess(1, "a").unwrap();
    table.order(1, "leave").unwrap();
    (0..2).for_each(|_| table.join(1).unwrap());
    assert_eq!(
        [&table.json(1)["you"]["seat"], &table.json(1)["seat_count"], &table.view(1)["guessed"]],
        [&json!(1), &json!(2), &json!(["a"])]
    );
}

#[test]
fn names_are_unique_and_clean_or_else_given_out() {
    let mut table = lobby(Mode::Class, 1);
    let join = |name| json!({"type": "join", "name": name});
    assert_eq!(
        [" player 0", "s h i t", "Cassandra"].map(|name| table.send(1, join(name))),
        [Err("name_taken"), Err("rude_name"), Ok(())]
    );
    table.send(TEACHER, json!({"type": "rename", "seat": 1, "name": "Cass"})).unwrap();
    table.send(TEACHER, json!({"type": "settings", "generated_names": true})).unwrap();
    (2..300).for_each(|player| table.send(player, join("Typed")).unwrap());
    let names: std::collections::HashSet<String> =
        table.snapshot(TEACHER).seats.into_iter().map(|seat| seat.name).collect();
    assert!(names.len() == 300 && names.contains("Cass") && !names.contains("Typed"));
    assert_eq!(table.join(300), Err("room_full"));
    table.order(TEACHER, "start").unwrap();
    (0..20).for_each(|player| table.solve(player));
    assert_eq!(table.snapshot(299).seats.len(), 9, "the leaders and the viewer");
}

#[test]
fn a_kick_explains_itself_moves_the_turn_on_and_a_ban_can_be_undone() {
    let mut table = Table::party(Hangman, 3, json!({}), "banana");
    table.guess(0, "a").unwrap();
    table.send(0, json!({"type": "kick", "seat": 1, "ban": true})).unwrap();
    assert_eq!(
        [&table.json(1)["you"]["removed"], &table.view(2)["turn"], &table.json(2)["seat_count"]],
        [&json!("banned"), &json!(2), &json!(2)]
    );
    assert_eq!((table.join(1), table.guess(1, "a")), (Err("banned"), Err("not_seated")));
    table.send(0, json!({"type": "unban", "seat": 1})).unwrap();
    table.join(1).unwrap();
    table.send(0, json!({"type": "settings", "locked": true})).unwrap();
    assert_eq!(table.join(3), Err("room_locked"));
}

#[test]
fn a_party_finds_a_new_host_when_its_own_leaves_or_is_gone_for_a_minute() {
    let mut table = lobby(Mode::Party, 3);
    table.tell(Command::Away(vec![(PlayerId(0), table.now)])).unwrap();
    assert_eq!(table.room.wake_at(), Some(table.now + 60_000));
    table.wait(59);
    assert!(table.room.is_host(PlayerId(0)));
    table.wait(1);
    table.order(1, "start").unwrap();
    table.order(1, "end").unwrap();
    table.order(1, "leave").unwrap();
    table.tell(Command::Back(PlayerId(0))).unwrap();
    assert_eq!((table.order(0, "again"), table.order(2, "again")), (Err("not_host"), Ok(())));
}

#[test]
fn in_a_class_no_pupil_is_promoted_and_an_appointed_host_resumes() {
    let mut table = lobby(Mode::Class, 2);
    table.tell(Command::Away(vec![(PlayerId(TEACHER), table.now)])).unwrap();
    table.wait(3600);

    assert_eq!(
        [table.order(0, "start"), table.join(TEACHER), table.tell(Command::Appoint(PlayerId(0)))],
        [Err("not_host"), Err("host_does_not_play"), Err("host_does_not_play")]
    );
    table.tell(Command::Appoint(PlayerId(501))).unwrap();
    table.order(501, "start").unwrap();
    table.tell(Command::Dismiss(PlayerId(501))).unwrap();
    assert_eq!(table.order(501, "end"), Err("not_host"));
    table.order(TEACHER, "end").unwrap();
}

#[test]
fn last_weeks_players_do_not_hold_up_this_weeks_round() {
    let mut table = lobby(Mode::Party, 2);
    table.tell(Command::Away(vec![(PlayerId(1), table.now)])).unwrap();
    table.wait(7 * 24 * 3600);
    table.order(0, "start").unwrap();
    table.guess(0, "a").unwrap();
    table.guess(0, "n").unwrap();
    table.tell(Command::Back(PlayerId(1))).unwrap();
    table.guess(0, "b").unwrap();
    assert_eq!((table.room.phase(), table.guess(1, "a")), (Phase::Playing, Ok(())));
}

#[test]
fn a_round_that_cannot_be_dealt_leaves_the_lobby_as_it_was() {
    let mut table = lobby(Mode::Class, 0);
    assert_eq!(table.order(TEACHER, "start"), Err("no_players"));
    table.join(0).unwrap();
    table.words = own("en", "a");
    assert_eq!((table.order(TEACHER, "start"), table.room.phase()), (Err("no_words"), Phase::Lobby));
}

#[test]
fn a_locked_room_that_everyone_left_opens_to_its_own() {
    let mut table = lobby(Mode::Party, 1);
    table.send(0, json!({"type": "settings", "locked": true})).unwrap();
    table.order(0, "leave").unwrap();
    assert_eq!((table.join(1), table.join(0), table.room.is_host(PlayerId(0))), (Err("room_locked"), Ok(()), true));
}

#[test]
fn other_games_in_between_lose_neither_the_list_nor_the_place_in_it() {
    let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({"list": "id"}), "ant|bee|cat|dog");
    let mut words = std::collections::HashSet::new();
    for game in ["monty-hall", "hangman"].repeat(4) {
        table.send(0, json!({"type": "configure", "game": game})).unwrap();
        ["start", "end"].iter().for_each(|kind| table.order(0, kind).unwrap());
        words.extend(table.view(0)["word"].as_str().map(str::to_owned));
    }
    assert_eq!((words.len(), &table.json(0)["options"]["list"]), (4, &json!("id")));
}

#[test]
fn a_pause_hides_the_view_from_everyone() {
    let mut table = Table::party(Hangman, 2, json!({}), "banana");
    for (command, is_hidden) in [("pause", true), ("resume", false)] {
        table.order(0, command).unwrap();
        for viewer in [Some(0), Some(1), None] {
            assert_eq!(table.json(viewer)["view_hidden"], is_hidden);
            assert!(table.view(viewer).is_object(), "the API still sends the view");
        }
    }
}

#[test]
fn a_party_is_ranked_and_a_class_is_not() {
    for (mode, host, outcome) in [(Mode::Party, 0, Ok(())), (Mode::Class, TEACHER, Err("not_ranked"))] {
        let mut table = Table::open(WordChain, mode, json!({}), Words::BuiltIn, 1).unwrap();
        table.join(1).unwrap();
        table.order(host, "start").unwrap();
        assert_eq!(table.snapshot(1).you.ranked, outcome.is_ok());
        assert_eq!(table.retire(1), outcome);
    }
}

#[test]
fn a_number_that_can_be_off_says_so_when_it_is_out_of_range() {
    let refuse = |game, name: &str| {
        let options = Options::from([(name.to_owned(), Setting::Number(-1))]);
        Plan::new(game, Mode::Party, &options).unwrap_err().to_string()
    };
    assert!(refuse(Hangman, "lives").ends_with("from 1 to 26, or nothing for “unlimited”."));
    for &game in GameId::ALL {
        for spec in &game.about().options {
            if let Kind::Number { may_be_off: true, .. } = spec.kind {
                let off = spec.message.attribute("off").to_string();
                assert!(refuse(game, spec.name).contains(&off.to_lowercase()), "{}", spec.name);
            }
        }
    }
}

#[test]
fn the_next_guest_on_a_device_cannot_take_over_the_last_ones_results() {
    let mut table = Table::lobby(Hangman, Mode::Class, 2, json!({}), "otter");
    table.order(TEACHER, "start").unwrap();
    table.guess(0, "o").unwrap();
    table.order(0, "leave").unwrap();
    let join = |name| json!({"type": "join", "name": name});
    assert_eq!([table.send(0, join("Bo")), table.send(0, join("player 0 "))], [Err("name_taken"), Ok(())]);
}
