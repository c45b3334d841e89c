//! What counts as an answer, and what a clue may show.

use parlour_words::{Accents, Articles, Dictionary, Entry, Judgement, Language, Lexicon, WordList};

/// `words` is `word=clue|word`.
fn list(tag: &str, words: &str) -> WordList {
    let entry = |text: &str| match text.split_once('=') {
        Some((word, clue)) => Entry::new(word, Some(clue.into())),
        None => Entry::new(text, None),
    };
    WordList::new("", tag.parse().unwrap(), words.split('|').map(entry).collect())
}

#[test]
fn alternatives_endings_and_notes_are_understood() {
    for (tag, text, answers) in [
        ("fr", "heureux / heureuse", "heureux; heureuse"),
        ("fr", "heureux/euse", "heureux; heureuse"),
        ("fr", "heureux, -euse", "heureux; heureuse"),
        ("fr", "heureux(se)", "heureux; heureuse"),
        ("fr", "le/la professeur", "le professeur; la professeur"),
        ("fr", "le / la professeur", "le professeur; la professeur"),
        ("fr", "content(e)", "content; contente"),
        ("fr", "fatigué (e)", "fatigué; fatiguée"),
        ("fr", "acteur/trice", "acteur; actrice"),
        ("fr", "sportif/ve", "sportif; sportive"),
        ("fr", "italien(ne)", "italien; italienne"),
        ("fr", "(se) laver", "laver; se laver"),
        ("fr", "l'eau (f)", "l'eau"),
        ("fr", "oui, merci", "oui, merci"),
        ("es", "delgado/a", "delgado; delgada"),
        ("es", "delgado, -a", "delgado; delgada"),
        ("es", "el/la profesor/a", "el profesor; la profesora"),
        ("es", "el actor/la actriz", "el actor; la actriz"),
        ("de", "die Kartoffel, -n", "die Kartoffel"),
        ("de", "der Kloß, ¨-e", "der Kloß"),
        ("de", "das Kind (-er)", "das Kind"),
        ("de", "der Mann, die Männer", "der Mann; die Männer"),
        ("de", "Hund, der", "der Hund; Hund"),
        ("de", "Lehrer/in", "Lehrer; Lehrerin"),
        ("la", "rēx, rēgis, m.", "rēx; rēgis"),
        ("la", "puella, -ae f.", "puella"),
        ("ru", "новый/ая", "новый; новая"),
        ("es", "buenos días/buenas tardes", "buenos días; buenas tardes"),
        ("es", "adiós/hasta luego", "adiós; hasta luego"),
        ("es", "inglés/esa", "inglés; inglesa"),
        ("es", "alemán/a", "alemán; alemana"),
        ("it", "studente/ssa", "studente; studentessa"),
        ("cs", "učitel/ka", "učitel; učitelka"),
        ("pl", "wysoki/a", "wysoki; wysoka"),
        ("he", "תלמיד/ה", "תלמיד; תלמידה"),
        ("ar", "مدرسة (ج) مدارس", "مدرسة; مدارس"),
        ("ar", "بيت، بيوت", "بيت; بيوت"),
        ("fr", "chien nm", "chien"),
        ("de", "an/rufen", "anrufen"),
        ("sv", "en flicka (-n, -or)", "en flicka"),
        ("ja", "食（た）べる", "食べる"),
        ("en", "colo(u)r", "color; colour"),
        ("en", "(to) go", "go; to go"),
        ("en", "go, went, gone", "go; went; gone"),
        ("en", "thumb /θʌm/", "thumb"),
        ("en", "to be happy/sad", "to be happy; sad"),
        ("en", "Hello, world!", "Hello, world!"),
        ("en", "St. Louis", "St. Louis"),
        ("ja", "食[た]べ 物[もの]", "食べ物"),
    ] {
        assert_eq!(list(tag, text).answers(0).join("; "), answers);
    }
}

#[test]
fn a_list_says_whether_articles_must_be_given() {
    for (tag, text, bare) in
        [("de", "die Kartoffel, -n", "kartoffel"), ("fr", "de l’eau", "eau"), ("en", "to go", "go")]
    {
        let required = list(tag, text);
        let optional = required.clone().with_articles(Articles::Optional);
        let language = required.language();
        assert!(!required.term(0).has_answer(bare, language), "{text}");
        assert!(optional.term(0).has_answer(&required.letters()[0], language), "{text}");
        assert_eq!(optional.letters()[0], bare);
    }
}

#[test]
fn every_answer_that_a_teacher_accepts_counts() {
    let mut cars =
        list("es", "el coche; el carro; el auto; el automóvil; el vehículo").with_articles(Articles::Optional);
    ('a'..='j').for_each(|letter| cars.accept_answer(0, &format!("el turismo{letter}")));
    for answer in ["el vehículo", "vehículo", "el turismoj"] {
        assert_eq!(cars.term(0).judge(answer, cars.language(), Accents::Strict), Judgement::Right, "{answer}");
    }
}

