//! What counts as right, as recalled, as known and as late.

use futures_util::future::join;
use parlour_games::{Command, GameId, Mode, PlayerId, Practice, RoomCode};
use parlour_words::Language;
use serde_json::json;

use super::school::{DAY, HOUR, School, WORDS, list_of};
use super::{Parlour, code, view};
use crate::store::sql;
use crate::{Actor, NewRoom, Subject};

on_both!(
    a_digest_is_renewed_once_its_pupil_has_stopped_answering,
    an_archived_class_takes_no_answer,
    homework_is_due_by_midnight_where_the_class_is,
    known_takes_two_of_the_classes_days_and_eight_hours,
    a_word_that_was_just_studied_is_right_and_not_recalled,
    a_third_try_is_helped_and_an_unfinished_word_has_no_mark,
    a_word_that_is_on_another_screen_is_not_recalled,
    another_anagram_is_listed_and_uses_up_the_first_try,
    needing_the_letters_is_a_lapse,
    a_word_that_was_seen_in_any_game_is_not_recalled,
    a_board_is_seen_whenever_and_however_it_is_fetched,
    a_sight_counts_for_eight_hours_and_then_goes,
    looking_at_old_results_is_a_sight_and_beginning_practice_is_not,
    accents_that_hangman_forgave_are_forgiven_in_practice,
    a_miss_and_a_recall_at_one_instant_both_count,
    a_classes_leniency_holds_in_its_practice,
    the_markbook_finds_a_word_however_it_is_typed,
    older_work_with_no_recall_is_done_and_has_no_mark,
    a_kept_digest_equals_one_that_is_derived_afresh,
);

async fn school_with(parlour: &Parlour, tag: &str, words: &str) -> School {
    let school = parlour.school().await;
    let list = parlour
        .engine
        .library
        .create_list(&Actor::new(school.teacher), list_of(tag, words))
        .await
        .unwrap()
        .id;
    School { list, ..school }
}

async fn recall_in_new_homework(parlour: &Parlour, school: &School, pupil: PlayerId) {
    parlour.do_homework(pupil, &parlour.homework(school).await, &[]).await;
}

async fn set_zone(parlour: &Parlour, school: School, zone: &str) -> School {
    parlour.engine.classes.set_timezone(&school.class, zone).await.unwrap();
    let class = parlour
        .engine
        .classes
        .own_class(&Actor::new(school.teacher), &school.class.code)
        .await
        .unwrap();
    School { class, ..school }
}

async fn homework_is_due_by_midnight_where_the_class_is(parlour: Parlour) {
    let mut school = parlour.school().await;
    let homework = parlour.homework(&school).await;
    // It is then seven in the evening in California, on the day that it is due.
    parlour.wait(DAY + 14 * HOUR);
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    for (zone, is_past) in [("UTC", true), ("america/los_angeles", false)] {
        school = set_zone(&parlour, school, zone).await;
        let rows = parlour.engine.marks.markbook(&school.class).await.unwrap().pupils;
        assert_eq!([rows[0].homework[0].late, rows[1].homework[0].overdue], [is_past; 2], "{zone}");
    }
    assert_eq!(school.class.timezone.as_deref(), Some("America/Los_Angeles"));
    for typed in ["", "Mars/Olympus", "../etc/passwd", "+01:00"] {
        assert_eq!(code(parlour.engine.classes.set_timezone(&school.class, typed).await), "bad_timezone");
    }
}

async fn known_takes_two_of_the_classes_days_and_eight_hours(parlour: Parlour) {
    // The clock begins at five in the morning there.
    let school = set_zone(&parlour, parlour.school().await, "America/Los_Angeles").await;
    let (ada, bo) = (school.ada.id, school.bo.id);
    for (minutes, pupil) in [(4 * 60, ada), (9 * 60, ada), (5 * 60 + 58, bo), (5, bo)] {
        parlour.wait(minutes * 60);
        recall_in_new_homework(&parlour, &school, pupil).await;
    }
    assert_eq!(parlour.known(&school).await, [0, 0]);
    parlour.wait(8 * HOUR);
    recall_in_new_homework(&parlour, &school, bo).await;
    assert_eq!(parlour.known(&school).await, [0, 3]);
}

