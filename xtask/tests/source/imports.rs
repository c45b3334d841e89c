//! No two top-level modules of a crate import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The top-level modules that the file, or the files in the folder, name after `crate::`.
fn modules_named_in(path: &Path) -> BTreeSet<String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| modules_named_in(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap_or_default();
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_lowercase() || c == '_').collect();
    source.split("crate::").skip(1).map(name).collect()
}

/// Those that are in a circle, or that import one.
fn entangled(mut imports: Imports) -> Vec<String> {
    let is_leaf = |imports: &Imports, module: &String| {
        imports[module].iter().all(|other| other == module || !imports.contains_key(other))
    };
    while let Some(leaf) = imports.keys().find(|module| is_leaf(&imports, module)).cloned() {
        imports.remove(&leaf);
    }
    imports.into_keys().collect()
}

#[test]
fn a_circle_is_found() {
    let imports = [("a", "b"), ("b", "c"), ("c", "a"), ("d", "d")];
    assert_eq!(entangled(imports.map(|(from, to)| (from.into(), [to.into()].into())).into()), ["a", "b", "c"]);
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    for package in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../crates")).unwrap() {
        let source = package.unwrap().path().join("src");
        let modules = fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path());
        let imports = modules.map(|path| (path.file_stem().unwrap().display().to_string(), modules_named_in(&path)));
        assert_eq!(entangled(imports.collect()), [""; 0], "{}", source.display());
    }
}
