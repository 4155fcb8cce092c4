//! Files and text that the player chooses, drops or pastes, on their way through the worker.

use std::cell::RefCell;
use std::rc::Rc;

use chuhe_model::jobs::{Failure, Job, Report};
use chuhe_model::saved::{Copies, Entry, RecordKeeper};
use chuhe_records::Record;
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, FileList};

use crate::app::App;
use crate::browser::jobs::{self, Running};
use crate::browser::listen;
use crate::desk::Desk;
use crate::route::{self, Query, Route};
use crate::text::Text;
use crate::words;

/// A folder of the wrong files must not bury the page in complaints.
const MOST_FAILURES: usize = 5;

/// What was last opened. None of it is stored.
#[derive(Default)]
pub struct Opened {
    /// What to call it.
    pub name: String,
    /// Its records, in file order.
    pub entries: Vec<Entry>,
}

/// How reading stands.
#[derive(Clone, Default, PartialEq)]
pub struct Reading {
    /// How much is done, in hundredths, while the worker reads.
    pub progress: Option<u8>,
    /// Why the first few files that failed did so.
    pub failures: Vec<String>,
    /// How many more did.
    pub more_failures: usize,
    /// Whether one was a backup, which another page restores.
    pub met_backup: bool,
    /// Pasted text, kept for mending until it has been read.
    pub draft: String,
}

/// A handle on the opened records.
#[derive(Clone, Copy)]
pub struct Opener {
    pub opened: RwSignal<Opened>,
    pub reading: RwSignal<Reading>,
    running: StoredValue<Option<Running>, LocalStorage>,
    app: App,
    desk: Desk,
}

impl Opener {
    /// The handle, from within a component.
    pub fn get() -> Opener {
        App::get().lasting(|| Opener {
            opened: RwSignal::default(),
            reading: RwSignal::default(),
            running: StoredValue::new_local(None),
            app: App::get(),
            desk: Desk::get(),
        })
    }

    /// Opens what is dropped on the present page, or pasted into it.
    pub fn take_drops(self) {
        // Left to itself, a browser would leave the app to show the file.
        listen(&window(), "dragover", |event| event.prevent_default());
        listen(&window(), "drop", move |event| {
            self.receive(&event, event.unchecked_ref::<DragEvent>().data_transfer());
        });
        listen(&window(), "paste", move |event| {
            self.receive(&event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
        });
    }

    fn receive(self, event: &Event, transfer: Option<DataTransfer>) {
        let Some(transfer) = transfer else { return };
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let field = target.and_then(|target| target.closest("dialog,[type=search]").ok()?);
        let text = transfer.get_data("text").unwrap_or_default();
        // A word processor puts a picture of the text on the clipboard beside it.
        let has_text = event.type_() == "paste"
            && !transfer.get_data("text/html").unwrap_or_default().is_empty();
        match transfer.files().filter(|files| files.length() > 0 && !has_text) {
            Some(files) => self.files(&files),
            None if field.is_some() || text.is_empty() => return,
            None => self.text(text),
        }
        event.prevent_default();
    }

    /// Opens files.
    pub fn files(self, files: &FileList) {
        let files = Array::from(files);
        let name = match files.length() {
            0 => return,
            1 => files.get(0).unchecked_into::<File>().name(),
            count => Text::OpenFiles.with_number(count as usize),
        };
        self.read(&Job::ReadFiles, &files, name, String::new());
    }

    /// Opens pasted text. A link to this app, wherever that copy is hosted, is followed here.
    pub fn text(self, text: String) {
        let link = text.trim().strip_prefix("http").filter(|link| !link.contains('\n'));
        match link.and_then(|link| link.split_once("#/")) {
            Some((_, path)) => route::go(&format!("#/{path}")),
            None => {
                let job = Job::ReadText(text.clone());
                self.read(&job, &JsValue::UNDEFINED, Text::OpenPasted.get(), text);
            }
        }
    }

    /// The library's copy of the game at that place, which has the player's notes.
    pub fn copy(self, place: usize) -> Option<(RecordKeeper, Record)> {
        self.app.read(|store| self.desk.copies.read_value().open(store, place))
    }

    /// The games as they are listed and exported: a copy stands for its original.
    pub fn listed(self) -> Vec<Entry> {
        let (opened, copies) = (self.opened.read(), self.desk.copies.read_value());
        self.app.read(|store| copies.stand_in(store, &opened.entries))
    }

    /// Lets notes on a game that the library already has go there, and not to a second copy.
    pub fn find_twins(self) {
        let (opened, mut copies) = (self.opened.read_untracked(), self.desk.copies.write_value());
        self.app.read(|store| copies.find_twins(store, &opened.entries));
    }

    /// The place of the game that was last on the analysis board.
    pub fn last_studied(self) -> Option<usize> {
        self.desk.study.read_untracked().place
    }

    /// Stops reading, and forgets the complaints. What was open before stays open.
    pub fn cancel(self) {
        self.running.set_value(None);
        self.reading.update(|reading| {
            *reading = Reading { draft: std::mem::take(&mut reading.draft), ..Reading::default() };
        });
    }

    fn read(self, job: &Job, attachment: &JsValue, name: String, draft: String) {
        self.reading.set(Reading { progress: Some(0), draft, ..Reading::default() });
        if Route::current() != Route::File {
            route::go("#/library");
        }
        let opened = RefCell::new(Opened { name, entries: Vec::new() });
        let hear = move |report: Report, _| match report {
            Report::Records(records, percent) => {
                opened.borrow_mut().entries.extend(records.into_iter().filter_map(Entry::of_file));
                self.reading.write().progress = Some(percent);
            }
            Report::Failed(failure, detail, name) => {
                let mut reading = self.reading.write();
                reading.met_backup |= failure == Failure::Backup;
                if reading.failures.len() < MOST_FAILURES {
                    reading.failures.push(words::failure(failure, &detail, &name));
                } else {
                    reading.more_failures += 1;
                }
            }
            Report::Done => self.show(opened.take()),
            Report::Ready => {}
        };
        self.running.set_value(jobs::start(job, attachment, Rc::new(hear)));
    }

    /// One record goes to the analysis board, and more to a list.
    fn show(self, opened: Opened) {
        let mut reading = self.reading.write();
        reading.progress = None;
        let is_alone = match opened.entries.len() {
            0 => return,
            count => count == 1 && reading.failures.is_empty(),
        };
        reading.draft.clear();
        self.opened.set(opened);
        self.desk.copies.set_value(Copies::default());
        self.find_twins();
        // The desk's address now means another record.
        self.desk.study.update(|study| (study.query, study.place) = (Query::default(), None));
        if matches!(Route::current(), Route::Library | Route::File) {
            route::go(if is_alone { "#/analysis?file=0" } else { "#/library/file" });
        }
    }
}
