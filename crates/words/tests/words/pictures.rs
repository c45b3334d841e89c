//! Pictures, voices and meanings in other languages: finding them, and their way in and out of a file.

use parlour_words::*;

use crate::import::sample;
use crate::shapes::read_in;

fn list(tag: &str, text: &str) -> WordList {
    read_in(tag, text).into_one().unwrap().0
}

fn file(digit: &str, extension: &str) -> FileId {
    format!("{}.{extension}", digit.repeat(24)).parse().unwrap()
}

fn emoji(pictures: impl IntoIterator<Item = Picture>) -> String {
    pictures.into_iter().map(|picture| picture.to_string()).collect()
}

#[test]
fn every_picture_of_a_category_is_in_the_set_and_is_the_clue_of_one_word() {
    let mut count = 0;
    for (id, list) in Language::with_categories()
        .flat_map(Language::categories)
        .filter(|(id, _)| !id.ends_with("_all"))
    {
        let mut pictures = Vec::from_iter(list.terms().filter_map(|term| Some(term.extras.picture?.name())));
        assert!(pictures.iter().all(|name| drawing_named(name).is_some()), "{id}");
        let before = pictures.len();
        pictures.sort();
        pictures.dedup();
        assert_eq!(pictures.len(), before, "{id}");
        count += before;
    }
    assert!(count > 1_500, "{count}");
}

#[test]
fn a_drawing_has_no_text_and_its_address_no_name() {
    let cat = Picture::find("🐈").unwrap();
    let svg = drawing_named(&cat.name()).unwrap();
    assert!(
        ![&svg, &cat.path()]
            .iter()
            .any(|text| text.contains("cat") || text.contains("1f408") || text.contains("<title"))
    );
    assert_eq!([Picture::find("👋🏽"), Picture::find("☀️")], [Picture::find("👋"), Picture::find("☀")]);
    assert_eq!(Picture::all_in("🐈 🐕").map(emoji).as_deref(), Some("🐈🐕"));
    assert_eq!(["a cat 🐈", "7", "🐈🐈🐈🐈", "🇫🇷", ""].map(Picture::all_in), [None, None, None, None, None]);
}

#[test]
fn a_search_takes_keywords_and_a_suggestion_only_what_is_exact() {
    let [french, polish] = ["fr", "pl"].map(|tag| tag.parse::<Language>().unwrap());
    for (text, language, first) in
        [("la vache", french, "🐄"), ("Scissors", french, "✂"), ("żaba", polish, "🐸"), ("🐝", french, "🐝")]
    {
        assert_eq!(find_pictures(text, &[language])[0].to_string(), first, "{text}");
    }
    assert!(emoji(find_pictures("table", &[])).contains('🏓') && find_pictures("?", &[]).is_empty());

    let words = list("cy", "cath\ta cat\nbwrdd\ttable\npws\tcat\nsiswrn\tscissors; shears\nci\t🐕");
    assert_eq!(
        Vec::from_iter(suggest_pictures(&words).into_iter().map(|(index, picture)| format!("{index}{picture}"))),
        ["0🐈", "3✂"]
    );
}

#[test]
fn a_file_goes_to_the_word_that_it_is_named_after() {
    let words = list("es", "el año\tyear\nel ano\tanus\nla montaña\tmountain\nel pez espada\ta swordfish");
    for (name, index) in [
        ("02_Año (1).JPG", Some(0)),
        ("an\u{303}o.png", Some(0)),
        ("ano.png", Some(1)),
        ("la-montana.jpeg", Some(2)),
        ("pez_espada.mp3", Some(3)),
        ("Swordfish.jpg", Some(3)),
        ("IMG_2041.jpg", None),
        ("2041.jpg", None),
    ] {
        assert_eq!(words.entry_for_file(name), index, "{name}");
    }
}

