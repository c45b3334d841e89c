//! A school in its third year: 600 pupils in lessons at once, and its pages beside those of a school of one class.

mod history;
mod lesson;

use std::time::Instant;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;

use super::Run;
use super::figures::{Figures, compare, ms, percentile};
use super::http::{fetch, fetch_as_pupil};
use history::{PUPILS, School, WEEKS, WEEKS_IN_YEAR};
use lesson::{Activity, Lesson};

/// Each has had a class of its own in each of three years.
const YEAR_GROUPS: usize = 67;
const LESSONS: usize = 20;
const VIEWS_OF_A_PAGE: usize = 5;

pub(super) async fn in_third_year(run: &Run) -> Result<()> {
    let (small, large) = (School::of(run, 1).await?, School::of(run, YEAR_GROUPS).await?);
    let schools = [("One class", &small), ("2,010 pupils", &large)];
    compare(run, "Pages in the third year, ms", &schools, async |school| pages(run, school).await).await?;
    compare(run, "What the school stores", &schools[1..], async |school| storage(run, school)).await?;
    compare(run, "600 in Hangman, tests and Relay", &schools[1..], async |school| lessons(run, school).await).await
}

async fn pages(run: &Run, school: &School) -> Result<Figures> {
    let server = run.parlour(&school.file)?;
    // The last is in no lesson, so its history is the same in both schools.
    let class = &school.classes[school.classes.len() - 1];
    let (code, teacher, pupil) = (&class.code, &class.teacher, &class.pupils[0]);
    let pages = [
        ("the front page", "/".to_owned(), pupil),
        ("a pupil's own page", "/me".to_owned(), pupil),
        ("Teach", "/teach".to_owned(), teacher),
        ("the markbook", format!("/classes/{code}/markbook"), teacher),
        ("its pupils", format!("/classes/{code}/pupils"), teacher),
        ("one of them", format!("/classes/{code}/pupils/{}", class.first_pupil), teacher),
        ("its words", format!("/classes/{code}/words"), teacher),
        ("a homework's marks", format!("/homework/{}/mine", class.latest_homework), teacher),
    ];
    let mut figures = Vec::new();
    for (name, path, token) in pages {
        let mut times = Vec::new();
        for _ in 0..VIEWS_OF_A_PAGE {
            let page = if token == pupil {
                fetch_as_pupil(&server.address, &path, token).await?
            } else {
                fetch(&server.address, &path, token).await?
            };
            times.push(page.ms);
        }
        figures.push((name, percentile(times, 50)));
    }
    Ok(figures)
}

fn storage(run: &Run, school: &School) -> Result<Figures> {
    let started = Instant::now();
    let output = run.binary().args(["storage", "--database", &school.file]).output()?;
    ensure!(output.status.success(), "`parlour storage` failed");
    let mib = std::fs::metadata(&school.file)?.len() as f64 / f64::from(1 << 20);
    let pupil_years = (school.classes.len() * PUPILS * WEEKS) as f64 / WEEKS_IN_YEAR as f64;
    Ok(vec![
        ("GiB", mib / 1024.0),
        ("MiB for a pupil's year", mib / pupil_years),
        ("`parlour storage`, s", started.elapsed().as_secs_f64()),
    ])
}

async fn lessons(run: &Run, school: &School) -> Result<Figures> {
    let server = run.parlour(&school.file)?;
    let address = &server.address;
    let mut lessons = Vec::new();
    for (class, activity) in school.classes[..LESSONS].iter().zip(Activity::ALL.into_iter().cycle()) {
        lessons.push(Lesson::begin(address, class, &school.latest_list, activity).await?);
    }
    let (before, started) = (server.cpu_ms()?, Instant::now());
    let playing = (0..)
        .zip(&lessons)
        .map(|(place, lesson)| lesson.play(address, f64::from(place) / LESSONS as f64));
    let times = try_join_all(playing).await?.concat();
    let share_of_core = (server.cpu_ms()? - before) / ms(started.elapsed()) * 100.0;
    try_join_all(lessons.iter().map(|lesson| lesson.end(address))).await?;
    let class = &school.classes[0];
    let markbook = fetch(address, &format!("/classes/{}/markbook", class.code), &class.teacher).await?;
    Ok(vec![
        ("from a tap to every screen, median, ms", percentile(times.clone(), 50)),
        ("the same, p99, ms", percentile(times, 99)),
        ("share of one core, %", share_of_core),
        ("a class's markbook as its lesson ends, ms", markbook.ms),
        ("peak memory, MiB", server.peak_mib()?),
    ])
}
