//! Words that are no move in any notation, but were surely meant as one.

use arrayvec::ArrayVec;

use super::chinese::{direction, number, place, role};
use super::words::{ENGLISH, VIETNAMESE, is_latin, word};
use super::{Spelling, latin, vietnamese};
use crate::scanner::Scanner;

/// Takes a misspelt move. A move that can be read has been tried already.
pub(crate) fn scan_lookalike(text: &mut Scanner) -> bool {
    [in_chinese, in_letters, in_words].iter().any(|&scan| text.attempt(scan).is_some())
}

/// Takes part of a move, such as `兵七`, `P7` or `2进3`, if a move or the line's end comes next. So
/// little is a move only in a list of them.
pub(crate) fn scan_fragment(text: &mut Scanner) -> bool {
    let is_whole = |mut rest: Scanner| {
        rest.take_while(|c| " ,;、".contains(c));
        !rest.sees(|c| c != '\n') || Spelling::scan(&mut rest, false).is_some()
    };
    [head_in_signs, head_in_words, tail]
        .iter()
        .any(|scan| text.attempt(|text| scan(text).filter(|_| is_whole(*text))).is_some())
}

/// A piece and a file, and perhaps a number after something that is no direction.
fn head_in_signs(text: &mut Scanner) -> Option<()> {
    text.take(|c| (role(c).is_some() || "KAEHRCPNBSTVMX".contains(c)).then_some(()))?;
    text.take(number)?;
    text.attempt(|text| {
        text.take(|c| ",:*?□\u{fffd}".contains(c).then_some(()))?;
        text.take(number)
    });
    Some(())
}

/// A piece and a file in words, and perhaps one word more.
fn head_in_words(text: &mut Scanner) -> Option<()> {
    let name = word(text)?;
    [ENGLISH, VIETNAMESE].iter().find(|words| words.is_role(&name))?.number(text)?;
    if Spelling::scan({ *text }.blanks(), false).is_none() {
        text.attempt(|text| word(text).filter(|word| !word.is_empty()));
    }
    Some(())
}

/// All but the piece. With `-` or `.` it would be a score or a decimal.
fn tail(text: &mut Scanner) -> Option<()> {
    text.take(latin::digit)?;
    text.take(|c| (direction(c).is_some() || "+=".contains(c)).then_some(()))?;
    text.take(latin::digit).map(drop)
}

/// What a scanner or a hasty finger puts for a numeral.
fn is_like_numeral(c: char) -> bool {
    number(c).is_some() || "-_~─━ー丨|lI0Oo〇十壹贰貳叁參肆伍陆陸柒捌玖".contains(c)
}

/// Four characters of which one is wrong, missing or out of place.
fn in_chinese(text: &mut Scanner) -> Option<()> {
    let mut chars = ArrayVec::<char, 5>::new();
    while let Some(c) = text.peek().filter(|&c| c.is_alphanumeric() || is_like_numeral(c)) {
        let mut after = *text;
        after.take_while(|c| c.is_ascii_digit());
        let is_move_number = chars.len() >= 3 && c.is_ascii_digit() && after.eat(".");
        if is_move_number || Spelling::scan(&mut { *text }, false).is_some() {
            break;
        }
        chars.try_push(text.take(Some)?).ok()?;
    }
    let parts: [fn(char) -> bool; 4] = [
        |c| role(c).is_some() || place(c).is_some(),
        |c| role(c).is_some() || is_like_numeral(c),
        |c| direction(c).is_some(),
        is_like_numeral,
    ];
    let fits = |c: char, part: usize| parts[part](c);
    let is_near = match chars[..] {
        [_, _, _] => (0..4).any(|gone| (0..3).all(|i| fits(chars[i], i + usize::from(i >= gone)))),
        [a, b, c, d] => {
            let right = (0..4).filter(|&i| fits(chars[i], i)).count();
            right >= 3 || fits(a, 0) && fits(b, 2) && fits(c, 1) && fits(d, 3)
        }
        [_, _, _, _, _] => {
            (0..5).any(|extra| (0..4).all(|i| fits(chars[i + usize::from(i >= extra)], i)))
        }
        _ => false,
    };
    // 五七炮 is an opening.
    (is_near && chars.iter().any(|&c| number(c).is_some() || direction(c).is_some())).then_some(())
}

/// A letter or two and a digit, then little more: `C2.0`, `Z7+1`, `H2+`, `h0j2`, `C25`.
fn in_letters(text: &mut Scanner) -> Option<()> {
    let name = text.take_while(is_latin).chars().count();
    // A scanner puts letters for 1 and 0.
    let is_digit = |c: char| c.is_ascii_digit() || "lIO".contains(c);
    let file = text.take_while(|c| c.is_ascii_digit()).chars().count();
    let is_sign = |c: char| !c.is_alphanumeric() && !" \n.,;:!?(){}[]\"'<>*、…".contains(c);
    let mut signs = text.take_while(is_sign).chars().count();
    let mut dotted = *text;
    if signs == 0 && dotted.eat(".") && dotted.sees(is_digit) {
        (*text, signs) = (dotted, 1);
    }
    let rest = text.take_while(|c| c.is_ascii_alphanumeric());
    let has_target = rest.chars().any(is_digit);
    let is_shaped = match (file, signs) {
        (0, _) => signs > 0 && has_target && rest.chars().count() == 1,
        (1, 0) => has_target,
        (_, 0) => name == 1 && file == 2,
        _ => file <= 3 && signs <= 2,
    };
    ((1..=2).contains(&name) && is_shaped && rest.chars().count() <= 3).then_some(())
}

/// A name, a file, a direction and a number, of which the name or the direction is unknown.
fn in_words(text: &mut Scanner) -> Option<()> {
    let name = word(text).filter(|name| !name.is_empty())?;
    let is_role = [ENGLISH, VIETNAMESE].iter().any(|words| words.is_role(&name));
    text.blanks().take(|c| c.is_ascii_digit().then_some(()))?;
    let sign = |c| latin::direction(c).or(vietnamese::direction(c));
    let is_direction = [ENGLISH, VIETNAMESE]
        .iter()
        .any(|words| words.direction_word(text).is_some())
        || text
            .attempt(|text| latin::spaced(text, sign).filter(|_| text.sees(|c| c.is_ascii_digit())))
            .is_some();
    if !is_direction {
        word(text).filter(|word| !word.is_empty())?;
    }
    let has_number = text.attempt(|text| {
        let digits = text.blanks().take_while(|c| c.is_ascii_digit());
        (1..=2).contains(&digits.chars().count()).then_some(())
    });
    let right = [is_role, is_direction, has_number.is_some()].into_iter().filter(|&it| it).count();
    (right >= 2).then_some(())
}
