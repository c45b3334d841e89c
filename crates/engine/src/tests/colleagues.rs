//! Teaching a class together, and ending that.

use serde_json::json;

use super::school::brief;
use super::{Parlour, code};
use crate::{Action, Actor, AnswerFilter, HomeworkChanges, Resource, Role, Shared, Subject, read_date};

on_both!(
    an_invitation_makes_one_colleague_a_teacher,
    a_teacher_of_one_of_two_classes_has_only_that_one,
    ending_access_leaves_no_way_back,
    earlier_years_go_with_a_class,
    a_class_outlasts_whoever_hands_it_over_or_is_deleted,
);

async fn an_invitation_makes_one_colleague_a_teacher(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let shared = Shared::Class(school.class.code.clone());
    let invite = async |actor| engine.invitations.invite_colleague(&Actor::new(actor), shared.clone(), "").await;
    let key = invite(school.teacher).await.unwrap().key;
    assert_ne!(invite(school.teacher).await.unwrap().key, key);
    let (colleague, latecomer) = (parlour.player("Colleague").await, parlour.player("Latecomer").await);
    let accept = async |player| code(engine.invitations.accept(&Actor::new(player), &key).await);
    let outcomes =
        [accept(school.ada.id).await, accept(school.teacher).await, accept(colleague).await, accept(latecomer).await];
    assert_eq!(outcomes, ["not_for_pupils", "ok", "ok", "unknown_invitation"]);

    let class = engine.classes.own_class(&Actor::new(colleague), &school.class.code).await.unwrap();
    let lesson = parlour.lesson(&school).await;
    assert!(parlour.order(colleague, &lesson, "end").await.you.host);
    assert_eq!(code(invite(colleague).await), "not_owner");
    assert_eq!(code(engine.classes.remove_class(&Actor::new(colleague), &class).await), "not_owner");
    assert_eq!(code(engine.invitations.end_access(&Actor::new(colleague), &shared, school.teacher).await), "not_owner");
}

async fn a_teacher_of_one_of_two_classes_has_only_that_one(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (second, cy) = parlour.second_class(school.teacher, &[]).await;
    let homework = parlour
        .set(school.teacher, &school.list, brief(&[&school.class, &second], "2027-03-25"))
        .await
        .unwrap();
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    parlour.do_homework(cy.id, &homework, &[]).await;
    let colleague = parlour.colleague(school.teacher, Shared::Class(second.code.clone())).await;
    let (actor, subject) = (&Actor::new(colleague), Subject::Homework(&homework));

    assert_eq!(parlour.report(colleague, subject).await.pupils, ["Cyrillus Thrum"]);
    let answers = engine
        .marks
        .answers(actor, subject, &AnswerFilter::default(), 1, 100)
        .await
        .unwrap()
        .answers;
    assert_eq!(Vec::from_iter(answers.iter().map(|answer| answer.pupil_id)), [cy.id; 3]);
    assert_eq!(engine.coursework.terms(actor, &homework).await.unwrap().classes.len(), 1);
    assert_eq!(code(engine.links.link(actor, Resource::Homework(&homework), Role::Colleague).await), "shared_homework");

    let change = async |changes| code(engine.coursework.change_homework(actor, &homework, changes).await);
    let extend = |pupil| HomeworkChanges {
        extensions: [(pupil, read_date("2027-04-01").unwrap())].into(),
        ..Default::default()
    };
    let move_date = |class| HomeworkChanges { classes: brief(&[class], "2027-03-30").classes, ..Default::default() };
    assert_eq!([change(extend(cy.id)).await, change(extend(school.ada.id)).await], ["ok", "unknown_pupil"]);
    assert_eq!([change(move_date(&second)).await, change(move_date(&school.class)).await], ["ok", "unknown_class"]);

    engine.coursework.delete_homework(actor, &homework).await.unwrap();
    assert_eq!(parlour.report(school.teacher, subject).await.pupils, ["Adalind Quist", "Boleslaw Dick"]);
    assert_eq!(engine.marks.markbook(&second).await.unwrap().pupils[0].learning, 3);
}

