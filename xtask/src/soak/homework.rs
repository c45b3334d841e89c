//! Classes that are set homework and tests in turn, and get every word right at the first try.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};

use super::client::{Player, World, text};

/// Several, because one whose request is cut off has to wait for its key.
const TEACHERS: usize = 3;
const PUPILS: [&str; 4] = ["Ada", "Ben", "Cy", "Di"];
pub(super) const WORDS: [(&str, &str); 5] =
    [("otter", "it swims"), ("heron", "it wades"), ("badger", "it digs"), ("owl", "it hoots"), ("frog", "it croaks")];
const HOMEWORK_FOR_A_CLASS: usize = 25;
pub(super) const THINKING_TIME: Duration = Duration::from_millis(40);

/// Returns the number of words that were answered.
pub(super) async fn play(world: &World) -> Result<usize> {
    let homework_set: usize = try_join_all((0..TEACHERS).map(|_| teach(world))).await?.iter().sum();
    Ok(homework_set * PUPILS.len() * WORDS.len())
}

async fn teach(world: &World) -> Result<usize> {
    let mut homework_set = 0;
    while homework_set == 0 || !world.is_over() {
        homework_set += teach_a_class(world).await?;
    }
    Ok(homework_set)
}

pub(super) async fn create_list(teacher: &Player<'_>) -> Result<Value> {
    let words: String = WORDS.map(|(word, meaning)| format!("{word}\t{meaning}\n")).concat();
    Ok(teacher.create("/lists", json!({"name": "River", "text": words})).await?["id"].take())
}

/// The move that answers the word that is asked.
pub(super) fn right_answer(room: &Value) -> Result<Value> {
    let (word, _) = WORDS
        .iter()
        .find(|(_, meaning)| room["view"]["clue"] == *meaning)
        .context("an unknown clue")?;
    Ok(json!({"type": "answer", "text": word}))
}

/// Returns the number of homeworks.
async fn teach_a_class(world: &World) -> Result<usize> {
    let teacher = world.players(1).await?.remove(0);
    let list = create_list(&teacher).await?;
    let class = teacher.create("/classes", json!({"name": "7B", "pupils": PUPILS})).await?;
    let code = text(&class["code"])?;
    let mut pupils = Vec::new();
    for card in class["pupils"].as_array().context("no pupils")? {
        let sign_in = json!({"pupil": card["id"], "pin": card["pin"]});
        pupils.push(world.with_token(&world.stranger().create(&format!("/classes/{code}/sign-in"), sign_in).await?)?);
    }

    let mut ids = Vec::new();
    while ids.is_empty() || (ids.len() < HOMEWORK_FOR_A_CLASS && !world.is_over()) {
        let is_test = ids.len() % 2 == 1;
        let work = json!({"list": list, "game": "recall", "class": code, "options": {"test": is_test}});
        let id = text(&teacher.create("/homework", work).await?["id"])?;
        try_join_all(pupils.iter().map(|pupil| do_homework(pupil, &id))).await?;
        if is_test {
            check_marks(&teacher, &pupils, &id).await?;
        }
        ids.push(id);
    }

    let count = |value: &Value| value.as_array().map_or(0, Vec::len);
    ensure!(count(&teacher.get("/classes").await?["classes"]) == 1, "a class was made twice");
    let markbook = teacher.get(&format!("/classes/{code}/markbook")).await?;
    ensure!(
        count(&markbook["homework"]) == ids.len(),
        "{} homeworks are stored, of {}",
        count(&markbook["homework"]),
        ids.len()
    );
    for id in &ids {
        let words = teacher.get(&format!("/homework/{id}/report")).await?["words"].take();
        let is_right = |word: &Value| word["right"] == PUPILS.len() && word["tries"] == PUPILS.len();
        ensure!(
            count(&words) == WORDS.len() && words.as_array().into_iter().flatten().all(is_right),
            "a report is wrong: {words}"
        );
    }
    Ok(ids.len())
}

async fn check_marks(teacher: &Player<'_>, pupils: &[Player<'_>], id: &str) -> Result<()> {
    teacher
        .attempt(reqwest::Method::PATCH, &format!("/homework/{id}/test"), &json!({"released": true}))
        .await?;
    for pupil in pupils {
        let paper = pupil.get(&format!("/homework/{id}/paper")).await?["paper"].take();
        ensure!(paper["mark"] == WORDS.len() as f64, "a test's mark is wrong: {paper}");
    }
    Ok(())
}

async fn do_homework(pupil: &Player<'_>, id: &str) -> Result<()> {
    let mut room = pupil.create(&format!("/homework/{id}/room"), json!({})).await?;
    let mut seat = pupil.seat(&text(&room["code"])?);
    while room["phase"] == "playing" {
        room = seat.play(right_answer(&room)?).await?.context("an answer was refused")?;
        tokio::time::sleep(THINKING_TIME).await;
    }
    ensure!(seat.moves == WORDS.len() as u64, "a homework took {} answers", seat.moves);
    Ok(())
}
