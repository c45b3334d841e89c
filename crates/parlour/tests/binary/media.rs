//! Pictures and voices over HTTP, and the voice command.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, Client, Server, folder_with, text};

const GIF: &[u8] = b"GIF89a\x01\0\x01\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";
const WAV: &[u8] =
    b"RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x04\0\0\0\x01\x02\x03\x04";

/// Its id, and the route of its one entry.
async fn french_list(teacher: &Client, word: &str) -> (String, String) {
    let list = teacher.post("/lists", json!({"name": "Ours", "text": word, "language": "fr"})).await.ok();
    let id = text(&list["id"]);
    (id.clone(), format!("/api/v1/lists/{id}/entries/{}", list["entries"][0]["id"]))
}

async fn put(client: &Client, path: String, body: &'static [u8]) -> Answer {
    client.try_send(Method::PUT, &path, body).await.unwrap()
}

async fn spoken_round(player: &Client, list: &str) -> Value {
    player
        .room(&player.open("recall", "solo", json!({"list": list, "prompt": "spoken"})).await)
        .await
}

#[tokio::test]
async fn an_entry_takes_a_photo_and_a_recording_and_gives_them_up() {
    let server = Server::start(&[]);
    let (ada, stranger) = (server.player("Ada").await, server.player("Sam").await);
    let (list, entry) = french_list(&ada, "oiseau").await;
    for (end, body, media_type) in
        [("picture", GIF, "image/jpeg"), ("picture", "🐦".as_bytes(), "image/svg+xml"), ("voice", WAV, "audio/wav")]
    {
        assert_eq!(put(&stranger, format!("{entry}/{end}"), body).await.problem(), (403, "wrong_key"));
        let file = stranger.fetch(&text(&put(&ada, format!("{entry}/{end}"), body).await.ok()[end])).await;
        assert_eq!(
            (file.status, file.header("content-type"), file.header("x-content-type-options")),
            (200, media_type, "nosniff")
        );
    }
    for (end, body, code) in [
        ("picture", &b"<svg onload=x>"[..], "bad_picture"),
        ("picture", WAV, "bad_picture"),
        ("voice", GIF, "bad_voice"),
    ] {
        assert_eq!(put(&ada, format!("{entry}/{end}"), body).await.problem(), (400, code));
    }
    assert_eq!(
        put(&ada, format!("/api/v1/lists/{list}/entries/1/picture"), GIF).await.problem(),
        (404, "unknown_entry")
    );

    let round = spoken_round(&ada, &list).await;
    assert!(!round.to_string().contains("oiseau"), "{round}");
    let sound = text(&round["view"]["spoken"][0]["sound"]);
    let start = ada.with("range", "bytes=0-1").fetch(&sound).await;
    assert_eq!((start.status, start.header("content-range"), start.text.as_str()), (206, "bytes 0-1/48", "RI"));
    assert_eq!(ada.with("range", "bytes=99-").fetch(&sound).await.bytes, WAV);
    assert_eq!(ada.send(Method::DELETE, &format!("{entry}/voice"), "").await.status, 204);
    assert_eq!(ada.fetch(&sound).await.status, 404);
}

#[tokio::test]
async fn where_teachers_are_invited_a_private_link_gives_built_in_pictures_and_no_uploads() {
    let server = Server::start(&["--teachers", "invited"]);
    let (olga, sam) = (server.operator().await, server.player("Sam").await);
    let (list, entry) = french_list(&olga, "oiseau").await;
    let key = text(&olga.get(&format!("/lists/{list}")).await.ok()["edit_key"]);
    let with_key = || format!("{entry}/picture?key={key}");
    assert_eq!(put(&sam, with_key(), GIF).await.problem(), (403, "invitation_required"));
    assert_eq!(
        [put(&sam, with_key(), "🐦".as_bytes()).await.status, put(&olga, with_key(), GIF).await.status],
        [200, 200]
    );
}

#[cfg(unix)]
#[tokio::test]
async fn the_voice_command_is_given_text_once_and_never_through_a_shell() {
    let script = "test \"$1\" = fr || exit 1\ncat >> heard\ncat sound.wav";
    let folder = folder_with(&[("say.sh", script)]);
    std::fs::write(folder.path().join("sound.wav"), WAV).unwrap();
    let mut server = Server::start_in(folder, &["--voice-command", "sh say.sh {language}"]);
    let ada = server.player("Ada").await;
    let (list, _) = french_list(&ada, "$(touch oops)`touch oops`x\tsly").await;
    let round = spoken_round(&ada, &list).await;
    assert!(!round.to_string().contains("touch"), "{round}");
    let sound = text(&round["view"]["spoken"][0]["sound"]);
    let answers = futures_util::future::join_all((0..5).map(|_| ada.fetch(&sound))).await;
    assert!(answers.iter().all(|answer| answer.bytes == WAV));
    let heard = std::fs::read_to_string(server.path("heard")).unwrap();
    assert!(heard.matches("`touch oops`").count() == 1 && !server.path("oops").exists(), "{heard}");
    assert_eq!(ada.fetch(&format!("{}AAAA", &sound[..sound.len() - 4])).await.status, 404);

    let in_english = ada.list("otter").await;
    assert_eq!(
        spoken_round(&ada, &in_english).await["view"]["speak"],
        "otter",
        "the device says what the command cannot"
    );
    server.restart();
    assert_eq!(ada.at(&server).fetch(&sound).await.bytes, WAV);
}

#[tokio::test]
#[ignore = "needs espeak-ng"]
async fn espeak_dictates_a_test_at_home() {
    let server = Server::start(&["--voice-command", "espeak-ng"]);
    let (teacher, pupil) = (server.player("Tess").await, server.player("Ada").await);
    let (list, _) = french_list(&teacher, "Word,Example\nun oiseau,Un oiseau chante ici.").await;
    let test = json!({"game": "recall", "list": list, "options": {"test": true, "prompt": "spoken"}});
    let test = text(&teacher.post("/homework", test).await.ok()["id"]);
    let begun = pupil.post(&format!("/homework/{test}/room"), json!({"name": "Ada"})).await.ok();
    assert!(!begun.to_string().contains("oiseau"), "{begun}");
    let mut lengths = Vec::new();
    for part in begun["view"]["spoken"].as_array().unwrap() {
        lengths.push(pupil.fetch(&text(&part["sound"])).await.bytes.len());
    }
    assert!(
        matches!(lengths[..], [word, sentence, again] if word == again && 10_000 < word && word < sentence),
        "{lengths:?}"
    );
}