async fn a_word_that_was_just_studied_is_right_and_not_recalled(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = school.ada.id;
    for _ in 0..2 {
        let lesson = &parlour.lesson_of(&school, GameId::Recall, json!({"study": true})).await;
        parlour.begin(&school, lesson, &[ada]).await;
        parlour.recall(ada, lesson, &[]).await;
        parlour.order(school.teacher, lesson, "restart").await;
        parlour.recall(ada, lesson, &[]).await;
        let report = parlour.report(school.teacher, Subject::Room(lesson)).await;
        assert_eq!((report.words[0].right, report.words[0].recalled, report.concerns[0]), (2, 0, None));
        parlour.wait(DAY);
    }
    let words = parlour.engine.marks.words_of_pupil(&Actor::new(ada), &school.class, ada).await.unwrap();
    assert_eq!(Vec::from_iter(words.iter().map(|word| (word.memory.is_known(), word.is_due))), [(false, true); 3]);
}

async fn a_third_try_is_helped_and_an_unfinished_word_has_no_mark(parlour: Parlour) {
    let school = school_with(&parlour, "en", "otter=it swims").await;
    let (ada, bo) = (school.ada.id, school.bo.id);
    let lesson = &parlour.lesson_of(&school, GameId::Hangman, json!({"clue": true})).await;
    parlour.begin(&school, lesson, &[ada, bo]).await;
    for (pupil, text) in [(ada, "beaver"), (ada, "seal"), (ada, "otter"), (bo, "t")] {
        parlour.guess(pupil, lesson, text).await.unwrap();
    }
    parlour.order(school.teacher, lesson, "end").await;
    let report = parlour.report(school.teacher, Subject::Room(lesson)).await;
    let otter = &report.words[0];
    assert_eq!([otter.right, otter.recalled, otter.helped, otter.missed, otter.by_pupil[1][1]], [0, 0, 1, 0, 0]);
}

async fn a_word_that_is_on_another_screen_is_not_recalled(parlour: Parlour) {
    let school = parlour.school().await;
    let lesson = &parlour.lesson_of(&school, GameId::WordChain, json!({})).await;
    parlour.begin(&school, lesson, &[school.ada.id]).await;
    parlour
        .homework_room(school.bo.id, &parlour.homework_of(&school, GameId::WordChain, json!({"clues": false})).await)
        .await;
    for pupil in [school.ada.id, school.bo.id] {
        recall_in_new_homework(&parlour, &school, pupil).await;
    }
    for row in parlour.engine.marks.markbook(&school.class).await.unwrap().pupils {
        let marks = row.homework.iter().filter(|mark| mark.begun).map(|mark| [mark.right, mark.recalled]);
        assert_eq!(Vec::from_iter(marks), [[3, 0]]);
    }
}

async fn another_anagram_is_listed_and_uses_up_the_first_try(parlour: Parlour) {
    let school = school_with(&parlour, "en", "stone=a rock").await;
    let (ada, homework) = (school.ada.id, &parlour.homework_of(&school, GameId::Anagrams, json!({})).await);
    let room = &parlour.homework_room(ada, homework).await;
    parlour.guess(ada, room, "notes").await.unwrap();
    parlour.order(ada, room, "restart").await;
    parlour.guess(ada, room, "stone").await.unwrap();

    let subject = Subject::Homework(homework);
    let row = parlour.report(school.teacher, subject).await.words.remove(0);
    assert_eq!([row.right, row.helped, row.missed], [0, 1, 0]);
    let listed = parlour
        .engine
        .marks
        .answers(&Actor::new(school.teacher), subject, &Default::default(), 1, 9)
        .await
        .unwrap();
    assert_eq!(listed.answers[0].given.as_deref(), Some("notes"));
}

