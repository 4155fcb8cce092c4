//! What a game's page has only in jieqi. It is all in the page's second half.

mod download;
mod tray;
mod welcome;

use leptos::prelude::*;

pub use download::{engine_percent, fetch_engine};

use crate::play::{JieqiParts, Session};
use crate::ui::hidden_pools;

fn pools() -> AnyView {
    let play = Session::get().play;
    let bottom = Memo::new(move |_| play.read().current().bottom);
    hidden_pools(Memo::new(move |_| play.read().hidden_pools()), bottom.into())
}

pub fn parts() -> JieqiParts {
    JieqiParts { pools, with_backs: tray::with_backs, welcome: welcome::welcome }
}
