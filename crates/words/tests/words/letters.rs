use parlour_words::Language;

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
