use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join_all;
use parlour_games::GameId::{Anagrams, Hangman, MontyHall};
use parlour_games::Mode::{Class, Party, Solo};
use parlour_games::{Command, Phase};
use serde_json::json;
use tokio::time::timeout;

use super::{Parlour, code, guess, view, words};
use crate::store::sql;
use crate::{Actor, Config, Engine, NewRoom};

on_both!(
    a_solo_game_is_private_and_outlives_its_node,
    moves_on_two_nodes_at_once_are_each_applied_once,
    a_stale_cache_never_decides_a_refusal,
    a_client_that_hangs_up_cancels_nothing,
    a_timer_fires_once_whichever_nodes_look,
    a_watcher_hears_of_another_nodes_move_without_a_hint,
    a_host_who_has_gone_from_every_node_is_replaced,
    a_damaged_or_newer_room_affects_only_itself,
    a_newer_database_is_refused,
    a_bad_write_fails_alone,
    only_a_listed_room_with_people_in_it_is_found_at_random,
    editing_a_list_or_category_does_not_disturb_a_running_game,
    everyone_gets_one_puzzle_a_day,
);

async fn a_solo_game_is_private_and_outlives_its_node(parlour: Parlour) {
    let (ada, token) = parlour.engine.players.create_player(&Actor::default(), Some("Ada")).await.unwrap();
    let bo = parlour.player("Bo").await;
    let room = parlour.open(ada.id, Hangman, Solo, json!({})).await;
    let before = parlour.guess(ada.id, &room, "e").await.unwrap();
    let restarted = parlour.node().await;
    assert_eq!(restarted.players.authenticate(&token).await.unwrap().map(|bearer| bearer.player), Some(ada.id));
    assert_eq!(json!(restarted.rooms.snapshot(&Actor::new(ada.id), &room).await.unwrap()), json!(before));
    assert_eq!(parlour.count(&format!("players WHERE token_hash LIKE '%{token}%'")).await, 0);
    let outcomes = [
        code(restarted.rooms.snapshot(&Actor::new(bo), &room).await),
        code(parlour.guess(bo, &room, "a").await),
        code(restarted.rooms.snapshot(&Actor::default(), &"nul\0".into()).await),
    ];
    assert_eq!(outcomes, ["unknown_room"; 3]);
}

async fn moves_on_two_nodes_at_once_are_each_applied_once(parlour: Parlour) {
    let host = parlour.player("Host").await;
    let nodes = [parlour.engine.clone(), parlour.node().await];
    let room = &parlour.open(host, MontyHall, Class, json!({})).await;
    let mut pupils = Vec::new();
    for number in 0..8 {
        pupils.push(parlour.player(&format!("Pupil {number}")).await);
        parlour.order(pupils[number], room, "join").await;
    }
    parlour.order(host, room, "start").await;
    join_all(pupils.iter().map(async |&pupil| {
        for number in 1..=10 {
            let pick = || Command::Play { action: json!({"type": "pick", "door": 0}), number: Some(number) };
            let pupil = &Actor::new(pupil);
            let answers = join_all(nodes.iter().map(|node| node.rooms.submit(pupil, room, pick()))).await;
            assert!(answers.into_iter().all(|answer| answer.unwrap().you.moves == number));
        }
    }))
    .await;
    assert_eq!(view(&parlour.order(host, room, "end").await)["room"]["stick"]["games"], 40);
    let tallies = nodes[1].records.tallies(pupils[0], MontyHall).await.unwrap().unwrap();
    assert_eq!(
        (tallies.everyone.values().sum::<i64>(), tallies.mine.values().sum::<i64>(), parlour.count("placings").await),
        (40, 5, 8)
    );
}

async fn a_stale_cache_never_decides_a_refusal(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let other = parlour.node().await;
    let room = parlour.open(ada, Hangman, Party, json!({})).await;
    other.rooms.submit(&Actor::new(ada), &room, Command::Start).await.unwrap();
    assert_eq!(parlour.guess(ada, &room, "e").await.unwrap().you.moves, 1);
    assert_eq!(code(other.rooms.submit(&Actor::new(ada), &room, guess("e")).await), "already_guessed");
}

async fn a_client_that_hangs_up_cancels_nothing(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, Hangman, Solo, json!({})).await;
    assert!(parlour.guess(ada, &room, "e").now_or_never().is_none());
    assert_eq!(view(&parlour.guess(ada, &room, "a").await.unwrap())["guessed"], json!(["e", "a"]));
}

