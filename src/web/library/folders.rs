//! Folders: the row of them, and the sheets that make, change and fill one.

use chuhe_links::Query;
use chuhe_storage::library::{Entry, FolderError, MAX_FOLDER_CHARS, folder_name, move_to_folder};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::game_list::GameList;
use super::notices::offer_undo;
use crate::app::{App, Sheet, SheetContent};
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, complaint, icon, menu, text_field};
use crate::words;

pub fn address(folder: &str) -> String {
    Query::of("name", folder).address("library/folder")
}

fn refusal(error: FolderError) -> String {
    match error {
        FolderError::NoName => Text::FolderNoName.get(),
        FolderError::TakenName => Text::FolderTakenName.get(),
        FolderError::Storage(StorageError::Full) => Text::FolderNoRoom.get(),
        FolderError::Storage(forbidden) => words::storage_error(forbidden),
    }
}

/// Closes the sheet, or else has it say why not.
fn conclude(app: App, refused: RwSignal<Option<String>>, outcome: Result<(), FolderError>) {
    outcome.map_or_else(|error| refused.set(Some(refusal(error))), |()| app.close());
}

/// A field for a folder's name, with the button that hands that to `take`.
fn name_form(
    [label, button]: [Text; 2],
    name: &str,
    refused: RwSignal<Option<String>>,
    take: impl Fn(&str) -> Result<(), FolderError> + 'static,
) -> AnyView {
    let (app, typed) = (App::get(), RwSignal::new(name.to_owned()));
    let set = Callback::new(move |text| typed.set(text));
    let submit = move || {
        conclude(app, refused, folder_name(&typed.get_untracked()).and_then(|name| take(&name)));
    };
    let field = text_field(label.get(), name.into(), MAX_FOLDER_CHARS, set);
    vec![field, complaint(refused), Button::primary(button).on(submit)].into_any()
}

fn new_sheet() -> SheetContent {
    let app = App::get();
    let make =
        move |name: &str| app.write(|store| move_to_folder(store, &[], Some(name))).map(drop);
    let form = name_form([Text::FolderName, Text::FolderCreate], "", RwSignal::default(), make);
    (Text::FolderNew.get(), form)
}

/// The sheet that renames or removes a folder.
pub fn edit_sheet(games: GameList, folder: &str) -> SheetContent {
    let (app, old, refused) =
        (App::get(), StoredValue::new(folder.to_owned()), RwSignal::default());
    let rename_to = move |new: Option<&str>| {
        let library = games.library.get_untracked();
        app.write(|store| library.rename_folder(store, &old.read_value(), new))
    };
    let rename =
        move |name: &str| rename_to(Some(name)).map(|_| navigation::replace(&address(name)));
    let remove = move || {
        let removed = rename_to(None).map(|change| {
            offer_undo(app, Text::FolderRemoved.get(), change);
            navigation::replace("#/library");
        });
        conclude(app, refused, removed);
    };
    let form = name_form([Text::FolderName, Text::LibraryRename], folder, refused, rename);
    let items = vec![Button::item("trash-2", Text::FolderRemove).on(remove)];
    (folder.into(), vec![form, menu(items)].into_any())
}

/// The sheet that moves those entries to a folder.
pub fn move_sheet(games: GameList, entries: Vec<Entry>) -> SheetContent {
    let (app, refused) = (App::get(), RwSignal::default());
    let is_any_filed = entries.iter().any(|entry| entry.folder.is_some());
    let entries = StoredValue::new(entries);
    let move_to = move |folder: Option<&str>| {
        let change = app.write(|store| move_to_folder(store, &entries.read_value(), folder))?;
        let count = entries.read_value().len().to_string();
        let news = folder.map_or(Text::FolderTakenOut, |_| Text::FolderMoved);
        offer_undo(app, news.with(&[&count, folder.unwrap_or_default()]), change);
        games.selection.set(None);
        Ok(())
    };
    let item = |emblem, label, folder: Option<String>| {
        Button::new("item", Some(emblem), label)
            .on(move || conclude(app, refused, move_to(folder.as_deref())))
    };
    let library = games.library.read_untracked();
    let folders = library.folders().into_keys();
    let mut items: Vec<_> = folders.map(|it| item("folder", it.into(), Some(it.into()))).collect();
    items.extend(is_any_filed.then(|| item("x", Text::FolderNone.get(), None)));
    let form = name_form([Text::FolderNew, Text::FolderCreateAndMove], "", refused, move |it| {
        move_to(Some(it))
    });
    let choices = (!items.is_empty()).then(|| menu(items));
    (Text::FolderMoveTo.get(), (choices, form).into_any())
}

/// The whole library, each folder, and the way to a new one.
pub fn chips(games: GameList) -> AnyView {
    let open = games.filter.read_untracked().folder.clone();
    let is_whole = open.is_none();
    let links = move || {
        let link = |(name, count): (&str, usize)| {
            let current = (open.as_deref() == Some(name)).then_some("page");
            view! {
                <a href=address(name) aria-current=current>
                    {icon("folder")}<span>{name.to_owned()}</span><small>{count.to_string()}</small>
                </a>
            }
        };
        games.library.read().folders().into_iter().map(link).collect::<Vec<_>>()
    };
    view! {
        <nav class="chips" aria-label=Text::FolderFolders.get()>
            <a href="#/library" aria-current=is_whole.then_some("page")>{Text::FolderAll.get()}</a>
            {links}
            {Button::new("", Some("plus"), Text::FolderNew.get()).opens(Sheet::of(new_sheet))}
        </nav>
    }
    .into_any()
}
