//! The shapes in which people keep their lists, and the choices that overrule a guess about them.

use parlour_words::*;
use proptest::prelude::*;
use serde_json::Value;

use crate::import::{pairs, sample, seeded, zip};

fn read_with(tag: &str, bytes: impl AsRef<[u8]>, choices: &Choices) -> Import {
    let mut options = ImportOptions::new(tag.parse().unwrap_or_default(), ImportLimits::UPLOAD);
    options.language_is = if tag.is_empty() { LanguageIs::ToBeGuessed } else { LanguageIs::Given };
    read_lists(&[bytes.as_ref()], &options, choices).unwrap()
}

/// With no `tag`, the language is guessed.
pub(crate) fn read_in(tag: &str, bytes: impl AsRef<[u8]>) -> Import {
    read_with(tag, bytes, &Choices::default())
}

/// As `word=clue|word`.
pub(crate) fn shown(import: &Import) -> String {
    let entries = pairs(import)
        .into_iter()
        .map(|(word, clue)| clue.map_or(word.clone(), |clue| format!("{word}={clue}")));
    entries.collect::<Vec<_>>().join("|")
}

#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().map(|&(tag, text, expected)| (shown(&read_in(tag, text)), expected));
    assert_eq!(wrong.filter(|(read, expected)| read != expected).collect::<Vec<_>>(), []);
}

#[test]
fn the_harder_samples_are_read_as_expected_with_any_line_end_and_unicode_encoding() {
    let samples = ["harder", "untidy"].map(|folder| {
        let expected: serde_json::Map<String, Value> =
            serde_json::from_slice(&sample(&format!("{folder}/expected.json"))).unwrap();
        Vec::from_iter(expected.into_iter().map(|(name, expected)| (format!("{folder}/{name}"), expected)))
    });
    assert_eq!(samples.each_ref().map(Vec::len), [13, 8]);
    for (name, expected) in samples.concat() {
        let text = String::from_utf8(sample(&name)).unwrap();
        let mut forms = Vec::from(["\n", "\r", "\r\n"].map(|end| text.replace('\n', end).into_bytes()));
        forms.push(format!("\u{feff}{text}").into_bytes());
        forms.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
        let wanted: crate::import::Pairs = serde_json::from_value(expected["entries"].clone()).unwrap();
        for form in forms {
            let read = pairs(&read_in(expected["language"].as_str().unwrap(), form));
            let is_read = |(word, clue): &(String, Option<String>)| {
                let has_clue = |found: &Option<String>| {
                    found == clue || found.as_ref().zip(clue.as_ref()).is_some_and(|(found, clue)| found.contains(clue))
                };
                read.iter().any(|(found, found_clue)| found == word && has_clue(found_clue))
            };
            assert!(wanted.iter().all(is_read) && read.len() <= wanted.len(), "{name}: {read:?}");
        }
    }
}

#[test]
fn columns_are_chosen_on_evidence() {
    check(&[
        ("es", "dog,perro\nhouse,casa\nbread,pan", "perro=dog|casa=house|pan=bread"),
        ("en", "Leiter,ladder\nEimer,bucket", "ladder=Leiter|bucket=Eimer"),
        (
            "en",
            "xylem,it carries water up a plant\nphloem,it carries sugar down a plant",
            "xylem=it carries water up a plant|phloem=it carries sugar down a plant",
        ),
        ("en", "perspicacious,shrewd\nobstreperous,noisy", "perspicacious=shrewd|obstreperous=noisy"),
        ("da", "Katze,Kat\nHaus,Hus\nApfel,Æble", "Kat=Katze|Hus=Haus|Æble=Apfel"),
        (
            "sw",
            "# Swahili\n- Yes: ndiyo\n- 1: moja\n- 2: mbili\n- We: sisi\n- They: wao",
            "ndiyo=Yes|moja=1|mbili=2|sisi=We|wao=They",
        ),
        ("he", "1;book;ספר\n2;house;בית", "ספר=book|בית=house"),
        ("de", "Français;Allemand\nla maison;das Haus\nle chien;der Hund", "das Haus=la maison|der Hund=le chien"),
        ("uk", "Переклад\tСлово\ncat\tкіт\ndog\tпес", "кіт=cat|пес=dog"),
        ("fr", "noun,chat,cat\nnoun,chien,dog\nnoun,oie,goose\nverb,aller,go", "chat=cat|chien=dog|oie=goose|aller=go"),
        ("zh", "猫\tmāo\tcat\n狗\tgǒu\tdog", "猫=cat|狗=dog"),
        ("ja", "猫,ねこ,cat\n犬,いぬ,dog", "猫=cat|犬=dog"),
        ("de", "der;Hund;dog\ndie;Katze;cat\ndas;Haus;house", "der Hund=dog|die Katze=cat|das Haus=house"),
        ("fr", "Mot,Article,Sens\neau,l',water\naller,,to go\npain,le,bread", "l'eau=water|aller=to go|le pain=bread"),
        ("", "fin de semana\tweekend\ncuarto de baño\tbathroom", "fin de semana=weekend|cuarto de baño=bathroom"),
    ]);
}

