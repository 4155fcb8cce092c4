//! The player's preferences.

use std::ops::Not;

use chuhe_game::choices::{Choices, Opponent, SideChoice};
use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::{BoardStyle, ColorScheme, Language, MoveStyle, PieceSet, Settings};
use chuhe_uci::Character;
use serde::{Deserialize, Serialize};

use super::characters::{self, LAST_LEVEL};
use super::terms::{CaptureViewV1, HandicapV1, RuleSetV1, TimeControlV1};
use crate::store::{Document, StoredFormat, Unreadable};

/// `public/boot.js` reads `language` and `theme` too.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct SettingsV1 {
    language: Option<LanguageV1>,
    theme: ColorSchemeV1,
    pieces: PieceSetV1,
    /// Whether they follow the language instead, as they do until the player chooses.
    #[serde(skip_serializing_if = "Not::not")]
    usual_pieces: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardStyleV1>,
    #[serde(skip_serializing_if = "Not::not")]
    no_vibration: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    familiarity: Option<FamiliarityV1>,
    notation: MoveStyleV1,
    sound: bool,
    confirm_moves: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<bool>,
    face_to_face: bool,
    thinking_seconds: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    captures: Option<CaptureViewV1>,
    choices: ChoicesV1,
    declines_adoption: bool,
}

#[derive(Serialize, Deserialize)]
struct ChoicesV1 {
    opponent: OpponentV1,
    level: u8,
    /// The number of a character that stands between `level` and the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    character: Option<u8>,
    side: SideChoiceV1,
    names: [String; 2],
    handicap: HandicapV1,
    control: Option<TimeControlV1>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RuleSetV1>,
}

frozen_enum! {
    LanguageV1 for Language {
        English = "en",
        Simplified = "zh-Hans",
        Traditional = "zh-Hant",
        Vietnamese = "vi",
    }
}

frozen_enum! {
    ColorSchemeV1 for ColorScheme { System = "system", Light = "light", Dark = "dark", }
}

frozen_enum! {
    PieceSetV1 for PieceSet {
        Traditional = "traditional",
        Simplified = "simplified",
        Pictures = "pictures",
    }
}

frozen_enum! {
    BoardStyleV1 for BoardStyle { Wood = "wood", Paper = "paper", Bamboo = "bamboo", Jade = "jade", }
}

frozen_enum! {
    FamiliarityV1 for Familiarity {
        New = "new",
        KnowsRules = "knows-rules",
        PlaysOften = "plays-often",
    }
}

frozen_enum! {
    MoveStyleV1 for MoveStyle {
        Usual = "usual",
        Chinese = "chinese",
        Wxf = "wxf",
        Vietnamese = "vietnamese",
        Iccs = "iccs",
    }
}

frozen_enum! {
    OpponentV1 for Opponent { Computer = "computer", Local = "local", Friend = "friend", }
}

frozen_enum! {
    SideChoiceV1 for SideChoice { Red = "red", Random = "random", Black = "black", }
}

impl StoredFormat for SettingsV1 {
    const VERSION: u32 = 1;
}

/// What a field that is absent means.
impl Default for SettingsV1 {
    fn default() -> SettingsV1 {
        SettingsV1 {
            language: None,
            theme: ColorSchemeV1::System,
            pieces: PieceSetV1::Traditional,
            usual_pieces: false,
            board: None,
            no_vibration: false,
            familiarity: None,
            notation: MoveStyleV1::Usual,
            sound: true,
            confirm_moves: false,
            coach: None,
            face_to_face: false,
            thinking_seconds: 1,
            captures: None,
            choices: ChoicesV1 {
                opponent: OpponentV1::Computer,
                level: 3,
                character: None,
                side: SideChoiceV1::Red,
                names: Default::default(),
                handicap: HandicapV1::None,
                control: None,
                rules: None,
            },
            declines_adoption: false,
        }
    }
}

impl Document for Settings {
    const KIND: &'static str = "settings";
    type Format = SettingsV1;

    fn to_format(&self) -> SettingsV1 {
        let choices = &self.choices;
        SettingsV1 {
            language: self.language.map(Into::into),
            theme: self.color_scheme.into(),
            pieces: self.pieces.unwrap_or_default().into(),
            usual_pieces: self.pieces.is_none(),
            board: (self.board != BoardStyle::Wood).then(|| self.board.into()),
            no_vibration: !self.vibration,
            familiarity: self.familiarity.map(Into::into),
            notation: self.notation.into(),
            sound: self.sound,
            confirm_moves: self.confirm_moves,
            coach: self.coach.then_some(true),
            face_to_face: self.face_to_face,
            thinking_seconds: self.thinking_seconds,
            captures: self.captures.map(Into::into),
            choices: ChoicesV1 {
                opponent: choices.opponent.into(),
                level: choices.character.level_reached(),
                character: Some(characters::freeze(choices.character))
                    .filter(|&it| it > LAST_LEVEL),
                side: choices.side.into(),
                names: choices.names.clone(),
                handicap: choices.handicap.into(),
                control: choices.control.map(Into::into),
                rules: RuleSetV1::freeze(choices.rules),
            },
            declines_adoption: self.declines_adoption,
        }
    }

    fn from_format(stored: SettingsV1) -> Result<Settings, Unreadable> {
        let choices = stored.choices;
        Ok(Settings {
            language: stored.language.map(Into::into),
            color_scheme: stored.theme.into(),
            pieces: (!stored.usual_pieces).then(|| stored.pieces.into()),
            board: stored.board.map_or(BoardStyle::Wood, Into::into),
            vibration: !stored.no_vibration,
            familiarity: stored.familiarity.map(Into::into),
            notation: stored.notation.into(),
            sound: stored.sound,
            confirm_moves: stored.confirm_moves,
            coach: stored.coach == Some(true),
            face_to_face: stored.face_to_face,
            thinking_seconds: stored.thinking_seconds,
            captures: stored.captures.map(Into::into),
            choices: Choices {
                opponent: choices.opponent.into(),
                character: characters::thaw(choices.character.unwrap_or(choices.level))
                    .unwrap_or(Character::USUAL),
                side: choices.side.into(),
                names: choices.names,
                handicap: choices.handicap.into(),
                control: choices.control.map(Into::into),
                rules: RuleSetV1::thaw(choices.rules),
                ..Choices::default()
            },
            declines_adoption: stored.declines_adoption,
        })
    }
}
