//! A played game as PGN, written by the page itself: when storage fails, the way out must not
//! depend on a worker that may be just as unable to load.

use std::fmt::Write;

use chuhe_rules::{BySide, GameResult, Position, RuleSet, Side, Variant};

use crate::capture_tag::{BOTH, CAPTURES_TAG};
use crate::{CaptureView, Match};

/// The game in PGN with ICCS moves.
pub fn write(played: &Match, names: &BySide<String>) -> String {
    let result = GameResult::score_of(played.result());
    let start = played.game().start();
    let (fen, rules) = (start.to_string(), played.game().rules());
    let is_xiangqi = start.variant() == Variant::Xiangqi;
    let tags = [
        ("Game", "Chinese Chess"),
        ("Variant", start.variant().name()),
        ("Red", &names[Side::Red]),
        ("Black", &names[Side::Black]),
        ("Rules", rules.name()),
        (CAPTURES_TAG, BOTH),
        ("Result", result),
        ("Format", "ICCS"),
        ("FEN", &fen),
    ];
    let mut text = String::new();
    for (tag, value) in tags {
        let goes_without_saying = match tag {
            "FEN" => *start == Position::default(),
            "Rules" => rules == RuleSet::Wxf,
            "Variant" => is_xiangqi,
            CAPTURES_TAG => is_xiangqi || played.capture_view() != CaptureView::Both,
            _ => false,
        };
        if !goes_without_saying {
            // Xiangqi programs disagree on escapes in a tag, so none is written.
            let value: String = value.chars().map(|c| if c == '"' { '\'' } else { c }).collect();
            writeln!(text, "[{tag} \"{value}\"]").ok();
        }
    }
    let mut number = u32::from(start.move_number());
    for (index, ply) in played.game().plies().iter().enumerate() {
        match ply.piece.side {
            Side::Red => write!(text, "\n{number}. "),
            Side::Black if index == 0 => write!(text, "\n{number}... "),
            Side::Black => write!(text, " "),
        }
        .ok();
        number += ply.piece.side as u32;
        text.push_str(&match is_xiangqi {
            true => format!("{}-{}", ply.mv.from, ply.mv.to).to_ascii_uppercase(),
            false => ply.mv.to_string(),
        });
    }
    text + "\n" + result + "\n"
}
