//! The rows of a list of games.

use chuhe_links::Query;
use chuhe_storage::library::{Entry, EntrySource, GameFilter, Library};
use chuhe_study::openings::OpeningNames;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::entry_sheet;
use super::game_list::GameList;
use crate::analysis::{AnalysisHandle, FileImport};
use crate::app::{App, Sheet};
use crate::browser::{every, focus, navigation};
use crate::play::Session;
use crate::text::Text;
use crate::ui::{Button, keyed, tapped_number};
use crate::words;

/// How many rows are drawn before the player asks for more. A search looks through them all.
const PAGE_ROWS: usize = 2500;
/// They are drawn this many at a time, with pauses, so that taps and keys are heard meanwhile.
const BATCH_ROWS: usize = 50;
const BATCH_TIME: u32 = 60;

/// Where the player was in a list on leaving it for a game.
#[derive(Clone, Default)]
struct ListPosition {
    /// The file's name, if it is a file's, and its length, which tell it from another list.
    list: (Option<String>, usize),
    filter: GameFilter,
    row: usize,
}

fn badge(entry: &Entry) -> (&'static str, String) {
    match entry.summary.outcome {
        _ if entry.is_unfinished() => ("badge open", Text::LibraryUnfinished.get()),
        _ if entry.summary.is_flawed => ("badge flawed", Text::LibraryFlawed.get()),
        None => ("", String::new()),
        result => ("badge", words::result(result)),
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
fn row(index: usize, entry: &Entry, names: &OpeningNames) -> AnyView {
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

fn open(session: Session, entry: &Entry, row: usize) {
    let query = match &entry.source {
        EntrySource::Game(id, _) if entry.is_unfinished() => return session.resume(id),
        EntrySource::Game(id, _) => Query::of("game", id),
        EntrySource::Record(id) => Query::of("record", id),
        EntrySource::File(_) => Query::of("file", &row.to_string()),
    };
    navigation::go(&query.address("analysis"));
}

/// Gives a row the focus, and brings it to the middle of the page.
fn return_to(row: usize) {
    let find = |selector: &str| {
        document()
            .query_selector(selector)
            .ok()
            .flatten()
            .map(JsCast::unchecked_into::<HtmlElement>)
    };
    let row = format!(".games [data-index='{row}']");
    focus(&format!("{row} button"));
    if let Some((row, page)) = find(&row).zip(find("main")) {
        page.set_scroll_top(row.offset_top() - page.client_height() / 2);
    }
}

pub fn rows(app: App, games: GameList) -> AnyView {
    let (found, left_at) = (games.found, app.lasting(StoredValue::<ListPosition>::default));
    let place = std::mem::take(&mut *left_at.write_value());
    let limit = RwSignal::new(PAGE_ROWS);
    // A file has just been waited for, and comes whole.
    let drawn = RwSignal::new(if games.file.is_some() { PAGE_ROWS } else { 2 * BATCH_ROWS });
    let list = move || (games.file.map(FileImport::file_name), games.count());
    if place.list == list() {
        // The player may have gone on to the file's next games.
        let row = games.file.and_then(FileImport::last_studied).unwrap_or(place.row);
        drawn.set(row + BATCH_ROWS);
        games.filter.set(place.filter);
        limit.set((row + 1).next_multiple_of(PAGE_ROWS));
        request_animation_frame(move || return_to(row));
    }
    let batch = move |first: usize| {
        let rows = move || {
            let (library, found, names) = (games.library.read(), found.read(), games.names.read());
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
    let (session, board) = (Session::get(), AnalysisHandle::get());
    let tapped = move |event: MouseEvent| {
        let Some(row) = tapped_number(&event, "data-index") else { return };
        let Some(entry) = games.library.read_untracked().entries.get(row).cloned() else { return };
        if event_target::<Element>(&event).class_name() == "more" {
            return app.open(Sheet::of(move || entry_sheet::sheet(entry.clone())));
        }
        let (list, filter) = untrack(|| (list(), games.filter.get()));
        left_at.set_value(ListPosition { list, filter, row });
        if games.file.is_some() {
            board.follow_search(found.get_untracked());
        }
        open(session, &entry, row);
    };
    view! {
        {games.fields(Callback::new(move |()| drawn.set(BATCH_ROWS)))}
        <ul class="games" on:click=tapped>{keyed(batches, batch)}</ul>
        {more}
    }
    .into_any()
}
