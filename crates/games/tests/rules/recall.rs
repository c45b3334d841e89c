//! Recall's cards, hints and corrections.

use std::collections::BTreeSet;

use parlour_games::GameId::Recall;
use parlour_games::Mode;
use parlour_games::Verdict::{Missed, Right, Shown};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table, own};

const NUMBERS: &str = "one=1st|two=2nd|three=3rd|four=4th|five=5th|six=6th|seven=7th|eight=8th";

fn class(tag: &str, options: Value, words: &str) -> Table {
    let mut table = Table::open(Recall, Mode::Class, options, own(tag, words), 1).unwrap();
    table.join(0).unwrap();
    table.order(TEACHER, "start").unwrap();
    table
}

fn act(table: &mut Table, kind: &str) -> Result<(), &'static str> {
    table.play(0, json!({"type": kind}))
}

fn answer(table: &mut Table, text: &str) -> Value {
    table.play(0, json!({"type": "answer", "text": text})).unwrap();
    table.view(0)
}

fn asked(table: &Table) -> String {
    let mut pairs = NUMBERS.split('|').filter_map(|pair| pair.split_once('='));
    pairs.find(|(_, clue)| table.view(0)["clue"] == *clue).unwrap().0.to_owned()
}

#[test]
fn a_missed_word_is_corrected_and_comes_back_a_few_words_later() {
    let mut table = class("en", json!({}), NUMBERS);
    let missed = asked(&table);
    assert_eq!(act(&mut table, "next"), Err("nothing_showing"));
    let view = answer(&mut table, "nothing");
    assert_eq!(
        [&view["last"], &view["showing"], &view["done"], &view["of"]],
        [&json!("wrong"), &json!(missed), &json!(0), &json!(8)]
    );
    assert_eq!(table.play(0, json!({"type": "answer", "text": "nothing"})), Err("word_showing"));
    assert_eq!(answer(&mut table, &missed)["done"], 0, "copying it out only moves on");

    let mut order = Vec::new();
    while table.view(0)["over"] == false {
        order.push(asked(&table));
        answer(&mut table, order.last().unwrap());
    }
    assert_eq!((order.len(), &order[3]), (8, &missed));
    let view = table.view(0);
    assert_eq!([&view["score"], &view["best_run"]], [72, 8]);
    let tries = table.tries(0);
    assert_eq!([&tries[0], &tries[4]], [&(missed.clone(), Missed), &(missed, Right)]);
    assert_eq!(tries.len(), 9);
}

#[test]
fn somebody_who_misses_every_word_still_meets_them_all() {
    let mut table = class("en", json!({}), NUMBERS);
    for _ in 0..30 {
        act(&mut table, "pass").unwrap();
        act(&mut table, "next").unwrap();
    }
    assert_eq!(BTreeSet::from_iter(table.tries(0).into_iter().map(|(word, _)| word)).len(), 8);
}

#[test]
fn a_word_that_is_studied_is_reported_as_shown() {
    let mut table = class("en", json!({"study": true, "word_count": 6}), NUMBERS);
    let mut steps = String::new();
    while table.view(0)["over"] == false {
        let word = asked(&table);
        let is_showing = table.view(0)["showing"] == word.as_str();
        steps.push(if is_showing { 's' } else { 'a' });
        answer(&mut table, &word);
    }
    assert_eq!(steps, "ssssaaaassaa");
    // A card is seen as it comes up, and again as it is put away. The first comes up with the deal.
    let verdicts = steps.chars().flat_map(|step| if step == 's' { vec![Shown, Shown] } else { vec![Right] });
    assert!(table.encounters(0).iter().map(|met| met.verdict).eq(verdicts.skip(1)));
}

#[test]
fn hints_climb_from_the_first_letter_to_the_tiles() {
    let mut table = class("fr", json!({}), "l’élève=pupil");
    let mut hint = || {
        act(&mut table, "hint")?;
        let view = table.view(0);
        let pattern: String = view["pattern"]
            .as_array()
            .unwrap()
            .iter()
            .map(|shown| shown.as_str().unwrap_or("_"))
            .collect();
        let mut tiles: Vec<String> = serde_json::from_value(view["tiles"].clone()).unwrap();
        assert_ne!(tiles.concat(), "lélève");
        tiles.sort();
        Ok(format!("{pattern} {}", tiles.concat()))
    };
    assert_eq!(
        [hint(), hint(), hint(), hint()],
        [Ok("l’é____ ".into()), Ok("l’él___ ".into()), Ok("l’él___ ellvèé’".into()), Err("no_hint")]
    );
    assert_eq!(answer(&mut table, "l'élève")["last"], "right");
    assert!(table.encounters(0)[0].had_help);
}

#[test]
fn a_hint_has_one_blank_for_a_letter_with_its_marks() {
    let mut table = class("ar", json!({}), "كِتَاب=book");
    act(&mut table, "hint").unwrap();
    assert_eq!(table.view(0)["pattern"], json!(["كِ", null, null, null]));
}

