//! Puts the shipped content and the built pages inside a release binary.
//!
//! Other builds read both from the checkout as they run, so an edit needs no rebuild, unless
//! `AUGURY_EMBED` is set.

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    io::{self, Write as _},
    path::{Path, PathBuf},
    process::Command,
};

use brotli::enc::BrotliEncoderParams;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=AUGURY_EMBED");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let (content, mut pages) = (root.join("public/content"), root.join("dist"));
    let (content, pages) = if is_release() || env::var_os("AUGURY_EMBED").is_some() {
        // Cargo leaves this file in the checkouts that it makes for `cargo install --git`.
        if root.join(".cargo-ok").exists() {
            pages = build_pages(&root, &out.join("source"))?;
        }
        (embed(&content, &out.join("content"), false)?, embed(&pages, &out.join("pages"), true)?)
    } else {
        (refer(&content), refer(&pages))
    };
    fs::write(out.join("content.rs"), content)?;
    Ok(fs::write(out.join("pages.rs"), pages)?)
}

fn is_release() -> bool {
    env::var_os("PROFILE").is_some_and(|profile| profile == "release")
}

/// Does what `./x build` would have done first, in a `copy`, since cargo's checkout is not ours.
fn build_pages(root: &Path, copy: &Path) -> Result<PathBuf> {
    let is_source =
        |file: &walkdir::DirEntry| !matches!(file.file_name().to_str(), Some(".git" | "target"));
    for file in walkdir::WalkDir::new(root).into_iter().filter_entry(is_source) {
        let file = file?;
        let target = copy.join(file.path().strip_prefix(root)?);
        if file.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            fs::copy(file.path(), target)?;
        }
    }
    let script =
        "source tools/install.sh; source tools/build.sh; cargo fetch --locked; build_release_pages";
    let mut bash = Command::new("bash");
    bash.args(["-ec", script]).current_dir(copy).stdout(io::stderr());
    // These describe the server's build, and a shared target folder would be locked by it.
    let ours =
        ["CARGO_CFG_", "CARGO_FEATURE_", "CARGO_ENCODED_", "CARGO_TARGET_DIR", "CARGO_BUILD_"];
    for (name, _) in env::vars_os() {
        if ours.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            bash.env_remove(name);
        }
    }
    if !bash.status()?.success() {
        return Err("the pages need trunk and the wasm32 target; see docs/hosting.md".into());
    }
    Ok(copy.join("dist"))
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
    // A static, because a constant's bytes are copied into each place that it is inlined.
    let mut table = String::from("{ static FILES: &[(&str, &[u8])] = &[\n");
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
    Ok(table + "]; Files::Embedded(FILES) }")
}

fn brotli(mut bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = Vec::new();
    // The best quality takes a minute, which only a release is worth.
    let quality = if is_release() { 11 } else { 4 };
    let params = BrotliEncoderParams { quality, ..Default::default() };
    brotli::BrotliCompress(&mut bytes, &mut packed, &params)?;
    Ok(packed)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
