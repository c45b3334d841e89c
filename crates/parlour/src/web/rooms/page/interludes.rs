//! What a match shows between its rounds, on a phone and on a big screen alike.

use std::cmp::Reverse;

use maud::{Markup, html};
use parlour_games::{Answer, MatchStanding, MatchView, Mode, Said, Snapshot, Stage, Upcoming};
use parlour_messages::{message, say};

use super::{Audience, RoomPage, race};
use crate::web::podium::{self, Contender};
use crate::web::widgets::{art, copyable, name_tag};

const MAX_STANDINGS: usize = 8;
const MAX_AWARDS: usize = 8;

impl RoomPage {
    /// `None` while the round itself is on show.
    pub(super) fn interlude(&self, room: &Snapshot) -> Option<Markup> {
        let current = room.current_match.as_ref()?;
        match current.stage {
            Stage::Intro => Some(self.intro(current.next.as_ref()?, current.of)),
            Stage::Standings => Some(self.match_standings(current, room)),
            Stage::Podium => Some(self.finale(current, room)),
            _ => None,
        }
    }

    pub(super) fn round_number(&self, current: &MatchView) -> String {
        let &MatchView { round, of, .. } = current;
        if current.double {
            say!(self.locale, "match-double-round", round, of)
        } else {
            say!(self.locale, "match-round", round, of)
        }
    }

    fn intro(&self, next: &Upcoming, of: usize) -> Markup {
        let locale = self.locale;
        let about = next.game.about();
        html! {
            section #intro .intro.felt data-game=(about.id) data-cue="intro" data-cue-key=(next.round) role="status" {
                p.eyebrow { (say!(locale, "match-round", round = next.round, of)) }
                (art(about))
                h2 { (locale.say(&about.name)) }
                p.gist { (locale.say(&next.rule)) }
                @if next.double { p.double { (say!(locale, "match-double-points")) } }
            }
        }
    }

    /// The worst rank that this page lists. Only a class's teacher, on her own screen, sees them all.
    fn last_rank(&self, current: &MatchView) -> usize {
        if self.audience == Audience::Whiteboard {
            current.last_leading_rank
        } else {
            usize::MAX
        }
    }

    fn leaders_in_match<'a>(&self, current: &'a MatchView) -> Vec<&'a MatchStanding> {
        let last_rank = self.last_rank(current);
        current.contenders().iter().filter(|standing| standing.rank <= last_rank).collect()
    }

    fn match_standings(&self, current: &MatchView, room: &Snapshot) -> Markup {
        let locale = self.locale;
        let own = own_standing(current, room);
        let is_own = |row: &MatchStanding| {
            own.is_some_and(|own| if row.seat.is_some() { own.seat == row.seat } else { own.team == row.team })
        };
        let leaders = self.leaders_in_match(current).into_iter().enumerate();
        let rows: Vec<_> = leaders
            .filter(|&(index, row)| index < MAX_STANDINGS || is_own(row))
            .map(|(_, row)| row)
            .collect();
        let mut earlier_order: Vec<usize> = (0..rows.len()).collect();
        earlier_order.sort_by_key(|&index| Reverse(rows[index].points - rows[index].gained));
        let most = rows.first().map_or(1, |leader| leader.points.max(1));
        html! {
            section #standings .table-of-points.felt data-cue="standings" data-cue-key=(current.round) {
                h2 { (say!(locale, "match-standings", round = current.round, of = current.of)) }
                @if rows.is_empty() { p { (race::no_leaders(locale, room)) } }
                ol.lanes {
                    @for (index, row) in rows.iter().enumerate() {
                        @let was = earlier_order.iter().position(|&earlier| earlier == index);
                        li.own[is_own(row)] data-hue=(row.portrait.colour()) data-was=[was] {
                            span.place { (row.rank) }
                            span.runner { (name_tag(row.portrait, &Contender::of(row, locale).name)) }
                            progress value=(row.points) max=(most) aria-hidden="true" {}
                            small { @if row.gained > 0 { "+" (row.gained) } }
                            b data-from=(row.points - row.gained) { (row.points) }
                        }
                    }
                }
                @let unlisted = self.leaders_in_match(current).into_iter().enumerate();
                @let unlisted = unlisted.filter(|&(index, row)| index < MAX_STANDINGS || !is_own(row));
                (race::others_tied(locale, unlisted.map(|(_, row)| row.rank), MAX_STANDINGS))
            }
        }
    }

    fn finale(&self, current: &MatchView, room: &Snapshot) -> Markup {
        let locale = self.locale;
        // A pupil's own standing is in the list below, and on the steps only if it leads.
        let leaders = self.leaders_in_match(current).into_iter();
        let leaders = leaders.filter(|standing| room.you.host || standing.rank <= current.last_leading_rank);
        let contenders: Vec<Contender> = leaders.map(|standing| Contender::of(standing, locale)).collect();
        let last_rank = self.last_rank(current);
        let max_awards = if self.audience == Audience::Visitor { usize::MAX } else { MAX_AWARDS };
        let mut honoured: Vec<_> = current.standings.iter().filter(|standing| standing.rank <= last_rank).collect();
        honoured.truncate(max_awards);
        // In a long list, a player would have to look for their own.
        if honoured.len() > MAX_AWARDS {
            honoured.sort_by_key(|standing| standing.seat != room.you.seat);
        }
        html! {
            section #finale .finale {
                (podium::podium(locale, &contenders, current.winner_count, room.kind.is_lesson()))
                ul.card.awards {
                    @for standing in honoured {
                        li.mine[standing.seat == room.you.seat] {
                            (podium::award(locale, standing.portrait, &standing.name, standing.award.as_ref()))
                            @if standing.seat == room.you.seat {
                                // At the top of a list, a bare number would read as a place.
                                b {
                                    (say!(locale, "match-points", points = standing.points))
                                    small { (say!(locale, "match-own-place", rank = standing.rank)) }
                                }
                            } @else {
                                b.points { (standing.points) }
                            }
                        }
                    }
                }
                @if let (Some(id), Audience::Visitor, Mode::Party) = (&current.id, self.audience, room.mode) {
                    @let link = format!("{}{}", self.front_page(room), podium::path(id));
                    (copyable(locale, "podium-link", message!("results-share"), &link))
                }
            }
        }
    }

    /// The round's words, on cards that turn over one by one.
    pub(super) fn reveal(&self, answers: &[Answer], room: &Snapshot) -> Markup {
        let locale = self.locale;
        html! {
            section #reveal .reveal.felt data-game=(room.game.about().id) data-cue="reveal" data-cue-key=(room.round) {
                h2 { (say!(locale, "room-answers", count = answers.len())) }
                ul.one[answers.len() == 1].many[answers.len() > 3] {
                    @for answer in answers {
                        li {
                            b.long[answer.word.chars().count() > 14] lang=(answer.language.tag()) dir="auto" {
                                (self.reader().word(Said::new(&answer.word, answer.language, &answer.voice)))
                            }
                            @if !answer.clue.is_empty() { span.meaning { (self.reader().clue(&answer.clue, room.clue_language)) } }
                            small { (say!(locale, "room-solved-by", count = answer.solved_by)) }
                        }
                    }
                }
            }
        }
    }
}

fn own_standing<'a>(current: &'a MatchView, room: &Snapshot) -> Option<&'a MatchStanding> {
    current.standings.iter().find(|standing| standing.seat == room.you.seat)
}
