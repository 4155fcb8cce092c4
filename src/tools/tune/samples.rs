//! The positions that the tuner learns from.

use std::path::Path;

use anyhow::Result;
use chuhe_engine::evaluation::{Features, OPENING};
use chuhe_engine::exchange_gains;
use chuhe_rules::{BySide, Position, Side};

use crate::games;
use crate::selfplay::file;
use crate::train::samples::quiet_positions;

/// The first plies of master games repeat too often to say anything new.
const SKIPPED_PLIES: usize = 10;

/// A quiet position, and the points that Red should expect from it.
pub struct TuningSample {
    /// Each weight that counts, and how many times more for Red than for Black.
    pub counts: Box<[(u16, i16)]>,
    /// The share of the opening weights, from 1 down to 0.
    pub phase: f32,
    pub ending: BySide<Option<u16>>,
    pub target: f32,
}

impl TuningSample {
    /// `None` if the position is not quiet: the search would never judge it as it stands.
    fn of(position: &Position, target: f32) -> Option<TuningSample> {
        let mut quiet = !position.in_check();
        position.for_each_candidate(position.side(!position.turn()), |capture| {
            quiet = quiet && !exchange_gains(position, capture, 130);
        });
        let Features { weights, phase, ending } = quiet.then(|| Features::of(position))??;
        let signed = |side, sign| weights[side].iter().map(move |&weight| (weight, sign));
        let mut all: Vec<(u16, i16)> =
            signed(Side::Red, 1).chain(signed(Side::Black, -1)).collect();
        all.sort_unstable();
        let net =
            all.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.iter().map(|it| it.1).sum()));
        Some(TuningSample {
            counts: net.filter(|&(_, count)| count != 0).collect(),
            phase: phase as f32 / OPENING as f32,
            ending: BySide::from_fn(|side| ending[side].map(|kind| kind as u16)),
            target,
        })
    }
}

/// Every `stride`th position of master games, each with the game's result.
pub fn from_masters(path: &Path, stride: usize) -> Result<Vec<TuningSample>> {
    let mut samples = Vec::new();
    for game in games::read(path)? {
        let red_points = game.result.points(Side::Red);
        let turns = game.turns().skip(SKIPPED_PLIES).step_by(stride);
        let quiet = turns.filter(|(position, mv)| position.piece_at(mv.to).is_none());
        samples.extend(quiet.filter_map(|(position, _)| TuningSample::of(&position, red_points)));
    }
    Ok(samples)
}

/// The positions that `selfplay` wrote.
pub fn from_selfplay(path: &Path) -> Result<Vec<TuningSample>> {
    let games = file::read(path)?;
    let for_red = |(position, target): (Position, f32)| {
        let target = if position.turn() == Side::Red { target } else { 1.0 - target };
        TuningSample::of(&position, target)
    };
    Ok(games.iter().flat_map(quiet_positions).filter_map(for_red).collect())
}
