use std::collections::HashSet;

use parlour_games::GameId::Hangman;
use parlour_games::{Mode, Phase, Words};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::table::{STRANGER, Table, own};

fn pattern(table: &Table, player: i64) -> String {
    table.view(player)["pattern"]
        .as_array()
        .unwrap()
        .iter()
        .map(|glyph| glyph.as_str().unwrap_or("_"))
        .collect()
}

fn turn(table: &Table) -> Value {
    table.view(0)["turn"].take()
}

#[test]
fn wrong_guesses_cost_a_try_and_slips_are_free() {
    let mut table = Table::solo(Hangman, json!({"lives": 4}), "banana");
    for guess in [" A ", "z", "cabana"] {
        table.guess(0, guess).unwrap();
    }
    for (slip, code) in [
        ("a", "already_guessed"),
        ("Cabana", "already_guessed"),
        ("ban", "wrong_length"),
        ("4", "not_letters"),
        ("b!", "not_letters"),
        ("ж", "not_letters"),
        ("", "empty_guess"),
        ("fucker", "not_a_word"),
    ] {
        assert_eq!(table.guess(0, slip), Err(code), "{slip}");
    }
    assert_eq!((pattern(&table, 0), &table.view(0)["lives_left"]), ("_a_a_a".into(), &json!(2)));
    table.guess(0, "BANANA").unwrap();
    assert_eq!((&table.view(0)["won"], &table.view(0)["score"]), (&json!(true), &json!(6 * 2 + 2 * 4)));
}

#[test]
fn cheating_on_the_last_try_wins_only_if_it_completes_the_word() {
    for (guesses, won) in [("ba", true), ("b", false)] {
        let mut table = Table::solo(Hangman, json!({"lives": 1}), "banana");
        guesses.chars().for_each(|letter| table.guess(0, &letter.to_string()).unwrap());
        table.guess(0, " Cheat").unwrap();
        let view = table.view(0);
        assert_eq!(
            [&view["over"], &view["won"], &view["lives_left"], &view["word"]],
            [&json!(true), &json!(won), &json!(0), &json!("banana")]
        );
        assert!(table.renderings(0)[2].contains("Cheater!"));
    }
    assert_eq!(Table::party(Hangman, 1, json!({}), "banana").guess(0, "cheat"), Err("no_cheats"));
    assert_eq!(Table::open(Hangman, Mode::Solo, json!({}), own("en", "cheat"), 1).err().unwrap().code, "no_words");
    assert_eq!(
        Table::solo(Hangman, json!({"full_guesses": false}), "banana").guess(0, "banana"),
        Err("no_full_guesses")
    );
}

#[test]
fn the_gallows_grows_and_changes_colour_with_each_miss_and_ends_complete() {
    let mut last_drawings = HashSet::new();
    for lives in [8, 6, 4] {
        let mut table = Table::solo(Hangman, json!({"lives": lives}), "banana");
        let mut ink = Vec::new();
        let mut tones = Vec::new();
        let mut drawing = String::new();
        for letter in "zyxwvuts".chars().take(lives) {
            table.guess(0, &letter.to_string()).unwrap();
            let snapshot = table.snapshot(0);
            let lines = snapshot.view.as_ref().unwrap().text(&snapshot.scene(""));
            drawing = lines[1..7].iter().map(|line| line.spans()[0].text.clone()).collect();
            ink.push(drawing.replace(' ', "").chars().count());
            tones.push(lines[1].spans()[0].tone);
        }
        assert!(ink.is_sorted_by(|a, b| a < b) && tones.windows(2).all(|pair| pair[0] != pair[1]), "{lives}");
        last_drawings.insert(drawing);
    }
    assert_eq!(last_drawings.len(), 1);
}

