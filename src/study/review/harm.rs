//! What a bad move does, as far as the engine's lines prove it.

use chuhe_game::material::{mate_in, material_gain, piece_value};
use chuhe_rules::{Game, Move, Piece, Ply, Reason, Side};

use crate::chances::chances;
use crate::line::followed_by;

/// A mate this short is pointed out even where the game is decided either way.
const SHORT_MATE: i32 = 3;
/// What counts as a piece: a horse for a soldier, where a chariot is 9.
const PIECE: i32 = 3;

/// The plainest true thing to say of a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// The game is lost at once, by a forbidden repetition.
    Forfeits,
    /// The opponent mates in so many moves.
    AllowsMate(u32),
    /// The player could have mated in so many.
    MissesMate(u32),
    /// The first piece is lost, perhaps for the second.
    Loses(Piece, Option<Piece>),
    /// The better move wins the first piece, perhaps for the second.
    MissesGain(Piece, Option<Piece>),
    /// The player's chances fall from one percentage to the other.
    Weakens(u8, u8),
}

fn allowed_mate(before: i32, after: i32) -> Option<i32> {
    mate_in(-after).filter(|_| mate_in(-before).is_none())
}

fn missed_mate(before: i32, after: i32) -> Option<i32> {
    mate_in(before).filter(|_| mate_in(after).is_none())
}

/// Whether a move that takes the lead from `before` to `after` allows or misses a short mate.
pub(super) fn is_short_mate(before: i32, after: i32) -> bool {
    allowed_mate(before, after).or(missed_mate(before, after)).is_some_and(|it| it <= SHORT_MATE)
}

/// The plies of a line, up to the last point at which `loser` has had the chance to take back.
fn settled(game: &Game, from: usize, line: &[Move], loser: Side) -> Vec<Ply> {
    let game = followed_by(game.clone(), line);
    // A line is cut off anywhere, even in the middle of an exchange.
    let is_cut = game.position().turn() == loser;
    game.plies()[from..game.plies().len() - usize::from(is_cut)].to_vec()
}

/// The best attacking piece that each side is short of, after like has paid for like.
fn trade(plies: &[Ply], loser: Side) -> Option<(Piece, Option<Piece>)> {
    let mut unpaid: Vec<Piece> = Vec::new();
    for piece in plies.iter().filter_map(Ply::captured).filter(|it| piece_value(it.role) >= PIECE) {
        let pays = |other: &Piece| {
            other.side != piece.side && piece_value(other.role) == piece_value(piece.role)
        };
        match unpaid.iter().position(pays) {
            Some(at) => drop(unpaid.remove(at)),
            None => unpaid.push(piece),
        }
    }
    let best =
        |side| unpaid.iter().filter(|it| it.side == side).max_by_key(|it| piece_value(it.role));
    let lost = best(loser).filter(|_| material_gain(plies, loser) <= -PIECE)?;
    Some((*lost, best(!loser).copied()))
}

impl Harm {
    /// The harm of a game's last move, given the mover's lead before and after it.
    pub(super) fn of(game: &Game, leads: (i32, i32), better: &[Move], refutation: &[Move]) -> Harm {
        let ((before, after), side) = (leads, !game.position().turn());
        if game.verdict().is_some_and(|verdict| {
            matches!(verdict.reason, Reason::Repetition(_)) && verdict.winner == Some(!side)
        }) {
            return Harm::Forfeits;
        } else if let Some(moves) = allowed_mate(before, after) {
            return Harm::AllowsMate(moves as u32);
        } else if let Some(moves) = missed_mate(before, after) {
            return Harm::MissesMate(moves as u32);
        }
        let ply = game.plies().len() - 1;
        let played = |loser| settled(game, ply, refutation, loser);
        let best = |loser| settled(&game.truncated(ply), ply, better, loser);
        // What goes the same way in both lines is not this move's doing.
        let differ = |loser| {
            material_gain(&best(loser), side) - material_gain(&played(loser), side) >= PIECE
        };
        if let Some((lost, got)) = trade(&played(side), side).filter(|_| differ(side)) {
            Harm::Loses(lost, got)
        } else if let Some((won, paid)) = trade(&best(!side), !side).filter(|_| differ(!side)) {
            Harm::MissesGain(won, paid)
        } else {
            Harm::Weakens((chances(before) + 0.5) as u8, (chances(after) + 0.5) as u8)
        }
    }
}
