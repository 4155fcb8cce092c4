//! A list of games.

use chuhe_model::openings::Names;
use chuhe_model::outcome::Score;
use chuhe_model::saved::{Entry, Library, Source};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::Memory;
use super::shelf::{Filter, Shelf};
use crate::app::App;
use crate::browser::every;
use crate::opener::Opener;
use crate::parts::{Button, keyed, tapped_number};
use crate::route;
use crate::session::Session;
use crate::sheets::RecordSheet;
use crate::text::Text;
use crate::words;

/// How many rows are drawn before the player asks for more. A search looks through them all.
const PAGE_ROWS: usize = 2500;
/// They are drawn this many at a time, with pauses, so that taps and keys are heard meanwhile.
const BATCH_ROWS: usize = 50;
const BATCH_TIME: i32 = 60;

/// Where the player was in a list on leaving it for a game.
#[derive(Clone, Default)]
pub struct Place {
    /// The list's length, which tells it from another.
    count: usize,
    filter: Filter,
    row: usize,
}

fn badge(entry: &Entry) -> (&'static str, String) {
    match Score::recorded(entry.summary.outcome) {
        _ if entry.is_unfinished() => ("badge open", Text::LibraryUnfinished.get()),
        _ if entry.summary.is_flawed => ("badge flawed", Text::LibraryFlawed.get()),
        Score::Unfinished => ("", String::new()),
        score => ("badge", words::score(score)),
    }
}

/// What a row says of a record that says nothing of itself: that it is untitled, and when it was saved.
fn stand_ins(entry: &Entry) -> Vec<String> {
    let day = entry.id().map(|_| words::day_and_time(entry.updated).0);
    [Text::RecordUntitled.get()].into_iter().chain(day).collect()
}

/// Lets such records be found by what their rows say.
pub fn findable(mut library: Library) -> Library {
    for entry in &mut library.entries {
        if words::facts(&entry.summary.headers).is_empty() {
            entry.haystack.add(&stand_ins(entry).join(" "));
        }
    }
    library
}

/// A row has no listener and no signal of its own, so thousands stay quick.
fn row(index: usize, entry: &Entry, names: &Names) -> AnyView {
    let mut facts = words::facts(&entry.summary.headers);
    if facts.is_empty() {
        facts = stand_ins(entry);
    }
    let title = facts.remove(0);
    let rounds = entry.summary.plies.div_ceil(2);
    facts.extend((rounds > 0).then(|| Text::LibraryMoves.with_number(rounds)));
    let opening = names.of_moves(&entry.summary.first_moves).map(|opening| opening.name.clone());
    let (class, state) = badge(entry);
    let more = entry.id().map(|_| {
        view! { <button type="button" class="more" aria-label=Text::LibraryMore.with(&[&title])></button> }
    });
    view! {
        <li data-index=index.to_string()>
            <button type="button" class="game" data-game=entry.id().map_or(index.to_string(), str::to_owned)>
                <b>{title}</b>
                <span class=class>{state}</span>
                <small>{facts.join(" · ")}</small>
                {opening.map(|name| view! { <small>{name}</small> })}
            </button>
            {more}
        </li>
    }
    .into_any()
}

fn tap(app: App, session: Session, shelf: Shelf, memory: Memory, event: &MouseEvent) -> Option<()> {
    let row = tapped_number(event, "data-index")?;
    let entry = shelf.library.read().entries.get(row).cloned()?;
    if event_target::<Element>(event).class_name() == "more" {
        RecordSheet::Entry(Box::new(entry)).open(app);
        return None;
    }
    memory.place.set_value(Place { count: shelf.count(), filter: shelf.filter.get(), row });
    match &entry.source {
        Source::Game(id, _) if entry.is_unfinished() => session.resume(id),
        Source::Game(id, _) => route::go(&format!("#/analysis?game={id}")),
        Source::Record(id) => route::go(&format!("#/analysis?record={id}")),
        Source::File(_) => route::go(&format!("#/analysis?file={row}")),
    }
    Some(())
}

/// Gives a row the focus, and brings it to the middle of the page.
fn return_to(row: usize) -> Option<()> {
    let row = document().query_selector(&format!(".games [data-index='{row}']")).ok()??;
    row.first_element_child()?.unchecked_into::<HtmlElement>().focus().ok();
    let page = row.closest("main").ok()??;
    page.set_scroll_top(
        row.unchecked_into::<HtmlElement>().offset_top() - page.client_height() / 2,
    );
    Some(())
}

pub fn list(app: App, shelf: Shelf) -> AnyView {
    let (found, memory) = (shelf.found, Memory::get());
    let place = std::mem::take(&mut *memory.place.write_value());
    let limit = RwSignal::new(PAGE_ROWS);
    // A file has just been waited for, and comes whole.
    let drawn = RwSignal::new(if shelf.file.is_some() { PAGE_ROWS } else { 2 * BATCH_ROWS });
    if place.count == shelf.count() {
        // The player may have gone on to the file's next games.
        let row = shelf.file.and_then(Opener::last_studied).unwrap_or(place.row);
        drawn.set(row + BATCH_ROWS);
        shelf.filter.set(place.filter);
        limit.set((row + 1).next_multiple_of(PAGE_ROWS));
        request_animation_frame(move || {
            return_to(row);
        });
    }
    let batch = move |first: usize| {
        let rows = move || {
            let (library, found, names) = (shelf.library.read(), found.read(), shelf.names.read());
            let indices = found.iter().skip(first).take(BATCH_ROWS);
            indices.map(|&index| row(index, &library.entries[index], &names)).collect::<Vec<_>>()
        };
        rows.into_any()
    };
    let wanted = move || found.read().len().min(limit.get());
    let batches = move || {
        (0..wanted().min(drawn.get()))
            .step_by(BATCH_ROWS)
            .map(|first| (first as u64, first))
            .collect()
    };
    let is_drawing = Memo::new(move |_| drawn.get() < wanted());
    Effect::new(move || {
        if is_drawing.get() {
            every(BATCH_TIME, move || *drawn.write() += BATCH_ROWS);
        }
    });
    let more = move || {
        let show = move || *limit.write() += PAGE_ROWS;
        (found.read().len() > limit.get()).then(|| Button::plain(Text::LibraryShowMore).on(show))
    };
    let session = Session::get();
    let tapped = move |event: MouseEvent| {
        untrack(|| tap(app, session, shelf, memory, &event));
    };
    view! {
        {shelf.fields(Callback::new(move |()| drawn.set(BATCH_ROWS)))}
        <ul class="games" on:click=tapped>{keyed(batches, batch)}</ul>
        {more}
    }
    .into_any()
}
