//! The interface's words, from the one catalogue that has been downloaded.
//!
//! Texts are not reactive: the shell draws the page again when the language changes.

use std::cell::RefCell;
use std::collections::BTreeMap;

use chuhe_game::settings::Language;
use leptos::prelude::ArcRwSignal;

use crate::browser::{fetch_fresh_text, fetch_text};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// One language's texts.
#[derive(Default)]
pub struct Catalogue {
    language: Language,
    /// In the order of [`KEYS`].
    texts: Vec<String>,
}

thread_local! {
    static SPOKEN: RefCell<Catalogue> = RefCell::default();
    static MISSING: ArcRwSignal<Option<Language>> = ArcRwSignal::default();
}

impl Catalogue {
    /// Reads a catalogue, unless its keys are those of another release.
    fn read(language: Language, json: &str) -> Option<Catalogue> {
        let texts: BTreeMap<String, String> = serde_json::from_str(json).ok()?;
        let is_ours = texts.keys().eq(KEYS.split(' '));
        is_ours.then(|| Catalogue { language, texts: texts.into_values().collect() })
    }

    /// Downloads a language's catalogue, afresh if the browser's cache has a stale one.
    pub async fn download(language: Language) -> Option<Catalogue> {
        let path = format!("lang/{}.json", language.tag());
        match Catalogue::read(language, &fetch_text(&path).await?) {
            None => Catalogue::read(language, &fetch_fresh_text(&path).await?),
            catalogue => catalogue,
        }
    }

    /// Makes it the one that texts come from.
    pub fn speak(self) {
        SPOKEN.set(self);
    }
}

/// The language that is spoken.
pub fn language() -> Language {
    SPOKEN.with_borrow(|spoken| spoken.language)
}

/// The language that is wanted, if it could not be downloaded and the player has yet to be told.
pub fn missing_language() -> ArcRwSignal<Option<Language>> {
    MISSING.with(ArcRwSignal::clone)
}

impl Text {
    /// The text.
    pub fn get(self) -> String {
        SPOKEN.with_borrow(|spoken| spoken.texts.get(self as usize).cloned().unwrap_or_default())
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
