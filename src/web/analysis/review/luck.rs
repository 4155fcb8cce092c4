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

/// What turned up, and how likely that was.
fn fortunes(luck: &Luck) -> Vec<String> {
    let told = |text: Text, fortune: Option<Fortune>| {
        let Fortune { piece, odds: [count, total], .. } = fortune?;
        Some(text.with(&[&role(piece), &count.to_string(), &total.to_string()]))
    };
    let sentences = [told(Text::LuckTurned, luck.turned), told(Text::LuckTaken, luck.taken)];
    sentences.into_iter().flatten().collect()
}

/// That, and what it did to the chances.
pub fn luck_reason(luck: &Luck) -> String {
    let swing = if luck.swing() > 0 { Text::LuckGain } else { Text::LuckCost };
    let mut sentences = fortunes(luck);
    sentences.push(swing.with(&[&side(luck.side), &luck.swing().abs().to_string()]));
    sentences.join(&Text::ReviewSpace.get())
}

/// The luck of a move that has a grade of its own. That card may already speak of the chances.
pub fn luck_aside(luck: &Luck) -> String {
    Text::LuckAside.with(&[&luck_name(luck), &fortunes(luck).join(&Text::ReviewSpace.get())])
}
