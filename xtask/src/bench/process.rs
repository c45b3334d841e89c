//! A server under test: a process of our own, on a loopback port.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::Run;

pub(super) struct Server {
    process: Child,
    pub(super) address: String,
}

impl Run {
    pub(super) fn binary(&self) -> Command {
        Command::new(&self.binary)
    }

    /// The peers log nothing and limit nobody, so neither does it.
    pub(super) fn parlour(&self, database: &str) -> Result<Server> {
        let mut command = self.binary();
        command
            .args(["--host", "127.0.0.1", "--port", "0", "--database", database])
            .env("PARLOUR_BACKUPS", "off");
        Server::start(command.args(["--rate-limit", "off", "--log", "warn"]))
    }

    pub(super) fn peer(&self, script: &str, argument: &str) -> Result<Server> {
        Server::start(Command::new("node").arg(self.root.join("bench").join(script)).arg(argument))
    }

    /// A name for a new file. It is under `target`, because the temporary folder may not be a real disk.
    pub(super) fn scratch(&self, name: &str) -> Result<(TempDir, String)> {
        let target = self.root.join("target");
        std::fs::create_dir_all(&target)?;
        let folder = tempfile::tempdir_in(target)?;
        let file = folder.path().join(name).to_string_lossy().into_owned();
        Ok((folder, file))
    }
}

/// A figure from `/proc/PID/status`, in MiB.
pub(super) fn memory(process: u32, name: &str) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    let line = status.lines().find(|line| line.starts_with(name)).context("the process has ended")?;
    Ok(line.split_whitespace().nth(1).unwrap_or_default().parse::<f64>()? / 1024.0)
}

impl Server {
    fn start(command: &mut Command) -> Result<Self> {
        let mut server = Self { process: command.stdout(Stdio::piped()).spawn()?, address: String::new() };
        let output = server.process.stdout.take().context("no output")?;
        let line = BufReader::new(output).lines().next().context("the server did not start")??;
        server.address = line.rsplit("http://").next().unwrap_or_default().trim_end_matches('/').to_owned();
        ensure!(server.address.starts_with("127.0.0.1:"), "the server is not on loopback: {line}");
        Ok(server)
    }

    pub(super) fn resident_mib(&self) -> Result<f64> {
        memory(self.process.id(), "VmRSS")
    }

    pub(super) fn peak_mib(&self) -> Result<f64> {
        memory(self.process.id(), "VmHWM")
    }

    /// To disk, in whole pages.
    pub(super) fn bytes_written(&self) -> Result<f64> {
        let io = std::fs::read_to_string(format!("/proc/{}/io", self.process.id()))?;
        Ok(io
            .lines()
            .find_map(|line| line.strip_prefix("write_bytes: "))
            .context("no count of writes")?
            .parse()?)
    }

    pub(super) fn cpu_ms(&self) -> Result<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        // The user's and the kernel's time, in hundredths of a second.
        let ticks: f64 = stat.split(' ').skip(13).take(2).map(str::parse::<f64>).sum::<Result<_, _>>()?;
        Ok(ticks * 10.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