#[test]
fn lines_in_many_layouts() {
    check(&[
        ("es", "perro\ndog\ngato\ncat\ncaballo\nhorse", "perro=dog|gato=cat|caballo=horse"),
        (
            "en",
            "tide\nthe sea, as it rises\n\nanchor\nit holds a ship\n\nreef\nrocks, under the water",
            "tide=the sea, as it rises|anchor=it holds a ship|reef=rocks, under the water",
        ),
        ("en", "cat\ndog\nowl\nhen\nbee\nant", "cat|dog|owl|hen|bee|ant"),
        (
            "es",
            "perro - dog, gato - cat\nave - bird, pez - fish, seafood",
            "perro=dog|gato=cat|ave=bird|pez=fish, seafood",
        ),
        (
            "es",
            "perro\tdog\tave\tbird\ngato\tcat\tpez\tfish\nyegua\tmare\tvaca\tcow",
            "perro=dog|ave=bird|gato=cat|pez=fish|yegua=mare|vaca=cow",
        ),
        ("fr", "Nuss:noix;kalt:froid;der Fuß:le pied", "noix=Nuss|froid=kalt|le pied=der Fuß"),
        ("en", "apple 苹果\nice cream n. 冰淇淋", "apple=苹果|ice cream=n. 冰淇淋"),
        ("ru", "lire читать/-аю\nfaire делать/-аю", "читать/-аю=lire|делать/-аю=faire"),
        (
            "it",
            "pera (pear)\nsedano (celery)\ngonna (skirt)\nuovo (egg) pl. uova",
            "pera=pear|sedano=celery|gonna=skirt|uovo=egg",
        ),
        ("en", "ключ (key)\nтаблица (table)", "key=ключ|table=таблица"),
        ("de", "die Kartoffel, -n - potato\nder Lehrer, - - teacher", "die Kartoffel, -n=potato|der Lehrer, -=teacher"),
        ("de", "die Kartoffel, -n\nder Tisch, -e", "die Kartoffel, -n|der Tisch, -e"),
        ("fr", "heureux / heureuse\ngrand / grande", "heureux / heureuse|grand / grande"),
        ("es", "delgado/a\nalto/a\nbajo/a\nrubio/a", "delgado/a|alto/a|bajo/a|rubio/a"),
        ("es", "# a, b, c\n# d, e\n[Food]\npan = bread\nsal = salt", "pan=bread|sal=salt"),
        ("en", "fish=fisk\t\nspoon=skje\t\ncat=katt", "fish=fisk|spoon=skje|cat=katt"),
        ("en", "a bad apple/////a rogue\na wet blanket/////a bore", "a bad apple=a rogue|a wet blanket=a bore"),
        ("el", "Say: ναι@sim; é\nSay: όχι@não; nunca\nSay: φως@luz", "ναι=sim; é|όχι=não; nunca|φως=luz"),
        (
            "sv",
            "se,såg;nähdä\nta,tog;ottaa,viedä\nge,gav;antaa\ngå,gick;mennä,kävellä",
            "se,såg=nähdä|ta,tog=ottaa,viedä|ge,gav=antaa|gå,gick=mennä,kävellä",
        ),
        ("zh", "你好 nǐ hǎo hello\n猫 māo cat\n狗 gǒu dog", "你好=hello|猫=cat|狗=dog"),
        ("zh", "1. 你好 nǐ hǎo - hello\n2. 狗 gǒu - dog", "你好=hello|狗=dog"),
        ("ja", "学校 がっこう school\n猫 ねこ cat", "学校=school|猫=cat"),
        ("ko", "학교 hakgyo school\n물 mul water", "학교=school|물=water"),
        ("ru", "мама (mama)\tmum\nдом (dom)\thouse", "мама=mum|дом=house"),
        ("fr", "cher (chère)\tdear\nchien nm\tdog", "cher / chère=dear|chien=dog"),
        ("en", "Pets: cat, dog, hen, owl, bee, ant", "cat|dog|hen|owl|bee|ant"),
    ]);
}

