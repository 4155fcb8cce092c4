//! The neural network that judges a quiet position.
//!
//! One table of weights looks at the board in four views: from each side, as it stands and with left
//! and right exchanged. So neither colour nor wing can matter, and every position teaches all four.
//! Each view sums a row of weights for each piece, and an [`Accumulator`] keeps those sums from move
//! to move. The score is the lead in material, plus what a head makes of the sums.
//!
//! Jieqi has weights of its own, with more rows: for face-down pieces, and for what the pools hold.

mod accumulator;
mod vectors;

use std::sync::{Arc, LazyLock};

use chuhe_rules::{Piece, Position, Role, Side, Square, Variant};

use crate::variants::is_jieqi;
pub use accumulator::{Accumulator, PieceChange};

/// Hidden units in each view.
pub const UNITS: usize = 128;
/// The first rows of weights are the inputs, one for each piece on each point.
const INPUTS: usize = 14 * 90;
/// The row that every view starts from.
pub const BIAS_ROW: usize = INPUTS;
/// Next are the heads, by [`head_row`]. Each has a row for the mover's views, then one for the
/// other side's.
pub const FIRST_HEAD_ROW: usize = BIAS_ROW + 1;
/// The rest are only jieqi's. First come the inputs for each side's face-down piece on each point.
pub const FIRST_FACE_DOWN_ROW: usize = FIRST_HEAD_ROW + 2 * 4;
/// Its first weights, by [`Role`], are the points that a face-down piece of each kind adds.
pub const POOL_ROW: usize = FIRST_FACE_DOWN_ROW + 2 * 90;
/// How many rows of weights there are.
pub const ROWS: usize = POOL_ROW + 1;

/// The sum at which a unit is fully on.
pub const FULLY_ON: i16 = 256;
/// The largest weight of a head, so that its product with a unit fits 16 bits.
pub const HEAD_LIMIT: i16 = 127;
/// The points that a unit which is fully on adds, for each step of its weight in the head.
pub const POINTS_PER_STEP: i32 = 2;

/// A number for each unit. It starts a cache line, so that no vector is split between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct UnitRow([i16; UNITS]);

/// The weights. Their file is [`rows_in`] rows of [`UNITS`] little-endian 16-bit numbers.
pub struct Network {
    rows: Box<[UnitRow; ROWS]>,
}

/// Why a file holds no network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// It is of another shape, or cut short.
    #[error("a network has {} bytes, or {} for jieqi, not {}", 2 * FIRST_FACE_DOWN_ROW * UNITS, 2 * ROWS * UNITS, .0)]
    Size(usize),
    /// A head's weight is beyond [`HEAD_LIMIT`].
    #[error("a weight of the network's head is out of range")]
    HeadWeight,
}

impl Network {
    /// The network that the engine comes with for that variant.
    pub fn built_in(variant: Variant) -> Arc<Network> {
        fn read(bytes: &[u8]) -> Arc<Network> {
            let Ok(network) = Network::from_bytes(bytes) else {
                unreachable!("the trainer wrote the file")
            };
            Arc::new(network)
        }
        static XIANGQI: LazyLock<Arc<Network>> =
            LazyLock::new(|| read(include_bytes!("weights.bin")));
        static JIEQI: LazyLock<Arc<Network>> = LazyLock::new(|| read(include_bytes!("jieqi.bin")));
        if is_jieqi(variant) { JIEQI.clone() } else { XIANGQI.clone() }
    }

    /// Reads a network's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let wrong_size = NetworkError::Size(bytes.len());
        let (rows, []) = bytes.as_chunks::<{ 2 * UNITS }>() else { return Err(wrong_size) };
        let read = |row: &[u8; 2 * UNITS]| {
            UnitRow(std::array::from_fn(|i| i16::from_le_bytes([row[2 * i], row[2 * i + 1]])))
        };
        let mut rows: Vec<UnitRow> = rows.iter().map(read).collect();
        if rows.len() == rows_in(Variant::Xiangqi) {
            rows.resize(ROWS, UnitRow([0; UNITS]));
        }
        let network = Network { rows: rows.try_into().map_err(|_| wrong_size)? };
        let fits = |weight: &i16| (-HEAD_LIMIT..=HEAD_LIMIT).contains(weight);
        if !(FIRST_HEAD_ROW..FIRST_FACE_DOWN_ROW).flat_map(|row| network.row(row)).all(fits) {
            return Err(NetworkError::HeadWeight);
        }
        Ok(network)
    }

    /// One of the [`ROWS`].
    #[inline]
    pub fn row(&self, row: usize) -> &[i16; UNITS] {
        &self.rows[row].0
    }

    /// The score for the side to move, where a chariot is about 1,000.
    pub fn evaluate(&self, position: &Position) -> i32 {
        Accumulator::of(self, position).evaluate(self, position)
    }
}

/// How many rows the file of that variant's network has.
pub fn rows_in(variant: Variant) -> usize {
    match variant {
        Variant::Xiangqi => FIRST_FACE_DOWN_ROW,
        Variant::Jieqi => ROWS,
    }
}

/// The rows of a piece on a point: in Red's two views, then in Black's.
#[inline]
pub fn input_rows(piece: Piece, square: Square, is_face_down: bool) -> [usize; 4] {
    let row = |side: Side, square: Square| {
        let owner = usize::from(piece.side != side);
        let first = if is_face_down {
            FIRST_FACE_DOWN_ROW + 90 * owner
        } else {
            90 * (7 * owner + piece.role as usize)
        };
        first + square.relative_to(side).index()
    };
    let mirrored = square.mirrored();
    [
        row(Side::Red, square),
        row(Side::Red, mirrored),
        row(Side::Black, square),
        row(Side::Black, mirrored),
    ]
}

/// The first row of the head for that position, by how many chariots, horses and cannons are left.
/// In jieqi it goes by all the pieces.
#[inline]
pub fn head_row(position: &Position) -> usize {
    if is_jieqi(position.variant()) {
        return FIRST_HEAD_ROW + 2 * ((position.occupied().len() as usize - 1) / 8);
    }
    let fighters =
        position.role(Role::Chariot) | position.role(Role::Horse) | position.role(Role::Cannon);
    FIRST_HEAD_ROW + 2 * (fighters.len().saturating_sub(1) as usize / 3)
}
