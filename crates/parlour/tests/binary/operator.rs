//! The operator, and the teachers whom they invite.

use reqwest::Method;
use serde_json::json;

use crate::support::{Client, Server, run, text};

async fn list_status(client: &Client) -> u16 {
    client.post("/lists", json!({"name": "Ours", "text": "otter"})).await.status
}

async fn browser_of_operator(server: &Server) -> Client {
    let mut browser = server.client();
    browser
        .visit(&format!("/invitations/{}", server.first_invitation()), Some(""))
        .await
        .assert_says("key-text");
    browser
}

#[tokio::test]
async fn the_first_link_works_once_and_a_command_prints_it_again() {
    let mut server = Server::start(&[]);
    let printed = |server: &Server| run(server.folder.path(), &["operator"], "").out;
    let first = server.first_invitation().to_owned();
    assert_eq!(printed(&server), format!("{}/invitations/{first}\n", server.url));

    let [ada, bo] = [server.player("Ada").await, server.player("Bo").await];
    let route = format!("/invitations/{first}");
    let (adas, bos) = tokio::join!(ada.post(&route, json!({})), bo.post(&route, json!({})));
    assert_eq!(adas.status + bos.status, 200 + 404);
    assert_eq!(ada.get("/server").await.status + bo.get("/server").await.status, 200 + 403);

    server.restart();
    assert!(!server.welcome.contains("/invitations/"), "{}", server.welcome);
    let second = printed(&server);
    assert!(second.starts_with(&server.url) && !second.contains(&first));
}

#[tokio::test]
async fn only_the_invited_teach_and_anybody_plays() {
    let server = Server::start(&["--teachers", "invited"]);
    let (operator, teacher, stranger) =
        (server.operator().await, server.player("Tia").await, server.player("Sam").await);
    for (route, body) in [
        ("/lists", json!({"name": "Ours", "text": "otter"})),
        ("/classes", json!({"name": "7B", "pupils": ["Ada"]})),
        ("/homework", json!({"list": operator.list("otter").await, "game": "recall"})),
        ("/rooms", json!({"game": "hangman", "mode": "class"})),
    ] {
        assert_eq!(stranger.post(route, body).await.problem(), (403, "invitation_required"), "{route}");
    }
    stranger.open("hangman", "party", json!({})).await;
    server.client().visit("/lists", None).await.assert_says("takes an invitation");

    let key = text(&operator.post("/server/invitations", json!({"name": "Ms Tia"})).await.ok()["key"]);
    // The operator's own try does not use it up.
    for who in [&operator, &teacher] {
        who.post(&format!("/invitations/{key}"), json!({})).await.ok();
    }
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ada"]})).await.ok();
    let cover = json!({"game": "hangman", "class": class["code"], "cover_key": class["cover_key"]});
    stranger.post("/rooms", cover).await.ok();
    assert_eq!(list_status(&stranger).await, 403, "covering a class is no invitation");

    let listed = operator.get("/server").await.ok()["teachers"][0].take();
    assert_eq!((&listed["name"], &listed["classes"]), (&json!("Ms Tia"), &json!(["7B"])));

    operator
        .send(Method::DELETE, &format!("/api/v1/server/teachers/{}", listed["id"]), "")
        .await
        .ok();
    assert_eq!(list_status(&teacher).await, 403);
    teacher.get(&format!("/classes/{}/markbook", text(&class["code"]))).await.ok();

    let new_key = operator.post(&format!("/server/teachers/{}/key", listed["id"]), json!({})).await.ok()["key"].take();
    assert_eq!(server.client().post("/players/sign-in", json!({"key": new_key})).await.ok()["id"], listed["id"]);
    assert_eq!(teacher.get("/classes").await.status, 401);
}

#[tokio::test]
async fn an_invitation_stands_in_for_the_password() {
    let server = Server::start(&["--create-password", "staff"]);
    assert_eq!(list_status(&server.operator().await).await, 201);
}

#[tokio::test]
async fn a_pupils_link_removes_the_pupil_and_not_the_class() {
    let server = Server::start(&[]);
    let (mut operator, teacher) = (browser_of_operator(&server).await, server.player("Tia").await);
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ada", "Bo"]})).await.ok();
    let route = format!("/classes/{}", text(&class["code"]));
    let link = format!("link={}{route}/pupils/{}", server.url, class["pupils"][0]["id"]);

    assert!(run(server.folder.path(), &["remove", "class", &link], "").err.contains("a pupil's"));
    operator
        .visit(&format!("/operator/remove?{link}"), None)
        .await
        .assert_says("The pupil “Ada”");
    operator.visit("/operator/remove", Some(&link)).await.assert_says("will be gone by");
    assert_eq!(teacher.get(&route).await.ok()["pupils"].as_array().unwrap().len(), 1);
    operator
        .visit("/operator/remove?link=/about", None)
        .await
        .assert_says("That is no link to");
}

#[tokio::test]
async fn a_phone_that_gets_through_is_seen_by_the_operator() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let mut operator = browser_of_operator(&server).await;
    let page = operator.visit("/operator", None).await.text;
    let path = &page[page.find("/phone/").unwrap()..][.."/phone/".len() + 12];

    server.client().fetch(path).await.assert_says("own machine");
    assert!(!operator.visit("/operator", None).await.text.contains("A device got through"));
    server
        .client()
        .with("x-forwarded-for", "192.0.2.7")
        .fetch(path)
        .await
        .assert_says("can reach Parlour");
    operator.visit("/operator", None).await.assert_says("A device got through");
}

#[tokio::test]
async fn a_teacher_is_told_that_her_cards_have_an_old_address_and_their_codes_still_work() {
    let mut server = Server::start(&["--public-url", "http://old.example"]);
    let mut teacher = server.client();
    teacher.visit("/hangman?person=1", None).await;
    let class = teacher.post("/classes", json!({"name": "7B", "pupils": ["Ada"]})).await.ok();
    let cards = format!("/classes/{}/cards", text(&class["code"]));
    teacher.fetch(&cards).await;
    let warning = "it was http://old.example, and is now http://new.example";

    server.restart_as(&mut Server::command(&["--public-url", "http://new.example"], "0"));
    let teacher = teacher.at(&server);
    assert!(server.welcome.contains(warning), "{}", server.welcome);
    teacher.fetch("/teach").await.assert_says(warning);
    let code = format!("code={}", text(&class["pupils"][0]["card"]));
    server.client().visit("/join", Some(&code)).await.assert_says("Ada");

    teacher.fetch(&cards).await.assert_says(warning);
    teacher.clone().visit(&cards.replace("cards", "settings"), Some("command=printed")).await;
    assert!(!teacher.fetch("/teach").await.text.contains(warning));
}
