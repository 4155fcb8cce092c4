//! A capture that a move of jieqi allows or misses, whatever the face-down pieces prove to be.
//!
//! The engine's lines end where a piece turns over, so here one capture is weighed, and no line.

use chuhe_game::material::value_at;
use chuhe_rules::{Move, Piece, Position, Square};

use super::captures::{best_capture, captures_on, exchange_gain, is_threat, mean};
use super::tactic::Tactic;

/// A capture is named if it wins this much on average: an advisor.
const LEAST_GAIN: i32 = 2;

/// A piece as the mover knew it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownPiece {
    /// It was face up.
    FaceUp(Piece),
    /// It was face down, and still is.
    FaceDown,
    /// The move itself turns it over.
    Turned,
}

/// One piece taking another, to its gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grab {
    /// The capture.
    pub mv: Move,
    /// The piece that is taken.
    pub taken: KnownPiece,
    /// The piece that takes it.
    pub by: KnownPiece,
    /// How that comes about.
    pub tactic: Tactic,
    /// What it wins on average, where a chariot is 9.
    pub gain: i32,
}

fn known(position: &Position, square: Square) -> Option<KnownPiece> {
    let piece = position.piece_at(square)?;
    let is_face_down = position.face_down().contains(square);
    Some(if is_face_down { KnownPiece::FaceDown } else { KnownPiece::FaceUp(piece) })
}

impl Grab {
    /// The reply, if it wins something after the `played` move that it could not after the `better`.
    pub(super) fn allowed(start: &Position, [played, better, reply]: [Move; 3]) -> Option<Grab> {
        let ends = Vec::from_iter(start.outcomes(played).map(|it| start.after(it.0)));
        let has_moved = reply.to == played.to;
        let taken = match known(start, if has_moved { played.from } else { reply.to })? {
            KnownPiece::FaceDown if has_moved => KnownPiece::Turned,
            piece => piece,
        };
        let net = |end: &Position| exchange_gain(end, reply) - value_at(start, played.to);
        // A piece that turns over is worth what it is on average, however little it may prove to be.
        let wins = |end: &Position| {
            end.piece_at(reply.to).is_some()
                && end.is_legal(reply)
                && (taken == KnownPiece::Turned || net(end) > 0)
        };
        if !ends.iter().all(wins) {
            return None;
        }
        let gain = mean(start, played, net);
        let anyway = mean(start, better, |end| best_capture(end).map_or(0, |(_, gain)| gain));
        let is_guarded = |end: &Position| {
            let mut replies = end.outcomes(reply).map(|it| end.after(it.0));
            replies.any(|next| captures_on(&next, reply.to).next().is_some() || next.in_check())
        };
        let tactic = if has_moved && start.piece_at(played.to).is_some() {
            Tactic::Exchange
        } else if !has_moved && is_threat(start, reply) {
            Tactic::Ignored
        } else if ends.iter().any(is_guarded) {
            Tactic::Plain
        } else {
            Tactic::Unguarded
        };
        let grab = Grab { mv: reply, taken, by: known(start, reply.from)?, tactic, gain };
        (gain >= LEAST_GAIN && gain > anyway - value_at(start, better.to)).then_some(grab)
    }

    /// The `better` move, if it wins more than the `played` one.
    pub(super) fn missed(start: &Position, [played, better]: [Move; 2]) -> Option<Grab> {
        let (taken, by) = (known(start, better.to)?, known(start, better.from)?);
        let gain = exchange_gain(start, better) - exchange_gain(start, played).max(0);
        let grab = Grab { mv: better, taken, by, tactic: Tactic::Plain, gain };
        (gain >= LEAST_GAIN && played.to != better.to).then_some(grab)
    }
}
