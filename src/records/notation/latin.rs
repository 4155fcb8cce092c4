//! Reading the notations in Latin letters: WXF, coordinates and algebraic.

use chuhe_rules::{Piece, Role};

use super::MoveDirection;
use super::description::{MoveDescription, PlaceOnFile, RelativeMove, WrittenPoint};
use super::reveal;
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

pub(super) fn direction(c: char) -> Option<MoveDirection> {
    match c {
        '+' => Some(MoveDirection::Forward),
        '-' => Some(MoveDirection::Back),
        '.' | '=' => Some(MoveDirection::Sideways),
        _ => None,
    }
}

/// A direction's sign after a file. Blanks may stand around any but a dot, which ends sentences.
pub(super) fn spaced(
    text: &mut Scanner,
    direction: impl Fn(char) -> Option<MoveDirection>,
) -> Option<MoveDirection> {
    if text.sees(|c| c == '.') {
        return text.take(direction);
    }
    let direction = text.blanks().take(|c| direction(c).filter(|_| c != '.'))?;
    text.blanks();
    Some(direction)
}

/// `C2=5`, `R++1` or `+R+1`; for soldiers also `P.+1` (the middle one) and `Pa+1` to `Pe+1`. Jieqi
/// needs `R29+1`, the second chariot from the front on file 9.
pub(super) fn wxf(text: &mut Scanner) -> Option<MoveDescription> {
    let before = text.take(sign);
    let letter = text.take(Some)?.to_ascii_uppercase();
    let role = match letter {
        'S' => Role::Soldier,
        'G' => Role::Advisor,
        _ => role(letter)?,
    };
    let counted = |text: &mut Scanner| {
        let nth = text.take(digit).filter(|&nth| nth <= 3 && role != Role::Soldier)?;
        Some((PlaceOnFile::Nth(nth), text.take(digit)?))
    };
    let (nth, file) = if before.is_none() { text.attempt(counted) } else { None }.unzip();
    let place = before.or(nth).or_else(|| {
        text.take(|c| match c {
            '.' if role == Role::Soldier => Some(PlaceOnFile::Middle),
            'a'..='e' if role == Role::Soldier => Some(PlaceOnFile::Nth(c as u8 - b'a' + 1)),
            _ => sign(c),
        })
    });
    let file = if place.is_none() { Some(text.take(digit)?) } else { file };
    let direction = if file.is_some() { spaced(text, direction) } else { text.take(direction) }?;
    let relative = RelativeMove { role, place, file, direction, number: text.take(digit)? };
    let relative = match letter {
        // Any other move of S is the Vietnamese advisor's.
        'S' => Some(relative).filter(|it| it.is_soldiers_step())?,
        'G' => relative.or_generals(),
        _ => relative,
    };
    ended(*text, MoveDescription::Relative(relative))
}

/// A soldier's move without a `P`: WXF's `15+1` and `+7=6`, or the algebraic `c4` and `cxd5`.
pub(super) fn unnamed_soldier(text: &mut Scanner) -> Option<MoveDescription> {
    let Some(place) = text.take(|c| sign(c).or(digit(c).filter(|&n| n <= 6).map(PlaceOnFile::Nth)))
    else {
        return algebraic_target(text, Role::Soldier);
    };
    let (file, direction, number) = (text.take(digit)?, text.take(direction)?, text.take(digit)?);
    let (role, place, file) = (Role::Soldier, Some(place), Some(file));
    let relative = RelativeMove { role, place, file, direction, number };
    // Anything but a soldier's step is more likely a date or a score.
    (relative.is_soldiers_step() && !text.sees(|c| c == '+' || c == '='))
        .then(|| ended(*text, MoveDescription::Relative(relative)))?
}

/// `h2e2`, `H2-E2` or `h3xh10`, and jieqi's `b2b9Cn`.
pub(super) fn coordinates(text: &mut Scanner) -> Option<MoveDescription> {
    let point =
        |text: &mut Scanner| Some((text.take(|c| file(c.to_ascii_lowercase()))?, rank(text)?));
    let from = point(text)?;
    text.take(|c| matches!(c, '-' | 'x').then_some(()));
    let to = point(text)?;
    let letters = reveal::letters(text);
    ended(*text, MoveDescription::Coordinates(from, to, letters))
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
