//! The sheets of the library, the analysis board and the editor.

mod entry;
mod export;
mod menu;
mod notes;
mod paste;

use chuhe_model::analysis::Lines;
use chuhe_model::saved::Entry;
use leptos::prelude::*;

pub use export::Export;

use super::{Content, Sheet};
use crate::app::App;
use crate::desk::Desk;

/// Which of them is open.
#[derive(Clone)]
pub enum RecordSheet {
    /// All that can be done on the analysis board.
    Menu,
    /// The comment and the mark of the move shown.
    Note,
    /// The record's headers and flaws.
    Details,
    Export(Box<Export>),
    Paste,
    /// What can be done to a game of the library.
    Entry(Box<Entry>),
}

impl RecordSheet {
    /// The sheet that hands out the record on the analysis board.
    pub fn share(desk: Desk) -> RecordSheet {
        let study = desk.study.read_untracked();
        let analysis = &study.analysis;
        let games = analysis.whole_line().zip(analysis.game().ok().cloned()).map(Into::into);
        let scene = analysis.scene(&Lines::default());
        RecordSheet::Export(Box::new(Export::of_board(
            analysis.record(),
            scene,
            study.bottom,
            games,
        )))
    }

    /// Opens it.
    pub fn open(self, app: App) {
        app.open(Sheet::Record(self));
    }

    pub(super) fn content(self) -> Content {
        match self {
            RecordSheet::Menu => menu::sheet(),
            RecordSheet::Note => notes::note(),
            RecordSheet::Details => notes::details(),
            RecordSheet::Export(export) => export::sheet(*export),
            RecordSheet::Paste => paste::sheet(),
            RecordSheet::Entry(entry) => entry::sheet(*entry),
        }
    }
}
