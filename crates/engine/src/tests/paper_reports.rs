//! What a test's report makes of papers that were cut short, replaced by a typed mark, or merged.

use parlour_games::{GameId, HomeworkId};
use serde_json::json;

use super::Parlour;
use super::papers::{french, marks, on_paper, play, set, sit, test_in_lesson, typing};
use super::school::{DAY, School, brief};
use crate::{Actor, Concern, HomeworkChanges, Subject, TestChanges};

on_both!(
    questions_that_were_not_reached_are_missed_once_the_test_closes,
    a_typed_mark_shows_what_it_replaces_and_the_better_of_two_stands,
    a_typed_mark_says_who_is_struggling,
    half_marks_count_in_a_merge_and_against_struggling,
    a_merge_keeps_the_better_answer_to_each_word,
);

/// For each pupil: how many words the report has as missed, how many they answered, and what a typed mark replaces.
async fn reported(parlour: &Parlour, school: &School, test: &HomeworkId) -> Vec<(u32, u32, Option<f64>)> {
    let engine = &parlour.engine;
    let table = engine.marks.report(&Actor::new(school.teacher), Subject::Homework(test)).await.unwrap();
    let marks = engine.marks.test_marks(&table).await.unwrap();
    let rows = table.pupils.iter().zip(marks);
    rows.map(|(pupil, own)| (pupil.totals.missed, own.answered, own.replaced_mark)).collect()
}

async fn questions_that_were_not_reached_are_missed_once_the_test_closes(parlour: Parlour) {
    let school = french(&parlour).await;
    let (ada, wrong) = (school.ada.id, json!({"type": "answer", "text": "rien"}));
    let test = set(&parlour, &school, json!({"test": true}), brief(&[&school.class], "2027-03-24")).await;
    parlour.act(ada, &parlour.homework_room(ada, &test).await, wrong.clone()).await;
    assert_eq!(reported(&parlour, &school, &test).await, [(1, 1, None), (0, 0, None)]);
    parlour.wait(DAY);
    assert_eq!(reported(&parlour, &school, &test).await, [(4, 1, None), (0, 0, None)], "absence misses nothing");
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&test)).await.weak_words.len(), 4);

    let (lesson, test) = test_in_lesson(&parlour, &school).await;
    parlour.act(ada, &lesson, wrong).await;
    assert_eq!(reported(&parlour, &school, &test).await[0].0, 1);
    parlour.order(school.teacher, &lesson, "end").await;
    assert_eq!(reported(&parlour, &school, &test).await[0].0, 4);
}

async fn a_typed_mark_shows_what_it_replaces_and_the_better_of_two_stands(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher, ada, bo) = (&parlour.engine, &Actor::new(school.teacher), school.ada.id, school.bo.id);
    let sat = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    sit(&parlour, bo, &sat, |word| word).await;
    engine.coursework.change_homework(teacher, &sat, typing(ada, 1.0)).await.unwrap();
    for (adas, bos) in [(0.0, 3.5), (3.0, 2.0)] {
        parlour.wait(1);
        let test = set(&parlour, &school, json!({"test": true}), on_paper(&school, "")).await;
        for marks in [typing(ada, adas), typing(bo, bos)] {
            engine.coursework.change_homework(teacher, &test, marks).await.unwrap();
        }
    }

    engine.classes.merge_pupils(&school.class, bo, ada).await.unwrap();
    let markbook = engine.marks.markbook(&school.class).await.unwrap();
    assert_eq!(Vec::from_iter(markbook.pupils[0].homework.iter().map(|mark| mark.points())), [1.0, 3.5, 3.0]);
    assert_eq!(reported(&parlour, &school, &sat).await, [(0, 4, Some(4.0))]);
}

async fn a_typed_mark_says_who_is_struggling(parlour: Parlour) {
    let school = french(&parlour).await;
    let (teacher, ada) = (&Actor::new(school.teacher), school.ada.id);
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    sit(&parlour, ada, &test, |_| "rien").await;
    for marks in [typing(ada, 4.0), typing(school.bo.id, 1.0)] {
        parlour.engine.coursework.change_homework(teacher, &test, marks).await.unwrap();
    }
    let report = parlour.report(school.teacher, Subject::Homework(&test)).await;
    assert_eq!(report.concerns, [None, Some(Concern::Struggling)]);
}

async fn a_merge_keeps_the_better_answer_to_each_word(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher, ada, bo) = (&parlour.engine, &Actor::new(school.teacher), school.ada.id, school.bo.id);
    fn all_but_one(word: &str) -> &str {
        if word == "le loup" { "rien" } else { word }
    }
    let mut tests = Vec::new();
    for (better, poorer) in [(ada, bo), (bo, ada)] {
        let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
        sit(&parlour, better, &test, all_but_one).await;
        parlour.wait(1);
        sit(&parlour, poorer, &test, |_| "rien").await;
        tests.push(test);
    }
    for _ in 0..2 {
        let (lesson, test) = test_in_lesson(&parlour, &school).await;
        play(&parlour, bo, &lesson, all_but_one).await;
        parlour.wait(1);
        play(&parlour, ada, &lesson, |_| "").await;
        engine.rooms.delete_lesson(teacher, &lesson).await.unwrap();
        tests.push(test);
    }

    engine
        .marks
        .merge_in_report(teacher, Subject::Homework(&tests[3]), bo, ada)
        .await
        .unwrap();
    engine.classes.merge_pupils(&school.class, bo, ada).await.unwrap();
    let markbook = engine.marks.markbook(&school.class).await.unwrap();
    assert_eq!(Vec::from_iter(markbook.pupils[0].homework.iter().map(|mark| mark.points())), [3.0; 4]);
    for test in &tests {
        let report = parlour.report(school.teacher, Subject::Homework(test)).await;
        assert_eq!(report.words.iter().map(|word| word.tries).sum::<u32>(), 4, "each word has one answer");
    }
}

async fn half_marks_count_in_a_merge_and_against_struggling(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher, ada, bo) = (&parlour.engine, &Actor::new(school.teacher), school.ada.id, school.bo.id);
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    for (pupil, slip) in [(ada, "l'eleve"), (bo, "élève")] {
        sit(&parlour, pupil, &test, |word| match word {
            "l'élève" => slip,
            "le loup" => "la loup",
            word => word,
        })
        .await;
    }
    let halve = async |accent: bool, article: bool| {
        let halves =
            TestChanges { half_for_accent: Some(accent), half_for_article: Some(article), ..Default::default() };
        let changes = HomeworkChanges { test: halves, ..Default::default() };
        engine.coursework.change_homework(teacher, &test, changes).await.unwrap();
        marks(&parlour, &school).await
    };
    assert_eq!(halve(false, true).await, ["2.5/4", "3/4"]);
    let report = parlour.report(school.teacher, Subject::Homework(&test)).await;
    assert_eq!(report.concerns, [Some(Concern::Struggling), None]);

    engine.classes.merge_pupils(&school.class, bo, ada).await.unwrap();
    assert_eq!(marks(&parlour, &school).await, ["3/4"]);
    assert_eq!(halve(true, false).await, ["2.5/4"]);
}