#[test]
fn headings_and_preambles_are_told_from_words() {
    check(&[
        (
            "de",
            "die Antwort;answer;Die Antwort ist falsch.;A1\ndas Brot;bread;Das Brot ist frisch.;A1\nmüde;tired;Ich bin müde.;A1",
            "die Antwort=answer|das Brot=bread|müde=tired",
        ),
        ("de", "German,,English\nword,plural,meaning\nHund,Hunde,dog\nMaus,Mäuse,mouse", "Hund=dog|Maus=mouse"),
        ("es", "Vocabulary,Translation\nSpanish,English\nperro,dog\nvaca,cow", "perro=dog|vaca=cow"),
        (
            "de",
            "Wortschatz\nAuthor: Ada, 2020\nfree to copy\nHund#dog\nMaus#mouse, rodent\nKuh#cow",
            "Hund=dog|Maus=mouse, rodent|Kuh=cow",
        ),
        ("es", "SOL,SUN\nMAR,SEA\nPAN,BREAD\nSAL,SALT", "SOL=SUN|MAR=SEA|PAN=BREAD|SAL=SALT"),
    ]);
    for only_a_heading in ["Word,Meaning", "Spanish\tEnglish\n", "Wort;Übersetzung;Beispiel\n;;"] {
        assert_eq!(crate::import::read(only_a_heading).unwrap_err(), ImportError::Empty, "{only_a_heading}");
    }
}

#[test]
fn gaps_hyphens_and_spaces() {
    check(&[
        (
            "en",
            "tide|The ____ is in, so swim.\nanchor|Drop the ____!\nreef|We hit a ____ - a big one.",
            "tide=The ____ is in, so swim.|anchor=Drop the ____!|reef=We hit a ____ - a big one.",
        ),
        (
            "fr",
            "le chien-dog\nla pluie-rain\nun arc-en-ciel - rainbow\nle soleil-sun\nla neige- snow\nla lune-moon",
            "le chien=dog|la pluie=rain|un arc-en-ciel=rainbow|le soleil=sun|la neige=snow|la lune=moon",
        ),
        (
            "fr",
            "la pluie – rain\nun arc-en-ciel - rainbow\nla lune — moon",
            "la pluie=rain|un arc-en-ciel=rainbow|la lune=moon",
        ),
        (
            "fr",
            "Vocab week 3\nle chat - cat\nle chien – dog\nl'oiseau: bird\nla souris = mouse\nle lapin   rabbit\nle cochon d'Inde-guinea pig",
            "le chat=cat|le chien=dog|l'oiseau=bird|la souris=mouse|le lapin=rabbit|le cochon d'Inde=guinea pig",
        ),
        (
            "en",
            "abandon (v) to leave\nbrief adj. short\ndebris (n) rubbish",
            "abandon=(v) to leave|brief=adj. short|debris=(n) rubbish",
        ),
        ("en", "tide anchor reef harbour gull", "tide|anchor|reef|harbour|gull"),
        (
            "de",
            "der Hund dog\ndie Katze cat\nschlafen to sleep\ndas Pferd horse",
            "der Hund=dog|die Katze=cat|schlafen=to sleep|das Pferd=horse",
        ),
        (
            "en",
            "we would like a cup of tea\nwhere is the way to the sea",
            "we would like a cup of tea|where is the way to the sea",
        ),
        (
            "es",
            "la casa blanca\nel perro negro\nbuenos días\nhasta luego",
            "la casa blanca|el perro negro|buenos días|hasta luego",
        ),
    ]);
}

