//! Makes a table of the folders in `locales`, so that a new file or a new language needs no line of code.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use miniz_oxide::deflate::compress_to_vec;

const DEFLATE_LEVEL: u8 = 6;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = entries(Path::new("locales"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut rows = String::new();
    for folder in folders {
        let tag = folder
            .file_name()
            .and_then(|name| name.to_str())
            .ok_or("a folder's name is no language tag")?;
        let source = joined(&folder)?;
        let file = out.join(format!("{tag}.ftl.deflated"));
        fs::write(&file, compress_to_vec(source.as_bytes(), DEFLATE_LEVEL))?;
        // These two are read here, so that a menu of languages need not load every catalogue.
        let plain = |id: &str| {
            let value = source.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
            value.map(str::trim).ok_or(format!("locales/{tag} has no {id}"))
        };
        let (name, direction) = (plain("language-name")?, plain("language-direction")?);
        writeln!(
            rows,
            "Folder {{ tag: {tag:?}, name: {name:?}, direction: {direction:?}, deflated: include_bytes!({file:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("folders.rs"), format!("&[{rows}]"))?)
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn joined(folder: &Path) -> Result<String> {
    let mut source = String::new();
    for file in entries(folder)?
        .iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "ftl"))
    {
        source += &fs::read_to_string(file)?;
        source += "\n";
    }
    Ok(source)
}
