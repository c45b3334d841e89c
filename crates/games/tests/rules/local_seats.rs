use std::collections::BTreeSet;

use parlour_games::GameId::{self, Anagrams, Hangman, Recall};
use parlour_games::{Command, Effect, Mode, PlayerId, Request};
use serde_json::{Value, json};

use crate::table::{ANIMALS, TEACHER, Table};

fn two_sides(game: GameId, options: Value, words: &str) -> Table {
    let mut table = Table::lobby(game, Mode::Class, 0, options, words);
    for name in ["Left", "Right"] {
        table.send(TEACHER, json!({"type": "add_seat", "name": name})).unwrap();
    }
    table
}

fn whiteboard() -> Table {
    let mut table = two_sides(Hangman, json!({"boards": "shared", "turns": "in_turn"}), "otter");
    table.order(TEACHER, "start").unwrap();
    table
}

fn guess_for(table: &mut Table, sender: i64, seat: u16, text: &str, number: u32) -> Result<(), &'static str> {
    let play = Command::Play { action: json!({"type": "guess", "text": text}), number: Some(number) };
    table.request(Request { seat: Some(seat), ..Request::new(play).sent_by(PlayerId(sender)) })
}

#[test]
fn the_hosts_screen_follows_the_turn_and_a_repeat_is_played_once() {
    let mut table = whiteboard();
    assert_eq!(guess_for(&mut table, TEACHER, 1, "t", 1), Err("not_your_turn"));
    guess_for(&mut table, TEACHER, 0, "t", 1).unwrap();
    guess_for(&mut table, TEACHER, 0, "t", 1).unwrap();
    assert_eq!(table.snapshot(TEACHER).you.playing_as, Some(1));
    guess_for(&mut table, TEACHER, 1, "otter", 2).unwrap();
    assert_eq!(table.scores(), [4, 6 + 32]);
    assert!(!table.effects.iter().any(|effect| matches!(effect, Effect::Met { .. })), "nobody knows who spoke");
}

#[test]
fn only_the_host_moves_for_a_seat_and_only_for_a_local_one() {
    let mut table = whiteboard();
    table.join(7).unwrap();
    assert_eq!(guess_for(&mut table, 7, 0, "t", 1), Err("not_local"));
    for seat in [2, 900] {
        assert_eq!(guess_for(&mut table, TEACHER, seat, "t", 1), Err("not_local"));
        assert_eq!(table.send(TEACHER, json!({"type": "hand_to", "seat": seat})), Err("not_local"));
    }
    assert_eq!(table.send(7, json!({"type": "add_seat", "name": "Me too"})), Err("not_host"));
    assert_eq!(table.send(TEACHER, json!({"type": "add_seat", "name": "left"})), Err("name_taken"));
}

#[test]
fn a_local_seat_never_becomes_the_host() {
    let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({}), "otter");
    table.send(0, json!({"type": "add_seat", "name": "Gran"})).unwrap();
    table.order(0, "leave").unwrap();
    assert!(!table.room.has_host());
    table.join(5).unwrap();
    assert!(table.room.is_host(PlayerId(5)));
    table.send(5, json!({"type": "restart", "options": {"turns": "at_once"}})).unwrap();
    assert_eq!(table.snapshot(5).you.playing_as, Some(2), "their own seat");
}

#[test]
fn adding_a_seat_leaves_the_rules_alone() {
    let mut table = Table::lobby(Hangman, Mode::Party, 1, json!({"boards": "setter"}), "otter");
    let before = table.json(0)["options"].take();
    table.send(0, json!({"type": "add_seat", "name": "Gran"})).unwrap();
    assert_eq!(table.json(0)["options"], before);
}

#[test]
fn a_share_of_recalls_words_is_worth_as_much_as_a_phones_whole_list() {
    let mut table = two_sides(Recall, json!({"list": "own", "word_count": 4}), ANIMALS);
    table.join(7).unwrap();
    table.order(TEACHER, "start").unwrap();
    for _ in 0..2 {
        table.send(TEACHER, json!({"type": "hand_to", "seat": 0})).unwrap();
        let word = table.word_for(TEACHER);
        table.guess_for(0, &word).unwrap();
    }
    assert_eq!(table.snapshot(TEACHER).seats[0].score, 40);
}

#[test]
fn nobody_at_one_screen_is_asked_a_word_that_it_has_shown() {
    let cases = [
        (Hangman, json!({"boards": "shared", "word_count": 4})),
        (Hangman, json!({"boards": "same_word", "word_count": 4})),
        (Anagrams, json!({"boards": "shared", "word_count": 4})),
        (Anagrams, json!({"boards": "race", "word_count": 4})),
        (Recall, json!({})),
    ];
    for ((game, mut options), teams) in cases.into_iter().flat_map(|case| [(case.clone(), 0), (case, 2)]) {
        options["list"] = json!("own");
        let mut table = two_sides(game, options.clone(), ANIMALS);
        table.send(TEACHER, json!({"type": "teams", "count": teams})).unwrap();
        table.order(TEACHER, "start").unwrap();
        let mut asked = BTreeSet::new();
        for seat in [0, 1, 0, 1] {
            table.send(TEACHER, json!({"type": "hand_to", "seat": seat})).unwrap();
            let word = table.word_for(TEACHER);
            table.guess_for(seat, &word).unwrap();
            asked.insert(word);
        }
        assert_eq!(asked.len(), 4, "{game:?} {options} in {teams} teams");
        let results = table.room.results().unwrap();
        assert_eq!(Vec::from_iter(results.leaders.iter().map(|leader| leader.rank)), [1, 1], "{game:?} {options}");
    }
}

#[test]
fn a_phone_keeps_its_own_board_beside_a_screen() {
    let mut table = two_sides(Hangman, json!({"boards": "same_word"}), "otter");
    table.join(7).unwrap();
    table.order(TEACHER, "start").unwrap();
    table.guess_for(0, "otter").unwrap();
    table.send(TEACHER, json!({"type": "add_seat", "name": "Late"})).unwrap();
    assert_eq!([1, 3].map(|seat| table.guess_for(seat, "t")), [Err("game_over"); 2]);
    assert_eq!(table.view(7)["pattern"], json!([null, null, null, null, null]));
}

#[test]
fn a_screen_that_goes_on_to_another_board_shows_what_the_last_guess_did() {
    let mut table = two_sides(Hangman, json!({"turns": "in_turn"}), "otter");
    table.order(TEACHER, "start").unwrap();
    table.guess_for(0, "t").unwrap();
    assert_eq!(table.snapshot(TEACHER).you.playing_as, Some(1));
    assert!(table.renderings(TEACHER)[1..].iter().all(|screen| screen.contains("_ T T _ _")));
}
