//! Who gets which language, and the built-in words of each.

use parlour_messages::{Locale, say};
use serde_json::json;

use crate::support::{Server, folder_with, run, text};

fn locale(tag: &str) -> Locale {
    Locale::find(tag).unwrap()
}

#[tokio::test]
async fn a_page_follows_the_browser_until_a_language_is_picked() {
    let server = Server::start(&[]);
    let mut browser = server.client().with("accept-language", "es-MX,en;q=0.5");
    assert!(browser.visit("/", None).await.text.contains(r#"lang="es" dir="ltr""#));
    for path in ["/?lang=ar", "/hangman", "/nowhere", "/?lang=klingon", "/?lang=%00"] {
        assert!(browser.visit(path, None).await.text.contains(r#"lang="ar" dir="rtl""#), "{path}");
    }
    assert!(server.client().fetch("/").await.text.contains(r#"lang="en" dir="ltr""#));
}

#[tokio::test]
async fn the_picker_leads_back_to_the_page_but_never_to_another_site() {
    let server = Server::start(&[]);
    for (referrer, link) in [
        ("http://127.0.0.1/categories?lang=de&language=fr", "/categories?language=fr&amp;lang=uk"),
        ("http://127.0.0.1//example.org/", "/?lang=uk"),
        ("nonsense", "/?lang=uk"),
    ] {
        let page = server.client().with("referer", referrer).fetch("/language").await.text;
        assert!(page.contains(&format!("href=\"{link}\"")) && page.contains("Українська"), "{referrer}");
    }
}

#[tokio::test]
async fn the_api_speaks_english_unless_it_is_asked() {
    let server = Server::start(&[]);
    let player = server.player("Ada").await.with("accept-language", "de");
    let german = locale("de");
    assert_eq!(player.get("/rooms/1234567").await.json["detail"], say!(Locale::ENGLISH, "room-refused-unknown"));
    assert_eq!(player.get("/rooms/1234567?lang=de").await.json["detail"], say!(german, "room-refused-unknown"));
    assert_eq!(player.get("/games").await.ok()["games"][0]["name"], "Anagrams");
    assert_eq!(player.get("/games?lang=de").await.ok()["games"][0]["name"], say!(german, "anagrams-name"));

    let code = player.open("hangman", "solo", json!({"daily": true})).await;
    player.order(&code, "end").await;
    let room = player.get(&format!("/rooms/{code}?lang=de")).await.ok();
    assert!(text(&room["share"]).contains(&say!(german, "hangman-name")), "{room}");
    assert_eq!(room["results"]["placings"][0]["facts"][0]["label"], say!(german, "fact-lives-used"));
    let stored = player.get(&format!("/results/{}", text(&room["results"]["id"]))).await.ok();
    assert_eq!(stored["placings"][0]["facts"][0]["label"], "Lives used");
    assert_eq!(server.client().fetch("/monty-hall/server.php?lang=de").await.json["error"], "invalid command");
}

#[tokio::test]
async fn a_nickname_is_in_the_language_of_whoever_gets_it() {
    let server = Server::start(&[]);
    let host = server.player("Ada").await;
    let code = host.open("hangman", "class", json!({})).await;
    host.command(&code, json!({"type": "settings", "generated_names": true})).await.ok();
    let pupil = server.player("Bo").await;
    let room = pupil.post(&format!("/rooms/{code}/commands?lang=uk"), json!({"type": "join"})).await.ok();
    let name = text(&room["seats"][0]["name"]);
    assert!(say!(locale("uk"), "nickname-animals").split(", ").any(|animal| name.contains(animal)), "{name}");
}

#[tokio::test]
async fn categories_are_listed_by_language_and_any_can_be_played() {
    let server = Server::start(&[]);
    let player = server.player("Ada").await;
    let ids = async |query: &str| {
        let answer = player.get(&format!("/categories{query}")).await.ok();
        Vec::from_iter(answer["categories"].as_array().unwrap().iter().map(|category| text(&category["id"])))
    };
    assert_eq!(ids("").await, ids("?language=en").await);
    assert_eq!((ids("").await.len(), ids("?language=es").await.len(), ids("?language=cy").await.len()), (26, 21, 0));
    assert_eq!(player.get("/categories?language=!").await.json["code"], "bad_language");

    let room = player
        .post("/rooms", json!({"game": "word-chain", "options": {"category": "it_food"}}))
        .await
        .ok();
    assert_eq!((&room["view"]["language"], &room["view"]["category"]), (&json!("it"), &json!("it_food")));
}

#[tokio::test]
async fn a_menu_offers_the_readers_own_words_first_and_no_third_language() {
    let server = Server::start(&[]);
    let page = server.client().with("accept-language", "fr").visit("/hangman", None).await.text;
    let place = |id: &str| page.find(&format!("<option value=\"{id}\""));
    assert!(place("fr_all").unwrap() < place("fr_animals").unwrap() && place("fr_verbs") < place("animals"));
    assert_eq!(place("es_animals"), None);
}

#[test]
fn the_terminal_follows_the_shell() {
    for locale in Locale::all() {
        let folder = folder_with(&[(".env", &format!("LANG={}.UTF-8", locale.tag().replace('-', "_")))]);
        let output = run(folder.path(), &["play", "anagrams"], "tea\n/quit\nn\n");
        for expected in
            [say!(locale, "anagrams-prompt"), say!(locale, "console-play-again"), say!(locale, "console-goodbye")]
        {
            assert!(output.ok && output.out.contains(&expected), "{locale:?}: {}{}", output.out, output.err);
        }
    }
}
