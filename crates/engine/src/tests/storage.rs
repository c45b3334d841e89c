use parlour_games::GameId::Hangman;
use parlour_games::Mode::Party;
use parlour_games::Options;
use serde_json::json;

use super::school::named;
use super::{Parlour, code, words};
use crate::tables::ownership::TABLES;
use crate::tables::sizes::KINDS;
use crate::{Actor, NewRoom};

on_both!(
    what_an_expired_player_owned_goes_once_nobody_uses_it,
    a_request_that_is_run_again_is_given_what_it_created,
    the_largest_owner_is_named,
    only_time_served_counts_towards_expiry,
);

const DAY: i64 = 24 * 60 * 60;

#[test]
fn every_table_that_grows_is_measured() {
    let is_measured = |name| KINDS.iter().flat_map(|kind| kind.tables).any(|table| table.0 == name);
    let others = Vec::from_iter(TABLES.iter().map(|table| table.name).filter(|&name| !is_measured(name)));
    assert_eq!(others, ["clock", "identity", "notes", "schema_version"]);
}

async fn what_an_expired_player_owned_goes_once_nobody_uses_it(parlour: Parlour) {
    let engine = &parlour.engine;
    let ada = parlour.player("Ada").await;
    let [used, unused] = [parlour.list(ada, &["otter"]).await, parlour.list(ada, &["heron"]).await];
    let homework = engine
        .coursework
        .set_homework(&Actor::new(ada), &unused, Hangman, Options::new(), Default::default())
        .await
        .unwrap()
        .id;
    let party = parlour.open(ada, Hangman, Party, json!({})).await;
    parlour.order(ada, &party, "start").await;
    parlour.order(ada, &party, "end").await;

    parlour.serve_for(300 * DAY).await;
    engine.library.list(&used).await.unwrap();
    parlour.serve_for(101 * DAY).await;
    engine.expire().await.unwrap();
    assert_eq!(
        [code(engine.library.list(&used).await), code(engine.library.list(&unused).await)],
        ["ok", "unknown_list"]
    );
    assert_eq!(code(engine.coursework.homework(&homework).await), "unknown_homework");
    assert_eq!(parlour.count("frozen_lists").await + parlour.count("placings").await, 0);
}

async fn a_request_that_is_run_again_is_given_what_it_created(parlour: Parlour) {
    let engine = &parlour.engine;
    let player = parlour.player("Ada").await;
    let actor = &Actor::new(player).in_request("the same".into());
    let create_all = async || {
        let list = engine.library.create_list(actor, words("Ours", &["otter"])).await.unwrap().id;
        let homework = engine
            .coursework
            .set_homework(actor, &list, Hangman, Options::new(), Default::default())
            .await
            .unwrap()
            .id;
        let (class, cards) = engine
            .classes
            .create_class(actor, named("7B"), &["Cy".into(), "Bo".into()])
            .await
            .unwrap();
        let room = engine.rooms.open_room(actor, NewRoom::new(Hangman, Party)).await.unwrap().code;
        json!([list, homework, class.code, cards, room])
    };
    let first = create_all().await;
    assert_eq!(create_all().await, first);
    parlour.wait(DAY + 1);
    assert_ne!(create_all().await[0], first[0]);
}

async fn the_largest_owner_is_named(parlour: Parlour) {
    for (name, lists) in [("Ada", 1), ("Bo", 3)] {
        let player = parlour.player(name).await;
        for _ in 0..lists {
            parlour.list(player, &["otter"]).await;
        }
    }
    let storage = parlour.engine.storage(&crate::Actor::operator()).await.unwrap();
    let largest = &storage.owners[0];
    assert_eq!((largest.name.as_deref(), largest.kinds[0].count, storage.kinds[0].count), (Some("Bo"), 3, 4));
    assert!(storage.bytes > storage.kinds.iter().map(|usage| usage.bytes).sum());
}

async fn only_time_served_counts_towards_expiry(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    parlour.list(ada, &["otter"]).await;
    parlour.open(ada, Hangman, Party, json!({})).await;
    parlour
        .engine
        .classes
        .create_class(&Actor::new(ada), named("7B"), &["Cy".into()])
        .await
        .unwrap();
    let start = parlour.engine.node.served();

    // An old backup is served, and then the clock is wrong in each direction.
    for days in [408, 4000, -20_000, 16_000] {
        parlour.wait(days * DAY);
        parlour.node().await.expire().await.unwrap();
        parlour.engine.expire().await.unwrap();
        for table in ["lists", "rooms", "classes", "pupils"] {
            assert_eq!(parlour.count(table).await, 1, "{table} after {days} days");
        }
    }

    // Two nodes whose clocks differ by a minute count ten minutes once.
    for seconds in [600, -60, 60] {
        parlour.wait(seconds);
        parlour.engine.expire().await.unwrap();
    }
    assert_eq!(parlour.engine.node.served() - start, 600_000);
}

#[tokio::test]
async fn a_deletion_during_a_backup_is_scrubbed_afterwards() {
    let parlour = Parlour::sqlite().await;
    let player = parlour.player("Adalind").await;
    let backup = rusqlite::Connection::open(&parlour.address).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM players").unwrap();

    parlour.engine.delete_player(player).await.unwrap();
    assert!(parlour.is_on_disk("Adalind"), "the backup still reads it");
    drop(backup);
    parlour.engine.store.finish_scrub().await;
    assert!(!parlour.is_on_disk("Adalind"));
}
