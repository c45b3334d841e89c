use parlour_words::{Language, direction_of, keys_of, language_typed, tiles};
use proptest::prelude::*;

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

#[test]
fn a_language_decides_which_letters_are_distinct() {
    for (tag, word, letters) in [
        ("fr", "élève", "eleve"),
        ("fr", "e\u{301}le\u{300}ve", "eleve"),
        ("es", "AÑO corazón", "añocorazon"),
        ("es", "an\u{303}o", "año"),
        ("de", "KÄFIG Straße", "käfigstraße"),
        ("it", "città", "citta"),
        ("pt-BR", "coração", "coracao"),
        ("nl", "België", "belgie"),
        ("tr", "IŞIK İyi", "ışıkiyi"),
        ("el", "ΘΆΛΑΣΣΑ ήλιος", "θαλασσαηλιοσ"),
        ("ru", "Ёлка чай", "елкачай"),
        ("pl", "Żółw", "żółw"),
        ("en", "Don’t T-shirt MP3 o'clock", "donttshirtmpoclock"),
        ("en", "한국", "한국"),
        ("cs", "žlutý kůň", "žlutykun"),
        ("sv", "Räksmörgås idé", "räksmörgåside"),
        ("cy", "tŷ gŵr", "tygwr"),
        ("la", "rēgīna", "regina"),
        ("uk", "Їжак ґанок п’ять й", "їжакґанокпятьй"),
        ("sr", "čaša ђак", "čašaђак"),
        ("vi", "hòa hoà đậu Ướt", "hoahoađâuươt"),
        ("he", "מְלָחִים", "מלחימ"),
        ("ar", "أَسَد إِبـرة آلة", "اسدابرةالة"),
        ("fa", "كتاب علي می‌روم", "کتابعلیمیروم"),
        ("hi", "तितली, नमस्ते!", "तितलीनमस्ते"),
        ("th", "น้ำ สะพาน", "น้ำสะพาน"),
        ("ja", "がっこう ＡＢ", "がっこうab"),
        ("und", "élève", "élève"),
    ] {
        assert_eq!(language(tag).letters(word), letters, "{tag} {word}");
    }
}

#[test]
fn capitals_keep_their_positions() {
    assert_eq!(language("de").uppercase("straße"), "STRAßE");
    assert_eq!(language("tr").uppercase("iyi ışık"), "İYİ IŞIK");
}

#[test]
fn keys_are_whole_alphabets_whatever_the_list_says_its_language_is() {
    assert_eq!(language("es").alphabet("ano".chars()), "abcdefghijklmnñopqrstuvwxyz");
    assert_eq!(language("en").alphabet("θα".chars()), "αβγδεζηθικλμνξοπρστυφχψω");
    assert_eq!(language("fr").alphabet("cœur".chars()), "abcdefghijklmnopqrstuvwxyzœ");
}

#[test]
fn a_keyboard_without_ligatures_can_still_spell_a_word() {
    assert!(Language::same_word("strasse", "straße") && Language::same_word("cœur", "coeur"));
    assert!(!Language::same_word("año", "ano"));
    assert!(
        "".parse::<Language>().is_err() && "english".parse::<Language>().is_err() && "é".parse::<Language>().is_err()
    );
}

#[test]
fn the_keys_are_the_languages_whole_alphabet_and_no_others() {
    for (tag, word, keys) in [
        ("de", "a", "abcdefghijklmnopqrstuvwxyzäöüß"),
        ("tr", "a", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("ru", "а", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
        ("uk", "кіт", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
        ("sr", "пас", "абвгдђежзијклљмнњопрстћуфхцчџш"),
        ("pl", "kot", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż"),
        ("cs", "pes", "abcčdefghijklmnopqrřsštuvwxyzž"),
        ("sv", "hus", "abcdefghijklmnopqrstuvwxyzåäö"),
        ("cy", "ci", "abcdefghijlmnoprstuwy"),
        ("la", "rex", "abcdefghijklmnopqrstuvwxyz"),
        ("vi", "ba", "aăâbcdđeêghiklmnoôơpqrstuưvxy"),
        ("he", "ספר", "אבגדהוזחטיכלמנסעפצקרשת"),
        ("ar", "بيت", "ءابةتثجحخدذرزسشصضطظعغفقكلمنهوىي"),
        ("ko", "학교", "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ"),
    ] {
        assert_eq!(language(tag).alphabet(word.chars()), keys, "{tag}");
    }
    for (tag, one, another) in
        [("hi", "घर", "तितली"), ("th", "น้ำ", "แมว"), ("fa", "آب", "گل"), ("ja", "ねこ", "コーヒー")]
    {
        let keys = |word| language(tag).alphabet(language(tag).letters(word).chars());
        assert!(keys(one) == keys(another) && keys(one).chars().count() <= 60, "{tag} {}", keys(one));
    }
}

#[test]
fn a_tile_keeps_its_signs_and_a_key_does_not() {
    for (letters, expected, keys) in [
        ("नमस्ते", "न म स् ते", "नमसत"),
        ("น้ำตา", "น้ำ ต า", "นตา"),
        ("괜찮", "괜 찮", "ㄱㅗㅐㄴㅊㅏㄴㅎ"),
        ("ジュース", "ジ ュ ー ス", "しゆーす"),
    ] {
        assert_eq!((Vec::from_iter(tiles(letters)).join(" ").as_str(), keys_of(letters).as_str()), (expected, keys));
    }
}

#[test]
fn names_directions_and_order_come_from_cldr() {
    for name in ["cy", "Welsh", "cymraeg", "Walisisch"] {
        assert_eq!(language_typed(name), Some(language("cy")), "{name}");
    }
    assert!(Language::names().len() > 150 && language_typed("Elvish").is_none());
    assert_eq!(["نافذة", "«ספר»", "घर", "cat"].map(direction_of), ["rtl", "rtl", "ltr", "ltr"]);
    for (tag, expected) in [
        ("und", ["Álvaro", "Åsa", "pupil 2", "Pupil 10", "Zoë"]),
        ("sv", ["Álvaro", "pupil 2", "Pupil 10", "Zoë", "Åsa"]),
    ] {
        let mut names = ["Zoë", "Pupil 10", "Åsa", "pupil 2", "Álvaro"];
        language(tag).sort(&mut names, |name| name);
        assert_eq!(names, expected);
    }
}

proptest! {
    #![proptest_config(crate::import::seeded(1000))]

    #[test]
    fn letters_are_stable_and_every_one_has_a_key(
        tag in "en|de|vi|ar|fa|he|hi|th|ko|ja|uk|und",
        text in "[a-cÀ-ÿА-яא-תء-ْँ-्ก-์ぁ-ー가-갛\u{300}-\u{303} ]{0,12}",
    ) {
        let language = language(&tag);
        let text = parlour_words::tidy(&text);
        let letters = language.letters(&text);
        let keys: String = language.positions(&text).iter().filter_map(|position| position.key).collect();
        prop_assert_eq!(&keys, &keys_of(&letters));
        prop_assert!(keys.chars().all(|key| language.alphabet(letters.chars()).contains(key)));

        let backwards: Vec<&str> = Vec::from_iter(tiles(&letters)).into_iter().rev().collect();
        let joined = backwards.concat();
        prop_assert_eq!(Vec::from_iter(tiles(&joined)), backwards);
    }
}
