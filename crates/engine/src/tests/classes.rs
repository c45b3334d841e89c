//! A class through its year: signing in, lessons, homework, practice and deletion.

use parlour_games::{Command, GameId, Mode, Options, Practice};

use serde_json::json;

use super::school::{DAY, School};
use super::{Parlour, bearer, code, view};
use crate::{Actor, Card, PinCheck, Resource, Role, Stay, Subject};

on_both!(
    guessing_a_pin_locks_that_name_alone,
    a_key_signs_a_device_in_and_the_others_out,
    only_pupils_join_a_lesson_and_see_only_their_own_marks,
    evidence_adds_up_to_known_words_and_late_homework,
    a_deleted_or_unused_class_leaves_nothing,
    the_long_absent_keep_nobody_out,
    last_weeks_code_shows_no_names,
    cover_lasts_a_week_and_takes_its_lessons_with_it,
    a_pupil_who_plays_as_a_guest_keeps_their_name_to_themselves,
);

async fn guessing_a_pin_locks_that_name_alone(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let tablet = parlour.token(&school, &school.ada, Stay::SignedIn).await;
    let borrowed = parlour.token(&school, &school.ada, Stay::ForThisLesson).await;
    let guess = |name, pin| engine.classes.check_pin(&school.class, name, pin);

    // A name that nobody has is answered alike, so guessing finds none out.
    for name in ["adalind quist", "Nobody Known"] {
        let guesses = futures_util::future::join_all((0..50).map(|_| guess(name, "0"))).await;
        assert_eq!(guesses.into_iter().map(code).filter(|code| *code == "wrong_pin").count(), 8);
    }
    assert_eq!(engine.classes.pupil_with_card(&school.ada.card).await.unwrap().id, school.ada.id);
    assert!(matches!(guess(&school.ada.name, &school.ada.pin).await, Ok(PinCheck::Locked)));

    parlour.token(&school, &school.bo, Stay::SignedIn).await;
    assert_eq!(bearer(engine, &borrowed).await, Some(school.ada.id));
    parlour.wait(3 * 60 * 60);
    assert_eq!(bearer(engine, &borrowed).await, None);
    assert_eq!(bearer(engine, &tablet).await, Some(school.ada.id));
    parlour.token(&school, &school.ada, Stay::SignedIn).await;

    parlour.wait(-30 * DAY);
    parlour.token(&school, &school.bo, Stay::SignedIn).await;

    let card = engine.classes.replace_card(&school.class, school.ada.id).await.unwrap();
    assert_eq!(code(engine.classes.pupil_with_card(&school.ada.card).await), "wrong_key");
    assert_eq!(bearer(engine, &tablet).await, None);
    let in_arabic = |digit: char| char::from_u32('٠' as u32 + digit.to_digit(10).unwrap()).unwrap();
    let card = Card { pin: card.pin.chars().map(in_arabic).collect(), ..card };
    parlour.token(&school, &card, Stay::SignedIn).await;
    assert_eq!(
        [code(engine.players.new_key(card.id).await), code(engine.delete_player(card.id).await)],
        ["not_for_pupils"; 2]
    );
}

async fn a_key_signs_a_device_in_and_the_others_out(parlour: Parlour) {
    let engine = &parlour.engine;
    let (player, laptop) = engine.players.create_player(&Actor::default(), None).await.unwrap();
    let old_key = engine.players.new_key(player.id).await.unwrap();
    let key = engine.players.new_key(player.id).await.unwrap();
    assert_eq!(code(engine.players.use_key(&old_key).await), "wrong_key");
    let id = engine
        .players
        .use_key(&format!("{} {}", &key[..4], key[4..].to_uppercase()))
        .await
        .unwrap();
    let phone = engine.players.new_token(id, Stay::ForToday).await.unwrap();
    assert_eq!((id, bearer(engine, &laptop).await), (player.id, Some(player.id)));

    engine.players.sign_others_out(id, &phone).await.unwrap();
    assert_eq!([bearer(engine, &laptop).await, bearer(engine, &phone).await], [None, Some(id)]);
    parlour.wait(13 * 60 * 60);
    assert_eq!(bearer(engine, &phone).await, None, "it was only for today");
}

