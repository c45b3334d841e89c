//! One pupil in several classes, from year to year.

use serde_json::json;

use super::school::{DAY, School, brief, list_of};
use super::{Parlour, code};
use crate::{Actor, PinCheck, Shared, Subject};

on_both!(
    a_pupil_has_one_card_and_one_agenda_for_two_classes,
    a_teacher_sees_only_the_languages_that_she_teaches,
    a_moved_pupil_takes_their_words_and_leaves_their_marks,
    deleting_a_class_spares_the_pupils_who_are_in_another,
    next_year_keeps_the_pupils_and_freezes_the_marks,
    two_records_of_one_child_become_one_in_both_classes,
    namesakes_in_one_class_each_sign_in_by_their_pin,
    a_pupil_who_is_enrolled_as_their_class_goes_is_whole_or_gone,
);

/// Ada knows the school's three words afterwards.
async fn learn(parlour: &Parlour, school: &School) {
    for _ in 0..2 {
        parlour.do_homework(school.ada.id, &parlour.homework(school).await, &[]).await;
        parlour.wait(DAY);
    }
}

async fn a_pupil_has_one_card_and_one_agenda_for_two_classes(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, _) = parlour.second_class(school.teacher, &[school.ada.id]).await;
    assert_eq!(engine.classes.cards(&second).await.unwrap()[0].card, school.ada.card);
    let later = parlour
        .set(school.teacher, &school.list, brief(&[&school.class], "2027-03-30"))
        .await
        .unwrap();
    let sooner = parlour.set(school.teacher, &school.list, brief(&[&second], "2027-03-26")).await.unwrap();
    let shared = parlour
        .set(school.teacher, &school.list, brief(&[&school.class, &second], "2027-03-28"))
        .await
        .unwrap();

    let to_do =
        async |pupil| Vec::from_iter(engine.marks.agenda(pupil).await.unwrap().to_do.into_iter().map(|own| own.set.id));
    assert_eq!(to_do(school.ada.id).await, [sooner.clone(), shared.clone(), later.clone()]);
    assert_eq!(to_do(school.bo.id).await, [shared.clone(), later]);
    assert_eq!(code(engine.coursework.begin_homework(&Actor::new(school.bo.id), &sooner, "").await), "not_in_class");
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&shared)).await.pupils.len(), 3);

    let stranger = parlour.player("Stranger").await;
    let (theirs, _) = parlour.second_class(stranger, &[]).await;
    assert_eq!(
        code(engine.classes.add_pupils(&Actor::new(stranger), &theirs, &[], &[school.ada.id]).await),
        "unknown_pupil"
    );
}

async fn a_teacher_sees_only_the_languages_that_she_teaches(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    learn(&parlour, &school).await;
    let shared = Shared::Class(school.class.code.clone());
    let colleague = parlour.colleague(school.teacher, shared.clone()).await;
    let (spanish, _) = parlour.second_class(colleague, &[school.ada.id]).await;
    let list = engine
        .library
        .create_list(&Actor::new(colleague), list_of("es", "nutria=otter"))
        .await
        .unwrap();
    let homework = parlour.set(colleague, &list.id, brief(&[&spanish], "")).await.unwrap();
    let room = parlour.homework_room(school.ada.id, &homework).await;
    parlour.act(school.ada.id, &room, json!({"type": "answer", "text": "nutria"})).await;

    let seen_by = async |class| {
        let record = engine.marks.record(class, school.ada.id).await.unwrap();
        (record.words.len(), record.homework.len())
    };
    assert_eq!((seen_by(&school.class).await, seen_by(&spanish).await), ((3, 2), (4, 3)));
    let row = &engine.marks.markbook(&spanish).await.unwrap().pupils[0];
    assert_eq!((row.known, row.learning), (0, 1));
    engine
        .invitations
        .end_access(&Actor::new(school.teacher), &shared, colleague)
        .await
        .unwrap();
    assert_eq!(seen_by(&spanish).await, (1, 1));
    assert_eq!(engine.marks.agenda(school.ada.id).await.unwrap().met, 4);
}

async fn a_moved_pupil_takes_their_words_and_leaves_their_marks(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, _) = parlour.second_class(school.teacher, &[]).await;
    learn(&parlour, &school).await;
    let unfinished = parlour.homework(&school).await;
    let lesson = parlour.lesson(&school).await;
    engine
        .classes
        .move_pupil(&Actor::new(school.teacher), &school.class, school.ada.id, &second)
        .await
        .unwrap();

    assert_eq!(parlour.register(&school.class).await, ["Boleslaw Dick"]);
    assert_eq!(engine.marks.markbook(&second).await.unwrap().pupils[0].known, 3);
    let sheet = engine.marks.records_for_families(&second).await.unwrap().remove(0);
    assert_eq!(Vec::from_iter(sheet.homework.iter().map(|own| (own.mark.right, own.has_left))), [(3, true); 2]);
    assert!(engine.marks.agenda(school.ada.id).await.unwrap().to_do.is_empty());
    assert_eq!(
        code(engine.coursework.begin_homework(&Actor::new(school.ada.id), &unfinished, "").await),
        "not_in_class"
    );
    assert_eq!(code(engine.rooms.snapshot(&Actor::new(school.ada.id), &lesson).await), "not_in_class");
}