async fn accents_that_hangman_forgave_are_forgiven_in_practice(parlour: Parlour) {
    let school = school_with(&parlour, "es", "árbol=tree").await;
    let ada = school.ada.id;
    let homework = parlour.homework_of(&school, GameId::Hangman, json!({})).await;
    parlour.guess(ada, &parlour.homework_room(ada, &homework).await, "arbol").await.unwrap();
    parlour.wait(8 * DAY);
    let practice = parlour.practise(ada).await;
    assert_eq!(json!(practice.options)["accents"], "lenient");
}

async fn needing_the_letters_is_a_lapse(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = school.ada.id;
    for _ in 0..2 {
        recall_in_new_homework(&parlour, &school, ada).await;
        parlour.wait(DAY);
    }
    assert_eq!(parlour.known(&school).await, [3, 0]);
    let room = &parlour.homework_room(ada, &parlour.homework(&school).await).await;
    parlour.act(ada, room, json!({"type": "hint"})).await;
    parlour.recall(ada, room, &[]).await;
    assert_eq!(parlour.known(&school).await, [2, 0]);
}

async fn a_miss_and_a_recall_at_one_instant_both_count(parlour: Parlour) {
    for _ in 0..6 {
        let school = school_with(&parlour, "en", "otter=it swims").await;
        let ada = school.ada.id;
        let homework = [parlour.homework(&school).await, parlour.homework(&school).await];
        let rooms = [parlour.homework_room(ada, &homework[0]).await, parlour.homework_room(ada, &homework[1]).await];
        let miss = parlour.act(ada, &rooms[0], json!({"type": "pass"}));
        join(miss, parlour.act(ada, &rooms[1], json!({"type": "answer", "text": "otter"}))).await;

        assert_eq!(parlour.report(school.teacher, Subject::Homework(&homework[0])).await.words[0].missed, 1);
        assert_eq!(parlour.report(school.teacher, Subject::Homework(&homework[1])).await.words[0].right, 1);
        assert_eq!(
            parlour.engine.marks.words_of_class(&school.class).await.unwrap().words[0].count(crate::WordState::Missed),
            1
        );
    }
}

async fn a_classes_leniency_holds_in_its_practice(parlour: Parlour) {
    for (accents, outcome) in [("lenient", "right"), ("strict", "wrong")] {
        let school = school_with(&parlour, "es", "árbol=tree").await;
        let ada = school.ada.id;
        let homework = parlour.homework_of(&school, GameId::Recall, json!({"accents": accents})).await;
        parlour
            .act(ada, &parlour.homework_room(ada, &homework).await, json!({"type": "pass"}))
            .await;
        let practice = parlour.practise(ada).await;
        let game = parlour.act(ada, &practice.code, json!({"type": "answer", "text": "arbol"})).await;
        assert_eq!(view(&game)["last"], outcome);
    }
}

async fn the_markbook_finds_a_word_however_it_is_typed(parlour: Parlour) {
    let school = school_with(&parlour, "es", "el perro=dog|árbol=tree").await;
    let room = &parlour.homework_room(school.ada.id, &parlour.homework(&school).await).await;
    for action in ["pass", "next", "pass"] {
        parlour.act(school.ada.id, room, json!({"type": action})).await;
    }
    for (typed, expected) in [("Perro", "el perro"), (" arbol ", "árbol"), ("Tree", "árbol"), ("gato", ""), ("", "")]
    {
        let found = parlour.engine.marks.find_words(&school.class, typed).await.unwrap().words;
        assert_eq!(String::from_iter(found.into_iter().map(|found| found.word.text)), expected, "{typed}");
    }
}

