//! The scoreboard of a ranked game.

mod filters;

use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_engine::{Leaderboard, Score};
use parlour_games::{GameId, Phase, RoomCode, Snapshot, date_in_full};
use parlour_messages::{markup, message, say};

use super::page::{Layout, Page};
use super::visit::Visit;
use super::widgets::{dialog, name_field, opener};
use crate::http::{Caller, Fields, Result, Routes};
use filters::Filters;

pub(super) fn routes(game: GameId) -> Routes {
    if !game.is_ranked() {
        return Routes::new();
    }
    let show = move |visit, fields| show(game, visit, fields);
    let change = move |visit, fields| change(game, visit, fields);
    Routes::new().route(&path(game), get(show).post(change))
}

impl Visit {
    /// Puts the visitor's game on the scoreboard, says so, and remembers the name for next time.
    pub(super) async fn submit_score(&mut self, code: &RoomCode, fields: &Fields) -> Result<()> {
        let name = fields.text("name");
        let player = self.require_player()?;
        let actor = self.actor();
        let submitting = self.engine().records.submit_score(&actor, code, name, fields.parse("round")?);
        let score = match self.in_room(code, submitting).await {
            // The answer to an earlier try was lost.
            Err(failure) if failure.code == "already_submitted" => {
                self.engine().records.score_of_game(&actor, code).await?.ok_or(failure)?
            }
            outcome => outcome?,
        };
        self.engine().players.rename_player(player, name).await?;
        self.report_done(&message!("scores-submitted", name = score.name, score = score.score));
        Ok(())
    }
}

