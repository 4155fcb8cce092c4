//! The four catalogues say the same things.

use std::collections::{BTreeMap, BTreeSet};

use chuhe_model::Named;
use chuhe_model::settings::Language;

/// One of the site's files that comes in each language.
pub fn translation<T: serde::de::DeserializeOwned>(folder: &str, language: Language) -> T {
    let path = format!("../../public/{folder}/{}.json", language.name());
    serde_json::from_str(&std::fs::read_to_string(&path).unwrap())
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn blanks(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
}

#[test]
fn every_text_is_in_every_language_with_the_same_blanks() {
    let english: BTreeMap<String, String> = translation("lang", Language::English);
    for &language in Language::ALL {
        let catalogue: BTreeMap<String, String> = translation("lang", language);
        assert!(catalogue.keys().eq(english.keys()), "{language:?}");
        for (key, text) in &catalogue {
            assert!(!text.trim().is_empty(), "{language:?} {key}");
            assert_eq!(blanks(text), blanks(&english[key]), "{language:?} {key}");
        }
    }
}