#[test]
fn a_short_list_is_in_a_language_that_its_teacher_teaches() {
    for (taught, text, tag, first) in [
        ("es", "hablar - to speak\nleer - to read\nbeber - to drink", "es", "hablar"),
        ("es", "to speak - hablar\nto read - leer\nto drink - beber", "es", "hablar"),
        ("fr es", "el perro - dog\nla mesa - table\nlos gatos - cats", "es", "el perro"),
        ("es", "der Hund - dog\ndie Tür - door", "de", "der Hund"),
        ("es", "сыр - cheese\nдом - house", "ru", "сыр"),
        ("es", "tide\nanchor\nharbour", "en", "tide"),
    ] {
        let taught = taught.split(' ').map(|tag| tag.parse().unwrap()).collect();
        let options = ImportOptions {
            taught,
            language_is: LanguageIs::ToBeGuessed,
            ..ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD)
        };
        let list = import(text.as_bytes(), &options).unwrap().lists.remove(0);
        assert_eq!((list.language().tag(), list.entries()[0].word.as_str()), (tag, first), "{text}");
    }
}

#[test]
fn a_phrase_that_is_too_long_is_handed_back() {
    let phrase = "muy ".repeat(16) + "bien";
    for text in [format!("{phrase}\tfine\nmal\tbad"), format!("{phrase}\tfine")] {
        let found = read_in("es", text).too_long.remove(0);
        assert_eq!((found.word.as_str(), found.clue.as_str()), (phrase.as_str(), "fine"));
    }
}

#[test]
fn a_workbook_can_count_its_days_from_1904() {
    let mut usual =
        zip::ZipArchive::new(std::io::Cursor::new(number_with_format(45487.0 - 1462.0, "d mmmm yyyy"))).unwrap();
    let files = Vec::from_iter((0..usual.len()).map(|index| {
        let file = usual.by_index(index).unwrap();
        let name = file.name().unwrap().to_string();
        (
            name,
            std::io::read_to_string(file)
                .unwrap()
                .replace("<workbookPr ", "<workbookPr date1904=\"1\" "),
        )
    }));
    let bytes = zip(&Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_bytes()))));
    assert_eq!(shown(&read_in("fr", bytes)), "moitié=14 July 2024");
}

