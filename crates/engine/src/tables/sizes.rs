//! What each kind of thing takes up, across its tables.

use std::collections::HashMap;

use parlour_games::PlayerId;
use serde::Deserialize;

use crate::error::Result;
use crate::store::{BYTES_PER_ROW, Sql, Store, sql};

/// Of each table, the owners that hold less than these are not looked at.
const OWNERS_PER_TABLE: usize = 100;

pub(crate) struct Kind {
    pub(crate) name: &'static str,
    /// The first one's rows are what is counted.
    pub(crate) tables: &'static [Table],
}

/// Its name, the column that says whose a row is, and the one that can be long. Either may be empty.
pub(crate) type Table = (&'static str, &'static str, &'static str);

const OWNER_OF_ROOM: &str = "(SELECT owner FROM rooms WHERE code = room)";

pub(crate) const KINDS: &[Kind] = &[
    Kind {
        name: "lists",
        tables: &[
            ("lists", "owner", "words"),
            ("corrections", "", "meaning"),
            ("courses", "owner", ""),
            ("units", "", ""),
        ],
    },
    Kind { name: "files", tables: &[("files", "owner", "contents"), ("file_uses", "", "")] },
    Kind {
        name: "homework",
        tables: &[
            ("assignments", "owner", "options"),
            ("frozen_lists", "owner", "words"),
            ("class_homework", "", ""),
            ("homework_lists", "", ""),
            ("chosen_pupils", "", ""),
            ("extensions", "", ""),
            ("carried_homework", "", ""),
            ("tests", "", ""),
            ("accepted_answers", "", "given"),
        ],
    },
    Kind {
        name: "rooms",
        tables: &[
            ("rooms", "owner", "snapshot"),
            ("room_bases", OWNER_OF_ROOM, "base"),
            ("kept_rounds", "", "state"),
            ("seats", "", ""),
        ],
    },
    Kind {
        name: "results",
        tables: &[("placings", "player", "placing_json"), ("podiums", "player", "finisher"), ("attempts", "", "")],
    },
    Kind {
        name: "marks",
        tables: &[
            // There are millions, and an index is enough to count them.
            ("answers", "player", ""),
            ("participants", "", ""),
            ("paper_marks", "", ""),
            ("digests", "", "figures"),
            ("sights", "", "word"),
        ],
    },
    Kind {
        name: "classes",
        tables: &[
            ("classes", "owner", ""),
            ("pupils", "", ""),
            ("enrolments", "", ""),
            ("class_languages", "", ""),
            ("class_lists", "", ""),
            ("course_places", "", ""),
            ("pin_tries", "", ""),
        ],
    },
    Kind { name: "links", tables: &[("links", "", ""), ("grants", "", ""), ("invitations", "", "")] },
    Kind {
        name: "players",
        tables: &[("players", "", "token_hash"), ("tokens", "", ""), ("sessions", "", ""), ("tallies", "", "")],
    },
    Kind { name: "scores", tables: &[("scores", "player", "")] },
    Kind { name: "answers", tables: &[("requests", "player", "answer")] },
    Kind { name: "categories", tables: &[("categories", "", "words")] },
    Kind { name: "dailies", tables: &[("dailies", "", "puzzle")] },
];

#[derive(Clone, Copy, Default, Deserialize)]
pub(crate) struct Size {
    pub(crate) count: u64,
    pub(crate) bytes: u64,
}

impl Size {
    fn add(&mut self, other: Self, is_counted: bool) {
        self.count += if is_counted { other.count } else { 0 };
        self.bytes += other.bytes;
    }
}

fn columns(long_column: &str) -> String {
    let text = if long_column.is_empty() {
        "0".to_owned()
    } else {
        format!("sum(octet_length({long_column}))")
    };
    format!("count(*) AS count, CAST(count(*) * {BYTES_PER_ROW} + coalesce({text}, 0) AS BIGINT) AS bytes")
}

pub(crate) async fn of_kind(store: &Store, kind: &Kind) -> Result<Size> {
    let mut size = Size::default();
    for (index, (table, _, long_column)) in kind.tables.iter().enumerate() {
        let query = sql!(format!("SELECT {} FROM {table}", columns(long_column))).survey();
        size.add(store.one(query).await?.unwrap_or_default(), index == 0);
    }
    Ok(size)
}

/// Of the largest owners only.
pub(crate) async fn by_owner(store: &Store, kind: &Kind) -> Result<HashMap<PlayerId, Size>> {
    #[derive(Deserialize)]
    struct Row {
        holder: PlayerId,
        #[serde(flatten)]
        size: Size,
    }

    let mut sizes: HashMap<PlayerId, Size> = HashMap::new();
    for (index, (table, owner, long_column)) in kind.tables.iter().enumerate().filter(|(_, table)| !table.1.is_empty())
    {
        let query = sql!(format!(
            "SELECT {owner} AS holder, {} FROM {table} WHERE {owner} > 0
            GROUP BY holder ORDER BY bytes DESC LIMIT {OWNERS_PER_TABLE}",
            columns(long_column)
        ));
        for row in store.all::<Row>(query.survey()).await? {
            sizes.entry(row.holder).or_default().add(row.size, index == 0);
        }
    }
    Ok(sizes)
}

/// A guard that holds while fewer than `limit` rows of `table` have `holder` in `column`.
pub(crate) fn has_fewer_than(
    limit: usize,
    table: &str,
    column: &str,
    holder: impl Into<crate::store::Param> + ToString,
) -> Sql {
    let text = format!("SELECT 1 WHERE (SELECT count(*) FROM {table} WHERE {column} = $holder) < {limit}");
    let name = holder.to_string();
    sql!(text, holder = holder.into()).locking(name)
}
