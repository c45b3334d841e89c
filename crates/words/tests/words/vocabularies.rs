//! The built-in words of other languages, and their blocked words.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::process::Command;

use parlour_messages::{Locale, message, say};
use parlour_words::{BadName, Language, WordList, category, check_name};

const DICTIONARIES: [(&str, &str); 5] =
    [("de", "de_DE"), ("es", "es_ES"), ("fr", "fr_FR"), ("it", "it_IT"), ("pt", "pt_BR")];

fn everything(tag: &str) -> &'static WordList {
    category(&format!("{tag}_all")).unwrap()
}

#[test]
fn each_language_has_800_words_with_english_meanings() {
    for (tag, _) in DICTIONARIES {
        let language: Language = tag.parse().unwrap();
        let words = everything(tag);
        assert!(BTreeSet::from_iter(words.letters()).len() >= 800, "{tag}");
        assert!(
            words
                .entries()
                .iter()
                .all(|entry| entry.clue.as_ref().is_some_and(|clue| !clue.is_empty()))
        );
        for (id, list) in language.categories() {
            assert_eq!((list.language(), list.clue_language()), (language, Some(Language::ENGLISH)), "{id}");
            let rude: Vec<&String> = list.letters().iter().filter(|letters| language.blocks(letters)).collect();
            assert!(list.entries().len() >= 40 && rude.is_empty(), "{id}: {rude:?}");
        }
    }
}

#[test]
fn a_noun_has_its_article_and_where_that_is_elided_a_note_of_its_gender() {
    for (tag, _) in DICTIONARIES {
        let language: Language = tag.parse().unwrap();
        let nouns = ["animals", "food", "kitchen", "home", "body", "clothes", "jobs", "school", "town", "nature"];
        for list in nouns.map(|id| category(&format!("{tag}_{id}")).unwrap()) {
            for (index, entry) in list.entries().iter().enumerate() {
                assert!(language.without_article(&entry.word).is_some(), "{tag}: {}", entry.word);
                let has_note = list.details(index).note.is_some_and(|note| ["nm", "nf"].contains(&note.as_str()));
                assert!(has_note || !entry.word.starts_with("l'"), "{tag}: {}", entry.word);
            }
        }
    }
}

/// The words of `text` that Debian's dictionary does not have.
fn misspelled(dictionary: &str, text: &str) -> String {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(text.as_bytes()).and_then(|()| input.rewind()).unwrap();
    let mut hunspell = Command::new("hunspell");
    let output = hunspell
        .args(["-l", "-i", "utf-8", "-d", dictionary])
        .env("LC_ALL", "C.UTF-8")
        .stdin(input)
        .output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Hunspell, with Debian's German, Spanish, French, Italian and Brazilian dictionaries"]
fn every_word_is_spelled_as_the_dictionary_spells_it() {
    for (tag, dictionary) in DICTIONARIES {
        let words = everything(tag);
        let bare = |word| words.language().without_article(word).unwrap_or(word).to_owned() + "\n";
        let text: String = words.entries().iter().map(|entry| bare(&entry.word)).collect();
        assert_eq!(misspelled(dictionary, &(text + "xqzzy\n")), "xqzzy\n", "{tag}");
    }
}

#[test]
fn a_rude_word_of_any_of_them_is_no_name_but_a_real_name_is() {
    for name in ["Gilipollas", "el Cabrón", "Connasse", "Wichser", "Coglione", "Caralho", "Scheiße", "M1erda"] {
        assert_eq!(check_name(name), Err(BadName::Rude), "{name}");
    }
    for name in ["Con Murphy", "Marica", "Vadia", "Concha", "Pinto", "Pippa", "Ana L", "Condon"] {
        assert!(check_name(name).is_ok(), "{name}");
    }
}

#[test]
fn a_word_is_blocked_only_in_its_own_language() {
    let (french, spanish): (Language, Language) = ("fr".parse().unwrap(), "es".parse().unwrap());
    assert!(french.blocks("con") && french.hides_blocked("xmerdex"));
    assert!(!spanish.blocks("con") && !Language::ENGLISH.hides_blocked("xmerdex"));
    assert!(spanish.blocks("cabrón"));
}

#[test]
fn every_language_has_more_nicknames_than_a_room_has_seats_and_all_are_fit() {
    for locale in Locale::all() {
        let (qualities, animals) = (say!(locale, "nickname-qualities"), say!(locale, "nickname-animals"));
        let with_each_animal =
            |quality| animals.split(", ").map(move |animal| locale.data(&message!("nickname", quality, animal)));
        let names: BTreeSet<String> = qualities.split(", ").flat_map(with_each_animal).collect();
        let unfit: Vec<&String> = names.iter().filter(|name| check_name(name).as_ref() != Ok(name)).collect();
        assert!(names.len() > 300 && unfit.is_empty(), "{locale:?}: {} names, {unfit:?}", names.len());
    }
}
