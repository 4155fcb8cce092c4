//! The network's two inner loops.
//!
//! They are plain arithmetic, which the compiler turns into the machine's vectors.

use super::{FULLY_ON, HEAD_LIMIT, UNITS, UnitRow};

// Two views, with every unit fully on, must not overflow the sum.
const _: () = assert!(2 * UNITS as i64 * HEAD_LIMIT as i64 * (FULLY_ON as i64).pow(2) < 1 << 31);

/// Sets `sums` to `before`, with one row added and others taken away.
#[inline]
pub fn replace<const N: usize>(
    sums: &mut UnitRow,
    before: &UnitRow,
    added: &UnitRow,
    removed: [&UnitRow; N],
) {
    for i in 0..UNITS {
        let sum = before.0[i].wrapping_add(added.0[i]);
        sums.0[i] = removed.iter().fold(sum, |sum, row| sum.wrapping_sub(row.0[i]));
    }
}

/// Clips each unit of one side's views, squares it, and sums the products with the weights.
#[inline]
pub fn weigh(views: &[UnitRow; 2], weights: &UnitRow) -> i64 {
    let mut total = 0_i32;
    for view in views {
        for (&sum, &weight) in view.0.iter().zip(&weights.0) {
            let unit = sum.clamp(0, FULLY_ON);
            total = total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit));
        }
    }
    total.into()
}
