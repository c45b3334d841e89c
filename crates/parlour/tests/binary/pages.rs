use reqwest::Method;
use scraper::Html;
use serde_json::json;

use crate::support::{Server, entries, guess, text};

#[tokio::test]
async fn cookies_and_headers_are_strict() {
    for (args, is_secure) in [
        (&[][..], false),
        (&["--trusted-proxy", "127.0.0.0/8"], true),
        (&["--public-url", "https://games.example"], true),
    ] {
        let page = Server::start(args).client().with("x-forwarded-proto", "https").fetch("/hangman").await;
        let cookie = page.header("set-cookie");
        assert!(
            cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax") && cookie.contains("Secure") == is_secure,
            "{cookie}"
        );
        assert!(
            page.header("content-security-policy").starts_with("default-src 'self'")
                && !page.header("content-security-policy").contains("unsafe")
        );
        assert_eq!([page.header("x-content-type-options"), page.header("cache-control")], ["nosniff", "no-store"]);
    }
}

#[tokio::test]
async fn a_form_from_another_site_is_refused_and_told_about_the_flag() {
    let server = Server::start(&["--public-url", "http://games.example"]);
    let mut browser = server.client();
    browser.visit("/hangman", None).await;
    for (header, value, status) in [
        ("sec-fetch-site", "cross-site", 403),
        ("sec-fetch-site", "same-site", 403),
        ("origin", "http://evil.example", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "same-origin", 303),
        ("origin", &server.url, 303),
        ("origin", "http://games.example", 303),
    ] {
        let answer = browser.with(header, value).send(Method::POST, "/hangman?command=playagain", "").await;
        assert_eq!((answer.status, answer.text.contains("--public-url")), (status, status == 403), "{header}: {value}");
    }
}

/// Each address in a page, after the name of the attribute that holds it.
fn addresses_in(page: &str) -> Vec<(&'static str, String)> {
    let page = Html::parse_document(page);
    let mut addresses = Vec::new();
    for element in page.root_element().descendent_elements() {
        for attribute in ["href", "src", "action"] {
            addresses.extend(element.attr(attribute).map(|url| (attribute, url.to_owned())));
        }
    }
    addresses
}

#[tokio::test]
async fn every_link_cookie_and_redirect_keeps_the_base_path() {
    let server = Server::start(&["--base-path", "/school/games/"]);
    let mut browser = server.client();
    assert!(browser.fetch("/hangman").await.header("set-cookie").contains("Path=/school/games"));
    let room = browser.visit("/host", Some("mode=class")).await;
    room.assert_says(&format!("QR code for {}/rooms/", server.url));
    let list = browser.visit("/lists", Some("text=otter%0Aheron&command=save")).await;
    let mut waiting = vec![room.text, list.text, browser.visit("/", None).await.text];
    let mut seen = std::collections::BTreeSet::new();
    while let Some(page) = waiting.pop() {
        for (attribute, url) in addresses_in(&page) {
            let Some(path) = url.strip_prefix("/school/games") else {
                assert!(!url.starts_with('/'), "{url}");
                continue;
            };
            // One day of the calendar stands for all.
            let kind = path.split(['?', '#']).next().unwrap().replace(|c: char| c.is_ascii_digit(), "");
            if attribute != "action" && seen.insert(kind) {
                let answer = browser.visit(path, None).await;
                assert_eq!(answer.status, 200, "{url}");
                waiting.extend(answer.header("content-type").starts_with("text/html").then(|| answer.text.clone()));
            }
        }
    }
    assert!(seen.len() > 30, "{seen:?}");
    assert_eq!(browser.get("/openapi.json").await.ok()["servers"][0]["url"], "/school/games/api/v1");
}