async fn only_pupils_join_a_lesson_and_see_only_their_own_marks(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let lesson = parlour.lesson(&school).await;
    assert_eq!(engine.classes.lesson_on(&school.class).await.unwrap().as_ref(), Some(&lesson));
    let stranger = parlour.player("Stranger").await;
    assert_eq!(code(engine.rooms.snapshot(&Actor::new(stranger), &lesson).await), "not_in_class");
    assert_eq!(code(parlour.send(stranger, &lesson, json!({"type": "join"})).await), "not_in_class");

    engine.classes.rename_pupil(&school.class, school.ada.id, "Ada Q", None).await.unwrap();
    parlour.recall(school.ada.id, &lesson, &[]).await;
    let results = parlour.recall(school.bo.id, &lesson, &["otter"]).await.results.unwrap();
    let seen: Vec<_> = results
        .placings
        .iter()
        .map(|placing| (placing.name.as_str(), placing.summary.words.len()))
        .collect();
    assert_eq!(seen, [("Boleslaw Dick", 3)]);
    assert_eq!(engine.rooms.snapshot(&Actor::new(school.teacher), &lesson).await.unwrap().seats[0].name, "Ada Q");
    for (reader, outcome) in [(Some(school.teacher), "ok"), (Some(school.bo.id), "not_host"), (None, "not_host")] {
        assert_eq!(code(engine.records.round(&Actor::new(reader), &results.id).await), outcome);
    }
    assert_eq!(
        code(engine.marks.words_of_pupil(&Actor::new(school.bo.id), &school.class, school.ada.id).await),
        "not_yours"
    );
}

async fn evidence_adds_up_to_known_words_and_late_homework(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let School { ada, bo, class, .. } = &school;
    assert_eq!(
        code(engine.coursework.practise(&Actor::new(ada.id), Practice::Due, Default::default()).await),
        "nothing_due"
    );
    parlour.recall(ada.id, &parlour.lesson(&school).await, &["otter"]).await;
    let practice = parlour.practise(ada.id).await;
    assert_eq!([&view(&practice)["clue"], &view(&practice)["of"]], [&json!("it swims"), &json!(1)]);
    parlour.recall(ada.id, &practice.code, &[]).await;
    assert_eq!(
        code(engine.coursework.practise(&Actor::new(ada.id), Practice::Due, Default::default()).await),
        "nothing_due"
    );

    let homework = parlour.homework(&school).await;
    assert_eq!(
        code(engine.coursework.begin_homework(&Actor::new(school.teacher), &homework, "Me").await),
        "not_in_class"
    );
    for pupil in [ada, bo] {
        parlour.wait(DAY);
        parlour.do_homework(pupil.id, &homework, &[]).await;
    }
    let rows = engine.marks.markbook(class).await.unwrap().pupils;
    let figures = rows
        .iter()
        .map(|row| (row.known, row.learning, row.homework[0].done, row.homework[0].late));
    assert_eq!(Vec::from_iter(figures), [(2, 1, 3, false), (0, 3, 3, true)]);
    assert_eq!(engine.marks.markbook(class).await.unwrap().weeks.last().unwrap().1, 2);
    assert_eq!(engine.marks.words_to_revise(class, "Again").await.unwrap().entries()[0].word, "otter");

    let alone = parlour.player("Alone").await;
    let practise = async || {
        engine
            .coursework
            .practise(&Actor::new(alone), Practice::List(school.list.clone()), Default::default())
            .await
    };
    parlour.recall(alone, &practise().await.unwrap().code, &[]).await;
    assert_eq!(code(practise().await), "nothing_due");
    parlour.wait(3 * DAY);
    assert_eq!(view(&practise().await.unwrap())["of"], 3);
}

async fn a_deleted_or_unused_class_leaves_nothing(parlour: Parlour) {
    let engine = &parlour.engine;
    let is_on_disk = |name| parlour.is_on_disk(name);
    for is_deleted in [true, false] {
        let school = parlour.school().await;
        let homework = parlour.homework(&school).await;
        let lesson = parlour.lesson(&school).await;
        for pupil in [&school.ada, &school.bo] {
            parlour.token(&school, pupil, Stay::SignedIn).await;
            parlour.recall(pupil.id, &lesson, &["otter"]).await;
            parlour.do_homework(pupil.id, &homework, &[]).await;
            parlour.practise(pupil.id).await;
        }
        let is_sqlite = is_on_disk("Boleslaw");
        engine.classes.remove_pupil(&school.class, school.bo.id).await.unwrap();
        assert!(!is_on_disk("Boleslaw") && is_on_disk("Adalind") == is_sqlite);

        if is_deleted {
            engine.classes.remove_class(&Actor::new(school.teacher), &school.class).await.unwrap();
            engine.finish_deletions().await.unwrap();
        } else {
            parlour.serve_for(399 * DAY).await;
            engine.expire().await.unwrap();
            assert_eq!(parlour.count("pupils").await, 1);
            parlour.serve_for(2 * DAY).await;
            engine.expire().await.unwrap();
        }
        assert!(!is_on_disk("Adalind"));
        let tables =
            "classes pupils tokens answers digests participants placings rooms seats assignments class_homework";
        for table in tables.split(' ') {
            assert_eq!(parlour.count(table).await, 0, "{table}");
        }
    }
}

