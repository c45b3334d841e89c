//! `parlour simulate`.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::Args;
use parlour_games::Random;
use parlour_games::monty_hall::{Host, Simulation};
use rand::SeedableRng;

/// Games between looks at the progress bar.
const STRETCH: u64 = 1_000_000;

#[derive(Args)]
pub(super) struct Simulate {
    /// How many games to play with each strategy
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    /// How many doors, from 3 to 100
    #[arg(long, value_name = "N", default_value_t = 3)]
    doors: u8,
    /// The host opens doors without knowing where the prize is
    #[arg(long)]
    blind: bool,
    /// Play the same games again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub(super) fn run(self) -> Result<()> {
        let mut simulation = Simulation::new(self.doors, if self.blind { Host::Blind } else { Host::Knowing })?;
        let mut random = Random::seed_from_u64(self.seed.unwrap_or_else(rand::random));
        let bar = if self.games > STRETCH { super::progress_bar(self.games) } else { indicatif::ProgressBar::hidden() };
        for done in (0..self.games).step_by(STRETCH as usize) {
            bar.set_position(done);
            simulation.play(STRETCH.min(self.games - done), &mut random);
        }
        bar.finish_and_clear();
        let counts = simulation.counts();
        if self.json {
            return Ok(writeln!(stdout(), "{}", serde_json::to_string(&counts)?)?);
        }
        for (name, record) in [("Stick", counts.stick), ("Switch", counts.switch)] {
            let rate = record.rate().zip(record.interval()).map(|(rate, (low, high))| {
                format!(": {:.2}% (95% interval {:.2} to {:.2})", rate * 100.0, low * 100.0, high * 100.0)
            });
            writeln!(stdout(), "{name:<6} won {} of {}{}", record.wins, record.games, rate.unwrap_or_default())?;
        }
        if self.blind {
            writeln!(stdout(), "The host showed the prize in {} more games.", counts.spoiled)?;
        }
        Ok(())
    }
}
