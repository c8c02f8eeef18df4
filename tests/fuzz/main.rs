//! libFuzzer's entry point, for the parser that `AUGURY_FUZZ` names. `./x fuzz` builds and runs it.

#![no_main]

use std::{env, fs, sync::OnceLock};

use augury_fuzz::{PARSERS, Parser};

static PARSER: OnceLock<Parser> = OnceLock::new();

fn choose_parser() {
    let name = env::var("AUGURY_FUZZ").expect("AUGURY_FUZZ names a parser");
    let (_, parser) =
        PARSERS.into_iter().find(|(known, _)| *known == name).expect("a known parser");
    PARSER.get_or_init(|| parser);
    if name == "save" {
        let corpus = env::args().nth(1).expect("a corpus folder");
        fs::write(format!("{corpus}/seed"), augury_fuzz::saved_run()).expect("a writable corpus");
    }
}

libfuzzer_sys::fuzz_target!(init: choose_parser(), |bytes: &[u8]| {
    if let (Some(parse), Ok(text)) = (PARSER.get(), str::from_utf8(bytes)) {
        parse(text);
    }
});
