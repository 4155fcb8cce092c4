//! Set-ups as XQF, DhtmlXQ and old CBL store them: a point for each of the 32 pieces in turn.

use chuhe_rules::Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
use chuhe_rules::{Piece, Role, Setup, Side, Square};

const ROLES: [Role; 16] = [
    Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot, Cannon, Cannon,
    Soldier, Soldier, Soldier, Soldier, Soldier,
];

fn piece(index: usize) -> Piece {
    Piece::new(Side::ALL[index / 16], ROLES[index % 16])
}

/// The set-up with each piece where `point` puts it, and Red to move.
pub(crate) fn setup(point: impl Fn(usize) -> Option<Square>) -> Setup {
    let mut board = [None; 90];
    for index in 0..32 {
        if let Some(square) = point(index) {
            board[square.index()] = Some(piece(index));
        }
    }
    Setup { board, turn: Side::Red, quiet_plies: 0, move_number: 1, jieqi: None }
}

/// Each piece's point, unless a side has more of some piece than it starts with.
pub(crate) fn points(setup: &Setup) -> Option<[Option<Square>; 32]> {
    let mut pieces: Vec<_> = setup.pieces().collect();
    // From each player's right, which is how other programs store the usual start.
    pieces.sort_by_key(|(square, piece)| match piece.side {
        Side::Red => 8 - square.file(),
        Side::Black => square.file(),
    });
    let mut points = [None; 32];
    for (square, found) in pieces {
        let index = (0..32).find(|&index| piece(index) == found && points[index].is_none())?;
        points[index] = Some(square);
    }
    Some(points)
}
