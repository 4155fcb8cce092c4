//! The rows of a list of games.

use chuhe_links::Query;
use chuhe_rules::Variant;
use chuhe_storage::library::{Entry, EntrySource, GameFilter};
use chuhe_study::openings::OpeningNames;
use leptos::html::Ul;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::entry_sheet;
use super::game_list::GameList;
use super::selection::{self, row_key};
use crate::analysis::{AnalysisHandle, FileImport};
use crate::app::{App, Sheet};
use crate::browser::{every, focus, navigation};
use crate::play::Session;
use crate::reactive::{effect, keyed};
use crate::text::Text;
use crate::ui::{
    Button, blank_thumbnail, draw_thumbnails, fresh, icon, numbered_rows, tapped_number,
};
use crate::words;

/// How many rows are drawn before the player asks for more. A search looks through them all.
const PAGE_ROWS: usize = 2500;
/// They are drawn this many at a time, with pauses, so that taps and keys are heard meanwhile.
const BATCH_ROWS: usize = 50;
const BATCH_TIME: u32 = 60;

/// Where the player was in a list on leaving it for a game.
#[derive(Clone, Default)]
struct ListPosition {
    /// Its title and its length, which tell it from another list.
    list: (String, usize),
    filter: GameFilter,
    row: usize,
}

fn badge(app: App, entry: &Entry) -> (&'static str, String) {
    match entry.summary.outcome {
        _ if entry.is_unfinished() => ("badge open", Text::LibraryUnfinished.get()),
        _ if entry.summary.is_flawed => ("badge flawed", Text::LibraryFlawed.get()),
        None => ("", String::new()),
        _ if app.read(|store| entry.is_disputed(store)) => {
            ("badge flawed", Text::RemoteListDisputed.get())
        }
        result => ("badge", words::result(result)),
    }
}

/// What a row says of its record. One that says nothing of itself goes by its kind, and by when it was saved.
pub fn facts(entry: &Entry) -> Vec<String> {
    let facts = words::facts(&entry.summary.headers);
    if !facts.is_empty() {
        return facts;
    }
    let has_jieqi_moves = entry.summary.variant == Variant::Jieqi && entry.summary.plies > 0;
    let is_opening = has_jieqi_moves || !entry.summary.first_moves.is_empty();
    let mut title = if is_opening { Text::LibraryStudy } else { Text::LibraryPosition }.get();
    if entry.id().is_some() {
        let (day, time) = words::day_and_time(entry.updated);
        title += &format!(" {day} {}", time.get(..5).unwrap_or_default());
    }
    vec![title]
}

/// A row has no listener and no signal of its own, so thousands stay quick.
fn row(app: App, index: usize, entry: &Entry, names: &OpeningNames, shows_folder: bool) -> AnyView {
    let mut facts = entry.facts.clone();
    let title = facts.remove(0);
    let rounds = entry.summary.plies.div_ceil(2);
    facts.extend((rounds > 0).then(|| Text::LibraryMoves.with_number(rounds)));
    let opening = match entry.summary.variant {
        Variant::Xiangqi => names.of_moves(&entry.summary.first_moves).map(|it| it.name.clone()),
        Variant::Jieqi => Some(words::variant(Variant::Jieqi)),
    };
    let (class, state) = badge(app, entry);
    let more = entry.id().map(|_| {
        view! { <button type="button" class="more" aria-label=Text::LibraryMore.with(&[&title])></button> }
    });
    let tag = |emblem, text: String| view! { <span>{icon(emblem)}{text}</span> };
    let notes = entry.summary.has_notes.then(|| tag("message-square", Text::LibraryHasNotes.get()));
    let folder = entry.folder.clone().filter(|_| shows_folder).map(|name| tag("folder", name));
    view! {
        <li data-index=index.to_string()>
            <button type="button" class="game pictured" data-game=row_key(index, entry)>
                {fresh(blank_thumbnail())}
                <b>{title}</b>
                <span class=class>{state}</span>
                <small>{facts.join(" · ")}</small>
                <small class="tags">{notes}{folder}{opening}</small>
            </button>
            {more}
        </li>
    }
    .into_any()
}

/// Marks the selected rows. Done by hand, this draws none of them again.
fn mark_selected(list: &Element, games: GameList) -> Option<()> {
    let (library, selection) =
        (games.library.try_read_untracked()?, games.selection.try_read_untracked()?);
    for (row, index) in numbered_rows(list) {
        let (button, key) =
            (row.first_element_child()?, row_key(index, library.entries.get(index)?));
        match selection.as_ref().map(|keys| keys.contains(&key)) {
            Some(is_selected) => {
                button.set_attribute("aria-pressed", &is_selected.to_string()).ok()
            }
            None => button.remove_attribute("aria-pressed").ok(),
        };
    }
    Some(())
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
    let list = move || (games.title(), games.count());
    if place.list == list() {
        // The player may have gone on to the file's next games.
        let row = games.file.and_then(FileImport::last_studied).unwrap_or(place.row);
        drawn.set(row + BATCH_ROWS);
        games.filter.set(place.filter);
        limit.set((row + 1).next_multiple_of(PAGE_ROWS));
        request_animation_frame(move || return_to(row));
    }
    let shows_folder = games.filter.read_untracked().folder.is_none();
    let batch = move |first: usize| {
        let rows = move || {
            let (library, found, names) = (games.library.read(), found.read(), games.names.read());
            let indices = found.iter().skip(first).take(BATCH_ROWS);
            let rows = indices
                .map(|&index| row(app, index, &library.entries[index], &names, shows_folder));
            rows.collect::<Vec<_>>()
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
    effect(move || {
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
        if games.selection.read_untracked().is_some() {
            let (mut selection, key) = (games.selection.write(), row_key(row, &entry));
            let keys = selection.get_or_insert_default();
            if !keys.remove(&key) {
                keys.insert(key);
            }
            return;
        }
        if event_target::<Element>(&event).matches(".more") == Ok(true) {
            return app.open(Sheet::of(move || entry_sheet::sheet(games, entry.clone())));
        }
        let (list, filter) = untrack(|| (list(), games.filter.get()));
        left_at.set_value(ListPosition { list, filter, row });
        if games.file.is_some() {
            board.follow_search(found.get_untracked());
        }
        open(session, &entry, row);
    };
    let element = NodeRef::<Ul>::new();
    let on_redraw = move || {
        games.library.track();
        games.names.track();
        found.track();
        drawn.track();
    };
    draw_thumbnails(element, on_redraw, move |index| {
        app.read(|store| games.library.read_untracked().entries.get(index)?.picture(store))
    });
    Effect::new(move |was_selecting: Option<bool>| {
        on_redraw();
        let is_selecting = games.selected().is_some();
        if let Some(list) = element.get().filter(|_| is_selecting || was_selecting == Some(true)) {
            request_animation_frame(move || {
                mark_selected(&list, games);
            });
        }
        is_selecting
    });
    view! {
        {games.fields(Callback::new(move |()| drawn.set(BATCH_ROWS)), selection::button(games))}
        <ul node_ref=element class="games" class:selecting=move || games.selected().is_some() on:click=tapped>{keyed(batches, batch)}</ul>
        {more}
    }
    .into_any()
}
