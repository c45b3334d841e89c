//! Many games played by the real rules, and kept out of the counts of people's games.

use maud::Markup;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::DOORS;
use super::chart;
use super::counts::{Counts, Curves};
use super::doors::{Doors, Host};
use crate::context::Random;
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
    curves: Curves,
}

impl Simulation {
    pub fn new(doors: u8, host: Host) -> Result<Self, Refusal> {
        let refusal =
            || Refusal::invalid("bad_option", format!("A game has {} to {} doors.", DOORS.start(), DOORS.end()));
        DOORS.contains(&doors).then(|| Self { doors, host, curves: Curves::default() }).ok_or_else(refusal)
    }

    /// Plays `games` more games with each strategy.
    pub fn play(&mut self, games: u64, random: &mut Random) {
        for switches in (0..games).flat_map(|_| [false, true]) {
            let mut game = Doors::after_pick(self.doors, self.host, random.random_range(0..self.doors), random);
            game.last = Some(if switches { game.other } else { game.first });
            game.ending().into_iter().for_each(|ending| self.curves.add(ending));
        }
    }

    pub fn counts(&self) -> Counts {
        self.curves.counts
    }

    /// The convergence as a chart and as a table.
    pub fn html(&self) -> Markup {
        chart::with_table(&self.curves, self.host.theory(self.doors), "Simulated games")
    }
}