#[test]
fn documents_flashcards_and_records() {
    check(&[
        (
            "fr",
            "# Week 1\nLearn these, please.\n\n\
             | English | French |\n|--|--|\n| oven | **four** |\n\n\
             ## More\n\nMot | Sens\n--- | ---\n[évier](x.md) | sink \\| basin\n\n\
             - Bring a pen.",
            "four=oven|évier=sink | basin",
        ),
        (
            "fr",
            "# Food\nSome words for Friday.\n- **pain**: bread\n  - Example: du pain\n- *sel*: salt\n- lait: milk",
            "pain=bread|sel=salt|lait=milk",
        ),
        (
            "fr",
            "<h1>Sport</h1>\n<table>\n<tr><th>French<th>English\n<tr><td><b>la natation</b></td><td>swimming</td></tr>\n</table>",
            "la natation=swimming",
        ),
        (
            "ja",
            "#separator:tab\n#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\n学[がっ]校[こう]\tschool",
            "猫=cat|学校=school",
        ),
        (
            "en",
            "The {{c1::tide::sea}} is {{c2::high}}\t\nAn {{c1::anchor}} holds a ship\t",
            "tide=The … (sea) is high|anchor=An … holds a ship",
        ),
        ("de", "#separator:tab\n#html:true\n<i>A::B</i> das Kind\t<i>A::B</i> das Kind<br>child", "das Kind=child"),
        (
            "ko",
            "| Unit | Topic |\n|-|-|\n| 1 | 학교생활 |\n\n| Korean | English |\n|-|-|\n| 학생 | student |",
            "학생=student",
        ),
        (
            "sv",
            "<kvtml><e><o l=\"en\">bread</o><t l=\"sv\">br&#246;d</t></e><e><o>milk</o><t>mjölk</t></e></kvtml>",
            "bröd=bread|mjölk=milk",
        ),
        (
            "en",
            "<kvtml><entries><entry><translation id=\"0\"><text>tide</text><comment>the sea rising</comment></translation></entry>\
             <entry><translation id=\"0\"><text>reef</text></translation></entry></entries></kvtml>",
            "tide=the sea rising|reef",
        ),
        ("pl", "{\"pl\": \"kot\", \"en\": \"cat\"}\n{\"pl\": \"pies\", \"en\": \"dog\"}", "kot=cat|pies=dog"),
        (
            "es",
            r#"{"title": "A", "meta": {"v": 1}, "words": [{"id": 1, "word": "pan", "senses": [{"gloss": ["bread", "loaf"]}]}]}"#,
            "pan=bread; loaf",
        ),
        (
            "es",
            r#"[{"name": "A", "cards": [{"front": "sal", "back": "salt"}]}, {"name": "B", "cards": [{"front": "sol", "back": "sun"}]}]"#,
            "sal=salt|sol=sun",
        ),
    ]);
    assert_eq!(read_in("ja", "学[がっ]校[こう]\tschool").lists[0].details(0).note.as_deref(), Some("がっこう"));
}

#[test]
fn the_language_is_guessed() {
    for (text, tag) in [
        ("tide\nanchor", "en"),
        ("el niño,boy\nla mesa,table", "es"),
        ("der Hund - dog\ndie Katze - cat", "de"),
        ("l'élève;pupil\nle garçon;boy", "fr"),
        ("żółw\tturtle\nkot\tcat", "pl"),
        ("їжак\nкіт", "uk"),
        ("ספר\nבית", "he"),
        ("پنجره\nگل", "fa"),
        ("학교\n물", "ko"),
        ("Cymraeg,English\nci,dog\ncath,cat", "cy"),
    ] {
        assert_eq!(read_in("", text).lists[0].language().tag(), tag, "{text}");
    }
}

#[test]
fn every_guess_can_be_overruled() {
    let text = "perro,dog,can\ngato,cat,minino";
    let shape = read_in("es", text).reading.layouts.remove(0).shape;
    let columns = |roles: [Role; 3], has_heading| vec![(shape.clone(), Columns { roles: roles.into(), has_heading })];
    for (choices, expected) in [
        (
            Choices { columns: columns([Role::Meaning, Role::Meaning, Role::Word], false), ..Choices::default() },
            "can=perro; dog|minino=gato; cat",
        ),
        (Choices { columns: columns([Role::Word, Role::Unused, Role::Unused], true), ..Choices::default() }, "gato"),
        (Choices { separator: Some(Separator::Nothing), ..Choices::default() }, "perro,dog,can|gato,cat,minino"),
        (Choices { arrangement: Some(Arrangement::WordsOnly), ..Choices::default() }, "perro|dog|can|gato|cat|minino"),
    ] {
        assert_eq!(shown(&read_with("es", text, &choices)), expected);
    }
}

