//! Deflates the large texts that are seldom asked for, which takes over a megabyte off the binary.

use std::error::Error;
use std::io::{self, Cursor};
use std::path::PathBuf;
use std::{env, fs};

use miniz_oxide::deflate::compress_to_vec;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;
use zip::ZipArchive;

const DEFLATE_LEVEL: u8 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=NOTICES.txt");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("NOTICES.txt.deflated"), compress_to_vec(&fs::read("NOTICES.txt")?, DEFLATE_LEVEL))?;

    // An archive's files are deflated already.
    let mut archive = ZipArchive::new(Cursor::new(SWAGGER_UI_VENDORED))?;
    for index in 0..archive.len() {
        let mut file = archive.by_index_raw(index)?;
        let path = String::from_utf8_lossy(file.name_raw()).into_owned();
        if let Some((_, name @ ("swagger-ui-bundle.js" | "swagger-ui.css"))) = path.split_once("/dist/") {
            io::copy(&mut file, &mut fs::File::create(out.join(format!("{name}.deflated")))?)?;
        }
    }
    Ok(())
}
