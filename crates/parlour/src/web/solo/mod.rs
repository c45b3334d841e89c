//! The page on which one person plays a game. It keeps one room for them, so a reload finds the game again.

mod html;

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_engine::NewRoom;
use parlour_games::{Command, GameId, Mode, Options, Setting, Snapshot, TypedMove};
use parlour_messages::say;

use super::options;
use super::visit::Visit;
use crate::http::{App, Fields, Result};

pub(crate) struct SoloPage {
    /// The page's own path, to which its forms post.
    path: String,
    /// The name under which the engine keeps the player's room.
    slot: String,
    new_room: NewRoom,
    kind: SoloKind,
    /// A line under the title.
    pub(crate) caption: Option<Markup>,
    /// What else to offer when a game ends.
    pub(crate) after_game: Markup,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SoloKind {
    /// The player chooses the words and the options.
    Free,
    /// The player chooses the options for somebody's list.
    List,
    /// One game, and no choices.
    Daily,
    /// One game after another, and no choices.
    Homework,
}

pub(super) fn routes(game: GameId) -> Router<App> {
    let route = |page: fn(GameId, &Visit) -> SoloPage| {
        let open = move |visit: Visit| page(game, &visit).open(visit);
        let post = move |visit: Visit, fields: Fields| page(game, &visit).post(visit, fields);
        get(open).post(post)
    };
    let about = game.about();
    let mut routes = Router::new();
    // Anagrams' page is among the classic interfaces.
    if game != GameId::Anagrams {
        routes = routes.route(&format!("/{}", about.id), route(|game, _| SoloPage::free(game)));
    }
    if about.has_daily() {
        routes = routes.route(&format!("/{}/daily", about.id), route(SoloPage::daily));
    }
    routes
}

impl SoloPage {
    pub(super) fn new(path: String, game: GameId, kind: SoloKind, options: Options) -> Self {
        let mut new_room = NewRoom::new(game, Mode::Solo);
        new_room.options = options;
        Self { slot: path.clone(), path, new_room, kind, caption: None, after_game: Markup::default() }
    }

    pub(crate) fn free(game: GameId) -> Self {
        Self::new(format!("/{}", game.about().id), game, SoloKind::Free, Options::new())
    }

    fn daily(game: GameId, visit: &Visit) -> Self {
        let about = game.about();
        let date = visit.engine().date();
        let options = Options::from([("daily".to_owned(), Setting::Flag(true))]);
        let mut page = Self::new(format!("/{}/daily", about.id), game, SoloKind::Daily, options);
        page.slot += &date;
        page.caption = Some(html! { (say!(visit, "solo-daily-caption", date)) });
        page.after_game = html! {
            a.btn href=(visit.url(format!("/{}", about.id))) {
                (say!(visit, "solo-more", game = about.text.name.clone()))
            }
        };
        page
    }

    pub(crate) fn slot(&self) -> &str {
        &self.slot
    }

    /// The visitor's game, dealt now if they have none.
    pub(crate) async fn game(&self, visit: &mut Visit) -> Result<Snapshot> {
        let player = visit.identify().await?;
        Ok(visit.engine().resume(player, &self.slot, self.new_room.clone()).await?)
    }

    pub(super) async fn open(self, mut visit: Visit) -> Result<Response> {
        let game = self.game(&mut visit).await?;
        self.show(visit, &game).await
    }

    pub(super) async fn post(self, mut visit: Visit, fields: Fields) -> Result<Response> {
        let game = self.game(&mut visit).await?;
        self.act(&mut visit, game, &fields).await?;
        Ok(visit.redirect(&self.path))
    }

    /// Does what the form asks, and gives the game as it then is.
    pub(crate) async fn act(&self, visit: &mut Visit, game: Snapshot, fields: &Fields) -> Result<Snapshot> {
        let outcome = match fields.text("command") {
            "score" => self.submit_score(visit, &game, fields.text("name")).await,
            "playagain" => restart(visit, &game, fields).await,
            _ => play(visit, &game.code, fields).await,
        };
        Ok(visit.report_refusal(outcome)?.unwrap_or(game))
    }

    async fn submit_score(&self, visit: &mut Visit, game: &Snapshot, name: &str) -> Result<Snapshot> {
        visit.submit_score(&game.code, name).await?;
        match self.kind {
            SoloKind::Daily => visit.snapshot(&game.code).await,
            _ => {
                visit
                    .submit(&game.code, Command::Restart { options: None, round: Some(game.round) })
                    .await
            }
        }
    }
}

async fn restart(visit: &Visit, game: &Snapshot, fields: &Fields) -> Result<Snapshot> {
    let options = Some(options::changes(game.game.about(), &game.options, fields));
    let round = fields.parse("round")?;
    visit.submit(&game.code, Command::Restart { options, round }).await
}

/// Makes the move in one of a game's own forms. Its `command` is the verb, and names the field that holds the text.
pub(super) async fn play(visit: &Visit, code: &str, fields: &Fields) -> Result<Snapshot> {
    let verb = fields.text("command");
    let typed = TypedMove { verb: verb.to_owned(), text: fields.text(verb).to_owned(), number: fields.parse("move")? };
    visit.submit_typed(code, typed).await
}
