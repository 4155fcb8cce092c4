//! The documents that hold a single value.

use serde::{Deserialize, Serialize};

use crate::store::StoredFormat;

/// Which game `#/` opens.
pub type CurrentGame = CurrentGameV1;
/// The name that a player has given to a played game.
pub type Title = TitleV1;
/// How much there was when the player last saved a backup, or declined to.
pub type LastBackup = LastBackupV1;

plain_document!(CurrentGame, "current");
plain_document!(Title, "title");
plain_document!(LastBackup, "last-backup");

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CurrentGameV1 {
    /// The game's id.
    pub game: String,
}

impl StoredFormat for CurrentGameV1 {
    const VERSION: u32 = 1;
}

/// It is stored apart, under the game's id, because a game in progress is written on every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TitleV1 {
    pub text: String,
}

impl StoredFormat for TitleV1 {
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastBackupV1 {
    /// How many games and records there were.
    pub games: usize,
}

impl StoredFormat for LastBackupV1 {
    const VERSION: u32 = 1;
}
