//! Courses, and work on several units.

use parlour_games::{GameId, ListId};
use serde_json::json;

use super::school::{brief, list_of};
use super::{Parlour, code};
use crate::{Actor, CourseChanges, Shared};

on_both!(work_on_several_units_moves_a_class_on, an_editor_changes_a_courses_lists_and_no_others);

async fn units(parlour: &Parlour, owner: &Actor, lists: [(&str, &str); 3]) -> Vec<ListId> {
    let mut ids = Vec::new();
    for (tag, words) in lists {
        ids.push(parlour.engine.library.create_list(owner, list_of(tag, words)).await.unwrap().id);
    }
    ids
}

async fn work_on_several_units_moves_a_class_on(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let teacher = &Actor::new(school.teacher);
    let units =
        units(&parlour, teacher, [("fr", "chat=cat|chien=dog"), ("fr", "chien=dog|chevl=horse"), ("es", "gato=cat")])
            .await;
    let course = engine.library.create_course(teacher, "Year 7", &units).await.unwrap();
    let place = async || {
        engine
            .library
            .course(teacher, &course.id)
            .await
            .unwrap()
            .places
            .pop()
            .map(|place| place.list)
    };

    let set = async |units: &[ListId]| {
        parlour.set(school.teacher, &ListId::of_units(units), brief(&[&school.class], "")).await
    };
    assert_eq!(code(set(&units).await), "mixed_languages");
    let homework = set(&units[..2]).await.unwrap();
    assert_eq!(place().await.as_ref(), Some(&units[1]));
    set(&units[..1]).await.unwrap();
    let at_hand = engine.classes.units_at_hand(&school.class).await.unwrap();
    assert_eq!(Vec::from_iter(at_hand.into_iter().map(|unit| unit.id)), units[1..]);

    engine
        .library
        .replace_list(teacher, &units[1], list_of("fr", "chien=dog|cheval=horse"), None)
        .await
        .unwrap();
    let words = engine.coursework.homework(&homework).await.unwrap().words;
    assert_eq!(Vec::from_iter(words.entries().iter().map(|entry| &entry.word)), ["chat", "chien", "cheval"]);

    let options = serde_json::from_value(json!({"list": ListId::of_units(&units[2..])})).unwrap();
    engine
        .classes
        .open_lesson(teacher, &school.class.code, Some(GameId::Recall), options)
        .await
        .unwrap();
    assert_eq!(place().await.as_ref(), Some(&units[2]));
    engine.library.delete_list(teacher, &units[2]).await.unwrap();
    assert_eq!(place().await, None);
}

async fn an_editor_changes_a_courses_lists_and_no_others(parlour: Parlour) {
    let (library, head) = (&parlour.engine.library, parlour.player("Head").await);
    let owner = &Actor::new(head);
    let units = units(&parlour, owner, [("fr", "chat"), ("fr", "chien"), ("fr", "cheval")]).await;
    let course = library.create_course(owner, "Year 7", &units[..2]).await.unwrap().id;
    let colleague = parlour.colleague(head, Shared::Course(course.clone())).await;
    let editor = &Actor::new(colleague);

    let edit = async |list| code(library.replace_list(editor, list, list_of("fr", "lapin"), None).await);
    assert_eq!([edit(&units[0]).await, edit(&units[2]).await], ["ok", "wrong_key"]);
    assert_eq!(code(library.create_course(editor, "Mine", &units[..1]).await), "not_owner");
    let copy = library.copy_list(editor, &units[2]).await.unwrap().id;
    let order = vec![copy, units[1].clone(), units[0].clone()];
    let changed = library
        .change_course(editor, &course, CourseChanges { units: Some(order.clone()), ..Default::default() })
        .await;
    assert_eq!(Vec::from_iter(changed.unwrap().units.into_iter().map(|unit| unit.id)), order);
    assert_eq!(library.lists_at_hand(colleague).await.unwrap().len(), 3);
    assert_eq!(code(library.delete_course(editor, &course).await), "not_owner");

    parlour
        .engine
        .invitations
        .end_access(owner, &Shared::Course(course.clone()), colleague)
        .await
        .unwrap();
    assert_eq!([edit(&units[0]).await, code(library.course(editor, &course).await)], ["wrong_key", "not_yours"]);
    parlour.engine.delete_player(head).await.unwrap();
    assert_eq!([parlour.count("courses").await, parlour.count("units").await, parlour.count("lists").await], [0, 0, 1]);
}
