use parlour_games::GameId::Relay;
use parlour_games::{Command, Mode, Phase, PlayerId, Random, Request};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::table::{TEACHER, Table};

/// Each word's meaning is its place in the alphabet, in words.
const WORDS: &str =
    "ant=first|bee=second|cow=third|doe=fourth|eel=fifth|fox=sixth|gnu=seventh|hen=eighth|ibis=ninth|jay=tenth";

fn class(pupils: i64, options: Value) -> Table {
    let mut table = Table::lobby(Relay, Mode::Class, pupils, options, WORDS);
    table.order(TEACHER, "start").unwrap();
    table
}

impl Table {
    fn team_of(&self, pupil: i64) -> Vec<i64> {
        let view = self.view(pupil);
        let own = view["lanes"].as_array().unwrap().iter().find(|lane| lane["mine"] == true).unwrap();
        serde_json::from_value(own["seats"].clone()).unwrap()
    }

    /// Each of the team's choices that is right, or that is wrong, with who has it.
    fn held(&self, team: &[i64], is_right: bool) -> Vec<(i64, usize)> {
        let word = self.word_for(team[0]);
        let of = |&pupil: &i64| {
            let choices: Vec<String> = serde_json::from_value(self.view(pupil)["choices"].take()).unwrap();
            Vec::from_iter(
                (0..choices.len())
                    .filter(|&index| (choices[index] == word) == is_right)
                    .map(|index| (pupil, index)),
            )
        };
        team.iter().flat_map(of).collect()
    }

    fn answer(&mut self, team: &[i64], is_right: bool) {
        let (pupil, index) = self.held(team, is_right)[0];
        self.play(pupil, json!({"type": "choose", "index": index})).unwrap();
    }

    fn place_of(&self, team: &[i64]) -> i64 {
        self.view(team[0])["score"].as_i64().unwrap()
    }

    fn two_teams(&self) -> [Vec<i64>; 2] {
        let first = self.team_of(0);
        let second = self.team_of((1..).find(|pupil| !first.contains(pupil)).unwrap());
        [first, second]
    }
}

#[test]
fn a_team_has_one_clue_and_only_one_of_it_the_answer_until_it_has_won() {
    let mut table = class(6, json!({}));
    let [team, rivals] = table.two_teams();
    let mut holders = std::collections::BTreeSet::new();
    for _ in 0..12 {
        assert!(team.iter().all(|&pupil| table.view(pupil)["clue"] == table.view(team[0])["clue"]));
        assert_eq!([table.held(&team, true).len(), table.held(&team, false).len()], [1, 8]);
        holders.insert(table.held(&team, true)[0].0);
        table.answer(&team, true);
    }
    assert_eq!((table.room.phase(), holders.len()), (Phase::Results, 3));
    assert_eq!([&table.view(team[1])["won"], &table.view(rivals[0])["won"]], [true, false]);
    assert!((0..6).all(|pupil| table.encounters(pupil).is_empty()), "a team's answer is nobody's mark");
}

#[test]
fn a_wrong_answer_sets_the_team_back_and_shows_the_pair_which_comes_again() {
    let mut table = class(3, json!({}));
    let team = table.team_of(0);
    (0..3).for_each(|_| table.answer(&team, true));
    let missed = table.word_for(0);
    table.answer(&team, false);
    assert!(team.iter().all(|&pupil| table.view(pupil)["showing"] == missed));
    table.answer(&team, true);
    assert_eq!(table.place_of(&team), 1);
    (0..3).for_each(|_| table.answer(&team, true));
    assert_eq!(table.word_for(0), missed);
}

#[test]
fn two_taps_at_once_answer_one_question() {
    let mut table = class(3, json!({}));
    let word = table.snapshot(0).you.word;
    let mut tap = |pupil| {
        let choose = Command::Play { action: json!({"type": "choose", "index": 0}), number: None };
        table.request(Request { word, ..Request::new(choose).sent_by(PlayerId(pupil)) })
    };
    assert_eq!([tap(0), tap(1)], [Ok(()), Err("stale_move")]);
}

#[test]
fn answers_are_dealt_anew_when_a_phone_drops_out_or_comes() {
    let mut table = class(3, json!({}));
    let mut team = table.team_of(0);
    let (word, (holder, _)) = (table.word_for(0), table.held(&team, true)[0]);
    table.tell(Command::Away(vec![(PlayerId(holder), table.now)])).unwrap();
    team.retain(|&pupil| pupil != holder);
    assert_eq!((table.word_for(team[0]), table.held(&team, true).len()), (word, 1));
    table.join(3).unwrap();
    assert_eq!((table.team_of(3).len(), table.view(3)["choices"].as_array().unwrap().len()), (4, 3));
}

