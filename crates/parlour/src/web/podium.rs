//! The end of a match: its podium, and the permanent page that shows it.

use axum::extract::Path;
use axum::response::Response;
use maud::{Markup, html};
use parlour_engine::Finisher;
use parlour_games::{Award, MatchStanding, Portrait, team_name};
use parlour_messages::{Locale, markup, message, say};

use super::page::Page;
use super::visit::Visit;
use super::widgets::{copyable, name_tag};
use crate::http::Result;

const STEPS: usize = 3;
const MAX_NAMES_BESIDE_STEPS: usize = 3;
const PIECES_OF_CONFETTI: usize = 24;

/// A player or a team, with a place in a match.
#[derive(Clone)]
pub(super) struct Contender {
    pub(super) portrait: Portrait,
    pub(super) name: String,
    pub(super) rank: usize,
    pub(super) points: i64,
}

impl Contender {
    pub(super) fn of(standing: &MatchStanding, locale: Locale) -> Self {
        let name = match standing.portrait {
            Portrait::Team(team) => locale.say(&team_name(team)),
            Portrait::Player { .. } => standing.name.clone(),
        };
        Self { portrait: standing.portrait, name, rank: standing.rank, points: standing.points }
    }
}

/// `contenders` are best first. Nobody stands on it without a point.
pub(super) fn podium(locale: Locale, contenders: &[Contender], winner_count: usize, is_for_class: bool) -> Markup {
    let placed: Vec<&Contender> = contenders.iter().filter(|contender| contender.points > 0).collect();
    html! {
        div.podium.felt data-cue="fanfare" {
            span.ticker-tape aria-hidden="true" { @for _ in 0..PIECES_OF_CONFETTI { i {} } }
            h2 tabindex="-1" { (headline(locale, &placed, winner_count, is_for_class)) }
            ol {
                @for contender in placed.iter().take(STEPS) {
                    li data-rank=(contender.rank) {
                        span.finisher { (name_tag(contender.portrait, &contender.name)) }
                        span.step {
                            span.medal { (contender.rank) }
                            (say!(locale, "match-points", points = contender.points))
                        }
                    }
                }
            }
            (level_with_last_step(locale, &placed))
            @if let [first, second, ..] = placed[..] {
                @if first.points == second.points && first.rank < second.rank {
                    p { (say!(locale, "match-tie-broken")) }
                }
            }
        }
    }
}

/// The contenders who have earned a step, and for whom there is none.
fn level_with_last_step(locale: Locale, placed: &[&Contender]) -> Markup {
    let Some(last) = placed.get(STEPS - 1) else { return Markup::default() };
    let level: Vec<_> = placed[STEPS..].iter().filter(|contender| contender.rank == last.rank).collect();
    let unnamed = level.len().saturating_sub(MAX_NAMES_BESIDE_STEPS);
    html! {
        @if !level.is_empty() {
            p.also-placed {
                (say!(locale, "match-also-placed", rank = last.rank))
                @for contender in level.iter().take(MAX_NAMES_BESIDE_STEPS) {
                    " " span { (name_tag(contender.portrait, &contender.name)) }
                }
                @if unnamed > 0 { " " span { (say!(locale, "room-more-players", count = unnamed)) } }
            }
        }
    }
}

/// `winner_count` includes winners who have been removed since.
fn headline(locale: Locale, placed: &[&Contender], winner_count: usize, is_for_class: bool) -> Markup {
    let winners: Vec<_> = placed.iter().filter(|contender| contender.rank == 1).collect();
    let count = winner_count.max(winners.len());
    match winners.first() {
        None if is_for_class => html! { (say!(locale, "match-well-played")) },
        None if count == 0 && placed.is_empty() => html! { (say!(locale, "match-no-winner")) },
        None => html! { (say!(locale, "match-results")) },
        Some(_) if count > 1 => html! { (say!(locale, "match-tie", count)) },
        Some(Contender { portrait: Portrait::Team(_), name, .. }) => markup!(locale, "match-team-wins", name),
        Some(Contender { name, .. }) => markup!(locale, "match-player-wins", name),
    }
}

pub(super) fn award(locale: Locale, portrait: Portrait, name: &str, award: Option<&Award>) -> Markup {
    html! {
        (portrait)
        div {
            bdi.name { (name) } small {
                (award.map_or_else(|| say!(locale, "match-took-part"), |award| locale.say(&award.message())))
            }
        }
    }
}

pub(super) fn path(id: &str) -> String {
    format!("/matches/{id}")
}

pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Result<Response> {
    let page = visit.engine().records.podium(&visit.actor(), &id).await?;
    let locale = visit.locale;
    let title = say!(visit, "match-results");
    let winner_count = page.finishers.first().map_or(0, |(_, finisher)| finisher.winner_count);
    let content = html! {
        div { h1 { (title) } p.hint { (visit.date(page.date)) } }
        (podium(locale, &contenders(locale, &page.finishers), winner_count, !page.is_public))
        ul.card.awards {
            @for (name, finisher) in &page.finishers {
                li {
                    (award(locale, finisher.portrait, name, finisher.award.as_ref()))
                    @if let Some(team) = finisher.team { (Portrait::Team(team)) }
                    @if let Some((_, points)) = finisher.place { b.points { (points) } }
                }
            }
        }
        @if page.is_public { (copyable(locale, "link", message!("results-share"), &visit.link_to_share(path(&id)))) }
        a.btn.primary href=(visit.url("/host")) { (say!(visit, "host-title")) }
    };
    Ok(visit.page(Page::new(title, content).narrow()))
}

/// Each team once, or else each player.
fn contenders(locale: Locale, finishers: &[(String, Finisher)]) -> Vec<Contender> {
    let mut teams_seen = Vec::new();
    let mut contenders = Vec::new();
    for (name, finisher) in finishers {
        let Some((rank, points)) = finisher.place else { continue };
        match finisher.team {
            None => contenders.push(Contender { portrait: finisher.portrait, name: name.clone(), rank, points }),
            Some(team) if teams_seen.contains(&team) => {}
            Some(team) => {
                teams_seen.push(team);
                contenders.push(Contender {
                    portrait: Portrait::Team(team),
                    name: locale.say(&team_name(team)),
                    rank,
                    points,
                });
            }
        }
    }
    contenders
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_beside_steps(ranks: &[usize]) -> String {
        let contender = |(index, &rank)| Contender {
            portrait: Portrait::Team(0),
            name: format!("Player {index}"),
            rank,
            points: 100,
        };
        let contenders: Vec<Contender> = ranks.iter().enumerate().map(contender).collect();
        level_with_last_step(Locale::default(), &Vec::from_iter(&contenders)).into_string()
    }

    #[test]
    fn whoever_is_level_with_the_last_step_is_named_or_counted() {
        assert_eq!(names_beside_steps(&[1, 1]), "");
        assert_eq!(names_beside_steps(&[1, 2, 3, 4]), "");

        let two_thirds = names_beside_steps(&[1, 2, 3, 3, 5]);
        assert!(two_thirds.contains("Also in place 3:") && two_thirds.contains("Player 3"), "{two_thirds}");
        assert!(!two_thirds.contains("Player 4"), "{two_thirds}");

        let ten_winners = names_beside_steps(&[1; 10]);
        assert!(ten_winners.contains("Player 5") && ten_winners.contains("and 4 more"), "{ten_winners}");
    }
}
