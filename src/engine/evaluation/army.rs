//! One side's pieces, and the points that they attack.

use chuhe_rules::{Bitboard, BySide, Piece, Position, Role, Side, Square};

/// Runs the block once for each role named. Spelt out, each copy is compiled for its own piece.
macro_rules! for_roles {
    ($role:ident in [$($name:ident),*] $body:block) => {$({
        let $role = Role::$name;
        $body
    })*};
}
pub(super) use for_roles;

/// The pieces that can cross the river.
pub(super) const RAIDERS: [Role; 4] = [Role::Horse, Role::Chariot, Role::Cannon, Role::Soldier];

pub(super) struct Army {
    pub side: Side,
    counts: [u8; 7],
    attacks: [Bitboard; 7],
    /// Attacked by any piece.
    pub covered: Bitboard,
    /// Attacked by a piece other than the general.
    pub guarded: Bitboard,
    /// Where its cannons can move without capturing.
    pub cannon_moves: [Bitboard; 2],
    /// What each horse attacks.
    pub horse_moves: [Bitboard; 2],
    /// What each chariot attacks.
    pub chariot_moves: [Bitboard; 2],
}

impl Army {
    /// `visit` sees each piece on the way, which saves its caller a second walk over the board.
    #[inline(always)]
    pub fn of(position: &Position, side: Side, mut visit: impl FnMut(Role, Square)) -> Army {
        let mut army = Army {
            side,
            counts: [0; 7],
            attacks: [Bitboard::EMPTY; 7],
            covered: Bitboard::EMPTY,
            guarded: Bitboard::EMPTY,
            cannon_moves: [Bitboard::EMPTY; 2],
            horse_moves: [Bitboard::EMPTY; 2],
            chariot_moves: [Bitboard::EMPTY; 2],
        };
        let occupancy = position.occupancy();
        for_roles!(role in [Advisor, Elephant, Horse, Chariot, Cannon, Soldier] {
            for from in position.pieces(side, role) {
                visit(role, from);
                let attacks = occupancy.attacks(Piece::new(side, role), from);
                let nth = army.count(role) & 1;
                match role {
                    Role::Horse => army.horse_moves[nth] = attacks,
                    Role::Chariot => army.chariot_moves[nth] = attacks,
                    Role::Cannon => {
                        army.cannon_moves[nth] =
                            occupancy.chariot_attacks(from) & !position.occupied();
                    }
                    _ => {}
                }
                army.attacks[role as usize] |= attacks;
                army.counts[role as usize] += 1;
            }
            army.guarded |= army.attacks(role);
        });
        visit(Role::General, position.general(side));
        army.attacks[Role::General as usize] = chuhe_rules::general_steps(position.general(side));
        army.covered = army.guarded | army.attacks(Role::General);
        army
    }

    #[inline(always)]
    pub fn count(&self, role: Role) -> usize {
        self.counts[role as usize].into()
    }

    #[inline(always)]
    pub fn attacks(&self, role: Role) -> Bitboard {
        self.attacks[role as usize]
    }

    /// Advisors and elephants.
    #[inline(always)]
    pub fn guards(&self) -> usize {
        self.count(Role::Advisor) + self.count(Role::Elephant)
    }

    /// Horses and cannons, with a chariot counted as two.
    #[inline(always)]
    pub fn strength(&self) -> usize {
        2 * self.count(Role::Chariot) + self.count(Role::Horse) + self.count(Role::Cannon)
    }
}

/// The points on those files and ranks, both ends included.
pub(super) const fn region(files: (u32, u32), ranks: (u32, u32)) -> Bitboard {
    let row = (1 << (files.1 + 1)) - (1 << files.0);
    let (mut points, mut rank) = (0, ranks.0);
    while rank <= ranks.1 {
        points |= row << (9 * rank);
        rank += 1;
    }
    Bitboard(points)
}

/// Each side's own half of the board.
pub(super) static HALF: BySide<Bitboard> = BySide([region((0, 8), (0, 4)), region((0, 8), (5, 9))]);

#[inline(always)]
pub(super) fn size(points: Bitboard) -> usize {
    points.len() as usize
}
