//! Words that are asked by a picture, by a sound, or in the pupil's own language.

use std::collections::BTreeSet;

use parlour_games::GameId::{Anagrams, Hangman, Recall, WordChain};
use parlour_games::{GameId, Mode, Words};
use parlour_words::{Details, FileId, Picture, WordList};
use serde_json::{Value, json};

use crate::table::{Table, list};

const WORDS: [&str; 5] = ["otter", "heron", "badger", "stoat", "weasel"];

fn file(index: usize, extension: &str) -> FileId {
    format!("{index:024}.{extension}").parse().unwrap()
}

/// Words with no meanings, each with a file of these kinds.
fn with_files(extensions: &[&str]) -> WordList {
    let mut words = list("en", &WORDS.join("|"));
    for index in 0..WORDS.len() {
        words.change_extras(index, |extras| {
            extensions.iter().for_each(|extension| extras.attach(file(index, extension)))
        });
    }
    words
}

fn homework(game: GameId, options: Value, words: WordList) -> Table {
    Table::open(game, Mode::Solo, options, Words::List(words.into()), 1).unwrap()
}

fn word_of(path: &Value) -> &'static str {
    WORDS[path.as_str().unwrap()["/media/".len()..][..24].parse::<usize>().unwrap()]
}

#[test]
fn a_photo_is_a_clue_in_every_word_game_and_no_recording_is_sent_before_its_word() {
    for (game, options) in [
        (Recall, json!({})),
        (Hangman, json!({"clue": true})),
        (Anagrams, json!({})),
        (WordChain, json!({"clues": true})),
    ] {
        let [json, html, text] = homework(game, options, with_files(&["jpg", "wav"])).renderings(0);
        assert!(
            json.contains(".jpg") && html.contains(r#".jpg" alt="Picture""#) && text.contains("a photo"),
            "{game:?}: {text}"
        );
        let all = [json, html].concat();
        assert!(!all.contains(".wav") && WORDS.iter().all(|word| !all.contains(word)), "{game:?}: {all}");
    }
}

#[test]
fn a_ladder_without_typing_is_climbed_by_pictures_and_tiles_that_were_fetched_ahead() {
    let mut table = homework(Recall, json!({"ask": "ladder", "typing": false}), with_files(&["jpg"]));
    let (mut rungs, mut fetched) = (BTreeSet::new(), BTreeSet::new());
    while table.view(0)["over"] == false {
        let view = table.view(0);
        let choices = view["choice_details"].as_array().unwrap();
        let pictures =
            Vec::from_iter(choices.iter().chain([&view]).filter_map(|it| it["picture"].as_str().map(str::to_owned)));
        assert!(fetched.is_empty() || pictures.iter().all(|path| fetched.contains(path)), "{view}");
        fetched.extend(
            pictures
                .into_iter()
                .chain(serde_json::from_value::<Vec<String>>(view["ahead"].clone()).unwrap_or_default()),
        );
        let action = match (view["response"].as_str(), view["direction"] == "word") {
            (None, _) => json!({"type": "next"}),
            (Some("choose"), false) => {
                json!({"type": "choose", "index": choices.iter().position(|choice| view["clue"] == word_of(&choice["picture"]))})
            }
            _ => json!({"type": "answer", "text": word_of(&view["picture"])}),
        };
        rungs.extend(
            view["response"]
                .as_str()
                .map(|response| format!("{response} {}", view["direction"].as_str().unwrap())),
        );
        table.play(0, action).unwrap();
    }
    assert_eq!(
        (Vec::from_iter(rungs).join(", ").as_str(), &table.view(0)["score"]),
        ("build word, choose meaning, choose word", &json!(50))
    );
}

#[test]
fn a_recorded_word_is_dictated_by_its_sound_alone_and_so_can_be_a_test_at_home() {
    let sentence = |index: usize| {
        let details =
            Details { note: Some(format!("I saw the {} there.", WORDS[index])), ..with_files(&["wav"]).details(index) };
        (WORDS[index].to_owned(), details)
    };
    let words = with_files(&[]).with_details((0..WORDS.len()).map(sentence).collect());
    let table = homework(Recall, json!({"prompt": "spoken", "test": true}), words.clone());
    let view = table.view(0);
    let word = &view["spoken"][0];
    assert_eq!(view["spoken"], json!([word, {"text": "I saw the"}, word, {"text": "there."}, word]));
    let sent = table.renderings(0).concat();
    assert!(view["speak"].is_null() && WORDS.iter().all(|word| !sent.contains(word)), "{sent}");

    let mut unrecorded = words;
    (0..WORDS.len()).for_each(|index| unrecorded.change_extras(index, |extras| extras.voice = None));
    let view = homework(Recall, json!({"prompt": "spoken"}), unrecorded).view(0);
    let word = view["speak"].as_str().unwrap();
    assert_eq!(view["spoken"], json!([{"text": word}, {"text": format!("I saw the {word} there.")}, {"text": word}]));
}

#[test]
fn each_reader_gets_their_own_meaning_where_there_is_one_and_an_emoji_is_drawn() {
    let mut words = list("en", "otter=la loutre");
    let meanings =
        [("pl", "wydra"), ("de", "der Otter")].map(|(tag, meaning)| (tag.parse().unwrap(), meaning.to_owned()));
    words.change_extras(0, |extras| extras.meanings = meanings.into());
    let snapshot = homework(Recall, json!({}), words).snapshot(0);
    for (language, clue) in [("pl", r#"lang="pl">wydra<"#), ("uk", ">la loutre<"), ("de", ">der …<")] {
        let mut scene = snapshot.scene("");
        scene.reader.own_language = language.parse().ok();
        let html = snapshot.view.as_ref().unwrap().html(&scene).into_string();
        assert!(html.contains(clue) && html.contains("loutre") == (language == "uk"), "{html}");
    }

    let [_, html, text] = homework(Recall, json!({}), list("en", "otter=🦦")).renderings(0);
    assert!(html.contains(&Picture::of_emoji("🦦").path()) && !html.contains('🦦') && text.contains('🦦'));
}

#[test]
fn the_choices_of_a_spoken_question_have_no_recordings_to_match_it_by() {
    let options = json!({"prompt": "spoken", "ask": "choose", "test": true});
    let view = homework(Recall, options, with_files(&["wav"])).view(0);
    assert_eq!(view["choices"].as_array().unwrap().len(), 4);
    assert!(!view["choice_details"].to_string().contains(".wav"), "{view}");
}
