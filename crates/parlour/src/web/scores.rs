//! The scoreboard of a ranked game.

use axum::Router;
use axum::response::Response;
use axum::routing::get;
use maud::{Markup, html};
use parlour_engine::{Period, Score, ScoreFilter};
use parlour_games::{GameId, Kind};

use super::options::capitalised;
use super::page::{Notice, Page, dialog, name_field};
use super::visit::Visit;
use crate::http::{App, Fields, Result};

const PERIODS: [(&str, &str); 5] = [
    ("", "All time"),
    ("month", "This month"),
    ("week", "This week"),
    ("day", "Today"),
    ("daily", "Today’s daily board"),
];

pub(super) fn routes(game: GameId) -> Router<App> {
    let page =
        get(move |visit, fields| show(game, visit, fields)).post(move |visit, fields| change(game, visit, fields));
    if game.about().ranked { Router::new().route(&format!("/{}/scores", game.about().id), page) } else { Router::new() }
}

impl Visit {
    /// Puts the visitor's game on the scoreboard, says so, and remembers the name for next time.
    pub(super) async fn submit_score(&mut self, code: &str, name: &str) -> Result<()> {
        let player = self.require_player()?;
        let score = self.engine().submit_score(player, code, name).await?;
        self.engine().rename_player(player, name).await?;
        self.tell(Notice::Done(format!("{} is on the scoreboard with {} points.", score.name, score.score)));
        Ok(())
    }
}

/// The scoreboard with the same filters, at `page`.
fn path(game: GameId, fields: &Fields, page: u32) -> String {
    let filters = ["size", "category", "period"].map(|name| (name, fields.text(name)));
    format!("/{}/scores?{}&page={page}", game.about().id, serde_urlencoded::to_string(filters).unwrap_or_default())
}

async fn change(game: GameId, mut visit: Visit, fields: Fields) -> Result<Response> {
    let (player, id) = (visit.identify().await?, fields.parse("id")?.unwrap_or(0));
    let outcome = match fields.text("command") {
        "delete" => visit.engine().delete_score(player, id).await.map(|()| "The score is deleted."),
        _ => visit.engine().rename_score(player, id, fields.text("name")).await.map(|_| "The name is changed."),
    };
    if let Some(done) = visit.explain(outcome.map_err(Into::into))? {
        visit.tell(Notice::Done(done.to_owned()));
    }
    Ok(visit.redirect(path(game, &fields, fields.parse("page")?.unwrap_or(1))))
}

async fn show(game: GameId, visit: Visit, fields: Fields) -> Result<Response> {
    let (about, mut filter) = (game.about(), ScoreFilter::new(game));
    (filter.size, filter.category, filter.page) =
        (fields.parse("size")?, fields.parse("category")?, fields.parse("page")?);
    filter.daily = Some(fields.text("period") == "daily");
    filter.period = serde_json::from_value::<Period>(fields.text("period").into()).ok();
    let board = visit.engine().leaderboard(visit.player, &filter).await?;
    let here = visit.url(path(game, &fields, board.page));

    let sizes = match about.option("size").map(|spec| &spec.kind) {
        Some(&Kind::Number { min, max, .. }) => {
            (min..=max).map(|size| (size.to_string(), format!("{size}×{size}"))).collect()
        }
        _ => Vec::new(),
    };
    let categories =
        visit.engine().categories().await?.into_iter().map(|category| (category.id, capitalised(&category.name)));
    let any = |label: &str| std::iter::once((String::new(), label.to_owned()));
    let filters: [(_, _, Vec<_>); 3] = [
        ("size", "Size", any("Any size").chain(sizes).collect()),
        ("category", "Category", any("Any category").chain(categories).collect()),
        ("period", "Period", PERIODS.map(|(value, label)| (value.to_owned(), label.to_owned())).into()),
    ];
    let main = html! {
        main data-enhance {
            form.toolbar.on-change action=(visit.url(format!("/{}/scores", about.id))) {
                @for (name, label, values) in filters {
                    label.compact {
                        span.sr { (label) }
                        select name=(name) { @for (value, label) in values { option value=(value) selected[value == fields.text(name)] { (label) } } }
                    }
                }
                button.btn.small.no-script { "Show" }
            }
            section.card.scoreboard {
                h2 { "Scoreboard" }
                @if let Some(best) = &board.best {
                    p { "Your best here is " b { (best.score) } ", ranked " b { (best.rank.map_or("beyond 10,000".to_owned(), |rank| rank.to_string())) } "." }
                }
                @if board.scores.is_empty() { p.empty { "No scores here yet. Finish a board and be the first." } } @else { (table(&board.scores, &here)) }
                nav.actions aria-label="Pages" {
                    @if board.page > 1 { a.btn href=(visit.url(path(game, &fields, board.page - 1))) { "Higher scores" } }
                    @if board.has_more { a.btn href=(visit.url(path(game, &fields, board.page + 1))) { "Lower scores" } }
                }
            }
        }
    };
    let game_page = format!("/{}{}", about.id, if filter.daily == Some(true) { "/daily" } else { "" });
    let bar = html! { h1 { (about.name) } a.btn.small href=(visit.url(game_page)) { "Back to the game" } };
    Ok(visit.page(Page::around(format!("{} scoreboard", about.name), "table", main).bar(bar)))
}

fn table(scores: &[Score], here: &str) -> Markup {
    html! {
        table {
            thead { tr { th scope="col" { "Rank" } th.text scope="col" { "Name" } th.text scope="col" { "Board" } th scope="col" { "Score" } } }
            tbody {
                @for score in scores {
                    tr.mine[score.mine] {
                        td { (score.rank.unwrap_or(0)) }
                        th scope="row" {
                            bdi { (score.name) }
                            @if score.mine { " " button.link type="button" popovertarget={ "edit-" (score.id) } { "Edit" } }
                        }
                        td.text { (score.size) "×" (score.size) " " small { (score.category.replace('_', " ")) } }
                        td { b { (score.score) } }
                    }
                }
            }
        }
        @for score in scores.iter().filter(|score| score.mine) {
            (dialog(&format!("edit-{}", score.id), &format!("Your score of {}", score.score), html! {
                form.stack method="post" action=(here) {
                    input type="hidden" name="id" value=(score.id);
                    (name_field("Name", &score.name))
                    div.buttons {
                        button.btn.primary name="command" value="rename" { "Rename" }
                        button.btn.danger name="command" value="delete" formnovalidate { "Delete" }
                    }
                }
            }))
        }
    }
}
