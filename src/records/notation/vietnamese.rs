//! Reading Vietnamese notation, in letters (`P2-5`) or in words (`Pháo 2 bình 5`).

use chuhe_rules::Role;

use super::MoveDirection;
use super::description::{MoveDescription, PlaceOnFile, RelativeMove};
use super::latin::{digit, ended, spaced};
use super::words::VIETNAMESE;
use crate::scanner::Scanner;

pub(super) fn relative(text: &mut Scanner) -> Option<MoveDescription> {
    match text.attempt(in_letters) {
        Some(relative) => ended(*text, MoveDescription::Relative(relative)),
        None => VIETNAMESE.relative(text),
    }
}

pub(super) fn direction(c: char) -> Option<MoveDirection> {
    match c {
        '.' => Some(MoveDirection::Forward),
        '/' => Some(MoveDirection::Back),
        '-' => Some(MoveDirection::Sideways),
        _ => None,
    }
}

fn in_letters(text: &mut Scanner) -> Option<RelativeMove> {
    let letter = text.take(Some)?.to_ascii_uppercase();
    let role = match letter {
        'T' if text.eat("g") => Role::General,
        'S' => Role::Advisor,
        'T' | 'V' => Role::Elephant,
        'M' => Role::Horse,
        'X' => Role::Chariot,
        'P' => Role::Cannon,
        'B' | 'C' => Role::Soldier,
        _ => return None,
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
    let direction =
        text.attempt(|text| spaced(text, direction)).or_else(|| VIETNAMESE.direction_word(text))?;
    let relative = RelativeMove { role, place, file, direction, number: text.take(digit)? };
    match letter {
        // Any other move of C is WXF's cannon's.
        'C' => Some(relative).filter(|it| it.is_soldiers_step()),
        'T' => Some(relative.or_generals()),
        _ => Some(relative),
    }
}
