//! What makes a word known, and what practice comes back to.

use parlour_games::{GameId, ListId};
use serde_json::json;

use super::papers::{french, marks, play, set, sit};
use super::school::{DAY, brief, list_of};
use super::{Parlour, view};
use crate::Actor;

on_both!(
    choosing_never_makes_a_word_known,
    the_two_directions_are_remembered_apart,
    practice_comes_back_to_a_word_that_was_missed_long_ago,
);

async fn choosing_never_makes_a_word_known(parlour: Parlour) {
    let school = french(&parlour).await;
    for _ in 0..4 {
        let work = set(&parlour, &school, json!({"ask": "choose"}), brief(&[&school.class], "")).await;
        sit(&parlour, school.ada.id, &work, |word| word).await;
        parlour.wait(DAY);
    }
    assert_eq!(marks(&parlour, &school).await[0], "4/4");
    assert_eq!(parlour.known(&school).await, [0, 0]);
}

async fn the_two_directions_are_remembered_apart(parlour: Parlour) {
    let school = french(&parlour).await;
    let ada = school.ada.id;
    let work = set(&parlour, &school, json!({"direction": "meaning"}), brief(&[&school.class], "")).await;
    sit(&parlour, ada, &work, |meaning| meaning).await;
    parlour.wait(5 * DAY);
    let practice = parlour.practise(ada).await;
    assert_eq!(view(&practice)["direction"], "meaning");
    play(&parlour, ada, &practice.code, |meaning| meaning).await;
    let agenda = parlour.engine.marks.agenda(ada).await.unwrap();
    assert_eq!((agenda.known_meanings, agenda.known, agenda.streak), (4, 0, 1));
    assert_eq!(parlour.engine.marks.goal_of(&school.class).await.unwrap().done, 4);
}

async fn practice_comes_back_to_a_word_that_was_missed_long_ago(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = school.ada.id;
    let teacher = &Actor::new(school.teacher);
    let hand_in_blank = async |list: &ListId| {
        let (coursework, options) =
            (&parlour.engine.coursework, serde_json::from_value(json!({"test": true})).unwrap());
        let test = coursework
            .set_homework(teacher, list, GameId::Recall, options, brief(&[&school.class], ""))
            .await
            .unwrap()
            .id;
        parlour.act(ada, &parlour.homework_room(ada, &test).await, json!({"type": "quit"})).await;
        coursework.release(teacher, &test).await.unwrap();
    };
    hand_in_blank(&school.list).await;
    parlour.wait(60 * DAY);
    let words = Vec::from_iter(('a'..='z').map(|letter| format!("mot{letter}=the letter after {letter}"))).join("|");
    let newer = parlour
        .engine
        .library
        .create_list(&Actor::new(school.teacher), list_of("en", &words))
        .await
        .unwrap();
    hand_in_blank(&newer.id).await;
    let practice = parlour.practise(ada).await;
    let overview = parlour.engine.rooms.cache.peek(&practice.code).await.unwrap();
    let dealt = Vec::from_iter(overview.room().correctable_terms().into_iter().map(|term| term.word.as_str()));
    assert!(dealt.len() == 25 && ["otter", "heron", "stoat"].iter().all(|word| dealt.contains(word)), "{dealt:?}");
}
