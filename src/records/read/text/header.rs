//! The three ways that text states a header: a PGN tag, a label, and a line of a WXF file.

use std::borrow::Cow;

use super::fen;
use crate::labels::{self, RESULT};
use crate::notation::Spelling;
use crate::scanner::Scanner;

/// A header under its PGN name.
pub(super) struct HeaderField<'a> {
    pub name: &'a str,
    pub value: Cow<'a, str>,
}

/// `[Name "value"]`. Quotes within the value need not be escaped, and one that is never closed
/// ends with its line.
pub(super) fn tag<'a>(text: &mut Scanner<'a>) -> Option<HeaderField<'a>> {
    text.eat("[").then_some(())?;
    let name = text.blanks().take_while(|c| c.is_ascii_alphanumeric() || c == '_');
    // After a straight quote, a curly one is part of the value.
    let is_straight = text.blanks().0.starts_with('"');
    (!name.is_empty() && text.eat("\"")).then_some(())?;
    let close = |text: &mut Scanner| {
        let fits = !is_straight || text.0.starts_with('"');
        (fits && text.eat("\"") && text.blanks().eat("]")).then_some(())
    };
    let mut value = String::new();
    let start = *text;
    loop {
        value.push_str(text.take_while(|c| !matches!(c, '"' | '\\' | '\n')));
        let here = *text;
        if let Some(escaped) =
            text.0.strip_prefix('\\').filter(|rest| rest.starts_with(['"', '\\']))
        {
            value.push_str(&escaped[..1]);
            text.0 = &escaped[1..];
        } else if text.attempt(close).is_some() {
            return Some(HeaderField { name, value: value.into() });
        } else if text.take(|c| (c != '\n').then_some(())).is_some() {
            value.push_str(text.since(here));
        } else {
            let value = text.since(start).trim_end().trim_end_matches([']', '"', '”']);
            return Some(HeaderField { name, value: value.into() });
        }
    }
}

/// A label and its colon, with the PGN name that it stands for, if any. `红    方：` is padded.
fn label(text: &mut Scanner) -> Option<&'static str> {
    const LONGEST: usize = 16;
    let start = *text;
    for _ in 0..LONGEST {
        if text.take(|c| (c.is_alphabetic() || c == ' ').then_some(())).is_none() {
            break;
        }
    }
    let label = text.since(start);
    text.eat(":").then_some(())?;
    match label.trim() {
        "FEN" | "fen" => Some("FEN"),
        "Format" => Some("Format"),
        // 联众 puts each player's time after the name, under one label for both.
        "耗时" => Some(""),
        _ => labels::name_of(label),
    }
}

/// Whether a numbered move or two moves in a row stand here. Chat apps run lines together.
fn begins_game(mut text: Scanner) -> bool {
    let is_numbered = !text.take_while(|c| c.is_ascii_digit()).is_empty() && text.eat(".");
    let mut takes_move = || {
        text.take_while(|c| " ,.".contains(c));
        Spelling::scan(&mut text, false).is_some()
    };
    takes_move() && (is_numbered || takes_move())
}

/// `红方：许银川`, up to the next label, the moves or the line's end. Quotes keep the rest of a line whole.
pub(super) fn labelled<'a>(text: &mut Scanner<'a>) -> Option<HeaderField<'a>> {
    let name = label(text)?;
    let start = *text.blanks();
    if name == "FEN" {
        let fen = text.attempt(|text| fen::scan(text, 2));
        // A FEN may follow in quotes, or on the next line.
        return fen.map(|fen| HeaderField { name, value: fen.into() });
    }
    let quoted = |text: &mut Scanner<'a>| {
        text.0
            .starts_with('"')
            .then(|| text.take_while(|c| c != '\n')[1..].trim_end().strip_suffix('"'))?
    };
    if let Some(value) = text.attempt(quoted) {
        return Some(HeaderField { name, value: value.into() });
    }
    while text.sees(|c| c != '\n') && label(&mut { *text }).is_none() && !begins_game(*text) {
        text.take_while(|c| c != ' ' && c != '\n');
        text.blanks();
    }
    // `红方：炮二平五` is a move, not a player.
    let mut value = Scanner(text.since(start));
    let is_turn = matches!(name, "Red" | "Black")
        && (begins_game(start)
            || Spelling::scan(&mut value, false).is_some() && !value.sees(char::is_alphanumeric));
    (!is_turn).then(|| HeaderField { name, value: text.since(start).into() })
}

/// The value that a labelled line gives, for the writer to check its own.
pub(crate) fn labelled_value(line: &str) -> Option<Cow<'_, str>> {
    Some(labelled(&mut Scanner(line))?.value)
}

/// `RED  name ; rating ;;` and the like.
pub(super) fn wxf_line<'a>(text: &mut Scanner<'a>) -> Option<Vec<HeaderField<'a>>> {
    let names: &[&str] = match text.take_while(|c| c.is_ascii_alphabetic()) {
        "FORMAT" => &["Format"],
        "GAME" => &["Title"],
        "EVENT" => &["Event", "TimeControl"],
        "PLACE" => &["Site"],
        "DATE" => &["Date"],
        "RED" => &["Red", "RedElo"],
        "BLACK" => &["Black", "BlackElo"],
        "TIME" => &["RedTime", "BlackTime"],
        "RESULT" => &[RESULT],
        "AUTHOR" => &["Author"],
        _ => return None,
    };
    let line = text.sees(|c| c == ' ' || c == '\n').then(|| text.take_while(|c| c != '\n'))?;
    let values = line.splitn(if names.len() == 1 { 1 } else { 3 }, ';');
    Some(
        names
            .iter()
            .zip(values)
            .map(|(name, value)| HeaderField { name, value: value.into() })
            .collect(),
    )
}
