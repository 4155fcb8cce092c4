//! Like pieces of one side, and a number for each way in which they can stand.

use chuhe_rules::{Bitboard, Occupancy, Piece, Role, Square};

const NO_PLACEMENT: u16 = u16::MAX;

/// The points that are one move away for that piece, whether or not they are empty.
#[inline]
pub fn steps(piece: Piece, from: Square, occupancy: &Occupancy) -> Bitboard {
    match piece.role {
        Role::Cannon => occupancy.chariot_attacks(from),
        _ => occupancy.attacks(piece, from),
    }
}

/// Every point that the piece, or its mirror image, can ever get to.
pub fn range(piece: Piece, from: Square) -> Bitboard {
    let mut range = Bitboard::of(from) | Bitboard::of(from.mirrored());
    loop {
        let wider = range.fold(range, |all, at| all | steps(piece, at, &Occupancy::default()));
        if wider == range {
            return range;
        }
        range = wider;
    }
}

/// One digit of a frame's number.
#[derive(Clone, Debug)]
pub struct PieceGroup {
    pub piece: Piece,
    /// What the digit counts for.
    pub stride: usize,
    /// By digit. Any of the pieces may have been captured, but for a general.
    pub placements: Vec<Bitboard>,
    /// By digit, that of the mirror image.
    pub mirrors: Vec<usize>,
    /// By digit, the empty points on which one more could stand.
    pub vacancies: Vec<Bitboard>,
    /// By digit and point, the digit with a piece put there or taken from there.
    toggles: Vec<[u16; 90]>,
}

impl PieceGroup {
    /// The placements that can follow from the pieces on those points.
    pub fn new(piece: Piece, start: Bitboard, stride: usize) -> PieceGroup {
        let mut placements = vec![Bitboard::EMPTY];
        for from in start {
            let fewer = placements.clone();
            for square in range(piece, from) {
                placements.extend(fewer.iter().map(|&others| others | Bitboard::of(square)));
            }
        }
        placements.retain(|placement| piece.role != Role::General || !placement.is_empty());
        placements.sort_by_key(|&placement| order(placement));
        placements.dedup();

        let digit = |placement| digit_in(&placements, placement);
        let toggles: Vec<_> = (placements.iter())
            .map(|&placement| {
                let toggled = |square| digit(placement ^ Bitboard::of(square));
                Square::ALL.map(|square| toggled(square).map_or(NO_PLACEMENT, |it| it as u16))
            })
            .collect();
        let vacancies = (placements.iter().zip(&toggles))
            .map(|(&taken, row)| (!taken).filter(|at| row[at.index()] != NO_PLACEMENT).collect())
            .collect();
        let mirrors =
            placements.iter().filter_map(|it| digit(it.map(Square::mirrored).collect())).collect();
        PieceGroup { piece, stride, placements, mirrors, vacancies, toggles }
    }

    pub fn digit(&self, placement: Bitboard) -> Option<usize> {
        digit_in(&self.placements, placement)
    }

    /// The digit once a piece is put on one of its vacancies, or taken from its placement.
    #[inline]
    pub fn toggled(&self, digit: usize, square: Square) -> usize {
        self.toggles[digit][square.index()].into()
    }

    /// The digit once a piece has gone between those points, if it can ever stand there.
    #[inline]
    pub fn moved(&self, digit: usize, from: Square, to: Square) -> Option<usize> {
        if self.piece.role == Role::General {
            return Some(usize::from((to.file() - 3) * 3 + to.rank() % 7));
        }
        let moved = self.toggled(self.toggled(digit, from), to);
        (moved != usize::from(NO_PLACEMENT)).then_some(moved)
    }
}

/// File by file, so that a general's last three digits are the mirror images of its first three.
fn order(placement: Bitboard) -> (Option<u8>, u128) {
    (placement.first().map(Square::file), placement.0)
}

fn digit_in(placements: &[Bitboard], placement: Bitboard) -> Option<usize> {
    placements.binary_search_by_key(&order(placement), |&it| order(it)).ok()
}
