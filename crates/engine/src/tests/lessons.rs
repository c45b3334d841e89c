//! A lesson begins and ends, and a class has one at a time.

use futures_util::future::join;
use parlour_games::{GameId, Options};
use serde_json::json;

use super::school::{DAY, HOUR};
use super::{Parlour, code};
use crate::{Actor, Resource, Role, Subject};

on_both!(
    reading_an_old_lesson_does_not_begin_it,
    a_second_device_goes_on_with_the_same_lesson,
    an_ended_lesson_takes_nobody_in,
);

async fn reading_an_old_lesson_does_not_begin_it(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let teacher = &Actor::new(school.teacher);
    let old = &parlour.lesson(&school).await;
    parlour.wait(HOUR - 60);
    assert_eq!(engine.classes.lesson_on(&school.class).await.unwrap().as_ref(), Some(old));

    parlour.wait(7 * DAY);
    parlour.report(school.teacher, Subject::Room(old)).await;
    assert!(engine.rooms.snapshot(teacher, old).await.unwrap().lesson_over);
    engine.rooms.check_presence().await.unwrap();
    assert_eq!(engine.classes.lesson_on(&school.class).await.unwrap(), None);

    let new = engine
        .classes
        .open_lesson(teacher, &school.class.code, None, Options::new())
        .await
        .unwrap();
    assert!(new.code != *old && new.seats.is_empty());
    assert_eq!(code(parlour.send(school.teacher, old, json!({"type": "restart"})).await), "lesson_over");
}

async fn a_second_device_goes_on_with_the_same_lesson(parlour: Parlour) {
    for node in [parlour.engine.clone(), parlour.node().await] {
        let school = parlour.school().await;
        let (teacher, class) = (&Actor::new(school.teacher), &school.class.code);
        let key = node.links.replace_link(teacher, Resource::Class(class), Role::Cover).await.unwrap().key;
        let colleague = &Actor::new(parlour.player("Colleague").await).with_key(&*key);
        let game = Some(GameId::Hangman);
        let first = parlour.engine.classes.open_lesson(teacher, class, game, Options::new());
        let (first, second) = join(first, node.classes.open_lesson(colleague, class, game, Options::new())).await;
        let (first, second) = (first.unwrap(), second.unwrap());
        assert!(first.code == second.code && first.you.host && second.you.host);
        assert_eq!(parlour.count(&format!("rooms WHERE class = '{class}'")).await, 1);
        assert_eq!(code(node.rooms.delete_lesson(colleague, &first.code).await), "not_yours");
    }
}

async fn an_ended_lesson_takes_nobody_in(parlour: Parlour) {
    let school = parlour.school().await;
    let lesson = &parlour.empty_lesson(&school).await;
    parlour.begin(&school, lesson, &[school.ada.id]).await;
    assert_eq!(code(parlour.send(school.ada.id, lesson, json!({"type": "end_lesson"})).await), "not_host");
    assert!(parlour.order(school.teacher, lesson, "end_lesson").await.results.is_some());

    assert_eq!(code(parlour.send(school.bo.id, lesson, json!({"type": "join"})).await), "lesson_over");
    assert_eq!(parlour.engine.classes.lesson_on(&school.class).await.unwrap(), None);
    assert!(!parlour.order(school.teacher, lesson, "restart").await.lesson_over, "it was ended by mistake");
}
