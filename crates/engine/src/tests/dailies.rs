use parlour_games::GameId::{Anagrams, Hangman, WordChain};
use parlour_games::Mode::{Party, Solo};
use parlour_games::{GameId, Mode, Occasion, PlayerId, Puzzle, Snapshot};
use serde_json::json;

use super::{Parlour, code, view};
use crate::{Actor, AttemptState, NewRoom, Result, ScoreFilter};

on_both!(
    the_hidden_board_is_apart_from_the_open_one,
    a_past_day_is_played_for_nothing,
    an_attempt_that_is_left_open_ends_when_another_round_shows_the_answer,
    the_field_counts_first_attempts_by_their_grades,
    the_long_word_keeps_up_a_streak_while_the_rack_is_still_open,
    a_puzzle_that_was_only_opened_on_its_day_mends_no_streak,
    a_score_that_is_sent_after_midnight_is_on_its_own_days_board,
    a_host_cannot_spend_the_attempt_of_a_guest_who_never_looks,
);

const DAY: i64 = 24 * 60 * 60;

async fn open_on(parlour: &Parlour, player: PlayerId, game: GameId, mode: Mode, day: &str) -> Result<Snapshot> {
    let new = NewRoom {
        options: game.about().options_for([Occasion::Daily]),
        day: Some(day.to_owned()),
        ..NewRoom::new(game, mode)
    };
    parlour.engine.rooms.open_room(&Actor::new(player), new).await
}

async fn the_hidden_board_is_apart_from_the_open_one(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    for (hidden, size) in [(false, 8), (true, 6)] {
        let room = parlour.open(ada, WordChain, Solo, json!({"daily": true, "hidden": hidden})).await;
        parlour.engine.records.submit_score(&Actor::new(ada), &room, "Ada", None).await.unwrap();
        let filter = ScoreFilter { hidden: Some(hidden), daily: Some(true), ..ScoreFilter::new(WordChain) };
        let board = parlour.engine.records.leaderboard(None, &filter).await.unwrap();
        assert_eq!(Vec::from_iter(board.scores.iter().map(|score| score.size)), [size]);

        let results = parlour.engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap().results.unwrap();
        assert!(
            parlour
                .engine
                .records
                .round(&Actor::default(), &results.id)
                .await
                .unwrap()
                .second_attempts
                .is_empty()
        );
    }
    assert_eq!(
        parlour
            .engine
            .records
            .leaderboard(None, &ScoreFilter::new(WordChain))
            .await
            .unwrap()
            .scores
            .len(),
        1
    );
}

async fn a_past_day_is_played_for_nothing(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let word = parlour.daily_word().await;
    parlour.wait(DAY);
    let room = open_on(&parlour, ada, Hangman, Solo, "2027-03-24").await.unwrap();
    assert_eq!(view(&parlour.guess(ada, &room.code, &word).await.unwrap())["won"], true);
    assert_eq!(parlour.engine.records.daily_streak(ada).await.unwrap(), 0);
    let (first, last) = parlour.engine.library.playable_days().into_inner();
    let attempts = parlour.engine.records.attempts(ada, first, last).await.unwrap();
    assert_eq!(
        (attempts.len(), &*attempts[0].day.to_string(), attempts[0].state),
        (1, "2027-03-24", AttemptState::Solved)
    );

    for (day, expected) in [("2026-03-25", "not_ranked"), ("2027-03-25", "ok")] {
        let room = open_on(&parlour, ada, WordChain, Solo, day).await.unwrap();
        assert_eq!(
            code(parlour.engine.records.submit_score(&Actor::new(ada), &room.code, "Ada", None).await),
            expected
        );
    }
    for day in ["2026-03-24", "2027-03-26", "soon"] {
        assert_eq!(code(open_on(&parlour, ada, Hangman, Solo, day).await), "no_such_day");
    }
    assert_eq!(code(open_on(&parlour, ada, Hangman, Party, "2027-03-24").await), "bad_option");
}

async fn an_attempt_that_is_left_open_ends_when_another_round_shows_the_answer(parlour: Parlour) {
    for mode in [Solo, Party] {
        let ada = parlour.player("Ada").await;
        let first = parlour.open(ada, Hangman, Solo, json!({"daily": true})).await;
        let peek = parlour.open(ada, Hangman, mode, json!({"daily": true})).await;
        if mode == Party {
            parlour.order(ada, &peek, "start").await;
        }
        let word = view(&parlour.order(ada, &peek, "end").await)["word"].take();
        assert_eq!(view(&parlour.guess(ada, &first, word.as_str().unwrap()).await.unwrap())["won"], true);
        assert!(parlour.engine.records.is_second_attempt(&Actor::new(ada), &first).await.unwrap());
        assert_eq!(parlour.engine.records.daily_streak(ada).await.unwrap(), 0);
    }
}

