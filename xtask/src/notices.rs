//! The licences and notices of all that is compiled into the binary, in one file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::dist;

const FILE: &str = "crates/parlour/NOTICES.txt";
const INTRODUCTION: &str = "Parlour is built with the software below, which comes under these notices. Where there \
is a choice of licence, it is used under the one that is given. Each is unchanged, and its source is the Rust crate of that name and version. \
    `cargo xtask notices` writes this file.\n";
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "NOTICE", "COPYRIGHT"];
/// How deep a crate keeps the notices of the C code that it bundles.
const MAX_DEPTH: usize = 3;

/// With `only_check`, it fails if the file is out of date.
pub(crate) fn write(root: &Path, only_check: bool) -> Result<()> {
    let text = collect(root)?;
    if only_check {
        ensure!(fs::read_to_string(root.join(FILE))? == text, "{FILE} is out of date: run `cargo xtask notices`");
        return Ok(());
    }
    Ok(fs::write(root.join(FILE), text)?)
}

fn cargo(root: &Path, arguments: &str) -> Result<String> {
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).current_dir(root).output()?;
    ensure!(output.status.success(), "cargo {arguments}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

fn collect(root: &Path) -> Result<String> {
    let for_each_system = |flag| String::from_iter(dist::targets().map(|target| format!(" {flag} {target}")));
    let tree = format!("tree --locked -p parlour -e normal,no-proc-macro --prefix none{}", for_each_system("--target"));
    let tree = cargo(root, &tree)?;
    let embedded: BTreeSet<Vec<&str>> = tree.lines().map(|line| line.split(' ').take(2).collect()).collect();
    let metadata: Value = serde_json::from_str(&cargo(
        root,
        &format!("metadata --locked --format-version 1{}", for_each_system("--filter-platform")),
    )?)?;

    // By their words alone, so that a text is given once however its lines are broken.
    let mut notices: BTreeMap<String, (String, BTreeSet<String>)> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let (user, texts) = if field("name") == "utoipa-swagger-ui-vendored" {
            ("Swagger UI".to_owned(), of_swagger_ui(&folder)?)
        } else if embedded.contains(&vec![field("name"), &format!("v{}", field("version"))])
            && !package["source"].is_null()
        {
            (format!("{} {}", field("name"), field("version")), of_crate(&folder, package)?)
        } else {
            continue;
        };
        for text in texts {
            let words = text.split_whitespace().collect();
            notices.entry(words).or_insert_with(|| (text, BTreeSet::new())).1.insert(user.clone());
        }
    }

    let mut sections = Vec::from_iter(notices.into_values());
    sections.sort_by(|a, b| (&a.1, &a.0).cmp(&(&b.1, &b.0)));
    let mut all = INTRODUCTION.to_owned();
    for (text, users) in sections {
        write!(
            all,
            "\n{}\n{}\n\n{}\n",
            "=".repeat(80),
            Vec::from_iter(users).join(", "),
            text.replace('\r', "").trim_end()
        )?;
    }
    Ok(all)
}

fn of_crate(folder: &Path, package: &Value) -> Result<Vec<String>> {
    let licence = package["license"].as_str().unwrap_or_default();
    let mut files = notice_files(folder, 0)?;
    let has_choice = (licence.contains(" OR ") || licence.contains('/')) && !licence.contains(" AND ");
    if has_choice && files.iter().any(|(name, _)| name.contains("MIT")) {
        files.retain(|(name, _)| !name.contains("APACHE"));
    }
    if files.is_empty() {
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let authors = Vec::from_iter(authors.map(|author| author.split(" <").next().unwrap_or(author))).join(", ");
        return Ok(vec![format!("Licence: {licence}. Its package holds no text of it. Authors: {authors}")]);
    }
    Ok(files.into_iter().map(|(_, text)| text).collect())
}

/// Each one's name in capitals, and its text.
fn notice_files(folder: &Path, depth: usize) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() && depth < MAX_DEPTH && !["TESTS", "EXAMPLES", "SQLCIPHER"].contains(&name.as_str()) {
            files.extend(notice_files(&path, depth + 1)?);
        } else if path.is_file() && !name.ends_with(".RS") && NOTICE_NAMES.iter().any(|start| name.starts_with(start)) {
            files.push((name, String::from_utf8_lossy(&fs::read(&path)?).into_owned()));
        }
    }
    files.sort();
    Ok(files)
}

fn of_swagger_ui(folder: &Path) -> Result<Vec<String>> {
    let archive = fs::read_dir(folder.join("res"))?.next().context("Swagger UI's archive is missing")??;
    let mut archive = zip::ZipArchive::new(fs::File::open(archive.path())?)?;
    let mut texts = Vec::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        if file
            .enclosed_name()
            .is_some_and(|path| path.ends_with("LICENSE") || path.ends_with("NOTICE"))
        {
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            texts.push(text);
        }
    }
    Ok(texts)
}
