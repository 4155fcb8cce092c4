//! A slow move generator that shares nothing with the real one: it asks of every pair of points.

use chuhe_rules::{Move, Piece, Role, Setup, Side, Square};

type NaiveBoard = [Option<Piece>; 90];

fn can_go(board: &NaiveBoard, from: usize, to: usize) -> bool {
    let Some(Piece { side, role }) = board[from] else { return false };
    if board[to].is_some_and(|piece| piece.side == side) {
        return false;
    }
    let [x, y, to_x, to_y] = [from % 9, from / 9, to % 9, to / 9].map(|n| n as i32);
    let (dx, dy) = (to_x - x, to_y - y);
    let taken = |x: i32, y: i32| board[(9 * y + x) as usize].is_some();
    let advance = |y: i32| if side == Side::Red { y } else { 9 - y };
    let in_palace = (3..=5).contains(&to_x) && advance(to_y) <= 2;
    let straight = dx == 0 || dy == 0;
    let between = || {
        let steps = 1..dx.abs().max(dy.abs());
        steps.filter(|step| taken(x + step * dx.signum(), y + step * dy.signum())).count()
    };
    match (role, dx.abs(), dy.abs()) {
        (Role::General, 0, _) if board[to].is_some_and(|piece| piece.role == role) => {
            between() == 0
        }
        (Role::General, 0, 1) | (Role::General, 1, 0) | (Role::Advisor, 1, 1) => in_palace,
        (Role::Elephant, 2, 2) => advance(to_y) <= 4 && !taken(x + dx / 2, y + dy / 2),
        (Role::Horse, 1, 2) => !taken(x, y + dy / 2),
        (Role::Horse, 2, 1) => !taken(x + dx / 2, y),
        (Role::Chariot, ..) => straight && between() == 0,
        (Role::Cannon, ..) => straight && between() == usize::from(board[to].is_some()),
        (Role::Soldier, 0, 1) => advance(to_y) > advance(y),
        (Role::Soldier, 1, 0) => advance(y) >= 5,
        _ => false,
    }
}

/// Every move between two points, legal or not.
pub fn all_moves() -> impl Iterator<Item = Move> {
    Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| Move::new(from, to)))
}

pub fn legal_moves(setup: &Setup) -> Vec<Move> {
    let is_legal = |mv: &Move| {
        let (from, to, mut board) = (mv.from.index(), mv.to.index(), setup.board);
        if board[from].is_none_or(|piece| piece.side != setup.turn) || !can_go(&board, from, to) {
            return false;
        }
        board[to] = board[from].take();
        let general = Some(Piece::new(setup.turn, Role::General));
        let general = board.iter().position(|&piece| piece == general).unwrap();
        !(0..90).any(|enemy| can_go(&board, enemy, general))
    };
    all_moves().filter(is_legal).collect()
}
