//! The compositions' titles and the masters' names in each language.

use chuhe_game::settings::Language;

/// A table with a row for each title or book: as published, and then in each language.
#[derive(Debug)]
pub struct PuzzleTitles(pub String);

impl PuzzleTitles {
    /// A title in that language. Whatever the table lacks stays as it is.
    pub fn translate(&self, title: &str, language: Language) -> String {
        let parts = title.split(" · ").map(|part| self.part(part, language).unwrap_or(part.into()));
        parts.collect::<Vec<_>>().join(" · ")
    }

    /// In the table, `#` stands for a number.
    fn part(&self, part: &str, language: Language) -> Option<String> {
        let number = part.trim_matches(|c: char| !c.is_ascii_digit());
        let key = if number.is_empty() { part.into() } else { part.replace(number, "#") };
        let cells = self.0.lines().find_map(|row| row.strip_prefix(&key)?.strip_prefix('\t'))?;
        Some(cells.split('\t').nth(language as usize)?.replace('#', number))
    }
}

/// A table with a row for each well-known player: the name in each language, and other spellings.
#[derive(Debug)]
pub struct PlayerNames(pub String);

impl PlayerNames {
    /// A name in that language. One that the table lacks stays as it is, unless it is in Chinese
    /// characters and the language is not.
    pub fn translate<'a>(&'a self, name: &'a str, language: Language) -> Option<&'a str> {
        let is_legible = language.is_chinese() || name.chars().all(|c| c < '\u{2e80}');
        let row = self.0.lines().find(|row| row.split('\t').any(|cell| cell == name));
        row.and_then(|row| row.split('\t').nth(language as usize)).or(is_legible.then_some(name))
    }
}
