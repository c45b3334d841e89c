//! Daily backups, and putting one back.

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::support::{Client, Output, Server, eventually, run};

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
async fn a_server_that_is_stopped_leaves_a_backup_which_revives_no_invitation() {
    let mut server = Server::start(&[]);
    let (ada, first) = (server.player("Ada").await, server.first_invitation().to_owned());
    let list = ada.list("otter").await;
    std::process::Command::new("kill").arg(server.process.id().to_string()).status().unwrap();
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
