//! Deletions that race with play, on two nodes. Afterwards every table is searched.

use futures_util::future::{join, join_all};
use parlour_games::{Command, GameId, HomeworkId, Mode, Options, PlayerId, Practice, RoomCode};
use serde_json::json;

use super::school::{School, brief, named};
use super::{Parlour, code};
use crate::store::sql;
use crate::tables::classes;
use crate::tables::ownership::TABLES;
use crate::{Actor, Engine, HomeworkBrief, NewRoom};

on_both!(
    a_pupil_who_is_removed_while_they_play_leaves_nothing,
    a_homework_that_is_deleted_in_mid_play_leaves_nothing,
    a_class_that_is_deleted_in_mid_play_leaves_nothing,
    two_classes_that_are_deleted_at_once_take_their_shared_homework,
    a_deletion_that_is_cut_short_is_finished,
    a_class_goes_from_view_before_it_is_deleted,
    a_long_log_is_merged_and_deleted_whole,
    a_pupil_is_off_the_register_once_their_deletion_begins,
    exit_takes_the_games_of_an_expired_session_too,
);

/// Each round lets the players get a little further before the deletion.
const ROUNDS: usize = 12;

impl Parlour {
    /// The tables that hold `text` in any column.
    async fn tables_with(&self, text: impl ToString) -> Vec<&'static str> {
        let mut found = Vec::new();
        for table in TABLES {
            let rows: Vec<serde_json::Value> =
                self.engine.store.all(sql!(format!("SELECT * FROM {}", table.name))).await.unwrap();
            if json!(rows).to_string().contains(&text.to_string()) {
                found.push(table.name);
            }
        }
        found
    }

    async fn assert_gone(&self, traces: &[&str]) {
        self.engine.finish_deletions().await.unwrap();
        for trace in traces {
            assert_eq!(self.tables_with(trace).await, [""; 0], "{trace} is left");
        }
    }

    /// Runs `deletion` after some reads, while `play` goes on.
    pub(super) async fn amid(&self, round: usize, play: impl Future, deletion: impl Future) {
        let later = async {
            for _ in 0..round * round {
                self.count("clock").await;
            }
            deletion.await
        };
        join(play, later).await;
    }
}

/// Passes on some words. Any step may be refused.
async fn pass(node: &Engine, player: &Actor, room: &RoomCode) {
    for _ in 0..3 {
        node.rooms
            .submit(player, room, Command::Play { action: json!({"type": "pass"}), number: None })
            .await
            .ok();
    }
}

async fn do_homework(node: &Engine, player: PlayerId, homework: &HomeworkId, name: &str) {
    let player = &Actor::new(player);
    if let Ok(game) = node.coursework.begin_homework(player, homework, name).await {
        pass(node, player, &game.code).await;
        node.rooms.submit(player, &game.code, Command::End).await.ok();
        node.coursework.practise(player, Practice::Due, Default::default()).await.ok();
    }
}

async fn attend(node: &Engine, pupil: PlayerId, lesson: &RoomCode) {
    let pupil = &Actor::new(pupil);
    node.rooms.submit(pupil, lesson, Command::Join { name: None }).await.ok();
    pass(node, pupil, lesson).await;
}

/// Ada does all that a pupil can, in a lesson that Bo has begun.
async fn school_day(parlour: &Parlour, node: &Engine, school: &School) -> impl Future + use<> {
    let homework = parlour.homework(school).await;
    let lesson = parlour.empty_lesson(school).await;
    parlour.order(school.bo.id, &lesson, "join").await;
    parlour.order(school.teacher, &lesson, "start").await;
    let (node, ada) = (node.clone(), school.ada.id);
    async move { join(do_homework(&node, ada, &homework, ""), attend(&node, ada, &lesson)).await }
}

async fn a_pupil_who_is_removed_while_they_play_leaves_nothing(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    for round in 0..ROUNDS {
        let school = parlour.school().await;
        let play = school_day(&parlour, &nodes[round % 2], &school).await;
        assert!(!parlour.tables_with("Adalind").await.is_empty());
        let removal = async { parlour.engine.classes.remove_pupil(&school.class, school.ada.id).await.unwrap() };
        parlour.amid(round, play, removal).await;
        parlour.assert_gone(&["Adalind", &school.ada.id.to_string()]).await;
    }
}

async fn a_class_that_is_deleted_in_mid_play_leaves_nothing(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    for round in 0..ROUNDS {
        let (school, node) = (parlour.school().await, &nodes[round % 2]);
        let teacher = &Actor::new(school.teacher);
        let teach = async {
            node.classes.add_pupils(teacher, &school.class, &["Cyrillus".into()], &[]).await.ok();
            node.classes
                .open_lesson(teacher, &school.class.code, Some(GameId::Hangman), Options::new())
                .await
                .ok();
        };
        let play = join(school_day(&parlour, node, &school).await, teach);
        parlour
            .amid(round, play, async {
                parlour
                    .engine
                    .classes
                    .remove_class(&Actor::new(school.teacher), &school.class)
                    .await
                    .unwrap()
            })
            .await;
        parlour
            .assert_gone(&["Adalind", "Cyrillus", &school.class.code, &school.ada.id.to_string()])
            .await;
        assert_eq!(parlour.count("assignments").await + parlour.count("answers").await, 0);
    }
}

