//! What the editor keeps true of a position of jieqi: where pieces lie face down, and their pools.

use chuhe_rules::{
    BySide, Hidden, Piece, Pool, Role, Setup, Side, Square, Variant, piece_of_point,
};

/// How many of a side's pieces lie face down.
pub(super) fn count(setup: &Setup, side: Side) -> u32 {
    let is_own = |square: &Square| setup.board[square.index()].is_some_and(|it| it.side == side);
    setup.face_down().filter(is_own).count() as u32
}

/// Puts a piece on a point face up, or empties it.
pub(super) fn put(setup: &mut Setup, square: Square, piece: Option<Piece>) {
    setup.board[square.index()] = piece;
    if let Some(hidden) = &mut setup.jieqi {
        hidden.face_down = hidden.face_down.filter(|&other| other != square).collect();
    }
}

/// Lays one of that side's pieces face down on a point, if one can lie there.
pub(super) fn lay(setup: &mut Setup, square: Square, side: Side) -> bool {
    let piece = piece_of_point(square).filter(|piece| piece.side == side);
    let Some((piece, hidden)) = piece.zip(setup.jieqi.as_mut()) else { return false };
    setup.board[square.index()] = Some(piece);
    hidden.face_down = hidden.face_down.chain([square]).collect();
    true
}

/// Brings the pools up to date after a change of the pieces. A pool holds what is not face up,
/// less what had been captured before, as long as that leaves enough.
pub(super) fn derive_pools(setup: &mut Setup, before: &Setup) {
    let Some(hidden) = setup.jieqi else { return };
    let (unseen, was_unseen) = (setup.unseen(), before.unseen());
    let pool = |side| {
        let was = before.jieqi.map_or(was_unseen[side], |it| it.pools[side]);
        let kept = Pool::ROLES.into_iter().fold(Pool::default(), |pool, role| {
            let captured = was_unseen[side].count(role).saturating_sub(was.count(role));
            pool.with_count(role, unseen[side].count(role).saturating_sub(captured))
        });
        match count(setup, side) {
            0 => Pool::default(),
            needed if kept.total() < needed => unseen[side],
            _ => kept,
        }
    };
    setup.jieqi = Some(Hidden { pools: BySide::from_fn(pool), ..hidden });
}

/// Takes one such piece out of its pool as captured. Where none can be spared, all come back.
pub(super) fn thin_pool(setup: &mut Setup, Piece { side, role }: Piece) {
    let (most, needed) = (setup.unseen()[side].count(role), count(setup, side));
    if let Some(hidden) = setup.jieqi.as_mut().filter(|_| needed > 0 && role != Role::General) {
        let pool = hidden.pools[side];
        let can_spare = pool.count(role) > 0 && pool.total() > needed;
        hidden.pools[side] =
            if can_spare { pool.without(role) } else { pool.with_count(role, most) };
    }
}

/// The same pieces in that game. One usual start becomes the other, and for xiangqi a face-down
/// piece becomes the piece of its point.
pub(super) fn converted(setup: &Setup, variant: Variant) -> Setup {
    let start = Setup { turn: setup.turn, ..Variant::Xiangqi.start().setup() };
    match variant {
        Variant::Xiangqi => Setup { jieqi: None, ..setup.clone() },
        Variant::Jieqi if *setup == start => Setup { turn: setup.turn, ..variant.start().setup() },
        Variant::Jieqi => setup.clone().into_jieqi(),
    }
}
