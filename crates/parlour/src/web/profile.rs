//! A player's own page.

use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::GameRecord;
use parlour_games::PlayerId;
use parlour_messages::{message, say};

use super::dailies::calendar;
use super::page::Page;
use super::results::past_rounds;
use super::visit::Visit;
use super::widgets::back_link;
use super::{agenda, card, keys};
use crate::http::{Fields, PLAYER_COOKIE, Result};

pub(super) const PATH: &str = "/me";

/// A pupil's games alone are the device's, and so have a page of their own.
pub(super) async fn show(visit: Visit, fields: Fields) -> Result<Response> {
    let pupil = visit.pupil().await?;
    let wants_games = visit.player.is_some() && ["games", "month"].iter().any(|name| fields.get(name).is_some());
    if let Some(pupil) = pupil.as_ref().filter(|_| !wants_games) {
        return agenda::show(visit, pupil, &fields).await;
    }
    let content = html! {
        @if let Some(pupil) = &pupil { (back_link(&visit.url(PATH), &pupil.name)) }
        @match visit.player {
            Some(player) => (of_player(&visit, player, &fields).await?),
            None => (of_stranger(&visit)),
        }
        @if pupil.is_none() {
            @if !visit.is_teacher() { a.btn href=(visit.url(card::PATH)) { (say!(visit, "class-sign-in-first")) } }
            (keys::card(&visit, PATH).await?)
        }
    };
    let title = say!(visit, "profile-title");
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) async fn delete(mut visit: Visit) -> Result<Response> {
    if let Some(player) = visit.player {
        visit.engine().delete_player(player).await?;
    }
    visit.clear_cookie(PLAYER_COOKIE);
    visit.report_deleted(&message!("profile-deleted"));
    Ok(visit.redirect("/me"))
}

fn of_stranger(visit: &Visit) -> Markup {
    html! {
        div.card.welcome {
            h1 { (say!(visit, "profile-title")) }
            p { (say!(visit, "profile-nothing-stored")) }
            a.btn.primary href=(visit.url("/")) { (say!(visit, "profile-pick-a-game")) }
        }
    }
}

async fn of_player(visit: &Visit, player: PlayerId, fields: &Fields) -> Result<Markup> {
    let profile = visit.engine().records.profile(player).await?;
    let sharers = Vec::from_iter(visit.engine().coursework.names_on_shared_device(player).await?);
    let played: i64 = profile.games.iter().map(|record| record.played).sum();
    let won: i64 = profile.games.iter().map(|record| record.won).sum();
    Ok(html! {
        section.card.stack {
            h1 { (say!(visit, "profile-title")) }
            dl.figures {
                div { dt { (say!(visit, "profile-played")) } dd { (played) } }
                div { dt { (say!(visit, "profile-won")) } dd { (won) } }
                div { dt { (say!(visit, "profile-streak")) } dd { (profile.daily_streak) } }
            }
            @if profile.games.is_empty() {
                p.empty { (say!(visit, "profile-no-games")) }
            } @else {
                (records(visit, &profile.games))
            }
        }
        (calendar(visit, "/me", fields, None).await?)
        @if !profile.recent.is_empty() {
            section.card {
                h2 { (say!(visit, "profile-recent")) }
                (past_rounds(visit, &profile.recent))
            }
        }
        details.card {
            summary { (say!(visit, "profile-delete-heading")) }
            form.stack method="post" action=(visit.url("/me/delete")) {
                p { (say!(visit, "profile-delete-warning")) }
                @if !sharers.is_empty() {
                    p.fault { (say!(visit, "profile-delete-shared", names = visit.locale.series(&sharers))) }
                }
                button.btn.danger { (say!(visit, "profile-delete")) }
            }
        }
    })
}

fn records(visit: &Visit, records: &[GameRecord]) -> Markup {
    html! {
        table {
            thead {
                tr {
                    td {}
                    th scope="col" { (say!(visit, "profile-played")) }
                    th scope="col" { (say!(visit, "profile-won")) }
                    th scope="col" { (say!(visit, "profile-best-score")) }
                }
            }
            tbody {
                @for record in records {
                    tr {
                        th scope="row" { (visit.say(&record.game.about().name)) }
                        td { (record.played) }
                        td { (record.won) }
                        td { (record.best_score) }
                    }
                }
            }
        }
    }
}
