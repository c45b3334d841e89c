//! Whom and what a report names, and the stray names in it.

use parlour_games::{GameId, Mode, PlayerId, RoomCode};
use serde_json::json;

use super::school::{School, WORDS};
use super::{Parlour, code, view};
use crate::{Actor, AnswerFilter, Concern, Subject};

on_both!(
    those_who_solve_nothing_do_nothing_or_cannot_be_judged_are_named,
    homework_counts_the_whole_class,
    a_teacher_sees_what_was_typed,
    a_stray_name_is_merged_or_removed_in_any_report,
    a_banned_guest_leaves_the_report_and_comes_back_with_their_work,
);

async fn enrol(parlour: &Parlour, school: &School, count: usize) -> Vec<PlayerId> {
    let names = Vec::from_iter((0..count).map(|number| format!("Pupil {number}").as_str().into()));
    let cards = parlour
        .engine
        .classes
        .add_pupils(&Actor::new(school.teacher), &school.class, &names, &[])
        .await
        .unwrap();
    cards.iter().map(|card| card.id).collect()
}

async fn word_for(parlour: &Parlour, pupil: PlayerId, room: &RoomCode) -> &'static str {
    let game = view(&parlour.engine.rooms.snapshot(&Actor::new(pupil), room).await.unwrap());
    WORDS.into_iter().find(|(_, clue)| game["clue"] == *clue).unwrap().0
}

async fn those_who_solve_nothing_do_nothing_or_cannot_be_judged_are_named(parlour: Parlour) {
    let school = parlour.school().await;
    let [idle, late, _absent] = enrol(&parlour, &school, 3).await[..] else { unreachable!() };
    let lesson = &parlour.lesson_of(&school, GameId::Anagrams, json!({})).await;
    parlour.begin(&school, lesson, &[school.ada.id, school.bo.id, idle]).await;
    for round in 0..4 {
        let solvers = match round {
            0 => vec![school.ada.id, school.bo.id],
            3 => vec![school.ada.id, late],
            _ => vec![school.ada.id],
        };
        for pupil in solvers {
            parlour.guess(pupil, lesson, word_for(&parlour, pupil, lesson).await).await.unwrap();
        }
        parlour.order(school.teacher, lesson, "end").await;
        if round == 2 {
            parlour.order(late, lesson, "join").await;
        }
        parlour.order(school.teacher, lesson, "restart").await;
    }
    let report = parlour.report(school.teacher, Subject::Room(lesson)).await;
    let expected = [None, Some(Concern::EmptyRounds), Some(Concern::NoAnswers), Some(Concern::TooFewAnswers)];
    assert_eq!((&report.concerns[..], &report.absent[..]), (&expected[..], &["Pupil 2".to_owned()][..]));
}

async fn homework_counts_the_whole_class(parlour: Parlour) {
    let school = parlour.school().await;
    let others = enrol(&parlour, &school, 3).await;
    let homework = &parlour.homework(&school).await;
    parlour.do_homework(school.ada.id, homework, &["otter"]).await;
    parlour.do_homework(school.bo.id, homework, &[]).await;
    let table = parlour
        .engine
        .marks
        .report(&Actor::new(school.teacher), Subject::Homework(homework))
        .await
        .unwrap();
    let finished = Vec::from_iter(table.pupils.iter().map(|pupil| table.has_finished(pupil)));
    assert_eq!(finished, [true, true, false, false, false]);
    assert!(table.weak_words().is_empty(), "one in five is no third");

    parlour.do_homework(others[0], homework, &["otter"]).await;
    assert_eq!(parlour.report(school.teacher, Subject::Homework(homework)).await.weak_words, ["otter"]);
}

