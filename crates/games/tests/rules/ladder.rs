//! Recall's ladder, its choices, and its other direction.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use parlour_games::GameId::Recall;
use parlour_games::{Direction, HomeworkWords, Mode, Past, Question, Random, Verdict, Words};
use parlour_words::Details;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table, list, own};

pub(crate) const FARM: &str = "le chat=cat|le chien=dog|le cheval=horse|le mouton=sheep|la vache=cow|la poule=hen|\
    la chèvre=goat|la souris=mouse|manger=to eat|boire=to drink|dormir=to sleep|courir=to run as fast as one can";

/// The only pupil of a lesson, whose answers are recorded.
fn alone(options: Value, words: Words, seed: u64) -> Table {
    let mut table = Table::open(Recall, Mode::Class, options, words, seed).unwrap();
    table.join(0).unwrap();
    table.order(TEACHER, "start").unwrap();
    table
}

/// The word that is asked or shown, and the right answer.
pub(crate) fn solution(view: &Value) -> (&'static str, &'static str) {
    let mut pairs = FARM.split('|').filter_map(|pair| pair.split_once('='));
    let (word, meaning) = pairs.find(|(word, meaning)| view["clue"] == *word || view["clue"] == *meaning).unwrap();
    (word, if view["direction"] == "meaning" { meaning } else { word })
}

fn choices(view: &Value) -> Vec<String> {
    serde_json::from_value(view["choices"].clone()).unwrap()
}

pub(crate) fn right_move(view: &Value) -> Value {
    let (_, answer) = solution(view);
    match choices(view).iter().position(|choice| choice == answer) {
        _ if view["showing"].is_string() => json!({"type": "next"}),
        Some(index) => json!({"type": "choose", "index": index}),
        None => json!({"type": "answer", "text": answer}),
    }
}

fn rung(view: &Value) -> String {
    match view["response"].as_str() {
        None => "show".into(),
        Some(_) if view["sentence"].is_string() => "gap".into(),
        Some(response) => format!("{response} {}", view["direction"].as_str().unwrap()),
    }
}

/// Each word's rungs. `other_move` may give a move in place of the right one.
fn climb(
    table: &mut Table,
    mut other_move: impl FnMut(&str, &[String]) -> Option<Value>,
) -> BTreeMap<&'static str, Vec<String>> {
    let mut rungs: BTreeMap<_, Vec<String>> = BTreeMap::new();
    let mut progress = 0;
    while table.view(0)["over"] == false {
        let view = table.view(0);
        let (word, _) = solution(&view);
        rungs.entry(word).or_default().push(rung(&view));
        table
            .play(0, other_move(word, &rungs[word]).unwrap_or_else(|| right_move(&view)))
            .unwrap();
        let now = table.view(0)["progress"].as_u64().unwrap();
        assert!(now >= std::mem::replace(&mut progress, now), "the bar ran backwards");
    }
    assert_eq!(progress, 100);
    rungs
}

#[test]
fn each_word_climbs_by_itself_and_a_miss_steps_down() {
    let sentence = Details { note: Some("Mon chat dort.".into()), ..Details::default() };
    let words = list("fr", FARM).with_details([("le chat".to_owned(), sentence)].into());
    let mut table = alone(json!({"ask": "ladder"}), Words::List(words.into()), 1);
    let rungs = climb(&mut table, |word, rungs| match (word, rungs.len()) {
        ("la vache", 5) => Some(json!({"type": "pass"})),
        ("le chat", 6) => Some(json!({"type": "answer", "text": "chat"})),
        _ => None,
    });
    let usual = ["show", "choose meaning", "choose word", "build word", "type word"];
    assert_eq!(rungs["le chien"], usual);
    assert_eq!(rungs["le chat"], [&usual[..], &["gap"]].concat(), "the gap has no article");
    assert_eq!(rungs["la vache"], [&usual[..], &["show", "build word", "type word"]].concat());
    let recalls = table
        .encounters(0)
        .into_iter()
        .filter(|met| met.question != Question::Rung && met.verdict == Verdict::Right);
    assert!(recalls.map(|met| met.question).eq([Question::Recall; 12]), "only the top rung counts");
    assert_eq!(table.view(0)["score"], 112);
}

