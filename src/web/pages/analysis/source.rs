//! Finds the record that an address names.

use chuhe_model::analysis::Event;
use chuhe_model::link;
use chuhe_model::saved::{Entry, Library, RecordKeeper, record_of};
use chuhe_records::Record;
use leptos::prelude::*;

use crate::app::App;
use crate::desk::{Desk, Study};
use crate::opener::Opener;
use crate::parts::{dead_end, problem_page};
use crate::route::Query;
use crate::text::Text;
use crate::words;

fn at_end(mut study: Study) -> Study {
    study.analysis.update(Event::Last);
    study
}

/// A record opens at its start. A link and a played game open at their last move.
fn open(app: App, query: &Query) -> Result<Study, String> {
    let study =
        |(keeper, record): (RecordKeeper, Record)| Study::new(record, keeper, query.clone());
    let open = |entry: &Entry| app.read(|store| entry.open(store)).map(study);
    let stored = if let Some(place) = query.get("file") {
        let (place, opener) = (place.parse().ok(), Opener::get());
        let opened = opener.opened.read();
        let entry = place.and_then(|place: usize| opened.entries.get(place));
        let entry = entry.ok_or_else(|| Text::OpenClosed.get())?;
        let copy = place.and_then(|place| opener.copy(place)).map(study);
        Some(copy.map_or_else(|| open(entry), Ok).map(|study| Study { place, ..study }))
    } else if let Some(id) = query.get("record") {
        app.read(|store| RecordKeeper::open(store, &id)).map(|opened| opened.map(study))
    } else if let Some(id) = query.get("game") {
        let entry = app.read(|store| Library::game(store, &id, words::describe));
        entry.map(|entry| {
            let entry = entry?;
            Ok(at_end(Study { bottom: entry.bottom(), ..open(&entry)? }))
        })
    } else {
        // Chat apps escape a link once too often.
        let part = |name: &str| {
            let text = query.get(name).unwrap_or_default();
            js_sys::decode_uri_component(&text).map_or(text, String::from)
        };
        let game =
            link::read(&part("fen"), &part("moves")).map_err(|error| words::link_error(&error))?;
        let mut record = record_of(&game);
        link::take_particulars(&mut record, &part);
        Some(Ok(at_end(study((RecordKeeper::default(), record)))))
    };
    stored.ok_or_else(|| Text::LinkNoGame.get())?.map_err(words::unreadable)
}

/// Puts the record on the desk and makes a page for it, or else a page that says why not.
pub fn with_record(query: &Query, page: &dyn Fn(Desk) -> AnyView) -> AnyView {
    match open(App::get(), query) {
        Ok(study) => {
            let desk = Desk::get();
            desk.lay(study);
            page(desk)
        }
        Err(cause) if query.get("file").is_some() => {
            dead_end(Text::LinkTitle, cause, Text::TabLibrary, "#/library")
        }
        Err(cause) => problem_page(Text::LinkTitle, cause),
    }
}
