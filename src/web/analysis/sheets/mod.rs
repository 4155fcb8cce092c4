//! The sheets of the analysis board.

mod details;
mod menu;
mod note;
mod paste;
mod train;

pub use details::{MAX_HEADER_CHARS, details_sheet};
pub use menu::menu_sheet;
pub use note::note_sheet;
pub use paste::paste_sheet;
pub use train::train_item;

use chuhe_game::outcome::Outcome;
use chuhe_rules::Variant;

use super::AnalysisHandle;
use crate::app::SheetContent;
use crate::ruling::{comparison_sheet, reasons, warning_sheet};
use crate::share::{Export, ExportedBoard};
use crate::words;

/// Opens the sheet that hands out the record on the board.
pub fn open_export(handle: AnalysisHandle) {
    let export = handle.peek(|analysis| {
        let games = analysis.whole_line().zip(analysis.game().ok().cloned()).map(Into::into);
        let board = ExportedBoard {
            record: analysis.record().clone(),
            node: analysis.node(),
            scene: analysis.picture(),
            drawings: analysis.drawings().to_vec(),
            bottom: analysis.bottom,
        };
        Export::of_board(board, games)
    });
    export.open(handle.app);
}

/// What each rule set makes of the loop that ends at the place shown. Jieqi has only one.
pub fn rulings_sheet() -> SheetContent {
    let (game, bottom) =
        AnalysisHandle::get().peek(|analysis| (analysis.game().cloned(), analysis.bottom));
    let game = game.unwrap_or_default();
    match (game.variant(), game.verdict().as_ref().map(Outcome::from)) {
        (Variant::Xiangqi, _) => comparison_sheet(&game, bottom),
        (Variant::Jieqi, Some(ended)) => (words::headline(ended), reasons(&game, ended, bottom)),
        (Variant::Jieqi, None) => warning_sheet(&game, bottom),
    }
}
