//! The front page.

use axum::response::Response;
use maud::{Markup, html};
use parlour_games::GameId;
use parlour_messages::say;

use super::page::Page;
use super::results::past_rounds;
use super::visit::Visit;
use super::widgets::{art, tiles};
use super::{categories, dailies, homework, profile, rooms, solo};
use crate::http::Result;

const RECENT_ROOMS: u8 = 3;
const RECENT_ROUNDS: u8 = 5;

pub(crate) async fn show(visit: Visit) -> Result<Response> {
    let recent = match visit.player {
        Some(player) => visit.engine().records.recent_rounds(player, RECENT_ROUNDS).await?,
        None => Vec::new(),
    };
    let own_language = categories::own_language(visit.locale);
    let categories = visit.url(categories::PATH);
    let content = html! {
        (hero(&visit))
        (ways_back(&visit).await?)
        (homework::begun_on_this_device(&visit).await?)
        @if let Some(own) = own_language {
            @let label = say!(visit, "categories-in-your-language", language = own.name_for(visit.locale));
            p.more-words { a.btn.primary href=(categories) { (label) } }
        }
        ul.games {
            @for game in GameId::solo() { li { (game_card(&visit, game)) } }
        }
        @if own_language.is_none() {
            p.more-words { a href=(categories) { (say!(visit, "categories-other-languages")) } }
        }
        div.columns {
            (together(&visit))
            (dailies::card(&visit).await?)
            @if visit.pupil.is_none() { (for_teachers(&visit)) }
        }
        @if !recent.is_empty() {
            section.card {
                h2 { (say!(visit, "home-recent")) }
                (past_rounds(&visit, &recent))
            }
        }
    };
    Ok(visit.page(Page::untitled(content)))
}

/// To a pupil's page, and to the live rooms that the visitor is in.
async fn ways_back(visit: &Visit) -> Result<Markup> {
    let pupil = visit.pupil().await?;
    let rooms = match visit.player {
        Some(player) => visit.engine().rooms.rooms_of(player, RECENT_ROOMS).await?,
        None => Vec::new(),
    };
    Ok(html! {
        @if pupil.is_some() || !rooms.is_empty() {
            section.card {
                h2 { (say!(visit, "home-ways-back")) }
                ul.rows {
                    @if let Some(pupil) = pupil {
                        li {
                            a href=(visit.url(profile::PATH)) { (say!(visit, "class-your-page")) }
                            bdi { (pupil.name) }
                        }
                    }
                    @for (room, seen_at) in &rooms {
                        li {
                            a href=(visit.url(rooms::path(&room.code))) { bdi { (rooms::name(visit.locale, room)) } }
                            span.hint { (visit.date_of(*seen_at)) }
                        }
                    }
                }
            }
        }
    })
}

fn hero(visit: &Visit) -> Markup {
    html! {
        section.hero {
            div {
                (tiles(&say!(visit, "site-name").to_uppercase()))
                h1 { (say!(visit, "home-heading")) }
            }
            form.card.join method="post" action=(visit.url("/join")) {
                label.field {
                    span { (say!(visit, "home-code")) }
                    input name="code" dir="ltr" inputmode="numeric" autocomplete="off" placeholder="123 4567"
                        required maxlength="30";
                }
                button.btn.primary { (say!(visit, "home-join")) }
                button.link name="as" value="screen" { (say!(visit, "home-big-screen")) }
            }
        }
    }
}

fn game_card(visit: &Visit, game: GameId) -> Markup {
    let about = game.about();
    html! {
        a.card href=(visit.url(solo::path(game))) {
            (art(about))
            h2 { (visit.say(&about.name)) }
            p { (visit.say(&about.tagline)) }
        }
    }
}

fn together(visit: &Visit) -> Markup {
    html! {
        section.card {
            h2 { (say!(visit, "home-together-heading")) }
            p { (say!(visit, "home-together")) }
            ul.company-games {
                @for about in GameId::ALL.iter().map(|game| game.about()).filter(|about| about.needs_company) {
                    li {
                        a href=(visit.url(format!("/host?game={}", about.id))) { (art(about)) b { (visit.say(&about.name)) } }
                    }
                }
            }
            div.buttons {
                a.btn.primary href=(visit.url("/host")) { (say!(visit, "host-title")) }
                a.btn href=(visit.url("/random")) rel="nofollow" { (say!(visit, "home-random")) }
            }
        }
    }
}

fn for_teachers(visit: &Visit) -> Markup {
    html! {
        section.card {
            h2 { (say!(visit, "home-teachers-heading")) }
            p { (say!(visit, "home-teachers")) }
            div.buttons {
                a.btn href=(visit.url("/lists")) { (say!(visit, "home-own-words")) }
                a.btn href=(visit.url("/teach")) { (say!(visit, "home-classes")) }
                a.btn href=(visit.url("/monty-hall/lab")) { (say!(visit, "home-lab")) }
            }
        }
    }
}
