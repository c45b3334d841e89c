use std::collections::BTreeSet;

use parlour_messages::{Argument, Locale, message, say};

fn locale(tag: &str) -> Locale {
    Locale::find(tag).unwrap()
}

#[test]
fn a_browser_gets_the_best_language_that_there_is() {
    for (header, expected) in [
        ("", "en"),
        ("*", "en"),
        ("sw", "en"),
        ("es-MX,es;q=0.9,en;q=0.8", "es"),
        ("sw, uk;q=0.7, en;q=0.3", "uk"),
        ("en;q=0.2, ar-EG;q=0.9", "ar"),
        ("en-GB,de", "en"),
        ("de;q=0", "en"),
        ("de;q=NaN, fr;q=soon, it;q=0.1", "it"),
        ("zh-CN", "zh-Hans"),
        ("PT-br", "pt"),
    ] {
        assert_eq!(Locale::choose(header).tag(), expected, "{header}");
    }
}

#[test]
fn a_shell_names_a_language_with_its_encoding() {
    assert_eq!(locale("pl_PL.UTF-8").tag(), "pl");
    assert_eq!(locale("de_DE@euro").tag(), "de");
    assert_eq!(Locale::find("C.UTF-8"), None);
}

#[test]
fn plurals_follow_the_language() {
    let letters = |tag: &str, count: u32| say!(locale(tag), "game-letter-count", count).replace(char::is_numeric, "");
    let forms = |tag: &str| BTreeSet::from([1, 2, 5, 11, 22].map(|count| letters(tag, count))).len();
    assert_eq!([forms("zh"), forms("en"), forms("pl"), forms("uk"), forms("ar")], [1, 2, 3, 3, 4]);
    assert_eq!(letters("pl", 22), letters("pl", 2));
}

#[test]
fn numbers_follow_the_language() {
    let number = |tag: &str| say!(locale(tag), "number", number = 100_000);
    assert_eq!([number("en"), number("de"), number("fr")], ["100000", "100.000", "100\u{202f}000"]);
    assert_eq!(say!(locale("de"), "number", number = 3799), "3799");
    assert_eq!(say!(locale("tr"), "number-percent", percent = 67), "%67");
}

#[test]
fn arabic_sets_a_code_apart_but_leaves_a_link_whole() {
    let title = message!("room-title", code = "123 4567");
    assert!(locale("ar").say(&title).contains("\u{2068}123 4567\u{2069}"));
    assert!(!locale("ar").data(&title).contains('\u{2068}'));
    let about = message!("about-privacy", link = Argument::Code("/me".to_owned()));
    assert!(locale("ar").html(&about).contains("<a href=\"/me\">"));
}

#[test]
fn what_a_player_types_is_never_ambiguous() {
    for locale in Locale::all() {
        let levels = [message!("hangman-level-easy"), message!("hangman-level-medium"), message!("hangman-level-hard")];
        let keys = BTreeSet::from(levels.map(|level| locale.say(&level.attribute("key")).to_lowercase()));
        assert_eq!(keys.len(), 3, "{locale:?}");
        let (yes, no) = (say!(locale, "console-yes-answers"), say!(locale, "console-no-answers"));
        assert!(yes.split(", ").all(|answer| no.split(", ").all(|other| other != answer)), "{locale:?}");
        assert!(yes.split(", ").any(|answer| answer == "y"), "{locale:?}");
        assert!(["ltr", "rtl"].contains(&locale.direction()), "{locale:?}");
    }
}

#[test]
fn plural_forms_are_those_of_cldr() {
    let arabic = Locale::find("ar").unwrap();
    let noun = |count: usize| say!(arabic, "game-letter-count", count).replace(char::is_numeric, "");
    assert_eq!([noun(103), noun(111)], [noun(3), noun(11)]);
    assert!(noun(3) != noun(11) && noun(11) != noun(100));
}

#[test]
fn a_reader_of_another_script_gets_their_next_language() {
    for (wanted, tag) in [("zh-HK,en", "en"), ("zh-TW,fr;q=0.5", "fr"), ("zh-SG,en", "zh-Hans"), ("zh", "zh-Hans")] {
        assert_eq!(Locale::choose(wanted).tag(), tag);
    }
}
