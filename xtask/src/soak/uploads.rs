//! Teachers who give their lists' words photos, and an operator who downloads backups.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::client::{World, text};
use super::homework::{THINKING_TIME, create_list};

const PAUSE_BETWEEN_BACKUPS: Duration = Duration::from_secs(3);

/// A GIF of one pixel.
fn photo([red, green, blue]: [u8; 3]) -> Vec<u8> {
    let colours = [red, green, blue, 0, 0, 0];
    [&b"GIF89a\x01\0\x01\0\x80\0\0"[..], &colours, b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"].concat()
}

/// Returns the number of photos. Each list is deleted once the next has its own, so files are swept meanwhile.
pub(super) async fn add_photos(world: &World) -> Result<usize> {
    let teacher = world.players(1).await?.remove(0);
    let (mut photos, mut earlier) = (0, None);
    while photos == 0 || !world.is_over() {
        let list = format!("/lists/{}", text(&create_list(&teacher).await?)?);
        for entry in teacher.get(&list).await?["entries"].as_array().context("no entries")? {
            let path = format!("api/v1{list}/entries/{}/picture", entry["id"]);
            let (status, _) = teacher.insist(Method::PUT, &path, &photo(rand::random()), None).await?;
            ensure!(status.is_success(), "a photo was refused with {status}");
            sleep(THINKING_TIME).await;
        }
        if let Some(earlier) = earlier.replace(list.clone()) {
            teacher.attempt(Method::DELETE, &earlier, &Value::Null).await?;
        }
        for entry in teacher.get(&list).await?["entries"].as_array().context("no entries")? {
            let path = text(&entry["picture"]).context("a photo was lost")?;
            let (status, _) = teacher.insist(Method::GET, &path[1..], &[], None).await?;
            ensure!(status.is_success(), "a photo's file was lost");
            photos += 1;
        }
    }
    Ok(photos)
}

/// Returns the number that arrived. Each must be whole, and hold a list that was saved just before it was asked for.
pub(super) async fn download_backups(world: &World, invitation: &str) -> Result<usize> {
    let operator = world.players(1).await?.remove(0);
    operator.attempt(Method::POST, &format!("/invitations/{invitation}"), &json!({})).await?;
    let mut backups = 0;
    while backups == 0 || !world.is_over() {
        let list = text(&create_list(&operator).await?)?;
        match operator.try_once(Method::POST, "api/v1/server/backups", b"{}", None).await {
            Some((status, bytes)) if status.is_success() => {
                check_backup(&bytes, &list)?;
                backups += 1;
            }
            // A fault can cut it off, or fill the disk.
            answer => ensure!(answer.is_none_or(|(status, _)| status == 409), "a backup was refused"),
        }
        operator.attempt(Method::DELETE, &format!("/lists/{list}"), &Value::Null).await?;
        sleep(PAUSE_BETWEEN_BACKUPS).await;
    }
    Ok(backups)
}

fn check_backup(bytes: &[u8], list: &str) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, bytes)?;
    let query = "SELECT count(*) FROM lists, pragma_quick_check WHERE id = ? AND quick_check = 'ok'";
    let found: i64 = rusqlite::Connection::open(&file)?.query_row(query, [list], |row| row.get(0))?;
    ensure!(found == 1, "a backup is damaged, or lacks what was saved before it");
    Ok(())
}
