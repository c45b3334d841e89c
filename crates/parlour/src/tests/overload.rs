//! What is shed when there is too much, and the budget of an address.

use std::num::NonZeroU32;

use axum::body::Body;
use axum::http::{HeaderMap, Request, StatusCode};
use futures_util::future::join_all;
use parlour_engine::{Actor, Addition, Config, Engine, NewRoom, Quota};
use parlour_games::{Command, GameId, Mode};
use tower::ServiceExt;

use super::app;
use crate::http::{Account, App, Failure, Limits, Peer, Site};
use crate::server::router;

#[tokio::test]
async fn commands_beyond_a_rooms_queue_get_503_and_the_rest_are_carried_out() {
    let app = app().await;
    let (ada, _) = app.engine.create_player(&Actor::default(), Some("Ada")).await.unwrap();
    let code = app
        .engine
        .open_room(&Actor::new(ada.id), NewRoom::new(GameId::Hangman, Mode::Party))
        .await
        .unwrap()
        .code;
    // Unconstrained, so that all are queued before the room's task gets a turn.
    let ada = Actor::new(ada.id);
    let commands = join_all((0..1200).map(|_| app.engine.submit(&ada, &code, Command::SwapPicture)));
    let shed: Vec<_> = tokio::task::unconstrained(commands)
        .await
        .into_iter()
        .filter_map(Result::err)
        .map(Failure::from)
        .collect();
    assert!((1..=200).contains(&shed.len()), "{} were shed", shed.len());
    assert!(shed.iter().all(|failure| (failure.status.as_u16(), failure.code) == (503, "busy")));
}

#[tokio::test]
async fn an_upload_beyond_the_limit_gets_503_with_a_time_to_retry() {
    let app = app().await;
    let (_, token) = app.engine.create_player(&Actor::default(), None).await.unwrap();
    let router = router(&app);
    let upload = || {
        let endless = Body::from_stream(futures_util::stream::pending::<std::io::Result<Vec<u8>>>());
        let request = Request::post("/api/v1/lists")
            .header("authorization", format!("Bearer {token}"))
            .body(endless);
        Box::pin(router.clone().oneshot(request.unwrap()))
    };
    let (first_answer, ..) = futures_util::future::select_all((0..33).map(|_| upload())).await;
    let response = first_answer.unwrap();
    assert_eq!(
        (response.status(), response.headers().contains_key("retry-after")),
        (StatusCode::SERVICE_UNAVAILABLE, true)
    );
}

#[tokio::test]
async fn an_address_is_refused_new_things_before_it_is_refused_moves() {
    let engine = Engine::open(Config::new(":memory:")).await.unwrap();
    let site = Site::new("127.0.0.1:0".parse().unwrap(), None, None, Vec::new());
    let app = App::new(engine, site, Limits::new(NonZeroU32::new(30)), true, None);
    let [school, other] = [1, 2].map(|last| Account::new(&app, Peer([127, 0, 0, last].into()), &HeaderMap::new()));
    let admitted = |account: &Account| [Addition::New, Addition::Step].map(|addition| account.admit(addition).is_ok());
    for (mebibytes, expected) in [(30, [true, true]), (8, [false, true]), (8, [false, false])] {
        school.charge(mebibytes << 20);
        assert_eq!(admitted(&school), expected);
    }
    assert_eq!(admitted(&other), [true, true]);
}