#[test]
fn a_doubt_is_tied_to_its_entry() {
    for (tag, text, word, doubt) in [
        ("es", "banco\tbench\nvela\tcandle\nbanco\tbank", Some("banco"), "meanings were put together"),
        ("fr", "le chien - dog\nla table - table", Some("la table"), "is the word itself"),
        ("fr", "Nuss:noix\nkalt:froid\ngehen:aller", None, "the other way round"),
        ("en", "to be happy/sad\tglad or not", Some("to be happy/sad"), "one of them is short"),
        (
            "fr",
            "cat - le chat\ndog - le chien\nla maison - house\nmilk - le lait\nhen - la poule",
            Some("house"),
            "wrong way round",
        ),
        ("ar", "dog\ncat\nhen", None, "does not look like Arabic"),
    ] {
        let warnings = read_in(tag, text).reading.warnings;
        assert!(
            warnings
                .iter()
                .any(|warning| warning.word.as_deref() == word && warning.message.to_string().contains(doubt)),
            "{warnings:?}"
        );
    }
}

pub(crate) fn workbook(fill: impl FnOnce(&mut rust_xlsxwriter::Workbook)) -> Vec<u8> {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    fill(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

fn number_with_format(number: f64, format: &str) -> Vec<u8> {
    workbook(|workbook| {
        let format = rust_xlsxwriter::Format::new().set_num_format(format);
        workbook
            .add_worksheet()
            .write(0, 0, "moitié")
            .unwrap()
            .write_with_format(0, 1, number, &format)
            .unwrap();
    })
}

#[test]
fn a_workbooks_numbers_are_read_as_it_shows_them() {
    for (number, format, text) in
        [(0.5, "0%", "50%"), (0.75, "# ?/?", "3/4"), (45487.0, "d mmmm", "14 July"), (7.0, "General", "7")]
    {
        assert_eq!(shown(&read_in("fr", number_with_format(number, format))), format!("moitié={text}"));
    }
}

#[test]
fn a_second_meaning_on_another_sheet_is_kept() {
    let bytes = workbook(|workbook| {
        for meaning in ["bench", "bank"] {
            workbook.add_worksheet().write_row(0, 0, ["banco", meaning]).unwrap();
        }
    });
    assert_eq!(read_in("es", &bytes).into_one().unwrap().0.entries()[0].clue.as_deref(), Some("bench; bank"));
}

#[test]
fn a_hidden_opendocument_sheet_is_skipped() {
    let sheet = |style, word| {
        format!(
            "<table:table table:style-name=\"{style}\">\
             <table:table-row><table:table-cell><text:p>{word}</text:p></table:table-cell></table:table-row>\
             </table:table>"
        )
    };
    let style = "<style:style style:name=\"ta2\"><style:table-properties table:display=\"false\"/></style:style>";
    let content = format!("<a>{style}{}{}</a>", sheet("ta2", "secret"), sheet("ta1", "shown"));
    let bytes =
        zip(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", content.as_bytes())]);
    assert_eq!(shown(&read_in("en", bytes)), "shown");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_number_format_breaks_the_reader(number in -1e10..1e10f64, format in r#"[0#?/%.,;dmyhsE+@*_\\" \[\]<=$é]{1,12}"#) {
        prop_assert!(shown(&read_in("fr", number_with_format(number, &format))).contains("moitié"));
    }
}

#[test]
fn markdown_as_it_is_typed() {
    let table = "Word | Meaning\n--- | ---\ngato | cat\nperro | dog\nGood luck!";
    let ticked = "# Pets\n- [x] gato = cat\n- [ ] **perro **= dog\n- [casa](#casa)\n- `pez` = fish";
    let styled = "# Pets\n* **gato** `cat`\n* **perro** `dog`\n* **pez** `fish`";
    let quoted = "# Pets\n- gato\n\n> cat\n> jack\n\n- perro\n  - dog\n- pez\n  - fish";
    crate::import::check(styled, "gato=cat|perro=dog|pez=fish", &[]);
    crate::import::check(quoted, "gato=cat; jack|perro=dog|pez=fish", &[]);
    let ruled = "# Pets\n## Week 1\ngato - cat\nperro - dog\n---\n> For Friday";
    crate::import::check(table, "gato=cat|perro=dog", &[5]);
    crate::import::check(ticked, "gato=cat|perro=dog|pez=fish", &[4]);
    crate::import::check(ruled, "gato=cat|perro=dog", &[6]);
}
