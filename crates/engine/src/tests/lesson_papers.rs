//! Tests that are sat in a lesson, by a class or by guests.

use parlour_games::{GameId, HomeworkId, Mode, PlayerId, RoomCode};
use serde_json::json;

use super::papers::{WORDS, french, marks, play, test_in_lesson};
use super::school::{School, list_of, named};
use super::{Parlour, code};
use crate::{Actor, NewRoom, Ruling, Subject};

on_both!(
    a_test_in_a_lesson_is_a_column_of_the_markbook,
    guests_get_their_marks_too_and_keep_them_in_a_class,
    a_test_of_guests_goes_with_its_lesson,
    a_test_that_is_deleted_while_it_is_sat_ends,
    a_correction_reaches_a_lessons_test_and_keeps_what_was_accepted,
);

async fn a_test_in_a_lesson_is_a_column_of_the_markbook(parlour: Parlour) {
    let school = french(&parlour).await;
    let (ada, bo) = (school.ada.id, school.bo.id);
    parlour.engine.classes.set_extra_time(&school.class, ada, 50).await.unwrap();
    let lesson = parlour
        .lesson_of(&school, GameId::Recall, json!({"test": true, "game_seconds": 60}))
        .await;
    parlour.begin(&school, &lesson, &[ada]).await;
    let own = parlour.engine.rooms.snapshot(&Actor::new(ada), &lesson).await.unwrap();
    assert_eq!(own.deadline, Some(own.now + 90_000));
    let test = own.homework.unwrap();
    assert_eq!(code(parlour.engine.coursework.begin_homework(&Actor::new(bo), &test, "").await), "closed");
    play(&parlour, ada, &lesson, |word| if word == "le loup" { "le chien" } else { word }).await;
    assert_eq!(marks(&parlour, &school).await, ["3/4", "absent"]);
    let report = parlour.report(school.teacher, Subject::Room(&lesson)).await;
    assert_eq!((report.absent.len(), report.words.iter().map(|word| word.right).sum::<u32>()), (1, 3));
    let teacher = &Actor::new(school.teacher);
    parlour
        .engine
        .coursework
        .rule_on(teacher, &test, "le loup", "le chien", Ruling::AcceptInList)
        .await
        .unwrap();
    parlour.engine.rooms.delete_lesson(teacher, &lesson).await.unwrap();
    assert_eq!(marks(&parlour, &school).await, ["4/4", "absent"]);
}

/// A lesson in which the guest Gus has sat a test, and got one word wrong.
async fn test_of_guests(parlour: &Parlour, school: &School) -> (RoomCode, HomeworkId, PlayerId) {
    let (rooms, teacher) = (&parlour.engine.rooms, &Actor::new(school.teacher));
    let options = serde_json::from_value(json!({"test": true, "list": school.list})).unwrap();
    let new = NewRoom { options, ..NewRoom::of_kind(GameId::Recall, Mode::Class.into()) };
    let lesson = rooms.open_room(teacher, new).await.unwrap().code;
    let gus = parlour.engine.players.create_player(&Actor::default(), None).await.unwrap().0.id;
    parlour.send(gus, &lesson, json!({"type": "join", "name": "Gus"})).await.unwrap();
    let test = parlour
        .send(school.teacher, &lesson, json!({"type": "start"}))
        .await
        .unwrap()
        .homework
        .unwrap();
    play(parlour, gus, &lesson, |word| if word == "le loup" { "le chien" } else { word }).await;
    (lesson, test, gus)
}

async fn guests_get_their_marks_too_and_keep_them_in_a_class(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher) = (&parlour.engine, &Actor::new(school.teacher));
    let (lesson, test, gus) = test_of_guests(&parlour, &school).await;
    let told = async |pupil| {
        let work = engine.coursework.homework(&test).await.unwrap();
        engine.marks.marked_paper(pupil, &work).await.unwrap().map(|paper| paper.mark)
    };
    assert_eq!((told(gus).await, code(engine.coursework.release(&Actor::new(gus), &test).await)), (None, "wrong_key"));
    engine.coursework.release(teacher, &test).await.unwrap();
    assert_eq!(told(gus).await, Some(3.0));
    engine
        .coursework
        .rule_on(teacher, &test, "le loup", "le chien", Ruling::Accept)
        .await
        .unwrap();
    parlour
        .send(school.teacher, &lesson, json!({"type": "rename", "seat": 0, "name": "Gustave"}))
        .await
        .unwrap();
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&test)).await.pupils, ["Gustave"]);

    let class = engine.classes.class_from_room(teacher, &lesson, named("8B")).await.unwrap();
    let pupil = engine.classes.pupils(&class).await.unwrap()[0].id;
    assert_eq!(marks(&parlour, &School { class, ..school }).await, ["4/4"]);
    assert_eq!([told(gus).await, told(pupil).await], [None, Some(4.0)]);
}

async fn a_test_of_guests_goes_with_its_lesson(parlour: Parlour) {
    let school = french(&parlour).await;
    let (engine, teacher) = (&parlour.engine, &Actor::new(school.teacher));
    let (lesson, test, gus) = test_of_guests(&parlour, &school).await;
    engine.marks.remove_from_report(teacher, Subject::Room(&lesson), gus).await.unwrap();
    assert!(parlour.report(school.teacher, Subject::Homework(&test)).await.pupils.is_empty());
    engine.rooms.delete_lesson(teacher, &lesson).await.unwrap();
    assert_eq!(code(engine.coursework.homework(&test).await), "unknown_homework");
}

async fn a_test_that_is_deleted_while_it_is_sat_ends(parlour: Parlour) {
    let school = french(&parlour).await;
    let (lesson, test) = test_in_lesson(&parlour, &school).await;
    parlour
        .engine
        .coursework
        .delete_homework(&Actor::new(school.teacher), &test)
        .await
        .unwrap();
    let answer = json!({"type": "play", "action": {"type": "answer", "text": "rien"}});
    assert_eq!(code(parlour.send(school.ada.id, &lesson, answer).await), "game_over");
    assert_eq!(parlour.count(&format!("participants WHERE report = '{test}'")).await, 0);
}

async fn a_correction_reaches_a_lessons_test_and_keeps_what_was_accepted(parlour: Parlour) {
    let school = french(&parlour).await;
    let teacher = &Actor::new(school.teacher);
    let (lesson, test) = test_in_lesson(&parlour, &school).await;
    parlour
        .engine
        .coursework
        .rule_on(teacher, &test, "le loup", "la louve", Ruling::Accept)
        .await
        .unwrap();
    let corrected = list_of("fr", &WORDS.replace("le loup", "le loupe"));
    parlour.engine.library.replace_list(teacher, &school.list, corrected, None).await.unwrap();
    play(&parlour, school.ada.id, &lesson, |word| if word == "le loup" { "le loupe" } else { word }).await;
    play(&parlour, school.bo.id, &lesson, |word| if word == "le loup" { "la louve" } else { word }).await;
    assert_eq!(marks(&parlour, &school).await, ["4/4", "4/4"]);
}
