//! Faults, one after another, while people play. At the end, all that was acknowledged must be there, once.

mod classes;
mod client;
mod cluster;
mod doors;
mod homework;
mod matches;
mod uploads;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use parlour_games::Random;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use client::World;
use cluster::{Cluster, Fault};

/// How many moves must be acknowledged between two faults, so that each strikes in the middle of play.
const MOVES_BETWEEN_FAULTS: u64 = 30;
/// A request that was cut off in the middle keeps its key for 40 seconds.
const MAX_STANDSTILL: Duration = Duration::from_secs(120);

#[derive(Args)]
pub(crate) struct Soak {
    /// Without any, both
    databases: Vec<Database>,
    /// How many on each database
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    faults: u32,
    /// Decides which faults come, in what order and for how long
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Use this binary in place of building one
    #[arg(long)]
    binary: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Database {
    Sqlite,
    Postgres,
}

impl Soak {
    pub(crate) fn run(self, root: &Path) -> Result<()> {
        let databases = if self.databases.is_empty() {
            Database::value_variants()
        } else {
            &self.databases
        };
        if databases.contains(&Database::Postgres) && std::env::var("PARLOUR_TEST_POSTGRES").is_err() {
            // Start again, with a throwaway cluster.
            return crate::bench::succeed(Command::new(root.join(".ci/with-postgres")).args(std::env::args()));
        }
        let binary = self.binary.clone().map_or_else(|| crate::bench::build(root), Ok)?.canonicalize()?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        databases.iter().try_for_each(|&database| runtime.block_on(self.soak(&binary, database)))
    }

    async fn soak(&self, binary: &Path, database: Database) -> Result<()> {
        let started = Instant::now();
        let mut cluster = Cluster::start(binary, database).await?;
        let world = World::new(cluster.addresses())?;
        let invitation = cluster.invitation()?;
        let backing_up = async {
            match database {
                Database::Sqlite => uploads::download_backups(&world, &invitation).await,
                // Its backups are pg_dump's.
                Database::Postgres => Ok(0),
            }
        };
        let mut caused = BTreeMap::new();
        let trouble = async {
            let mut random = Random::seed_from_u64(self.seed);
            for _ in 0..self.faults {
                world.wait_for_moves(MOVES_BETWEEN_FAULTS, MAX_STANDSTILL).await?;
                tokio::time::sleep(Duration::from_millis(random.random_range(0..20))).await;
                let fault = *Fault::all_on(database).choose(&mut random).context("no faults")?;
                cluster.cause(fault, &mut random).await?;
                world.move_to(cluster.addresses());
                *caused.entry(fault).or_insert(0) += 1;
            }
            world.stop();
            Ok(())
        };
        let ((), games, rounds, words, classes, photos, backups) = tokio::try_join!(
            trouble,
            doors::play(&world),
            matches::play(&world),
            homework::play(&world),
            classes::play(&world),
            uploads::add_photos(&world),
            backing_up
        )?;
        ensure!(games > 0 && rounds > 0, "the faults were over before play began");
        println!("{database:?}, seed {}: {caused:?} in {} s", self.seed, started.elapsed().as_secs());
        println!(
            "  Nothing lost or doubled of {} moves, {games} games of Monty Hall, {rounds} rounds of matches, \
            {words} words of homework and tests, {classes} classes made, merged and deleted, {photos} photos and \
            {backups} backups. {} requests had to be sent again.",
            world.moves(),
            world.retries()
        );
        Ok(())
    }
}
