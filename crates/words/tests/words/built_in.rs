use std::collections::HashSet;

use parlour_words::*;

fn list(words: &[&str]) -> WordList {
    WordList::new("", Language::ENGLISH, words.iter().map(|word| Entry::new(word.to_string(), None)).collect())
}

#[test]
fn real_words_are_accepted_and_junk_is_not() {
    let lexicon = Lexicon::default();
    for word in "cats zen emoji colour color app intro admin selfie a i wife class grape cafe".split(' ') {
        assert!(lexicon.accepts(word), "{word}");
    }
    for junk in ["b", "ks", "kb", "zzzq", "", "fuck"] {
        assert!(!lexicon.accepts(junk), "{junk}");
    }
}

#[test]
fn chosen_words_are_real_and_their_clues_do_not_give_them_away() {
    let lexicon = Lexicon::default();
    let entries = chosen().entries();
    assert!(entries.len() >= 4000);
    for Entry { word, clue, .. } in entries {
        assert!(lexicon.accepts(word) && word != "cheat", "{word}");
        assert!(!clue.as_ref().unwrap().to_lowercase().contains(word), "{word}");
    }
    assert_eq!(
        HashSet::<_>::from_iter(entries.iter().map(|entry| &entry.clue)).len(),
        entries.len(),
        "a clue is shared"
    );
    let lengths: HashSet<usize> = entries.iter().map(|entry| entry.word.len()).collect();
    assert_eq!(lengths, (4..=20).collect());
}

#[test]
fn every_target_has_ten_familiar_words_inside_and_none_is_rude() {
    let lexicon = Lexicon::default();
    assert!(lexicon.targets().entries().len() >= 700);
    for Entry { word, .. } in lexicon.targets().entries() {
        let inside = familiar_within(word);
        assert_eq!(word.len(), 7);
        assert!(inside.iter().filter(|inner| (3..7).contains(&inner.len())).count() >= 10, "{word}");
        assert!(inside.iter().all(|inner| lexicon.accepts(inner) && fits_rack(inner, word)), "{word}");
    }
    assert!(!familiar_within("skilled").contains(&"kill".to_owned()), "valid, but never volunteered");
}

#[test]
fn categories_are_plentiful_and_clean() {
    assert!(categories().len() >= 24);
    for (id, category) in categories() {
        let distinct: HashSet<_> = category.letters().iter().collect();
        assert!(distinct.len() >= 70 && distinct.len() == category.entries().len(), "{id}");
        assert_eq!(*id, category.id());
        let mut parts = category.entries().iter().flat_map(|entry| entry.word.split(' '));
        assert_eq!(parts.find(|part| is_blocked(&part.to_lowercase())), None);
    }
}

#[test]
fn an_operators_lists_replace_ours_but_blocked_words_stay_blocked() {
    let lexicon = Lexicon::default()
        .with(Dictionary::from_list(&list(&["zo", "shit"])))
        .with_targets(&list(&["Aaronic", "fuckers"]));
    assert!(lexicon.accepts("zo") && lexicon.accepts("aaronic"));
    assert!(!lexicon.accepts("cat") && !lexicon.accepts("shit") && !lexicon.accepts("fuckers"));
    assert_eq!(lexicon.targets().letters(), ["aaronic"]);
}

#[test]
fn every_blocked_word_is_seen_inside_other_letters() {
    assert!(
        include_str!("../../data/blocked.txt")
            .lines()
            .all(|word| contains_blocked(&format!("q{word}q")))
    );
    assert!(contains_blocked("fück") && !contains_blocked("decimal"));
}

#[test]
fn every_word_of_a_category_has_a_clue_of_its_own_that_does_not_give_it_away() {
    for (id, category) in categories() {
        let mut clues = HashSet::new();
        for (entry, term) in category.entries().iter().zip(category.terms()) {
            assert!(entry.clue.is_some() && term.clue_to_show(category.language()) == entry.clue, "{id}: {entry:?}");
            assert!(clues.insert(&entry.clue), "{id}: {entry:?}");
        }
    }
}

#[test]
fn there_is_a_theme_for_each_of_120_days_with_enough_familiar_words() {
    let themes = parlour_words::themes();
    let titles: std::collections::HashSet<&str> = themes.iter().map(|theme| theme.title).collect();
    assert!(titles.len() == themes.len() && themes.len() >= 120);
    let lexicon = parlour_words::Lexicon::default();
    for theme in themes {
        assert!(theme.words.len() >= 14, "{}", theme.title);
        for word in &theme.words {
            assert!(word.len() >= 4 && parlour_words::familiar_within(word).contains(&word.to_string()), "{word}");
            assert!(theme.words.iter().filter(|other| other.contains(word)).count() == 1, "{word} is in another");
        }
        assert!(theme.also_fitting.iter().all(|word| lexicon.accepts(word)), "{}", theme.title);
    }
}