async fn a_timer_fires_once_whichever_nodes_look(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, Hangman, Solo, json!({"turn_seconds": 5})).await;
    let nodes = [parlour.engine.clone(), parlour.node().await, parlour.node().await];
    for (seconds, lives) in [(4, 8), (1, 7), (0, 7), (3600, 6)] {
        parlour.wait(seconds);
        join_all(nodes.iter().map(|node| node.rooms.fire_timers()))
            .await
            .into_iter()
            .for_each(Result::unwrap);
        assert_eq!(view(&nodes[0].rooms.snapshot(&Actor::new(ada), &room).await.unwrap())["lives_left"], lives);
    }
}

async fn a_watcher_hears_of_another_nodes_move_without_a_hint(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let other = parlour.node().await;
    let room = parlour.open(ada, Hangman, Class, json!({})).await;
    let mut watcher = other.rooms.watch(&Actor::default(), &room).await.unwrap();
    parlour.order(parlour.player("Bo").await, &room, "join").await;
    for expected in [Ok(1), Err("unknown_room")] {
        other.rooms.reread_watched().await.unwrap();
        timeout(Duration::from_secs(30), watcher.changed()).await.unwrap();
        assert_eq!(
            watcher
                .snapshot()
                .await
                .map(|room| room.seat_count)
                .map_err(|error| error.code().unwrap()),
            expected
        );
        parlour.engine.rooms.delete_lesson(&Actor::new(ada), &room).await.ok();
    }
}

async fn a_host_who_has_gone_from_every_node_is_replaced(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let bo = parlour.player("Bo").await;
    let other = parlour.node().await;
    let room = parlour.open(ada, Hangman, Party, json!({})).await;
    parlour.order(bo, &room, "join").await;
    let adas_tab = other.rooms.watch(&Actor::new(ada), &room).await.unwrap();
    let _bos_tab = parlour.engine.rooms.watch(&Actor::new(bo), &room).await.unwrap();
    let after = async |seconds: i64, nodes: &[&Engine]| {
        for _ in 0..seconds / 5 {
            parlour.wait(5);
            for node in nodes {
                node.rooms.check_presence().await.unwrap();
                node.rooms.fire_timers().await.unwrap();
            }
        }
        nodes[0]
            .rooms
            .snapshot(&Actor::default(), &room)
            .await
            .unwrap()
            .seats
            .iter()
            .map(|seat| (seat.online, seat.host))
            .collect::<Vec<_>>()
    };
    let nodes = [&other, &parlour.engine];
    assert_eq!(after(100, &nodes).await, [(true, true), (true, false)]);
    drop(adas_tab);
    after(5, &nodes).await;
    assert_eq!(after(35, &nodes).await, [(false, true), (true, false)]);
    assert_eq!(after(25, &nodes).await, [(false, false), (true, true)]);
    assert!(other.rooms.snapshot(&Actor::new(ada), &room).await.unwrap().seats[0].online);

    parlour.wait(3600);
    assert_eq!(after(5, &nodes).await, [(true, false), (true, true)], "grace after an outage");
    parlour.wait(3600);
    let restarted = parlour.node().await;
    let _adas_tab = restarted.rooms.watch(&Actor::new(ada), &room).await.unwrap();
    assert_eq!(after(55, &[&restarted]).await, [(true, false), (true, true)], "a minute's grace after a restart");
    assert_eq!(after(5, &[&restarted]).await, [(true, true), (false, false)]);
}

async fn a_damaged_or_newer_room_affects_only_itself(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let timed =
        NewRoom { options: serde_json::from_value(json!({"turn_seconds": 5})).unwrap(), ..NewRoom::new(Hangman, Solo) };
    let damaged = parlour.engine.rooms.resume(&Actor::new(ada), "page", timed.clone()).await.unwrap().code;
    let newer = parlour.engine.rooms.open_room(&Actor::new(ada), timed.clone()).await.unwrap().code;
    let sound = parlour.engine.rooms.open_room(&Actor::new(ada), timed.clone()).await.unwrap().code;
    parlour
        .execute(sql!("UPDATE rooms SET snapshot = '{' WHERE code = $code", code = &damaged))
        .await;
    parlour
        .execute(sql!("UPDATE rooms SET format = 99 WHERE code = $code", code = &newer))
        .await;
    let node = parlour.node().await;
    parlour.wait(5);
    node.rooms.fire_timers().await.unwrap();
    assert_eq!(
        [
            code(node.rooms.submit(&Actor::new(ada), &damaged, guess("e")).await),
            code(node.rooms.submit(&Actor::new(ada), &newer, guess("e")).await)
        ],
        ["room_unreadable", "newer_format"]
    );
    assert_eq!(view(&node.rooms.snapshot(&Actor::new(ada), &sound).await.unwrap())["lives_left"], 7);
    assert_eq!(node.rooms.resume(&Actor::new(ada), "page", timed).await.unwrap().phase, Phase::Playing);
    assert_eq!(parlour.count("rooms WHERE format = 99 AND version = 1").await, 1);
}