async fn ending_access_leaves_no_way_back(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let (class, shared) = (Resource::Class(&school.class.code), Shared::Class(school.class.code.clone()));
    let colleague = parlour.colleague(school.teacher, shared.clone()).await;
    let actor = Actor::new(colleague);
    let invite = async || {
        engine
            .invitations
            .invite_colleague(&Actor::new(school.teacher), shared.clone(), "Mme Roux")
            .await
    };
    let (used, spare, roux) = (invite().await.unwrap(), invite().await.unwrap(), parlour.player("Roux").await);
    engine.invitations.accept(&Actor::new(roux), &used.key).await.unwrap();
    engine.invitations.end_access(&Actor::new(school.teacher), &shared, roux).await.unwrap();
    assert_eq!(code(engine.invitations.accept(&Actor::new(roux), &spare.key).await), "unknown_invitation");

    engine.links.extend_cover(&actor, &school.class.code).await.unwrap();
    let homework = parlour.set(colleague, &school.list, brief(&[&school.class], "")).await.unwrap();
    let report_key = engine
        .links
        .link(&actor, Resource::Homework(&homework), Role::Colleague)
        .await
        .unwrap()
        .key;
    let cover_key = engine.links.link(&actor, class, Role::Cover).await.unwrap().key;
    let lesson = engine
        .classes
        .open_lesson(&actor, &school.class.code, None, Default::default())
        .await
        .unwrap()
        .code;
    engine
        .invitations
        .end_access(&Actor::new(school.teacher), &shared, colleague)
        .await
        .unwrap();

    for (key, resource) in
        [(report_key, Resource::Homework(&homework)), (cover_key.clone(), class), (cover_key, Resource::Room(&lesson))]
    {
        assert!(
            engine
                .access
                .authorize(&actor.clone().with_key(&*key), Action::Teach, resource)
                .await
                .is_err()
        );
    }
    assert_eq!(code(parlour.send(colleague, &lesson, json!({"type": "end_lesson"})).await), "not_in_class");
    assert!(engine.rooms.rooms_of(colleague, 10).await.unwrap().is_empty());
    assert!(engine.coursework.homework_for_guests(colleague).await.unwrap().is_empty());

    // What she set is the class's.
    engine.delete_player(colleague).await.unwrap();
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    assert_eq!(engine.marks.markbook(&school.class).await.unwrap().pupils[0].homework[0].right, 3);
}

async fn a_class_outlasts_whoever_hands_it_over_or_is_deleted(parlour: Parlour) {
    for is_handed_over in [true, false] {
        let (school, engine) = (parlour.school().await, &parlour.engine);
        let homework = parlour.homework(&school).await;
        let lesson = parlour.lesson(&school).await;
        parlour.recall(school.ada.id, &lesson, &[]).await;
        let heir = parlour.colleague(school.teacher, Shared::Class(school.class.code.clone())).await;
        if is_handed_over {
            let hand_over = async |to| {
                code(engine.invitations.hand_over(&Actor::new(school.teacher), &school.class.code, to).await)
            };
            assert_eq!(
                [hand_over(school.ada.id).await, hand_over(heir).await, hand_over(heir).await],
                ["unknown_teacher", "ok", "not_owner"]
            );
        }
        engine.delete_player(school.teacher).await.unwrap();

        let class = engine.classes.own_class(&Actor::new(heir), &school.class.code).await.unwrap();
        assert!(class.is_hers());
        assert_eq!(parlour.report(heir, Subject::Room(&lesson)).await.words.len(), 3);
        parlour.do_homework(school.bo.id, &homework, &[]).await;
        engine.delete_player(heir).await.unwrap();
        engine.finish_deletions().await.unwrap();
        for table in
            ["assignments", "frozen_lists", "homework_lists", "grants", "enrolments", "class_languages", "answers"]
        {
            assert_eq!(parlour.count(table).await, 0, "{table}");
        }
    }
}

async fn earlier_years_go_with_a_class(parlour: Parlour) {
    let (school, engine) = (parlour.school().await, &parlour.engine);
    let mut class = school.class.clone();
    for name in ["8B", "9B"] {
        class = engine
            .classes
            .start_next_year(&Actor::new(school.teacher), &class, name, &[school.ada.id])
            .await
            .unwrap();
    }
    let shared = Shared::Class(class.code.clone());
    let heir = parlour.colleague(school.teacher, shared.clone()).await;
    engine
        .invitations
        .hand_over(&Actor::new(school.teacher), &class.code, heir)
        .await
        .unwrap();
    engine.invitations.end_access(&Actor::new(heir), &shared, school.teacher).await.unwrap();
    let count = async |teacher| engine.classes.classes_of(teacher).await.unwrap().len();
    assert_eq!([count(school.teacher).await, count(heir).await], [0, 3]);
}
