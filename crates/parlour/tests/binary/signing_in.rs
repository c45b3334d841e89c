//! Cards, keys and links: getting in, and being put out again.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Server, run, text};

/// A teacher who has just made her first class in her browser.
struct Teacher {
    browser: Client,
    key: String,
    class: Value,
}

impl Teacher {
    async fn new(server: &Server) -> Self {
        let mut browser = server.client();
        let page = browser.visit("/classes", Some("name=7B&register=Adalind%0ABoleslaw")).await.text;
        let key = page.split("id=\"key-text\">").nth(1).unwrap().split('<').next().unwrap().replace(' ', "");
        let class = browser.get("/classes").await.ok()["classes"][0].take();
        Self { browser, key, class }
    }

    fn path(&self, rest: &str) -> String {
        format!("/classes/{}{rest}", text(&self.class["code"]))
    }

    /// The form that signs a pupil in.
    fn card(&self, pupil: usize) -> String {
        format!("code={}", text(&self.class["pupils"][pupil]["card"]))
    }
}

#[tokio::test]
async fn a_pupil_cannot_sign_in_where_that_would_lose_a_teacher_her_homework() {
    let server = Server::start(&[]);
    let card = Teacher::new(&server).await.card(0);
    let mut computer = server.client();
    computer.visit("/hangman", None).await;
    let homework = json!({"list": computer.list("otter").await, "game": "hangman", "title": "Week 1"});
    computer.post("/homework", homework).await.ok();
    computer.visit("/card", Some(&card)).await.assert_says("must first make a key");
    computer.visit("/teach", None).await.assert_says("Week 1");
}

#[tokio::test]
async fn a_pupil_on_the_teachers_computer_opens_none_of_her_pages() {
    let server = Server::start(&[]);
    let teacher = Teacher::new(&server).await;
    let (mut computer, cards) = (teacher.browser.clone(), teacher.path("/cards"));
    computer.visit("/teach", None).await.assert_says("Your key is not saved yet");

    computer.visit("/me/key/saved", Some("")).await;
    assert!(!computer.visit("/teach", None).await.text.contains("not saved"));

    computer.visit("/card", Some(&teacher.card(0))).await.assert_says("Adalind");
    for (path, status) in [(&*cards, 403), ("/teach", 403), (&format!("/api/v1{}/markbook", teacher.path("")), 401)] {
        assert_eq!(computer.visit(path, None).await.status, status, "{path}");
    }
    computer.visit("/me/delete", Some("")).await;

    computer.visit("/card", Some("command=sign-out")).await;
    assert_eq!(computer.visit(&cards, None).await.status, 403);
    assert_eq!(teacher.browser.fetch(&cards).await.status, 403, "her token has ended, and not only its cookie");
    computer
        .visit("/key", Some(&format!("key={}&next={cards}", teacher.key)))
        .await
        .assert_says("Boleslaw");
}

#[tokio::test]
async fn a_teacher_signs_out_only_with_her_key_in_hand_and_can_come_back_for_a_day() {
    let server = Server::start(&[]);
    let mut teacher = Teacher::new(&server).await;
    let (copy, pupils) = (teacher.browser.clone(), teacher.path("/pupils"));
    teacher
        .browser
        .visit("/me/sign-out", Some(""))
        .await
        .assert_says("I have saved it: sign out");
    teacher
        .browser
        .visit("/me/key/saved?next=/me/sign-out", Some(""))
        .await
        .assert_says("You are signed out");
    assert_eq!(copy.fetch(&pupils).await.status, 403);

    let form = format!("key={}&for_today=true", teacher.key);
    let signed_in = server.client().send(Method::POST, "/key", &form).await;
    assert!(!signed_in.header("set-cookie").contains("Max-Age"), "{signed_in:?}");
    teacher.browser.visit("/key", Some(&form)).await;
    assert_eq!(teacher.browser.visit(&pupils, None).await.header("set-cookie"), "", "the cookie is not made to last");
}

#[tokio::test]
async fn signing_in_on_a_colleagues_browser_does_not_lose_her_class() {
    let server = Server::start(&[]);
    let (mut owner, colleague) = (Teacher::new(&server).await, Teacher::new(&server).await);
    let form = format!("key={}", colleague.key);
    let key_page = owner.browser.visit("/key", Some(&form)).await;
    key_page.assert_says("Save their key");
    assert!(key_page.text.replace(' ', "").contains(&owner.key));

    owner.browser.visit("/me/key/saved?next=/key", Some("")).await;
    owner.browser.visit("/key", Some(&form)).await;
    assert_eq!(owner.browser.fetch(&colleague.path("/cards")).await.status, 200);
}

#[tokio::test]
async fn a_mistyped_card_stays_in_its_box() {
    let server = Server::start(&[]);
    let page = server.client().visit("/join", Some("code=111222333444555")).await;
    assert_eq!(page.status, 403);
    assert!(page.text.contains("No card has that code") && page.text.contains("111 222 333 444 555"));
}

#[tokio::test]
async fn the_operator_recovers_a_key() {
    let server = Server::start(&[]);
    let teacher = Teacher::new(&server).await;
    for class in ["7b", &format!("{}{}", server.url, teacher.path("/markbook"))] {
        let key = run(server.folder.path(), &["key", class], "").out;
        server
            .client()
            .visit("/key", Some(&format!("key={}", key.trim())))
            .await
            .assert_says("7B");
    }
    assert_eq!(
        server.client().post("/players/sign-in", json!({"key": teacher.key})).await.problem(),
        (403, "wrong_key")
    );
}

