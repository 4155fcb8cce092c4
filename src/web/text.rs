//! The interface's words, from the catalogues that have been downloaded.
//!
//! Texts are not reactive: the shell draws the page again when the language changes.

use std::cell::{Cell, RefCell};
use std::hash::{DefaultHasher, Hasher};

use chuhe_game::settings::Language;
use js_sys::{JSON, Object, Reflect};
use leptos::prelude::ArcRwSignal;
use wasm_bindgen::JsCast;

use crate::browser::{fetch_fresh_text, fetch_text};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// The half of the page that a text is downloaded with.
#[derive(Clone, Copy, PartialEq)]
pub enum PageHalf {
    First,
    Second,
}

/// One language's texts for one half of the page.
struct Catalogue {
    of: (Language, PageHalf),
    /// In the order of their keys.
    texts: Vec<String>,
}

thread_local! {
    static SPOKEN: Cell<Language> = Cell::default();
    static CATALOGUES: RefCell<Vec<Catalogue>> = RefCell::default();
    static MISSING: ArcRwSignal<Option<Language>> = ArcRwSignal::default();
}

/// Reads a catalogue's texts, unless its keys are those of another release.
fn read(half: PageHalf, json: &str) -> Option<Vec<String>> {
    let catalogue: Object = JSON::parse(json).ok()?.dyn_into().ok()?;
    let keys = Object::keys(&catalogue).sort();
    let mut digest = DefaultHasher::new();
    digest.write(String::from(keys.join("")).as_bytes());
    if digest.finish() != KEY_DIGESTS[half as usize] {
        return None;
    }
    keys.iter().map(|key| Reflect::get(&catalogue, &key).ok()?.as_string()).collect()
}

/// Downloads a catalogue that is not here yet, afresh if the browser's cache has a stale one.
pub async fn download(language: Language, half: PageHalf) -> Option<()> {
    if !CATALOGUES.with_borrow(|all| all.iter().any(|it| it.of == (language, half))) {
        let path = format!("lang/{}{}.json", ["", "rest/"][half as usize], language.tag());
        let texts = match read(half, &fetch_text(&path).await?) {
            None => read(half, &fetch_fresh_text(&path).await?)?,
            Some(texts) => texts,
        };
        CATALOGUES.with_borrow_mut(|all| all.push(Catalogue { of: (language, half), texts }));
    }
    Some(())
}

/// Makes a language that has been downloaded the one that texts come from.
pub fn speak(language: Language) {
    SPOKEN.set(language);
}

/// The language that is spoken.
pub fn language() -> Language {
    SPOKEN.get()
}

/// The language that is wanted, if it could not be downloaded and the player has yet to be told.
pub fn missing_language() -> ArcRwSignal<Option<Language>> {
    MISSING.with(ArcRwSignal::clone)
}

impl Text {
    /// The text.
    pub fn get(self) -> String {
        let (half, index) = match (self as usize).checked_sub(FIRST_HALF_TEXTS) {
            None => (PageHalf::First, self as usize),
            Some(index) => (PageHalf::Second, index),
        };
        CATALOGUES.with_borrow(|all| {
            let catalogue = all.iter().find(|it| it.of == (language(), half));
            catalogue.and_then(|it| it.texts.get(index).cloned()).unwrap_or_default()
        })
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
