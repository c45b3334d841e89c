//! Joins the English catalogue's files into one, so that a new file needs no line of code.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let mut files = Vec::new();
    for entry in fs::read_dir("locales/en")? {
        files.push(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();

    let mut catalogue = String::new();
    for file in files {
        catalogue += &fs::read_to_string(file)?;
        catalogue += "\n";
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("en.ftl"), catalogue)?;
    Ok(())
}