#[tokio::test]
async fn a_shared_tablet_offers_only_the_names_of_those_who_have_used_it() {
    let server = Server::start(&[]);
    let teacher = Teacher::new(&server).await;
    let [ada, bo] = [0, 1].map(|index| &teacher.class["pupils"][index]);
    let mut tablet = server.client();
    tablet.visit("/join", Some(&teacher.card(0))).await.assert_says("Adalind");
    let names = tablet.visit("/card", Some("command=change-pupil")).await.text;
    assert!(names.contains("Adalind") && !names.contains("Boleslaw"));

    let by_pin = |pupil: &Value| format!("command=pin&pupil={}&pin={}", pupil["id"], text(&pupil["pin"]));
    assert!(!tablet.visit("/card", Some(&by_pin(bo))).await.text.contains("Boleslaw"));
    tablet.visit("/card", Some(&by_pin(ada))).await.assert_says("Practice");
    assert!(!tablet.visit("/card", Some("command=sign-out")).await.text.contains("Adalind"));
}

#[tokio::test]
async fn a_printed_pin_works_until_the_link_is_replaced_and_a_card_after_that() {
    let server = Server::start(&[]);
    let teacher = Teacher::new(&server).await;
    let (link, ada) = (teacher.path(""), &teacher.class["pupils"][0]);
    let pin = text(&ada["pin"]);
    assert!(
        !server
            .client()
            .fetch(&format!("{link}?pupil={}", ada["id"]))
            .await
            .text
            .contains("Adalind")
    );
    let mut phone = server.client();
    for form in [format!("pupil={}&pin={pin}", ada["id"]), format!("name=adalind&pin={pin}")] {
        phone.visit(&link, Some(&form)).await.assert_says("Practice");
    }

    let changed = teacher
        .browser
        .send(Method::PATCH, &format!("/api/v1{link}"), json!({"new_link": true}))
        .await
        .ok();
    let sign_in = async |link: &str| {
        server
            .client()
            .post(&format!("{link}/sign-in"), json!({"pupil": "Adalind", "pin": pin}))
            .await
            .status
    };
    assert_eq!([sign_in(&link).await, sign_in(&format!("/classes/{}", text(&changed["link"]))).await], [404, 200]);
    phone.visit(&link, None).await.assert_says("Practice");
    server.client().visit("/join", Some(&teacher.card(0))).await.assert_says("Practice");
}

#[tokio::test]
async fn what_ends_access_closes_its_sockets() {
    let server = Server::start(&[]);
    let teacher = server.player("Teacher").await;
    let code = teacher.open("hangman", "class", json!({})).await;
    let phone = server.player("Phone").await;
    let claim = json!({"type": "claim", "key": teacher.room(&code).await["you"]["host_key"]});
    assert_eq!(phone.command(&code, claim.clone()).await.ok()["you"]["host"], true);
    let guest = server.player("Guest").await;
    guest.order(&code, "join").await;
    let (mut of_phone, mut of_guest) = (phone.socket(&code).await, guest.socket(&code).await);

    assert_eq!(guest.send(Method::DELETE, "/api/v1/players/me/token", "").await.status, 204);
    teacher.post(&format!("/rooms/{code}/keys"), json!({})).await.ok();
    assert_eq!([of_phone.close_code().await, of_guest.close_code().await], [Some(1008); 2]);
    assert_eq!(phone.get(&format!("/rooms/{code}/report")).await.problem(), (403, "not_host"));
    assert_eq!(phone.command(&code, claim).await.problem(), (403, "wrong_key"));
    assert_eq!(guest.get("/players/me").await.status, 401);
}

#[tokio::test]
async fn wrong_codes_and_cards_from_strangers_hold_up_no_pupil() {
    let server = Server::start(&["--log", "off"]);
    let mut teacher = Teacher::new(&server).await;
    teacher.browser.visit(&teacher.path("/lesson"), Some("")).await;
    let lesson = text(&teacher.browser.get(&teacher.path("")).await.ok()["lesson"]);
    let mut ada = server.client();
    ada.visit("/join", Some(&teacher.card(0))).await;

    let stranger = server.client();
    let flood = async |method: Method, path: &str, body: &str| {
        for _ in 0..5000 {
            if stranger.send(method.clone(), path, body).await.status == 429 {
                return;
            }
        }
        panic!("{path} was never refused");
    };
    flood(Method::GET, "/rooms/1000000", "").await;
    ada.visit("/join", Some(&format!("code={lesson}"))).await.assert_says("Adalind");
    ada.visit(&format!("/rooms/{lesson}"), Some("command=join"))
        .await
        .assert_says("id=\"waiting\"");

    flood(Method::POST, "/api/v1/players/sign-in", r#"{"key": "100000000000000"}"#).await;
    let bo = &teacher.class["pupils"][1];
    server
        .client()
        .visit(&format!("/card/{}?pupil={}", text(&bo["card"]), bo["id"]), None)
        .await
        .assert_says("Boleslaw");
}