#[test]
fn a_known_word_goes_to_the_top_and_two_in_a_row_earn_trust() {
    let mut table = alone(json!({"ask": "ladder"}), own("fr", FARM), 1);
    let rungs = climb(&mut table, |_, rungs| (rungs == ["show"]).then(|| json!({"type": "know"})));
    assert!(rungs.values().all(|rungs| rungs.last().unwrap() == "type word" && rungs.len() <= 2));
    assert!(rungs.values().filter(|rungs| rungs.len() == 2).count() <= 3, "{rungs:?}");

    let mut homework = HomeworkWords::new(Arc::new(list("fr", FARM)));
    homework.past.familiar = [("boire".to_owned(), Direction::Word), ("manger".to_owned(), Direction::Meaning)].into();
    let rungs = climb(&mut alone(json!({"ask": "ladder"}), Words::Homework(homework), 1), |_, _| None);
    assert_eq!((rungs["boire"].len(), rungs["manger"].len()), (1, 5), "each direction is remembered apart");
}

#[test]
fn tapping_at_random_is_slower_than_thinking_and_never_reaches_the_top() {
    for (ask, limit) in [("ladder", 400), ("choose", 12 * 8)] {
        let mut table = alone(json!({"ask": ask}), own("fr", FARM), 2);
        let mut random = Random::seed_from_u64(2);
        for _ in 0..limit {
            let view = table.view(0);
            let tap = match view["response"].as_str() {
                None => json!({"type": "next"}),
                Some("choose") => json!({"type": "choose", "index": random.random_range(0..4)}),
                Some(_) => json!({"type": "pass"}),
            };
            table.play(0, tap).unwrap();
        }
        assert!(table.view(0)["over"] == false && table.tries(0).len() > limit / 3, "{ask}");
        let is_recall =
            |met: &&parlour_games::Encounter| met.verdict == Verdict::Right && met.question == Question::Recall;
        assert_eq!(table.encounters(0).into_iter().filter(is_recall).count(), 0);
    }
}

#[test]
fn wrong_choices_are_of_a_kind_and_neither_place_nor_length_tells() {
    let (mut places, mut longest, mut asked) = ([0; 4], 0, 0);
    for seed in 0..40 {
        let mut table = alone(json!({"ask": "choose"}), own("fr", FARM), seed);
        while table.view(0)["over"] == false {
            let view = table.view(0);
            let (choices, (word, _)) = (choices(&view), solution(&view));
            assert_eq!(view, table.view(0), "a reload shows the same");
            let articles =
                BTreeSet::from_iter(choices.iter().map(|choice| choice.split_once(' ').map(|(article, _)| article)));
            assert_eq!((articles.len(), BTreeSet::from_iter(&choices).len()), (1, 4), "{choices:?}");
            places[choices.iter().position(|choice| choice == word).unwrap()] += 1;
            longest += usize::from(choices.iter().max_by_key(|choice| (choice.len(), *choice)).unwrap() == word);
            asked += 1;
            table.play(0, right_move(&view)).unwrap();
        }
    }
    for count in places.into_iter().chain([longest]) {
        assert!((asked / 5..asked * 3 / 10).contains(&count), "{places:?} and {longest} of {asked}");
    }
}

#[test]
fn no_wrong_choice_is_also_right() {
    let words = "grand=big, tall|gros=(physically) big|haut=high; tall|petit=small|vite=fast|lent=slow";
    for (seed, direction) in (0..20).zip(["word", "meaning"].into_iter().cycle()) {
        let mut table = alone(json!({"ask": "choose", "direction": direction}), own("fr", words), seed);
        for _ in 0..6 {
            let view = table.view(0);
            let has = |texts: [&str; 2]| choices(&view).iter().any(|choice| texts.contains(&choice.as_str()));
            let clashes = has(["gros", "(physically) big"]) || has(["haut", "high; tall"]);
            assert!(!(has(["grand", "big, tall"]) && clashes), "{view}");
            table.play(0, json!({"type": "pass"})).unwrap();
            table.play(0, json!({"type": "next"})).unwrap();
        }
    }
}

#[test]
fn what_the_class_has_confused_is_offered() {
    let mut homework = HomeworkWords::new(Arc::new(list("fr", FARM)));
    homework.past = Past { confusions: vec![("le cheval".into(), "La chevre".into())], ..Past::default() };
    let mut table = alone(json!({"ask": "choose"}), Words::Homework(homework), 1);
    while solution(&table.view(0)).0 != "le cheval" {
        table.play(0, right_move(&table.view(0))).unwrap();
    }
    assert!(choices(&table.view(0)).contains(&"la chèvre".to_owned()));
}

