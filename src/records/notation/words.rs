//! Reading a move that is spelt out, as `Pháo 2 bình 5` and `Cannon 2 traverses 5` are.

use arrayvec::ArrayString;
use chuhe_rules::Role;

use super::MoveDirection::{self, Back, Forward, Sideways};
use super::description::{MoveDescription, PlaceOnFile, RelativeMove};
use super::latin::{self, digit, ended, spaced};
use super::vietnamese;
use crate::scanner::Scanner;

/// A language's words for the parts of a move, in lower case and without accents.
pub(super) struct MoveWords {
    role: fn(&str) -> Option<Role>,
    place: fn(&str) -> Option<PlaceOnFile>,
    direction: fn(&str) -> Option<MoveDirection>,
    sign: fn(char) -> Option<MoveDirection>,
    numerals: [&'static str; 9],
}

pub(super) const VIETNAMESE: MoveWords = MoveWords {
    role: |word| match word {
        "soai" => Some(Role::General),
        "si" | "sy" => Some(Role::Advisor),
        "tuong" | "voi" => Some(Role::Elephant),
        "ma" | "ngua" => Some(Role::Horse),
        "xe" | "xa" => Some(Role::Chariot),
        "phao" => Some(Role::Cannon),
        "binh" | "tot" | "chot" => Some(Role::Soldier),
        _ => None,
    },
    place: |word| match word {
        "truoc" | "tien" => Some(PlaceOnFile::Front),
        "giua" | "trung" => Some(PlaceOnFile::Middle),
        "sau" | "hau" => Some(PlaceOnFile::Rear),
        _ => None,
    },
    direction: |word| match word {
        "tan" | "tien" | "len" => Some(Forward),
        "thoai" | "thoi" | "lui" | "xuong" => Some(Back),
        "binh" | "ngang" | "sang" => Some(Sideways),
        _ => None,
    },
    sign: |c| vietnamese::direction(c).or(latin::direction(c)),
    numerals: ["mot", "hai", "ba", "bon", "nam", "sau", "bay", "tam", "chin"],
};

pub(super) const ENGLISH: MoveWords = MoveWords {
    role: |word| match word {
        "king" | "general" | "marshal" => Some(Role::General),
        "advisor" | "adviser" | "guard" | "assistant" => Some(Role::Advisor),
        "elephant" | "bishop" | "minister" => Some(Role::Elephant),
        "horse" | "knight" => Some(Role::Horse),
        "chariot" | "rook" => Some(Role::Chariot),
        "cannon" | "canon" => Some(Role::Cannon),
        "soldier" | "pawn" => Some(Role::Soldier),
        _ => None,
    },
    place: |word| match word {
        "front" => Some(PlaceOnFile::Front),
        "middle" => Some(PlaceOnFile::Middle),
        "rear" | "back" => Some(PlaceOnFile::Rear),
        _ => None,
    },
    direction: |word| match word.strip_suffix('s').unwrap_or(word) {
        "advance" | "forward" | "up" | "plu" => Some(Forward),
        "retreat" | "back" | "backward" | "down" | "minu" => Some(Back),
        "traverse" | "acros" | "sideway" | "horizontal" | "horizontally" => Some(Sideways),
        "shift" | "slide" | "equal" | "to" => Some(Sideways),
        _ => None,
    },
    sign: latin::direction,
    numerals: ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
};

/// Whether it is a letter, and no Chinese character.
pub(super) fn is_latin(c: char) -> bool {
    c.is_alphabetic() && c < '\u{2e80}'
}

/// The next word in lower case and without its accents, which many leave out.
pub(super) fn word(text: &mut Scanner) -> Option<ArrayString<12>> {
    const VOWELS: [(char, &str); 6] = [
        ('a', "áàãảăấẩâậ"),
        ('e', "ếêề"),
        ('i', "íìĩ"),
        ('o', "ốộôớợơ"),
        ('u', "ưữùự"),
        ('y', "ỹ"),
    ];
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36f}');
    let mut word = ArrayString::new();
    text.blanks();
    while let Some(c) = text.take(|c| (is_latin(c) || is_accent(c)).then_some(c)) {
        if c.is_ascii() {
            word.try_push(c.to_ascii_lowercase()).ok()?;
            continue;
        }
        for c in c.to_lowercase().filter(|&c| !is_accent(c)) {
            let vowel = VOWELS.iter().find(|(_, accented)| accented.contains(c));
            word.try_push(vowel.map_or(c, |&(bare, _)| bare)).ok()?;
        }
    }
    Some(word)
}

impl MoveWords {
    pub fn is_role(&self, word: &str) -> bool {
        (self.role)(word).is_some()
    }

    /// A digit or its name.
    pub fn number(&self, text: &mut Scanner) -> Option<u8> {
        let named = |text: &mut Scanner| {
            let word = word(text)?;
            self.numerals
                .iter()
                .position(|&numeral| numeral == word.as_str())
                .map(|at| at as u8 + 1)
        };
        text.blanks().take(digit).or_else(|| text.attempt(named))
    }

    /// A direction in words, and the blanks after it.
    pub fn direction_word(&self, text: &mut Scanner) -> Option<MoveDirection> {
        text.attempt(|text| {
            let skip = |text: &mut Scanner, idle: [&str; 2]| {
                text.attempt(|text| word(text).filter(|word| idle.contains(&word.as_str())))
            };
            skip(text, ["moves", "goes"]);
            let direction = (self.direction)(&word(text)?)?;
            skip(text, ["to", "by"]);
            text.blanks();
            Some(direction)
        })
    }

    pub fn relative(&self, text: &mut Scanner) -> Option<MoveDescription> {
        // No word has one letter, and most of what comes by here has.
        let mut second = *text;
        second.take(Some).filter(|_| second.sees(char::is_alphabetic))?;
        let first = word(text)?;
        let before = (self.place)(&first);
        let name = if before.is_some() { word(text)? } else { first };
        let role = (self.role)(&name)?;
        // Only its accent tells sáu, six, from sau, rear.
        let is_six = ["sáu", "sÁu", "sa\u{301}u"].iter().any(|six| { *text }.blanks().eat(six));
        let after = |text: &mut Scanner| (self.place)(&word(text)?).filter(|_| !is_six);
        let place = before.or_else(|| text.attempt(after));
        let file = self.number(text);
        place.map(drop).or(file.map(drop))?;
        let (direction, number) = match self.direction_word(text) {
            Some(direction) => (direction, self.number(text)?),
            None => (spaced(text, self.sign)?, text.take(digit)?),
        };
        let relative = RelativeMove { role, place, file, direction, number };
        let relative = if &name == "tuong" { relative.or_generals() } else { relative };
        ended(*text, MoveDescription::Relative(relative))
    }
}
