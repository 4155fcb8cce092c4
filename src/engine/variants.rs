//! Which variants this build plays. Where it has only one, every test here is settled by the compiler.

use chuhe_rules::{Position, Square, Variant};

/// Whether this build has what that variant needs.
#[inline]
pub fn is_built_for(variant: Variant) -> bool {
    match variant {
        Variant::Xiangqi => cfg!(feature = "xiangqi"),
        Variant::Jieqi => cfg!(feature = "jieqi"),
    }
}

/// Whether a variant that this build plays is jieqi.
#[inline]
pub fn is_jieqi(variant: Variant) -> bool {
    is_built_for(Variant::Jieqi) && (variant == Variant::Jieqi || !is_built_for(Variant::Xiangqi))
}

/// Whether a face-down piece stands there.
#[inline]
pub fn is_face_down(position: &Position, square: Square) -> bool {
    is_jieqi(position.variant()) && position.face_down().contains(square)
}
