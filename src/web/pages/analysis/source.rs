//! Finds the record that an address names.

use chuhe_model::analysis::Event;
use chuhe_model::link;
use chuhe_model::saved::{Entry, Library, RecordKeeper, record_of};
use chuhe_records::Record;
use leptos::prelude::*;

use crate::app::App;
use crate::desk::Study;
use crate::opener::Opener;
use crate::route::Query;
use crate::text::Text;
use crate::words;

fn study((keeper, record): (RecordKeeper, Record)) -> Study {
    Study::new(record, keeper)
}

fn at_end(mut study: Study) -> Study {
    study.analysis.update(Event::Last);
    study
}

/// A record opens at its start. A link and a played game open at their last move.
pub fn open(app: App, query: &Query) -> Result<Study, String> {
    let open = |entry: &Entry| app.read(|store| entry.open(store)).map(study);
    let stored = if let Some(place) = query.get("file") {
        let (place, opened) = (place.parse().ok(), Opener::get().opened.read());
        let entry = place.and_then(|place: usize| opened.entries.get(place));
        Some(
            open(entry.ok_or_else(|| Text::OpenClosed.get())?)
                .map(|study| Study { place, ..study }),
        )
    } else if let Some(id) = query.get("record") {
        app.read(|store| RecordKeeper::open(store, &id)).map(|opened| opened.map(study))
    } else if let Some(id) = query.get("game") {
        let entry = app.read(|store| Library::game(store, &id, words::describe));
        entry.map(|entry| {
            let entry = entry?;
            Ok(at_end(Study { bottom: entry.bottom(), ..open(&entry)? }))
        })
    } else {
        let part = |name: &str| query.get(name).unwrap_or_default();
        let game =
            link::read(&part("fen"), &part("moves")).map_err(|error| words::link_error(&error))?;
        Some(Ok(at_end(Study::new(record_of(&game), RecordKeeper::default()))))
    };
    stored.ok_or_else(|| Text::LinkNoGame.get())?.map_err(words::unreadable)
}