#[test]
fn letters_follow_the_language_and_true_spelling_is_shown() {
    for (tag, word, guesses, shown) in [
        ("fr", "élève", "E", "é_è_e"),
        ("fr", "élève", "e\u{301}", "é_è_e"),
        ("es", "niño", "n", "n___"),
        ("de", "Käfig", "a k", "K____"),
        ("de", "Straße", "s ß", "S___ß_"),
        ("de", "Straße", "STRASSE", "Straße"),
        ("tr", "ışık", "i I", "ı_ı_"),
        ("el", "θάλασσα", "Α", "_ά_α__α"),
        ("en", "ice cream", "c", "_c_ c____"),
        ("en", "T-shirt", "t", "T-____t"),
        ("en", "MP3", "m p", "MP3"),
        ("en", "don't", "Don’t", "don't"),
    ] {
        let mut table = Table::open(Hangman, Mode::Solo, json!({}), own(tag, word), 1).unwrap();
        guesses.split(' ').for_each(|guess| table.guess(0, guess).unwrap());
        assert_eq!(pattern(&table, 0), shown);
    }
}

#[test]
fn a_list_is_played_through_without_repeats_and_with_its_meanings() {
    let mut table = Table::solo(Hangman, json!({"list": "id"}), "ant=1|bee=2|cat=3|dog=4|eel=5|fox=6|gnu=7");
    let mut clues = HashSet::new();
    for _ in 0..7 {
        clues.insert(table.view(0)["clue"].as_str().unwrap().to_owned());
        table.order(0, "restart").unwrap();
    }
    assert_eq!(clues.len(), 7);
    assert_eq!(Table::solo(Hangman, json!({"list": "id", "clue": false}), "ant=1").view(0)["clue"], json!(null));
}

#[test]
fn the_turn_passes_after_every_accepted_guess_and_goes_round_those_still_playing() {
    let mut table = Table::party(Hangman, 4, json!({"boards": "same_word", "lives": null}), "banana");
    assert_eq!(table.guess(1, "a"), Err("not_your_turn"));
    table.guess(0, "a").unwrap();
    assert_eq!((table.guess(1, "7"), turn(&table)), (Err("not_letters"), json!(1)));
    table.guess(1, "z").unwrap();
    table.order(2, "leave").unwrap();
    table.guess(3, "banana").unwrap();
    assert_eq!((turn(&table), &table.view(3)["score"]), (json!(0), &json!(12)));
    table.guess(0, "banana").unwrap();
    for letter in "cdefghijklm".chars() {
        table.guess(1, &letter.to_string()).unwrap();
    }
    assert_eq!(table.room.phase(), Phase::Playing);
    table.guess(1, "banana").unwrap();
    assert_eq!(table.room.phase(), Phase::Results);
}

#[test]
fn a_turn_that_runs_out_costs_a_life_and_a_late_guess_is_refused() {
    let mut table = Table::party(Hangman, 2, json!({"turn_seconds": 5}), "banana");
    table.now += 5000;
    assert_eq!(table.guess(0, "a"), Err("not_your_turn"));
    assert_eq!(table.view(0)["lives_left"], 7);
    // After an outage, one turn is lost and the next counts from now.
    table.wait(3600);
    assert_eq!((&table.view(0)["lives_left"], table.room.wake_at()), (&json!(7), Some(table.now + 5000)));
}

#[test]
fn an_abandoned_game_with_unlimited_lives_does_not_tick_for_ever() {
    let mut table = Table::solo(Hangman, json!({"lives": null, "turn_seconds": 5}), "banana");
    (0..30).for_each(|_| table.wait(5));
    assert_eq!((table.room.phase(), table.room.wake_at()), (Phase::Results, None));
}

#[test]
fn a_clue_does_not_give_its_word_away() {
    assert_eq!(
        Table::solo(Hangman, json!({"clue": true}), "dog=Dog: it barks, doggedly").view(0)["clue"],
        "…: it barks, doggedly"
    );
}

