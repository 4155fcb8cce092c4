//! The network's two inner loops.
//!
//! They are plain arithmetic, which the compiler turns into the machine's vectors. For wasm it must
//! be told that it may, and it does not find the instruction for a dot product by itself.

use super::{FULLY_ON, HEAD_LIMIT, UNITS, UnitRow};

// Two views, with every unit fully on, must not overflow the sum.
const _: () = assert!(2 * UNITS as i64 * HEAD_LIMIT as i64 * (FULLY_ON as i64).pow(2) < 1 << 31);

/// Sets `sums` to `before`, with one row added and others taken away.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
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
#[cfg(not(target_arch = "wasm32"))]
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

/// The same, eight units at a time.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
pub fn weigh(views: &[UnitRow; 2], weights: &UnitRow) -> i64 {
    use std::arch::wasm32::{
        i16x8, i16x8_max, i16x8_min, i16x8_mul, i16x8_splat, i32x4_add, i32x4_dot_i16x8,
        i32x4_extract_lane as lane, i32x4_splat,
    };

    let load = |row: &UnitRow, at: usize| {
        let [a, b, c, d, e, f, g, h] = row.0.as_chunks().0[at];
        i16x8(a, b, c, d, e, f, g, h)
    };
    let mut total = i32x4_splat(0);
    for at in 0..UNITS / 8 {
        for view in views {
            let units = i16x8_min(i16x8_max(load(view, at), i16x8_splat(0)), i16x8_splat(FULLY_ON));
            total = i32x4_add(total, i32x4_dot_i16x8(i16x8_mul(units, load(weights, at)), units));
        }
    }
    (lane::<0>(total) + lane::<1>(total) + lane::<2>(total) + lane::<3>(total)).into()
}
