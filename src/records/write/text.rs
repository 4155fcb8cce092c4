//! PGN and plain text, which differ in how they give the headers.

use chuhe_rules::{GameResult, Variant};

use super::moves;
use crate::labels::{RESULT, label_of};
use crate::read::labelled_value;
use crate::{NodeId, Notation, Record};

pub(super) fn pgn(out: &mut String, record: &Record, notation: Notation) {
    let score = GameResult::score_of(record.outcome);
    let mut tag = |name: &str, value: &str| {
        *out += &format!("[{name} \"{}\"]\n", value.replace('\\', "\\\\").replace('"', "\\\""));
    };
    tag("Game", "Chinese Chess");
    if record.variant() != Variant::Xiangqi {
        tag("Variant", record.variant().name());
    }
    for (name, value) in record.headers.iter() {
        tag(name, value);
    }
    tag(RESULT, score);
    if !record.has_usual_start() {
        tag("FEN", &record.start().to_string());
    }
    let format = match notation {
        Notation::Simplified | Notation::Traditional => "Chinese",
        Notation::Wxf => "WXF",
        Notation::Vietnamese => "Vietnamese",
        Notation::Iccs => "ICCS",
    };
    tag("Format", format);
    out.push('\n');
    moves::write(out, record, notation, true);
    out.extend([score, "\n"]);
}

pub(super) fn plain(out: &mut String, record: &Record, notation: Notation) {
    let score = GameResult::score_of(record.outcome);
    let is_chinese = matches!(notation, Notation::Simplified | Notation::Traditional);
    let mut line = |label: &str, value: &str| {
        let colon = if is_chinese { "：" } else { ": " };
        // A player may go by the name 炮二平五, and a title may hold a label.
        let is_clear = labelled_value(&[label, colon, value].concat()).as_deref() == Some(value);
        let quote = if is_clear { "" } else { "\"" };
        out.extend([label, colon, quote, value, quote, "\n"]);
    };
    for (name, value) in record.headers.iter() {
        if let Some(label) = label_of(name, notation) {
            line(label, value);
        }
    }
    line(label_of(RESULT, notation).unwrap_or(RESULT), score);
    // Without moves, only the FEN shows that this is a record.
    if !record.has_usual_start() || record.next(NodeId::ROOT).is_none() {
        line("FEN", &record.start().to_string());
    }
    // A few moves could also be read as WXF.
    if notation == Notation::Vietnamese {
        line("Format", "Vietnamese");
    }
    out.push('\n');
    moves::write(out, record, notation, false);
    // A result that follows no move reads as part of a heading, and would not end the record.
    let has_moves = record.next(NodeId::ROOT).is_some();
    out.extend([if has_moves { score } else { GameResult::UNFINISHED }, "\n"]);
}