async fn a_newer_database_is_refused(parlour: Parlour) {
    parlour.execute(sql!("UPDATE schema_version SET version = 99")).await;
    assert!(
        Engine::open(Config::new(&parlour.address))
            .await
            .err()
            .unwrap()
            .to_string()
            .contains("newer release")
    );
    assert_eq!(parlour.count("schema_version WHERE version = 99").await, 1);
}

async fn a_bad_write_fails_alone(parlour: Parlour) {
    let insert = |name: &str| sql!("INSERT INTO tallies (player, name, total) VALUES (1, $name, 1)", name);
    let writes = [vec![insert("a")], vec![insert("b")], vec![insert("c"), insert("c")], vec![insert("d")]];
    let outcomes = join_all(writes.map(|write| parlour.engine.store.write(write))).await;
    assert_eq!(outcomes.iter().map(Result::is_ok).collect::<Vec<_>>(), [true, true, false, true]);
    assert_eq!(parlour.count("tallies").await, 3);
}

async fn only_a_listed_room_with_people_in_it_is_found_at_random(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, Hangman, Party, json!({})).await;
    for (settings, is_found) in [
        (json!({}), false),
        (json!({"listed": true}), true),
        (json!({"max_players": 1}), false),
        (json!({"max_players": 2}), true),
    ] {
        let mut command = settings;
        command["type"] = json!("settings");
        parlour.send(ada, &room, command).await.unwrap();
        assert_eq!(parlour.engine.rooms.random_room().await.unwrap(), is_found.then(|| room.clone()));
    }
    parlour.wait(600);
    assert_eq!(parlour.engine.rooms.random_room().await.unwrap(), None);
}

async fn editing_a_list_or_category_does_not_disturb_a_running_game(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let operator = parlour.node().await;
    let list = parlour.list(ada, &["otter"]).await;
    operator.library.import_categories(&[words("River life", &["otter"])]).await.unwrap();
    let rooms = [
        parlour.open(ada, Anagrams, Solo, json!({"list": list})).await,
        parlour.open(ada, Anagrams, Solo, json!({"category": "river_life"})).await,
    ];
    assert_eq!(
        code(
            operator
                .library
                .replace_list(&Actor::default().with_key(Some("guess")), &list, words("Ours", &["heron"]), None)
                .await
        ),
        "wrong_key"
    );
    operator
        .library
        .replace_list(&Actor::new(ada), &list, words("Ours", &["heron"]), None)
        .await
        .unwrap();
    operator.library.import_categories(&[words("River life", &["heron"])]).await.unwrap();
    for room in rooms {
        assert_eq!(view(&parlour.guess(ada, &room, "otter").await.unwrap())["won"], true);
        parlour.order(ada, &room, "restart").await;
        assert_eq!(view(&parlour.guess(ada, &room, "heron").await.unwrap())["won"], true);
    }
}

async fn everyone_gets_one_puzzle_a_day(parlour: Parlour) {
    let timezone = jiff::tz::TimeZone::posix("GMT0BST,M3.5.0/1,M10.5.0").unwrap();
    let london = async || {
        Engine::open(Config { timezone: timezone.clone(), ..Parlour::config(&parlour.address, &parlour.clock) })
            .await
            .unwrap()
    };
    let nodes = [london().await, london().await];
    let ada = parlour.player("Ada").await;
    let daily =
        NewRoom { options: serde_json::from_value(json!({"daily": true})).unwrap(), ..NewRoom::new(Hangman, Solo) };
    let todays = async |node: &Engine| {
        let room = node.rooms.open_room(&Actor::new(ada), daily.clone()).await.unwrap().code;
        let over = node.rooms.submit(&Actor::new(ada), &room, Command::End).await.unwrap();
        (over.results.as_ref().unwrap().day.unwrap(), view(&over)["word"].clone())
    };
    // Midnight on the day that the clocks go forward, which has 23 hours.
    parlour.wait((3 * 24 + 12) * 3600);
    let (first, second) = tokio::join!(todays(&nodes[0]), todays(&nodes[1]));
    parlour.wait(23 * 3600 - 1);
    assert_eq!((&*first.0.to_string(), &first, &first), ("2027-03-28", &second, &todays(&nodes[0]).await));
    parlour.wait(1);
    assert_eq!((&*todays(&nodes[1]).await.0.to_string(), parlour.count("dailies").await), ("2027-03-29", 2));
}
