//! Reading Chinese notation, simplified or traditional.

use chuhe_rules::Role;

use super::MoveDirection;
use super::description::{PlaceOnFile, RelativeMove};
use super::latin::digit;
use crate::scanner::{Scanner, plain};

/// The character does not tell the side: writers mix them freely.
fn role(c: char) -> Option<Role> {
    Some(match c {
        '帅' | '帥' | '将' | '將' => Role::General,
        '仕' | '士' => Role::Advisor,
        '相' | '象' => Role::Elephant,
        '马' | '馬' | '傌' | '㐷' => Role::Horse,
        '车' | '車' | '俥' | '伡' => Role::Chariot,
        '炮' | '砲' | '包' => Role::Cannon,
        '兵' | '卒' => Role::Soldier,
        _ => return None,
    })
}

fn numeral(c: char) -> Option<u8> {
    "一二三四五六七八九".chars().zip(1..).find_map(|(numeral, n)| (numeral == c).then_some(n))
}

fn number(c: char) -> Option<u8> {
    digit(c).or_else(|| numeral(c))
}

fn place(c: char) -> Option<PlaceOnFile> {
    match c {
        '前' => Some(PlaceOnFile::Front),
        '中' => Some(PlaceOnFile::Middle),
        '后' | '後' => Some(PlaceOnFile::Rear),
        _ => None,
    }
}

fn direction(c: char) -> Option<MoveDirection> {
    match c {
        '进' | '進' => Some(MoveDirection::Forward),
        '退' => Some(MoveDirection::Back),
        '平' => Some(MoveDirection::Sideways),
        _ => None,
    }
}

/// Blanks may part the characters: editors put them around digits.
pub(super) fn relative(text: &mut Scanner) -> Option<RelativeMove> {
    let (role, place, file) = if let Some(role) = text.take(role) {
        let place = text.blanks().take(place);
        let file = if place.is_none() { Some(text.take(number)?) } else { None };
        (role, place, file)
    } else if let Some(place) = text.take(place) {
        let role = text.blanks().take(role);
        let file = text.blanks().take(number);
        // 前六平五 puts a soldier's file where its name would be.
        (role.or(file.map(|_| Role::Soldier))?, Some(place), file)
    } else {
        let nth = text.take(numeral)?;
        (text.blanks().take(role)?, Some(PlaceOnFile::Nth(nth)), None)
    };
    // Only soldiers are counted. 中炮进三兵 and 五七炮进三兵 are the names of openings.
    if role != Role::Soldier && matches!(place, Some(PlaceOnFile::Middle | PlaceOnFile::Nth(_))) {
        return None;
    }
    let direction = text.blanks().take(direction)?;
    Some(RelativeMove { role, place, file, direction, number: text.blanks().take(number)? })
}

/// Whether a word that is no move is one character away from being one.
pub(crate) fn is_mistyped(word: &str) -> bool {
    let chars = || word.chars().map(plain);
    let names = chars().filter(|&c| role(c).is_some() || place(c).is_some()).count();
    let numbers = chars().filter_map(number).count();
    let directions = chars().filter_map(direction).count();
    let length = chars().count();
    length <= 5 && names + numbers + directions >= 3.max(length - 1) && names + directions > 0
}

/// Whether a move in Chinese counts in 一二三, as Red's do by custom. `None` for other notations.
pub(crate) fn has_red_numerals(text: &str) -> Option<bool> {
    text.chars().find_map(direction)?;
    Some(numeral(text.chars().next_back()?).is_some())
}
