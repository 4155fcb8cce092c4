//! The games that a list is made of, and the fields that pick among them.

use std::collections::HashSet;

use chuhe_rules::{GameResult, Side, Variant};
use chuhe_storage::library::{GameFilter, Library};
use chuhe_study::openings::{OpeningGroup, OpeningNames};
use leptos::prelude::*;

use crate::analysis::{FileImport, opening_names};
use crate::app::App;
use crate::text::Text;
use crate::ui::{ChoiceField, put_keyboard_away};
use crate::words;

/// Any result, each result, and none.
const RESULTS: &[Option<Option<GameResult>>] = &[
    None,
    Some(Some(GameResult::Win(Side::Red))),
    Some(Some(GameResult::Draw)),
    Some(Some(GameResult::Win(Side::Black))),
    Some(None),
];

/// The entries of the opened file, or else of the library, and those of them that the filter finds.
#[derive(Clone, Copy)]
pub struct GameList {
    pub file: Option<FileImport>,
    pub library: Memo<Library>,
    pub names: Signal<OpeningNames>,
    pub filter: RwSignal<GameFilter>,
    pub found: Memo<Vec<usize>>,
    /// While the player is selecting, the keys of the selected rows.
    pub selection: RwSignal<Option<HashSet<String>>>,
    openings: Memo<Vec<OpeningGroup>>,
}

impl GameList {
    pub fn new(
        file: Option<FileImport>,
        library: Memo<Library>,
        folder: Option<String>,
    ) -> GameList {
        let names = opening_names();
        let filter = RwSignal::new(GameFilter { folder, ..GameFilter::default() });
        let openings = Memo::new(move |_| {
            names.read().groups(library.read().entries.iter().map(|it| &it.summary.first_moves[..]))
        });
        let found =
            Memo::new(move |_| filter.read().find(&library.read().entries, &openings.read()));
        GameList { file, library, names, filter, found, selection: RwSignal::default(), openings }
    }

    /// The name of the file or the folder, or else of the library.
    pub fn title(self) -> String {
        let name = self.file.map(FileImport::file_name).or(self.filter.read().folder.clone());
        name.unwrap_or_else(|| Text::LibraryTitle.get())
    }

    /// The name of the folder, which is empty for any other list.
    pub fn folder_name(self) -> String {
        self.filter.read_untracked().folder.clone().unwrap_or_default()
    }

    /// How many games there are to search through.
    pub fn count(self) -> usize {
        let library = self.library.read();
        match &self.filter.read().folder {
            Some(folder) => library.folders().get(folder.as_str()).copied().unwrap_or(0),
            None => library.entries.len(),
        }
    }

    /// How many are selected, while the player is selecting.
    pub fn selected(self) -> Option<usize> {
        self.selection.read().as_ref().map(HashSet::len)
    }

    pub fn any_found(self) -> bool {
        !self.found.read().is_empty()
    }

    pub fn has_found_jieqi(self) -> bool {
        let (library, found) = (self.library.read_untracked(), self.found.read_untracked());
        found.iter().any(|&at| library.entries[at].summary.variant == Variant::Jieqi)
    }

    /// The compact forms of those that are found.
    pub fn found_records(self, app: App) -> Vec<String> {
        let (library, found) = (self.library.read_untracked(), self.found.read_untracked());
        app.read(|store| {
            found.iter().filter_map(|&at| library.entries[at].compact(store)).collect()
        })
    }

    /// The search field, the two menus and the count with a button beside it. `changing` runs
    /// before each change of the filter.
    pub fn fields(self, changing: Callback<()>, button: AnyView) -> AnyView {
        let GameList { filter, found, openings, .. } = self;
        let look_for = move |change: &dyn Fn(&mut GameFilter)| {
            changing.run(());
            filter.update(change);
        };
        let results = ChoiceField::of(
            Text::RecordResult.get(),
            RESULTS,
            |result| result.map_or(Text::LibraryAnyResult.get(), words::result),
            move || filter.read().result,
            move |result| look_for(&|filter| filter.result = result),
        );
        // The first option is any opening.
        let chosen = Signal::derive(move || {
            Some(filter.read().opening_among(&openings.read()).map_or(0, |at| at + 1))
        });
        let choose = Callback::new(move |option: usize| {
            let code = option.checked_sub(1).map(|at| openings.read_untracked()[at].code.clone());
            look_for(&|filter| filter.opening.clone_from(&code));
        });
        let opening_menu = move || {
            let mut options = vec![Text::LibraryAnyOpening.get()];
            for OpeningGroup { name, games, .. } in openings.read().iter() {
                options.push(format!("{name} · {}", games.len()));
            }
            ChoiceField::new(Text::LibraryOpening.get(), options, chosen, choose).menu()
        };
        let tally = move || match (found.read().len(), self.count()) {
            (1.., _) if self.selected().is_some() => {
                Text::SelectCount.with_number(self.selected().unwrap_or(0))
            }
            (0, _) => Text::LibraryNoneFound.get(),
            (found, count) if found == count => Text::LibraryCount.with_number(count),
            (found, count) => Text::LibraryFound.with(&[&found.to_string(), &count.to_string()]),
        };
        // One game needs no search, unless a search is hiding it.
        let is_needless = Memo::new(move |_| self.count() == 1 && self.any_found());
        view! {
            <div class="search" role="search" hidden=move || is_needless.get()>
                <input type="search" placeholder=Text::LibrarySearch.get() aria-label=Text::LibrarySearch.get()
                    value=filter.read().words.clone() on:keydown=put_keyboard_away
                    on:input=move |event| look_for(&|filter| filter.words = event_target_value(&event))/>
                {results.menu()}
                {opening_menu}
            </div>
            <div class="tally"><p class="caption" role="status">{tally}</p>{button}</div>
        }
        .into_any()
    }
}
