//! A FEN as it stands in a sentence or a link.

use chuhe_rules::{Piece, Setup, Variant, is_pool_field};

use super::wording::is_chinese;
use crate::notation::Spelling;
use crate::scanner::Scanner;

/// What parts the fields.
const GAPS: &str = " _+";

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
    let is_piece = |c| Piece::from_letter(c).is_some() || "Xx".contains(c);
    row.chars().map(|c| c.to_digit(10).or(is_piece(c).then_some(1))).sum()
}

/// Whether a FEN that [`scan`] gave is one of jieqi.
pub(super) fn is_jieqi(fen: &str) -> bool {
    fen.parse::<Setup>().is_ok_and(|setup| setup.variant() == Variant::Jieqi)
}

/// Takes a field of jieqi's pieces, each a letter and a count. `a3a4` may also be the first move,
/// so it is a pool only if one `is_due`, or if more of the FEN follows.
fn pool<'a>(text: &mut Scanner<'a>, is_due: bool) -> Option<&'a str> {
    skip(text, GAPS).then_some(())?;
    let is_move = Spelling::scan(&mut { *text }, true).is_some();
    let word = text.take_while(|c| c.is_ascii_alphanumeric());
    let mut ahead = *text;
    let goes_on =
        counter(&mut ahead).and(counter(&mut ahead)).is_some() && !ahead.sees(|c| c == '.');
    let is_pool = is_pool_field(word) && !text.sees(|c| c == '=');
    (is_pool && (is_due || goes_on || !is_move && word.len() > 2)).then_some(word)
}

fn counter(text: &mut Scanner) -> Option<String> {
    skip(text, GAPS);
    let digits = std::iter::from_fn(|| text.take(|c| c.is_ascii_digit().then_some(c)));
    Some(digits.collect::<String>()).filter(|digits| !digits.is_empty())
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

/// Takes the side, a pool and the counters, or as many as follow a board, but no move and no move number.
fn fields(text: &mut Scanner, fen: &mut String, has_side: bool) {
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
    let has_face_down = fen.contains(['X', 'x']);
    // JieqiBox's older order has the pool before the side.
    let mut hidden = text.attempt(|text| pool(text, has_face_down).filter(|_| !has_side));
    if !has_side {
        fen.extend(text.attempt(side).into_iter().flat_map(|side| [' ', side]));
    }
    hidden = hidden.or_else(|| text.attempt(|text| pool(text, has_face_down)));
    let dash = |text: &mut Scanner| {
        skip(text, GAPS);
        Spelling::scan(&mut { *text }, true).is_none().then_some(())?;
        skip(text, "-").then_some(())
    };
    let mut rest = Vec::from_iter(hidden);
    let has_dashes = text.attempt(dash).is_some();
    rest.extend(has_dashes.then_some("-").into_iter().chain(text.attempt(dash).map(|()| "-")));
    // JieqiBox goes on with the pieces that were taken face down.
    if rest.len() == 1 {
        rest.extend(text.attempt(|text| pool(text, false)));
    }
    let counters = text.attempt(|text| {
        let counters = [counter(text)?, counter(text)?];
        (has_dashes || !text.sees(|c| c == '.')).then_some(counters)
    });
    if counters.is_some() || hidden.is_some() {
        fen.push_str(if fen.contains(' ') { "" } else { " w" });
        rest.extend(counters.iter().flatten().map(String::as_str));
        fen.extend(rest.into_iter().flat_map(|field| [" ", field]));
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
