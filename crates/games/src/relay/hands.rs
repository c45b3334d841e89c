//! Sharing a question's answers out among a crew's phones.

use rand::seq::SliceRandom;

use super::crew::Crew;
use super::rules::Relay;
use crate::game::{MoveContext, Rules, split};
use crate::ids::Seat;
use crate::primitives::Random;

const CHOICES_ON_A_PHONE: usize = 3;
const MIN_CHOICES: usize = 4;

impl Relay {
    /// The right answer, and wrong ones that could not be taken for it.
    fn choices(&self, word: usize, count: usize, random: &mut Random) -> Vec<usize> {
        let mut others = Vec::from_iter((0..self.words.len()).filter(|&other| other != word));
        others.shuffle(random);
        let is_apart =
            |&other: &usize| !self.words[word].overlaps(&self.words[other], self.language, self.clue_language);
        [word].into_iter().chain(others.into_iter().filter(is_apart)).take(count).collect()
    }

    /// Those who are here, and not resting unless all are.
    pub(super) fn holders(&self, crew: &Crew) -> Vec<Seat> {
        let mut here = Vec::from_iter(crew.seats.iter().copied().filter(|&seat| self.participants.is_present(seat)));
        if !here.iter().all(|seat| crew.resting.contains(seat)) {
            here.retain(|seat| !crew.resting.contains(seat));
        }
        here
    }

    /// Shares the answers out. After a wrong one, each has only the right one.
    pub(super) fn deal_hands(&mut self, index: usize, cx: &mut MoveContext) {
        let (crew, random) = (&self.crews[index], &mut *cx.random);
        let mut here = self.holders(crew);
        here.shuffle(random);
        let choices = if crew.is_stopped {
            vec![crew.word; here.len()]
        } else {
            self.choices(crew.word, (here.len() * CHOICES_ON_A_PHONE).max(MIN_CHOICES), random)
        };
        let hands = split(choices, here.len(), random);
        self.crews[index].hands = here.into_iter().zip(hands).collect();
        self.crews[index].deals += 1;
        self.crews[index].dealt_at = cx.now;
    }

    pub(super) fn ask_next(&mut self, index: usize, cx: &mut MoveContext) {
        self.crews[index].draw_word(self.words.len(), cx.random);
        self.deal_hands(index, cx);
    }

    /// The crews at one screen pass one queue of words around, so that none is asked what the screen has just shown.
    pub(super) fn pass_screen_on(&mut self, from: Seat, cx: &mut MoveContext) {
        self.screen_was_with = Some(from);
        let crew_of = |seat| self.participants.get(seat).map(|runner| runner.crew);
        let Some((from, to)) = crew_of(from).zip(self.turn().and_then(crew_of)) else { return };
        self.crews[to].queue = std::mem::take(&mut self.crews[from].queue);
        self.crews[to].word = self.crews[from].word;
        self.crews[to].is_stopped = false;
        self.deal_hands(to, cx);
    }
}
