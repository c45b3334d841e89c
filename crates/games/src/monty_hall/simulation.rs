//! Many games played by the real rules, and kept out of the counts of people's games.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::counts::{Counts, Curves};
use super::doors::{DOORS, Doors, Host, Theory};
use super::refusals::MontyHallRefusal;
use crate::primitives::Random;
use crate::refusal::Refusal;

/// ```
/// use parlour_games::Random;
/// use parlour_games::monty_hall::{Host, Simulation};
/// use rand::SeedableRng;
///
/// let mut simulation = Simulation::new(3, Host::Knowing)?;
/// simulation.play(1000, &mut Random::seed_from_u64(1));
/// assert!(simulation.counts().switch.wins > simulation.counts().stick.wins);
/// # Ok::<(), parlour_games::Refusal>(())
/// ```
#[derive(Clone, Debug, Hash, Serialize, Deserialize, ToSchema)]
#[schema(as = MontyHallSimulation)]
pub struct Simulation {
    doors: u8,
    host: Host,
    pub(super) curves: Curves,
}

impl Simulation {
    pub fn new(doors: u8, host: Host) -> Result<Self, Refusal> {
        if !DOORS.contains(&doors) {
            return Err(MontyHallRefusal::BadDoorCount { min: *DOORS.start(), max: *DOORS.end() }.into());
        }
        Ok(Self { doors, host, curves: Curves::default() })
    }

    /// Plays `games` more games with each strategy.
    pub fn play(&mut self, games: u64, random: &mut Random) {
        for _ in 0..games {
            self.play_one(false, random);
            self.play_one(true, random);
        }
    }

    fn play_one(&mut self, switches: bool, random: &mut Random) {
        let first_pick = random.random_range(0..self.doors);
        let mut game = Doors::after_pick(self.doors, self.host, first_pick, random);
        game.last = Some(if switches { game.other } else { game.first });
        if let Some(ending) = game.ending() {
            self.curves.add(ending);
        }
    }

    pub fn counts(&self) -> Counts {
        self.curves.counts
    }

    pub(super) fn theory(&self) -> Theory {
        self.host.theory(self.doors)
    }
}
