//! What is shed when there is too much, and the budget of an address.

use std::num::NonZeroU32;

use axum::body::Body;
use axum::http::{HeaderMap, Request, StatusCode};
use futures_util::future::join_all;
use parlour_engine::{Actor, Addition, Bearer, Config, Engine, NewRoom, Quota, Standing};
use parlour_games::{Command, GameId, Mode, PlayerId};
use tower::ServiceExt;

use super::app;
use crate::http::{Account, App, Failure, Limits, Peer, Site};
use crate::server::router;

#[tokio::test]
async fn commands_beyond_a_rooms_queue_get_503_and_the_rest_are_carried_out() {
    let app = app().await;
    let (ada, _) = app.engine.players.create_player(&Actor::default(), Some("Ada")).await.unwrap();
    let code = app
        .engine
        .rooms
        .open_room(&Actor::new(ada.id), NewRoom::new(GameId::Hangman, Mode::Party))
        .await
        .unwrap()
        .code;
    // Unconstrained, so that all are queued before the room's task gets a turn.
    let ada = Actor::new(ada.id);
    let commands = join_all((0..1200).map(|_| app.engine.rooms.submit(&ada, &code, Command::SwapPicture)));
    let shed: Vec<_> = tokio::task::unconstrained(commands)
        .await
        .into_iter()
        .filter_map(Result::err)
        .map(Failure::from)
        .collect();
    assert!((1..=200).contains(&shed.len()), "{} were shed", shed.len());
    assert!(shed.iter().all(|failure| (failure.status.as_u16(), failure.code) == (503, "busy")));
}

async fn limited_app() -> App {
    let engine = Engine::open(Config::new(":memory:")).await.unwrap();
    let site = Site::new("127.0.0.1:0".parse().unwrap(), None, None, Vec::new());
    App::new(engine, site, Limits::new(NonZeroU32::new(30)), Default::default(), None)
}

#[tokio::test]
async fn slow_uploads_get_503_and_leave_a_teacher_her_places() {
    let app = limited_app().await;
    let router = router(&app);
    let upload = |token: &str, body| {
        let request = Request::post("/api/v1/lists")
            .header("authorization", format!("Bearer {token}"))
            .body(body);
        Box::pin(router.clone().oneshot(request.unwrap()))
    };
    let mut slow = Vec::new();
    for _ in 0..17 {
        let (_, token) = app.engine.players.create_player(&Actor::default(), None).await.unwrap();
        slow.push(upload(&token, Body::from_stream(futures_util::stream::pending::<std::io::Result<Vec<u8>>>())));
    }
    let (first_answer, _, _still_open) = futures_util::future::select_all(slow).await;
    let response = first_answer.unwrap();
    assert_eq!(
        (response.status(), response.headers().contains_key("retry-after")),
        (StatusCode::SERVICE_UNAVAILABLE, true)
    );

    let (teacher, token) = app.engine.players.create_player(&Actor::default(), None).await.unwrap();
    app.engine
        .classes
        .create_class(&Actor::new(teacher.id), parlour_engine::NewClass { name: "7B", ..Default::default() }, &[])
        .await
        .unwrap();
    let response = upload(&token, r#"{"name": "Ours", "text": "otter"}"#.into()).await.unwrap();
    assert_eq!(response.status(), StatusCode::CREATED);
}

#[tokio::test]
async fn guests_leave_room_for_other_guests_and_cannot_spend_a_teachers_budget() {
    let app = limited_app().await;
    let account = |player, standing| {
        let mut account = Account::new(&app, Peer([127, 0, 0, 1].into()), &HeaderMap::new());
        account.belong_to(Bearer { player, standing, is_invited: false, expires_at: None });
        account
    };
    let spend_all = |player| {
        let guest = account(player, Standing::Guest);
        while guest.admit(Addition::New).is_ok() {
            guest.charge(2 << 20);
        }
    };
    (1..=2).map(PlayerId).for_each(spend_all);
    assert!(account(PlayerId(100), Standing::Guest).admit(Addition::New).is_ok());
    (3..=40).map(PlayerId).for_each(spend_all);
    let admitted = [Standing::Guest, Standing::Pupil, Standing::Teacher]
        .map(|standing| account(PlayerId(100), standing).admit(Addition::New).is_ok());
    assert_eq!(admitted, [false, true, true]);
}

#[tokio::test]
async fn an_address_is_refused_new_things_before_it_is_refused_moves() {
    let app = limited_app().await;
    let [school, other] = [1, 2].map(|last| Account::new(&app, Peer([127, 0, 0, last].into()), &HeaderMap::new()));
    let admitted = |account: &Account| [Addition::New, Addition::Step].map(|addition| account.admit(addition).is_ok());
    for (mebibytes, expected) in [(30, [true, true]), (8, [false, true]), (8, [false, false])] {
        school.charge(mebibytes << 20);
        assert_eq!(admitted(&school), expected);
    }
    assert_eq!(admitted(&other), [true, true]);
}
