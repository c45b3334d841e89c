//! A school's first two years and a term: 25 new words for each class every week, and every answer to them.

use std::path::Path;

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::bench::Run;
use crate::bench::http::{Connection, fetch, text};
use crate::bench::reports::list_of;

pub(super) const PUPILS: usize = 30;
pub(super) const WEEKS_IN_YEAR: usize = 36;
pub(super) const WEEKS: usize = 2 * WEEKS_IN_YEAR + 12;
const WORDS_A_WEEK: usize = 25;
const CLASSES_OF_A_TEACHER: usize = 4;

#[derive(Serialize, Deserialize)]
pub(super) struct School {
    pub(super) file: String,
    /// This year's.
    pub(super) classes: Vec<Class>,
    pub(super) latest_list: Value,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Class {
    pub(super) code: String,
    /// Her token, and theirs.
    pub(super) teacher: String,
    pub(super) pupils: Vec<String>,
    pub(super) first_pupil: Value,
    pub(super) latest_homework: String,
}

impl School {
    /// Filling it takes minutes, so it is kept in `target` for the next run.
    pub(super) async fn of(run: &Run, year_groups: usize) -> Result<Self> {
        let folder = run.root.join(format!("target/school-of-{year_groups}"));
        let description = folder.join("school.json");
        if !description.exists() {
            std::fs::remove_dir_all(&folder).ok();
            std::fs::create_dir_all(&folder)?;
            let school = Self::enrol(run, &folder.join("school.db"), year_groups).await?;
            school.answer_all()?;
            school.open_markbooks(run).await?;
            std::fs::write(&description, serde_json::to_vec(&school)?)?;
        }
        Ok(serde_json::from_slice(&std::fs::read(description)?)?)
    }

    async fn enrol(run: &Run, file: &Path, year_groups: usize) -> Result<Self> {
        let file = file.to_string_lossy().into_owned();
        let server = run.parlour(&file)?;
        let mut connection = Connection::to(&server.address).await?;
        let author = connection.player(0).await?;
        let mut lists = Vec::new();
        for (week, lines) in Vec::from_iter(list_of(WEEKS * WORDS_A_WEEK).lines()).chunks(WORDS_A_WEEK).enumerate() {
            let list = json!({"name": format!("Week {week}"), "text": lines.join("\n")});
            lists.push(connection.post("/api/v1/lists", &author, list).await?["id"].take());
        }
        let mut teachers = Vec::new();
        for number in 0..year_groups.div_ceil(CLASSES_OF_A_TEACHER) {
            teachers.push(connection.player(number).await?);
        }
        let teach = |number: usize| Class::teach(&server.address, &teachers[number / CLASSES_OF_A_TEACHER], &lists);
        let classes = try_join_all((0..year_groups).map(teach)).await?;
        Ok(Self { file, classes, latest_list: lists[WEEKS - 1].clone() })
    }

    /// Indexes are built afterwards, which is many times quicker.
    fn answer_all(&self) -> Result<()> {
        let database = rusqlite::Connection::open(&self.file)?;
        let mut indexes =
            database.prepare("SELECT name, sql FROM sqlite_schema WHERE tbl_name = 'answers' AND type = 'index'")?;
        let indexes: Vec<(String, String)> = indexes.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
        database.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000000")?;
        database.execute_batch("PRAGMA temp_store = MEMORY; PRAGMA threads = 2")?;
        indexes
            .iter()
            .try_for_each(|(name, _)| database.execute_batch(&format!("DROP INDEX {name}")))?;
        database.execute_batch(&include_str!("answers.sql").replace("$weeks", &WEEKS.to_string()))?;
        Ok(indexes.iter().try_for_each(|(_, statement)| database.execute_batch(statement))?)
    }

    /// A server that had been running would have every pupil's figures at hand.
    async fn open_markbooks(&self, run: &Run) -> Result<()> {
        let server = run.parlour(&self.file)?;
        for class in &self.classes {
            fetch(&server.address, &format!("/classes/{}/markbook", class.code), &class.teacher).await?;
        }
        Ok(())
    }
}

impl Class {
    /// Makes a class, sets it a list a week, and carries it into each new year.
    async fn teach(address: &str, teacher: &str, lists: &[Value]) -> Result<Self> {
        let mut connection = Connection::to(address).await?;
        let names = Vec::from_iter((0..PUPILS).map(|number| format!("Pupil {number}")));
        let mut class = connection.post("/api/v1/classes", teacher, json!({"name": "7", "pupils": names})).await?;
        let mut homework = Value::Null;
        for (week, list) in lists.iter().enumerate() {
            if week > 0 && week % WEEKS_IN_YEAR == 0 {
                let next_year = format!("/api/v1/classes/{}/next-year", text(&class["code"])?);
                class = connection
                    .post(&next_year, teacher, json!({"name": (7 + week / WEEKS_IN_YEAR).to_string()}))
                    .await?;
            }
            let work = json!({"list": list, "game": "recall", "options": {"ask": "ladder"}, "class": class["code"]});
            homework = connection.post("/api/v1/homework", teacher, work).await?;
        }
        let mut pupils = Vec::new();
        for card in class["pupils"].as_array().context("no pupils")? {
            pupils.push(connection.sign_in(card).await?);
        }
        Ok(Self {
            code: text(&class["code"])?,
            teacher: teacher.to_owned(),
            pupils,
            first_pupil: class["pupils"][0]["id"].take(),
            latest_homework: text(&homework["id"])?,
        })
    }
}
