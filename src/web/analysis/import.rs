//! Files and text that the player chooses, drops or pastes, on their way through the worker.

use std::rc::Rc;

use chuhe_links::{Route, pasted_address};
use chuhe_storage::jobs::{Job, JobReport};
use chuhe_storage::library::Entry;
use chuhe_storage::open_record::{FailedFile, FileReading, OpenedFile};
use js_sys::Array;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, File, FileList};

use super::kept_file::{self, FileKeeping, forget_opened_file};
use super::{AnalysisHandle, paste_sheet};
use crate::app::{App, Sheet};
use crate::browser::jobs::{self, RunningJob};
use crate::browser::{listen, navigation};
use crate::text::Text;
use crate::ui::Button;
use crate::words;

/// A handle on the reading of files, and on what was last read.
#[derive(Clone, Copy)]
pub struct FileImport {
    /// Pasted text, kept for mending until it has been read without a flaw.
    pub(super) draft: RwSignal<String>,
    pub reading: RwSignal<FileReading>,
    running: StoredValue<Option<RunningJob>, LocalStorage>,
    board: AnalysisHandle,
}

impl FileImport {
    /// The handle, from within a component.
    pub fn get() -> FileImport {
        App::get().lasting(|| FileImport {
            draft: RwSignal::default(),
            reading: RwSignal::default(),
            running: StoredValue::new_local(None),
            board: AnalysisHandle::get(),
        })
    }

    /// Opens what is dropped on the present page, or pasted into it.
    pub fn take_drops(self) {
        // Left to itself, a browser would leave the app to show the file.
        listen(&window(), "dragover", |event| event.prevent_default());
        listen(&window(), "drop", move |event| {
            self.receive(event, event.unchecked_ref::<DragEvent>().data_transfer());
        });
        listen(&window(), "paste", move |event| {
            self.receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data());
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
        self.draft.set(String::new());
        self.start(&Job::ReadFiles, &files, name);
    }

    /// Opens pasted text. A link to this app, wherever that copy is hosted, is followed here.
    pub fn text(self, text: String) {
        if let Some(address) = pasted_address(&text) {
            return navigation::go(&address);
        }
        self.draft.set(text.clone());
        self.start(&Job::ReadText(text), &JsValue::UNDEFINED, Text::OpenPasted.get());
    }

    fn start(self, job: &Job, attachment: &JsValue, name: String) {
        self.reading.set(FileReading::start(name));
        if navigation::current_route() != Route::File {
            navigation::go("#/library");
        }
        let listener = Rc::new(move |report, _| self.take_report(report));
        self.running.set_value(jobs::start(job, attachment, listener));
    }

    fn take_report(self, report: JobReport) {
        let Some(file) = self.reading.write().update(report) else { return };
        let destination = self.reading.read_untracked().destination(&file);
        if !file.entries.iter().any(|entry| entry.summary.is_flawed) {
            self.draft.set(String::new());
        }
        kept_file::keep(self.board, &file);
        self.board.app.read(|store| self.board.open.write().set_file(store, file));
        if matches!(navigation::current_route(), Route::Library | Route::File) {
            navigation::go(destination);
        }
    }

    /// The way back to pasted text that was refused, or that gave the open game with a flaw.
    pub fn edit_button(self) -> Option<AnyView> {
        let is_shown =
            !self.reading.read_untracked().failures.is_empty() || self.last_studied().is_some();
        let is_pasted = is_shown && !self.draft.read_untracked().is_empty();
        is_pasted.then(|| Button::plain(Text::OpenEdit).opens(Sheet::of(paste_sheet)))
    }

    /// Stops reading, and forgets the complaints. What was open before stays open.
    pub fn cancel(self) {
        self.running.set_value(None);
        self.reading.set(FileReading::default());
    }

    /// Whether a reload would close the opened file.
    pub fn is_unkept(self) -> bool {
        self.board.keeping.get() == FileKeeping::Failed
    }

    /// Puts the opened file away.
    pub fn close(self) {
        forget_opened_file();
        self.board.app.read(|store| self.board.open.write().set_file(store, OpenedFile::default()));
    }

    /// Why files were not read, a line for each. It is empty if all were.
    pub fn failures(self) -> String {
        let reading = self.reading.read();
        let word =
            |FailedFile { why, detail, name }: &FailedFile| words::failure(*why, detail, name);
        let mut lines: Vec<String> = reading.failures.iter().map(word).collect();
        if reading.more_failures > 0 {
            lines.push(Text::OpenMoreFailures.with_number(reading.more_failures));
        }
        lines.join("\n")
    }

    /// What to call the opened file.
    pub fn file_name(self) -> String {
        self.board.open.read().file().name.clone()
    }

    /// How many games it has. With no file open there are none.
    pub fn game_count(self) -> usize {
        self.board.open.read().file().entries.len()
    }

    /// Its games as they are listed and exported: a copy in the library stands for its original.
    pub fn listed(self) -> Vec<Entry> {
        self.board.app.read(|store| self.board.open.read().file().listed(store))
    }

    /// Lets notes on a game that the library already has go there, and not to a second copy.
    pub fn find_twins(self) {
        self.board.app.read(|store| self.board.open.write().find_file_twins(store));
    }

    /// The place of the game that was last on the analysis board.
    pub fn last_studied(self) -> Option<usize> {
        self.board.open.read_untracked().place()
    }
}
