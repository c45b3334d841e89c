//! Words that somebody is shown where no answer is logged. Giving one soon afterwards is no recall.

use parlour_games::{Millis, Placing, PlayerId, Room, Snapshot, View};
use parlour_words::Language;

use super::Players;
use crate::model::Actor;
use crate::tables::sights;

/// A word that stays on a screen is noted no more often than this.
const NOTE_AGAIN_AFTER: Millis = 60_000;

/// A word on a screen, with its language.
type Sight<'a> = (Language, &'a str);

/// The words that placings name. Only the JSON API shows them, and without their language.
pub(crate) fn in_placings<'a>(actor: &Actor, placings: &'a [Placing]) -> Vec<Sight<'a>> {
    let words = placings.iter().flat_map(|placing| &placing.summary.words).filter(|_| actor.reads_json);
    words.map(|record| (Language::UNDETERMINED, record.word.as_str())).collect()
}

impl Players {
    /// Notes that a page shows these words, if a pupil is looking.
    pub async fn note_shown(&self, actor: &Actor, words: &[Sight<'_>]) {
        self.note_sights(actor.pupil.as_slice(), words).await;
    }

    /// Notes the words of a snapshot that the actor is about to be given.
    pub(crate) async fn note_snapshot(&self, actor: &Actor, room: &Room, snapshot: &Snapshot) {
        // A guest's homework and practice are always on a list, so other words matter only to pupils.
        let is_on_list = room.list().is_some() || room.kind().has_set_words();
        let guest = actor.viewer().filter(|_| is_on_list && room.kind().class().is_none());
        let viewers = actor.pupil.into_iter().chain(guest);
        let has_decoys = snapshot.view.as_ref().is_some_and(View::spells_decoys);
        let viewers =
            Vec::from_iter(viewers.filter(|&viewer| has_decoys || !room.has_logged_screen_of(viewer, snapshot.now)));
        // A page shows an outsider only the door.
        let shows_game = snapshot.you.is_inside() || actor.is_wall || actor.reads_json;
        if viewers.is_empty() || !shows_game {
            return;
        }
        let mut words = snapshot.spelled();
        words.extend(snapshot.results.iter().flat_map(|results| in_placings(actor, &results.placings)));
        // Boxed, so that a move does not carry its state.
        Box::pin(self.note_sights(&viewers, &words)).await;
    }

    async fn note_sights(&self, viewers: &[PlayerId], words: &[Sight<'_>]) {
        let now = self.node.now();
        let mut statements = Vec::new();
        for &viewer in viewers {
            for key in words.iter().map(|&(language, word)| sights::key(language, word)) {
                let mut noted = self.noted_sights.lock();
                if noted.get(&(viewer, key.clone())).is_none_or(|time| now - time >= NOTE_AGAIN_AFTER) {
                    statements.push(sights::note(viewer, &key, now));
                    noted.insert((viewer, key), now);
                }
            }
        }
        // Reading must go on when the disk is full, so a failure only has the next sight try again.
        if !statements.is_empty() && self.store.write(statements).await.is_err() {
            self.noted_sights.lock().clear();
        }
    }
}
