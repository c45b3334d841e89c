//! From format 2 to format 3.

use parlour_games::{Millis, PlayerId};
use serde::Deserialize;

use super::{Step, to_3_answers};
use crate::calendar::DAY;
use crate::ids;
use crate::store::room_text::edited;
use crate::store::rows::Rows;
use crate::store::{Sql, sql};

pub(super) const STEPS: &[Step] = &[
    Step::Sql(include_str!("3.sql")),
    Step::Rust { query: "SELECT max(seen_at) AS last_used FROM players", rewrite: start_clock },
    Step::Rust { query: "SELECT 1", rewrite: limit_cover },
    Step::Rust { query: "SELECT player FROM pupils", rewrite: give_cards },
    Step::Rust {
        query: r#"SELECT code, owner, class, snapshot, base FROM rooms LEFT JOIN room_bases ON room = code
            WHERE live = 1 AND coalesce(base, snapshot) LIKE '%"mode":"class"%'"#,
        rewrite: take_access_out_of_rooms,
    },
    Step::Rust { query: to_3_answers::LISTS, rewrite: to_3_answers::give_entries_ids },
    Step::Rust { query: to_3_answers::UNMARKED_PLACINGS, rewrite: to_3_answers::mark_placings },
    Step::Sql(include_str!("3-openings.sql")),
    Step::Sql(include_str!("3-frozen-lists.sql")),
    Step::Rust {
        query: "SELECT substr(slot, 10) AS homework, owner, snapshot FROM rooms WHERE slot LIKE 'homework:%'
            AND NOT EXISTS (SELECT 1 FROM participants WHERE report = substr(slot, 10) AND player = owner)
            AND EXISTS (SELECT 1 FROM assignments WHERE id = substr(slot, 10)) AND class IS NULL AND format = 1",
        rewrite: enrol_beginners,
    },
];

/// The clock starts at the database's last use, so the time that it has lain on a shelf does not count.
fn start_clock(rows: Rows, now: Millis) -> Vec<Sql> {
    #[derive(Deserialize)]
    struct Row {
        last_used: Option<Millis>,
    }
    let served = rows.read::<Row>().pop().and_then(|row| row.last_used).unwrap_or(now);
    vec![sql!("INSERT INTO clock (served, read_at) VALUES ($served, $now)", served, now)]
}

/// A cover link that had no end gets a last week.
fn limit_cover(_: Rows, now: Millis) -> Vec<Sql> {
    vec![sql!("UPDATE links SET expires_at = $end WHERE role = 'cover'", end = now + 7 * DAY)]
}

#[derive(Deserialize)]
struct RoomRow {
    code: String,
    owner: Option<PlayerId>,
    class: Option<String>,
    snapshot: String,
    base: Option<String>,
}

/// What a room's JSON said of access.
#[derive(Deserialize)]
struct RoomAccess {
    host_key: Option<String>,
    hosts: Vec<PlayerId>,
    options: serde_json::Value,
}

/// A host key becomes a link, those who had used it get grants, and a lesson's list becomes one of its class's.
fn take_access_out_of_rooms(rows: Rows, _: Millis) -> Vec<Sql> {
    let mut statements = Vec::new();
    for RoomRow { code, owner, class, snapshot, base } in rows.read() {
        let json = base.map_or(Some(snapshot.clone()), |base| edited(&base, &snapshot));
        // A damaged room cannot be opened, so it needs no link.
        let Some(room) = json.and_then(|json| serde_json::from_str::<RoomAccess>(&json).ok()) else { continue };
        if let Some((class, list)) = class.zip(room.options["list"].as_str()) {
            let text = "INSERT INTO class_lists (class, list) SELECT code, id FROM classes JOIN lists USING (owner)
                WHERE code = $class AND id = $list ON CONFLICT DO NOTHING";
            statements.push(sql!(text, class, list));
        }
        let Some(key) = &room.host_key else { continue };
        let resource = &format!("room:{code}");
        statements.push(sql!(
            "INSERT INTO links (resource, role, key) VALUES ($resource, 'colleague', $key)",
            resource,
            key
        ));
        for holder in room.hosts.into_iter().filter(|&host| Some(host) != owner) {
            let text =
                "INSERT INTO grants (resource, holder, role, link) VALUES ($resource, $holder, 'colleague', $key)";
            statements.push(sql!(text, resource, holder, key));
        }
    }
    statements
}

fn give_cards(rows: Rows, _: Millis) -> Vec<Sql> {
    #[derive(Deserialize)]
    struct Row {
        player: PlayerId,
    }
    let give =
        |Row { player }| sql!("UPDATE pupils SET card = $card WHERE player = $player", card = ids::card(), player);
    rows.read().into_iter().map(give).collect()
}

/// Format 1 knew a pupil only by their room until they had finished a round of their homework.
fn enrol_beginners(rows: Rows, now: Millis) -> Vec<Sql> {
    #[derive(Deserialize)]
    struct Row {
        homework: String,
        owner: PlayerId,
        snapshot: String,
    }
    let enrol = |Row { homework, owner, snapshot }| {
        let room: serde_json::Value = serde_json::from_str(&snapshot).ok()?;
        let text = "INSERT INTO participants (report, player, name, device, chosen_at)
            VALUES ($homework, $owner, $name, $owner, $now)";
        Some(sql!(text, homework, owner, name = room["members"][0]["name"].as_str()?, now))
    };
    rows.read().into_iter().filter_map(enrol).collect()
}
