use reqwest::Method;
use serde_json::json;

use crate::support::{Server, folder_with, guess};

const LOGIN: Option<&str> = Some("name=Ada&email=ada%40example.org");

fn server(args: &[&str]) -> Server {
    let files = [("targets.txt", "decimal"), ("bank.json", r#"{"2": ["dl"], "3": ["ice"]}"#)];
    Server::start_in(folder_with(&files), &[&["--targets", "targets.txt"], args].concat())
}

#[tokio::test]
async fn nothing_opens_without_a_valid_name_and_email() {
    let server = server(&[]);
    let mut browser = server.client();
    for command in ["", "welcome", "play", "gameover", "guess", "playagain", "nonsense"] {
        for form in [None, Some("guess=ice")] {
            browser
                .visit(&format!("/anagrams/index.php?command={command}"), form)
                .await
                .assert_says("Welcome to Anagrams");
        }
    }
    for (form, fault) in [
        ("name=&email=a@b.co", "give a name"),
        ("name=Ada", "email address"),
        ("name=Ada&email=ada@example", "email address"),
        ("name=Ada&email=a+b@c.de", "email address"),
    ] {
        let answer = browser.visit("/anagrams?command=login", Some(form)).await;
        assert_eq!(answer.status, 400);
        answer.assert_says(fault);
    }
}

#[tokio::test]
async fn a_game_from_welcome_to_exit() {
    let mut server = server(&[]);
    let mut browser = server.client();
    browser.visit("/anagrams?command=login", LOGIN).await.assert_says("ada@example.org");
    assert_eq!(
        browser.send(Method::POST, "/anagrams?command=shuffle", "").await.header("location"),
        "/anagrams?command=play"
    );
    for (form, message) in [
        ("guess=+ICE+", "ICE scores 4"),
        ("guess=ice", "already found"),
        ("guess=zoo&move=3", "not allowed"),
        ("guess=zoo&move=3", "not allowed"),
        ("guess=dlm", "not a word"),
    ] {
        browser.visit("/anagrams?command=guess", Some(form)).await.assert_says(message);
    }
    server.restart();
    let mut browser = browser.at(&server);
    browser
        .visit("/anagrams?command=gameover", None)
        .await
        .assert_says("seven-letter word ends the game");
    let over = browser.visit("/anagrams/index.php?command=guess", Some("guess=medical")).await;
    for text in [
        "<dt>Final score</dt><dd>4</dd>",
        "<dt>Invalid guesses</dt><dd>2</dd>",
        ">medical<",
        "also make decimal",
        ">medal</span></li>",
    ] {
        over.assert_says(text);
    }
    browser
        .visit("/anagrams?command=playagain", Some(""))
        .await
        .assert_says("<dt>Score</dt><dd>0</dd>");

    browser.visit("/hangman?command=guess", Some("guess=q")).await;
    let mut replay = browser.clone();
    browser
        .visit("/anagrams?command=logout", Some(""))
        .await
        .assert_says("Welcome to Anagrams");
    browser
        .visit("/anagrams?command=login", Some("name=Bo&email=bo@example.org"))
        .await
        .assert_says("bo@example.org");
    replay.visit("/anagrams?command=play", None).await.assert_says("Welcome to Anagrams");
    browser.visit("/hangman", None).await.assert_says("Q is ");
}

#[tokio::test]
async fn a_school_can_drop_the_email_and_bring_its_own_dictionary() {
    let server = server(&["--no-email", "--dictionary", "bank.json"]);
    let mut browser = server.client();
    assert!(!browser.visit("/anagrams", None).await.text.to_lowercase().contains("email"));
    assert!(!browser.visit("/anagrams?command=login", LOGIN).await.text.contains("example.org"));
    for (form, message) in [("guess=dl", "DL scores 2"), ("guess=medal", "not a word"), ("guess=decimal", "Well done")]
    {
        browser.visit("/anagrams?command=guess", Some(form)).await.assert_says(message);
    }
}

#[tokio::test]
async fn signing_in_again_in_another_case_keeps_the_game() {
    let server = server(&[]);
    let mut browser = server.client();
    browser.visit("/anagrams?command=login", LOGIN).await;
    browser.visit("/anagrams?command=guess", Some("guess=ice")).await;
    let again = browser.visit("/anagrams?command=login", Some("name=ada&email=Ada%40Example.org")).await;
    again.assert_says("<dt>Score</dt><dd>4</dd>");
}

#[tokio::test]
async fn going_back_to_the_form_asks_about_the_game_and_deletes_no_result() {
    let server = server(&[]);
    let mut browser = server.client();
    browser.visit("/anagrams?command=login", LOGIN).await;
    for (command, form) in [("guess", "guess=decimal"), ("playagain", ""), ("guess", "guess=ice")] {
        browser.visit(&format!("/anagrams?command={command}"), Some(form)).await;
    }
    browser
        .visit("/anagrams?command=welcome", None)
        .await
        .assert_says("Carry on with the game in progress");
    for (form, score) in [
        ("name=Adda&email=ada%40example.org", 4),
        ("name=Bo&email=bo%40example.org&game=same", 4),
        ("name=Bo&email=bo%40example.org&game=new", 0),
    ] {
        let page = browser.visit("/anagrams?command=login", Some(form)).await;
        page.assert_says(&format!("<dt>Score</dt><dd>{score}</dd>"));
    }
    browser.visit("/me", None).await.assert_says("Won · score");
}

#[tokio::test]
async fn the_next_person_does_not_get_an_expired_sessions_game() {
    let server = server(&[]);
    let mut browser = server.client();
    browser.visit("/anagrams?command=login", LOGIN).await;
    browser.visit("/anagrams?command=guess", Some("guess=ice")).await;
    browser.cookies.retain(|name, _| !name.starts_with("parlour_anagrams"));
    let next = browser.visit("/anagrams?command=login", Some("name=Bo&email=bo%40example.org")).await;
    next.assert_says("<dt>Score</dt><dd>0</dd>");
}

#[tokio::test]
async fn the_results_name_the_anagram_that_won() {
    let server = server(&[]);
    let ada = server.player("Ada").await;
    let code = ada.open("anagrams", "solo", json!({})).await;
    let results = ada.command(&code, guess("medical")).await.ok()["results"].take();
    assert_eq!(results["placings"][0]["words"][0]["word"], "medical");
}

#[tokio::test]
async fn the_front_page_leads_to_a_rack_and_asks_for_nothing() {
    let server = Server::start(&[]);
    let mut browser = server.client();
    browser.visit("/", None).await.assert_says("href=\"/anagrams/play\"");
    browser.visit("/anagrams/play", None).await.assert_says("Make words from these letters");
}
