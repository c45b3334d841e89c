//! The Debian package, from the files in `deploy`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::archive::Packed;
use super::{VERSION, run};

pub(super) fn package(deploy: &Path, files: &[Packed], architecture: &str, folder: &Path) -> Result<()> {
    let stage = tempfile::tempdir()?;
    let put = |path: &str, bytes: &[u8]| {
        let file = stage.path().join(path);
        fs::create_dir_all(file.parent().unwrap_or(stage.path()))?;
        fs::write(file, bytes)
    };
    for file in files {
        let place = if file.is_program { "usr/bin" } else { "usr/share/doc/parlour" };
        put(&format!("{place}/{}", file.name), &file.bytes)?;
    }
    for (from, to) in [
        ("parlour.service", "lib/systemd/system/parlour.service"),
        ("parlour.env", "etc/parlour.env"),
        ("debian/copyright", "usr/share/doc/parlour/copyright"),
        ("debian/postinst", "DEBIAN/postinst"),
        ("debian/prerm", "DEBIAN/prerm"),
        ("debian/postrm", "DEBIAN/postrm"),
    ] {
        put(to, &fs::read(deploy.join(from))?)?;
    }
    let kibibytes = files.iter().map(|file| file.bytes.len()).sum::<usize>() / 1024;
    let control = fs::read_to_string(deploy.join("debian/control"))?;
    let figures = format!("Version: {VERSION}\nArchitecture: {architecture}\nInstalled-Size: {kibibytes}\n");
    put("DEBIAN/control", (control + &figures).as_bytes())?;
    put("DEBIAN/conffiles", b"/etc/parlour.env\n")?;

    let chmod = |arguments: &[&str]| run(Command::new("chmod").args(arguments).current_dir(stage.path()));
    chmod(&["-R", "u=rwX,go=rX", "."])?;
    chmod(&["755", "usr/bin/parlour", "DEBIAN/postinst", "DEBIAN/prerm", "DEBIAN/postrm"])?;
    // It may hold passwords.
    chmod(&["600", "etc/parlour.env"])?;
    run(Command::new("dpkg-deb")
        .args(["--root-owner-group", "-Zxz", "--build"])
        .args([stage.path(), folder]))
}
