//! Reading a move number, and the heading that numbers a variation.

use super::token::MoveNumber;
use crate::notation::{Spelling, scan_lookalike};
use crate::scanner::{Scanner, plain};

/// `变①接主变第3回合` or `【变1-0-3】`.
pub(super) fn heading<'a>(text: &mut Scanner<'a>) -> Option<(&'a str, &'a str)> {
    let name = |text: &mut Scanner<'a>| {
        text.take_while(|c| "变變".contains(c));
        let name = text.take_while(|c| c.is_numeric() || c == '主');
        text.take_while(|c| "变變".contains(c));
        Some(name).filter(|name| !name.is_empty())
    };
    text.eat("【");
    text.sees(|c| "变變".contains(c)).then_some(())?;
    let names = (name(text)?, (text.eat("接") || text.eat("-")).then(|| name(text))??);
    text.take_while(|c| c.is_ascii_digit() || "-第回合着著】".contains(c));
    Some(names)
}

/// `12.`, `12、`, `12...`, `12)`, `(12)`, `第12回合`, `Move 12:` or `12` alone.
pub(super) fn scan(text: &mut Scanner) -> Option<MoveNumber> {
    let first = text.peek()?;
    let is_named = !first.is_ascii_digit();
    (!is_named
        || ["第", "(", "Move ", "Round ", "Nước ", "Hiệp "].iter().any(|name| text.eat(name)))
    .then_some(())?;
    let digits = text.blanks().take_while(|c| c.is_ascii_digit());
    let value = digits
        .chars()
        .try_fold(0u32, |value, c| value.checked_mul(10)?.checked_add(plain(c).to_digit(10)?))?;
    let has_unit = match first {
        '第' => ["回合", "步", "着", "著", "手"]
            .iter()
            .any(|unit| text.blanks().eat(unit))
            .then_some(true)?,
        '(' => text.eat(")").then_some(true)?,
        _ => false,
    };
    // A score, a time and a decimal are none.
    let mut after = *text;
    let is_part = after.take(|c| "-/:.".contains(c).then_some(())).is_some()
        && after.sees(|c| c.is_ascii_digit())
        && Spelling::scan(&mut after, true).is_none();
    (value > 0 && !is_part).then_some(())?;
    let dots = text.take_while(|c| matches!(c, '.' | '、' | '…' | '⋯' | ' ' | ':'));
    let count = dots.chars().filter(|&c| plain(c) == '.').count();
    let is_blacks = count > 1 || dots.contains(['…', '⋯']) || text.0.starts_with("--");
    // `第3步改走……` begins a sentence, and `(12)` may be the seconds that a move took.
    let is_move_next = || {
        let mut next = *text;
        next.take_while(|c| " :,红紅黑方".contains(c));
        Spelling::scan(&mut next, true).is_some() || scan_lookalike(&mut next)
    };
    let has_dot = if is_named { first != '(' && is_move_next() } else { !dots.trim().is_empty() };
    (!is_named || has_dot || has_unit && is_move_next()).then_some(MoveNumber {
        value,
        is_blacks,
        has_dot,
        is_doubted: false,
    })
}
