//! Tests and their marks. The clock starts at noon on 24 March, in UTC.

use parlour_games::{GameId, HomeworkId, PlayerId, Practice, RoomCode};
use serde_json::{Value, json};

use super::school::{DAY, HOUR, School, brief, list_of};
use super::{Parlour, code, view};
use crate::{Actor, HomeworkBrief, HomeworkChanges, Ruling, Subject, TestChanges, TestTerms, read_time};

on_both!(
    a_test_gives_exactly_the_marks_that_were_earned,
    nothing_tells_a_pupil_their_mark_until_it_is_released,
    an_answer_is_accepted_for_everybody_and_a_slip_can_earn_half,
    an_answer_that_is_accepted_as_it_is_typed_counts,
    a_paper_that_is_cut_short_shows_every_word_and_its_resit_keeps_what_was_accepted,
    a_test_is_open_between_two_times_and_absence_is_not_zero,
    nobody_is_absent_or_has_a_mark_before_a_test_is_over,
    a_typed_mark_is_the_pupils_and_goes_with_them,
    an_answer_that_cannot_be_added_to_the_list_is_not_accepted,
    marks_are_released_to_one_class_while_another_has_yet_to_sit,
    a_test_in_hand_closes_the_pages_with_its_answers,
);

pub(super) const WORDS: &str = "le renard=fox|l'élève=pupil|la table=desk|le loup=wolf";

pub(super) async fn french(parlour: &Parlour) -> School {
    let school = parlour.school().await;
    let list = parlour
        .engine
        .library
        .create_list(&Actor::new(school.teacher), list_of("fr", WORDS))
        .await;
    School { list: list.unwrap().id, ..school }
}

pub(super) async fn set(parlour: &Parlour, school: &School, options: Value, brief: HomeworkBrief) -> HomeworkId {
    let (teacher, options) = (Actor::new(school.teacher), serde_json::from_value(options).unwrap());
    parlour
        .engine
        .coursework
        .set_homework(&teacher, &school.list, GameId::Recall, options, brief)
        .await
        .unwrap()
        .id
}

/// Gives what `write` makes of each right answer, until the game is over.
pub(super) async fn play(parlour: &Parlour, pupil: PlayerId, room: &RoomCode, write: impl Fn(&str) -> &str) {
    let mut seen = view(&parlour.engine.rooms.snapshot(&Actor::new(pupil), room).await.unwrap());
    while seen["over"] == false {
        let pairs = WORDS.split('|').filter_map(|pair| pair.split_once('='));
        let mut both_ways = pairs.flat_map(|(word, meaning)| [(meaning, word), (word, meaning)]);
        let (_, answer) = both_ways.find(|(clue, _)| seen["clue"] == *clue).unwrap();
        let action = match write(answer) {
            "" => json!({"type": "pass"}),
            text => json!({"type": "answer", "text": text}),
        };
        seen = view(&parlour.act(pupil, room, action).await);
    }
}

pub(super) async fn sit(parlour: &Parlour, pupil: PlayerId, work: &HomeworkId, write: impl Fn(&str) -> &str) {
    play(parlour, pupil, &parlour.homework_room(pupil, work).await, write).await;
}

pub(super) fn typing(pupil: PlayerId, mark: f64) -> HomeworkChanges {
    HomeworkChanges { marks: [(pupil, Some(mark))].into(), ..HomeworkChanges::default() }
}

/// Of the latest work, for each pupil in alphabetical order.
pub(super) async fn marks(parlour: &Parlour, school: &School) -> Vec<String> {
    let rows = parlour.engine.marks.markbook(&school.class).await.unwrap().pupils;
    let describe = |mark: &crate::HomeworkMark| match mark.share() {
        Some(_) => format!("{}/{}", mark.points(), mark.of),
        None => (if mark.absent { "absent" } else { "-" }).to_owned(),
    };
    rows.iter().filter_map(|row| row.homework.last()).map(describe).collect()
}

