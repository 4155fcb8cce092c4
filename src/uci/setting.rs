//! The engine's options.

use std::fmt;
use std::str::SplitWhitespace;

use chuhe_rules::{RuleSet, Variant};

use crate::words::value;
use crate::{Character, ParseError};

/// An option with its new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// Megabytes for the transposition table. The engine takes no more than it may.
    Hash(u32),
    /// How many best lines to report.
    MultiPv(u8),
    /// Plays as the character that is this level, from 1 to 10.
    Level(u8),
    /// Plays as that character.
    Character(Character),
    /// Whether to play from the opening book.
    OwnBook(bool),
    /// Decides book moves and a weak level's oversights: the engine has no other randomness.
    Seed(u32),
    /// The rule set of the game that `position` gives.
    Rules(RuleSet),
    /// What `position` means by `startpos`, and by a FEN that does not show its variant.
    Variant(Variant),
}

impl Setting {
    pub(crate) fn read(words: &mut SplitWhitespace) -> Result<Setting, ParseError> {
        let (Some("name"), Some(name), Some("value")) = (words.next(), words.next(), words.next())
        else {
            return Err(ParseError::Value("setoption".into()));
        };
        let setting = match name.to_ascii_lowercase().as_str() {
            "hash" => Setting::Hash(value(words, name)?),
            "multipv" => Setting::MultiPv(value(words, name)?),
            "level" => Setting::Level(value(words, name)?),
            "character" => {
                let character = words.next().and_then(Character::from_name);
                Setting::Character(character.ok_or_else(|| ParseError::Value(name.into()))?)
            }
            "ownbook" => Setting::OwnBook(value(words, name)?),
            "seed" => Setting::Seed(value(words, name)?),
            "rules" => {
                let rules = words.next().and_then(RuleSet::from_name);
                Setting::Rules(rules.ok_or_else(|| ParseError::Value(name.into()))?)
            }
            "uci_variant" => {
                let variant = words.next().and_then(Variant::from_name);
                Setting::Variant(variant.ok_or_else(|| ParseError::Value(name.into()))?)
            }
            _ => return Err(ParseError::Unknown(name.into())),
        };
        match setting {
            Setting::Hash(0) | Setting::MultiPv(0) => Err(ParseError::Value(name.into())),
            Setting::Level(n) if Character::of_level(n).is_none() => {
                Err(ParseError::Value(name.into()))
            }
            _ => Ok(setting),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, value): (&str, &dyn fmt::Display) = match self {
            Setting::Hash(megabytes) => ("Hash", megabytes),
            Setting::MultiPv(lines) => ("MultiPV", lines),
            Setting::Level(number) => ("Level", number),
            Setting::Character(character) => ("Character", &character.name()),
            Setting::OwnBook(on) => ("OwnBook", on),
            Setting::Seed(seed) => ("Seed", seed),
            Setting::Rules(rules) => ("Rules", &rules.name()),
            Setting::Variant(variant) => ("UCI_Variant", &variant.name()),
        };
        write!(f, "name {name} value {value}")
    }
}
