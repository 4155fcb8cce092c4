//! The notes on a played game: a record of the same id, which stands for the game in the library.

use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::{NodeId, Record, Summary};
use chuhe_rules::Move;

use crate::saved_game::SavedGame;
use crate::store::Store;

/// Whether notes can stand for the game. One that goes on would leave them behind, and one with no
/// moves can have no variations.
pub(super) fn takes_notes(game: &SavedGame) -> bool {
    game.outcome.is_some() && game.plies() > 0
}

/// The played game that the record of that id stands for. It stands for none while the game is
/// taken up again.
pub(super) fn noted_game(store: &Store, id: &str) -> Option<SavedGame> {
    store.read::<SavedGame>(id)?.ok().filter(takes_notes)
}

/// Has a list give the game's own length and result.
pub(super) fn mend_summary(summary: &mut Summary, game: &SavedGame) {
    summary.outcome = game.outcome.map(|outcome| outcome.result);
    (summary.plies, summary.first_moves) = (game.plies(), game.first_moves());
}

/// Gives notes the game's own moves and result. It may have been taken back and ended otherwise, and
/// the first release let a player overwrite them. Whatever else the notes hold stays, as variations.
pub(super) fn mend(notes: &mut Record, game: &SavedGame) {
    let (Ok(played), Some(outcome)) = (game.replay(), game.outcome) else { return };
    let (start, moves) = (played.game().start().setup(), Vec::from_iter(played.game().moves()));
    let has = |moves: &[Move]| notes.find_line(NodeId::ROOT, moves).is_some();
    let mirrored = Vec::from_iter(moves.iter().map(|mv| mv.mirrored()));
    if *notes.start() == start.mirrored()
        && (*notes.start() != start || (!has(&moves) && has(&mirrored)))
    {
        notes.mirror();
    }
    if notes.set_main_line(&moves).is_ok() {
        notes.outcome = Some(outcome.result);
        notes.headers.set_rules(game.rules);
        notes.headers.set_tag(CAUSE_TAG, outcome.cause.into());
    }
}
