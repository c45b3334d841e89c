//! Turns the sorted word lists into lookup structures, so that the server starts without building any.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let out = env::var("OUT_DIR")?;
    for name in ["accepted", "familiar", "blocked"] {
        let words = fs::read_to_string(format!("data/{name}.txt"))?;
        let set = fst::Set::from_iter(words.lines()).map_err(|error| format!("data/{name}.txt: {error}"))?;
        fs::write(Path::new(&out).join(format!("{name}.fst")), set.as_fst().as_bytes())?;
    }
    Ok(())
}