async fn the_field_counts_first_attempts_by_their_grades(parlour: Parlour) {
    let word = parlour.daily_word().await;
    let wrong: Vec<String> = ('a'..='z').filter(|&letter| !word.contains(letter)).map(String::from).collect();
    let [ada, ben, cy] = [parlour.player("Ada").await, parlour.player("Ben").await, parlour.player("Cy").await];
    for (player, misses, lives) in [(ada, 3, 8), (ada, 0, 8), (ben, 0, 8), (cy, 0, 26)] {
        let room = parlour.open(player, Hangman, Solo, json!({"daily": true, "lives": lives})).await;
        for guess in wrong[..misses].iter().chain([&word]) {
            parlour.guess(player, &room, guess).await.unwrap();
        }
    }
    let field = parlour
        .engine
        .records
        .daily_field(ada, Puzzle::usual(Hangman), "2027-03-24".parse().unwrap())
        .await
        .unwrap();
    assert_eq!((field.counts, field.own_grade), (vec![1, 0, 1, 0, 1], Some(2)), "Ben, Ada and the scout");
    assert_eq!(parlour.engine.library.time_to_next_daily(), DAY / 2 * 1000);
}

async fn the_long_word_keeps_up_a_streak_while_the_rack_is_still_open(parlour: Parlour) {
    let [scout, ada] = [parlour.player("Scout").await, parlour.player("Ada").await];
    let room = open_on(&parlour, scout, Anagrams, Solo, "2027-03-24").await.unwrap();
    let target = view(&parlour.order(scout, &room.code, "end").await)["target"].take();
    let room = open_on(&parlour, ada, Anagrams, Solo, "2027-03-24").await.unwrap();
    let room = parlour.guess(ada, &room.code, target.as_str().unwrap()).await.unwrap();
    assert_eq!((&view(&room)["over"], parlour.engine.records.daily_streak(ada).await.unwrap()), (&json!(false), 1));

    let played = async || parlour.engine.records.profile(ada).await.unwrap().recent;
    assert_eq!(Vec::from_iter(played().await.iter().map(|round| (round.won, round.score))), [(true, 60)]);
    parlour.order(ada, &room.code, "end").await;
    assert_eq!(played().await.len(), 1);
}

async fn a_puzzle_that_was_only_opened_on_its_day_mends_no_streak(parlour: Parlour) {
    for (is_begun, days_later, streak) in [(false, 1, 0), (true, 1, 1), (true, 2, 0)] {
        let (ada, word) = (parlour.player("Ada").await, parlour.daily_word().await);
        let day = parlour.engine.node.today();
        let room = parlour.open(ada, Hangman, Solo, json!({"daily": true})).await;
        if is_begun {
            parlour.guess(ada, &room, &word[..1]).await.unwrap();
        }
        parlour.wait(days_later * DAY);
        parlour.guess(ada, &room, &word).await.unwrap();
        let field = parlour.engine.records.daily_field(ada, Puzzle::usual(Hangman), day).await.unwrap();
        let counted = (parlour.engine.records.daily_streak(ada).await.unwrap(), field.own_grade.is_some());
        assert_eq!(counted, (streak, streak > 0), "{is_begun} {days_later}");
    }
}

async fn a_score_that_is_sent_after_midnight_is_on_its_own_days_board(parlour: Parlour) {
    let (ada, day) = (Actor::new(parlour.player("Ada").await), parlour.engine.node.today());
    let room = parlour.open(ada.player.unwrap(), WordChain, Solo, json!({"daily": true})).await;
    parlour.order(ada.player.unwrap(), &room, "end").await;
    parlour.wait(DAY);
    let score = parlour.engine.records.submit_score(&ada, &room, "Ada", None).await.unwrap();
    let filter = ScoreFilter { daily: Some(true), day: Some(day), ..ScoreFilter::new(WordChain) };
    assert_eq!(parlour.engine.records.leaderboard(None, &filter).await.unwrap().scores[0].id, score.id);
    assert_eq!(parlour.engine.records.score_of_game(&ada, &room).await.unwrap().unwrap().id, score.id);
}

async fn a_host_cannot_spend_the_attempt_of_a_guest_who_never_looks(parlour: Parlour) {
    let [ada, ben, cy] = [parlour.player("Ada").await, parlour.player("Ben").await, parlour.player("Cy").await];
    let room = parlour.open(ada, Hangman, Party, json!({"daily": true})).await;
    for guest in [ben, cy] {
        parlour.order(guest, &room, "join").await;
    }
    let mut watcher = parlour.engine.rooms.watch(&Actor::new(cy), &room).await.unwrap();
    parlour.order(ada, &room, "start").await;
    assert!(watcher.snapshot().await.unwrap().view.is_some());
    let word = view(&parlour.order(ada, &room, "end").await)["word"].take();
    let late = parlour.engine.rooms.snapshot(&Actor::new(ben), &room).await.unwrap();
    assert!(!json!(late).to_string().contains(word.as_str().unwrap()));

    for (guest, is_second_attempt) in [(ben, false), (cy, true)] {
        let own = parlour.open(guest, Hangman, Solo, json!({"daily": true})).await;
        assert_eq!(
            parlour.engine.records.is_second_attempt(&Actor::new(guest), &own).await.unwrap(),
            is_second_attempt
        );
    }
}
