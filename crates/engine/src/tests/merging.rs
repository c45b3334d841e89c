//! Making one pupil of two, and a class of a room: each in one step, whoever is acting at that instant.

use futures_util::future::join;
use parlour_games::{Command, GameId, Mode, PlayerId, RoomCode};
use serde_json::json;

use super::school::{DAY, School, named};
use super::{Parlour, bearer, code};
use crate::{Actor, Engine, Stay, Subject};

on_both!(
    merged_pupils_have_one_history,
    two_pupils_who_are_merged_into_each_other_leave_one,
    a_pupil_who_is_merged_as_they_answer_loses_nothing,
    a_room_becomes_one_class_with_all_its_work,
    a_guest_who_answers_as_the_room_becomes_a_class_loses_nothing,
);

/// Each round lets the player get a little further first.
const ROUNDS: usize = 10;

/// Misses each of the list's three words. Returns how many of those moves were acknowledged.
async fn miss_words(node: &Engine, player: PlayerId, room: &RoomCode) -> u32 {
    let mut misses = 0;
    for kind in ["pass", "next", "pass", "next", "pass"] {
        let outcome = node
            .rooms
            .submit(&Actor::new(player), room, Command::Play { action: json!({"type": kind}), number: None })
            .await;
        misses += u32::from(outcome.is_ok() && kind == "pass");
    }
    misses
}

async fn misses_in(parlour: &Parlour, school: &School, subject: Subject<'_>) -> u32 {
    parlour.report(school.teacher, subject).await.words.iter().map(|row| row.missed).sum()
}

async fn merged_pupils_have_one_history(parlour: Parlour) {
    for is_duplicate_kept in [false, true] {
        let start = parlour.engine.node.now();
        let school = parlour.school().await;
        let (ada, duplicate) = (school.ada.id, school.bo.id);
        let homework = &parlour.homework(&school).await;
        parlour.recall(ada, &parlour.lesson(&school).await, &[]).await;
        parlour.wait(DAY);
        parlour.do_homework(ada, homework, &[]).await;
        parlour.wait(DAY);
        parlour.do_homework(duplicate, homework, &["otter"]).await;

        let (from, into) = if is_duplicate_kept { (&school.ada, duplicate) } else { (&school.bo, ada) };
        let phone = parlour.token(&school, from, Stay::SignedIn).await;
        parlour.engine.classes.merge_pupils(&school.class, from.id, into).await.unwrap();
        let rows = parlour.engine.marks.markbook(&school.class).await.unwrap().pupils;
        let mark = &rows[0].homework[0];
        assert_eq!((rows.len(), rows[0].known, mark.right, mark.late), (1, 2, 3, false));
        assert_eq!(bearer(&parlour.engine, &phone).await, Some(into));
        parlour.wait((start - parlour.engine.node.now()) / 1000);
    }
}

async fn two_pupils_who_are_merged_into_each_other_leave_one(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    for node in nodes.iter().cycle().take(ROUNDS) {
        let school = parlour.school().await;
        let School { class, ada, bo, .. } = &school;
        let homework = &parlour.homework(&school).await;
        parlour.do_homework(ada.id, homework, &["otter"]).await;
        parlour.do_homework(bo.id, homework, &["heron"]).await;
        let (one, other) = join(
            parlour.engine.classes.merge_pupils(class, ada.id, bo.id),
            node.classes.merge_pupils(class, bo.id, ada.id),
        )
        .await;
        assert_ne!(one.is_ok(), other.is_ok());
        assert_eq!(parlour.engine.classes.cards(class).await.unwrap().len(), 1);
        assert_eq!(misses_in(&parlour, &school, Subject::Homework(homework)).await, 2);
    }
}

async fn a_pupil_who_is_merged_as_they_answer_loses_nothing(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    for round in 0..ROUNDS {
        let school = parlour.school().await;
        let (from, into) = (school.bo.id, school.ada.id);
        let (homework, lesson) = (&parlour.homework(&school).await, &parlour.lesson(&school).await);
        let (node, own_room) = (&nodes[round % 2], &parlour.homework_room(from, homework).await);
        let mut acknowledged = (0, 0);
        let play =
            async { acknowledged = join(miss_words(node, from, own_room), miss_words(node, from, lesson)).await };
        let merge = async { parlour.engine.classes.merge_pupils(&school.class, from, into).await.unwrap() };
        parlour.amid(round, play, merge).await;

        let in_homework = misses_in(&parlour, &school, Subject::Homework(homework)).await;
        assert_eq!((in_homework, misses_in(&parlour, &school, Subject::Room(lesson)).await), acknowledged);
        assert_eq!(parlour.count(&format!("answers WHERE player = {from}")).await, 0);
    }
}

async fn a_room_becomes_one_class_with_all_its_work(parlour: Parlour) {
    let engine = &parlour.engine;
    for node in [engine.clone(), parlour.node().await] {
        let school = parlour.school().await;
        let teacher = &Actor::new(school.teacher);
        let room = &parlour
            .open(school.teacher, GameId::Recall, Mode::Class, json!({"list": school.list}))
            .await;
        // One pupil on two browsers, since the first forgot its cookie.
        for unknown in [&["otter"][..], &[]] {
            let browser = parlour.player("Cy").await;
            parlour.order(browser, room, "join").await;
            parlour.order(school.teacher, room, "restart").await;
            parlour.recall(browser, room, unknown).await;
            parlour.order(browser, room, "leave").await;
        }
        let tabs = join(
            engine.classes.class_from_room(teacher, room, named("8C")),
            node.classes.class_from_room(teacher, room, named("8C")),
        );
        let (one, other) = tabs.await;
        let mut codes = [code(one), code(other)];
        codes.sort();
        assert_eq!(codes, ["already_a_class", "ok"]);

        let mut classes = engine.classes.classes_of(school.teacher).await.unwrap();
        classes.retain(|class| class.name == "8C");
        let rows = engine.marks.markbook(&classes[0]).await.unwrap().pupils;
        assert_eq!((classes.len(), rows.len(), rows[0].name.as_str(), rows[0].learning), (1, 1, "Cy", 3));
        assert_eq!(parlour.report(school.teacher, Subject::Room(room)).await.words[0].by_pupil, [[2, 3]]);
    }
}

async fn a_guest_who_answers_as_the_room_becomes_a_class_loses_nothing(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    for round in 0..ROUNDS {
        let school = parlour.school().await;
        let room = &parlour
            .open(school.teacher, GameId::Recall, Mode::Class, json!({"list": school.list}))
            .await;
        let guest = parlour.player("Cy").await;
        parlour.begin(&school, room, &[guest]).await;
        let (mut acknowledged, mut class) = (0, None);
        let play = async { acknowledged = miss_words(&nodes[round % 2], guest, room).await };
        let adopt = async {
            class = parlour
                .engine
                .classes
                .class_from_room(&Actor::new(school.teacher), room, named("8C"))
                .await
                .ok()
        };
        parlour.amid(round, play, adopt).await;
        assert_eq!(parlour.engine.marks.markbook(&class.unwrap()).await.unwrap().pupils[0].learning, acknowledged);
    }
}
