//! What is said of luck in jieqi.

use chuhe_study::review::{Fortune, Luck};

use crate::text::Text;
use crate::words::{role, side};

/// Which way it went for the mover.
pub fn luck_name(luck: &Luck) -> String {
    if luck.swing() > 0 { Text::LuckGood } else { Text::LuckBad }.get()
}

/// Points of winning chances, with their sign.
pub fn signed(points: i32) -> String {
    match points {
        0 => "0".into(),
        1.. => format!("+{points}"),
        _ => format!("−{}", -points),
    }
}

/// What turned up, how likely that was, and what it did to the chances.
pub fn luck_reason(luck: &Luck) -> String {
    let told = |text: Text, fortune: Option<Fortune>| {
        let Fortune { piece, odds: [count, total], .. } = fortune?;
        Some(text.with(&[&role(piece), &count.to_string(), &total.to_string()]))
    };
    let swing = if luck.swing() > 0 { Text::LuckGain } else { Text::LuckCost };
    let swing = swing.with(&[&side(luck.side), &luck.swing().abs().to_string()]);
    let sentences =
        [told(Text::LuckTurned, luck.turned), told(Text::LuckTaken, luck.taken), Some(swing)];
    Vec::from_iter(sentences.into_iter().flatten()).join(&Text::ReviewSpace.get())
}
