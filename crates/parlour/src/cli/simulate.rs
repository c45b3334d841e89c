//! `parlour simulate`.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::Args;
use parlour_games::Random;
use parlour_games::monty_hall::{Host, Record, Simulation};
use rand::SeedableRng;

/// How many games are played between updates of the progress bar.
const BATCH: u64 = 1_000_000;

#[derive(Args)]
pub(super) struct Simulate {
    /// How many games to play with each strategy
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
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
        let host = if self.blind { Host::Blind } else { Host::Knowing };
        let mut simulation = Simulation::new(self.doors, host)?;
        let mut random = Random::seed_from_u64(self.seed.unwrap_or_else(rand::random));
        let bar = if self.games > BATCH {
            super::progress_bar(self.games)
        } else {
            indicatif::ProgressBar::hidden()
        };
        for done in (0..self.games).step_by(BATCH as usize) {
            bar.set_position(done);
            simulation.play(BATCH.min(self.games - done), &mut random);
        }
        bar.finish_and_clear();
        let counts = simulation.counts();
        if self.json {
            return Ok(writeln!(stdout(), "{}", serde_json::to_string(&counts)?)?);
        }
        writeln!(stdout(), "Stick  {}", describe(counts.stick))?;
        writeln!(stdout(), "Switch {}", describe(counts.switch))?;
        if self.blind {
            writeln!(stdout(), "The host showed the prize in {} more games.", counts.spoiled)?;
        }
        Ok(())
    }
}

fn describe(record: Record) -> String {
    let mut text = format!("won {} of {}", record.wins, record.games);
    if let Some((rate, (low, high))) = record.rate().zip(record.interval()) {
        let [rate, low, high] = [rate, low, high].map(|share| share * 100.0);
        text += &format!(": {rate:.2}% (95% interval {low:.2} to {high:.2})");
    }
    text
}