async fn older_work_with_no_recall_is_done_and_has_no_mark(parlour: Parlour) {
    let school = parlour.school().await;
    recall_in_new_homework(&parlour, &school, school.ada.id).await;
    let counts = json!({"recalled": 0, "helped": 1, "solved": 0, "missed": 0, "state": "helped", "is_in_memory": true});
    let opening = json!({"marks": counts}).to_string();
    parlour
        .execute(sql!("UPDATE answers SET verdict = NULL, opening = $opening", opening))
        .await;
    let mark = parlour
        .engine
        .marks
        .markbook(&school.class)
        .await
        .unwrap()
        .pupils
        .remove(0)
        .homework
        .remove(0);
    assert_eq!((mark.done, mark.right, mark.marked), (3, 0, false));
}

async fn a_kept_digest_equals_one_that_is_derived_afresh(parlour: Parlour) {
    let school = parlour.school().await;
    let digests = async || parlour.engine.marks.digests(&school.class).await.unwrap();
    for (unknown, _) in WORDS {
        let homework = parlour.homework(&school).await;
        parlour.do_homework(school.ada.id, &homework, &[unknown]).await;
        digests().await;
        if unknown == "heron" {
            parlour
                .engine
                .coursework
                .delete_homework(&Actor::new(school.teacher), &homework)
                .await
                .unwrap();
        }
        parlour.wait(DAY);
    }
    let kept = digests().await;
    assert_eq!(parlour.count("digests").await, 2);
    parlour.execute(sql!("DELETE FROM digests")).await;
    assert_eq!(digests().await, kept);
}

/// How many words Ada recalls in a new homework.
async fn recalled_in_homework(parlour: &Parlour, school: &School) -> u32 {
    let homework = parlour.homework(school).await;
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    let report = parlour.report(school.teacher, Subject::Homework(&homework)).await;
    report.words.iter().map(|word| word.recalled).sum()
}

async fn a_word_that_was_seen_in_any_game_is_not_recalled(parlour: Parlour) {
    for (mode, is_on_device) in [(Mode::Solo, false), (Mode::Solo, true), (Mode::Party, true), (Mode::Class, true)] {
        let school = parlour.school().await;
        let player = if is_on_device { parlour.player("Tablet").await } else { school.ada.id };
        let ada = Actor::new(player).with_pupil(Some(school.ada.id));
        let host = if mode == Mode::Solo { ada.clone() } else { Actor::new(school.teacher) };
        let options = serde_json::from_value(json!({"list": school.list, "study": true})).unwrap();
        let new = NewRoom { options, ..NewRoom::new(GameId::Recall, mode) };
        let room = parlour.engine.rooms.open_room(&host, new).await.unwrap().code;
        if mode != Mode::Solo {
            parlour.engine.rooms.submit(&ada, &room, Command::Join { name: None }).await.unwrap();
            parlour.order(school.teacher, &room, "start").await;
            parlour.engine.rooms.snapshot(&ada, &room).await.unwrap();
        }
        let next = Command::Play { action: json!({"type": "next"}), number: None };
        parlour.engine.rooms.submit(&ada, &room, next).await.unwrap();

        parlour.wait(8 * HOUR - 1);
        assert_eq!(recalled_in_homework(&parlour, &school).await, 1, "two of three were studied in {mode:?}");
    }
}

async fn a_sight_counts_for_eight_hours_and_then_goes(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = Actor::default().with_pupil(Some(school.ada.id));
    parlour.engine.players.note_shown(&ada, &[(Language::ENGLISH, "The Otter")]).await;
    parlour.wait(1);
    parlour.engine.players.note_shown(&ada, &[(Language::ENGLISH, "the Heron")]).await;
    parlour.wait(8 * HOUR - 1);
    assert_eq!(recalled_in_homework(&parlour, &school).await, 2);

    parlour.wait(DAY);
    parlour.engine.expire().await.unwrap();
    assert_eq!(parlour.count("sights").await, 0);
    recall_in_new_homework(&parlour, &school, school.ada.id).await;
    assert_eq!(parlour.known(&school).await, [2, 0]);
}

