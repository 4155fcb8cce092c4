//! What a player has chosen for all remote games.

use serde::{Deserialize, Serialize};

use crate::store::Document;

/// One profile's name and relays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// The name that opponents see.
    pub name: String,
    /// The player's own list of relays, in place of the site's.
    pub relays: Option<Vec<String>>,
}

impl Document for Preferences {
    const KIND: &'static str = "remote-settings";
    const VERSION: u32 = 1;
}
