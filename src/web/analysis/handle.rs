//! The record on the analysis board: its one signal, and the dispatcher that does what it asks.
//!
//! It outlives the page, so that neither a look at the library nor a change of language loses it.

use chuhe_game::Millis;
use chuhe_links::Query;
use chuhe_storage::open_record::{OpenError, OpenRecord};
use chuhe_storage::store::Store;
use chuhe_study::analysis::{Analysis, AnalysisCommand, AnalysisEvent, Panel, RecordEdit};
use chuhe_study::undo::UndoStep;
use leptos::prelude::*;

use super::kept_file::{self, FileKeeping};
use crate::app::App;
use crate::browser::{media_matches, now, random};
use crate::reactive::pruned;
use crate::text::Text;
use crate::ui::{Button, dead_end, problem_page, undo_buttons};
use crate::words;

/// Where the styles have room for only one panel.
const NARROW_SCREEN: &str = "(max-width: 599px), (max-height: 500px)";

/// What a book adds to the analysis board.
#[derive(Clone)]
pub struct BookFrame {
    /// The address that the way back leads to.
    pub contents: String,
    /// Draws a row above the moves.
    pub row: Callback<(), AnyView>,
}

/// A handle on the open record.
#[derive(Clone, Copy)]
pub struct AnalysisHandle {
    pub(super) open: RwSignal<OpenRecord>,
    pub(super) app: App,
    pub(super) keeping: RwSignal<FileKeeping>,
    /// The address of the list that the player was last in, unless that was the whole library.
    pub list: StoredValue<Option<String>>,
    /// What a book adds to the page, while one is being read.
    pub(super) book: StoredValue<Option<BookFrame>>,
}

impl AnalysisHandle {
    /// The handle, from within a component.
    pub fn get() -> AnalysisHandle {
        App::get().lasting(|| {
            let (open, keeping, list, book): (RwSignal<_>, _, _, _) = Default::default();
            let handle =
                AnalysisHandle { open: pruned(open), app: App::get(), keeping, list, book };
            kept_file::bring_back(handle);
            handle
        })
    }

    /// Looks at the analysis, and again whenever it changes.
    pub fn with<T>(self, look: impl FnOnce(&Analysis) -> T) -> T {
        look(self.open.read().analysis())
    }

    /// Looks at it once.
    pub fn peek<T>(self, look: impl FnOnce(&Analysis) -> T) -> T {
        look(self.open.read_untracked().analysis())
    }

    /// A part of it, whose readers hear only of changes to that part. Every step through a game
    /// works out every such part, so it must be cheap.
    pub(super) fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: fn(&Analysis) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(of))
    }

    /// Whether that panel is open.
    pub(super) fn shows(self, panel: Panel) -> Memo<bool> {
        Memo::new(move |_| self.with(|analysis| analysis.shows(panel)))
    }

    /// The address of another page on the same record.
    pub(super) fn address(self, path: &str) -> String {
        self.open.read_untracked().query().address(path)
    }

    /// Hands an event to the analysis.
    pub fn dispatch(self, event: AnalysisEvent) {
        for command in self.change(|open, store| open.update(event, store, now(), random())) {
            match command {
                AnalysisCommand::Sound(sound) => self.app.sound(sound),
                AnalysisCommand::Save | AnalysisCommand::SaveReview => self.app.stored.notify(),
                AnalysisCommand::FindReview => {}
            }
        }
    }

    /// Has "Next game" keep to the games at those places in the open file.
    pub fn follow_search(self, found: Vec<usize>) {
        self.open.write_untracked().set_found(found);
    }

    /// Changes the record.
    pub(super) fn edit(self, edit: RecordEdit) {
        self.dispatch(AnalysisEvent::Edit(edit));
    }

    /// Undoes a change, or makes it again. The board then shows it, so any sheet makes way.
    pub(super) fn retrace(self, step: UndoStep) {
        self.app.close();
        self.dispatch(AnalysisEvent::Retrace(step));
    }

    /// Undo and Redo, as buttons of that style.
    pub(super) fn undo_buttons(self, style: fn(&'static str, Text) -> Button) -> Vec<AnyView> {
        let can = move |step| self.with(|analysis| analysis.can(step));
        undo_buttons(style, can, move |step| self.retrace(step))
    }

    /// Opens a panel, with as many others as this screen has room for.
    pub(super) fn open_panel(self, panel: Panel) {
        self.dispatch(AnalysisEvent::OpenPanel { panel, is_narrow: media_matches(NARROW_SCREEN) });
    }

    /// Stores the record in that way.
    pub(super) fn store(self, write: fn(&mut OpenRecord, &Store, Millis, u64)) {
        self.change(|open, store| write(open, store, now(), random()));
        self.app.stored.notify();
    }

    /// If the record gets another address, the address bar shows it, so that a reload finds it.
    fn change<T>(self, change: impl FnOnce(&mut OpenRecord, &Store) -> T) -> T {
        let mut open = self.open.write();
        let before = open.query().clone();
        let result = self.app.read(|store| change(&mut open, store));
        if *open.query() != before {
            self.app.rename_page(&open.query().address("analysis"));
        }
        result
    }
}

/// Opens the record that a query names and makes a page for it, or else a page that says why not.
pub fn with_record(query: &Query, page: &dyn Fn(AnalysisHandle) -> AnyView) -> AnyView {
    let handle = AnalysisHandle::get();
    let cause =
        match handle.app.read(|store| handle.open.write().open(store, query, words::describe)) {
            Ok(()) => return page(handle),
            Err(OpenError::FileClosed) => Text::OpenClosed.get(),
            Err(OpenError::NotStored) => Text::LinkNoGame.get(),
            Err(OpenError::Unreadable(why)) => words::unreadable(why),
            Err(OpenError::Link(error)) => words::link_error(&error),
        };
    if query.get("file").is_some() {
        dead_end(Text::LinkTitle, cause, Text::TabLibrary, "#/library")
    } else {
        problem_page(Text::LinkTitle, cause)
    }
}
