//! The player's preferences.

use chuhe_records::Notation;
use strum::{IntoStaticStr, VariantArray};

use crate::CaptureView;
use crate::choices::{Choices, Opponent};
use crate::familiarity::Familiarity;

/// A language of the interface, named by its BCP 47 tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Language {
    /// English.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// 简体中文.
    #[strum(serialize = "zh-Hans")]
    Simplified,
    /// 繁體中文.
    #[strum(serialize = "zh-Hant")]
    Traditional,
    /// Tiếng Việt.
    #[strum(serialize = "vi")]
    Vietnamese,
}

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ColorScheme {
    /// As the device is set.
    #[default]
    System,
    /// Ink on paper.
    Light,
    /// For the evening.
    Dark,
}

/// What is drawn on the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum PieceSet {
    /// 車, 馬.
    #[default]
    Traditional,
    /// 车, 马.
    Simplified,
    /// For those who read no Chinese.
    Pictures,
}

/// What the board is made of. The stylesheet knows it by its name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardStyle {
    /// Pale wood.
    #[default]
    Wood,
    /// Red lines on rice paper.
    Paper,
    /// Slats of bamboo.
    Bamboo,
    /// Green stone.
    Jade,
}

/// How moves are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum MoveStyle {
    /// As is usual in the interface's language.
    #[default]
    Usual,
    /// 炮二平五.
    Chinese,
    /// C2=5.
    Wxf,
    /// P2-5.
    Vietnamese,
    /// Coordinates.
    Iccs,
}

impl Language {
    /// Its BCP 47 tag, which also names its files.
    pub fn tag(self) -> &'static str {
        self.into()
    }

    /// Whether it is written in the pieces' characters.
    pub fn is_chinese(self) -> bool {
        matches!(self, Language::Simplified | Language::Traditional)
    }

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// Light or dark.
    pub color_scheme: ColorScheme,
    /// What is drawn on the pieces. `None` follows the language.
    pub pieces: Option<PieceSet>,
    /// What the board is made of.
    pub board: BoardStyle,
    /// Whether captures, checks and results are felt, while they are heard.
    pub vibration: bool,
    /// What the player answered on their first visit.
    pub familiarity: Option<Familiarity>,
    /// How moves are written.
    pub notation: MoveStyle,
    /// Whether moves are heard.
    pub sound: bool,
    /// Whether each move waits to be confirmed.
    pub confirm_moves: bool,
    /// Whether a coach warns of a move that hangs a piece or allows a mate.
    pub coach: bool,
    /// Whether the far player's pieces and clock are turned towards them.
    pub face_to_face: bool,
    /// The longest that the computer thinks about a move.
    pub thinking_seconds: u8,
    /// Who sees a captured face-down piece. `None` follows the language.
    pub captures: Option<CaptureView>,
    /// The last new game.
    pub choices: Choices,
    /// Whether this account's owner has said that the guest's games are somebody else's.
    pub declines_adoption: bool,
}

impl Settings {
    /// The pieces that were chosen, or else those that readers of that language know.
    pub fn piece_set(&self, language: Language) -> PieceSet {
        self.pieces.unwrap_or(match language {
            Language::Simplified => PieceSet::Simplified,
            _ => PieceSet::Traditional,
        })
    }

    /// Who sees a captured face-down piece: as chosen, or else as speakers of that language play.
    pub fn capture_view(&self, language: Language) -> CaptureView {
        self.captures.unwrap_or(match language {
            Language::Vietnamese => CaptureView::Both,
            _ => CaptureView::Capturer,
        })
    }

    /// Takes a first visitor's answer, which picks their opponent. One who is new and reads no
    /// Chinese gets the pictures, unless they have chosen their pieces.
    pub fn introduce(&mut self, familiarity: Familiarity, reads_chinese: bool) {
        self.familiarity = Some(familiarity);
        self.choices.opponent = Opponent::Computer;
        self.choices.character = familiarity.opponent();
        if familiarity == Familiarity::New && !reads_chinese {
            self.pieces.get_or_insert(PieceSet::Pictures);
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            color_scheme: ColorScheme::System,
            pieces: None,
            board: BoardStyle::Wood,
            vibration: true,
            familiarity: None,
            notation: MoveStyle::Usual,
            sound: true,
            confirm_moves: false,
            coach: false,
            face_to_face: false,
            thinking_seconds: 1,
            captures: None,
            choices: Choices::default(),
            declines_adoption: false,
        }
    }
}
