//! Photos and recordings: whom they reach, and when they go.

use parlour_games::{GameId, ListId, Practice};
use parlour_words::{EntryId, FileId, Picture};
use serde_json::json;

use super::school::{DAY, School, list_of};
use super::{Parlour, code, view};
use crate::store::sql;
use crate::{Actor, Attachment};

on_both!(
    a_file_is_stored_once_and_goes_with_its_last_list_or_homework,
    a_photo_that_is_replaced_or_never_saved_goes,
    a_picture_reaches_homework_that_is_set_and_then_practice,
    two_people_give_pictures_at_once_while_a_third_edits,
);

/// A GIF of one pixel.
async fn photo(parlour: &Parlour, school: &School, shade: u8) -> FileId {
    let gif = [&b"GIF89a\x01\0\x01\0\x80\0\0"[..], &[shade; 6], b",\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"].concat();
    let clean = parlour_media::clean_photo(&gif).unwrap();
    parlour
        .engine
        .library
        .keep_files(&Actor::new(school.teacher), None, &[clean])
        .await
        .unwrap()
        .remove(0)
}

async fn entries(parlour: &Parlour, list: &ListId) -> Vec<EntryId> {
    parlour
        .engine
        .library
        .list(list)
        .await
        .unwrap()
        .words
        .entries()
        .iter()
        .filter_map(|entry| entry.id)
        .collect()
}

async fn give(parlour: &Parlour, school: &School, index: usize, attachment: impl Into<Attachment>) {
    let changes = [(entries(parlour, &school.list).await[index], attachment.into())];
    parlour
        .engine
        .library
        .attach(&Actor::new(school.teacher), &school.list, &changes)
        .await
        .unwrap();
}

async fn count(parlour: &Parlour) -> i64 {
    parlour.engine.store.count(sql!("SELECT count(*) FROM files")).await.unwrap()
}

async fn a_file_is_stored_once_and_goes_with_its_last_list_or_homework(parlour: Parlour) {
    let school = parlour.school().await;
    let (engine, teacher) = (&parlour.engine, &Actor::new(school.teacher));
    for index in 0..2 {
        give(&parlour, &school, index, photo(&parlour, &school, 7).await).await;
    }
    let copy = engine.library.copy_list(teacher, &school.list).await.unwrap();
    let homework = parlour.homework(&school).await;
    let file = copy.words.files().pop_first().unwrap();
    assert_eq!((count(&parlour).await, code(parlour.node().await.library.file(&file).await)), (1, "ok"));
    for list in [&school.list, &copy.id] {
        engine.library.delete_list(teacher, list).await.unwrap();
    }
    assert_eq!(count(&parlour).await, 1);
    engine.coursework.delete_homework(teacher, &homework).await.unwrap();
    assert_eq!((count(&parlour).await, code(engine.library.file(&file).await)), (0, "unknown_file"));
    assert_eq!(code(engine.library.create_list(teacher, copy.words).await), "unknown_file");
}

async fn a_photo_that_is_replaced_or_never_saved_goes(parlour: Parlour) {
    let school = parlour.school().await;
    parlour.homework(&school).await;
    for shade in [0, 100] {
        give(&parlour, &school, 0, photo(&parlour, &school, shade).await).await;
    }
    assert_eq!(count(&parlour).await, 1);
    photo(&parlour, &school, 200).await;
    parlour.wait(DAY + 1);
    parlour.engine.expire().await.unwrap();
    assert_eq!(count(&parlour).await, 1);
    let stranger = parlour
        .engine
        .library
        .keep_files(&Actor::new(school.ada.id), Some(&school.list), &[])
        .await;
    assert_eq!(code(stranger), "wrong_key");
    parlour.engine.delete_player(school.teacher).await.unwrap();
    parlour.engine.finish_deletions().await.unwrap();
    assert_eq!(count(&parlour).await, 0);
}

async fn a_picture_reaches_homework_that_is_set_and_then_practice(parlour: Parlour) {
    let school = parlour.school().await;
    let (ada, engine) = (school.ada.id, &parlour.engine);
    let homework = parlour
        .homework_of(&school, GameId::Recall, json!({"ask": "ladder", "typing": false}))
        .await;
    let room = parlour.homework_room(ada, &homework).await;
    let pictures = ["🦦", "🐦", "🐀"].map(Picture::of_emoji);
    for (index, picture) in pictures.iter().enumerate() {
        give(&parlour, &school, index, Attachment::Picture(Some(picture.clone()))).await;
    }
    let words = engine.library.list(&school.list).await.unwrap().words;
    let word_of = |view: &serde_json::Value| {
        words
            .terms()
            .find(|term| view["picture"] == term.picture().unwrap().path())
            .map(|term| term.word)
    };
    let mut seen = view(&engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap());
    while seen["over"] == false {
        let word = word_of(&seen).unwrap();
        let action = if seen["showing"].is_string() {
            json!({"type": "know"})
        } else {
            json!({"type": "answer", "text": word})
        };
        seen = view(&parlour.act(ada, &room, action).await);
    }
    parlour.wait(DAY);
    let options = serde_json::from_value(json!({"ask": "ladder"})).unwrap();
    let practice = engine.coursework.practise(&Actor::new(ada), Practice::Due, options).await.unwrap();
    assert!(word_of(&view(&practice)).is_some());
    assert_eq!((&view(&practice)["response"], &json!(practice.options)["aloud"]), (&json!("build"), &json!(true)));
}

async fn two_people_give_pictures_at_once_while_a_third_edits(parlour: Parlour) {
    let school = parlour.school().await;
    let (library, teacher) = (&parlour.engine.library, &Actor::new(school.teacher));
    let list = library.create_list(teacher, list_of("fr", "le chatt=cat|le chien=dog")).await.unwrap();
    let (revision, school) = (list.revision(), School { list: list.id, ..school });
    let files = [photo(&parlour, &school, 0).await, photo(&parlour, &school, 100).await];
    let edit = library.replace_list(teacher, &school.list, list_of("fr", "le chat=cat|le chien=dog"), Some(&revision));
    let (.., edited) =
        tokio::join!(give(&parlour, &school, 0, files[0].clone()), give(&parlour, &school, 1, files[1].clone()), edit);
    let words = library.list(&edited.unwrap().id).await.unwrap().words;
    assert_eq!((words.term(0).word.as_str(), words.files()), ("le chat", files.into()));
}
