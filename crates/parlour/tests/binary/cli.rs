use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Server, folder_with, run};

#[test]
fn bad_input_gets_one_sentence_with_its_cause() {
    let folder = folder_with(&[
        ("empty.txt", "\n"),
        ("junk.db", &"not a database ".repeat(20)),
        ("bad.json", "{\"pets\": [\"cat\",\n3]}"),
    ]);
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let in_use = format!("--host 127.0.0.1 --port {}", taken.local_addr().unwrap().port());
    for (args, cause) in [
        ("play hangman --words missing.txt", "cannot read missing.txt"),
        ("play hangman --words empty.txt", "no words"),
        ("play word-chain -o size=4", "5 to 15"),
        ("--host 127.0.0.1 --port 0 --targets .", "cannot read ."),
        (&in_use, "another program has it"),
        ("--host 127.0.0.1 --port 0 --database nowhere/x.db", "cannot use the database nowhere/x.db"),
        ("--host 127.0.0.1 --port 0 --database junk.db", "not a database"),
        ("words import bad.json", "item 2 of “pets”"),
        ("backup copy.db --database missing.db", "missing.db"),
        ("scores remove 1", "there is no database"),
        ("simulate --doors 2", "3 to 100"),
    ] {
        let output = run(folder.path(), &args.split(' ').collect::<Vec<_>>(), "");
        assert!(!output.ok && output.err.lines().count() == 1 && output.err.contains(cause), "{args}: {}", output.err);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 3, "nothing was created");
}

#[test]
fn words_are_checked_and_previewed() {
    let folder = folder_with(&[("list.txt", "an\u{303}o - year\nmes")]);
    assert_eq!(
        run(folder.path(), &["words", "check", "Cats", "ks", "c-a-t"], "").out,
        "Cats\tyes\nks\tno\nc-a-t\tno\n"
    );
    assert_eq!(run(folder.path(), &["words", "check"], "zen\r\nshit\n").out, "zen\tyes\nshit\tno\n");
    let preview: Value = serde_json::from_str(
        &run(folder.path(), &["words", "preview", "list.txt", "--language", "es", "--json"], "").out,
    )
    .unwrap();
    assert_eq!(preview["lists"][0]["entries"], json!([{"word": "año", "clue": "year"}, {"word": "mes", "clue": null}]));
}

#[test]
fn simulate_and_completions_print_what_they_promise() {
    let folder = folder_with(&[]);
    let counts: Value = serde_json::from_str(
        &run(folder.path(), &["simulate", "--games", "1000", "--doors", "100", "--seed", "1", "--json"], "").out,
    )
    .unwrap();
    assert!(
        counts["stick"]["games"] == 1000
            && counts["switch"]["games"] == 1000
            && counts["switch"]["wins"].as_u64() > Some(970),
        "{counts}"
    );
    assert!(run(folder.path(), &["completions", "bash"], "").out.contains("--trusted-proxy"));
}

#[tokio::test]
async fn an_env_file_is_honoured() {
    let server = Server::start_in(folder_with(&[(".env", "PARLOUR_BASE_PATH=/games\nPARLOUR_NO_EMAIL=1\n")]), &[]);
    assert!(server.url.ends_with("/games") && !server.client().fetch("/anagrams").await.text.contains("Email"));
    assert!(
        run(folder_with(&[(".env", "PORT=http")]).path(), &["--host", "127.0.0.1"], "")
            .err
            .contains("PORT is “http”")
    );
}

#[tokio::test]
async fn an_operator_imports_removes_and_backs_up_while_the_server_runs() {
    let server = Server::start_in(folder_with(&[("new.json", r#"{"river_cities": ["St. Louis", "São Paulo"]}"#)]), &[]);
    let ada = server.player("Ada").await;
    let operator = |args: &[&str]| run(server.folder.path(), args, "");
    assert!(operator(&["words", "import", "new.json"]).ok);
    let code = ada.open("word-chain", "solo", json!({"category": "river_cities"})).await;
    let word = ada.room(&code).await["view"]["words"][0].take();
    assert_eq!([&word["word"], &word["letters"]], ["São Paulo", "saopaulo"]);
    let id = ada.post("/scores", json!({"room": code, "name": "Ada"})).await.ok()["id"].to_string();
    assert!(operator(&["words", "import", "new.json"]).ok && operator(&["scores", "list"]).out.starts_with(&id));
    assert_eq!(ada.get("/categories").await.text.matches("\"river cities\"").count(), 1);

    assert!(operator(&["backup", "copy.db"]).ok && operator(&["backup", "copy.db"]).err.contains("exists"));
    assert!(operator(&["scores", "remove", &id]).ok);
    let copy = Server::start(&["--database", server.path("copy.db").to_str().unwrap()]);
    for (server, scores) in [(&server, 0), (&copy, 1)] {
        assert_eq!(
            ada.at(server).get("/scores?game=word-chain").await.ok()["scores"]
                .as_array()
                .unwrap()
                .len(),
            scores
        );
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_closes_the_server_cleanly_and_answers_those_who_wait() {
    let mut server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let route = format!("/rooms/{}?after=1", ada.open("hangman", "party", json!({})).await);
    let stop = async {
        crate::support::eventually("the poll is waiting", async || {
            ada.fetch("/metrics").await.text.contains("live_connections 1")
        })
        .await;
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.process.id())])
            .status()
            .unwrap();
    };
    assert_eq!(tokio::join!(ada.get(&route), stop).0.status, 200);
    assert!(server.process.wait().unwrap().success());
    assert_eq!(std::fs::metadata(server.path("parlour.db-wal")).map_or(0, |file| file.len()), 0);
}
