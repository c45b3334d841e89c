//! A department's forms and downloads.

use scraper::{Html, Selector};
use serde_json::{Value, json};

use crate::support::{Client, Server, text};

/// A teacher's browser, her class, and a homework on two words that is due far ahead.
async fn teacher_with_homework(server: &Server) -> (Client, Value, String) {
    let mut teacher = server.client();
    teacher.visit("/classes", Some("name=7B&register=Ada+van+Quist%0ABo+Adams")).await;
    let class = teacher.get("/classes").await.ok()["classes"][0].take();
    let list = teacher
        .post("/lists", json!({"name": "River", "text": "otter - swims\nheron - wades"}))
        .await
        .ok();
    let homework = json!({"list": list["id"], "game": "recall", "class": class["code"], "due": "2099-01-01"});
    let id = text(&teacher.post("/homework", homework).await.ok()["id"]);
    (teacher, class, id)
}

#[tokio::test]
async fn two_edits_of_one_homework_keep_each_others_changes() {
    let server = Server::start(&[]);
    let (mut teacher, class, id) = teacher_with_homework(&server).await;
    let (path, code) = (format!("/homework/{id}/mine/edit"), text(&class["code"]));
    let page = Html::parse_document(&teacher.visit(&path, None).await.text);
    let inputs = Selector::parse("main input:not([type=checkbox])").unwrap();
    let drawn = page
        .select(&inputs)
        .map(|input| (input.attr("name").unwrap(), input.attr("value").unwrap_or_default()));
    let drawn = serde_urlencoded::to_string(Vec::from_iter(drawn)).unwrap();

    let ada = &class["pupils"][0]["id"];
    teacher.visit(&path, Some(&format!("{drawn}&pupil.{code}.{ada}=true"))).await;
    teacher.visit(&path, Some(&format!("{drawn}&due.{code}=2099-02-02"))).await;
    let terms = teacher.get(&format!("/homework/{id}")).await.ok();
    assert_eq!(terms["classes"], json!([{"code": code, "opens": null, "due": "2099-02-02", "pupils": [ada]}]));
}

#[tokio::test]
async fn a_download_has_numbers_and_no_mark_that_can_still_rise() {
    let server = Server::start(&[]);
    let (teacher, class, id) = teacher_with_homework(&server).await;
    for (card, answers) in class["pupils"].as_array().unwrap().iter().zip([2, 1]) {
        let mut pupil = server.client();
        pupil.token = Some(text(&pupil.post("/players/sign-in", json!({"key": card["card"]})).await.ok()["token"]));
        let mut room = pupil.post(&format!("/homework/{id}/room"), json!({})).await.ok();
        for _ in 0..answers {
            let word = if room["view"]["clue"] == "swims" { "otter" } else { "heron" };
            let answer = json!({"type": "play", "action": {"type": "answer", "text": word}});
            room = pupil.command(&text(&room["code"]), answer).await.ok();
        }
    }
    let download = async || {
        let csv = teacher.fetch(&format!("/classes/{}/markbook.csv", text(&class["code"]))).await.text;
        Vec::from_iter(csv.lines().skip(1).map(|line| line.replace('"', "")))
    };
    assert_eq!(download().await, ["Adams,Bo,,0,0,1,", "van Quist,Ada,100,0,0,2,2"]);
    teacher
        .send(reqwest::Method::PATCH, &format!("/api/v1/homework/{id}"), json!({"due": "2001-01-01"}))
        .await
        .ok();
    assert_eq!(download().await[0], "Adams,Bo,,1,0,1,1");
}

#[tokio::test]
async fn a_class_is_made_from_a_register_of_which_only_the_names_are_kept() {
    let server = Server::start(&[]);
    let teacher = server.player("Moira").await;
    let register = format!("Surname,Forename,Notes\nGarcía López,Ana,{}\nCumming,Alan,", "asthma ".repeat(20_000));
    let class = teacher.post("/classes", json!({"name": "7B", "register": register})).await.ok();
    let pupils = class["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pupil| json!([pupil["first_name"], pupil["surname"]]));
    assert_eq!(json!(Vec::from_iter(pupils)), json!([["Ana", "García López"], ["Alan", "Cumming"]]));
    let with_total = json!({"name": "7C", "register": "Ada Lovelace\nBo Diddley\nTotal: 2"});
    assert_eq!(teacher.post("/classes", with_total).await.ok()["warnings"][0]["line"], 3);
    for (register, code) in [("Surname,Forename".to_owned(), "bad_register"), ("Bo\n".repeat(301), "too_many_pupils")] {
        assert_eq!(teacher.post("/classes", json!({"name": "8B", "register": register})).await.json["code"], code);
    }
}
