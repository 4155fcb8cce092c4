//! `#/library`: the stored games.

use chuhe_model::handicap::Handicap;
use chuhe_model::play::Terms;
use chuhe_model::saved::{Library, SavedGame, Stray};
use chuhe_model::store::Document;
use chuhe_rules::Side;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::share;
use crate::parts::{Button, icon};
use crate::route;
use crate::session::Session;
use crate::text::Text;
use crate::words;

/// The id and the text of the game that was last deleted, until the page is left.
type Deleted = RwSignal<Option<(String, String)>>;

fn delete(app: App, session: Session, id: &str, deleted: Deleted) {
    if session.id() == id {
        session.start(Terms::default());
    }
    app.write(|store| {
        deleted.set(store.text(SavedGame::KIND, id).map(|text| (id.to_owned(), text)));
        store.remove(SavedGame::KIND, id);
        store.keep_reserve();
    });
}

fn game_row(id: &str, game: &SavedGame, deleted: Deleted) -> AnyView {
    let (app, session) = (App::get(), Session::get());
    let [red, black] = Side::ALL.map(|side| words::seat(&game.seats(), side));
    let outcome = game.outcome();
    let (class, state) = match outcome {
        Some(outcome) => ("badge", words::headline(outcome)),
        None => ("badge open", Text::LibraryUnfinished.get()),
    };
    let mut facts =
        vec![words::date(game.updated), Text::LibraryMoves.with_number(game.plies().div_ceil(2))];
    facts.extend((game.handicap != Handicap::None).then(|| words::handicap(game.handicap)));
    let (opened, doomed) = (id.to_owned(), id.to_owned());
    let open = move |_| match outcome {
        Some(_) => route::go(&format!("#/analysis?game={opened}")),
        None => session.resume(&opened),
    };
    view! {
        <li>
            <button type="button" class="game" data-game=id.to_owned() on:click=open>
                <b>{Text::LibraryVersus.with(&[&red, &black])}</b>
                <span class=class>{state}</span>
                <small>{facts.join(" · ")}</small>
            </button>
            {Button::icon("trash-2", Text::LibraryDelete).on(move || delete(app, session, &doomed, deleted))}
        </li>
    }
    .into_any()
}

fn banner(role: &'static str, text: String, button: AnyView) -> AnyView {
    view! { <div class="banner">{icon("info")}<p role=role>{text}</p>{button}</div> }.into_any()
}

fn stray_banner(app: App, Stray { kind, id, why }: Stray) -> AnyView {
    let export = move || {
        let text = app.read(|store| store.text(kind, &id)).unwrap_or_default();
        share::download(&format!("chuhe-{kind}-{id}.json"), &text);
    };
    banner(
        "alert",
        Text::LibraryStray.with(&[&words::unreadable(why)]),
        Button::plain(Text::Export).on(export),
    )
}

fn export_all(library: &Library) {
    let tables = library.games.iter().filter_map(|(_, game)| game.table().ok());
    share::download(
        "chuhe.pgn",
        &tables.map(|table| super::play::pgn(&table)).collect::<Vec<_>>().join("\n"),
    );
}

pub fn page() -> AnyView {
    let app = App::get();
    let deleted: Deleted = RwSignal::new(None);
    let library = Memo::new(move |_| {
        app.stored.track();
        app.read(Library::read)
    });
    let export = move || export_all(&library.read_untracked());
    let restore = move || {
        if let Some((id, text)) = deleted.write().take() {
            app.write(|store| store.write_text(SavedGame::KIND, &id, text));
        }
    };
    let banners = move || {
        app.stored.track();
        let trouble = app.read(|store| store.trouble());
        let trouble = trouble.map(|trouble| {
            banner("alert", words::trouble(trouble), Button::plain(Text::Export).on(export))
        });
        let strays =
            library.read().strays.clone().into_iter().map(|stray| stray_banner(app, stray));
        trouble.into_iter().chain(strays).collect::<Vec<_>>()
    };
    let undo = move || {
        deleted.read().is_some().then(|| {
            banner(
                "status",
                Text::LibraryDeleted.get(),
                Button::plain(Text::LibraryRestore).on(restore),
            )
        })
    };
    let games = move || {
        let library = library.read();
        if library.games.is_empty() {
            return view! {
                <div class="empty-state">
                    {icon("book-open")}
                    <p>{Text::LibraryEmpty.get()}</p>
                    <a class="button primary" href="#/">{Text::LibraryPlay.get()}</a>
                </div>
            }
            .into_any();
        }
        let rows: Vec<_> =
            library.games.iter().map(|(id, game)| game_row(id, game, deleted)).collect();
        view! { <ul class="games">{rows}</ul> }.into_any()
    };
    view! {
        <main class="page library">
            <div class="page-title">
                <h1>{Text::LibraryTitle.get()}</h1>
                {Button::icon("download", Text::LibraryExportAll).when(move || !library.read().games.is_empty()).on(export)}
            </div>
            {banners}
            {games}
            <div class="toast">{undo}</div>
        </main>
    }
    .into_any()
}
