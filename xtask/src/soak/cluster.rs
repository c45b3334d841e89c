//! The nodes under test, their database, and the faults that befall them.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use parlour_games::Random;
use rand::RngExt;
use tempfile::TempDir;
use tokio::time::sleep;

use super::Database;
use crate::bench::succeed;

/// Longer than PostgreSQL waits for a frozen node.
const LONG_FREEZE: Duration = Duration::from_secs(6);
const CHANCE_OF_LONG_FREEZE: f64 = 0.04;
/// The database may still be recovering from the fault before.
const MAX_START_ATTEMPTS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Kill,
    Freeze,
    FullDisk,
    DatabaseCrash,
}

impl Fault {
    pub(super) fn all_on(database: Database) -> &'static [Self] {
        match database {
            Database::Sqlite => &[Self::Kill, Self::Kill, Self::Freeze, Self::FullDisk],
            Database::Postgres => {
                &[Self::Kill, Self::Kill, Self::Freeze, Self::Freeze, Self::FullDisk, Self::DatabaseCrash]
            }
        }
    }
}

pub(super) struct Cluster {
    binary: PathBuf,
    database: Database,
    address: String,
    nodes: Vec<Node>,
    _folder: TempDir,
}

struct Node {
    process: Child,
    url: String,
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Cluster {
    pub(super) async fn start(binary: &Path, database: Database) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let (address, node_count) = match database {
            Database::Sqlite => (folder.path().join("soak.db").to_string_lossy().into_owned(), 1),
            Database::Postgres => {
                let server = std::env::var("PARLOUR_TEST_POSTGRES")?;
                let name = format!("soak_{}", std::process::id());
                as_postgres(&[
                    "psql",
                    "--quiet",
                    &format!("{server}/postgres"),
                    "-c",
                    &format!("CREATE DATABASE {name}"),
                ])
                .await?;
                (format!("{server}/{name}"), 2)
            }
        };
        let mut cluster = Self { binary: binary.to_owned(), database, address, nodes: Vec::new(), _folder: folder };
        for _ in 0..node_count {
            cluster.nodes.push(cluster.start_node().await?);
        }
        Ok(cluster)
    }

    async fn start_node(&self) -> Result<Node> {
        for _ in 0..MAX_START_ATTEMPTS {
            let mut command = Command::new(&self.binary);
            command.args(["--host", "127.0.0.1", "--port", "0", "--rate-limit", "off", "--database", &self.address]);
            let mut node =
                Node { process: command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?, url: String::new() };
            let output = node.process.stdout.take().context("no output")?;
            if let Some(line) = tokio::task::spawn_blocking(|| BufReader::new(output).lines().next()).await? {
                node.url = line?.rsplit(' ').next().unwrap_or_default().to_owned();
                return Ok(node);
            }
            sleep(Duration::from_millis(100)).await;
        }
        bail!("a node does not start")
    }

    /// The key that makes an operator.
    pub(super) fn invitation(&self) -> Result<String> {
        let link = Command::new(&self.binary)
            .args(["operator", "--database", &self.address])
            .output()?
            .stdout;
        Ok(String::from_utf8(link)?.trim().rsplit('/').next().context("no invitation")?.to_owned())
    }

    pub(super) fn addresses(&self) -> Vec<String> {
        self.nodes.iter().map(|node| node.url.clone()).collect()
    }

    /// It returns once the fault is over.
    pub(super) async fn cause(&mut self, fault: Fault, random: &mut Random) -> Result<()> {
        let victim = random.random_range(0..self.nodes.len());
        let process = self.nodes[victim].process.id();
        let a_moment = Duration::from_millis(random.random_range(20..300));
        match (fault, self.database) {
            (Fault::Kill, _) => {
                self.nodes[victim].process.kill()?;
                self.nodes[victim] = self.start_node().await?;
            }
            (Fault::Freeze, _) => {
                succeed(Command::new("kill").args(["-STOP", &process.to_string()]))?;
                sleep(if random.random_bool(CHANCE_OF_LONG_FREEZE) { LONG_FREEZE } else { a_moment }).await;
                succeed(Command::new("kill").args(["-CONT", &process.to_string()]))?;
            }
            // A limit on the size of its files is a full disk to a process, and needs no privileges.
            (Fault::FullDisk, Database::Sqlite) => {
                let limit = |bytes| {
                    rlimit::prlimit(process as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None)
                };
                limit(1)?;
                sleep(a_moment).await;
                limit(rlimit::INFINITY)?;
            }
            // The first process that cannot write its log panics, and all are started again without the limit.
            (Fault::FullDisk, Database::Postgres) => {
                let limit = "for id in $(pgrep --parent $(head -n 1 data/postmaster.pid)); \
                    do prlimit --pid $id --fsize=1:; done";
                as_postgres(&["sh", "-c", &format!("{limit} 2>/dev/null; true")]).await?;
                sleep(a_moment).await;
            }
            (Fault::DatabaseCrash, _) => {
                as_postgres(&["pg_ctl", "restart", "--silent", "--wait", "-m", "immediate", "-D", "data", "-l", "log"])
                    .await?;
            }
        }
        Ok(())
    }
}

/// Runs a command as the owner of the throwaway cluster, while play goes on.
async fn as_postgres(arguments: &[&str]) -> Result<()> {
    let runner = std::env::var("PARLOUR_TEST_POSTGRES_AS_OWNER").context("run this under .ci/with-postgres")?;
    let mut command = Command::new(runner);
    command.args(arguments);
    tokio::task::spawn_blocking(move || succeed(&mut command)).await?
}
