//! Random histories of a class: games, days, zones, merges, corrections and restarts. Every figure equals the model's.

mod model;
mod play;

use std::collections::HashMap;

use jiff::civil::Date;
use parlour_games::{HomeworkId, Millis, PlayerId, Random, RoomCode};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Parlour;
use super::school::{DAY, HOUR, School, list_of};
use crate::{Actor, Subject};
use model::{Deed, Mark, Model};

const MEANINGS: [&str; 3] = ["it swims", "it wades", "it hunts"];
const SPELLINGS: [[&str; 2]; 3] = [["otter", "ottir"], ["heron", "herun"], ["stoat", "stoad"]];
const ZONES: [&str; 4] = ["UTC", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Kiritimati"];
const PAUSES: [i64; 7] = [60, 3 * HOUR, 8 * HOUR - 1, 8 * HOUR, 13 * HOUR, DAY, 4 * DAY];
const STEPS: usize = 70;

struct SetWork {
    id: HomeworkId,
    due: Date,
    set_at: Millis,
}

struct History {
    parlour: Parlour,
    school: School,
    model: Model,
    random: Random,
    pupils: Vec<PlayerId>,
    /// Of those who came after the class was made.
    joined_at: HashMap<PlayerId, Millis>,
    /// Each word as the list has it now.
    spellings: [&'static str; 3],
    lessons: Vec<RoomCode>,
    homework: Vec<SetWork>,
}

impl History {
    async fn begin(parlour: Parlour, seed: u64) -> Self {
        let school = parlour.school().await;
        let mut history = Self {
            model: Model { events: Vec::new(), zone: "UTC" },
            random: Random::seed_from_u64(seed),
            pupils: vec![school.ada.id, school.bo.id],
            spellings: SPELLINGS.map(|spellings| spellings[0]),
            joined_at: HashMap::new(),
            lessons: Vec::new(),
            homework: Vec::new(),
            parlour,
            school,
        };
        history.enrol("Cy").await;
        history.set_homework().await;
        history
    }

    fn teacher(&self) -> Actor {
        Actor::new(self.school.teacher)
    }

    async fn enrol(&mut self, name: &str) {
        let cards = self
            .parlour
            .engine
            .classes
            .add_pupils(&self.teacher(), &self.school.class, &[name.into()], &[])
            .await;
        let id = cards.unwrap()[0].id;
        self.pupils.push(id);
        self.joined_at.insert(id, self.parlour.engine.node.now());
    }

    async fn take_step(&mut self, step: usize) {
        let pupil = *self.pupils.choose(&mut self.random).unwrap();
        match self.random.random_range(0..40) {
            0..10 => self.parlour.wait(*PAUSES.choose(&mut self.random).unwrap()),
            10..15 => self.have_lesson().await,
            15..18 => self.set_homework().await,
            18..28 => self.do_some_homework(pupil).await,
            28..33 => self.practise(pupil).await,
            33..36 => self.correct_a_word().await,
            36..38 => self.move_to_another_zone().await,
            38 => self.merge(pupil, step).await,
            _ => self.parlour.engine = self.parlour.node().await,
        }
    }

    async fn correct_a_word(&mut self) {
        let word = self.random.random_range(0..SPELLINGS.len());
        self.spellings[word] = SPELLINGS[word][usize::from(self.spellings[word] == SPELLINGS[word][0])];
        let rows =
            Vec::from_iter(self.spellings.iter().zip(MEANINGS).map(|(word, meaning)| format!("{word}={meaning}")));
        let words = list_of("en", &rows.join("|"));
        self.parlour
            .engine
            .library
            .replace_list(&self.teacher(), &self.school.list, words, None)
            .await
            .unwrap();
    }

    async fn move_to_another_zone(&mut self) {
        self.model.zone = ZONES.choose(&mut self.random).unwrap();
        self.parlour
            .engine
            .classes
            .set_timezone(&self.school.class, self.model.zone)
            .await
            .unwrap();
        self.school.class = self
            .parlour
            .engine
            .classes
            .own_class(&self.teacher(), &self.school.class.code)
            .await
            .unwrap();
    }

    async fn merge(&mut self, from: PlayerId, step: usize) {
        self.pupils.retain(|&pupil| pupil != from);
        let into = *self.pupils.choose(&mut self.random).unwrap();
        self.parlour.engine.classes.merge_pupils(&self.school.class, from, into).await.unwrap();
        self.model.merge(from, into);
        let earlier = [from, into]
            .map(|pupil| self.joined_at.get(&pupil).copied().unwrap_or(0))
            .into_iter()
            .min();
        self.joined_at.extend(earlier.map(|time| (into, time)));
        self.enrol(&format!("Pupil {step}")).await;
    }

    /// When the pupil first solved each word of a homework that they have solved.
    fn solved_at(&self, id: &str, pupil: PlayerId) -> Vec<Millis> {
        let first = |word| {
            self.model
                .marks_in(id, true, pupil, word)
                .into_iter()
                .find(|&(mark, _)| mark != Mark::Missed)
        };
        (0..MEANINGS.len()).filter_map(first).map(|(_, at)| at).collect()
    }

    async fn check_report(&self, subject: Subject<'_>) {
        let id = subject.id();
        let report = self.parlour.report(self.school.teacher, subject).await;
        assert!(report.words.iter().all(|row| self.spellings.contains(&row.word.as_str())));
        for (word, spelling) in self.spellings.iter().enumerate() {
            let row = report.words.iter().find(|row| row.word == *spelling);
            for &pupil in &self.pupils {
                let marks = self.model.marks_in(id, matches!(subject, Subject::Homework(_)), pupil, word);
                let at_least = |worst| marks.iter().filter(|&&(mark, _)| mark <= worst).count() as u32;
                let cell = row.zip(report.pupil_ids.iter().position(|&id| id == pupil));
                let figures = cell.map(|(row, at)| {
                    [row.recalled_by_pupil[at], row.right_by_pupil[at], row.by_pupil[at][0], row.by_pupil[at][1]]
                });
                let expected = [Mark::Recalled, Mark::Right, Mark::Helped, Mark::Missed].map(at_least);
                assert_eq!(figures.unwrap_or_default(), expected, "{spelling}: {:#?}", self.model.marks(pupil, word));
            }
        }
        let tries = self.model.events.iter().filter(|event| event.report == id && event.deed != Deed::Saw);
        let listed = self
            .parlour
            .engine
            .marks
            .answers(&self.teacher(), subject, &Default::default(), 1, 1000)
            .await
            .unwrap();
        let listed = listed.answers.iter().map(|answer| (answer.pupil_id, answer.word.as_str(), answer.at));
        assert_eq!(
            Vec::from_iter(listed),
            Vec::from_iter(tries.map(|event| (event.pupil, self.spellings[event.word], event.at)))
        );
    }

    async fn check_homework(&self, work: &SetWork, pupil: PlayerId, mark: &crate::HomeworkMark) {
        let firsts = Vec::from_iter(
            (0..MEANINGS.len()).filter_map(|word| self.model.marks_in(&work.id, true, pupil, word).first().copied()),
        );
        let at_least = |worst| firsts.iter().filter(|&&(mark, _)| mark <= worst).count();
        let solved_at = self.solved_at(&work.id, pupil);
        let expected = [solved_at.len(), at_least(Mark::Right), at_least(Mark::Recalled)];
        assert_eq!([mark.done, mark.right, mark.recalled].map(|count| count as usize), expected);
        let homework = self.parlour.engine.coursework.homework(&work.id).await.unwrap();
        let progress = self.parlour.engine.coursework.progress(pupil, &homework).await.unwrap();
        assert_eq!([progress.done, progress.right, progress.recalled], expected);

        let is_finished = solved_at.len() == MEANINGS.len();
        let tries = self
            .model
            .events
            .iter()
            .filter(|event| (&*event.report, event.pupil) == (&*work.id, pupil) && event.deed != Deed::Saw);
        let worked_at = if is_finished {
            solved_at.into_iter().max()
        } else {
            tries.map(|event| event.at).max()
        };
        let came_too_late = self
            .joined_at
            .get(&pupil)
            .is_some_and(|&time| time > work.set_at && self.model.day(time) >= work.due);
        let is_past_due = |time| self.model.day(time) > work.due && !came_too_late;
        let expected = [
            worked_at.is_some(),
            worked_at.is_some_and(is_past_due),
            !is_finished && is_past_due(self.parlour.engine.node.now()),
        ];
        assert_eq!([mark.begun, mark.late, mark.overdue], expected);
    }

    /// Returns how many words the class knows.
    async fn check_markbook(&self) -> u32 {
        let markbook = self.parlour.engine.marks.markbook(&self.school.class).await.unwrap();
        assert_eq!(markbook.pupils.len(), self.pupils.len());
        for row in &markbook.pupils {
            let met =
                (0..MEANINGS.len()).filter_map(|word| Some((self.spellings[word], self.model.knows(row.id, word)?)));
            let mut met = Vec::from_iter(met);
            met.sort();
            let words = self
                .parlour
                .engine
                .marks
                .words_of_pupil(&self.teacher(), &self.school.class, row.id)
                .await
                .unwrap();
            assert_eq!(Vec::from_iter(words.iter().map(|learnt| (&*learnt.word.text, learnt.memory.is_known()))), met);
            let known = met.iter().filter(|&&(_, is_known)| is_known).count();
            assert_eq!([row.known, row.learning].map(|count| count as usize), [known, met.len() - known]);
            for work in &self.homework {
                self.check_homework(work, row.id, row.homework.iter().find(|mark| mark.id == work.id).unwrap())
                    .await;
            }
        }
        let known: u32 = markbook.pupils.iter().map(|row| row.known).sum();
        assert_eq!(markbook.weeks.last().map_or(0, |week| week.1), i64::from(known));
        known
    }
}

/// Returns how many words were known, added up over all the checks.
async fn run(parlour: Parlour, seed: u64) -> u32 {
    println!("seed {seed}");
    let mut history = History::begin(parlour, seed).await;
    let mut known = 0;
    for step in 1..=STEPS {
        history.take_step(step).await;
        if step % 5 == 0 {
            known += history.check_markbook().await;
        }
    }
    let lessons = history.lessons.iter().map(Subject::Room);
    for subject in lessons.chain(history.homework.iter().map(|work| Subject::Homework(&work.id))) {
        history.check_report(subject).await;
    }
    known
}

#[tokio::test]
async fn every_figure_equals_the_models_on_sqlite() {
    let mut known = 0;
    for seed in 0..std::env::var("SEEDS").map_or(12, |seeds| seeds.parse().unwrap()) {
        known += run(Parlour::sqlite().await, seed).await;
    }
    assert!(known > 0, "no history was long enough to learn anything");
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_figure_equals_the_models_on_postgres() {
    for seed in 100..103 {
        run(Parlour::postgres().await, seed).await;
    }
}
