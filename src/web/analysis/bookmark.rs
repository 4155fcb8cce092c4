//! Keeps the move that is shown in the tab's history, so that a reload comes back to it, and so
//! does Back from a game that the explorer has opened.

use chuhe_links::Query;
use chuhe_records::NodeId;
use chuhe_rules::Move;
use chuhe_study::analysis::{AnalysisEvent, Panel};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::AnalysisHandle;
use crate::browser::navigation;
use crate::reactive::effect;

/// Safari refuses a page that rewrites its history as fast as a held key repeats.
const REST: u32 = 300;

/// The move to open that address at. A link has none, and the open record remembers its own.
pub fn find(query: &Query) -> Option<usize> {
    let is_stored = ["record", "game", "file", "book"].iter().any(|name| query.get(name).is_some());
    let is_open = AnalysisHandle::get().open.read_untracked().query() == query;
    navigation::history_state().filter(|_| is_stored && !is_open)
}

/// Moves the bookmark along the main line, for as long as the page lives.
pub fn follow(handle: AnalysisHandle) {
    let place = handle.part(|analysis| (!analysis.is_in_variation()).then(|| analysis.plies()));
    effect(move || {
        if let Some(plies) = place.get() {
            // The next step drops it, which cancels it.
            StoredValue::new_local(Timeout::new(REST, move || {
                navigation::set_history_state(plies)
            }));
        }
    });
}

/// The records that were left for a game in the explorer, each with the moves to the place shown.
#[derive(Clone, Copy, Default)]
struct LeftPlaces(StoredValue<Vec<(Query, Vec<Move>)>>);

/// Notes the place, which may be in a variation, before the explorer opens another game.
pub fn leave(handle: AnalysisHandle) {
    let open = handle.open.read_untracked();
    let moves = open.analysis().record().moves_to(open.analysis().node());
    handle.app.lasting(LeftPlaces::default).0.write_value().push((open.query().clone(), moves));
}

/// Returns to that place and to the explorer, if the open record is the one that was last left.
pub fn come_back(handle: AnalysisHandle) {
    let query = handle.open.read_untracked().query().clone();
    let left = handle.app.lasting(LeftPlaces::default).0.write_value().pop_if(|it| it.0 == query);
    let Some((_, moves)) = left else { return };
    // The record may have been looked at in the mirror.
    let mirrored: Vec<Move> = moves.iter().map(|mv| mv.mirrored()).collect();
    let find = |moves: &[Move]| handle.peek(|it| it.record().find_line(NodeId::ROOT, moves));
    if let Some(node) = find(&moves).or_else(|| find(&mirrored)) {
        handle.dispatch(AnalysisEvent::Go(node));
    }
    handle.open_panel(Panel::Explorer);
}
