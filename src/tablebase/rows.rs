//! Where a table keeps its distances.

use crate::lanes::{LANE_COUNT, Lanes};

/// In place of a distance: Black holds, but only by perpetual check or chase.
pub const PERPETUAL: u8 = u8::MAX - 1;
/// In place of a distance: Black holds.
pub const HELD: u8 = u8::MAX;

/// The distances with Black to move, as one run of bytes that a worker can hand over. First come
/// four for each frame, with the place of its row or else zero. A row has a byte for each lane.
pub struct DistanceRows(Vec<u8>);

impl DistanceRows {
    pub fn new(frames: usize) -> DistanceRows {
        DistanceRows(vec![0; 4 * frames])
    }

    fn row(&self, frame: usize) -> Option<usize> {
        let place = u32::from_le_bytes(*self.0[4 * frame..].first_chunk()?);
        (place != 0).then_some(place as usize)
    }

    pub fn set(&mut self, frame: usize, mut lanes: Lanes, moves: u8) {
        let row = self.row(frame).unwrap_or_else(|| {
            let place = self.0.len();
            self.0.extend([HELD; LANE_COUNT]);
            self.0[4 * frame..][..4].copy_from_slice(&(place as u32).to_le_bytes());
            place
        });
        while lanes != 0 {
            self.0[row + lanes.trailing_zeros() as usize] = moves;
            lanes &= lanes - 1;
        }
    }

    pub fn get(&self, frame: usize, lane: usize) -> u8 {
        self.row(frame).and_then(|row| self.0.get(row + lane).copied()).unwrap_or(HELD)
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    /// Nothing unless the bytes fit a table of so many frames.
    pub fn from_bytes(frames: usize, bytes: Vec<u8>) -> Option<DistanceRows> {
        let fits = bytes.len().checked_sub(4 * frames)?.is_multiple_of(LANE_COUNT);
        fits.then_some(DistanceRows(bytes))
    }
}