#[tokio::test]
async fn users_text_stays_text_in_pages_and_spreadsheets() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let list = text(
        &teacher
            .post("/lists", json!({"name": "<i>Ours</i>", "text": "élève\t<script>x</script>", "language": "fr"}))
            .await
            .ok()["id"],
    );
    let code = teacher.open("hangman", "class", json!({"list": list})).await;
    let pupils = [server.player("=1+1").await, server.player("<i>Bo</i>").await];
    for pupil in &pupils {
        pupil.order(&code, "join").await;
    }
    teacher.fetch(&format!("/rooms/{code}/screen")).await.assert_says("&lt;i&gt;Bo");
    teacher.order(&code, "start").await;
    pupils[1].command(&code, guess("eleve")).await.ok();
    pupils[0].command(&code, guess("z")).await.ok();
    let results = text(&teacher.order(&code, "end").await["results"]["id"]);
    for path in [
        format!("/rooms/{code}"),
        format!("/rooms/{code}/report"),
        format!("/results/{results}"),
        format!("/lists/{list}"),
    ] {
        let page = teacher.fetch(&path).await.text;
        assert!(
            (page.contains("&lt;i&gt;") || page.contains("&lt;script&gt;"))
                && !page.contains("<i>Bo")
                && !page.contains("<i>Ours")
                && !page.contains("<script>"),
            "{path}"
        );
    }
    let csv = teacher.fetch(&format!("/rooms/{code}/report.csv")).await.text;
    assert_eq!(
        csv,
        "\u{feff}\"Word\",\"Missed\",\"Tries\",\"<i>Bo</i>\",\"'=1+1\"\r\n\"élève\",1,2,\"solved\",\"missed\"\r\n"
    );
    assert_eq!(pupils[0].fetch(&format!("/rooms/{code}/report.csv")).await.status, 403);
}

#[tokio::test]
async fn an_exported_list_imports_as_it_was() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let first = ada
        .post("/lists", json!({"name": "x", "text": "-ing\t=a \"suffix\", often; -ed\nword [wɜːd]\tmeaning\nété"}))
        .await
        .ok();
    let csv = ada.fetch(&format!("/lists/{}/words.csv", text(&first["id"]))).await.text;
    assert_eq!(entries(&ada.post("/lists", json!({"name": "x", "text": csv})).await.ok()), entries(&first));
}

#[tokio::test]
async fn no_address_or_form_causes_a_server_error() {
    let server = Server::start(&["--rate-limit", "off"]);
    let mut ada = server.player("Ada").await;
    let list = ada.list("otter").await;
    let code = ada.open("hangman", "party", json!({})).await;
    let paths = "/hangman /word-chain /word-chain/daily /word-chain/scores /monty-hall /monty-hall/lab /console \
        /host /join /rooms/CODE /rooms/CODE/play /rooms/CODE/host/x /rooms/%0a /rooms/%0a/play /rooms/é/screen \
        /results/%00 /homework/%0d /lists /lists/LIST/edit/x /lists/LIST/homework /lists/LIST/play/anagrams \
        /lists/LIST/worksheet/word-chain /lists/LIST/worksheet/hangman /assets/x/%2e%2e%2f";
    let names = "move round seat id page size games doors sheet game list name code line at trace pick guess \
        preset option.size max_players language word.0";
    let commands_and_values = [
        ("playagain", "-1"),
        ("trace", "%C3%A9%00%0a"),
        ("pick", "99999999999999999999"),
        ("score", ""),
        ("kick", "0"),
        ("settings", "%ff"),
    ];
    for path in paths.replace("CODE", &code).replace("LIST", &list).split(' ') {
        for (command, value) in commands_and_values {
            let form: String = names.split(' ').map(|name| format!("&{name}={value}")).collect();
            for answer in [
                ada.visit(&format!("{path}?command={command}{form}"), None).await,
                ada.visit(&format!("{path}?command={command}"), Some(&form)).await,
            ] {
                assert!(
                    answer.status < 500 && answer.header("content-type").starts_with("text/html"),
                    "{path} {command}: {answer:?}"
                );
            }
        }
    }
}

#[tokio::test]
async fn a_trailing_slash_leads_to_the_page_and_never_off_the_site() {
    let server = Server::start(&[]);
    let browser = server.client();
    for (path, location) in [
        ("/hangman/", "/hangman"),
        ("/word-chain/scores/?size=7", "/word-chain/scores?size=7"),
        ("/api/v1/games/", "/api/v1/games"),
        ("//games.example/", "/games.example"),
    ] {
        let answer = browser.fetch(path).await;
        assert_eq!((answer.status, answer.header("location")), (308, location));
    }
}

#[tokio::test]
async fn a_clue_that_is_promised_is_shown_in_every_category() {
    let server = Server::start(&["--rate-limit", "off"]);
    let ada = server.player("Ada").await;
    for category in parlour_words::categories().keys() {
        let code = ada.open("hangman", "party", json!({"category": category, "clue": true})).await;
        ada.order(&code, "start").await;
        ada.fetch(&format!("/rooms/{code}")).await.assert_says("class=\"clue\"");
    }
}

#[tokio::test]
async fn a_lost_game_shows_no_medal_and_a_second_attempt_says_so() {
    let server = Server::start(&[]);
    let ada = server.player("Ada").await;
    for is_second_attempt in [false, true] {
        let code = ada.open("hangman", "solo", json!({"daily": true})).await;
        let results = text(&ada.order(&code, "end").await["results"]["id"]);
        let page = ada.fetch(&format!("/results/{results}")).await.text;
        assert!(!page.contains("medal"));
        assert_eq!(page.contains("Not a first attempt"), is_second_attempt);
    }
}

