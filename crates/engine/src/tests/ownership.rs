//! `ownership.rs` against the schema, so that a new table cannot be forgotten.

use std::collections::BTreeSet;

use super::Parlour;
use crate::store::sql;
use crate::tables::ownership::TABLES;

async fn names(parlour: &Parlour, query: &str) -> BTreeSet<String> {
    parlour.engine.store.column(sql!(query)).await.unwrap().into_iter().collect()
}

#[tokio::test]
async fn every_table_has_its_owners_named() {
    let tables = names(&Parlour::sqlite().await, "SELECT name FROM sqlite_schema WHERE type = 'table'").await;
    let accounted_for: BTreeSet<String> = TABLES.iter().map(|table| table.name.to_owned()).collect();
    assert_eq!(tables, accounted_for, "say in ownership.rs who owns each table's rows");
}

#[tokio::test]
async fn a_table_that_names_a_player_or_a_room_is_deleted_with_it() {
    let parlour = Parlour::sqlite().await;
    for table in TABLES {
        let columns = names(&parlour, &format!("SELECT name FROM pragma_table_info('{}')", table.name)).await;
        let names_a_player = columns.contains("player") || columns.contains("owner");
        assert!(!names_a_player || table.player.is_some(), "{} outlives its player", table.name);
        assert!(!columns.contains("room") || table.room.is_some(), "{} outlives its room", table.name);
    }
}
