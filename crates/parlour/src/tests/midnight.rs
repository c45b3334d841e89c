//! A daily puzzle's page that is left open while the day changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, header};
use parlour_engine::{Actor, Config};
use tower::ServiceExt;

use super::app_with;
use crate::http::Peer;
use crate::server::router;

struct Browser {
    router: Router,
    token: String,
    clock: Arc<AtomicI64>,
}

impl Browser {
    async fn before_midnight() -> Self {
        let time: jiff::Timestamp = "2027-03-24T23:59Z".parse().unwrap();
        let clock = Arc::new(AtomicI64::new(time.as_millisecond()));
        let shared = clock.clone();
        let app = app_with(Config::new(":memory:").with_clock(move || shared.load(Relaxed))).await;
        let (_, token) = app.engine.players.create_player(&Actor::default(), None).await.unwrap();
        Self { router: router(&app), token, clock }
    }

    fn pass_midnight(&self) {
        self.clock.fetch_add(120_000, Relaxed);
    }

    /// Posts `form` as the script does, or gets the page if it is empty.
    async fn send(&self, path: &str, form: &str) -> String {
        let request = if form.is_empty() { Request::get(path) } else { Request::post(path) };
        let request = request
            .header(header::AUTHORIZATION, format!("Bearer {}", self.token))
            .header("parlour-script", "1")
            .extension(Peer([127, 0, 0, 1].into()))
            .body(Body::from(form.to_owned()));
        let response = self.router.clone().oneshot(request.unwrap()).await.unwrap();
        String::from_utf8(to_bytes(response.into_body(), usize::MAX).await.unwrap().into()).unwrap()
    }
}

/// The address of the page's form for `command`.
fn action(page: &str, command: &str) -> String {
    let address = page.split('"').find(|part| part.contains(&format!("?command={command}&")));
    address.expect(command).replace("&amp;", "&")
}

#[tokio::test]
async fn a_guess_goes_to_the_puzzle_on_the_screen() {
    let browser = Browser::before_midnight().await;
    let guess = action(&browser.send("/hangman/daily", "").await, "guess");
    browser.pass_midnight();
    assert_eq!(browser.send(&guess, "guess=q").await, r#"{"location":"/hangman/daily/2027-03-24","notice":null}"#);
    assert!(browser.send("/hangman/daily/2027-03-24", "").await.contains("Q is "));

    let today = browser.send("/hangman/daily", "").await;
    assert!(today.contains("25 March 2027") && today.contains("Finish yesterday’s") && !today.contains("Q is "));
}

#[tokio::test]
async fn a_score_is_that_of_the_puzzle_on_the_screen_and_leaves_the_next_unplayed() {
    let browser = Browser::before_midnight().await;
    let submit = action(&browser.send("/word-chain/daily", "").await, "score");
    browser.pass_midnight();
    assert!(browser.send(&submit, "name=Ada").await.contains("Ada is on the scoreboard"));
    assert!(browser.send("/word-chain/daily", "").await.contains("data-playing"));
}

#[tokio::test]
async fn a_guess_with_a_date_opens_no_puzzle_that_was_not_begun() {
    let browser = Browser::before_midnight().await;
    for day in ["2027-03-23", "2027-03-25", "soon"] {
        let answer = browser.send(&format!("/hangman/daily/{day}?command=guess"), "guess=q").await;
        assert!(answer.contains("stale_round"), "{answer}");
    }
}