async fn deleting_a_class_spares_the_pupils_who_are_in_another(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, _) = parlour.second_class(school.teacher, &[school.ada.id]).await;
    learn(&parlour, &school).await;
    let shared = parlour
        .set(school.teacher, &school.list, brief(&[&school.class, &second], ""))
        .await
        .unwrap();
    parlour.do_homework(school.ada.id, &shared, &[]).await;
    parlour.do_homework(school.bo.id, &shared, &[]).await;
    engine.classes.remove_class(&Actor::new(school.teacher), &school.class).await.unwrap();
    engine.finish_deletions().await.unwrap();

    assert!(engine.players.pupil(school.bo.id).await.unwrap().is_none() && !parlour.is_on_disk("Boleslaw"));
    let row = &engine.marks.markbook(&second).await.unwrap().pupils[0];
    assert_eq!((row.known, row.homework[0].right), (3, 3));
    engine.classes.remove_pupil(&second, school.ada.id).await.unwrap();
    assert_eq!(code(engine.classes.pupil_with_card(&school.ada.card).await), "wrong_key");
    assert_eq!(parlour.count("answers").await, 0);
}

async fn next_year_keeps_the_pupils_and_freezes_the_marks(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let teacher = &Actor::new(school.teacher);
    let colleague = parlour.colleague(school.teacher, Shared::Class(school.class.code.clone())).await;
    learn(&parlour, &school).await;
    let unfinished = parlour.homework(&school).await;
    let lesson = parlour.lesson(&school).await;

    let (other_node, ada) = (parlour.node().await, [school.ada.id]);
    let (first, second) = tokio::join!(
        engine.classes.start_next_year(teacher, &school.class, "8B", &ada),
        other_node.classes.start_next_year(teacher, &school.class, "8B", &ada)
    );
    assert_ne!(first.is_ok(), second.is_ok());
    let new = first.or(second).unwrap();
    let markbook = engine.marks.markbook(&new).await.unwrap();
    assert_eq!((markbook.pupils.len(), markbook.pupils[0].known, markbook.homework.len()), (1, 3, 0));
    assert_eq!(engine.classes.classes_of(colleague).await.unwrap().len(), 2);

    let agenda = engine.marks.agenda(school.ada.id).await.unwrap();
    assert_eq!((agenda.classes.len(), agenda.to_do.len(), agenda.finished.len()), (1, 0, 2));
    assert_eq!(code(engine.coursework.begin_homework(&Actor::new(school.ada.id), &unfinished, "").await), "archived");
    assert_eq!(code(parlour.set(school.teacher, &school.list, brief(&[&school.class], "")).await), "archived");
    assert_eq!(code(parlour.send(school.teacher, &lesson, json!({"type": "restart"})).await), "archived");
    assert_eq!(parlour.known(&school).await, [3, 0]);

    let again = engine.coursework.set_again(teacher, &unfinished, brief(&[&new], "")).await.unwrap();
    parlour.do_homework(school.ada.id, &again.id, &[]).await;
    engine.classes.set_archived(teacher, &school.class, false).await.unwrap();
    assert_eq!(engine.marks.agenda(school.ada.id).await.unwrap().to_do[0].set.id, unfinished);
}

async fn two_records_of_one_child_become_one_in_both_classes(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, double) = parlour.second_class(school.teacher, &[]).await;
    let homework = parlour.set(school.teacher, &school.list, brief(&[&second], "")).await.unwrap();
    parlour.do_homework(double.id, &homework, &[]).await;
    engine.classes.merge_pupils(&school.class, double.id, school.ada.id).await.unwrap();

    let row = &engine.marks.markbook(&second).await.unwrap().pupils[0];
    assert_eq!((row.id, row.homework[0].right), (school.ada.id, 3));
    assert_eq!(parlour.report(school.teacher, Subject::Homework(&homework)).await.pupils, ["Adalind Quist"]);
}

async fn namesakes_in_one_class_each_sign_in_by_their_pin(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, namesake) = parlour.second_class(school.teacher, &[]).await;
    engine.classes.rename_pupil(&second, namesake.id, &school.ada.name, None).await.unwrap();
    engine
        .classes
        .add_pupils(&Actor::new(school.teacher), &second, &[], &[school.ada.id])
        .await
        .unwrap();
    let sign_in = async |class, pin| match engine.classes.check_pin(class, &school.ada.name, pin).await {
        Ok(PinCheck::Right(pupil)) => Some(pupil.id),
        _ => None,
    };
    assert_eq!(sign_in(&second, &school.ada.pin).await, Some(school.ada.id));
    assert!(sign_in(&second, &namesake.pin).await == Some(namesake.id) || namesake.pin == school.ada.pin);

    // A second class gives a guesser no more tries.
    for _ in 0..8 {
        sign_in(&second, "0").await;
    }
    assert_eq!((sign_in(&school.class, &school.ada.pin).await, sign_in(&second, &namesake.pin).await), (None, None));
}

async fn a_pupil_who_is_enrolled_as_their_class_goes_is_whole_or_gone(parlour: Parlour) {
    let other_node = parlour.node().await;
    for _ in 0..10 {
        let school = parlour.school().await;
        let (teacher, ada) = (&Actor::new(school.teacher), [school.ada.id]);
        let (second, _) = parlour.second_class(school.teacher, &[]).await;
        let (enrolled, deleted) = tokio::join!(
            other_node.classes.add_pupils(teacher, &second, &[], &ada),
            parlour.engine.classes.remove_class(teacher, &school.class)
        );
        deleted.unwrap();
        let has_card = parlour.engine.classes.pupil_with_card(&school.ada.card).await.is_ok();
        assert_eq!((has_card, parlour.register(&second).await.len() == 2), (enrolled.is_ok(), enrolled.is_ok()));
    }
}
