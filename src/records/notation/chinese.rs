//! Reading Chinese notation, simplified or traditional.

use chuhe_rules::{Role, Side};

use super::MoveDirection;
use super::description::{PlaceOnFile, RelativeMove};
use super::latin::digit;
use crate::scanner::Scanner;

/// The character does not tell the side: writers mix them freely.
pub(crate) fn role(c: char) -> Option<Role> {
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
    let numerals = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
    numerals.iter().position(|&numeral| numeral == c).map(|at| at as u8 + 1)
}

pub(super) fn number(c: char) -> Option<u8> {
    digit(c).or_else(|| numeral(c))
}

pub(super) fn place(c: char) -> Option<PlaceOnFile> {
    match c {
        '前' => Some(PlaceOnFile::Front),
        '中' => Some(PlaceOnFile::Middle),
        '后' | '後' => Some(PlaceOnFile::Rear),
        _ => None,
    }
}

pub(super) fn direction(c: char) -> Option<MoveDirection> {
    match c {
        // Cantonese players go up and down.
        '进' | '進' | '上' => Some(MoveDirection::Forward),
        '退' | '下' => Some(MoveDirection::Back),
        '平' => Some(MoveDirection::Sideways),
        _ => None,
    }
}

/// Editors put blanks around digits, and a page wraps its lines anywhere.
fn gap<'a, 'b>(text: &'b mut Scanner<'a>) -> &'b mut Scanner<'a> {
    if text.sees(|c| c == ' ' || c == '\n') {
        text.blanks().eat("\n");
        text.eat("\n");
        text.blanks();
    }
    text
}

pub(super) fn relative(text: &mut Scanner) -> Option<RelativeMove> {
    let is_named_first = text.sees(|c| role(c).is_some());
    let (role, place, file) = if let Some(role) = text.take(role) {
        let place = gap(text).take(place);
        let file = if place.is_none() { Some(text.take(number)?) } else { None };
        (role, place, file)
    } else if let Some(place) = text.take(place) {
        let role = gap(text).take(role);
        let file = gap(text).take(number);
        // 前六平五 puts a soldier's file where its name would be.
        (role.or(file.map(|_| Role::Soldier))?, Some(place), file)
    } else {
        let nth = text.take(|c| if c == '十' { Some(10) } else { numeral(c) })?;
        (gap(text).take(role)?, Some(PlaceOnFile::Nth(nth)), None)
    };
    // 中炮进三兵 and 五七炮进三兵 are the names of openings. Jieqi's middle cannon is 炮中.
    let is_counted = matches!(place, Some(PlaceOnFile::Middle | PlaceOnFile::Nth(_)));
    if role != Role::Soldier && is_counted && !is_named_first {
        return None;
    }
    let direction = gap(text).take(direction)?;
    let is_parted = text.sees(|c| c == ' ' || c == '\n');
    let is_digit = gap(text).sees(|c| c.is_ascii_digit());
    let number = text.take(number)?;
    // In `马二进 3.车一平二` the digit is the next move's number.
    let is_move_number = is_parted && is_digit && text.0.starts_with(['.', '．']);
    (!is_move_number).then_some(RelativeMove { role, place, file, direction, number })
}

/// By custom Red's moves count in 一二三, and Black's in digits. `None` for other notations.
pub(crate) fn side_by_numerals(text: &str) -> Option<Side> {
    let text = text.split(['翻', '吃', '(', '（']).next()?.trim_end();
    text.chars().find_map(direction)?;
    let last = Scanner(&text[text.char_indices().next_back()?.0..]).peek()?;
    numeral(last).map(|_| Side::Red).or(digit(last).map(|_| Side::Black))
}