#[test]
fn with_timers_off_nobody_is_hurried_and_the_host_can_skip() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "same_word"}), "banana");
    table.wait(600);
    table.order(0, "skip").unwrap();
    table.guess(1, "banana").unwrap();
    assert_eq!((&table.view(0)["lives_left"], &table.view(1)["score"]), (&json!(8), &json!(12 + 32)));
}

#[test]
fn a_timed_solver_adds_the_seconds_left_and_a_pause_stops_the_clock() {
    let mut table = Table::party(Hangman, 2, json!({"turns": "at_once", "game_seconds": 60}), "banana");
    table.wait(10);
    table.order(0, "pause").unwrap();
    table.wait(500);
    assert_eq!(table.guess(1, "a"), Err("paused"));
    table.order(0, "resume").unwrap();
    table.guess(1, "banana").unwrap();
    assert_eq!(table.view(1)["score"], 12 + 32 + 50);
}

#[test]
fn an_unsolved_word_is_shown_only_when_the_round_is_over_for_everyone() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "same_word", "turns": "at_once", "lives": 1}), "banana");
    table.guess(0, "a").unwrap();
    table.guess(0, "z").unwrap();
    assert_eq!(
        (&table.view(0)["over"], &table.view(0)["word"], pattern(&table, 1)),
        (&json!(true), &json!(null), "______".into())
    );
    table.guess(1, "z").unwrap();
    assert_eq!(table.view(0)["word"], "banana");
}

#[test]
fn a_shared_board_has_one_set_of_lives_and_never_echoes_free_text() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "shared"}), "banana");
    table.guess(0, "a").unwrap();
    table.guess(1, "smelly").unwrap();
    assert_eq!(
        (table.guess(0, "a"), &table.view(0)["lives_left"], pattern(&table, STRANGER)),
        (Err("already_guessed"), &json!(7), "_a_a_a".into())
    );
    assert!(
        [0, STRANGER]
            .iter()
            .flat_map(|&viewer| table.renderings(viewer))
            .all(|text| !text.to_lowercase().contains("smelly"))
    );
    table.guess(0, "banana").unwrap();
    assert_eq!((table.room.phase(), &table.view(1)["won"]), (Phase::Results, &json!(true)));
}

#[test]
fn players_take_turns_to_set_the_word() {
    let set = |word| json!({"type": "set", "word": word});
    let mut table = Table::party(Hangman, 3, json!({"boards": "setter"}), "unused");
    assert_eq!(
        [table.play(1, set("otter")), table.guess(1, "a"), table.play(0, set("fuckyou")), table.play(0, set("a"))],
        [Err("not_your_turn"), Err("not_your_turn"), Err("not_a_word"), Err("bad_word")]
    );
    assert!(table.renderings(0)[1].contains("type=\"password\""));
    table.play(0, set("Otter")).unwrap();
    table.guess(1, "t").unwrap();
    table.guess(2, "z").unwrap();
    assert_eq!(table.guess(0, "o"), Err("not_your_turn"));
    table.guess(1, "otter").unwrap();
    table.order(0, "start").unwrap();
    assert_eq!(table.view(0)["setter"], 1);
    table.order(1, "leave").unwrap();
    assert_eq!(table.view(0)["setter"], 2);
}

#[test]
fn a_setter_is_told_whether_the_word_held() {
    for (guess, verdict) in [("z", "You stumped them!"), ("otter", "They got it")] {
        let mut table = Table::party(Hangman, 2, json!({"boards": "setter", "lives": 1}), "unused");
        table.play(0, json!({"type": "set", "word": "otter"})).unwrap();
        table.guess(1, guess).unwrap();
        for rendering in &table.renderings(0)[1..] {
            assert!(rendering.contains(verdict) && !rendering.contains("Game over"), "{rendering}");
        }
    }
}

#[test]
fn a_word_that_nobody_tried_stumped_nobody() {
    let mut table = Table::party(Hangman, 2, json!({"boards": "setter"}), "unused");
    table.play(0, json!({"type": "set", "word": "otter"})).unwrap();
    table.order(0, "end").unwrap();
    let shown = table.renderings(0).concat().to_lowercase();
    assert!(shown.contains("the round is over") && !shown.contains("stumped"), "{shown}");
}