#[tokio::test]
async fn on_a_shared_device_the_next_pupil_is_told_whose_results_it_holds() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let list = teacher.list("otter").await;
    let room = format!("/rooms/{}", teacher.open("hangman", "class", json!({"list": list})).await);
    let mut tablet = server.client();
    tablet.visit(&room, Some("command=join&name=Ann")).await;
    teacher.order(&room[7..], "start").await;
    tablet.visit(&format!("{room}/play?command=guess"), Some("guess=otter")).await;
    tablet.visit(&room, Some("command=leave")).await;
    tablet
        .visit(&room, Some("command=join&name=Ben"))
        .await
        .assert_says("This browser plays as Ann");
    assert_eq!(teacher.get(&format!("{room}/report")).await.ok()["pupils"], json!(["Ann"]));

    let homework = teacher.post("/homework", json!({"list": list, "game": "hangman"})).await.ok();
    let begin = format!("/homework/{}?command=begin", text(&homework["id"]));
    tablet.visit(&begin, Some("name=Ann")).await.assert_says("<bdi>Ann</bdi>");
    tablet.visit(&begin, Some("name=Ben")).await.assert_says("<b><bdi>Ben</bdi>");
}

#[tokio::test]
async fn a_tab_that_the_last_pupil_left_open_makes_no_move_for_the_next() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ann", "Ben"]})).await.ok();
    let lesson = text(&teacher.post("/rooms", json!({"game": "hangman", "class": class["code"]})).await.ok()["code"]);
    let mut tablet = server.client();
    for pupil in class["pupils"].as_array().unwrap() {
        let form = format!("command=sign-in&pupil={}&pin={}", pupil["id"], text(&pupil["pin"]));
        tablet.visit(&format!("/classes/{}", text(&class["code"])), Some(&form)).await;
        tablet.visit(&format!("/rooms/{lesson}"), Some("command=join")).await;
    }
    teacher.order(&lesson, "start").await;
    tablet.visit(&format!("/rooms/{lesson}"), None).await.assert_says("round=1&amp;as=1");
    let anns_move = format!("/rooms/{lesson}/play?command=guess&round=1&as=0");
    tablet.visit(&anns_move, Some("guess=e")).await.assert_says("another pupil’s");
    assert_eq!(teacher.get(&format!("/rooms/{lesson}/report")).await.ok()["pupils"], json!([]));
}

#[tokio::test]
async fn any_page_renews_the_players_cookie() {
    let server = Server::start(&[]);
    let mut browser = server.client();
    browser.visit("/hangman", None).await;
    assert!(browser.fetch("/hangman").await.header("set-cookie").contains("Max-Age=34560000"));
}

#[tokio::test]
async fn a_teachers_forms_can_be_sent_again_without_harm() {
    let server = Server::start(&[]);
    let mut teacher = server.client();
    teacher
        .visit("/classes", Some("name=7B&register=Henry+Vorpal%0AAnn"))
        .await
        .assert_says("key-text");
    let class = teacher.get("/classes").await.ok()["classes"][0].take();
    let path = format!("/classes/{}", text(&class["code"]));

    let again = teacher.visit(&format!("{path}/register"), Some("register=Ann%0ACy")).await;
    again.assert_says("One new pupil");
    let start = async || {
        teacher
            .send(reqwest::Method::POST, &format!("{path}/lesson"), "")
            .await
            .header("location")
            .to_owned()
    };
    let lesson = start().await;
    assert!(lesson.starts_with("/rooms/") && start().await == lesson);
    let shown = teacher.visit("/me/key", Some("")).await.text;
    assert!(
        shown.contains("key-text") && teacher.visit("/me/key", Some("")).await.text == shown,
        "the key is the same"
    );

    let [ann, henry] = [0, 1].map(|index| format!("{path}/pupils/{}", class["pupils"][index]["id"]));
    teacher
        .visit(&format!("{ann}?command=details&once=1"), Some("name=Henry+Vorpal"))
        .await
        .assert_says("already");
    teacher
        .visit(&format!("{henry}?command=remove&once=2"), Some(""))
        .await
        .assert_says("One pupil");
    let files = ["parlour.db", "parlour.db-wal"]
        .map(|name| std::fs::read(server.path(name)).unwrap())
        .concat();
    assert!(!String::from_utf8_lossy(&files).contains("Vorpal"));
}
