//! Reading the notations in Latin letters: WXF, coordinates and algebraic.

use chuhe_rules::{Piece, Role};

use super::MoveDirection;
use super::description::{MoveDescription, PlaceOnFile, RelativeMove, WrittenPoint};
use crate::scanner::Scanner;

pub(super) fn digit(c: char) -> Option<u8> {
    matches!(c, '1'..='9').then(|| c as u8 - b'0')
}

fn role(c: char) -> Option<Role> {
    Piece::from_letter(c).map(|piece| piece.role)
}

fn file(c: char) -> Option<u8> {
    matches!(c, 'a'..='i').then(|| c as u8 - b'a')
}

fn rank(text: &mut Scanner) -> Option<u8> {
    if text.eat("10") { Some(10) } else { text.take(|c| Some(c.to_digit(10)? as u8)) }
}

fn point(text: &mut Scanner) -> Option<WrittenPoint> {
    Some((text.take(file)?, rank(text)?))
}

/// Accepts a move that ends its word, or that runs into a move number or another move.
pub(super) fn ended(mut text: Scanner, description: MoveDescription) -> Option<MoveDescription> {
    let is_ended = if text.sees(|c| c.is_ascii_digit()) {
        text.take_while(|c| c.is_ascii_digit());
        text.eat(".")
    } else if text.take(|c| c.is_ascii_alphabetic().then_some(())).is_some() {
        text.sees(|c| c.is_ascii_digit() || c == '+' || c == '-')
    } else {
        true
    };
    is_ended.then_some(description)
}

fn sign(c: char) -> Option<PlaceOnFile> {
    match c {
        '+' => Some(PlaceOnFile::Front),
        '-' => Some(PlaceOnFile::Rear),
        _ => None,
    }
}

fn direction(c: char) -> Option<MoveDirection> {
    match c {
        '+' => Some(MoveDirection::Forward),
        '-' => Some(MoveDirection::Back),
        '.' | '=' => Some(MoveDirection::Sideways),
        _ => None,
    }
}

/// `C2=5`, `R++1` or `+R+1`; for soldiers also `P.+1` (the middle one) and `Pa+1` to `Pe+1`.
pub(super) fn wxf(text: &mut Scanner) -> Option<MoveDescription> {
    let before = text.take(sign);
    let role = text.take(role)?;
    let place = before.or_else(|| {
        text.take(|c| match c {
            '.' if role == Role::Soldier => Some(PlaceOnFile::Middle),
            'a'..='e' if role == Role::Soldier => Some(PlaceOnFile::Nth(c as u8 - b'a' + 1)),
            _ => sign(c),
        })
    });
    let file = if place.is_none() { Some(text.take(digit)?) } else { None };
    let (direction, number) = (text.take(direction)?, text.take(digit)?);
    ended(*text, MoveDescription::Relative(RelativeMove { role, place, file, direction, number }))
}

/// A soldier's move without a `P`: WXF's `15+1` and `+7=6`, or the algebraic `c4` and `cxd5`.
pub(super) fn unnamed_soldier(text: &mut Scanner) -> Option<MoveDescription> {
    let Some(place) = text.take(|c| sign(c).or(digit(c).filter(|&n| n <= 5).map(PlaceOnFile::Nth)))
    else {
        return algebraic_target(text, Role::Soldier);
    };
    let (file, direction, number) = (text.take(digit)?, text.take(direction)?, text.take(digit)?);
    // Anything but a soldier's step is more likely a date or a score.
    let is_step = match direction {
        MoveDirection::Forward => number == 1,
        MoveDirection::Sideways => number.abs_diff(file) == 1,
        MoveDirection::Back => false,
    };
    let (role, place, file) = (Role::Soldier, Some(place), Some(file));
    let relative = MoveDescription::Relative(RelativeMove { role, place, file, direction, number });
    (is_step && !text.sees(|c| c == '+' || c == '=')).then(|| ended(*text, relative))?
}

/// `h2e2`, `H2-E2` or `h3xh10`.
pub(super) fn coordinates(text: &mut Scanner) -> Option<MoveDescription> {
    let point =
        |text: &mut Scanner| Some((text.take(|c| file(c.to_ascii_lowercase()))?, rank(text)?));
    let from = point(text)?;
    text.take(|c| matches!(c, '-' | 'x').then_some(()));
    let to = point(text)?;
    ended(*text, MoveDescription::Coordinates(from, to))
}

/// `H2e2`, which is also algebraic.
pub(super) fn capitalised_coordinates(text: &mut Scanner) -> Option<MoveDescription> {
    let start = *text;
    let description = text.sees(|c| c.is_ascii_uppercase()).then(|| coordinates(text))??;
    let mut written = Scanner(text.since(start));
    written.take_while(|c| !c.is_ascii_lowercase());
    written.peek().map(|_| description)
}

/// `Cbe3`, `Rxb10+` or `E0a2`.
pub(super) fn algebraic(text: &mut Scanner) -> Option<MoveDescription> {
    let role = text.take(|c| role(c).filter(|_| c.is_ascii_uppercase()))?;
    algebraic_target(text, role)
}

fn algebraic_target(text: &mut Scanner, role: Role) -> Option<MoveDescription> {
    let with_origin = text.attempt(|text| {
        let (file, rank) = (text.take(file), rank(text));
        text.take(|c| matches!(c, '-' | 'x').then_some(()));
        Some((file, rank, point(text)?))
    });
    let (file, rank, to) = with_origin.or_else(|| Some((None, None, point(text)?)))?;
    (!text.sees(|c| c.is_ascii_alphabetic())).then_some(())?;
    let description = ended(*text, MoveDescription::Algebraic { role, file, rank, to })?;
    text.take(|c| matches!(c, '+' | '#').then_some(()));
    Some(description)
}
