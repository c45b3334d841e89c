//! A double click, as a file manager makes it. The browser is a script that notes its address.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Server, eventually, folder_with, run};

const ON_LOOPBACK: &str = "PARLOUR_HOST=127.0.0.1\nPARLOUR_PORT=0\n";

fn double_click(home: &Path) -> Command {
    let browser = home.join("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" >> opened\n").unwrap();
    fs::set_permissions(browser, fs::Permissions::from_mode(0o755)).unwrap();
    let mut command = Command::new(BINARY);
    command
        .env_clear()
        .env("HOME", home)
        .env("PATH", home)
        .env("DISPLAY", ":99")
        .current_dir(home);
    command
}

#[tokio::test]
async fn it_keeps_its_data_in_the_users_folder_and_opens_the_browser() {
    let home = folder_with(&[(".env", ON_LOOPBACK)]);
    let server = Server::launch(&mut double_click(home.path()), home);
    let opened = || fs::read_to_string(server.path("opened")).unwrap_or_default();
    let first = format!("{}/invitations/{}\n", server.url, server.first_invitation());
    eventually("the browser opens", async || opened() == first).await;
    assert!(server.path(".local/share/parlour/parlour.db").exists() && !server.path("parlour.db").exists());

    let home = server.folder.path();
    assert!(double_click(home).arg("storage").output().unwrap().status.success(), "a command finds the data");
    let port = server.url.rsplit(':').next().unwrap();
    assert!(double_click(home).env("PARLOUR_PORT", port).output().unwrap().status.success());
    eventually("a second click shows the first", async || opened().ends_with(&format!(":{port}/\n"))).await;
}

#[test]
fn data_that_is_there_already_is_used() {
    let home = folder_with(&[(".env", ON_LOOPBACK), ("birds.txt", "robin")]);
    assert!(run(home.path(), &["words", "import", "birds.txt", "--database", "parlour.db"], "").ok);
    let server = Server::launch(&mut double_click(home.path()), home);
    assert!(!server.path(".local").exists());
}

#[test]
fn an_error_stays_on_the_screen_until_it_has_been_read() {
    let home = folder_with(&[(".env", "PARLOUR_PORT=eighty")]);
    let mut child = double_click(home.path()).stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let lines = Vec::from_iter(BufReader::new(child.stderr.take().unwrap()).lines().take(2).map(Result::unwrap));
    assert!(lines[0].contains("eighty") && lines[1].contains("Press Enter"), "{lines:?}");
    assert!(child.try_wait().unwrap().is_none());
    drop(child.stdin.take());
    assert!(!child.wait().unwrap().success());
}
