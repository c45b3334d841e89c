//! Running totals against the marks that they stand for.

use parlour_games::{Evidence, GameId, Mark, Mode, PlayerId, Random};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::{Parlour, view};
use crate::store::sql;
use crate::tables::marks;
use crate::{Actor, Cell, ReportTable, Totals};

on_both!(
    totals_follow_every_move_ban_and_deletion,
    results_without_marks_are_marked_once,
    copying_a_word_hides_no_miss
);

const WORDS: [&str; 4] = ["ant", "heron", "otter", "stoat"];

fn add_up<'a>(cells: impl Iterator<Item = &'a Cell>) -> Totals {
    let mut totals = Totals::default();
    for cell in cells {
        totals.tries += cell.tries();
        totals.misses += cell.missed;
        totals.marked += 1;
        totals.done += u32::from(cell.times_solved() > 0);
        totals.recalled += u32::from(cell.state == Evidence::Recalled);
        totals.helped += u32::from(cell.state == Evidence::Helped);
        totals.missed += u32::from(cell.state == Evidence::Missed);
    }
    totals
}

async fn assert_totals_are_right(table: &ReportTable) {
    let rows = table.page(&table.words, &table.pupils).await.unwrap();
    for (word, row) in table.words.iter().zip(&rows) {
        assert_eq!(word.totals, add_up(row.iter().flatten()), "{}", word.word);
    }
    for (index, pupil) in table.pupils.iter().enumerate() {
        assert_eq!(pupil.totals, add_up(rows.iter().filter_map(|row| row[index].as_ref())), "{}", pupil.name);
    }
}

async fn class_of(
    parlour: &Parlour,
    game: GameId,
    options: serde_json::Value,
    size: usize,
) -> (PlayerId, String, Vec<PlayerId>) {
    let teacher = parlour.player("Teacher").await;
    let mut options = options;
    options["list"] = json!(parlour.list(teacher, &WORDS).await);
    let room = parlour.open(teacher, game, Mode::Class, options).await;
    let mut pupils = Vec::new();
    for number in 0..size {
        pupils.push(parlour.player(&format!("Pupil {number}")).await);
        parlour.order(pupils[number], &room, "join").await;
    }
    (teacher, room, pupils)
}

async fn word_said(parlour: &Parlour, pupil: PlayerId, room: &str) -> serde_json::Value {
    view(&parlour.engine.snapshot(&Actor::new(pupil), room).await.unwrap())["speak"].take()
}

async fn totals_follow_every_move_ban_and_deletion(parlour: Parlour) {
    let (teacher, room, pupils) = class_of(&parlour, GameId::Recall, json!({"prompt": "spoken"}), 5).await;
    let mut random = Random::seed_from_u64(1);
    for step in 0..400 {
        let pupil = *pupils.choose(&mut random).unwrap();
        let seat = random.random_range(0..pupils.len());
        let play = |action| (pupil, json!({"type": "play", "action": action}));
        let (player, command) = match random.random_range(0..40) {
            _ if step % 100 == 99 => (teacher, json!({"type": "end"})),
            _ if step % 100 == 0 => (teacher, json!({"type": "restart"})),
            0..12 => play(json!({"type": "answer", "text": word_said(&parlour, pupil, &room).await})),
            12..18 => play(json!({"type": "pass"})),
            18..26 => play(json!({"type": "next"})),
            26..30 => play(json!({"type": "hint"})),
            30 => (teacher, json!({"type": "kick", "seat": seat, "ban": true})),
            31..35 => (teacher, json!({"type": "unban", "seat": seat})),
            _ => (pupil, json!({"type": "join"})),
        };
        parlour.send(player, &room, command).await.ok();
        if step == 300 {
            parlour.engine.delete_player(pupils[0]).await.unwrap();
        }
        if step % 10 == 0 {
            assert_totals_are_right(&parlour.engine.class_table(&Actor::new(teacher), &room).await.unwrap()).await;
        }
    }
    for kind in ["recalled", "helped", "missed"] {
        assert!(parlour.count(&format!("marks WHERE {kind} > 0")).await > 0, "nothing was {kind}");
    }
    parlour.engine.delete_class_room(&Actor::new(teacher), &room).await.unwrap();
    for table in ["marks", "report_words", "report_pupils"] {
        assert_eq!(parlour.count(table).await, 0, "{table}");
    }
}

async fn results_without_marks_are_marked_once(parlour: Parlour) {
    let (teacher, room, pupils) = class_of(&parlour, GameId::Hangman, json!({"boards": "same_word"}), 2).await;
    for _ in 0..60 {
        parlour.order(teacher, &room, "restart").await;
        for word in WORDS {
            parlour.guess(pupils[0], &room, word).await.ok();
        }
        parlour.order(teacher, &room, "end").await;
    }
    for statement in
        ["DELETE FROM marks", "DELETE FROM report_words", "DELETE FROM report_pupils", "UPDATE placings SET marked = 0"]
    {
        parlour.execute(sql!(statement)).await;
    }

    tokio::try_join!(parlour.engine.mark_older_results(), parlour.engine.mark_older_results()).unwrap();
    let restarted = parlour.node().await;
    assert_totals_are_right(&restarted.class_table(&Actor::new(teacher), &room).await.unwrap()).await;
    let report = restarted.class_table(&Actor::new(teacher), &room).await.unwrap().whole().await.unwrap();
    assert_eq!(report.words.len(), WORDS.len());
    for row in report.words {
        assert_eq!((row.recalled, row.helped, row.missed, row.by_pupil), (0, 0, 15, vec![[15, 15], [0, 15]]));
    }
}

async fn copying_a_word_hides_no_miss(parlour: Parlour) {
    let (teacher, room, pupils) = class_of(&parlour, GameId::Recall, json!({"prompt": "spoken"}), 10).await;
    parlour.order(teacher, &room, "start").await;
    for &pupil in &pupils {
        parlour
            .send(pupil, &room, json!({"type": "play", "action": {"type": "hint"}}))
            .await
            .unwrap();
    }
    let record = async |pupil, word: &str, evidence| {
        let mark = Mark { word: word.to_owned(), meaning: None, language: None, answers: Vec::new(), evidence };
        parlour
            .engine
            .store
            .write(marks::record(&room, pupil, &mark, evidence).into())
            .await
            .unwrap();
    };
    for word in WORDS {
        for &pupil in &pupils {
            record(pupil, word, Evidence::Solved).await;
        }
        record(pupils[0], word, Evidence::Recalled).await;
    }
    record(pupils[1], "otter", Evidence::Missed).await;

    let table = parlour.engine.class_table(&Actor::new(teacher), &room).await.unwrap();
    assert_eq!(Vec::from_iter(table.weak_words().iter().map(|word| &word.word)), ["otter"]);
    assert!(table.struggling().is_empty(), "nobody else has been asked enough");
}