async fn the_long_absent_keep_nobody_out(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let room = parlour.open(teacher, GameId::Hangman, Mode::Class, json!({})).await;
    parlour.send(teacher, &room, json!({"type": "settings", "max_players": 2})).await.unwrap();
    let join = async |name| code(parlour.send(parlour.player(name).await, &room, json!({"type": "join"})).await);
    assert_eq!(
        [join("Ada").await, join("Ada").await, join("Bo").await, join("Cy").await],
        ["ok", "name_taken", "ok", "room_full"]
    );

    for _ in 0..20 {
        parlour.wait(20);
        parlour.engine.rooms.snapshot(&Actor::new(teacher), &room).await.unwrap();
        parlour.engine.rooms.check_presence().await.unwrap();
    }
    assert_eq!([join("Bo").await, join("Cy").await, join("Di").await], ["ok", "ok", "room_full"]);
}

async fn last_weeks_code_shows_no_names(parlour: Parlour) {
    let teacher = parlour.player("Teacher").await;
    let room = parlour.open(teacher, GameId::Hangman, Mode::Class, json!({})).await;
    parlour.order(parlour.player("Adalind").await, &room, "join").await;
    let names_her = async |viewer| {
        json!(parlour.engine.rooms.snapshot(&Actor::new(viewer), &room).await.unwrap())
            .to_string()
            .contains("Adalind")
    };
    assert!(names_her(None).await);
    parlour.wait(7 * DAY);
    assert_eq!([names_her(None).await, names_her(Some(teacher)).await], [false, true]);
}

async fn cover_lasts_a_week_and_takes_its_lessons_with_it(parlour: Parlour) {
    let engine = &parlour.engine;
    let school = parlour.school().await;
    let (teacher, class) = (&Actor::new(school.teacher), &school.class.code);
    let colleague = &Actor::new(parlour.player("Colleague").await);
    let key = engine.links.link(teacher, Resource::Class(class), Role::Cover).await.unwrap().key;
    let with_key = &colleague.clone().with_key(&*key);
    assert!(engine.classes.lists_of_class(with_key, class).await.is_err(), "nobody has asked for cover yet");
    engine.links.extend_cover(teacher, class).await.unwrap();

    parlour.list(school.teacher, &["private"]).await;
    assert!(engine.classes.lists_of_class(with_key, class).await.unwrap().is_empty());
    parlour.homework(&school).await;
    assert_eq!(
        Vec::from_iter(
            engine
                .classes
                .lists_of_class(with_key, class)
                .await
                .unwrap()
                .into_iter()
                .map(|list| list.id)
        ),
        std::slice::from_ref(&school.list)
    );

    let lesson = engine
        .classes
        .open_lesson(with_key, class, Some(GameId::Hangman), Options::new())
        .await
        .unwrap()
        .code;
    let mut wall = engine.rooms.watch(&colleague.clone().on_wall(), &lesson).await.unwrap();
    engine.links.extend_cover(teacher, class).await.unwrap();
    parlour.wait(13 * DAY);
    let absent = async |actor| engine.marks.report(actor, Subject::Room(&lesson)).await.unwrap().absent.len();
    assert_eq!((absent(teacher).await, absent(colleague).await), (2, 0), "cover does not get the register");

    parlour.wait(DAY);
    assert_eq!(code(engine.marks.report(colleague, Subject::Room(&lesson)).await), "not_host");
    assert_eq!(code(engine.rooms.submit(colleague, &lesson, Command::Start).await), "not_in_class");
    assert_eq!(code(engine.classes.lists_of_class(with_key, class).await), "not_yours");
    engine.links.drop_ended_grants().await.unwrap();
    assert_eq!(code(wall.snapshot().await), "not_host");
    assert!(engine.rooms.snapshot(teacher, &lesson).await.unwrap().you.host);
}

async fn a_pupil_who_plays_as_a_guest_keeps_their_name_to_themselves(parlour: Parlour) {
    let school = parlour.school().await;
    let stranger = parlour.player("Stranger").await;
    let room = parlour.open(stranger, GameId::Recall, Mode::Class, json!({"list": school.list})).await;
    parlour.send(school.ada.id, &room, json!({"type": "join", "name": "Fox"})).await.unwrap();
    parlour.order(stranger, &room, "start").await;
    parlour.recall(school.ada.id, &room, &[]).await;
    parlour
        .engine
        .classes
        .rename_pupil(&school.class, school.ada.id, "Ada Quist", None)
        .await
        .unwrap();
    assert_eq!(parlour.report(stranger, Subject::Room(&room)).await.pupils, ["Fox"]);
}
