//! Which backups are made and kept, as the days pass.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use super::Parlour;
use crate::{Actor, Config, Engine, backups_in, usual_folder};

const DAY: i64 = 86_400;

impl Parlour {
    async fn backing_up() -> Self {
        let parlour = Self::sqlite().await;
        Self { engine: parlour.node_with_backups(&parlour.address).await, ..parlour }
    }

    fn backup_folder(&self) -> PathBuf {
        usual_folder(self.address.as_ref())
    }

    async fn node_with_backups(&self, address: &str) -> Engine {
        let config = Config { backups: Some(self.backup_folder()), ..Self::config(address, &self.clock) };
        Engine::open(config).await.unwrap()
    }

    /// Upkeep runs twice a day. Returns how many backups there are then.
    async fn back_up_for(&self, days: i64) -> usize {
        for _ in 0..2 * days {
            self.wait(DAY / 2);
            self.engine.backups.clone().keep_up().await.unwrap();
        }
        backups_in(&self.backup_folder()).len()
    }

    fn is_backed_up(&self, text: &str) -> bool {
        let has_it = |bytes: Vec<u8>| memchr::memmem::find(&bytes, text.as_bytes()).is_some();
        backups_in(&self.backup_folder())
            .iter()
            .any(|backup| has_it(fs::read(&backup.path).unwrap()))
    }
}

#[tokio::test]
async fn a_name_is_in_no_backup_on_the_day_that_was_promised() {
    let parlour = Parlour::backing_up().await;
    let player = parlour.player("Adalind").await;
    assert_eq!(parlour.back_up_for(3).await, 3);
    parlour.engine.delete_player(player).await.unwrap();
    let promised = parlour.engine.backups.forgotten_by().unwrap();

    assert_eq!(parlour.back_up_for(13).await, 14);
    assert!(parlour.is_backed_up("Adalind"));
    assert_eq!((parlour.back_up_for(1).await, parlour.engine.node.today()), (14, promised));
    assert!(!parlour.is_backed_up("Adalind"));
}

#[tokio::test]
async fn a_new_database_leaves_the_backups_of_a_lost_one_alone() {
    let mut parlour = Parlour::backing_up().await;
    parlour.player("Adalind").await;
    parlour.back_up_for(1).await;
    fs::write(parlour.backup_folder().join("parlour-mine.db"), "").unwrap();

    parlour.engine = parlour.node_with_backups(&format!("{}-new", parlour.address)).await;
    assert_eq!(parlour.back_up_for(16).await, 15);
    assert!(parlour.is_backed_up("Adalind") && parlour.backup_folder().join("parlour-mine.db").exists());
}

#[tokio::test]
async fn the_first_list_does_not_wait_a_day_and_the_second_does() {
    let parlour = Parlour::backing_up().await;
    parlour.back_up_for(1).await;
    let teacher = parlour.player("Tia").await;
    for (word, is_backed_up) in [("zeppelin", true), ("xylophone", false)] {
        parlour.list(teacher, &[word]).await;
        parlour.wait(60);
        parlour.engine.backups.clone().keep_up().await.unwrap();
        assert_eq!(parlour.is_backed_up(word), is_backed_up);
    }
}

#[tokio::test]
async fn a_failure_is_shown_until_a_backup_succeeds() {
    let parlour = Parlour::backing_up().await;
    let has_failed = async || parlour.engine.backups.state(&Actor::operator()).await.unwrap().failure.is_some();
    fs::write(parlour.backup_folder(), "a file in the folder's place").unwrap();
    assert!(parlour.engine.backups.clone().keep_up().await.is_err() && has_failed().await);

    fs::remove_file(parlour.backup_folder()).unwrap();
    assert_eq!(parlour.back_up_for(1).await, 1);
    assert!(!has_failed().await);
}

#[tokio::test]
async fn what_an_upgrade_or_a_restore_has_kept_goes_after_two_weeks() {
    let parlour = Parlour::sqlite().await;
    let kept = [".before-upgrade", ".replaced-1"].map(|ending| format!("{}{ending}", parlour.address));
    let now = UNIX_EPOCH + Duration::from_millis(parlour.engine.node.now() as u64);
    for file in &kept {
        File::create(file).unwrap().set_modified(now).unwrap();
    }
    for (days, is_kept) in [(13, true), (2, false)] {
        parlour.wait(days * DAY);
        parlour.engine.expire().await.unwrap();
        assert_eq!(kept.clone().map(|file| fs::exists(file).unwrap()), [is_kept; 2]);
    }
    assert!(fs::exists(&parlour.address).unwrap());
}
