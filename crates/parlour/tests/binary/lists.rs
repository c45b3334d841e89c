//! A list on its way in and out: the API, the command line, dictionaries and downloads.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::{Server, entries, folder_with, guess, run, text};

#[tokio::test]
async fn the_api_shows_answers_and_notes_and_takes_the_rule_on_articles() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let words = "the teacher\tle/la professeur\nbread\tpain [pɛ̃]\nmilk\tlait";
    let list = ada
        .post("/lists", json!({"name": "x", "text": words, "language": "fr", "articles": "optional"}))
        .await
        .ok();
    assert_eq!(
        entries(&list),
        json!([
            {"word": "le/la professeur", "clue": "the teacher", "answers": ["professeur", "le professeur", "la professeur"]},
            {"word": "pain", "clue": "bread", "note": "[pɛ̃]"},
            {"word": "lait", "clue": "milk"},
        ])
    );
    assert_eq!(ada.get(&format!("/lists/{}", text(&list["id"]))).await.ok()["entries"], list["entries"]);
}

#[test]
fn a_preview_says_which_columns_it_chose_and_a_missing_language_is_english() {
    let folder = folder_with(&[("words.csv", "English,Welsh\ncloud,cwmwl\nriver,afon")]);
    let in_welsh = run(folder.path(), &["words", "preview", "words.csv", "--language", "cy"], "");
    assert!(in_welsh.out.contains("cwmwl\tcloud"), "{}", in_welsh.out);
    assert!(in_welsh.err.contains("words from column 2 (Welsh), meanings from column 1 (English)"), "{}", in_welsh.err);
    assert!(
        run(folder.path(), &["words", "preview", "words.csv", "--json"], "")
            .out
            .contains("\"language\":\"en\"")
    );
}

#[tokio::test]
async fn a_dictionary_for_each_language_gives_anagrams_its_short_words() {
    let files = [
        ("de.txt", "dick\nKind\nund"),
        ("es.aff", "SET UTF-8\nSFX S Y 1\nSFX S 0 es .\n"),
        ("es.dic", "2\nsol/S\nárbol\n"),
    ];
    let server = Server::start_in(folder_with(&files), &["--dictionary", "de=de.txt", "--dictionary", "es=es.dic"]);
    let ada = server.player("Ada").await;
    for (language, word, short, spelled, to_find) in [
        ("de", "dicken", "dick", "dick", json!({"4": 1})),
        ("es", "labores", "arbol", "árbol", json!({"3": 1})),
        ("en", "labores", "robes", "robes", json!(null)),
    ] {
        let list = ada.post("/lists", json!({"name": "x", "text": word, "language": language})).await.ok();
        let code = ada.open("anagrams", "solo", json!({"list": list["id"]})).await;
        let view = ada.command(&code, guess(short)).await.ok()["view"].take();
        assert_eq!(view["found"], json!([spelled]));
        assert!(to_find.is_null() || view["remaining"] == to_find, "{view}");
    }
}

#[tokio::test]
async fn a_report_downloads_as_a_workbook_and_no_name_becomes_a_formula() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let code = teacher.open("hangman", "class", json!({"list": teacher.list("otter").await})).await;
    teacher
        .command(&code, json!({"type": "configure", "options": {"boards": "same_word"}}))
        .await
        .ok();
    let mut pupils = Vec::new();
    for name in ["x;=1+1;", "Zoë", "Álvaro"] {
        pupils.push(server.player(name).await);
        pupils[pupils.len() - 1].order(&code, "join").await;
    }
    teacher.order(&code, "start").await;
    for (pupil, text) in pupils.iter().zip(["otter", "z", "z"]) {
        pupil.command(&code, guess(text)).await.ok();
    }
    teacher.order(&code, "end").await;

    teacher.fetch(&format!("/rooms/{code}/report")).await.assert_says("marks.xlsx");
    teacher.fetch(&format!("/rooms/{code}/marks.csv")).await.assert_says(concat!(
        "\"Missed\",\"\",\"\",\"\",\"\",\"\",1,0,1\r\n",
        "\"otter\",\"\",1,0,0,2,\"missed\",\"right first time\",\"missed\"\r\n",
    ));
    teacher
        .fetch(&format!("/rooms/{code}/report.csv"))
        .await
        .assert_says("\"Álvaro\",\"x;'=1+1;\",\"Zoë\"");
    let download = teacher.fetch(&format!("/rooms/{code}/report.xlsx")).await;
    let mut workbook = Xlsx::new(Cursor::new(download.bytes)).unwrap();
    let sheet = workbook.worksheet_range("Sheet1").unwrap();
    assert_eq!([&sheet[(0, 4)], &sheet[(1, 2)]], [&Data::from("x;=1+1;"), &Data::Float(3.0)]);
    assert!(workbook.worksheet_formula("Sheet1").unwrap().is_empty());
}

#[tokio::test]
async fn a_sheets_number_changes_when_its_list_does() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let id = ada.list("otter\nheron").await;
    let number = async |query: &str| {
        let page = ada.fetch(&format!("/lists/{id}/worksheet/word-chain?sheet=1234{query}")).await.text;
        page.split("Sheet 1234").nth(1).unwrap().split('<').next().unwrap().to_owned()
    };
    let before = number("").await;
    assert_eq!(before, number("&key").await);
    ada.send(reqwest::Method::PUT, &format!("/api/v1/lists/{id}"), json!({"name": "Ours", "text": "otter\nwhale"}))
        .await
        .ok();
    assert_ne!(before, number("&key").await);
}
