use std::sync::atomic::Ordering::Relaxed;

use parlour_games::{GameId, Mode, Phase, Stage};
use serde_json::{Value, json};

use super::{Parlour, code};
use crate::Actor;

on_both!(
    another_node_takes_a_match_on_and_deals_each_round_once,
    an_outage_does_not_use_up_a_break,
    a_match_pauses_when_nobody_is_left_to_notice,
    a_match_checks_its_words_first_and_outlives_their_deletion,
    a_podium_follows_renames_bans_and_deletions,
    a_share_page_keeps_its_ranks_and_teams_when_somebody_is_deleted,
);

fn hangman_match(rounds: usize, list: &str) -> Value {
    let round = json!({"game": "hangman", "options": {"list": list, "turns": "at_once"}});
    json!({"type": "match", "rounds": vec![round; rounds], "break_seconds": 10})
}

async fn another_node_takes_a_match_on_and_deals_each_round_once(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, GameId::Hangman, Mode::Party, json!({})).await;
    parlour
        .send(ada, &room, hangman_match(3, &parlour.list(ada, &["otter"]).await))
        .await
        .unwrap();
    parlour.guess(ada, &room, "otter").await.unwrap();

    let (second, third) = (parlour.node().await, parlour.node().await);
    parlour.wait(10);
    tokio::try_join!(second.rooms.fire_timers(), third.rooms.fire_timers()).unwrap();
    let seen = parlour.engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap();
    let current = seen.current_match.unwrap();
    assert_eq!((seen.phase, seen.round, current.round, current.standings[0].points), (Phase::Playing, 2, 2, 100));
}

async fn an_outage_does_not_use_up_a_break(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, GameId::Hangman, Mode::Party, json!({})).await;
    parlour
        .send(ada, &room, hangman_match(2, &parlour.list(ada, &["otter"]).await))
        .await
        .unwrap();
    parlour.guess(ada, &room, "otter").await.unwrap();

    parlour.wait(3600);
    parlour.engine.node.serving_since.store(parlour.engine.node.now(), Relaxed);
    parlour.engine.rooms.fire_timers().await.unwrap();
    let seen = parlour.engine.rooms.snapshot(&Actor::default(), &room).await.unwrap();
    let current = seen.current_match.unwrap();
    assert_eq!((current.stage, current.stage_ends), (Stage::Reveal, Some(seen.now + 4000)));
}

async fn a_match_checks_its_words_first_and_outlives_their_deletion(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, GameId::Hangman, Mode::Party, json!({})).await;
    let list = parlour.list(ada, &["ox"]).await;
    let mut order = hangman_match(2, &list);
    order["rounds"][1] = json!({"game": "anagrams", "options": {"list": list}});
    let refusal = parlour.send(ada, &room, order).await.err().unwrap().to_string();
    assert!(refusal.starts_with("Round 2: Anagrams needs a word"), "{refusal}");

    parlour.send(ada, &room, hangman_match(2, &list)).await.unwrap();
    parlour.guess(ada, &room, "ox").await.unwrap();
    parlour.engine.library.delete_list(&Actor::new(ada), &list).await.unwrap();
    parlour.wait(10);
    parlour.engine.rooms.fire_timers().await.unwrap();
    let seen = parlour.engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap();
    assert_eq!((seen.phase, seen.round, seen.words), (Phase::Playing, 2, None));
}

async fn a_podium_follows_renames_bans_and_deletions(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let room = parlour.open(teacher, GameId::Hangman, Mode::Class, json!({})).await;
    let mut pupils = Vec::new();
    for name in ["Zoe", "Cy", "Ben", "Ada"] {
        pupils.push(parlour.player(name).await);
        parlour.order(pupils[pupils.len() - 1], &room, "join").await;
    }
    parlour
        .send(teacher, &room, hangman_match(1, &parlour.list(teacher, &["otter"]).await))
        .await
        .unwrap();
    parlour.guess(pupils[0], &room, "otter").await.unwrap();
    let id = parlour.order(teacher, &room, "end").await.current_match.unwrap().id.unwrap();
    let listed = async || {
        let finishers = parlour.engine.records.podium(&Actor::operator(), &id).await.unwrap().finishers;
        json!(Vec::from_iter(finishers.into_iter().map(|(name, finisher)| (name, finisher.place))))
    };
    assert_eq!(listed().await, json!([["Zoe", [1, 100]], ["Cy", [2, 0]], ["Ben", [2, 0]], ["Ada", [2, 0]]]));
    assert_eq!(code(parlour.engine.records.podium(&Actor::new(pupils[0]), &id).await), "not_host");

    parlour
        .send(teacher, &room, json!({"type": "rename", "seat": 0, "name": "Zed"}))
        .await
        .unwrap();
    parlour
        .send(teacher, &room, json!({"type": "kick", "seat": 1, "ban": true}))
        .await
        .unwrap();
    parlour.engine.delete_player(pupils[2]).await.unwrap();
    assert_eq!(listed().await, json!([["Zed", [1, 100]], ["Ada", [2, 0]]]));
    parlour.engine.rooms.delete_lesson(&Actor::new(teacher), &room).await.unwrap();
    assert_eq!(code(parlour.engine.records.podium(&Actor::operator(), &id).await), "unknown_results");
}

async fn a_share_page_keeps_its_ranks_and_teams_when_somebody_is_deleted(parlour: Parlour) {
    let [ada, ben] = [parlour.player("Ada").await, parlour.player("Ben").await];
    let options = json!({"list": parlour.list(ada, &["otter"]).await, "turns": "at_once"});
    let room = parlour.open(ada, GameId::Hangman, Mode::Party, options).await;
    parlour.order(ben, &room, "join").await;
    parlour.send(ada, &room, json!({"type": "teams", "count": 2})).await.unwrap();
    parlour.order(ada, &room, "start").await;
    parlour.guess(ben, &room, "otter").await.unwrap();
    let results = parlour.order(ada, &room, "end").await.results.unwrap();
    let page = async || json!(parlour.engine.records.round(&Actor::default(), &results.id).await.unwrap());
    assert_eq!([&page().await["placings"], &page().await["teams"]], [&json!(results.placings), &json!(results.teams)]);

    parlour.engine.delete_player(ben).await.unwrap();
    assert_eq!([&page().await["placings"][0]["rank"], &page().await["teams"][0]["rank"]], [2, 2]);
}

async fn a_match_pauses_when_nobody_is_left_to_notice(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, GameId::Hangman, Mode::Party, json!({})).await;
    parlour
        .send(ada, &room, hangman_match(2, &parlour.list(ada, &["otter"]).await))
        .await
        .unwrap();
    for _ in 0..8 {
        parlour.engine.rooms.check_presence().await.unwrap();
        parlour.engine.rooms.cache.sweep();
        parlour.wait(10);
    }
    assert!(parlour.engine.rooms.snapshot(&Actor::default(), &room).await.unwrap().paused);
    assert!(!parlour.engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap().paused);
}
