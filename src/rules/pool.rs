//! What a side's face-down pieces may still turn out to be.

use crate::Role;

/// One side's identities that have not been seen. It also holds those that were captured unseen,
/// so it can be larger than the side's face-down pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool([u8; 7]);

impl Pool {
    /// The roles that can be face down, in the order of a FEN.
    pub const ROLES: [Role; 6] =
        [Role::Chariot, Role::Advisor, Role::Cannon, Role::Soldier, Role::Horse, Role::Elephant];

    /// How many of that role it holds.
    #[inline]
    pub fn count(self, role: Role) -> u8 {
        self.0[role as usize]
    }

    /// How many pieces it holds.
    #[inline]
    pub fn total(self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    /// Each role that it holds, with its count.
    #[inline]
    pub fn kinds(self) -> impl Iterator<Item = (Role, u8)> {
        Pool::ROLES.into_iter().map(move |role| (role, self.count(role))).filter(|kind| kind.1 > 0)
    }

    /// The same with so many of that role.
    #[inline]
    #[must_use]
    pub fn with_count(mut self, role: Role, count: u8) -> Pool {
        self.0[role as usize] = count;
        self
    }

    /// The same with one fewer of that role, if it holds any.
    #[inline]
    #[must_use]
    pub fn without(self, role: Role) -> Pool {
        self.with_count(role, self.count(role).saturating_sub(1))
    }

    /// The piece that a random number picks, each as likely as the next. Remote games depend on
    /// this very mapping.
    pub fn draw(self, random: u64) -> Option<Role> {
        let mut place = random.checked_rem(self.total().into())?;
        for role in Pool::ROLES {
            match place.checked_sub(self.count(role).into()) {
                Some(rest) => place = rest,
                None => return Some(role),
            }
        }
        None
    }
}