async fn a_test_gives_exactly_the_marks_that_were_earned(parlour: Parlour) {
    let school = french(&parlour).await;
    let teacher = Actor::new(school.teacher);
    let cy = parlour
        .engine
        .classes
        .add_pupils(&teacher, &school.class, &["Cy Thrum".into()], &[])
        .await
        .unwrap()[0]
        .id;
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    let room = parlour.homework_room(school.ada.id, &test).await;
    parlour
        .act(school.ada.id, &room, json!({"type": "answer", "text": "a first thought"}))
        .await;
    parlour.act(school.ada.id, &room, json!({"type": "go", "index": 0})).await;
    sit(&parlour, school.ada.id, &test, |word| word).await;
    sit(&parlour, school.bo.id, &test, |word| if word.starts_with("le ") { word } else { "rien" }).await;
    sit(&parlour, cy, &test, |_| "").await;
    assert_eq!(marks(&parlour, &school).await, ["4/4", "2/4", "0/4"]);

    assert_eq!(code(parlour.send(school.ada.id, &room, json!({"type": "restart"})).await), "already_sat");
    let sample = set(&parlour, &school, json!({"test": true, "word_count": 2}), brief(&[&school.class], "")).await;
    for pupil in [school.ada.id, school.bo.id] {
        sit(&parlour, pupil, &sample, |_| "rien").await;
    }
    let wrong = parlour.engine.marks.wrong_answers(&teacher, &sample).await.unwrap();
    assert!(wrong.iter().map(|answer| answer.pupils).eq([2, 2]), "everybody has the same sample");
}

async fn nothing_tells_a_pupil_their_mark_until_it_is_released(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, ada) = (&parlour.engine, school.ada.id);
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    sit(&parlour, ada, &test, |word| if word == "le loup" { "rien" } else { word }).await;
    let told = async || {
        let (work, agenda) =
            (engine.coursework.homework(&test).await.unwrap(), engine.marks.agenda(ada).await.unwrap());
        let right = engine.coursework.progress(ada, &work).await.unwrap().right;
        let paper = engine.marks.marked_paper(ada, &work).await.unwrap().map(|paper| paper.mark);
        let words = engine.coursework.words_to_revise(&Actor::new(ada), &test).await.unwrap();
        (right, agenda.finished[0].mark.right, agenda.due, paper, words.is_some())
    };
    let on_sheets = async || {
        let sheets = engine.marks.records_for_families(&school.class).await.unwrap();
        sheets.iter().flat_map(|sheet| &sheet.homework).map(|own| own.mark.right).sum::<u32>()
    };
    assert_eq!((told().await, on_sheets().await), ((0, 0, 0, None, false), 0));
    assert_eq!(code(engine.coursework.release(&Actor::new(ada), &test).await), "wrong_key");
    engine.coursework.release(&Actor::new(school.teacher), &test).await.unwrap();
    assert_eq!((told().await, on_sheets().await), ((3, 3, 1, Some(3.0), true), 3));
    assert_eq!(code(engine.coursework.begin_homework(&Actor::new(school.bo.id), &test, "").await), "closed");
}

async fn a_paper_that_is_cut_short_shows_every_word_and_its_resit_keeps_what_was_accepted(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher, ada) = (&parlour.engine, &Actor::new(school.teacher), school.ada.id);
    let homework = parlour.homework(&school).await;
    parlour.wait(1);
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    let writing = async || {
        let table = engine.marks.report(teacher, Subject::Homework(&test)).await.unwrap();
        Vec::from_iter(engine.marks.test_marks(&table).await.unwrap().iter().map(|own| own.writing))
    };
    sit(&parlour, school.bo.id, &test, |word| word).await;
    let room = parlour.homework_room(ada, &test).await;
    parlour.act(ada, &room, json!({"type": "answer", "text": "rien"})).await;
    assert_eq!(writing().await, [true, false]);

    engine
        .coursework
        .rule_on(teacher, &test, "la table", "le bureau", Ruling::Accept)
        .await
        .unwrap();
    engine.coursework.release(teacher, &test).await.unwrap();
    assert_eq!(writing().await, [false, false]);
    let paper = engine.marks.marked_paper(ada, &engine.coursework.homework(&test).await.unwrap()).await;
    let given = Vec::from_iter(paper.unwrap().unwrap().answers.into_iter().map(|answer| answer.given));
    assert_eq!(given, [Some("rien".to_owned()), None, None, None]);
    let on_teach = engine.classes.overview(school.teacher).await.unwrap().remove(0).homework;
    assert_eq!(on_teach.unwrap().id, homework, "a test that is over is no longer the class's work");

    parlour.wait(1);
    let resit = engine.coursework.set_again(teacher, &test, brief(&[&school.class], "")).await.unwrap().id;
    sit(&parlour, ada, &resit, |word| if word == "la table" { "Le bureau" } else { word }).await;
    assert_eq!(marks(&parlour, &school).await, ["4/4", "-"]);
}

