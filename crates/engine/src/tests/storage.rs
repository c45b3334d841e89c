use parlour_games::GameId::Hangman;
use parlour_games::Mode::Party;
use parlour_games::Options;
use serde_json::json;

use super::{Parlour, code, words};
use crate::ownership::TABLES;
use crate::tables::sizes::KINDS;
use crate::{KeyedRequest, NewRoom};

on_both!(
    what_an_expired_player_owned_goes_once_nobody_uses_it,
    a_request_that_is_run_again_is_given_what_it_created,
    the_largest_owner_is_named,
);

const DAY: i64 = 24 * 60 * 60;

#[test]
fn every_table_that_grows_is_measured() {
    let is_measured = |name| KINDS.iter().flat_map(|kind| kind.tables).any(|table| table.0 == name);
    let others = Vec::from_iter(TABLES.iter().map(|table| table.name).filter(|&name| !is_measured(name)));
    assert_eq!(others, ["identity", "schema_version"]);
}

async fn what_an_expired_player_owned_goes_once_nobody_uses_it(parlour: Parlour) {
    let engine = &parlour.engine;
    let ada = parlour.player("Ada").await;
    let [used, unused] = [parlour.list(ada, &["otter"]).await, parlour.list(ada, &["heron"]).await];
    let homework = engine.set_homework(ada, &unused, Hangman, Options::new()).await.unwrap().id;
    let party = parlour.open(ada, Hangman, Party, json!({})).await;
    parlour.order(ada, &party, "start").await;
    parlour.order(ada, &party, "end").await;

    parlour.wait(300 * DAY);
    engine.list(&used).await.unwrap();
    parlour.wait(101 * DAY);
    engine.expire().await.unwrap();
    assert_eq!([code(engine.list(&used).await), code(engine.list(&unused).await)], ["ok", "unknown_list"]);
    assert_eq!(code(engine.homework(&homework).await), "unknown_homework");
    assert_eq!(parlour.count("frozen_lists").await + parlour.count("placings").await, 0);
}

async fn a_request_that_is_run_again_is_given_what_it_created(parlour: Parlour) {
    let engine = &parlour.engine;
    let player = parlour.player("Ada").await;
    let request = KeyedRequest { player, key: "key".into(), fingerprint: "same".into(), subject: String::new() };
    let create_all = async || {
        let list = engine.create_list(player, words("Ours", &["otter"])).await.unwrap().id;
        let homework = engine.set_homework(player, &list, Hangman, Options::new()).await.unwrap().id;
        let (class, cards) = engine.create_class(player, "7B", &["Cy".into(), "Bo".into()]).await.unwrap();
        let room = engine.open_room(player, NewRoom::new(Hangman, Party)).await.unwrap().code;
        json!([list, homework, class.code, cards, room])
    };
    let first = request.carry_out(Box::pin(create_all())).await;
    assert_eq!(request.carry_out(Box::pin(create_all())).await, first);
    parlour.wait(DAY + 1);
    assert_ne!(request.carry_out(Box::pin(create_all())).await[0], first[0]);
}

async fn the_largest_owner_is_named(parlour: Parlour) {
    for (name, lists) in [("Ada", 1), ("Bo", 3)] {
        let player = parlour.player(name).await;
        for _ in 0..lists {
            parlour.list(player, &["otter"]).await;
        }
    }
    let storage = parlour.engine.storage().await.unwrap();
    let largest = &storage.owners[0];
    assert_eq!((largest.name.as_deref(), largest.kinds[0].count, storage.kinds[0].count), (Some("Bo"), 3, 4));
    assert!(storage.bytes > storage.kinds.iter().map(|usage| usage.bytes).sum());
}