#[test]
fn a_meaning_is_judged_generously() {
    for (meaning, typed, is_right) in [
        ("the dog", "Dog", true),
        ("dog", "a dog", true),
        ("to run; to flow", "flow", true),
        ("big, large", "large / big", true),
        ("(to) swim", "to swim", true),
        ("bank (of a river)", "bank", true),
        ("to wait for sb", "wait for", true),
        ("café", "cafe", true),
        ("bank (of a river)", "river", false),
        ("big, large", "big, small", false),
        ("the dog", "the", false),
        ("dog", "()", false),
        ("dog", "mot", false),
    ] {
        let mut table = alone(json!({"direction": "meaning"}), own("fr", &format!("mot={meaning}")), 1);
        assert_eq!(table.view(0)["clue"], "mot");
        table.play(0, json!({"type": "answer", "text": typed})).unwrap();
        assert_eq!(table.view(0)["last"] == "right", is_right, "{typed} for {meaning}");
        assert_eq!(table.encounters(0)[0].direction, Direction::Meaning);
    }
}

#[test]
fn both_directions_share_the_words() {
    let rungs = climb(&mut alone(json!({"direction": "both"}), own("fr", FARM), 1), |_, _| None);
    assert_eq!(rungs.values().filter(|rungs| *rungs == &["type meaning"]).count(), 6);
}

#[test]
fn a_terminal_takes_a_choice_by_its_label() {
    for (words, label) in [(FARM, "1"), ("un=1|deux=2|trois=3|quatre=4", "a")] {
        let mut table = alone(json!({"ask": "choose", "direction": "meaning"}), own("fr", words), 1);
        let first = choices(&table.view(0)).remove(0);
        assert!(table.renderings(0)[2].contains(&format!("  {label}  {first}")));
        assert_eq!(table.play(0, json!({"type": "answer", "text": "9"})), Err("no_such_choice"));
        table.play(0, json!({"type": "answer", "text": label})).unwrap();
        assert_eq!(table.encounters(0)[0].given, Some(first));
    }
}

#[test]
fn cards_are_turned_over_and_judge_nothing() {
    let mut table = alone(json!({"ask": "cards", "list": "x", "word_count": 2}), own("fr", FARM), 1);
    let mut seen = Vec::new();
    for action in ["next", "pass", "next", "next", "next", "next"] {
        let view = table.view(0);
        seen.push((solution(&view).0, view["showing"].is_string()));
        table.play(0, json!({"type": action})).unwrap();
    }
    let (first, second) = (seen[0].0, seen[2].0);
    assert_eq!(seen, [(first, false), (first, true), (second, false), (second, true), (first, false), (first, true)]);
    assert_eq!([&table.view(0)["over"], &table.view(0)["score"]], [&json!(true), &json!(0)]);
}

#[test]
fn pairs_are_matched_against_a_clock_that_a_wrong_one_shortens() {
    let mut table = alone(json!({"ask": "pairs", "list": "x"}), own("fr", FARM), 1);
    let deadline = table.snapshot(0).deadline.unwrap();
    assert_eq!(deadline - table.now, 72_000);
    table.play(0, json!({"type": "go", "index": 2})).unwrap();
    let view = table.view(0);
    assert_eq!((&view["clue"], choices(&view).len()), (&view["pairs"]["meanings"][2]["clue"], 4));
    let right = right_move(&view)["index"].as_u64().unwrap();
    table.play(0, json!({"type": "choose", "index": (right + 1) % 4})).unwrap();
    assert_eq!(table.snapshot(0).deadline, Some(deadline - 3000));

    let mut slow = table.fork(1);
    slow.wait(69);
    assert_eq!([&slow.view(0)["over"], &slow.view(0)["won"]], [true, false]);
    for _ in 0..12 {
        table.play(0, right_move(&table.view(0))).unwrap();
    }
    assert_eq!([&table.view(0)["won"], &table.view(0)["score"]], [&json!(true), &json!(112)]);
}

#[test]
fn a_hint_below_the_top_rung_is_help() {
    let sentence = Details { note: Some("Mon chat dort.".into()), ..Details::default() };
    let words = list("fr", FARM).with_details([("le chat".to_owned(), sentence)].into());
    let mut table = alone(json!({"ask": "ladder"}), Words::List(words.into()), 1);
    climb(&mut table, |word, rungs| match (word, rungs.len()) {
        ("le chat", 5) => Some(json!({"type": "hint"})),
        ("le chat", 7) => Some(json!({"type": "answer", "text": "chat"})),
        _ => None,
    });
    let helped = table
        .encounters(0)
        .into_iter()
        .filter(|met| met.had_help && met.question == Question::Recall);
    assert_eq!(Vec::from_iter(helped.map(|met| met.term.text())), ["le chat"]);
    assert_eq!(table.scores(), [11 * 10 + 5]);
}
