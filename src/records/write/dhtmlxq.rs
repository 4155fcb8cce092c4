//! Writing DhtmlXQ.

use std::collections::VecDeque;
use std::iter::successors;

use chuhe_rules::{GameResult, Side, Square};

use crate::dhtmlxq_fields::FIELDS;
use crate::{NodeId, Record, piece_order};

fn field(out: &mut String, name: &str, value: &str) {
    out.extend(["[DhtmlXQ_", name, "]", value, "[/DhtmlXQ_", name, "]\n"]);
}

/// Hides what would be read as a tag or an escape, and what a web page would take for markup.
fn escape(text: &str) -> String {
    text.replace("\\u", "\\u005cu")
        .replace('|', "\\u007c")
        .replace('<', "\\u003c")
        .replace("[DhtmlXQ", "\\u005bDhtmlXQ")
        .replace("[/DhtmlXQ", "\\u005b/DhtmlXQ")
        .replace('\n', "||")
}

/// A column and a row from the top, or `99` for a piece that is gone.
fn digits(point: Option<Square>) -> [char; 2] {
    point.map_or([9, 9], |square| [square.file(), 9 - square.rank()]).map(|n| char::from(b'0' + n))
}

fn write_lines(out: &mut String, record: &Record) {
    // A line's first node, the number of the line that it leaves, and its first ply.
    let mut waiting = VecDeque::from([(record.next(NodeId::ROOT), 0, 1)]);
    let mut number = 0;
    while let Some((first, parent, first_ply)) = waiting.pop_front() {
        let line = || successors(first, |&node| record.next(node));
        let points = line().filter_map(|node| record.mv(node)).flat_map(|mv| [mv.from, mv.to]);
        let moves: String = points.map(Some).flat_map(digits).collect();
        let name = if number == 0 {
            "movelist".into()
        } else {
            format!("move_{parent}_{first_ply}_{number}")
        };
        field(out, &name, &moves);
        for (node, ply) in line().zip(first_ply..) {
            if record.is_annotated(node) {
                let name = if number == 0 {
                    format!("comment{ply}")
                } else {
                    format!("comment{number}_{ply}")
                };
                field(out, &name, &escape(&record.annotation(node)));
            }
            // The alternatives to a variation's first move belong to the line that it leaves.
            if number == 0 || ply > first_ply {
                let others =
                    successors(record.alternative(node), |&other| record.alternative(other));
                waiting.extend(others.map(|other| (Some(other), number, ply)));
            }
        }
        number += 1;
    }
}

pub(super) fn write(out: &mut String, record: &Record) {
    out.push_str("[DhtmlXQ]\n");
    for (name, header) in FIELDS {
        if let Some(value) = record.headers.get(header) {
            field(out, name, &escape(value));
        }
    }
    let result = match record.outcome {
        Some(GameResult::Win(Side::Red)) => "红胜",
        Some(GameResult::Win(Side::Black)) => "黑胜",
        Some(GameResult::Draw) => "和棋",
        None => "未知",
    };
    field(out, "result", result);
    if let Some(points) = piece_order::points(record.start()) {
        field(out, "binit", &points.into_iter().flat_map(digits).collect::<String>());
    }
    // `binit` is what every reader knows, but it lacks the side to move and the counters.
    if !record.has_usual_start() {
        field(out, "fen", &record.start().to_string());
    }
    if record.is_annotated(NodeId::ROOT) {
        field(out, "comment0", &escape(&record.annotation(NodeId::ROOT)));
    }
    write_lines(out, record);
    out.push_str("[/DhtmlXQ]\n");
}
