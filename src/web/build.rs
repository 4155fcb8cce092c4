//! Makes an enum of the catalogues' keys. A key or a placeholder that one language lacks fails the
//! build, and a key that the code does not use is dead code to the linter.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "../../public/lang";

/// Each key in a folder's files, with the placeholders of its text.
fn shape(folder: &Path) -> BTreeSet<(String, Vec<u8>)> {
    let mut catalogue = BTreeMap::new();
    let paths = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    for path in paths.filter(|path| path.is_file()) {
        let topic: BTreeMap<String, String> = serde_json::from_slice(&fs::read(&path).unwrap())
            .unwrap_or_else(|error| panic!("{path:?}: {error}"));
        for (key, text) in topic {
            assert!(catalogue.insert(key.clone(), text).is_none(), "{path:?} repeats {key}");
        }
    }
    let placeholders =
        |text: &str| (0..10).filter(|n| text.contains(&format!("{{{n}}}"))).collect();
    catalogue.into_iter().map(|(key, text)| (key, placeholders(&text))).collect()
}

/// The keys that every language has in that part of its folder.
fn keys(part: &str) -> Vec<String> {
    let english = shape(&Path::new(FOLDER).join("en").join(part));
    for language in fs::read_dir(FOLDER).unwrap() {
        let path = language.unwrap().path().join(part);
        let other = shape(&path);
        let differences: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "{path:?} differs from English in {differences:?}");
    }
    english.into_iter().map(|(key, _)| key).collect()
}

fn digest(keys: &[String]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(keys.concat().as_bytes());
    hasher.finish()
}

fn main() {
    // The tool that splits the page in two follows these to learn what calls what.
    println!("cargo::rustc-link-arg-bins=--emit-relocs");
    println!("cargo::rerun-if-changed={FOLDER}");
    let (first, rest) = (keys(""), keys("rest"));
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variant = |key: &String| key.split(['.', '_']).map(capitalised).collect();
    let variants: Vec<String> = first.iter().chain(&rest).map(variant).collect();
    let code = format!(
        "/// A key of the catalogues: `play.undo` is `PlayUndo`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text {{ {} }}
        /// How many of them, from the first on, are the first half's.
        const FIRST_HALF_TEXTS: usize = {};
        /// A hash of each half's keys, in order.
        const KEY_DIGESTS: [u64; 2] = {:?};",
        variants.join(", "),
        first.len(),
        [digest(&first), digest(&rest)],
    );
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("text.rs"), code).unwrap();
}