impl Caller {
    /// Says where the caller's finished game is, once it is on the scoreboard.
    pub(super) async fn note_of_score(&self, room: &Snapshot) -> Result<Option<Markup>> {
        if !room.you.ranked || room.phase != Phase::Results {
            return Ok(None);
        }
        let score = self.engine().records.score_of_game(&self.actor(), &room.code).await?;
        let link = self.url(path_of_board_for(room));
        Ok(score.map(|Score { name, score, .. }| {
            html! { a #submitted href=(link) { (say!(self, "scores-submitted", name, score)) } }
        }))
    }
}

/// The query of the form that submits a game's score.
pub(super) fn submit_query(room: &Snapshot) -> String {
    format!("command=score&{}", room.stamp())
}

fn path(game: GameId) -> String {
    format!("/{}/scores", game.about().id)
}

/// The scoreboard with the same filters, at `page`.
fn path_of_page(game: GameId, filters: &Filters, page: u32) -> String {
    format!("{}?{}&page={page}", path(game), filters.query())
}

async fn change(game: GameId, mut visit: Visit, fields: Fields) -> Result<Response> {
    let actor = &visit.actor();
    let id = fields.parse("id")?.unwrap_or(0);
    let engine = visit.engine();
    let outcome = match fields.text("command") {
        "delete" => engine.records.delete_score(actor, id).await.map(|()| message!("scores-deleted")),
        _ => engine
            .records
            .rename_score(actor, id, fields.text("name"))
            .await
            .map(|_| message!("scores-renamed")),
    };
    if let Some(done) = visit.report_refusal(outcome)? {
        visit.report_done(&done);
    }
    let page = fields.parse("page")?.unwrap_or(1);
    Ok(visit.redirect(path_of_page(game, &Filters::read(game, &fields)?, page)))
}

/// The scoreboard on which the room's game would stand. It names the room, since the game may change under the link.
pub(super) fn path_of_board_for(room: &Snapshot) -> String {
    format!("{}?like={}", path(room.game), room.code)
}

async fn show(game: GameId, visit: Visit, fields: Fields) -> Result<Response> {
    let like = match fields.get("like") {
        Some(code) => visit.snapshot(&code.into()).await.ok().filter(|room| room.game == game),
        None => None,
    };
    let filters = like
        .as_ref()
        .map_or_else(|| Filters::read(game, &fields), |room| Ok(Filters::for_game(room)))?;
    let board = visit
        .engine()
        .records
        .leaderboard(visit.player, &filters.for_page(fields.parse("page")?))
        .await?;
    let main = html! {
        main data-enhance {
            (filters.form(&visit).await?)
            @if let Some(day) = filters.day.filter(|&day| filters.is_daily() && day != visit.engine().node.today()) {
                div.caption { (say!(visit, "daily-caption", date = date_in_full(day))) }
            }
            (scoreboard(&visit, &board, |page| visit.url(path_of_page(game, &filters, page))))
        }
    };
    let about = game.about();
    let game_page = format!("/{}{}", about.id, if filters.is_daily() { "/daily" } else { "" });
    let bar = html! {
        h1 { (visit.say(&about.name)) }
        a.btn.small href=(visit.url(game_page)) { (say!(visit, "scores-back")) }
    };
    let title = say!(visit, "scores-title", game = about.name.clone());
    Ok(visit.page(Page::with_main(title, Layout::Game, main).bar(bar)))
}

fn scoreboard(visit: &Visit, board: &Leaderboard, url_of_page: impl Fn(u32) -> String) -> Markup {
    html! {
        section.card.scoreboard {
            h2 { (say!(visit, "scores-heading")) }
            @if let Some(best) = &board.best { p { (own_best(visit, best)) } }
            @if board.scores.is_empty() {
                p.empty { (say!(visit, "scores-empty")) }
            } @else {
                (table(visit, &board.scores))
            }
            @for score in board.scores.iter().filter(|score| score.mine) {
                (edit_dialog(visit, score, &url_of_page(board.page)))
            }
            nav.actions aria-label=(say!(visit, "scores-pages")) {
                @if board.page > 1 { a.btn href=(url_of_page(board.page - 1)) { (say!(visit, "scores-higher")) } }
                @if board.has_more { a.btn href=(url_of_page(board.page + 1)) { (say!(visit, "scores-lower")) } }
            }
        }
    }
}

fn own_best(visit: &Visit, best: &Score) -> Markup {
    match best.rank {
        Some(rank) => markup!(visit.locale, "scores-own-best", score = best.score, rank),
        None => markup!(visit.locale, "scores-own-best-unranked", score = best.score),
    }
}

fn table(visit: &Visit, scores: &[Score]) -> Markup {
    html! {
        table {
            thead {
                tr {
                    th scope="col" { (say!(visit, "scores-rank")) }
                    th.text scope="col" { (say!(visit, "site-name-label")) }
                    th.text scope="col" { (say!(visit, "scores-board")) }
                    th scope="col" { (say!(visit, "game-score")) }
                }
            }
            tbody {
                @for score in scores { (row(visit, score)) }
            }
        }
    }
}

fn row(visit: &Visit, score: &Score) -> Markup {
    html! {
        tr.mine[score.mine] {
            td { (score.rank.unwrap_or(0)) }
            th scope="row" {
                bdi { (score.name) }
                @if score.mine {
                    " "
                    (opener(&format!("edit-{}", score.id), "link", &say!(visit, "scores-edit")))
                }
            }
            td.text {
                (score.size) "×" (score.size) " "
                small { (visit.say(&parlour_games::category_with_id(&score.category))) }
            }
            td { b { (score.score) } }
        }
    }
}

fn edit_dialog(visit: &Visit, score: &Score, post_to: &str) -> Markup {
    let form = html! {
        form.stack method="post" action=(post_to) {
            input type="hidden" name="id" value=(score.id);
            (name_field(&say!(visit, "site-name-label"), &score.name))
            div.buttons {
                button.btn.primary name="command" value="rename" { (say!(visit, "site-rename")) }
                button.btn.danger name="command" value="delete" formnovalidate
                    data-confirm=(say!(visit, "scores-delete-question")) { (say!(visit, "scores-delete")) }
            }
        }
    };
    let title = say!(visit, "scores-edit-title", score = score.score);
    dialog(visit.locale, &format!("edit-{}", score.id), &title, form)
}
