//! Finds the corpus for the native tests that need it. Each includes this file as a module.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io, thread};

/// The text of a corpus file. Without a corpus it reports the test as skipped and gives `None`.
pub fn read(file: &str) -> Option<String> {
    read_bytes(file).map(|bytes| String::from_utf8(bytes).unwrap())
}

/// The same for a file in any encoding.
pub fn read_bytes(file: &str) -> Option<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = env::var_os("CHUHE_CORPUS").map_or("../shared/corpus".into(), PathBuf::from);
    let folder = root.join(folder);
    if folder.is_dir() {
        return Some(fs::read(folder.join(file)).unwrap());
    }
    assert!(env::var("CHUHE_REQUIRE_CORPUS").as_deref() != Ok("1"), "no corpus in {folder:?}");
    // Straight to the stream: the test runner hides what a passing test prints.
    let test = thread::current().name().unwrap_or(file).to_owned();
    io::stderr().write_all(format!("skipped: {test} (no corpus)\n").as_bytes()).unwrap();
    None
}
