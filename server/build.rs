//! Puts the shipped content and the built pages inside a release binary.
//!
//! Other builds read both from the checkout as they run, so an edit needs no rebuild.

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    io::Write as _,
    path::{Path, PathBuf},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let (content, pages) = (root.join("public/content"), root.join("dist"));
    let (content, pages) = if env::var("PROFILE")? == "release" {
        (embed(&content, &out.join("content"), false)?, embed(&pages, &out.join("pages"), true)?)
    } else {
        (refer(&content), refer(&pages))
    };
    fs::write(out.join("content.rs"), content)?;
    Ok(fs::write(out.join("pages.rs"), pages)?)
}

fn refer(folder: &Path) -> String {
    format!("Files::Folder({folder:?}.into())")
}

/// A Rust expression for the folder's files, which are copied under `out`.
fn embed(folder: &Path, out: &Path, compress: bool) -> Result<String> {
    println!("cargo::rerun-if-changed={}", folder.display());
    if !folder.is_dir() {
        println!("cargo::warning=dist/ is missing, so this binary has no pages; see `./x build`");
        return Ok("Files::Embedded(&[])".into());
    }
    fs::create_dir_all(out)?;
    let mut table = String::from("Files::Embedded(&[\n");
    let mut add = |name: &str, bytes: &[u8]| -> Result<()> {
        let copy = out.join(table.len().to_string());
        fs::write(&copy, bytes)?;
        Ok(writeln!(table, "({name:?}, include_bytes!({copy:?})),")?)
    };
    for file in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        if file.file_type().is_dir() {
            continue;
        }
        let name = file.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let bytes = fs::read(file.path())?;
        add(&name, &bytes)?;
        if compress {
            add(&format!("{name}.br"), &brotli(&bytes)?)?;
            add(&format!("{name}.gz"), &gzip(&bytes)?)?;
        }
    }
    Ok(table + "])")
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &Default::default())?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
