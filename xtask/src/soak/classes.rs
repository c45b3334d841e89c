//! Rooms that are made into classes, whose pupils are then merged into each other from two tabs at once, and deleted.

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::client::{Player, World, text};
use super::homework::{THINKING_TIME, WORDS, create_list, right_answer};

const TEACHERS: usize = 3;
const GUESTS: usize = 4;

/// Returns the number of classes that were made.
pub(super) async fn play(world: &World) -> Result<usize> {
    Ok(try_join_all((0..TEACHERS).map(|_| teach(world))).await?.iter().sum())
}

async fn teach(world: &World) -> Result<usize> {
    let mut classes = 0;
    while classes == 0 || !world.is_over() {
        make_a_class(world).await?;
        classes += 1;
    }
    Ok(classes)
}

async fn make_a_class(world: &World) -> Result<()> {
    let teacher = world.players(1).await?.remove(0);
    let options = json!({"list": create_list(&teacher).await?});
    let room = teacher
        .create("/rooms", json!({"game": "recall", "mode": "class", "options": options}))
        .await?;
    let room = &text(&room["code"])?;
    let guests = world.players(GUESTS).await?;
    try_join_all(guests.iter().map(|guest| guest.join(room))).await?;
    // A repeat is refused, since the round is then on.
    teacher.command(room, json!({"type": "start"})).await?.ok();
    try_join_all(guests.iter().map(|guest| answer_all(guest, room))).await?;

    let new = json!({"name": "7B", "room": room});
    try_join_all([&new; 2].map(|new| teacher.attempt(reqwest::Method::POST, "/classes", new))).await?;
    let classes = teacher.get("/classes").await?["classes"].take();
    ensure!(classes.as_array().map(Vec::len) == Some(1), "a room did not become one class: {classes}");
    let class = &text(&classes[0]["code"])?;
    let pupils = check(&teacher, class, room, GUESTS).await?;

    let merge = async |(from, into): (usize, usize)| {
        let route = format!("/classes/{class}/pupils/{}", pupils[into]["id"]);
        teacher
            .attempt(reqwest::Method::PATCH, &route, &json!({"type": "merge", "from": pupils[from]["id"]}))
            .await
    };
    try_join_all([(0, 1), (1, 0)].map(merge)).await?;
    check(&teacher, class, room, GUESTS - 1).await?;

    teacher
        .attempt(reqwest::Method::DELETE, &format!("/classes/{class}"), &Value::Null)
        .await?;
    ensure!(teacher.get("/classes").await?["classes"] == json!([]), "a class outlived its deletion");
    Ok(())
}

async fn answer_all(guest: &Player<'_>, code: &str) -> Result<()> {
    let mut room = guest.get(&format!("/rooms/{code}")).await?;
    let mut seat = guest.seat(code);
    for _ in WORDS {
        room = seat.play(right_answer(&room)?).await?.context("an answer was refused")?;
        tokio::time::sleep(THINKING_TIME).await;
    }
    Ok(())
}

/// Every answer must be that of one of the class's `count` pupils. Returns their rows of the markbook.
async fn check(teacher: &Player<'_>, class: &str, room: &str, count: usize) -> Result<Vec<Value>> {
    let pupils: Vec<Value> =
        serde_json::from_value(teacher.get(&format!("/classes/{class}/markbook")).await?["pupils"].take())?;
    ensure!(pupils.len() == count, "a class has {} pupils, of {count}", pupils.len());
    let answers: Vec<Value> =
        serde_json::from_value(teacher.get(&format!("/rooms/{room}/answers")).await?["answers"].take())?;
    let kept = answers
        .iter()
        .filter(|answer| pupils.iter().any(|pupil| pupil["id"] == answer["pupil_id"]))
        .count();
    ensure!(kept == GUESTS * WORDS.len(), "a class has {kept} answers, of {}", GUESTS * WORDS.len());
    Ok(pupils)
}
