//! The interface's words, from the one catalogue that has been downloaded.
//!
//! Texts are not reactive: the shell draws the page again when the language changes.

use std::cell::RefCell;

use chuhe_model::Named;
use chuhe_model::settings::Language;
use js_sys::{Array, JSON};

use crate::browser::{fetch_fresh_text, fetch_text};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

thread_local! {
    /// The texts stay in JavaScript until they are asked for: the first screen needs few of them.
    static CATALOGUE: RefCell<(Language, Array)> = RefCell::default();
}

/// The build ships a catalogue as its texts in the order of their keys, and then a stamp.
fn unpack(json: Option<String>) -> Option<Array> {
    let texts = Array::from(&JSON::parse(&json?).ok()?);
    (texts.pop().as_string()? == STAMP).then_some(texts)
}

/// Downloads a language's catalogue. The browser's cache may hold that of another release.
pub async fn download(language: Language) -> Option<Array> {
    let path = format!("lang/{}.json", language.name());
    match unpack(fetch_text(&path).await) {
        None => unpack(fetch_fresh_text(&path).await),
        catalogue => catalogue,
    }
}

/// Makes a downloaded catalogue the one that texts come from.
pub fn speak(language: Language, catalogue: Array) {
    CATALOGUE.set((language, catalogue));
}

/// The language that is spoken.
pub fn language() -> Language {
    CATALOGUE.with_borrow(|(language, _)| *language)
}

impl Text {
    /// The text.
    pub fn get(self) -> String {
        CATALOGUE.with_borrow(|(_, texts)| texts.get(self as u32).as_string().unwrap_or_default())
    }

    /// The text with `{0}`, `{1}` and so on filled in. Braces in a value stay as they are.
    pub fn with(self, values: &[&str]) -> String {
        let template = self.get();
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (number, rest) = piece.split_once('}').unwrap_or(("", piece));
            text.push_str(number.parse().ok().and_then(|n: usize| values.get(n)).unwrap_or(&""));
            text.push_str(rest);
        }
        text
    }

    /// The text with `{0}` filled in by a number.
    pub fn with_number(self, number: usize) -> String {
        self.with(&[&number.to_string()])
    }
}
