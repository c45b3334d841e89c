use parlour_games::GameId::{Anagrams, Hangman, MontyHall, WordChain};
use parlour_games::Mode::{Class, Party, Solo};
use parlour_games::{NOBODY, Options, PlayerId};
use serde_json::json;

use super::{Parlour, bearer, code, view};
use crate::store::sql;
use crate::tables::ownership::TABLES;
use crate::{Actor, NewRoom, Resource, Role, Subject};

const DAY: i64 = 24 * 3600;

on_both!(
    a_class_report_puts_the_most_missed_first_and_can_be_deleted,
    homework_is_frozen_private_and_reported,
    a_streak_counts_first_attempts_and_todays_word_is_not_shared,
    deleting_a_player_leaves_no_trace_but_the_totals,
    signing_out_costs_nothing_in_other_games,
    what_is_abandoned_expires_and_the_totals_remain,
    a_player_can_have_only_so_many_rooms,
);

async fn a_class_report_puts_the_most_missed_first_and_can_be_deleted(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let ada = parlour.player("Ada").await;
    let bo = parlour.player("Bo").await;
    let list = parlour.list(teacher, &["ant", "heron"]).await;
    let room = parlour.open(teacher, Hangman, Class, json!({"list": list, "boards": "same_word"})).await;
    for pupil in [bo, ada] {
        parlour.order(pupil, &room, "join").await;
    }
    for _ in 0..2 {
        parlour.order(teacher, &room, "start").await;
        for (pupil, word) in [(ada, "ant"), (ada, "heron"), (bo, "ant"), (bo, "z")] {
            parlour.guess(pupil, &room, word).await.ok();
        }
        parlour.send(teacher, &room, json!({"type": "end"})).await.ok();
    }
    let heron = json!({
        "word": "heron", "meaning": null, "recalled": 0, "helped": 1, "missed": 1, "tries": 2,
        "by_pupil": [[1, 1], [0, 1]], "recalled_by_pupil": [0, 0], "right": 0, "right_by_pupil": [0, 0],
    });
    let ant = json!({
        "word": "ant", "meaning": null, "recalled": 0, "helped": 2, "missed": 0, "tries": 2,
        "by_pupil": [[1, 1], [1, 1]], "recalled_by_pupil": [0, 0], "right": 2, "right_by_pupil": [1, 1],
    });
    let report = json!(parlour.report(teacher, Subject::Room(&room)).await);
    assert_eq!([&report["pupils"], &report["words"]], [&json!(["Ada", "Bo"]), &json!([heron, ant])]);
    assert_eq!(
        [
            code(parlour.engine.marks.report(&Actor::new(ada), Subject::Room(&room)).await),
            code(parlour.engine.rooms.delete_lesson(&Actor::new(ada), &room).await)
        ],
        ["not_host"; 2]
    );
    parlour.engine.rooms.delete_lesson(&Actor::new(teacher), &room).await.unwrap();
    assert_eq!([parlour.count("placings").await, parlour.count("seats").await, parlour.count("rooms").await], [0; 3]);
    assert_eq!(code(parlour.guess(ada, &room, "a").await), "unknown_room");
}

