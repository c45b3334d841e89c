//! Each translation can stand in for the English catalogue. `LOCALE=de` checks only one.

use std::collections::BTreeSet;

use crate::catalogue::{self, Catalogue, Entered};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn faults(english: &Catalogue, translation: &Catalogue) -> Vec<String> {
    let strays = translation.keys().filter(|id| !english.contains_key(*id));
    let mut faults: Vec<String> = strays.map(|id| format!("{id} is not in the English catalogue")).collect();
    for (id, original) in english {
        let fault = translation
            .get(id)
            .map_or(Some("is missing".to_owned()), |ours| difference(original, ours));
        faults.extend(fault.map(|fault| format!("{id} {fault}")));
    }
    faults
}

/// A language without plurals may leave out a variable that only chooses one.
fn difference(original: &Entered, translated: &Entered) -> Option<String> {
    let has_stray_key = |(variable, keys): &(String, BTreeSet<String>)| {
        let is_for_a_number = |key: &String| PLURAL_FORMS.contains(&key.as_str()) || key.parse::<u32>().is_ok();
        !keys.iter().all(is_for_a_number) && !original.choices.contains(&(variable.clone(), keys.clone()))
    };
    let names_its_keys = |(_, keys): &&(String, BTreeSet<String>)| keys.len() > PLURAL_FORMS.len();
    if translated.attributes != original.attributes {
        Some(format!("needs the attributes {:?}", original.attributes))
    } else if !translated.variables.is_subset(&original.variables) {
        Some(format!("is given only {:?}", original.variables))
    } else if !original.printed.is_subset(&translated.variables) {
        Some(format!("must show {:?}", original.printed))
    } else if translated.references != original.references {
        Some(format!("must quote {:?}", original.references))
    } else if translated.html_tags() != original.html_tags() {
        Some(format!("needs the tags {:?}", original.html_tags()))
    } else if translated.choices.iter().any(has_stray_key) {
        Some("has a variant that is never chosen".to_owned())
    } else {
        let mut lists = original.choices.iter().filter(names_its_keys);
        let incomplete =
            lists.find(|choice| translated.choices.iter().any(|ours| ours.0 == choice.0 && ours != *choice));
        incomplete.map(|(variable, keys)| format!("needs {keys:?} for ${variable}"))
    }
}

#[test]
fn every_translation_has_each_message_with_its_arguments() {
    let english = catalogue::read("en");
    let tags = std::env::var("LOCALE").map_or_else(|_| catalogue::tags(), |tag| vec![tag]);
    for tag in tags {
        let faults = faults(&english, &catalogue::read(&tag));
        assert!(faults.is_empty(), "{tag}: {faults:#?}");
    }
}

#[test]
fn a_missing_message_a_stray_one_and_a_wrong_argument_are_noticed() {
    let english = catalogue::read("en");
    let mut broken = catalogue::read("en");
    broken.remove("site-help");
    broken.insert("site-hlep".to_owned(), Entered::default());
    broken.get_mut("room-title").unwrap().variables.insert("cdoe".to_owned());
    broken.get_mut("class-pin").unwrap().variables.clear();
    let expected = [
        "site-hlep is not in the English catalogue",
        "class-pin must show {\"pin\"}",
        "room-title is given only {\"code\"}",
        "site-help is missing",
    ];
    assert_eq!(faults(&english, &broken), expected);
}
