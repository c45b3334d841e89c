//! What outlasts a round, an outage or a deleted list.

use parlour_games::GameId::{Hangman, MontyHall};
use parlour_games::Mode::{Class, Party, Solo};
use parlour_messages::Locale;
use serde_json::json;

use super::{Parlour, code, view};
use crate::{Actor, Subject};

on_both!(
    stored_results_follow_a_rename_and_a_ban,
    ties_are_stored_in_the_order_that_the_room_showed,
    only_a_first_attempt_with_the_usual_lives_earns_a_streak,
    an_outage_costs_nobody_a_life,
    a_room_can_leave_a_list_that_was_deleted,
    a_lessons_download_outlasts_a_change_of_game,
);

async fn stored_results_follow_a_rename_and_a_ban(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let list = parlour.list(teacher, &["otter"]).await;
    let room = parlour.open(teacher, Hangman, Class, json!({"list": list})).await;
    for name in ["Silly", "Worse"] {
        parlour.order(parlour.player(name).await, &room, "join").await;
    }
    parlour.order(teacher, &room, "start").await;
    let round = parlour.order(teacher, &room, "end").await.results.unwrap().id;

    let cases = [
        (json!({"type": "rename", "seat": 0, "name": "Ada"}), [true, false, true]),
        (json!({"type": "kick", "seat": 1, "ban": true}), [true, false, false]),
        (json!({"type": "unban", "seat": 1}), [true, false, true]),
    ];
    for (command, expected) in cases {
        parlour.send(teacher, &room, command).await.unwrap();
        let page = json!(parlour.engine.records.round(&Actor::new(teacher), &round).await.unwrap());
        let report = json!(parlour.report(teacher, Subject::Room(&room)).await);
        for text in [page.to_string(), report.to_string()] {
            assert_eq!(["Ada", "Silly", "Worse"].map(|name| text.contains(name)), expected, "{text}");
        }
    }
}

async fn ties_are_stored_in_the_order_that_the_room_showed(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let bo = parlour.player("Bo").await;
    let list = parlour.list(ada, &["otter"]).await;
    let room = parlour.open(ada, Hangman, Party, json!({"list": list, "turns": "at_once"})).await;
    parlour.order(bo, &room, "join").await;
    parlour.order(ada, &room, "start").await;
    parlour.guess(bo, &room, "otter").await.unwrap();
    parlour.wait(5);
    let shown = parlour.guess(ada, &room, "otter").await.unwrap().results.unwrap();
    let stored = parlour.engine.records.round(&Actor::default(), &shown.id).await.unwrap();
    for placings in [shown.placings, stored.placings] {
        let order: Vec<_> = placings.iter().map(|placing| (placing.name.as_str(), placing.rank)).collect();
        assert_eq!(order, [("Bo", 1), ("Ada", 1)]);
    }
}

async fn only_a_first_attempt_with_the_usual_lives_earns_a_streak(parlour: Parlour) {
    let word = parlour.daily_word().await;
    for (lives, streak) in [(json!(null), 0), (json!(26), 0), (json!(8), 1), (json!(3), 1)] {
        let player = parlour.player("Ada").await;
        for second_attempts in [vec![], vec![0]] {
            let room = parlour.open(player, Hangman, Solo, json!({"daily": true, "lives": lives})).await;
            let results = parlour.guess(player, &room, &word).await.unwrap().results.unwrap();
            assert_eq!(
                parlour
                    .engine
                    .records
                    .round(&Actor::default(), &results.id)
                    .await
                    .unwrap()
                    .second_attempts,
                second_attempts
            );
            assert_eq!(parlour.engine.records.profile(player).await.unwrap().daily_streak, streak, "{lives} lives");
        }
    }
}

async fn an_outage_costs_nobody_a_life(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    parlour.engine.rooms.watch_timers().await.unwrap();
    let room = parlour.open(ada, Hangman, Solo, json!({"turn_seconds": 10})).await;
    parlour.wait(600);
    let restarted = parlour.node().await;
    // The turn has its ten seconds again, and only then runs out.
    for (seconds, lives) in [(0, 8), (3, 8), (3, 8), (3, 8), (1, 7)] {
        parlour.wait(seconds);
        restarted.rooms.watch_timers().await.unwrap();
        assert_eq!(view(&restarted.rooms.snapshot(&Actor::new(ada), &room).await.unwrap())["lives_left"], lives);
    }
}

async fn a_room_can_leave_a_list_that_was_deleted(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let list = parlour.list(teacher, &["otter"]).await;
    let room = parlour.open(teacher, Hangman, Class, json!({"list": list})).await;
    parlour.order(parlour.player("Ada").await, &room, "join").await;
    parlour.engine.library.delete_list(&Actor::new(teacher), &list).await.unwrap();
    assert_eq!(code(parlour.send(teacher, &room, json!({"type": "start"})).await), "unknown_list");

    let changed = parlour
        .send(teacher, &room, json!({"type": "configure", "game": "anagrams"}))
        .await
        .unwrap();
    assert_eq!(json!(changed.news)["code"], "list_deleted");
    assert_eq!(parlour.order(teacher, &room, "start").await.round, 1);
}

async fn a_lessons_download_outlasts_a_change_of_game(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let ada = parlour.player("Ada").await;
    let room = parlour.open(teacher, MontyHall, Class, json!({})).await;
    parlour.order(ada, &room, "join").await;
    parlour.order(teacher, &room, "start").await;
    for _ in 0..2 {
        let pick = json!({"type": "play", "action": {"type": "pick", "door": 0}});
        parlour.send(ada, &room, pick).await.unwrap();
    }
    parlour.order(teacher, &room, "end").await;
    let table = parlour
        .engine
        .rooms
        .export(&Actor::new(teacher), &room, None, Locale::ENGLISH)
        .await
        .unwrap();
    assert_eq!(table[1][0], "Ada");

    parlour
        .send(teacher, &room, json!({"type": "configure", "game": "hangman"}))
        .await
        .unwrap();
    parlour.order(teacher, &room, "start").await;
    let download =
        async |player| parlour.engine.rooms.export(&Actor::new(player), &room, Some(1), Locale::ENGLISH).await;
    assert_eq!(download(teacher).await.unwrap(), table);
    assert_eq!(code(download(ada).await), "not_host");
}
