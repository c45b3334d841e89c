//! Words that a player sees where no answer is logged. Giving one soon afterwards is no recall.

use super::Room;
use super::context::{Context, Effect};
use crate::game::{Encounter, Verdict};
use crate::ids::{PlayerId, Seat};

impl Room {
    /// The pupil who is signed in on the player's device.
    pub fn pupil_behind(&self, player: PlayerId) -> Option<PlayerId> {
        self.pupils_behind.get(&player).copied()
    }

    pub(super) fn set_pupil_behind(&mut self, player: PlayerId, pupil: Option<PlayerId>, cx: &mut Context) -> bool {
        let before = match pupil {
            Some(pupil) => self.pupils_behind.insert(player, pupil),
            None => self.pupils_behind.remove(&player),
        };
        if let (Some(seat), Some(round)) = (self.seat_of(player), &self.round) {
            self.note_sights(seat, &round.state.on_view(seat), cx);
        }
        before != pupil
    }

    /// Whether [`Self::note_sights`] could have anything to note.
    pub(super) fn keeps_sights(&self) -> bool {
        !self.pupils_behind.is_empty() || self.keeps_own_sights()
    }

    /// A guest's homework and practice are always on a list, so other words matter only to pupils.
    fn keeps_own_sights(&self) -> bool {
        !self.is_recorded() && self.list().is_some()
    }

    pub(super) fn note_sights(&self, seat: Seat, encounters: &[Encounter], cx: &mut Context) {
        let shown = encounters.iter().filter(|encounter| encounter.verdict != Verdict::Wrong);
        let words: Vec<String> = shown.map(|encounter| encounter.term.text().to_owned()).collect();
        let member = self.member(seat);
        // A local seat is played on the host's device.
        let Some(&player) = (if member.is_local() { self.hosts.first() } else { Some(&member.player) }) else { return };
        let viewers = self.keeps_own_sights().then_some(player).into_iter().chain(self.pupil_behind(player));
        for player in viewers.filter(|_| !words.is_empty()) {
            cx.effects.push(Effect::Sighted { player, words: words.clone() });
        }
    }
}
