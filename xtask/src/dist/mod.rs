//! The downloads: an archive for each system, a Debian package for each Linux, and their checksums.

mod archive;
mod debian;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use sha2::{Digest, Sha256};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CHECKSUMS: &str = "SHA256SUMS";
/// What comes with the program.
const DOCUMENTS: [&str; 7] = [
    "README.md",
    "CHANGELOG.md",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "crates/parlour/NOTICES.txt",
    "crates/words/data/SCOWL-COPYRIGHT",
    "crates/words/data/PICTURES-COPYRIGHT",
];

#[derive(Args)]
pub(crate) struct Dist {
    /// macOS can be built only on a Mac
    #[arg(default_values = ["linux-x64", "linux-arm64", "windows-x64"])]
    systems: Vec<System>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum System {
    LinuxX64,
    LinuxArm64,
    WindowsX64,
    MacosX64,
    MacosArm64,
}

impl System {
    fn target(self) -> &'static str {
        match self {
            Self::LinuxX64 => "x86_64-unknown-linux-gnu",
            Self::LinuxArm64 => "aarch64-unknown-linux-gnu",
            Self::WindowsX64 => "x86_64-pc-windows-gnu",
            Self::MacosX64 => "x86_64-apple-darwin",
            Self::MacosArm64 => "aarch64-apple-darwin",
        }
    }

    fn debian_architecture(self) -> Option<&'static str> {
        match self {
            Self::LinuxX64 => Some("amd64"),
            Self::LinuxArm64 => Some("arm64"),
            _ => None,
        }
    }

    /// Returns the program's file.
    fn build(self, root: &Path) -> Result<PathBuf> {
        let target = self.target();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--release",
            "--locked",
            "--package",
            "parlour",
            "--target-dir",
            "target",
            "--target",
            target,
        ]);
        // Cargo knows the linker for Windows by itself.
        cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
        run(cargo.current_dir(root))
            .with_context(|| format!("cannot build for {target}. docs/contributing.md says what that takes"))?;
        let program = if self == Self::WindowsX64 { "parlour.exe" } else { "parlour" };
        Ok(root.join("target").join(target).join("release").join(program))
    }
}

pub(crate) fn targets() -> impl Iterator<Item = &'static str> {
    System::value_variants().iter().map(|system| system.target())
}

impl Dist {
    pub(crate) fn run(self, root: &Path) -> Result<()> {
        let folder = root.join("target/dist");
        fs::create_dir_all(&folder)?;
        let documents = DOCUMENTS.map(|file| root.join(file));
        for system in self.systems {
            let program = system.build(root)?;
            let name = system.to_possible_value().context("a system has no name")?;
            let stem = format!("parlour-{VERSION}-{}", name.get_name());
            let files = archive::contents(&program, &documents, &root.join("docs"))?;
            match system {
                System::WindowsX64 => archive::zip(&files, &folder.join(format!("{stem}.zip")))?,
                _ => archive::tar(&files, &stem, &folder.join(format!("{stem}.tar.gz")))?,
            }
            if let Some(architecture) = system.debian_architecture() {
                debian::package(&root.join("deploy"), &files, architecture, &folder)?;
            }
        }
        let checksums = checksums(&folder)?;
        print!("{checksums}");
        Ok(fs::write(folder.join(CHECKSUMS), checksums)?)
    }
}

/// As `sha256sum --check` reads them.
fn checksums(folder: &Path) -> Result<String> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let hash: String = Sha256::digest(fs::read(entry.path())?).iter().map(|byte| format!("{byte:02x}")).collect();
        lines.extend((entry.file_name() != CHECKSUMS).then(|| (entry.file_name(), hash)));
    }
    lines.sort();
    Ok(lines.iter().map(|(name, hash)| format!("{hash}  {}\n", name.display())).collect())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    ensure!(command.status().with_context(|| format!("cannot run {program}"))?.success(), "{program} failed");
    Ok(())
}
