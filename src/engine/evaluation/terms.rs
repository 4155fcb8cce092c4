//! The tables of weights, by name and shape.

/// A table of weights, stored row by row among all the others.
#[derive(Clone, Copy)]
pub(super) struct WeightTable<const N: usize> {
    start: usize,
    shape: [usize; N],
}

impl<const N: usize> WeightTable<N> {
    /// Where a weight is. The last place along each axis also stands for "or more".
    #[inline(always)]
    pub(super) fn at(self, place: [usize; N]) -> usize {
        let mut index = 0;
        for (at, length) in place.into_iter().zip(self.shape) {
            index = index * length + at.min(length - 1);
        }
        self.start + index
    }
}

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident [$($length:literal),*])*) => {
        terms!(@from 0; $($(#[$doc])* $name [$($length),*])*);
        /// The name and shape of each table, in the order of their weights.
        pub const TERMS: &[(&str, &[usize])] = &[$((stringify!($name), &[$($length),*])),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident [$($length:literal),*] $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: WeightTable<{ [$($length),*].len() }> =
            WeightTable { start: $start, shape: [$($length),*] };
        terms!(@from $name.start + ($($length *)* 1); $($rest)*);
    };
    (@from $start:expr;) => {
        /// How many weights there are.
        pub const WEIGHT_COUNT: usize = $start;
    };
}

// A "raider" is a horse, chariot, cannon or soldier, in that order.
terms! {
    /// By role.
    MATERIAL [7]
    /// Having the move.
    TEMPO [1]
    /// By role, rank, and distance from the edge.
    PLACEMENT [7, 10, 5]
    /// Each raider, by the enemy's advisors and elephants.
    AGAINST_GUARDS [4, 3, 3]
    /// Each cannon, by the advisors at home that can screen it.
    CANNON_SCREENS [3]
    /// By the number of chariots, horses and cannons.
    ARMY [3, 3, 3]
    /// By the number of soldiers, and of those across the river.
    SOLDIERS [6, 4]
    /// A horse, by the leaps that are not blocked.
    HORSE_LEAPS [9]
    /// A horse, by the points where it would be safe.
    HORSE_MOBILITY [9]
    /// A chariot, by its safe points along the rank.
    CHARIOT_RANK [9]
    /// A chariot, by its safe points along the file.
    CHARIOT_FILE [10]
    /// A cannon, by its safe points.
    CANNON_MOBILITY [14]
    /// By having the move, the attacker's role, the victim being protected, and its role.
    THREAT [2, 7, 2, 7]
    /// A piece that nothing protects, by being across the river and by role.
    LOOSE [2, 7]
    /// A piece protected by one of its own kind, by role.
    LINKED [7]
    /// A horse, then a soldier, across the river, by ranks and files from the enemy general.
    APPROACH [2, 6, 6]
    /// Each kind of raider, by the enemy's advisors and the palace points that it attacks.
    PALACE_ATTACK [4, 3, 5]
    /// By the enemy's guards, and the palace points attacked that only the general defends.
    PALACE_HOLES [5, 5]
    /// By the enemy's guards, and the force across the river.
    INVASION [5, 10]
    /// By the defenders on a wing, and the force across the river on it.
    WING [4, 7]
    /// A cannon on the enemy general's rank or file, by a chariot's help and the pieces between.
    /// With none between on the file it is the hollow cannon.
    CANNON_AIM [2, 2, 4]
    /// Each of the two enemy pieces between a cannon and the general, by line and role.
    CANNON_PIN [2, 7]
    /// The one piece between a chariot and the enemy general, by being the enemy's and by role.
    CHARIOT_PIN [2, 7]
    /// A safe check by a horse, chariot or cannon, by having the move and the general's escapes.
    SAFE_CHECK [3, 2, 3]
    /// By the force across the river, and the enemy general's escapes.
    ESCAPES [6, 4]
    /// The general looks down an open file into the enemy palace, by the force across the river.
    OPEN_GENERAL [6]
}
