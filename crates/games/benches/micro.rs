//! `cargo bench --package parlour-games`

use divan::{Bencher, black_box};
use parlour_games::{Batch, Command, Context, GameId, Mode, Overview, Plan, PlayerId, Random, Request, Room, Words};
use parlour_words::{Lexicon, familiar_within};
use rand::SeedableRng;
use serde_json::{Value, json};

fn main() {
    divan::main();
}

/// A solo game after some guesses.
fn played(game: GameId, options: Value, guesses: &str, random: &mut Random) -> Overview {
    let plan = Plan::new(game, Mode::Solo, &serde_json::from_value(options).unwrap()).unwrap();
    let lexicon = Lexicon::default();
    let mut cx = Context::new(0, random, &lexicon);
    let room = Room::new(plan, PlayerId(1), "", &Words::BuiltIn, &mut cx).unwrap();
    let guess = |letter| Command::Play { action: json!({"type": "guess", "text": letter}), number: None };
    let requests = Vec::from_iter(guesses.chars().map(|letter| Request::new(guess(letter)).sent_by(PlayerId(1))));
    let mut batch = Batch::new(&room, &requests, cx);
    batch.run();
    Overview::new(batch.finish().0.pop().map_or(room, |change| change.room), 1)
}

#[divan::bench(args = [5, 10, 15])]
fn board(bencher: Bencher, size: u8) {
    let mut random = Random::seed_from_u64(1);
    bencher.bench_local(|| played(GameId::WordChain, json!({"size": size}), "", &mut random));
}

#[divan::bench]
fn words_inside_a_rack() -> Vec<String> {
    familiar_within(black_box("retains"))
}

/// The worst case: the commonest length, and every letter tried.
#[divan::bench]
fn coach(bencher: Bencher) {
    let options = json!({"word_length": 7, "lives": null});
    let finished = played(GameId::Hangman, options, "qzjxkvbywgpfmucdlhrsnioate", &mut Random::seed_from_u64(1));
    bencher.bench(|| finished.snapshot(&"".into(), Some(PlayerId(1)), 0));
}

#[divan::bench(args = GameId::solo())]
fn html(bencher: Bencher, game: GameId) {
    let game = played(game, json!({}), "", &mut Random::seed_from_u64(1));
    bencher.bench(|| {
        let snapshot = game.snapshot(&"".into(), Some(PlayerId(1)), 0);
        snapshot.view.as_ref().map(|view| view.html(&snapshot.scene("/")))
    });
}

#[divan::bench(args = GameId::solo())]
fn json(bencher: Bencher, game: GameId) {
    let game = played(game, json!({}), "", &mut Random::seed_from_u64(1));
    bencher.bench(|| serde_json::to_string(&game.snapshot(&"".into(), Some(PlayerId(1)), 0)));
}
