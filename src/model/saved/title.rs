//! The name that a player has given to a played game.

use serde::{Deserialize, Serialize};

use crate::store::Document;

/// It is stored apart, under the game's id, because a game in progress is written on every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Title(pub String);

impl Document for Title {
    const KIND: &'static str = "title";
    const VERSION: u32 = 1;
}
