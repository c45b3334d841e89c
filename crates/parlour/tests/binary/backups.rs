//! Daily backups, and putting one back.

use std::fs;
use std::path::PathBuf;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Output, Server, eventually, run, text};

fn backups(server: &Server) -> Vec<PathBuf> {
    let entries = fs::read_dir(server.path("parlour-backups"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    entries
        .filter(|path| path.extension().is_some_and(|extension| extension == "db"))
        .collect()
}

fn restore(server: &Server, file: &str) -> Output {
    run(server.folder.path(), &["restore", file], "")
}

async fn has_list(server: &Server, owner: &Client, list: &str) -> bool {
    owner.at(server).get(&format!("/lists/{list}")).await.status == 200
}

/// A server with a list, and `copy.db` as the operator downloaded it then.
async fn downloaded() -> (Server, Client, String) {
    let server = Server::start(&[]);
    let operator = server.operator().await;
    let list = operator.list("otter").await;
    let download = operator.with("idempotency-key", "1").post("/server/backups", json!({})).await;
    fs::write(server.path("copy.db"), download.bytes).unwrap();
    (server, operator, list)
}

#[tokio::test]
async fn it_backs_itself_up_unless_it_is_told_not_to() {
    let (without, server) = (Server::start(&["--backups", "off"]), Server::start(&[]));
    eventually("a backup", async || backups(&server).len() == 1).await;
    let listing = run(server.folder.path(), &["restore"], "").out;
    assert!(listing.contains("parlour-backups/parlour-") && listing.contains("0 classes and 0 lists"), "{listing}");
    assert!(!without.path("parlour-backups").exists() && !without.path("off").exists());
}

#[cfg(unix)]
#[tokio::test]
async fn the_line_that_it_prints_restores_the_database_that_was_named() {
    let flags = ["--database", "Zoë's $1.db", "--backups", "(copies)&more"];
    let mut server = Server::start(&flags);
    let ada = server.player("Ada").await;
    let list = ada.list("otter").await;
    server.ask_to_stop();
    server.process.wait().unwrap();
    fs::remove_file(server.path(flags[1])).unwrap();

    let listing = run(server.folder.path(), &[&["restore"], &flags[..]].concat(), "").out;
    let mut shell = std::process::Command::new("/bin/sh");
    shell
        .args(["-c", listing.lines().nth(3).unwrap()])
        .current_dir(server.folder.path())
        .env_clear();
    assert!(shell.output().unwrap().status.success(), "{listing}");
    assert!(!server.path("parlour.db").exists());
    server.restart();
    assert!(has_list(&server, &ada, &list).await);
}

#[cfg(unix)]
#[tokio::test]
async fn a_server_that_is_stopped_leaves_a_backup_which_revives_no_invitation() {
    let mut server = Server::start(&[]);
    let (ada, first) = (server.player("Ada").await, server.first_invitation().to_owned());
    let list = ada.list("otter").await;
    server.ask_to_stop();
    server.process.wait().unwrap();
    fs::remove_file(server.path("parlour.db")).unwrap();

    let listing = run(server.folder.path(), &["restore"], "").out;
    assert!(restore(&server, listing.lines().nth(3).unwrap().rsplit(' ').next().unwrap()).ok, "{listing}");
    server.restart();
    assert!(has_list(&server, &ada, &list).await);
    assert_ne!(server.first_invitation(), first);
}

#[tokio::test]
async fn a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces() {
    let (mut server, operator, early) = downloaded().await;
    let late = operator.list("heron").await;
    assert!(restore(&server, "copy.db").err.contains("a server is using the database"));
    assert!(has_list(&server, &operator, &late).await);

    // Killed, so that the later list is only in the log.
    server.kill();
    let restored = restore(&server, "copy.db").out;
    server.restart();
    assert!(has_list(&server, &operator, &early).await && !has_list(&server, &operator, &late).await);

    server.kill();
    assert!(restore(&server, restored.trim().rsplit(' ').next().unwrap()).ok);
    server.restart();
    assert!(has_list(&server, &operator, &late).await);
}

#[tokio::test]
async fn a_restore_lets_nobody_in_again_and_brings_a_deleted_class_back_with_its_people() {
    let mut server = Server::start(&[]);
    let (operator, colleague) = (server.operator().await, server.player("Tia").await);
    let mut classes = Vec::new();
    for name in ["7A", "7B"] {
        let class = operator.post("/classes", json!({"name": name, "pupils": ["Ada"]})).await.ok();
        let route = format!("/classes/{}", text(&class["code"]));
        let invitation = operator.post(&format!("{route}/invitations"), json!({"name": "Tia"})).await.ok();
        colleague
            .post(&format!("/invitations/{}", text(&invitation["key"])), json!({}))
            .await
            .ok();
        classes.push((route, class));
    }
    let [(kept_route, kept), (deleted_route, deleted)] = &classes[..] else { unreachable!() };
    let sign_in = async |server: &Server, pupil: &Value| {
        server.client().post("/players/sign-in", json!({"key": pupil["card"]})).await
    };
    let mut lost_phone = server.client();
    lost_phone.token = Some(text(&sign_in(&server, &kept["pupils"][0]).await.ok()["token"]));
    fs::write(server.path("copy.db"), operator.post("/server/backups", json!({})).await.bytes).unwrap();

    let pupil = format!("/api/v1{kept_route}/pupils/{}", kept["pupils"][0]["id"]);
    operator.send(Method::PATCH, &pupil, json!({"type": "reset_pin"})).await.ok();
    let tia = colleague.get("/players/me").await.ok()["id"].clone();
    for route in [&format!("{kept_route}/teachers/{tia}"), deleted_route] {
        assert_eq!(operator.send(Method::DELETE, &format!("/api/v1{route}"), "").await.status, 204);
    }
    let before = operator.get(kept_route).await.ok();
    assert_ne!(before["cover_key"], kept["cover_key"]);

    server.kill();
    assert!(restore(&server, "copy.db").out.contains("as they were just now"));
    server.restart();
    let after = operator.at(&server).get(kept_route).await.ok();
    assert_eq!([&after["cover_key"], &after["pupils"]], [&before["cover_key"], &before["pupils"]]);
    assert_eq!(lost_phone.at(&server).get("/players/me").await.status, 401);
    assert_eq!(colleague.at(&server).get(&format!("{kept_route}/markbook")).await.status, 403);
    colleague.at(&server).get(&format!("{deleted_route}/markbook")).await.ok();
    sign_in(&server, &deleted["pupils"][0]).await.ok();
}

#[tokio::test]
async fn a_copy_that_missed_what_the_backup_knows_does_not_decide_who_has_access() {
    let (mut server, ..) = downloaded().await;
    server.kill();
    let later = rusqlite::Connection::open(server.path("copy.db")).unwrap();
    later.execute("UPDATE players SET seen_at = seen_at + 1", []).unwrap();
    drop(later);
    assert!(restore(&server, "copy.db").out.contains("are as in the backup"));
}

#[tokio::test]
async fn a_wrecked_database_is_replaced_and_a_wrecked_backup_is_not_used() {
    let (mut server, operator, list) = downloaded().await;
    server.kill();
    let whole = fs::read(server.path("copy.db")).unwrap();
    fs::write(server.path("half.db"), &whole[..whole.len() / 2]).unwrap();
    let before = fs::read(server.path("parlour.db")).unwrap();
    for file in ["half.db", "log", "missing.db", "parlour.db"] {
        assert!(!restore(&server, file).ok, "{file}");
    }
    assert_eq!(fs::read(server.path("parlour.db")).unwrap(), before);

    fs::write(server.path("parlour.db"), "wrecked").unwrap();
    assert!(restore(&server, "copy.db").ok);
    server.restart();
    assert!(has_list(&server, &operator, &list).await);
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_is_deleted_under_its_server_is_saved() {
    let mut server = Server::start(&[]);
    let ada = server.player("Ada").await;
    let list = ada.list("otter").await;
    for ending in ["", "-wal", "-shm"] {
        fs::remove_file(server.path(&format!("parlour.db{ending}"))).unwrap();
    }
    eventually("it stops", async || server.process.try_wait().unwrap().is_some()).await;
    let saved = server.log().trim().rsplit_once("parlour restore ").unwrap().1.to_owned();

    // As a service does by itself.
    server.restart();
    assert!(server.welcome.contains("backups of an earlier database"), "{}", server.welcome);
    server.kill();
    assert!(restore(&server, &saved).ok);
    server.restart();
    assert!(!server.welcome.contains("earlier database"));
    assert!(has_list(&server, &ada, &list).await);
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs root"]
async fn what_root_restores_belongs_to_the_user_of_its_folder() {
    use std::os::unix::fs::{MetadataExt, chown};

    let (mut server, ..) = downloaded().await;
    server.kill();
    chown(server.folder.path(), Some(61_234), Some(61_234)).unwrap();
    assert!(restore(&server, "copy.db").ok);
    let about = fs::metadata(server.path("parlour.db")).unwrap();
    assert_eq!((about.uid(), about.mode() & 0o777), (61_234, 0o600));
}
