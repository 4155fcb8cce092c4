//! The record on the analysis board: finding it, saving it, its twins, and its review.

mod files;
mod jieqi;
mod notes;
mod reviews;
mod saving;

use std::sync::atomic::{AtomicU64, Ordering};

use chuhe_engine::Engine;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{Match, Millis, Terms};
use chuhe_links::{Query, game_link};
use chuhe_records::{Header, Headers};
use chuhe_rules::{GameResult, Side};
use chuhe_storage::library::Entry;
use chuhe_storage::open_record::{OpenError, OpenRecord, OpenedFile};
use chuhe_storage::store::Store;
use chuhe_study::analysis::{AnalysisCommand, AnalysisEvent, Panel, RecordEdit};
use chuhe_study::review::ReviewEvent;
use chuhe_uci::{Command, Info};

use crate::library::titled;

/// Red puts a chariot behind the cannon's screen, and Black takes it.
const LOST_CHARIOT: &str = "a0a1,h9g7,a1b1,b7b1";
const RESIGNED: Option<Outcome> =
    Some(Outcome { result: GameResult::Win(Side::Black), cause: Cause::Resignation });

/// Every event in any tab is later than the last, and would give a new record another id.
fn tick() -> u64 {
    static CLOCK: AtomicU64 = AtomicU64::new(5000);
    CLOCK.fetch_add(1, Ordering::Relaxed)
}

/// One tab's analysis board.
struct BoardTab {
    open: OpenRecord,
    store: Store,
}

impl BoardTab {
    fn new(store: Store) -> BoardTab {
        BoardTab { open: OpenRecord::default(), store }
    }

    fn try_go(&mut self, query: &str) -> Result<(), OpenError> {
        self.open.open(&self.store, &Query(query.into()), |_| Headers::default())
    }

    fn go(&mut self, query: &str) {
        self.try_go(query).unwrap();
    }

    fn query(&self) -> String {
        self.open.query().0.clone()
    }

    fn open_file(&mut self, titles: &[&str]) {
        let entries = titles.iter().map(|title| Entry::of_file(titled(title)).unwrap());
        self.open.set_file(&self.store, OpenedFile::new("games.pgn".into(), entries.collect()));
    }

    fn store_by(&mut self, write: fn(&mut OpenRecord, &Store, Millis, u64)) {
        let now = tick();
        write(&mut self.open, &self.store, now, now);
    }

    fn send(&mut self, event: AnalysisEvent) -> Vec<AnalysisCommand> {
        let now = tick();
        self.open.update(event, &self.store, now, now)
    }

    fn retitle(&mut self, title: &str) -> Vec<AnalysisCommand> {
        self.send(AnalysisEvent::Edit(RecordEdit::Header(Header::Title, title.into())))
    }

    /// Opens the review, lets the engine finish it, and gives whether it had to search.
    fn review(&mut self) -> bool {
        self.send(AnalysisEvent::OpenPanel { panel: Panel::Review, is_narrow: false });
        let (mut engine, mut has_searched) = (Engine::default(), false);
        while let Some((ticket, question)) = self.open.analysis().reviewer().question(0) {
            let line = answer(&mut engine, &question);
            self.send(AnalysisEvent::Review(ReviewEvent::Answer(ticket, Some(line))));
            has_searched = true;
        }
        has_searched
    }
}

fn answer(engine: &mut Engine, question: &[Command]) -> Info {
    let [.., Command::Position(game), Command::Go(limits)] = question else {
        panic!("{question:?}")
    };
    engine.search(game, limits).remove(0)
}

/// Stores [`LOST_CHARIOT`] as the game `played`, between two at this device.
fn store_game(store: &Store, outcome: Option<Outcome>, change: fn(&mut Match)) {
    let from = game_link::read("", LOST_CHARIOT).ok();
    let mut played = Match::new(Terms { from, ..Terms::default() }, 1000);
    played.set_outcome(outcome);
    change(&mut played);
    store.write("played", &played);
}
