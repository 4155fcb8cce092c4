//! Sheets: whatever does not fit under the thumb. One is open at a time.

use std::sync::Arc;

use chuhe_rules::Game;
use leptos::prelude::AnyView;

/// A sheet's title and body.
pub type SheetContent = (String, AnyView);

/// Which sheet is open. Those that the first download or several features open go by name, and the
/// shell finds their content, as it does a route's.
#[derive(Clone)]
pub enum Sheet {
    /// From the start, or on from that game.
    NewGame(Option<Box<Game>>),
    NewGameWithFriend,
    GameMenu,
    /// How the game in progress ended. It is shown beside the board, and covers nothing.
    Result,
    /// Why it has a warning.
    Warning,
    Settings,
    /// In place of a download.
    FileAsText {
        name: String,
        text: String,
    },
    /// A feature's own. It is built again if the language changes.
    Own(Arc<dyn Fn() -> SheetContent + Send + Sync>),
}

impl Sheet {
    /// The sheet that `build` makes.
    pub fn of(build: impl Fn() -> SheetContent + Send + Sync + 'static) -> Sheet {
        Sheet::Own(Arc::new(build))
    }
}