async fn an_answer_is_accepted_for_everybody_and_a_slip_can_earn_half(parlour: Parlour) {
    let school = french(&parlour).await;
    let (coursework, teacher) = (&parlour.engine.coursework, &Actor::new(school.teacher));
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    fn slips(word: &str) -> &str {
        match word {
            "le renard" => "la renard",
            "l'élève" => "l'eleve",
            "la table" => "Le bureau",
            word => word,
        }
    }
    let adas_room = parlour.homework_room(school.ada.id, &test).await;
    parlour
        .act(school.ada.id, &adas_room, json!({"type": "write", "text": "l", "stay": true}))
        .await;
    play(&parlour, school.ada.id, &adas_room, slips).await;
    let bos_room = parlour.homework_room(school.bo.id, &test).await;
    coursework.rule_on(teacher, &test, "la table", "le bureau", Ruling::Accept).await.unwrap();
    play(&parlour, school.bo.id, &bos_room, slips).await;
    assert_eq!(marks(&parlour, &school).await, ["2/4", "2/4"], "it counts for those who give it later too");
    let wrong = parlour.engine.marks.wrong_answers(teacher, &test).await.unwrap();
    let groups = Vec::from_iter(wrong.iter().map(|answer| (answer.pupils, answer.given.as_str(), answer.accepted)));
    assert_eq!(groups, [(2, "l'eleve", false), (2, "Le bureau", true), (2, "la renard", false)]);
    let typed = parlour
        .engine
        .marks
        .answers(teacher, Subject::Homework(&test), &Default::default(), 1, 100)
        .await;
    assert_eq!(typed.unwrap().answers.len(), 8);

    let change = async |test_changes| {
        coursework
            .change_homework(teacher, &test, HomeworkChanges { test: test_changes, ..Default::default() })
            .await
    };
    change(TestChanges { half_for_accent: Some(true), ..Default::default() }).await.unwrap();
    assert_eq!(marks(&parlour, &school).await[0], "2.5/4");
    let table = parlour.engine.marks.report(teacher, Subject::Homework(&test)).await.unwrap();
    let halves = table.words.iter().filter(|word| table.row(word)[0].unwrap().earns_half);
    assert_eq!(Vec::from_iter(halves.map(|word| &word.word.text)), ["l'élève"]);
    change(TestChanges { half_for_article: Some(true), ..Default::default() }).await.unwrap();
    coursework
        .rule_on(teacher, &test, "la table", "le bureau", Ruling::TakeBack)
        .await
        .unwrap();
    assert_eq!(marks(&parlour, &school).await[0], "2/4");
    coursework
        .rule_on(teacher, &test, "la table", "le bureau", Ruling::AcceptInList)
        .await
        .unwrap();
    assert_eq!(marks(&parlour, &school).await[0], "3/4");
    assert_eq!(parlour.engine.library.list(&school.list).await.unwrap().words.answers(2), ["la table", "le bureau"]);
    assert_eq!(code(coursework.rule_on(teacher, &test, "le chat", "x", Ruling::Accept).await), "unknown_word");
}

async fn an_answer_that_is_accepted_as_it_is_typed_counts(parlour: Parlour) {
    let school = french(&parlour).await;
    let (coursework, teacher) = (&parlour.engine.coursework, &Actor::new(school.teacher));
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    let accepting = async {
        for (word, _) in WORDS.split('|').filter_map(|pair| pair.split_once('=')) {
            coursework.rule_on(teacher, &test, word, "être", Ruling::Accept).await.unwrap();
        }
    };
    tokio::join!(
        accepting,
        sit(&parlour, school.ada.id, &test, |_| "Être"),
        sit(&parlour, school.bo.id, &test, |_| "ÊTRE")
    );
    assert_eq!(marks(&parlour, &school).await, ["4/4", "4/4"]);
}

