//! Who plays on which board. Where boards are shared, each team has one, and without teams everybody has the same.

use std::collections::BTreeSet;

use super::Participants;
use crate::game::rules::{BoardKey, Deal};
use crate::ids::{Seat, Team};
use crate::primitives::Millis;

const ONLY_BOARD: BoardKey = 0;
const SCREENS_BOARD: BoardKey = BoardKey::MAX;

impl<Record: Default> Participants<Record> {
    /// For a round in which every board has the same words. One screen then shows only one board, or each seat there
    /// would be asked what the last had just been shown. So teams that meet at the screen all play on one.
    pub(crate) fn on_same_words(deal: &Deal, is_shared: bool) -> Self {
        let mut participants = Self { screen_shares: !is_shared, is_clock_shared: is_shared, ..Self::new(deal) };
        let teams_at_screen: BTreeSet<_> = deal.seats_at_screen().map(|seat| participants.team_of(seat)).collect();
        if is_shared && teams_at_screen.len() > 1 {
            participants.by_seat.values_mut().for_each(|participant| participant.team = None);
        }
        participants
    }

    pub(crate) fn has_teams(&self) -> bool {
        self.by_seat.values().next().is_some_and(|participant| participant.team.is_some())
    }

    pub(crate) fn team_of(&self, seat: Seat) -> Option<Team> {
        self.by_seat.get(&seat)?.team
    }

    /// Someone who only watches has a board only if it is everybody's.
    pub(crate) fn board_of(&self, seat: Option<Seat>, is_shared: bool) -> Option<BoardKey> {
        if !is_shared {
            seat.map(|seat| if self.is_on_screens_board(seat) { SCREENS_BOARD } else { seat })
        } else if self.has_teams() {
            self.team_of(seat?).map(BoardKey::from)
        } else {
            Some(ONLY_BOARD)
        }
    }

    /// The records of a team, or with `None` of a round that has no teams.
    pub(crate) fn side(&self, team: Option<Team>) -> impl Iterator<Item = (Seat, &Record)> {
        let members = self.by_seat.iter().filter(move |(_, participant)| participant.team == team);
        members.map(|(&seat, participant)| (seat, &participant.record))
    }

    fn is_on_screens_board(&self, seat: Seat) -> bool {
        self.screen_shares && self.is_at_screen(seat)
    }

    /// Whether others may play on the seat's board.
    pub(crate) fn has_company(&self, seat: Seat, is_shared: bool) -> bool {
        is_shared || self.is_on_screens_board(seat)
    }

    /// All who play on the seat's board.
    pub(crate) fn on_board_of(&self, seat: Seat, is_shared: bool) -> Vec<Seat> {
        if !self.has_company(seat, is_shared) {
            return vec![seat];
        }
        let board = self.board_of(Some(seat), is_shared);
        self.by_seat
            .keys()
            .copied()
            .filter(|&other| self.board_of(Some(other), is_shared) == board)
            .collect()
    }

    /// The records of all who play on the seat's board.
    pub(crate) fn board_mut(&mut self, seat: Seat, is_shared: bool) -> impl Iterator<Item = &mut Record> {
        let seats = self.on_board_of(seat, is_shared);
        let members = self.by_seat.iter_mut().filter(move |(seat, _)| seats.binary_search(seat).is_ok());
        members.map(|(_, participant)| &mut participant.record)
    }

    /// Ends the round for all who play on the seat's board.
    pub(crate) fn finish_board(&mut self, seat: Seat, is_shared: bool, now: Millis) {
        match self.team_of(seat) {
            _ if !is_shared => self.is_screens_board_done |= self.is_on_screens_board(seat),
            None => return self.end(now),
            Some(team) => drop(self.finished_teams.insert(team)),
        }
        for seat in self.on_board_of(seat, is_shared) {
            self.by_seat
                .entry(seat)
                .and_modify(|member| member.finished = member.finished.or(Some(now)));
        }
        self.end_if_nobody_plays(now);
    }

    /// Whether a word that one board has lost may be shown, as nobody else could still use it.
    pub(crate) fn has_no_rivals(&self, is_shared: bool) -> bool {
        let are_all_at_screen = || self.by_seat.keys().all(|&seat| self.is_on_screens_board(seat));
        self.is_over() || self.is_solo || (is_shared && !self.has_teams()) || are_all_at_screen()
    }

    pub(crate) fn is_board_over(&self, seat: Option<Seat>, is_shared: bool) -> bool {
        if !is_shared {
            return self.is_over_for(seat);
        }
        let team = seat.and_then(|seat| self.team_of(seat));
        self.is_over() || team.is_some_and(|team| self.finished_teams.contains(&team))
    }
}