#[test]
fn a_setter_has_a_clock_if_the_room_has_one() {
    for (turn_seconds, setter) in [(json!(10), 1), (json!(null), 0)] {
        let mut table = Table::party(Hangman, 2, json!({"boards": "setter", "turn_seconds": turn_seconds}), "unused");
        table.wait(44);
        assert_eq!(table.view(0)["setter"], 0);
        table.wait(1);
        assert_eq!(table.view(0)["setter"], setter);
    }
}

#[test]
fn a_wrong_whole_word_stays_on_the_screen() {
    let mut table = Table::solo(Hangman, json!({}), "planet");
    table.guess(0, "plough").unwrap();
    table.guess(0, "p").unwrap();
    for rendering in &table.renderings(0)[1..] {
        assert!(rendering.to_uppercase().contains("PLOUGH"), "{rendering}");
    }
}

#[test]
fn another_picture_keeps_the_word_and_no_other_option_changes_in_play() {
    let mut table = Table::solo(Hangman, json!({}), "planet");
    table.guess(0, "p").unwrap();
    let page = table.renderings(0)[1].clone();
    let configure = |options| json!({"type": "configure", "options": options});
    table.send(0, configure(json!({"picture": "balloons"}))).unwrap();
    assert_eq!(table.view(0)["guessed"], json!(["p"]));
    assert_ne!(table.renderings(0)[1], page);
    assert_eq!(table.send(0, configure(json!({"picture": "gallows", "lives": 26}))), Err("round_in_progress"));
}

#[test]
fn the_daily_word_has_a_result_that_spoils_nothing() {
    let words = Words::Daily { day: "2027-01-02".parse().unwrap(), puzzle: json!({"word": "banana", "clue": null}) };
    let mut table = Table::open(Hangman, Mode::Solo, json!({"daily": true}), words, 1).unwrap();
    ["a", "z", "banana"].iter().for_each(|guess| table.guess(0, guess).unwrap());
    assert_eq!(table.view(0)["share"], "Parlour Hangman 2 January 2027\n✅❌✅\nSolved with 1 miss");
}

proptest! {
    #![proptest_config(crate::seeded(50))]

    #[test]
    fn any_order_of_letters_ends_as_counting_says(
        seed: u64,
        lives in 1..=26usize,
        length in 4..=20usize,
        letters in Just(Vec::from_iter('a'..='z')).prop_shuffle(),
    ) {
        let options = json!({"lives": lives, "word_length": length});
        let mut table = Table::open(Hangman, Mode::Solo, options, Words::BuiltIn, seed).unwrap();
        let is_accepted = |letter: &char| table.guess(0, &letter.to_string()).is_ok();
        let played: Vec<char> = letters.into_iter().take_while(is_accepted).collect();
        let view = table.view(0);
        let word = view["word"].as_str().unwrap();
        let misses = played.iter().filter(|&&letter| !word.contains(letter)).count();
        let shown = word.chars().filter(|letter| played.contains(letter)).count();
        prop_assert_eq!(word.len(), length);
        prop_assert_eq!(view["won"] == true, shown == length);
        prop_assert_eq!(misses == lives, shown < length);
        prop_assert_eq!(&view["score"], &json!(2 * shown + 4 * (lives - misses)));
    }
}

#[test]
fn a_board_keeps_only_so_many_wrong_words() {
    let mut table = Table::solo(Hangman, json!({"lives": null}), "otter");
    let guesses = ('a'..='z').flat_map(|letter| [format!("zzzz{letter}"), format!("yyyy{letter}")]);
    let accepted = guesses.filter(|guess| table.guess(0, guess).is_ok()).count();
    assert_eq!((accepted, table.guess(0, "otter")), (30, Ok(())));
}