async fn looking_at_old_results_is_a_sight_and_beginning_practice_is_not(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = Actor::new(school.ada.id).with_pupil(Some(school.ada.id));
    parlour.do_homework(school.ada.id, &parlour.homework(&school).await, &["otter"]).await;
    let mut practice = RoomCode::default();
    for _ in 0..2 {
        parlour.wait(30 * DAY);
        practice = parlour
            .engine
            .coursework
            .practise(&ada, Practice::Due, Default::default())
            .await
            .unwrap()
            .code;
        parlour.recall(school.ada.id, &practice, &[]).await;
    }
    assert_eq!(parlour.known(&school).await, [3, 0]);

    parlour.wait(DAY);
    parlour.engine.rooms.snapshot(&ada, &practice).await.unwrap();
    assert_eq!(recalled_in_homework(&parlour, &school).await, 3, "the page of a faultless round has no word");
    parlour.wait(DAY);
    parlour.engine.rooms.snapshot(&ada.reading_json(true), &practice).await.unwrap();
    assert_eq!(recalled_in_homework(&parlour, &school).await, 2, "only the otter was due again");
}

async fn a_board_is_seen_whenever_and_however_it_is_fetched(parlour: Parlour) {
    let school = parlour.school().await;
    let ada = Actor::new(school.ada.id).with_pupil(Some(school.ada.id));
    let homework = parlour.homework_of(&school, GameId::WordChain, json!({"clues": false})).await;
    let own = parlour.homework_room(school.ada.id, &homework).await;
    let party = parlour
        .open(school.teacher, GameId::WordChain, Mode::Party, json!({"list": school.list}))
        .await;
    parlour.order(school.teacher, &party, "start").await;

    for (room, actor) in [(&own, &ada), (&party, &ada.clone().reading_json(true)), (&party, &ada.clone().on_wall())] {
        parlour.wait(DAY);
        parlour.engine.rooms.snapshot(&ada, &party).await.unwrap();
        assert_eq!(recalled_in_homework(&parlour, &school).await, 3, "she saw only the door");
        parlour.wait(DAY);
        parlour.engine.rooms.snapshot(actor, room).await.unwrap();
        assert_eq!(recalled_in_homework(&parlour, &school).await, 0);
        parlour.wait(DAY);
        parlour.engine.rooms.watch(actor, room).await.unwrap().snapshot().await.unwrap();
        assert_eq!(recalled_in_homework(&parlour, &school).await, 0);
    }
}

async fn a_digest_is_renewed_once_its_pupil_has_stopped_answering(parlour: Parlour) {
    let school = parlour.school().await;
    let homework = parlour.homework(&school).await;
    let stale_after_a_look = async || {
        parlour.engine.marks.renew_digests().await.unwrap();
        Vec::from_iter(
            crate::tables::digests::stale(&parlour.engine.store)
                .await
                .unwrap()
                .iter()
                .map(|row| row.player),
        )
    };
    assert_eq!(stale_after_a_look().await.len(), 2);
    parlour.do_homework(school.ada.id, &homework, &[]).await;
    assert_eq!(stale_after_a_look().await, [school.ada.id]);
    assert_eq!(stale_after_a_look().await, []);
}

async fn an_archived_class_takes_no_answer(parlour: Parlour) {
    let school = parlour.school().await;
    let room = parlour.homework_room(school.ada.id, &parlour.homework(&school).await).await;
    parlour
        .engine
        .classes
        .set_archived(&Actor::new(school.teacher), &school.class, true)
        .await
        .unwrap();
    let pass = parlour
        .send(school.ada.id, &room, json!({"type": "play", "action": {"type": "pass"}}))
        .await;
    assert_eq!(super::code(pass), "archived");
}
