use parlour_games::GameId::{Hangman, WordChain};
use parlour_games::Mode::Solo;
use parlour_games::Phase;
use serde_json::json;

use super::{Parlour, code};
use crate::store::sql;
use crate::{Actor, Period, ScoreFilter};

on_both!(
    a_game_goes_on_once_and_only_its_owner_changes_it,
    boards_are_ordered_filtered_and_paged,
    only_a_first_attempt_goes_on_the_daily_board
);

async fn a_game_goes_on_once_and_only_its_owner_changes_it(parlour: Parlour) {
    let engine = &parlour.engine;
    let ada = parlour.player("Ada").await;
    let bo = parlour.player("Bo").await;
    let room = parlour.open(ada, WordChain, Solo, json!({"size": 5, "category": "food"})).await;
    assert_eq!(
        [
            code(engine.records.submit_score(&Actor::new(ada), &room, "sh1t", None).await),
            code(engine.records.submit_score(&Actor::new(bo), &room, "Bo", None).await)
        ],
        ["rude_name", "unknown_room"]
    );
    assert_eq!(engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap().phase, Phase::Playing);
    let (first, second) =
        tokio::join!(async { engine.records.submit_score(&Actor::new(ada), &room, "李明", None).await }, async {
            engine.records.submit_score(&Actor::new(ada), &room, "李明", None).await
        });
    let (score, again) = match (first, second) {
        (Ok(score), again) | (again, Ok(score)) => (score, again),
        neither => panic!("{neither:?}"),
    };
    assert_eq!((score.size, &*score.category, code(again)), (5, "food", "already_submitted"));
    assert_eq!(engine.rooms.snapshot(&Actor::new(ada), &room).await.unwrap().phase, Phase::Results);
    assert_eq!(
        [
            code(engine.records.rename_score(&Actor::new(bo), score.id, "Bo").await),
            code(engine.records.delete_score(&Actor::new(bo), score.id).await)
        ],
        ["not_yours"; 2]
    );
    assert_eq!(engine.records.rename_score(&Actor::new(ada), score.id, "Zoë").await.unwrap().name, "Zoë");
    engine.records.delete_score(&Actor::new(ada), score.id).await.unwrap();
    assert_eq!(code(engine.records.delete_score(&Actor::operator(), score.id).await), "unknown_score");
    assert_eq!(
        code(
            engine
                .records
                .submit_score(&Actor::new(ada), &parlour.open(ada, Hangman, Solo, json!({})).await, "Ada", None)
                .await
        ),
        "not_ranked"
    );
}

async fn boards_are_ordered_filtered_and_paged(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let bo = parlour.player("Bo").await;
    // From Wednesday 24 March to Wednesday 7 April.
    for (days, name, points, size, category) in
        [(0, "A", 50, 5, "food"), (8, "B", 90, 6, "food"), (4, "C", 50, 5, "space"), (2, "D", 10, 5, "food")]
    {
        parlour.wait(days * 24 * 3600);
        let player = if name == "C" { ada } else { bo };
        let room = parlour.open(player, WordChain, Solo, json!({"size": size, "category": category})).await;
        let id = parlour
            .engine
            .records
            .submit_score(&Actor::new(player), &room, name, None)
            .await
            .unwrap()
            .id;
        parlour
            .execute(sql!("UPDATE scores SET score = $points WHERE id = $id", id, points))
            .await;
    }
    let all = || ScoreFilter::new(WordChain);
    for (filter, names, own_rank) in [
        (all(), "BACD", Some(3)),
        (ScoreFilter { size: Some(5), ..all() }, "ACD", Some(2)),
        (ScoreFilter { size: Some(5), category: Some("food".into()), ..all() }, "AD", None),
        (ScoreFilter { period: Some(Period::Month), ..all() }, "BCD", Some(2)),
        (
            ScoreFilter { period: Some(Period::Week), size: Some(5), category: Some("space".into()), ..all() },
            "C",
            Some(1),
        ),
        (ScoreFilter { period: Some(Period::Day), ..all() }, "D", None),
        (ScoreFilter { page: Some(2), limit: Some(3), ..all() }, "D", Some(3)),
    ] {
        let board = parlour.engine.records.leaderboard(Some(ada), &filter).await.unwrap();
        assert_eq!(
            (
                &*board.scores.into_iter().map(|score| score.name).collect::<String>(),
                board.best.and_then(|best| best.rank)
            ),
            (names, own_rank)
        );
    }
}

async fn only_a_first_attempt_goes_on_the_daily_board(parlour: Parlour) {
    let ada = parlour.player("Ada").await;
    let mut rooms = Vec::new();
    for daily in [true, true, false] {
        rooms.push(parlour.open(ada, WordChain, Solo, json!({"daily": daily})).await);
    }
    for (room, expected) in [(1, "not_first_attempt"), (0, "ok"), (2, "ok")] {
        assert_eq!(
            code(parlour.engine.records.submit_score(&Actor::new(ada), &rooms[room], "Ada", None).await),
            expected
        );
    }
    let daily = ScoreFilter { daily: Some(true), ..ScoreFilter::new(WordChain) };
    assert_eq!(parlour.engine.records.leaderboard(None, &daily).await.unwrap().scores.len(), 1);
}
