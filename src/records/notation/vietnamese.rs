//! Reading Vietnamese notation, in letters (`P2-5`) or in words (`Pháo 2 bình 5`).

use arrayvec::ArrayString;
use chuhe_rules::Role;

use super::MoveDirection;
use super::description::{MoveDescription, PlaceOnFile, RelativeMove};
use super::latin::{digit, ended};
use crate::scanner::Scanner;

pub(super) fn relative(text: &mut Scanner) -> Option<MoveDescription> {
    let relative = text.attempt(in_letters).or_else(|| in_words(text))?;
    ended(*text, MoveDescription::Relative(relative))
}

fn in_letters(text: &mut Scanner) -> Option<RelativeMove> {
    let role = if text.eat("Tg") {
        Role::General
    } else {
        text.take(|c| match c.to_ascii_uppercase() {
            'S' => Some(Role::Advisor),
            'T' => Some(Role::Elephant),
            'M' => Some(Role::Horse),
            'X' => Some(Role::Chariot),
            'P' => Some(Role::Cannon),
            'B' => Some(Role::Soldier),
            _ => None,
        })?
    };
    let place = text.take(|c| match c.to_ascii_lowercase() {
        't' => Some(PlaceOnFile::Front),
        'g' => Some(PlaceOnFile::Middle),
        's' => Some(PlaceOnFile::Rear),
        _ => None,
    });
    let (place, file) = match (place, text.take(digit), text.take(digit)) {
        (None, Some(nth), Some(file)) if role == Role::Soldier => {
            (Some(PlaceOnFile::Nth(nth)), Some(file))
        }
        (None, None, _) | (_, _, Some(_)) => return None,
        (place, file, None) => (place, file),
    };
    let direction = text.take(|c| match c {
        '.' => Some(MoveDirection::Forward),
        '/' => Some(MoveDirection::Back),
        '-' => Some(MoveDirection::Sideways),
        _ => None,
    })?;
    Some(RelativeMove { role, place, file, direction, number: text.take(digit)? })
}

/// The next word in lower case and without its accents, which many leave out.
fn word(text: &mut Scanner) -> Option<ArrayString<5>> {
    const VOWELS: [(char, &str); 5] =
        [('a', "áàãấâ"), ('e', "ếê"), ('i', "ìĩ"), ('o', "ốôớợơ"), ('u', "ưữ")];
    let is_accent = |c| matches!(c, '\u{300}'..='\u{36f}');
    let mut word = ArrayString::new();
    text.blanks();
    while let Some(c) = text.take(|c| (c.is_alphabetic() || is_accent(c)).then_some(c)) {
        for c in c.to_lowercase().filter(|&c| !is_accent(c)) {
            let vowel = VOWELS.iter().find(|(_, accented)| accented.contains(c));
            word.try_push(vowel.map_or(c, |&(bare, _)| bare)).ok()?;
        }
    }
    Some(word)
}

fn in_words(text: &mut Scanner) -> Option<RelativeMove> {
    let role = match word(text)?.as_str() {
        "tuong" => Role::Elephant,
        "si" | "sy" => Role::Advisor,
        "ma" => Role::Horse,
        "xe" => Role::Chariot,
        "phao" => Role::Cannon,
        "binh" | "tot" | "chot" => Role::Soldier,
        _ => return None,
    };
    let place = text.attempt(|text| match word(text)?.as_str() {
        "truoc" => Some(PlaceOnFile::Front),
        "giua" => Some(PlaceOnFile::Middle),
        "sau" => Some(PlaceOnFile::Rear),
        _ => None,
    });
    let file = text.blanks().take(digit);
    let direction = match word(text)?.as_str() {
        "tan" | "tien" => MoveDirection::Forward,
        "thoai" | "lui" => MoveDirection::Back,
        "binh" => MoveDirection::Sideways,
        _ => return None,
    };
    let number = text.blanks().take(digit)?;
    // Only an accent parts Tướng from Tượng, but no move fits both.
    let is_generals =
        matches!(file, Some(4..=6)) && (direction == MoveDirection::Sideways || number == 1);
    let role = if role == Role::Elephant && is_generals { Role::General } else { role };
    (place.is_some() || file.is_some()).then_some(RelativeMove {
        role,
        place,
        file,
        direction,
        number,
    })
}
