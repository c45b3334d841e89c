//! The page on which one person plays a game. It keeps one room for them, so a reload finds the game again.

mod html;

use axum::response::Response;
use axum::routing::get;
use maud::Markup;
use parlour_engine::NewRoom;
use parlour_games::{Command, GameId, Mode, Occasion, Options, Phase, Snapshot};

use super::options;
use super::refusals::PageRefusal;
use super::scores::path_of_board_for;
use super::visit::Visit;
use crate::http::{Fields, Result, Routes};
use crate::web::doorstep::admit;

pub(crate) struct SoloPage {
    path: String,
    pub(super) post_to: String,
    /// The name under which the engine keeps the player's room.
    pub(super) slot: String,
    pub(super) new_room: NewRoom,
    kind: SoloKind,
    /// A line under the title.
    pub(crate) caption: Option<Markup>,
    /// What else to offer when a game ends.
    pub(crate) after_game: Markup,
    /// What stands under the game.
    pub(super) epilogue: Markup,
    /// The dialogs that the caption opens.
    pub(super) dialogs: Markup,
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
    /// Any further game is practice.
    FinishedHomework,
    /// One game, which cannot be begun again.
    Test,
    /// The server chooses the words.
    Practice,
}

/// Where the game is played with no questions asked. `/anagrams` is a classic interface, which begins with a form.
pub(super) fn path(game: GameId) -> String {
    let id = game.about().id;
    if game == GameId::Anagrams { format!("/{id}/play") } else { format!("/{id}") }
}

pub(super) fn routes(game: GameId) -> Routes {
    let open = move |visit| SoloPage::free(path(game), game).open(visit);
    let post = move |visit, fields| SoloPage::free(path(game), game).post(visit, fields);
    Routes::new().route(&path(game), get(open).post(post))
}

impl SoloPage {
    pub(super) fn new(path: String, game: GameId, kind: SoloKind, options: Options) -> Self {
        let mut new_room = NewRoom::new(game, Mode::Solo);
        new_room.options = options;
        Self {
            slot: path.clone(),
            post_to: path.clone(),
            path,
            new_room,
            kind,
            caption: None,
            after_game: Markup::default(),
            epilogue: Markup::default(),
            dialogs: Markup::default(),
        }
    }

    pub(crate) fn free(path: String, game: GameId) -> Self {
        Self::new(path, game, SoloKind::Free, game.about().options_for([Occasion::OwnPage]))
    }

    pub(crate) fn slot(&self) -> &str {
        &self.slot
    }

    /// The visitor's game, dealt now if they have none.
    pub(crate) async fn game(&self, visit: &mut Visit) -> Result<Snapshot> {
        visit.identify().await?;
        Ok(visit.engine().rooms.resume(&visit.actor(), &self.slot, self.new_room.clone()).await?)
    }

    pub(super) async fn open(self, visit: Visit) -> Result<Response> {
        let mut visit = admit!(admit_person, visit);
        let game = self.game(&mut visit).await?;
        self.show(visit, &game).await
    }

    pub(super) async fn post(self, mut visit: Visit, fields: Fields) -> Result<Response> {
        let game = self.game(&mut visit).await?;
        let game = self.act(&mut visit, game, &fields).await?;
        let has_submitted_daily =
            self.kind == SoloKind::Daily && fields.text("command") == "score" && !visit.has_fault();
        Ok(visit.redirect(if has_submitted_daily { path_of_board_for(&game) } else { self.path }))
    }

    /// Does what the form asks, and gives the game as it then is.
    pub(crate) async fn act(&self, visit: &mut Visit, game: Snapshot, fields: &Fields) -> Result<Snapshot> {
        let outcome = match fields.text("command") {
            // The slot has another room by now, as after somebody else has signed in.
            _ if fields.get("room").is_some_and(|code| *code != *game.code) => Err(PageRefusal::StaleRoom.into()),
            "score" => submit_score(visit, &game, fields).await,
            "playagain" => restart(visit, &game, fields).await,
            _ => visit.play(&game.code, fields).await,
        };
        Ok(visit.report_refusal(outcome)?.unwrap_or(game))
    }
}

async fn submit_score(visit: &mut Visit, game: &Snapshot, fields: &Fields) -> Result<Snapshot> {
    visit.submit_score(&game.code, fields).await?;
    visit.snapshot(&game.code).await
}

/// A change that is only to the looks keeps the game that is being played.
async fn restart(visit: &Visit, game: &Snapshot, fields: &Fields) -> Result<Snapshot> {
    let about = game.game.about();
    let changes = options::changes(about, &game.options, fields);
    let command = if game.phase == Phase::Playing && about.are_cosmetic(&changes) {
        Command::Configure { game: None, options: Some(changes) }
    } else {
        Command::Restart { options: Some(changes), round: None }
    };
    visit.submit(&game.code, fields.request(command)?).await
}
