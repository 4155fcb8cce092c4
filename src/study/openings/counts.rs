//! Counts the moves of games by position: the masters' for the explorer's file, or the player's own.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chuhe_rules::{GameResult, Move, Position, Square};

use super::{Continuation, ResultCounts};

/// How far into a game its moves are counted.
const PLIES: usize = 40;

/// The results after each move of each position, by the lesser of its key and its mirror image's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExplorerCounts(BTreeMap<u64, BTreeMap<(Square, Square), ResultCounts>>);

impl ExplorerCounts {
    /// Counts a game, whose moves are legal.
    pub fn add(&mut self, start: &Position, moves: impl Iterator<Item = Move>, result: GameResult) {
        let Ok(mut image) = start.setup().mirrored().validate() else { return };
        let (mut position, mut seen) = (start.clone(), Vec::new());
        for mv in moves.take(PLIES) {
            let (own, mirror) = (position.key(), image.key());
            position.play_unchecked(mv);
            image.play_unchecked(mv.mirrored());
            // A game that repeats a position counts there once.
            if !seen.contains(&own.min(mirror)) {
                seen.push(own.min(mirror));
                let mv = if mirror < own { mv.mirrored() } else { mv };
                let moves = self.0.entry(own.min(mirror)).or_default();
                let counts = moves.entry((mv.from, mv.to)).or_default();
                for (count, counted) in counts.iter_mut().zip(GameResult::ALL) {
                    *count += u32::from(counted == result);
                }
            }
        }
    }

    /// Whether no move has been counted.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops a position's moves.
    pub fn forget(&mut self, position: &Position) {
        self.0.remove(&position.key().min(position.mirror_key()));
    }

    /// What was played in a position, the most frequent first.
    pub fn continuations(&self, position: &Position) -> Vec<Continuation> {
        let (own, mirror) = (position.key(), position.mirror_key());
        let mut counted = Vec::new();
        for (&(from, to), &tally) in self.0.get(&own.min(mirror)).into_iter().flatten() {
            let mv = Move::new(from, to);
            counted.push(Continuation { mv: if mirror < own { mv.mirrored() } else { mv }, tally });
        }
        counted.sort_by_key(|continuation| Reverse(continuation.games()));
        let mut merged: Vec<Continuation> = Vec::new();
        for Continuation { mv, tally } in counted {
            // On a symmetrical board, the side that is more often chosen stands for both.
            match merged.iter_mut().find(|other| own == mirror && other.mv == mv.mirrored()) {
                Some(other) => other.tally = [0, 1, 2].map(|i| other.tally[i] + tally[i]),
                None => merged.push(Continuation { mv, tally }),
            }
        }
        merged.sort_by_key(|continuation| Reverse(continuation.games()));
        merged
    }
}