async fn homework_is_frozen_private_and_reported(parlour: Parlour) {
    let engine = &parlour.engine;
    let teacher = parlour.player("Teacher").await;
    let pupil = parlour.player("Ada").await;
    let list = parlour.list(teacher, &["otter"]).await;
    let homework = engine
        .coursework
        .set_homework(&Actor::new(teacher), &list, Hangman, Options::new(), Default::default())
        .await
        .unwrap();
    let id = &homework.id;
    let key = &*engine
        .links
        .link(&Actor::new(teacher), Resource::Homework(id), Role::Colleague)
        .await
        .unwrap()
        .key;
    engine.library.delete_list(&Actor::new(teacher), &list).await.unwrap();
    let game = engine.coursework.begin_homework(&Actor::new(pupil), id, "Addy").await.unwrap();
    assert!(!json!(game).to_string().contains(&*list));
    for (command, refusal) in [
        (json!({"type": "restart"}), "round_in_progress"),
        (json!({"type": "restart", "options": {"lives": 26}}), "homework"),
    ] {
        assert_eq!(code(parlour.send(pupil, &game.code, command).await), refusal);
    }
    parlour.guess(pupil, &game.code, "otter").await.unwrap();
    assert_eq!(
        engine
            .coursework
            .progress(pupil, &engine.coursework.homework(id).await.unwrap())
            .await
            .unwrap()
            .done,
        1
    );
    assert_eq!(
        code(
            engine
                .marks
                .report(&Actor::new(pupil).with_key(Some("guess")), Subject::Homework(id))
                .await
        ),
        "wrong_key"
    );
    assert_eq!(
        engine
            .marks
            .report(&Actor::default().with_key(Some(key)), Subject::Homework(id))
            .await
            .unwrap()
            .heading()
            .pupils,
        ["Addy"]
    );
    engine
        .coursework
        .delete_homework(&Actor::default().with_key(Some(key)), id)
        .await
        .unwrap();
    assert_eq!(
        [parlour.count("placings").await, parlour.count("rooms").await, parlour.count("assignments").await],
        [0; 3]
    );
}

async fn a_streak_counts_first_attempts_and_todays_word_is_not_shared(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let scout = parlour.player("Scout").await;
    let attempt = async |player, word: Option<&str>| {
        let room = parlour.open(player, Hangman, Solo, json!({"daily": true})).await;
        match word {
            Some(word) => parlour.guess(player, &room, word).await.unwrap(),
            None => parlour.order(player, &room, "end").await,
        }
    };
    for (solves_first_time, streak) in [(true, 1), (true, 2), (false, 2), (true, 1)] {
        let word = view(&attempt(if solves_first_time { scout } else { ada }, None).await)["word"]
            .as_str()
            .unwrap()
            .to_owned();
        let results = attempt(ada, Some(&word)).await.results.unwrap().id;
        assert_eq!(parlour.engine.records.profile(ada).await.unwrap().daily_streak, streak);
        assert!(
            parlour.engine.records.round(&Actor::default(), &results).await.unwrap().placings[0]
                .summary
                .words
                .is_empty()
        );
        parlour.wait(DAY);
        assert_eq!(
            parlour.engine.records.round(&Actor::default(), &results).await.unwrap().placings[0]
                .summary
                .words[0]
                .word,
            word
        );
    }
    let hangman = &parlour.engine.records.profile(ada).await.unwrap().games[0];
    assert_eq!((hangman.played, hangman.won), (5, 4));
}

async fn play_monty_hall(parlour: &Parlour, player: PlayerId) {
    let room = parlour.open(player, MontyHall, Solo, json!({})).await;
    for _ in 0..2 {
        parlour
            .send(player, &room, json!({"type": "play", "action": {"type": "pick", "door": 0}}))
            .await
            .unwrap();
    }
}

async fn everyones_games(parlour: &Parlour) -> i64 {
    parlour
        .engine
        .records
        .tallies(NOBODY, MontyHall)
        .await
        .unwrap()
        .unwrap()
        .everyone
        .values()
        .sum()
}