async fn a_test_is_open_between_two_times_and_absence_is_not_zero(parlour: Parlour) {
    let school = french(&parlour).await;
    let (coursework, teacher) = (&parlour.engine.coursework, &Actor::new(school.teacher));
    parlour.engine.classes.set_timezone(&school.class, "America/New_York").await.unwrap();
    let school =
        School { class: parlour.engine.classes.own_class(teacher, &school.class.code).await.unwrap(), ..school };
    let times = TestTerms {
        opens_at: read_time("09:00").unwrap(),
        closes_at: read_time("10:00").unwrap(),
        ..TestTerms::default()
    };
    let test = set(
        &parlour,
        &school,
        json!({"test": true}),
        HomeworkBrief { test: times, ..brief(&[&school.class], "2027-03-24") },
    )
    .await;
    let undated = HomeworkChanges { classes: brief(&[&school.class], "").classes, ..Default::default() };
    assert_eq!(code(coursework.change_homework(teacher, &test, undated).await), "bad_time");
    let ada = school.ada.id;
    assert_eq!(code(coursework.begin_homework(&Actor::new(ada), &test, "").await), "not_open");
    parlour.wait(HOUR + 1);
    let room = parlour.homework_room(ada, &test).await;
    parlour.act(ada, &room, json!({"type": "answer", "text": "rien"})).await;
    assert_eq!(marks(&parlour, &school).await, ["-", "-"]);
    parlour.wait(HOUR);
    assert_eq!(code(parlour.send(ada, &room, json!({"type": "play", "action": {"type": "pass"}})).await), "closed");
    assert_eq!(marks(&parlour, &school).await, ["0/4", "absent"]);
    assert!(parlour.engine.marks.agenda(school.bo.id).await.unwrap().to_do.is_empty());

    parlour.wait(1);
    let on_paper = HomeworkBrief {
        test: TestTerms { is_supervised: true, ..TestTerms::default() },
        ..brief(&[&school.class], "")
    };
    let resit = coursework.set_again(teacher, &test, on_paper).await.unwrap().id;
    assert_eq!(code(coursework.change_homework(teacher, &resit, typing(ada, 4.5)).await), "bad_mark");
    coursework.change_homework(teacher, &resit, typing(school.bo.id, 3.5)).await.unwrap();
    assert_eq!(marks(&parlour, &school).await, ["absent", "3.5/4"]);
    let markbook = parlour.engine.marks.markbook(&school.class).await.unwrap();
    assert_eq!((markbook.first_sitting_of(1), markbook.pupils[1].average), (0, Some(88)));

    coursework.change_homework(teacher, &resit, typing(ada, 3.0)).await.unwrap();
    assert_eq!(marks(&parlour, &school).await, ["3/4", "3.5/4"]);
    let markbook = parlour.engine.marks.markbook(&school.class).await.unwrap();
    assert_eq!(markbook.pupils[0].average, Some(75), "the nought of her first sitting no longer counts");
}

async fn marks_are_released_to_one_class_while_another_has_yet_to_sit(parlour: Parlour) {
    let school = french(&parlour).await;
    let (coursework, teacher) = (&parlour.engine.coursework, &Actor::new(school.teacher));
    let (second, cy) = parlour.second_class(school.teacher, &[]).await;
    let mut both = brief(&[&school.class, &second], "");
    both.classes[1].dates.opens = crate::read_date("2027-03-25").unwrap();
    let test = set(&parlour, &school, json!({"test": true}), both).await;
    sit(&parlour, school.ada.id, &test, |word| word).await;
    assert_eq!(code(coursework.set_again(teacher, &test, brief(&[&school.class], "")).await), "still_open");
    coursework.release(teacher, &test).await.unwrap();
    parlour.wait(DAY);
    sit(&parlour, cy.id, &test, |word| word).await;
    let told = async |pupil| {
        let agenda = parlour.engine.marks.agenda(pupil).await.unwrap();
        let progress = coursework.progress(pupil, &coursework.homework(&test).await.unwrap()).await.unwrap();
        (agenda.finished[0].mark.right, agenda.met, progress.right)
    };
    assert_eq!([told(school.ada.id).await, told(cy.id).await], [(4, 4, 4), (0, 0, 0)]);
    coursework.release(teacher, &test).await.unwrap();
    assert_eq!(told(cy.id).await, (4, 4, 4));
}

