//! The addresses of remote games. What their codes hold is the affair of the `remote` crate.

use strum::{Display, VariantArray};

/// What a remote game's link is for. The name is its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum LinkKind {
    /// Seats the first who opens it, and lets the others watch.
    Join,
    /// Continues a seat on another device.
    Seat,
    /// Carries a seat's latest statement without a relay.
    Move,
}

impl LinkKind {
    /// The address that carries that code.
    pub fn address(self, code: &str) -> String {
        format!("#/{self}/{code}")
    }

    /// Finds a link of any kind in pasted text, such as a whole chat message: its kind and code.
    pub fn find(text: &str) -> Option<(LinkKind, &str)> {
        LinkKind::VARIANTS.iter().find_map(|&kind| {
            let (_, rest) = text.split_once(&format!("/{kind}/"))?;
            Some((kind, leading_code(rest)))
        })
    }
}

/// The code that a text begins with, without whatever a chat app has put after it.
pub fn leading_code(text: &str) -> &str {
    let is_code = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    text.split(|c| !is_code(c)).next().unwrap_or_default()
}