async fn a_teacher_sees_what_was_typed(parlour: Parlour) {
    let school = parlour.school().await;
    let (ada, lesson) = (school.ada.id, &parlour.lesson(&school).await);
    let word = word_for(&parlour, ada, lesson).await;
    parlour.act(ada, lesson, json!({"type": "answer", "text": " =beaver\u{202e} "})).await;
    parlour.act(ada, lesson, json!({"type": "next"})).await;
    parlour.recall(ada, lesson, &[]).await;

    let answers = async |reader: PlayerId, only_wrong, page| {
        let filter = AnswerFilter { only_wrong, ..AnswerFilter::default() };
        parlour
            .engine
            .marks
            .answers(&Actor::new(reader), Subject::Room(lesson), &filter, page, 3)
            .await
    };
    let wrong = answers(school.teacher, true, 1).await.unwrap().answers;
    let wrong = Vec::from_iter(wrong.iter().map(|answer| (&*answer.pupil, &*answer.word, answer.given.as_deref())));
    assert_eq!(wrong, [("Adalind Quist", word, Some("=beaver"))]);
    for (number, expected) in [(1, (3, true)), (2, (1, false)), (u32::MAX, (0, false))] {
        let page = answers(school.teacher, false, number).await.unwrap();
        assert_eq!((page.answers.len(), page.has_more), expected);
    }
    assert_eq!(code(answers(ada, false, 1).await), "not_host");
}

async fn a_stray_name_is_merged_or_removed_in_any_report(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let teacher = &Actor::new(school.teacher);
    let room = &parlour
        .open(school.teacher, GameId::Recall, Mode::Class, json!({"list": school.list}))
        .await;
    let homework =
        engine
            .coursework
            .set_homework(teacher, &school.list, GameId::Recall, Default::default(), Default::default());
    let homework = &homework.await.unwrap().id;
    let guests = [parlour.player("Cy").await, parlour.player("Cyy").await, parlour.player("Rude").await];
    parlour.begin(&school, room, &guests).await;
    for (guest, name) in guests.into_iter().zip(["Cy", "Cyy", "Rude"]) {
        let own = engine.coursework.begin_homework(&Actor::new(guest), homework, name).await.unwrap().code;
        for room in [room, &own] {
            parlour.recall(guest, room, &[]).await;
        }
    }

    let [cy, misspelt, rude] = guests;
    for subject in [Subject::Room(room), Subject::Homework(homework)] {
        assert_eq!(code(engine.marks.merge_in_report(teacher, subject, cy, cy).await), "same_pupil");
        assert_ne!(code(engine.marks.remove_from_report(&Actor::new(cy), subject, rude).await), "ok");
        engine.marks.merge_in_report(teacher, subject, misspelt, cy).await.unwrap();
        engine.marks.remove_from_report(teacher, subject, rude).await.unwrap();
        assert_eq!(code(engine.marks.remove_from_report(teacher, subject, rude).await), "unknown_pupil");
        let report = parlour.report(school.teacher, subject).await;
        assert_eq!((&report.pupils[..], report.words[0].tries), (&["Cy".to_owned()][..], 2));
    }
    for table in ["answers", "participants", "placings"] {
        assert_eq!(parlour.count(&format!("{table} WHERE player <> {cy}")).await, 0, "{table}");
    }
}

async fn a_banned_guest_leaves_the_report_and_comes_back_with_their_work(parlour: Parlour) {
    let school = parlour.school().await;
    let room = &parlour
        .open(school.teacher, GameId::Recall, Mode::Class, json!({"list": school.list}))
        .await;
    let guests = [parlour.player("Cy").await, parlour.player("Di").await];
    parlour.begin(&school, room, &guests).await;
    for guest in guests {
        parlour.recall(guest, room, &[]).await;
    }
    for (command, tries) in
        [(json!({"type": "kick", "seat": 0, "ban": true}), 1), (json!({"type": "unban", "seat": 0}), 2)]
    {
        parlour.send(school.teacher, room, command).await.unwrap();
        assert_eq!(parlour.report(school.teacher, Subject::Room(room)).await.words[0].tries, tries);
    }
    parlour.engine.rooms.delete_lesson(&Actor::new(school.teacher), room).await.unwrap();
    assert_eq!([parlour.count("answers").await, parlour.count("participants").await], [0, 0]);
}