#[test]
fn a_clue_never_shows_its_answer() {
    for (tag, entry, shown) in [
        ("en", "food chain=A food chain shows who eats whom", Some("A … shows who eats whom")),
        ("en", "food chain=Food-chains are short", Some("…s are short")),
        ("en", "volcano=A volcano's top", Some("A …'s top")),
        ("en", "ear=You hear with an ear", Some("You hear with an …")),
        ("en", "port=An important harbour", Some("An important harbour")),
        ("fr", "eau=On boit de l'eau", Some("On boit de l'…")),
        ("fr", "l'élève=Un ELEVE apprend", Some("Un … apprend")),
        ("es", "delgado/a=Ella es delgada", Some("Ella es …")),
        ("ko", "학교=나는 학교에 간다", Some("나는 …에 간다")),
        ("zh", "学校=我去学校了", Some("我去…了")),
        ("ar", "كتاب=هذا الكتاب لي", Some("هذا ال… لي")),
        ("fr", "la table=the table", None),
        ("en", "cat=🐱", Some("🐱")),
    ] {
        let list = list(tag, entry);
        assert_eq!(list.term(0).clue_to_show(list.language()).as_deref(), shown);
    }
}

#[test]
fn entries_with_one_meaning_know_each_other() {
    let list = list("es", "coche=car|carro=cart; a car|banco=bench|mesa");
    assert_eq!(
        [0, 1, 2, 3].map(|index| list.term_with_synonyms(index).synonyms().concat()),
        ["carro", "coche", "", ""]
    );
}

#[test]
fn a_script_with_no_alphabet_gets_a_few_keys_that_other_words_share() {
    let characters: Vec<char> = ('一'..).step_by(7).take(600).collect();
    let words: Vec<String> = characters.chunks(2).map(String::from_iter).collect();
    let long = list("zh", &words.join("|"));
    let keys: Vec<String> = (0..words.len()).map(|index| long.own_keys(index).unwrap()).collect();
    for (word, own) in words.iter().zip(&keys) {
        assert!(word.chars().all(|c| own.contains(c)) && own.chars().count() == 24);
        assert!(keys.iter().filter(|other| *other == own).count() >= 10);
    }
    assert_eq!(list("zh", "学校").own_keys(0).unwrap().chars().count(), 24);
    assert_eq!(list("ja", "ねこ|コーヒー").own_keys(0), None);
}

#[test]
fn a_dictionary_serves_its_own_language_whatever_is_rude_in_english() {
    let [german, spanish] = ["de", "es"].map(|tag| tag.parse::<Language>().unwrap());
    let affixes = b"SET ISO8859-1\nSFX S Y 1\nSFX S 0 es .\n";
    let lexicon = Lexicon::default()
        .with(Dictionary::from_list(&list("de", "dick|Käse|Ei|Arsch")))
        .with(Dictionary::from_hunspell(spanish, affixes, b"2\n\xe1rbol/S\nsol/S\n").unwrap());
    for (language, letters, spelling) in [
        (german, "dick", Some("dick")),
        (german, "käse", Some("Käse")),
        (german, "sol", None),
        (german, "arsch", None),
        (spanish, "arbol", Some("árbol")),
        (spanish, "arboles", Some("árboles")),
        (spanish, "arbols", None),
        (Language::ENGLISH, "dick", None),
        (Language::ENGLISH, "tree", Some("tree")),
    ] {
        assert_eq!(lexicon.spelling(language, letters).as_deref(), spelling, "{letters}");
    }
    assert_eq!(lexicon.words_within(spanish, "labores"), ["arbol", "sol"]);
    assert_eq!(lexicon.words_within(german, "arschei"), ["ei"]);
}

#[test]
fn a_corrected_entry_keeps_its_id_and_a_new_one_gets_another() {
    for (old, new, expected) in [
        ("chevel=horse|chat=cat", "chat=cat|cheval=horse", [2, 1]),
        ("chevel=hors|chat=cat", "cheval=horse|chat=a cat", [1, 2]),
        ("recieve|their", "their|receive", [2, 1]),
        ("chien=horse|chat=cat", "le cheval=horse|le chat=cat", [1, 2]),
        ("sed|teh", "the|said", [2, 1]),
        ("chevel=horse|chein=dgo", "le cheval=the horse|chien=dog", [1, 2]),
        ("light|house", "night|mouse", [3, 4]),
        ("abuelo=grandfather|hijo=Sohn", "abuela=grandmother|hija=Tochter", [3, 4]),
        ("poison=poison|chat=cat", "poisson=fish|chien=dog", [3, 4]),
        ("apple=fruit|plum=fruit", "pear=fruit|plum=fruit", [3, 2]),
        ("chevel=horse|chat=cat", "chevel=horse|cheval=horse", [1, 3]),
    ] {
        let mut ids = (1..).map(parlour_words::EntryId);
        let mut saved = |text, old: &[Entry]| list("en", text).with_ids(old, || ids.next().unwrap());
        let before = saved(old, &[]);
        let after = saved(new, before.entries());
        assert_eq!(Vec::from_iter(after.entries().iter().map(|entry| entry.id.unwrap().0)), expected, "{new}");
    }
}

#[test]
fn words_that_sound_alike_know_each_other() {
    for (tag, alike, other) in [
        ("en", "night|knight", "light"),
        ("en", "their|there|they're", "three"),
        ("en", "eight|ate", "eat"),
        ("fr", "vert|verre|ver|vers", "verbe"),
        ("fr", "sang|cent|sans", "son"),
        ("fr", "mer|mère|maire", "mur"),
        ("es", "hola|ola", "hora"),
        ("es", "vaca|baca", "boca"),
        ("de", "Meer|mehr", "mir"),
        ("de", "Rad|Rat", "rot"),
        ("it", "hanno|anno", "nonno"),
        ("nl", "wij|wei", "wie"),
        ("pt", "cem|sem", "sim"),
    ] {
        let list = list(tag, &format!("{alike}|{other}"));
        assert_eq!(list.term_with_homophones(0).synonyms(), Vec::from_iter(alike.split('|').skip(1)), "{alike}");
    }
}
