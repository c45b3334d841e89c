//! How a simulated pupil forgets. It is on purpose not FSRS's model, so that the schedule does not mark its own work.

use parlour_games::Random;
use rand::{RngExt, SeedableRng};

const CHANCE_ON_A_RUNG: f64 = 0.9;

/// The chance of recalling a word halves with every half-life.
pub(crate) struct Head {
    words: Vec<Trace>,
    random: Random,
}

struct Trace {
    /// The half-life in days after one meeting, by the pupil's ability and the word's difficulty.
    first_half_life: f64,
    half_life: f64,
    last_met: Option<usize>,
}

impl Trace {
    fn chance(&self, day: usize) -> f64 {
        self.last_met.map_or(0.0, |met| 0.5_f64.powf((day - met) as f64 / self.half_life))
    }
}

impl Head {
    pub(crate) fn new(seed: u64, word_count: usize) -> Self {
        let mut random = Random::seed_from_u64(seed);
        let ability = random.random_range(3.0..10.0);
        let trace = |_| {
            let half_life = ability * random.random_range(0.5..1.5);
            Trace { first_half_life: half_life, half_life, last_met: None }
        };
        Self { words: (0..word_count).map(trace).collect(), random }
    }

    /// Returns whether the word came. Either way it has been met again.
    pub(crate) fn answer(&mut self, word: usize, day: usize) -> bool {
        let trace = &mut self.words[word];
        let chance = trace.chance(day);
        let is_recalled = self.random.random_bool(chance);
        trace.half_life = if is_recalled {
            // A recall adds a little if it was easy, and much if the word was nearly lost.
            trace.half_life * (1.2 + 6.0 * (1.0 - chance))
        } else {
            (trace.half_life / 2.0).max(trace.first_half_life)
        };
        trace.last_met = Some(day);
        is_recalled
    }

    /// Seeing a word, choosing it or building it makes it fresh, and no stronger. Returns whether it was got right.
    pub(crate) fn recognise(&mut self, word: usize, day: usize) -> bool {
        self.words[word].last_met = Some(day);
        self.random.random_bool(CHANCE_ON_A_RUNG)
    }

    /// How many words would be recalled in a test on `day`.
    pub(crate) fn words_recalled(&self, day: usize) -> f64 {
        self.words.iter().map(|trace| trace.chance(day)).sum()
    }
}
