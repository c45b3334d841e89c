//! A list that is changed after its homework has been set.

use parlour_games::GameId;
use serde_json::json;

use super::school::{DAY, School, list_of};
use super::{Parlour, view};
use crate::{Actor, Subject};

on_both!(
    a_correction_reaches_a_round_of_any_game,
    a_corrected_word_keeps_its_history_and_reaches_practice,
    an_answer_that_a_correction_makes_right_is_marked_again,
    added_and_removed_words_do_not_change_work_that_is_set,
    a_meaning_that_a_correction_makes_right_is_marked_again,
);

async fn school_with(parlour: &Parlour, words: &str) -> School {
    let school = parlour.school().await;
    let list = parlour
        .engine
        .library
        .create_list(&Actor::new(school.teacher), list_of("fr", words))
        .await
        .unwrap()
        .id;
    School { list, ..school }
}

async fn save(parlour: &Parlour, school: &School, words: &str) {
    let teacher = &Actor::new(school.teacher);
    parlour
        .engine
        .library
        .replace_list(teacher, &school.list, list_of("fr", words), None)
        .await
        .unwrap();
}

async fn a_correction_reaches_a_round_of_any_game(parlour: Parlour) {
    for game in [GameId::Recall, GameId::Hangman, GameId::Anagrams, GameId::WordChain] {
        let school = school_with(&parlour, "chevel=horse").await;
        let ada = school.ada.id;
        let homework = &parlour.homework_of(&school, game, json!({})).await;
        let room = &parlour.homework_room(ada, homework).await;
        save(&parlour, &school, "cheval=horse").await;

        let action = match game {
            GameId::WordChain => json!({"type": "quit"}),
            GameId::Recall => json!({"type": "answer", "text": "cheval"}),
            _ => game.parse("guess", "cheval").unwrap(),
        };
        parlour.engine.rooms.snapshot(&Actor::new(ada), room).await.unwrap();
        let shown = json!(parlour.act(ada, room, action).await).to_string();
        assert!(shown.contains("cheval") && !shown.contains("chevel"), "{shown}");
        let words = parlour.report(school.teacher, Subject::Homework(homework)).await.words;
        let figures = Vec::from_iter(words.iter().map(|row| (&*row.word, row.right, row.tries)));
        assert_eq!(figures, [("cheval", u32::from(game != GameId::WordChain), 1)], "{game:?}");
    }
}

async fn a_corrected_word_keeps_its_history_and_reaches_practice(parlour: Parlour) {
    let school = school_with(&parlour, "chevel=horse").await;
    let ada = school.ada.id;
    let homework = &parlour.homework(&school).await;
    let answer = |text| json!({"type": "answer", "text": text});
    parlour.act(ada, &parlour.homework_room(ada, homework).await, answer("chevel")).await;
    parlour.wait(5 * DAY);
    let practice = parlour.practise(ada).await;
    save(&parlour, &school, "cheval=a horse").await;

    assert_eq!(view(&parlour.act(ada, &practice.code, answer("cheval")).await)["last"], "right");
    let row = parlour.engine.marks.markbook(&school.class).await.unwrap().pupils.remove(0);
    assert_eq!([row.known, row.learning, row.homework[0].done, row.homework[0].right], [1, 0, 1, 1]);
    let words = parlour.engine.marks.words_of_pupil(&Actor::new(ada), &school.class, ada).await.unwrap();
    assert_eq!((&*words[0].word.text, words[0].word.meaning.as_deref()), ("cheval", Some("a horse")));
}

async fn an_answer_that_a_correction_makes_right_is_marked_again(parlour: Parlour) {
    let school = school_with(&parlour, "chevel=horse").await;
    let homework = &parlour.homework(&school).await;
    for (pupil, text) in [(school.ada.id, "Cheval"), (school.bo.id, "chevaux")] {
        parlour
            .act(pupil, &parlour.homework_room(pupil, homework).await, json!({"type": "answer", "text": text}))
            .await;
    }
    let marks = async || {
        Vec::from_iter(
            parlour
                .engine
                .marks
                .markbook(&school.class)
                .await
                .unwrap()
                .pupils
                .iter()
                .map(|row| row.homework[0].right),
        )
    };
    assert_eq!(marks().await, [0, 0]);
    save(&parlour, &school, "cheval=horse").await;
    assert_eq!(marks().await, [1, 0]);
}

async fn added_and_removed_words_do_not_change_work_that_is_set(parlour: Parlour) {
    let school = school_with(&parlour, "chevel=horse|chien=dog").await;
    let homework = &parlour.homework(&school).await;
    save(&parlour, &school, "lapin=rabbit|cheval=horse|chat=cat").await;
    let homework = parlour.engine.coursework.homework(homework).await.unwrap();
    assert_eq!(homework.words_set(), ["cheval", "chien"].into());

    parlour
        .engine
        .library
        .delete_list(&Actor::new(school.teacher), &school.list)
        .await
        .unwrap();
    assert_eq!(parlour.engine.coursework.homework(&homework.id).await.unwrap().words_set(), ["cheval", "chien"].into());
}

async fn a_meaning_that_a_correction_makes_right_is_marked_again(parlour: Parlour) {
    let school = school_with(&parlour, "cheval=house").await;
    let homework = &parlour.homework_of(&school, GameId::Recall, json!({"direction": "meaning"})).await;
    let room = &parlour.homework_room(school.ada.id, homework).await;
    parlour.act(school.ada.id, room, json!({"type": "answer", "text": "horse"})).await;
    save(&parlour, &school, "cheval=horse").await;
    assert_eq!(parlour.report(school.teacher, Subject::Homework(homework)).await.words[0].right, 1);
}