async fn a_test_in_hand_closes_the_pages_with_its_answers(parlour: Parlour) {
    let school = french(&parlour).await;
    let (coursework, ada) = (&parlour.engine.coursework, &Actor::new(school.ada.id));
    let homework = parlour.homework(&school).await;
    sit(&parlour, school.ada.id, &homework, |word| word).await;
    let peeks = async || {
        [
            code(coursework.words_to_revise(ada, &homework).await),
            code(coursework.begin_homework(ada, &homework, "").await),
        ]
    };
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    assert_eq!(peeks().await, ["ok"; 2]);
    let room = parlour.homework_room(school.ada.id, &test).await;
    assert_eq!(peeks().await, ["in_test"; 2]);
    parlour.act(school.ada.id, &room, json!({"type": "quit"})).await;
    assert_eq!(peeks().await, ["ok"; 2]);
    let lesson = parlour.lesson_of(&school, GameId::Recall, json!({"test": true})).await;
    parlour.begin(&school, &lesson, &[school.ada.id]).await;
    assert_eq!(code(coursework.practise(ada, Practice::Due, Default::default()).await), "in_test");
}

pub(super) fn on_paper(school: &School, due: &str) -> HomeworkBrief {
    HomeworkBrief { test: TestTerms { is_supervised: true, ..TestTerms::default() }, ..brief(&[&school.class], due) }
}

/// Both pupils are sitting it.
pub(super) async fn test_in_lesson(parlour: &Parlour, school: &School) -> (RoomCode, HomeworkId) {
    let lesson = parlour.lesson_of(school, GameId::Recall, json!({"test": true})).await;
    parlour.begin(school, &lesson, &[school.ada.id, school.bo.id]).await;
    let test = parlour
        .engine
        .rooms
        .snapshot(&Actor::new(school.teacher), &lesson)
        .await
        .unwrap()
        .homework;
    (lesson, test.unwrap())
}

async fn nobody_is_absent_or_has_a_mark_before_a_test_is_over(parlour: Parlour) {
    let school = french(&parlour).await;
    set(&parlour, &school, json!({"test": true}), on_paper(&school, "2027-03-26")).await;
    assert_eq!(marks(&parlour, &school).await, ["-", "-"]);
    assert!(parlour.engine.marks.agenda(school.ada.id).await.unwrap().to_do.is_empty());
    parlour.wait(3 * DAY);
    assert_eq!(marks(&parlour, &school).await, ["absent", "absent"]);

    let (lesson, _) = test_in_lesson(&parlour, &school).await;
    parlour.act(school.ada.id, &lesson, json!({"type": "answer", "text": "rien"})).await;
    assert_eq!(marks(&parlour, &school).await, ["-", "-"]);
    parlour.order(school.teacher, &lesson, "end").await;
    assert_eq!(marks(&parlour, &school).await, ["0/4", "0/4"]);
}

async fn a_typed_mark_is_the_pupils_and_goes_with_them(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher, ada) = (&parlour.engine, &Actor::new(school.teacher), school.ada.id);
    parlour.second_class(school.teacher, &[ada]).await;
    let test = set(&parlour, &school, json!({"test": true}), on_paper(&school, "")).await;
    engine
        .coursework
        .change_homework(teacher, &test, typing(school.bo.id, 3.0))
        .await
        .unwrap();
    engine
        .marks
        .merge_in_report(teacher, Subject::Homework(&test), school.bo.id, ada)
        .await
        .unwrap();
    engine.coursework.release(teacher, &test).await.unwrap();
    let progress = engine
        .coursework
        .progress(ada, &engine.coursework.homework(&test).await.unwrap())
        .await
        .unwrap();
    assert_eq!((progress.right, progress.finished), (3, true));

    engine.classes.remove_pupil(&school.class, ada).await.unwrap();
    assert_eq!(parlour.count("paper_marks").await, 0);
}

async fn an_answer_that_cannot_be_added_to_the_list_is_not_accepted(parlour: Parlour) {
    let school = french(&parlour).await;
    let test = parlour.homework_of(&school, GameId::Recall, json!({"test": true})).await;
    sit(&parlour, school.ada.id, &test, |word| if word == "le loup" { "rien" } else { word }).await;
    let colleague = parlour.colleague(school.teacher, crate::Shared::Class(school.class.code.clone())).await;
    let ruling = parlour
        .engine
        .coursework
        .rule_on(&Actor::new(colleague), &test, "le loup", "rien", Ruling::AcceptInList)
        .await;
    assert_eq!((code(ruling), &*marks(&parlour, &school).await[0]), ("wrong_key", "3/4"));
    for (teacher, may) in [(school.teacher, true), (colleague, false)] {
        assert_eq!(parlour.engine.coursework.may_accept_in_list(&Actor::new(teacher), &test).await.unwrap(), may);
    }
}