#[test]
fn a_near_miss_says_what_was_wrong() {
    for (tag, word, typed, strict, lenient) in [
        ("fr", "l'élève", " L’e\u{301}lève ", "right", "right"),
        ("fr", "élève", "eleve", "accent", "right"),
        ("fr", "le cœur", "le coeur", "right", "right"),
        ("fr", "la table", "table", "no_article", "no_article"),
        ("fr", "la table", "le table", "wrong_article", "wrong_article"),
        ("fr", "le/la professeur", "la professeur", "right", "right"),
        ("en", "go, went, gone", "go, went, gone", "right", "right"),
        ("ru", "ёлка", "елка", "right", "right"),
        ("es", "año", "ano", "accent", "right"),
        ("de", "Straße", "strasse", "accent", "right"),
        ("de", "Käfig", "kafig", "accent", "right"),
        ("pl", "łódź", "lodz", "accent", "right"),
        ("tr", "ışık", "IŞIK", "right", "right"),
        ("vi", "hòa", "hoà", "right", "right"),
        ("vi", "hòa", "hóa", "accent", "right"),
        ("ru", "молоко\u{301}", "молоко", "right", "right"),
        ("el", "δρόμος", "ΔΡΌΜΟΣ", "right", "right"),
        ("he", "שָׁלוֹם", "שלום", "right", "right"),
        ("ar", "أَسَد", "أسد", "right", "right"),
        ("hi", "तितली", "ततली", "letter", "letter"),
        ("ja", "パン", "ハン", "wrong", "wrong"),
        ("zh", "水", "水", "right", "right"),
        ("en", "ice cream", "Ice-cream", "right", "right"),
        ("en", "MP3", "mp4", "wrong", "wrong"),
        ("en", "friend", "freind", "letter", "letter"),
        ("en", "cat", "cow", "wrong", "wrong"),
        ("en", "cat", "?", "wrong", "wrong"),
    ] {
        for (accents, expected) in [("strict", strict), ("lenient", lenient)] {
            let view = answer(&mut class(tag, json!({"accents": accents}), &format!("{word}=a meaning")), typed);
            assert_eq!(
                view["slip"].as_str().or(view["last"].as_str()),
                Some(expected),
                "{typed} for {word}, {accents}"
            );
        }
    }
}

#[test]
fn a_correction_marks_the_letters_that_differ() {
    let view = answer(&mut class("en", json!({}), "Essex=a county"), "essexx");
    assert!(view["correction"].is_object(), "a rude word inside an answer does not hide its correction");

    let mut table = class("fr", json!({}), "chèvre=goat");
    answer(&mut table, "Chevres");
    let [_, html, text] = table.renderings(0);
    assert!(html.contains("ch<mark>è</mark>vre") && html.contains("Ch<mark>e</mark>vre<mark>s</mark>"), "{html}");
    assert!(text.contains("ch[è]vre\nYou wrote: Ch[e]vre[s]"), "{text}");
}

#[test]
fn the_other_word_for_a_meaning_costs_nothing() {
    let mut table = class("es", json!({"word_count": 1}), "coche=car|carro=car");
    let word = table.secret()["words"][0]["word"].as_str().unwrap().to_owned();
    assert_eq!(answer(&mut table, if word == "coche" { "carro" } else { "coche" })["last"], "synonym");
    answer(&mut table, &word);
    assert_eq!(table.tries(0), [(word, Right)]);
}

#[test]
fn a_word_that_sounds_the_same_costs_nothing_when_sound_is_all_there_is() {
    for (tag, words) in [("en", ["night", "knight"]), ("es", ["hola", "ola"]), ("fr", ["vert", "verre"])] {
        let mut table = class(tag, json!({"prompt": "spoken", "word_count": 1}), &words.join("|"));
        let word = table.view(0)["speak"].as_str().unwrap().to_owned();
        assert_eq!(answer(&mut table, words[usize::from(words[0] == word)])["last"], "synonym", "{words:?}");
        answer(&mut table, &word);
        assert_eq!(table.tries(0), [(word, Right)]);
    }
    let mut table = class("en", json!({"word_count": 1}), "night=dark|knight=in armour");
    let other = if table.view(0)["clue"] == "dark" { "knight" } else { "night" };
    assert_eq!(answer(&mut table, other)["last"], "wrong", "the meaning told them apart");
}

#[test]
fn only_the_spoken_prompt_sends_the_word_and_only_to_its_player() {
    let refusal = Table::open(Recall, Mode::Solo, json!({"prompt": "meaning"}), own("en", "necessary"), 1)
        .err()
        .unwrap();
    assert_eq!(refusal.code, "no_words");
    let table = class("en", json!({}), "necessary");
    assert_eq!(table.json(0)["options"]["prompt"], "spoken");
    assert_eq!(table.view(0)["speak"], "necessary");
    for viewer in [Some(TEACHER), None] {
        assert!(!table.renderings(viewer).concat().contains("necessary"));
    }
    assert!(!table.renderings(0)[2].contains("necessary"), "a terminal would print it");
}

#[test]
fn special_letters_are_the_languages_and_an_emoji_is_a_picture() {
    let letters = |tag, words| -> String {
        class(tag, json!({}), words).view(0)["special_letters"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(Value::as_str)
            .collect()
    };
    assert_eq!(letters("de", "Hund=dog"), "äößü");
    assert_eq!(letters("en", "dog=it barks"), "");
    for (tag, words) in [("zh", "猫=cat"), ("ko", "학교=school"), ("ja", "ねこ=cat")] {
        assert_eq!(letters(tag, words), "", "they would be the answer");
    }
    assert!(letters("ru", "кот=cat").contains('я'));
    for (clue, is_picture) in [("🐕", true), ("👩‍🚒", true), ("3️⃣", true), ("3", false), ("狗", false), ("a 🐕", false)]
    {
        let html = &class("fr", json!({}), &format!("chien={clue}")).renderings(0)[1];
        assert_eq!(html.contains("<img class=\"picture\""), is_picture, "{clue}");
    }
}
