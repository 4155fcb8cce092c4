//! The player's preferences.

use chuhe_records::Notation;
use serde::{Deserialize, Serialize};

use crate::choices::Choices;
use crate::named::named_enum;
use crate::store::Document;

named_enum! {
    /// A language of the interface, named by its BCP 47 tag.
    Language {
        English = "en",
        Simplified = "zh-Hans",
        Traditional = "zh-Hant",
        Vietnamese = "vi",
    }
}

named_enum! {
    /// Light or dark.
    Theme {
        System = "system",
        Light = "light",
        Dark = "dark",
    }
}

named_enum! {
    /// What is drawn on the pieces.
    PieceSet {
        Traditional = "traditional",
        Simplified = "simplified",
        Pictures = "pictures",
    }
}

named_enum! {
    /// How moves are written.
    MoveStyle {
        /// As is usual in the interface's language.
        Usual = "usual",
        Chinese = "chinese",
        Wxf = "wxf",
        Vietnamese = "vietnamese",
        Iccs = "iccs",
    }
}

impl Language {
    /// The first of the browser's language tags that we speak.
    pub fn preferred(tags: &[String]) -> Language {
        let spoken = |tag: &String| {
            let has = |names: &[&str]| {
                tag.split('-').any(|part| names.iter().any(|name| part.eq_ignore_ascii_case(name)))
            };
            match tag.split('-').next()? {
                "en" => Some(Language::English),
                "vi" => Some(Language::Vietnamese),
                "zh" | "yue" if has(&["Hans"]) => Some(Language::Simplified),
                "zh" | "yue" if has(&["Hant", "TW", "HK", "MO", "yue"]) => {
                    Some(Language::Traditional)
                }
                "zh" => Some(Language::Simplified),
                _ => None,
            }
        };
        tags.iter().find_map(spoken).unwrap_or_default()
    }
}

impl MoveStyle {
    /// The style that this means to a reader of that language, which is never the usual one.
    pub fn resolved(self, language: Language) -> MoveStyle {
        match self.notation(language) {
            Notation::Simplified | Notation::Traditional => MoveStyle::Chinese,
            Notation::Wxf => MoveStyle::Wxf,
            Notation::Vietnamese => MoveStyle::Vietnamese,
            Notation::Iccs => MoveStyle::Iccs,
        }
    }

    /// The notation that this means to a reader of that language.
    pub fn notation(self, language: Language) -> Notation {
        match (self, language) {
            (MoveStyle::Usual | MoveStyle::Chinese, Language::Traditional) => Notation::Traditional,
            (MoveStyle::Usual, Language::Simplified) | (MoveStyle::Chinese, _) => {
                Notation::Simplified
            }
            (MoveStyle::Usual, Language::English) | (MoveStyle::Wxf, _) => Notation::Wxf,
            (MoveStyle::Usual | MoveStyle::Vietnamese, _) => Notation::Vietnamese,
            (MoveStyle::Iccs, _) => Notation::Iccs,
        }
    }
}

/// One profile's preferences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Light or dark.
    pub theme: Theme,
    /// What is drawn on the pieces.
    pub pieces: PieceSet,
    /// How moves are written.
    pub notation: MoveStyle,
    /// Whether moves are heard.
    pub sound: bool,
    /// Whether each move waits to be confirmed.
    pub confirm_moves: bool,
    /// Whether the far player's pieces and clock are turned towards them.
    pub face_to_face: bool,
    /// The longest that the computer thinks about a move.
    pub thinking_seconds: u8,
    /// The last new game.
    pub choices: Choices,
    /// Whether this account's owner has said that the guest's games are somebody else's.
    pub declines_adoption: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            theme: Theme::System,
            pieces: PieceSet::Traditional,
            notation: MoveStyle::Usual,
            sound: true,
            confirm_moves: false,
            face_to_face: false,
            thinking_seconds: 1,
            choices: Choices::default(),
            declines_adoption: false,
        }
    }
}

impl Document for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u32 = 1;
}
