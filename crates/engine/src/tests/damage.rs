//! A row that cannot be read harms only itself.

use parlour_games::GameId::{Anagrams, Hangman};
use parlour_games::Mode::Solo;
use parlour_games::Options;
use serde_json::json;

use super::{Parlour, code, words};
use crate::store::sql;
use crate::{Actor, NewRoom, Subject};

on_both!(
    an_unreadable_answer_stops_its_report_and_lowers_no_mark,
    unreadable_results_are_left_out,
    damaged_words_are_refused_and_can_be_deleted
);

async fn unreadable_results_are_left_out(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let mut rounds = Vec::new();
    for damage in ["game = 'chess'", "placing_json = '{'", "format = 99", "format = format"] {
        let room = parlour.open(ada, Hangman, Solo, json!({})).await;
        let round = parlour.order(ada, &room, "end").await.results.unwrap().id;
        parlour
            .execute(sql!(format!("UPDATE placings SET {damage} WHERE round = $round"), round = &round))
            .await;
        rounds.push(round);
    }
    let profile = parlour.engine.records.profile(ada).await.unwrap();
    assert_eq!(profile.recent.iter().map(|round| &round.id).collect::<Vec<_>>(), [&rounds[3]]);
    assert_eq!(profile.games.len(), 1);
    assert_eq!(code(parlour.engine.records.round(&Actor::default(), &rounds[0]).await), "unknown_results");
}

async fn damaged_words_are_refused_and_can_be_deleted(parlour: Parlour) {
    let engine = &parlour.engine;
    let ada = parlour.player("Ada").await;
    let list = parlour.list(ada, &["otter"]).await;
    let homework = engine
        .coursework
        .set_homework(&Actor::new(ada), &list, Hangman, Options::new(), Default::default())
        .await
        .unwrap()
        .id;
    engine.library.import_categories(&[words("River", &["otter"])]).await.unwrap();
    for table in ["lists", "frozen_lists", "categories"] {
        parlour.execute(sql!(format!("UPDATE {table} SET words = '[]'"))).await;
    }
    let sound_list = parlour.list(ada, &["heron"]).await;

    assert_eq!(code(engine.library.list(&list).await), "damaged");
    assert_eq!(code(engine.coursework.homework(&homework).await), "damaged");
    for (options, expected) in [(json!({"category": "river"}), "damaged"), (json!({"list": sound_list}), "ok")] {
        let new = NewRoom { options: serde_json::from_value(options).unwrap(), ..NewRoom::new(Anagrams, Solo) };
        assert_eq!(code(engine.rooms.open_room(&Actor::new(ada), new).await), expected);
    }
    assert_eq!(engine.library.lists_of(ada).await.unwrap().len(), 2);

    parlour.execute(sql!("UPDATE assignments SET game = 'chess'")).await;
    assert!(engine.coursework.homework_for_guests(ada).await.unwrap().is_empty());
    engine.library.delete_list(&Actor::new(ada), &list).await.unwrap();
    engine.coursework.delete_homework(&Actor::new(ada), &homework).await.unwrap();
    assert_eq!([parlour.count("lists").await, parlour.count("assignments").await], [1, 0]);
}

async fn an_unreadable_answer_stops_its_report_and_lowers_no_mark(parlour: Parlour) {
    for damage in ["verdict = 'perhaps'", "opening = '{'"] {
        let school = parlour.school().await;
        let homework = &parlour.homework(&school).await;
        parlour.do_homework(school.ada.id, homework, &[]).await;
        parlour.execute(sql!(format!("UPDATE answers SET {damage} WHERE word = 'otter'"))).await;
        let report = parlour
            .engine
            .marks
            .report(&Actor::new(school.teacher), Subject::Homework(homework))
            .await;
        assert_eq!([code(report), code(parlour.engine.marks.markbook(&school.class).await)], ["damaged"; 2]);
    }
}