#[test]
fn a_teammate_who_sits_on_the_answer_is_dealt_around_until_they_are_back() {
    let mut table = class(3, json!({}));
    let mut team = table.team_of(0);
    let (idle, _) = table.held(&team, true)[0];
    team.retain(|&pupil| pupil != idle);
    assert_eq!(table.play(team[0], json!({"type": "pass"})), Err("too_soon"));
    table.wait(8);
    table.play(team[0], json!({"type": "pass"})).unwrap();
    (0..3).for_each(|_| table.answer(&team, true));
    assert_eq!((table.place_of(&team), table.view(idle)["choices"].take()), (3, json!([])));
    table.play(idle, json!({"type": "ready"})).unwrap();
    assert_eq!(table.view(idle)["choices"].as_array().unwrap().len(), 3);

    let (holder, _) = table.held(&table.team_of(0), true)[0];
    table.wait(8);
    table.play(holder, json!({"type": "pass"})).unwrap();
    assert_eq!(table.place_of(&team), 1);
}

#[test]
fn words_that_sound_alike_are_never_offered_together() {
    let mut table = Table::party(Relay, 2, json!({}), "their|there|knight|night|because|friend");
    for _ in 0..11 {
        let word = table.view(0)["spoken"]["text"].take();
        let hands = [0, 1].map(|player| table.view(player)["choices"].take().as_array().unwrap().clone());
        assert_eq!(hands.concat().len(), if word == "because" || word == "friend" { 6 } else { 5 }, "{word}");
        let (player, index) = (0..)
            .zip(&hands)
            .find_map(|(player, hand)| Some((player, hand.iter().position(|own| *own == word)?)))
            .unwrap();
        table.play(player, json!({"type": "choose", "index": index})).unwrap();
    }
}

#[test]
fn teams_at_one_screen_answer_in_turn_and_are_never_asked_what_it_has_just_shown() {
    let mut table = Table::lobby(Relay, Mode::Class, 0, json!({}), WORDS);
    for name in ["Lions", "Tigers", "Bears"] {
        table.send(TEACHER, json!({"type": "add_seat", "name": name})).unwrap();
    }
    table.order(TEACHER, "start").unwrap();
    let mut asked = Vec::new();
    for seat in (0..3).cycle().take(30) {
        assert_eq!(table.snapshot(TEACHER).you.playing_as, Some(seat));
        asked.push(table.word_for(TEACHER));
        let (_, index) = table.held(&[TEACHER], true)[0];
        table.guess_for(seat, &(index + 1).to_string()).unwrap();
    }
    assert!(asked.windows(2).all(|pair| pair[0] != pair[1]), "{asked:?}");
}

#[test]
fn teams_gather_first_and_are_shuffled_in_one_press() {
    let mut table = class(12, json!({"gather": true}));
    let before = table.view(None)["lanes"].take();
    assert_eq!(table.play(0, json!({"type": "choose", "index": 0})), Err("not_started"));
    assert_eq!(table.play(0, json!({"type": "shuffle"})), Err("not_host"));
    table.play(TEACHER, json!({"type": "shuffle"})).unwrap();
    assert_ne!(table.view(None)["lanes"], before);
    table.wait(30);
    (0..12).for_each(|pupil| table.play(pupil, json!({"type": "ready"})).unwrap());
    assert_eq!(table.snapshot(0).deadline, Some(table.now + 180_000));
}

#[test]
fn the_rooms_teams_are_kept_and_split_into_fours() {
    let mut table = Table::lobby(Relay, Mode::Class, 14, json!({}), WORDS);
    table.send(TEACHER, json!({"type": "teams", "count": 2})).unwrap();
    table.order(TEACHER, "start").unwrap();
    let room = table.snapshot(TEACHER);
    for pupil in 0..14 {
        let teams = Vec::from_iter(table.team_of(pupil).iter().map(|&seat| room.seat(seat as u16).unwrap().team));
        assert!((3..=4).contains(&teams.len()) && teams.iter().all(|team| *team == teams[0]), "{teams:?}");
    }
}

#[test]
fn tapping_at_random_ten_times_as_fast_loses() {
    let mut random = Random::seed_from_u64(1);
    let mut table = class(4, json!({}));
    let [thinkers, tappers] = table.two_teams();
    while table.room.phase() == Phase::Playing {
        for _ in 0..10 {
            let pupil = tappers[random.random_range(0..2)];
            let count = table.view(pupil)["choices"].as_array().unwrap().len();
            table
                .play(pupil, json!({"type": "choose", "index": random.random_range(0..count)}))
                .unwrap();
        }
        table.answer(&thinkers, true);
    }
    assert!(table.place_of(&thinkers) == 12 && table.place_of(&tappers) <= 4);
}

/// Both teams are right six times in seven, and are as quick as each other.
#[test]
fn a_team_that_is_five_behind_still_wins_one_race_in_five() {
    let mut start = class(4, json!({}));
    let [ahead, behind] = start.two_teams();
    (0..5).for_each(|_| start.answer(&ahead, true));
    let comes_back = |&seed: &u64| {
        let (mut table, mut random) = (start.fork(seed), Random::seed_from_u64(seed));
        while table.room.phase() == Phase::Playing {
            let team = if random.random_bool(0.5) { &ahead } else { &behind };
            let is_right = random.random_ratio(6, 7);
            table.answer(team, is_right);
            if !is_right {
                table.answer(team, true);
            }
        }
        table.place_of(&behind) == 12
    };
    let wins = (0..60).filter(comes_back).count();
    assert!((12..30).contains(&wins), "{wins} of 60");
}
