//! A FEN as it stands in a sentence or a link.

use chuhe_rules::Piece;

use super::wording::is_chinese;
use crate::notation::Spelling;
use crate::scanner::Scanner;

/// Takes a character, which a link may have escaped more than once.
pub(super) fn unescaped(text: &mut Scanner) -> Option<char> {
    let escape = text.attempt(|text| {
        text.eat("%").then_some(())?;
        while text.eat("25") {}
        let (high, low) = (text.take(|c| c.to_digit(16))?, text.take(|c| c.to_digit(16))?);
        char::from_u32(16 * high + low)
    });
    escape.or_else(|| text.take(Some))
}

/// Takes a run of those characters, and says whether there was one.
fn skip(text: &mut Scanner, chars: &str) -> bool {
    let start = text.0.len();
    while text.attempt(|text| unescaped(text).filter(|&c| chars.contains(c))).is_some() {}
    text.0.len() < start
}

/// How many points a row covers, if it is made of pieces and gaps.
fn width(row: &str) -> Option<u32> {
    row.chars().map(|c| c.to_digit(10).or(Piece::from_letter(c).map(|_| 1))).sum()
}

fn row(text: &mut Scanner) -> Option<String> {
    // The path of a link has longer parts.
    const LONGEST: usize = 12;
    let mut letter = || text.take(|c| c.is_ascii_alphanumeric().then_some(c));
    let row: String = std::iter::from_fn(&mut letter).take(LONGEST + 1).collect();
    (1..=LONGEST).contains(&row.len()).then_some(row)
}

fn slash(text: &mut Scanner) -> Option<()> {
    (unescaped(text.blanks())? == '/').then(|| skip(text, " \n")).map(drop)
}

/// Takes the side and the counters, or as many as follow a board, but no move and no move number.
fn fields(text: &mut Scanner, fen: &mut String, has_side: bool) {
    const GAPS: &str = " _+";
    let side = |text: &mut Scanner| {
        if text.eat("&turn=") {
            return text.take_while(|c| c.is_ascii_alphabetic()).chars().next();
        }
        let start = *text;
        skip(text, " _+,/-(\n").then_some(())?;
        Spelling::scan(&mut { *text }, true).is_none().then_some(())?;
        let is_on_line = !text.since(start).contains(['\n', '\r']);
        if is_on_line && ["black", "黑方", "黑"].iter().any(|name| text.eat(name)) {
            return (!text.blanks().sees(|c| !"\n)&".contains(c))).then_some('b');
        }
        let side = text.take(|c| c.is_ascii_alphabetic().then_some(c))?;
        // A wrong letter in the side's place is to be refused, not passed over.
        let is_side = "wrbWRB".contains(side) || { *text }.eat(" - -");
        (is_side && !text.sees(|c| c.is_alphanumeric() && !is_chinese(c) || c == ':'))
            .then_some(side)
    };
    if !has_side {
        fen.extend(text.attempt(side).into_iter().flat_map(|side| [' ', side]));
    }
    let dash = |text: &mut Scanner| {
        skip(text, GAPS);
        Spelling::scan(&mut { *text }, true).is_none().then_some(())?;
        skip(text, "-").then_some(())
    };
    let has_dashes = text.attempt(dash).is_some();
    text.attempt(dash);
    let counter = |text: &mut Scanner| {
        skip(text, GAPS);
        let digits = std::iter::from_fn(|| text.take(|c| c.is_ascii_digit().then_some(c)));
        Some(digits.collect::<String>()).filter(|digits| !digits.is_empty())
    };
    let counters = text.attempt(|text| {
        let counters = [counter(text)?, counter(text)?];
        (has_dashes || !text.sees(|c| c == '.')).then_some(counters)
    });
    if let Some([quiet, number]) = counters {
        let side = if fen.contains(' ') { "" } else { " w" };
        fen.extend([side, " - - ", &quiet, " ", &number]);
    }
}

/// Takes a FEN, and gives it with plain slashes and blanks. One that is wrong but has `least_rows`
/// is taken too, to be refused with its reason.
pub(super) fn scan(text: &mut Scanner, least_rows: usize) -> Option<String> {
    // Nearly every word of a record comes by here.
    let mut ahead = *text;
    ahead.take_while(|c| c.is_ascii_alphanumeric());
    ahead.blanks().sees(|c| c == '/' || c == '%').then_some(())?;

    text.eat("FEN");

    let mut rows = vec![row(text)?];
    while let Some(next) = text.attempt(|text| {
        slash(text)?;
        row(text).filter(|row| rows.len() < 10 || rows.len() < 20 && width(row) == Some(9))
    }) {
        rows.push(next);
    }
    // The word before a FEN in a path is no row of it.
    let is_path = width(&rows[0]) != Some(9) && rows.len() > 10;
    let sound = rows.iter().filter(|row| width(row).is_some()).count();
    (rows.len() >= least_rows && 2 * sound > rows.len() && !is_path).then_some(())?;
    let mut fen = rows.join("/");
    let (last, side) = rows.last().map(|row| row.split_at(row.len() - 1))?;
    let has_side = width(last) == Some(9) && "wrbW".contains(side);
    if has_side {
        fen.insert(fen.len() - 1, ' ');
    }
    fields(text, &mut fen, has_side);
    Some(fen)
}

/// A tag's value with plain slashes and blanks, or as it is if it is more than a FEN.
pub(super) fn tidied(value: &str) -> String {
    let mut text = Scanner(value);
    scan(&mut text, 10).filter(|_| text.0.trim().is_empty()).unwrap_or_else(|| value.into())
}