#[test]
fn columns_that_are_headed_by_other_languages_are_other_meanings() {
    let words = list(
        "en",
        "English,Polish,Українська,Somali,Note\ncat,kot,кіт,bisad,\ndog,pies,,ey,a pet\nhen,kura,курка,digaag,",
    );
    let terms = Vec::from_iter(words.terms());
    let all = |term: &Term| Vec::from_iter(term.clue.iter().chain(term.extras.meanings.values()).cloned());
    assert_eq!([all(&terms[0]), all(&terms[1])], [vec!["kot", "bisad", "кіт"], vec!["pies", "ey"]]);
    assert!(terms[0].is_meant_by("КІТ", Language::ENGLISH) && !terms[0].is_meant_by("курка", Language::ENGLISH));
}

#[test]
fn two_words_with_one_picture_or_one_meaning_in_any_language_are_never_set_against_each_other() {
    let mut words = list(
        "en",
        "English,French,Polish\nhand,la main,ręka\narm,le bras,ręka\nhen,la poule,kura\nchicken,le poulet,kurczak",
    );
    (2..4).for_each(|index| words.change_extras(index, |extras| extras.picture = Picture::find("🐔")));
    let overlap = |first, second| words.term(first).overlaps(&words.term(second), Language::ENGLISH, Language::ENGLISH);
    assert_eq!([overlap(0, 1), overlap(1, 2), overlap(2, 3)], [true, false, true]);
    assert_eq!([0, 2].map(|index| words.term_with_synonyms(index).synonyms().concat()), ["arm", "chicken"]);
}

#[test]
fn an_anki_package_gives_its_files_to_their_notes() {
    for name in ["anki/current.apkg", "anki/legacy.apkg"] {
        let bytes = sample(name);
        let mut package = Package::open(&bytes).unwrap();
        let small = package.without_files().unwrap();
        let mut options = ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD);
        let wanted = Vec::from_iter(import(&small, &options).unwrap().missing_files);
        for (name, contents) in package.files(wanted).unwrap().map(Result::unwrap) {
            let is_picture = contents.starts_with(b"\x89PNG");
            options
                .attachments
                .insert(name, if is_picture { file("1", "jpg") } else { file("2", "wav") });
        }
        let read = import(&small, &options).unwrap();
        assert_eq!(
            (Vec::from_iter(read.lists[0].files()), read.missing_files.len()),
            (vec![file("1", "jpg"), file("2", "wav")], 0),
            "{name}"
        );
    }
}

#[test]
fn an_export_comes_back_with_all_that_its_entries_have() {
    let mut words = list("fr", "French,English,Arabic\nle chat,cat,قطة\nle chien,dog,كلب\nla poule,hen,").named("Pets");
    words.change_extras(0, |extras| extras.picture = Picture::find("🐈"));
    words.change_extras(1, |extras| {
        [file("1", "jpg"), file("2", "mp3")].into_iter().for_each(|file| extras.attach(file))
    });
    let csv = Vec::from_iter(export(&words).iter().map(|row| row.join(","))).join("\n");
    let zip =
        pack(csv.as_bytes(), &Vec::from_iter(words.files().iter().map(|file| (file.to_string(), vec![1])))).unwrap();

    let mut options = ImportOptions::new(Language::ENGLISH, ImportLimits::UPLOAD);
    let wanted = Vec::from_iter(import(&zip, &options).unwrap().missing_files);
    let files = Package::open(&zip).unwrap().files(wanted).unwrap().map(Result::unwrap);
    options.attachments = files.map(|(name, _)| (name.clone(), name.parse().unwrap())).collect();
    assert!(import(&zip, &options).unwrap().lists[0].terms().eq(words.terms()));
}

#[test]
fn a_corrected_entry_keeps_its_picture_and_only_a_respelt_one_its_voice() {
    let mut next = 0;
    let mut new_id = || {
        EntryId({
            next += 1;
            next
        })
    };
    let mut old = list("fr", "le chatt\tcat\nle chien\tdog").with_ids(&[], &mut new_id);
    for index in 0..2 {
        old.change_extras(index, |extras| {
            [file("1", "jpg"), file("2", "wav")].into_iter().for_each(|file| extras.attach(file))
        });
    }
    let new = list("fr", "le chat\tcat\nle toutou\tdog\nla poule\then")
        .with_ids(old.entries(), new_id)
        .with_media_of(&old);
    assert!(new.terms().map(|term| term.extras.files().count()).eq([2, 1, 0]));
}