async fn deleting_a_player_leaves_no_trace_but_the_totals(parlour: Parlour) {
    let engine = &parlour.engine;
    let bo = parlour.player("Bo").await;
    let (ada, token) = engine
        .players
        .create_player(&Actor::default(), Some("Adelheid"))
        .await
        .map(|(ada, token)| (ada.id, token))
        .unwrap();
    bearer(engine, &token).await;
    engine
        .players
        .sign_in(&Actor::new(ada), "Adelheid", Some("Adelheid@example.org"))
        .await
        .unwrap();
    engine
        .coursework
        .set_homework(
            &Actor::new(ada),
            &parlour.list(ada, &["otter"]).await,
            Hangman,
            Options::new(),
            Default::default(),
        )
        .await
        .unwrap();
    engine
        .records
        .submit_score(
            &Actor::new(ada),
            &parlour.open(ada, WordChain, Solo, json!({"daily": true})).await,
            "Adelheid",
            None,
        )
        .await
        .unwrap();
    play_monty_hall(&parlour, ada).await;
    let class = parlour.open(ada, Hangman, Class, json!({})).await;
    parlour.order(bo, &class, "join").await;
    let party = parlour.open(ada, Hangman, Party, json!({})).await;
    for (player, kind) in [(bo, "join"), (ada, "start"), (ada, "end")] {
        parlour.order(player, &party, kind).await;
    }
    engine.delete_player(ada).await.unwrap();
    for table in TABLES.iter().map(|table| table.name) {
        let rows = json!(
            engine
                .store
                .all::<serde_json::Value>(sql!(format!("SELECT * FROM {table}")))
                .await
                .unwrap()
        )
        .to_string();
        assert!(!rows.contains("Adelheid") && !rows.contains(&ada.to_string()), "{table}: {rows}");
    }
    assert_eq!((bearer(engine, &token).await, everyones_games(&parlour).await), (None, 1));
    assert_eq!(code(engine.rooms.snapshot(&Actor::new(bo), &class).await), "unknown_room");
    assert!(engine.rooms.snapshot(&Actor::new(bo), &party).await.unwrap().you.host);
}

async fn signing_out_costs_nothing_in_other_games(parlour: Parlour) {
    let engine = &parlour.engine;
    let ada = parlour.player("Ada").await;
    let token = engine.players.sign_in(&Actor::new(ada), "Ada", Some("ada@example.org")).await.unwrap();
    let room = engine
        .rooms
        .resume(&Actor::new(ada), "page", NewRoom::new(Anagrams, Solo))
        .await
        .unwrap()
        .code;
    parlour.order(ada, &room, "end").await;
    play_monty_hall(&parlour, ada).await;
    engine.players.sign_out(ada, "page").await.unwrap();
    assert_eq!(
        [parlour.count("sessions").await, parlour.count("rooms").await, parlour.count("placings").await],
        [0, 1, 1]
    );
    engine.players.sign_in(&Actor::new(ada), "Bo", None).await.unwrap();
    assert!(engine.players.session(ada, &token).await.unwrap().is_none());
}

async fn what_is_abandoned_expires_and_the_totals_remain(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    parlour
        .engine
        .players
        .sign_in(&Actor::new(ada), "Ada", Some("ada@example.org"))
        .await
        .unwrap();
    play_monty_hall(&parlour, ada).await;
    parlour.open(ada, Hangman, Party, json!({})).await;
    for (days, left) in [(6, [1, 2, 1]), (2, [0, 2, 1]), (24, [0, 1, 1]), (335, [0, 0, 1]), (34, [0, 0, 0])] {
        parlour.serve_for(days * DAY).await;
        parlour.engine.expire().await.unwrap();
        assert_eq!(
            [parlour.count("sessions").await, parlour.count("rooms").await, parlour.count("players").await],
            left
        );
    }
    assert_eq!((everyones_games(&parlour).await, parlour.count("placings").await), (1, 0));
}

async fn a_player_can_have_only_so_many_rooms(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999) \
        INSERT INTO rooms (code, version, format, listed, expires_at, owner, live, snapshot)
        SELECT 'r' || i, 1, 1, 0, 0, $ada, 1, '' FROM n";
    parlour.execute(sql!(fill, ada)).await;
    for (mode, expected) in [(Party, "ok"), (Party, "too_many_rooms"), (Solo, "ok")] {
        assert_eq!(code(parlour.engine.rooms.open_room(&Actor::new(ada), NewRoom::new(Hangman, mode)).await), expected);
    }
}