async fn a_homework_that_is_deleted_in_mid_play_leaves_nothing(parlour: Parlour) {
    let nodes = [parlour.engine.clone(), parlour.node().await];
    let school = parlour.school().await;
    let teacher = &Actor::new(school.teacher);
    let guests = join_all((0..4).map(|_| parlour.player("Guest"))).await;
    for round in 0..ROUNDS {
        let set = parlour.engine.coursework.set_homework(
            teacher,
            &school.list,
            GameId::Recall,
            Options::new(),
            HomeworkBrief::default(),
        );
        let homework = &set.await.unwrap().id;
        let play = join_all(guests.iter().zip(nodes.iter().cycle()).map(async |(&guest, node)| {
            do_homework(node, guest, homework, "Desdemona").await;
            node.coursework.hand_over(&Actor::new(guest), homework, "Evangeline").await.ok();
        }));
        parlour
            .amid(round, play, async { parlour.engine.coursework.delete_homework(teacher, homework).await.unwrap() })
            .await;
        parlour.assert_gone(&["Desdemona", "Evangeline", homework]).await;
        assert_eq!(parlour.count("players").await, 7);
    }
}

async fn two_classes_that_are_deleted_at_once_take_their_shared_homework(parlour: Parlour) {
    let (engine, other_node) = (&parlour.engine, parlour.node().await);
    let school = parlour.school().await;
    let teacher = &Actor::new(school.teacher);
    for round in 0..4 {
        let (first, _) = engine.classes.create_class(teacher, named("8A"), &[]).await.unwrap();
        let (second, _) = engine.classes.create_class(teacher, named("8B"), &[]).await.unwrap();
        let brief = brief(&[&first, &second], "");
        let operator = &Actor::operator();
        let homework = engine
            .coursework
            .set_homework(teacher, &school.list, GameId::Recall, Options::new(), brief)
            .await
            .unwrap();
        parlour
            .amid(
                round,
                engine.classes.remove_class(operator, &first),
                other_node.classes.remove_class(operator, &second),
            )
            .await;
        parlour.assert_gone(&[&homework.id]).await;
    }
}

async fn a_pupil_is_off_the_register_once_their_deletion_begins(parlour: Parlour) {
    let school = parlour.school().await;
    parlour.execute(crate::tables::players::mark_deleted(school.bo.id)).await;
    assert_eq!(parlour.register(&school.class).await, [school.ada.name]);
}

async fn a_deletion_that_is_cut_short_is_finished(parlour: Parlour) {
    let school = parlour.school().await;
    parlour.lesson(&school).await;
    parlour.execute(classes::mark_deleted(&school.class.code)).await;
    assert_eq!(
        code(parlour.engine.classes.own_class(&Actor::new(school.teacher), &school.class.code).await),
        "unknown_class"
    );
    parlour.node().await.finish_deletions().await.unwrap();
    parlour.assert_gone(&["Adalind", &school.class.code]).await;
}

async fn exit_takes_the_games_of_an_expired_session_too(parlour: Parlour) {
    let engine = &parlour.engine;
    let player = parlour.player("Ada").await;
    let actor = &Actor::new(player);
    for _ in 0..2 {
        engine.players.set_aside(player, "/anagrams").await.unwrap();
        engine.players.sign_in(actor, "Ada", Some("ada@example.org")).await.unwrap();
        let game = engine
            .rooms
            .resume(actor, "/anagrams", NewRoom::new(GameId::Anagrams, Mode::Solo))
            .await
            .unwrap();
        parlour.order(player, &game.code, "end").await;
    }
    engine
        .rooms
        .resume(actor, "/anagrams/play", NewRoom::new(GameId::Anagrams, Mode::Solo))
        .await
        .unwrap();
    assert_eq!([parlour.count("rooms").await, parlour.count("placings").await], [3, 2]);

    engine.players.sign_out(player, "/anagrams").await.unwrap();
    assert_eq!([parlour.count("rooms").await, parlour.count("placings").await], [1, 0]);
    assert!(!parlour.is_on_disk("ada@example.org"));
}

async fn a_class_goes_from_view_before_it_is_deleted(parlour: Parlour) {
    let school = parlour.school().await;
    let (engine, teacher) = (&parlour.engine, &Actor::new(school.teacher));
    let (homework, lesson) = (parlour.homework(&school).await, parlour.lesson(&school).await);
    let token = parlour.token(&school, &school.ada, crate::Stay::SignedIn).await;
    let turn = engine.deletions.turn.lock().await;
    engine.classes.remove_class(teacher, &school.class).await.unwrap();
    assert_eq!(parlour.count("pupils").await, 2);

    assert_eq!(super::bearer(engine, &token).await, None);
    assert!(engine.classes.classes_of(school.teacher).await.unwrap().is_empty());
    assert_eq!(code(engine.marks.report(teacher, crate::Subject::Homework(&homework)).await), "unknown_homework");
    assert_eq!(code(engine.rooms.snapshot(teacher, &lesson).await), "unknown_room");
    drop(turn);
    parlour.assert_gone(&["Adalind", &school.class.code, &homework]).await;
}

async fn a_long_log_is_merged_and_deleted_whole(parlour: Parlour) {
    let school = parlour.school().await;
    let (ada, bo) = (school.ada.id, school.bo.id);
    let long_log = "WITH RECURSIVE times (at) AS (SELECT 1 UNION ALL SELECT at + 1 FROM times WHERE at < 1000)
        INSERT INTO answers (player, at, place, language, word) SELECT $bo, at, 'practice', 'en', 'otter' FROM times";
    parlour.execute(sql!(long_log, bo)).await;
    parlour.engine.classes.set_extra_time(&school.class, bo, 25).await.unwrap();
    parlour.engine.classes.merge_pupils(&school.class, bo, ada).await.unwrap();
    assert_eq!(parlour.count(&format!("answers WHERE player = {ada}")).await, 1000);
    assert_eq!(parlour.count("pupils WHERE extra_time = 25").await, 1);
    parlour.engine.classes.remove_pupil(&school.class, ada).await.unwrap();
    assert_eq!(parlour.count("answers").await, 0);
}
