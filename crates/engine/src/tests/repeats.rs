//! Requests that come late, twice, or from two places at once.

use parlour_games::GameId::{Hangman, WordChain};
use parlour_games::Mode::Solo;
use parlour_games::PlayerId;
use serde_json::json;

use super::{Parlour, code, view, words};
use crate::{Actor, Claim, KeyedRequest};

const DAY: i64 = 24 * 3600;

on_both!(
    a_key_is_claimed_once_and_remembered_for_a_day,
    a_key_is_freed_if_its_request_failed_or_its_node_stopped,
    a_score_for_a_game_that_has_gone_is_refused,
    a_list_is_not_saved_over_a_newer_one,
    a_daily_that_is_finished_after_midnight_counts_for_its_day,
);

fn keyed(player: PlayerId, fingerprint: &str) -> KeyedRequest {
    KeyedRequest { player, key: "key".to_owned(), fingerprint: fingerprint.to_owned(), subject: String::new() }
}

async fn a_key_is_claimed_once_and_remembered_for_a_day(parlour: Parlour) {
    let engine = &parlour.engine;
    let other_node = parlour.node().await;
    let request = keyed(parlour.player("Ada").await, "save");
    let actor = Actor::default();
    let (here, there) =
        tokio::join!(engine.node.claim_request(&actor, &request), other_node.node.claim_request(&actor, &request));
    let claims = [here.unwrap(), there.unwrap()];
    assert!(claims.contains(&Claim::First) && claims.contains(&Claim::InProgress), "{claims:?}");

    engine.node.settle_request(&Actor::default(), &request, Some("saved")).await.unwrap();
    parlour.wait(DAY - 1);
    assert_eq!(
        other_node.node.claim_request(&Actor::default(), &request).await.unwrap(),
        Claim::Answered("saved".to_owned())
    );
    assert_eq!(
        code(engine.node.claim_request(&Actor::default(), &keyed(request.player, "delete")).await),
        "key_reused"
    );
    assert_eq!(
        engine
            .node
            .claim_request(&Actor::default(), &keyed(parlour.player("Bo").await, "save"))
            .await
            .unwrap(),
        Claim::First
    );

    parlour.wait(2);
    engine.node.expire_requests().await.unwrap();
    assert_eq!(parlour.count("requests").await, 1);
    assert_eq!(engine.node.claim_request(&Actor::default(), &request).await.unwrap(), Claim::First);
}

async fn a_key_is_freed_if_its_request_failed_or_its_node_stopped(parlour: Parlour) {
    let engine = &parlour.engine;
    let request = keyed(parlour.player("Ada").await, "save");
    engine.node.claim_request(&Actor::default(), &request).await.unwrap();
    engine.node.settle_request(&Actor::default(), &request, None).await.unwrap();
    for (seconds, claim) in [(0, Claim::First), (39, Claim::InProgress), (2, Claim::First)] {
        parlour.wait(seconds);
        assert_eq!(engine.node.claim_request(&Actor::default(), &request).await.unwrap(), claim);
    }
}

async fn a_score_for_a_game_that_has_gone_is_refused(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let room = parlour.open(ada, WordChain, Solo, json!({})).await;
    parlour
        .engine
        .records
        .submit_score(&Actor::new(ada), &room, "Ada", Some(1))
        .await
        .unwrap();
    parlour.order(ada, &room, "restart").await;
    assert_eq!(code(parlour.engine.records.submit_score(&Actor::new(ada), &room, "Ada", Some(1)).await), "stale_round");
    assert_eq!(parlour.count("scores").await, 1);
    assert_eq!(view(&parlour.engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap())["over"], false);
}

async fn a_list_is_not_saved_over_a_newer_one(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let id = parlour.list(ada, &["otter"]).await;
    let revision = parlour.engine.library.list(&id).await.unwrap().revision();
    let save = async |word| {
        let list = words("Ours", &["otter", word]);
        code(parlour.engine.library.replace_list(&Actor::new(ada), &id, list, Some(&revision)).await)
    };
    let (winner, loser) = match tokio::join!(save("heron"), save("whale")) {
        ("ok", "list_changed") => ("heron", "whale"),
        ("list_changed", "ok") => ("whale", "heron"),
        other => panic!("{other:?}"),
    };
    assert_eq!([save(winner).await, save(loser).await], ["ok", "list_changed"]);
    assert_eq!(parlour.engine.library.list(&id).await.unwrap().words.entries()[1].word, winner);
}

async fn a_daily_that_is_finished_after_midnight_counts_for_its_day(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    parlour.wait(DAY / 2 - 120);
    let hangman = parlour.open(ada, Hangman, Solo, json!({"daily": true})).await;
    let word_chain = parlour.open(ada, WordChain, Solo, json!({"daily": true})).await;
    let word = parlour.daily_word().await;
    parlour.wait(180);

    let results = parlour.guess(ada, &hangman, &word).await.unwrap().results.unwrap();
    assert_eq!(
        parlour
            .engine
            .records
            .round(&Actor::default(), &results.id)
            .await
            .unwrap()
            .date
            .to_string(),
        "2027-03-24"
    );
    assert_eq!(parlour.engine.records.profile(ada).await.unwrap().daily_streak, 1);
    let score = parlour
        .engine
        .records
        .submit_score(&Actor::new(ada), &word_chain, "Ada", None)
        .await
        .unwrap();
    assert_eq!(json!(score)["date"], "2027-03-24");

    let todays = parlour.open(ada, WordChain, Solo, json!({"daily": true})).await;
    assert!(!parlour.engine.records.is_second_attempt(&Actor::new(ada), &todays).await.unwrap());
}
