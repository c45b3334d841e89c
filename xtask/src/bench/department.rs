//! A head of department's pages: 50 classes and 500 lists, and one class of 300 that has done 400 homeworks.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::Run;
use super::bystander::slowest_move;
use super::figures::{Figures, compare};
use super::http::{Connection, download, fetch, fetch_as_pupil, text};
use super::reports::list_of;

const CLASSES: usize = 50;
const LISTS: usize = 500;
const HOMEWORKS: usize = 400;
const PUPILS_AT_ONCE: usize = 30;
const MAX_TIME_TO_DELETE: Duration = Duration::from_secs(600);

pub(super) async fn pages(run: &Run) -> Result<()> {
    let (_folder, file) = run.scratch("department.db")?;
    let (teacher, class) = fill(run, &file).await?;
    let department = Department { run, file, teacher, class };
    let only = [("Parlour", &department)];
    compare(run, "A department's pages", &only, Department::pages).await?;
    compare(run, "Changing its largest class", &only, Department::changes).await
}

/// Returns the teacher's token, and the large class.
async fn fill(run: &Run, file: &str) -> Result<(String, Value)> {
    let server = run.parlour(file)?;
    let mut connection = Connection::to(&server.address).await?;
    let teacher = connection.player(0).await?;
    let mut classes = Vec::new();
    for number in 0..CLASSES {
        let pupils = Vec::from_iter((0..if number == 0 { 300 } else { 30 }).map(|pupil| format!("Pupil {pupil}")));
        classes.push(
            connection
                .post("/api/v1/classes", &teacher, json!({"name": format!("Class {number}"), "pupils": pupils}))
                .await?,
        );
    }
    let words = list_of(LISTS * 10);
    for (number, lines) in Vec::from_iter(words.lines()).chunks(10).enumerate() {
        let list = json!({"name": format!("Unit {number}"), "text": lines.join("\n")});
        let list = connection.post("/api/v1/lists", &teacher, list).await?;
        let class = &classes[if number < HOMEWORKS { 0 } else { 1 + number % (CLASSES - 1) }];
        connection
            .post("/api/v1/homework", &teacher, json!({"list": list["id"], "game": "recall", "class": class["code"]}))
            .await?;
    }
    drop(server);
    let class = classes.swap_remove(0);
    rusqlite::Connection::open(file)?
        .execute_batch(&include_str!("fill-class.sql").replace("$class", &text(&class["code"])?))?;
    Ok((teacher, class))
}

struct Department<'a> {
    run: &'a Run,
    file: String,
    /// Her token.
    teacher: String,
    class: Value,
}

impl Department<'_> {
    /// Each round works on a copy of its own.
    fn copy(&self) -> Result<(TempDir, String)> {
        let (folder, file) = self.run.scratch("copy.db")?;
        std::fs::copy(&self.file, &file)?;
        std::fs::File::open(&file)?.sync_all()?;
        Ok((folder, file))
    }

    async fn pages(&self) -> Result<Figures> {
        let (_folder, file) = self.copy()?;
        let server = self.run.parlour(&file)?;
        let (address, teacher) = (&server.address, &self.teacher);
        let mut connection = Connection::to(address).await?;
        let mut pupils = Vec::new();
        for pupil in self.class["pupils"].as_array().context("no pupils")?.iter().take(PUPILS_AT_ONCE) {
            pupils.push(connection.sign_in(pupil).await?);
        }
        fetch(address, "/teach", teacher).await?;
        let teach = fetch(address, "/teach", teacher).await?;
        let markbook = &format!("/classes/{}/markbook", text(&self.class["code"])?);
        let reading = async {
            let agendas = try_join_all(pupils.iter().map(|token| fetch_as_pupil(address, "/me", token))).await?;
            let derived = fetch(address, markbook, teacher).await?;
            let kept = fetch(address, markbook, teacher).await?;
            let workbook = fetch(address, &format!("{markbook}.xlsx"), teacher).await?;
            Ok((agendas, derived, kept, workbook))
        };
        let ((agendas, derived, kept, workbook), slowest) = slowest_move(address, reading).await?;
        let peak = server.peak_mib()?;
        drop(server);
        let restarted = self.run.parlour(&file)?;
        fetch(&restarted.address, &format!("{markbook}.xlsx"), teacher).await?;
        Ok(vec![
            ("Teach, ms", teach.ms),
            ("30 pupils' pages at once, to derive, ms", agendas.iter().map(|page| page.ms).fold(0.0, f64::max)),
            ("the markbook, with 270 pupils to derive, ms", derived.ms),
            ("the markbook, ms", kept.ms),
            ("its size, KiB", kept.kib),
            ("its workbook, s", workbook.ms / 1000.0),
            ("peak memory for the workbook alone, MiB", restarted.peak_mib()?),
            ("peak memory for all of these, MiB", peak),
            ("somebody else's slowest move, ms", slowest),
        ])
    }

    async fn changes(&self) -> Result<Figures> {
        let (_folder, file) = self.copy()?;
        let server = self.run.parlour(&file)?;
        let (address, teacher) = (&server.address, &self.teacher);
        let mut connection = Connection::to(address).await?;
        let class = format!("/api/v1/classes/{}", text(&self.class["code"])?);

        let merge = format!("PATCH {class}/pupils/{}", self.class["pupils"][0]["id"]);
        let from = json!({"type": "merge", "from": self.class["pupils"][1]["id"]}).to_string();
        let (_, during_merge) = slowest_move(address, connection.send(&merge, teacher, &from)).await?;

        let link = String::from_utf8(self.run.binary().args(["operator", "--database", &file]).output()?.stdout)?;
        let key = link.trim().rsplit('/').next().context("no invitation")?;
        connection.send(&format!("POST /api/v1/invitations/{key}"), teacher, "{}").await?;
        let (_, during_backup) =
            slowest_move(address, download(address, "POST /api/v1/server/backups", teacher)).await?;

        let deleting = async {
            let answer = download(address, &format!("DELETE {class}"), teacher).await?;
            Ok((answer, end_of_deletion(&file).await?))
        };
        let ((answer, behind), during_deletion) = slowest_move(address, deleting).await?;
        Ok(vec![
            ("deleting it is answered in, ms", answer.ms),
            ("and finished in, s", behind.as_secs_f64()),
            ("somebody else's slowest move meanwhile, ms", during_deletion),
            ("the same during its expiry, ms", self.slowest_move_during_expiry().await?),
            ("during a merge, ms", during_merge),
            ("during a backup, ms", during_backup),
        ])
    }

    async fn slowest_move_during_expiry(&self) -> Result<f64> {
        let (_folder, file) = self.copy()?;
        let long_unused = "UPDATE classes SET used_at = -1000000000000 WHERE code = ?";
        rusqlite::Connection::open(&file)?.execute(long_unused, [text(&self.class["code"])?])?;
        let server = self.run.parlour(&file)?;
        Ok(slowest_move(&server.address, end_of_deletion(&file)).await?.1)
    }
}

/// Waits until the large class has gone, and the file has given back its space.
async fn end_of_deletion(file: &str) -> Result<Duration> {
    let started = Instant::now();
    let database = rusqlite::Connection::open(file)?;
    let is_done = format!(
        "SELECT (SELECT count(*) FROM classes) < {CLASSES} AND freelist_count < 100 FROM pragma_freelist_count"
    );
    while !database.query_row(&is_done, [], |row| row.get::<_, bool>(0))? {
        ensure!(started.elapsed() < MAX_TIME_TO_DELETE, "the class was never deleted");
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    Ok(started.elapsed())
}
