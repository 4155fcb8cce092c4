//! Makes an enum of the catalogues' keys. A key or a placeholder that one language lacks fails the
//! build, and a key that the code does not use is dead code to the linter.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "../../public/lang";

/// Each key in a language's folder, with the placeholders of its text.
fn shape(folder: &Path) -> BTreeSet<(String, Vec<u8>)> {
    let mut catalogue = BTreeMap::new();
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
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

fn main() {
    // The tool that splits the page in two follows these to learn what calls what.
    println!("cargo::rustc-link-arg-bins=--emit-relocs");
    println!("cargo::rerun-if-changed={FOLDER}");
    let english = shape(&Path::new(FOLDER).join("en"));
    for language in fs::read_dir(FOLDER).unwrap() {
        let path = language.unwrap().path();
        let other = shape(&path);
        let differences: Vec<_> = english.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "{path:?} differs from English in {differences:?}");
    }

    let keys: Vec<&str> = english.iter().map(|(key, _)| key.as_str()).collect();
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variants: Vec<String> =
        keys.iter().map(|key| key.split(['.', '_']).map(capitalised).collect()).collect();
    let code = format!(
        "/// A key of the catalogues: `play.undo` is `PlayUndo`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Text {{ {} }}
        /// The keys, in the order of the variants, between spaces.
        const KEYS: &str = {:?};",
        variants.join(", "),
        keys.join(" "),
    );
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("text.rs"), code).unwrap();
}
