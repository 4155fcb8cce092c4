//! The games that a list is made of, and the fields that pick among them.

use chuhe_model::openings::{Group, Names};
use chuhe_model::outcome::Score;
use chuhe_model::saved::{Entry, Library};
use chuhe_model::search::Search;
use leptos::prelude::*;

use crate::opener::Opener;
use crate::openings::opening_names;
use crate::parts::Choice;
use crate::text::Text;
use crate::words;

const SCORES: &[Option<Score>] = &[
    None,
    Some(Score::RedWins),
    Some(Score::Draw),
    Some(Score::BlackWins),
    Some(Score::Unfinished),
];

/// What the player has asked for.
#[derive(Clone, Default)]
pub struct Filter {
    search: Search,
    /// An opening's code, which holds in every language.
    opening: Option<String>,
}

/// The entries of the opened file, or else of the library, and those of them that the filter finds.
#[derive(Clone, Copy)]
pub struct Shelf {
    pub file: Option<Opener>,
    pub library: Memo<Library>,
    pub names: RwSignal<Names>,
    pub filter: RwSignal<Filter>,
    pub found: Memo<Vec<usize>>,
    openings: Memo<Vec<Group>>,
}

impl Filter {
    /// The chosen opening's place. It has none once its last game is deleted.
    fn opening_among(&self, openings: &[Group]) -> Option<usize> {
        openings.iter().position(|group| self.opening.as_ref() == Some(&group.code))
    }
}

impl Shelf {
    pub fn new(file: Option<Opener>, library: Memo<Library>) -> Shelf {
        let (names, filter) = (opening_names(), RwSignal::new(Filter::default()));
        let openings = Memo::new(move |_| names.read().groups(&library.read().entries));
        let found = Memo::new(move |_| {
            let (filter, openings) = (filter.read(), openings.read());
            let mut found = filter.search.find(&library.read().entries);
            if let Some(chosen) = filter.opening_among(&openings) {
                found.retain(|place| openings[chosen].games.binary_search(place).is_ok());
            }
            found
        });
        Shelf { file, library, names, filter, found, openings }
    }

    pub fn count(self) -> usize {
        self.library.read().entries.len()
    }

    pub fn any_found(self) -> bool {
        !self.found.read().is_empty()
    }

    pub fn with_found(self, look: &dyn Fn(&[&Entry]) -> Vec<String>) -> Vec<String> {
        let entries = &self.library.read().entries;
        look(&self.found.read().iter().map(|&index| &entries[index]).collect::<Vec<_>>())
    }

    /// The search field, the two menus and the count. `changing` runs before each change of the filter.
    pub fn fields(self, changing: Callback<()>) -> AnyView {
        let Shelf { filter, found, openings, .. } = self;
        let look_for = move |change: &dyn Fn(&mut Filter)| {
            changing.run(());
            filter.update(change);
        };
        let scores = Choice::of(
            Text::RecordResult.get(),
            SCORES,
            |score| score.map_or(Text::LibraryAnyResult.get(), words::score),
            move || filter.read().search.score,
            move |score| look_for(&|filter| filter.search.score = score),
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
            for Group { name, games, .. } in openings.read().iter() {
                options.push(format!("{name} · {}", games.len()));
            }
            Choice::new(Text::LibraryOpening.get(), options, chosen, choose).menu()
        };
        let tally = move || match (found.read().len(), self.count()) {
            (0, _) => Text::LibraryNoneFound.get(),
            (found, count) if found == count => Text::LibraryCount.with_number(count),
            (found, count) => Text::LibraryFound.with(&[&found.to_string(), &count.to_string()]),
        };
        view! {
            <div class="search" role="search">
                <input type="search" placeholder=Text::LibrarySearch.get() aria-label=Text::LibrarySearch.get()
                    value=filter.read().search.words.clone()
                    on:input=move |event| look_for(&|filter| filter.search.words = event_target_value(&event))/>
                {scores.menu()}
                {opening_menu}
            </div>
            <p class="caption" role="status">{tally}</p>
        }
        .into_any()
    }
}
