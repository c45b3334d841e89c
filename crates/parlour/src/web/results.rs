//! Finished rounds: the permanent page of one, and lists of them.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::PastRound;
use parlour_games::{Fact, Placing, Portrait, Seat, Summary, TeamPlacing, team_name};
use parlour_messages::{Locale, markup, message, say};

use super::page::Page;
use super::solo;
use super::visit::Visit;
use super::widgets::{copyable, minutes_and_seconds};
use crate::http::Result;

pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let round = visit.engine().records.round(&visit.actor(), &id).await?;
    let about = round.game.about();
    let game = &visit.say(&about.name);
    let title = say!(visit, "results-title", game);
    let link = visit.link_to_share(format!("/results/{id}"));
    let content = html! {
        section.card.stack {
            div {
                h1 { @if round.daily { (say!(visit, "results-daily-title", game)) } @else { (title) } }
                p.hint { (visit.date(round.date)) }
            }
            (team_ranks(visit.locale, &round.teams))
            ol.ranks.alone[!round.live] {
                @for placing in &round.placings {
                    @let is_second_attempt = round.second_attempts.contains(&placing.seat);
                    li data-rank=[medal(placing.rank, placing.score)] {
                        @if round.live { span.medal { (placing.rank) } }
                        (achievement(visit.locale, placing, is_second_attempt))
                    }
                }
            }
            @if round.is_public { (copyable(visit.locale, "link", message!("results-share"), &link)) }
            @let about = round.game.about();
            @let way_to_play = if about.needs_company { format!("/host?game={}", about.id) } else { solo::path(round.game) };
            a.btn.primary href=(visit.url(way_to_play)) { (say!(visit, "game-play", game)) }
        }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

pub(super) fn ranks(locale: Locale, placings: &[Placing], own: Option<Seat>) -> Markup {
    html! {
        ol.ranks {
            @for placing in placings {
                li.mine[Some(placing.seat) == own] data-rank=[medal(placing.rank, placing.score)] {
                    span.medal { (placing.rank) }
                    (achievement(locale, placing, false))
                }
            }
        }
    }
}

pub(super) fn team_ranks(locale: Locale, teams: &[TeamPlacing]) -> Markup {
    html! {
        @if !teams.is_empty() {
            ol.ranks.of-teams {
                @for &TeamPlacing { team, rank, score, .. } in teams {
                    li data-rank=[medal(rank, score)] {
                        span.medal { (rank) }
                        div { (Portrait::Team(team)) " " bdi.name { (locale.say(&team_name(team))) } }
                        (points(locale, score))
                    }
                }
            }
        }
    }
}

/// The rank that gives a medal its colour. Nothing is won with no points.
fn medal(rank: usize, score: i64) -> Option<usize> {
    (score > 0).then_some(rank)
}

fn points(locale: Locale, score: i64) -> Markup {
    html! { b.points { (score) span.sr { " " (say!(locale, "results-points", count = score)) } } }
}

fn achievement(locale: Locale, placing: &Placing, is_second_attempt: bool) -> Markup {
    let badges = &placing.summary.badges;
    html! {
        div {
            bdi.name { @if placing.name.is_empty() { (say!(locale, "results-nameless")) } @else { (placing.name) } }
            @if let Some(team) = placing.team { " " (Portrait::Team(team)) span.sr { (locale.say(&team_name(team))) } }
            small { (details(locale, &placing.summary)) }
            @if is_second_attempt { small { (say!(locale, "results-second-attempt")) } }
            @if !badges.is_empty() {
                ul.badges {
                    @for badge in badges { li { (locale.say(badge)) } }
                }
            }
        }
        (points(locale, placing.score))
    }
}

/// The word, if the round had only one, and then the time and the game's own figures.
fn details(locale: Locale, summary: &Summary) -> Markup {
    html! {
        @if let [record] = &summary.words[..] {
            @if record.solved {
                (markup!(locale, "results-solved", word = &record.word))
            } @else {
                (markup!(locale, "results-not-solved", word = &record.word))
            }
            " · "
        }
        (minutes_and_seconds(summary.seconds))
        @for Fact { label, value } in &summary.facts {
            " · " (locale.say(&label.attribute("inline"))) " " (value)
        }
    }
}

pub(super) fn past_rounds(visit: &Visit, rounds: &[PastRound]) -> Markup {
    html! {
        ul.rows {
            @for round in rounds {
                li {
                    @let game = visit.say(&round.game.about().name);
                    @if round.is_of_class { b { (game) } } @else {
                        a href=(visit.url(format!("/results/{}", round.id))) { (game) }
                    }
                    span { (outcome(visit.locale, round)) }
                    small { (visit.date(round.date)) }
                }
            }
        }
    }
}

fn outcome(locale: Locale, round: &PastRound) -> String {
    let score = round.score;
    if round.live {
        say!(locale, "results-ranked", rank = round.rank, score)
    } else if round.won {
        say!(locale, "results-won", score)
    } else {
        say!(locale, "results-not-won", score)
    }
}
