//! A list of the games that a search finds.

use chuhe_masters::{FoundGames, GameRow, GameSearch, MastersAnswer, MastersQuestion};
use chuhe_rules::{Position, Side};
use leptos::prelude::*;

use super::archive::MasterGames;
use super::figures::game_count;
use crate::app::App;
use crate::browser::{after, focus};
use crate::text::Text;
use crate::ui::{Button, blank_thumbnail, tapped_number, thumbnail};
use crate::words;

const PAGE_ROWS: usize = 30;
const EXPLORER_ROWS: usize = 8;

/// The search that the player left for a game, with as many rows as it had, and that game.
#[derive(Clone, Copy, Default)]
struct LeftSearch(StoredValue<Option<(GameSearch, usize)>>);

pub fn address(row: &GameRow) -> String {
    row.opened.as_ref().map_or_else(|| format!("#/masters/game/{}", row.place), |it| it.0.clone())
}

/// Bare wood stands in until the game's moves have come.
pub fn picture(row: &GameRow) -> AnyView {
    let bottom = if row.is_from_black { Side::Black } else { Side::Red };
    match row.opened.as_ref().and_then(|(_, fen)| fen.parse().ok()) {
        Some(setup) => thumbnail(&setup, bottom),
        None => blank_thumbnail(),
    }
}

/// Who played with what result, and under that where and which opening.
pub fn caption(row: &GameRow) -> AnyView {
    let name = |side: Side| Some(row.players[side as usize].clone()).filter(|it| !it.is_empty());
    let [red, black] = Side::ALL.map(|side| name(side).unwrap_or_else(|| words::side(side)));
    let results = [Text::MastersRedWon, Text::MastersDrawn, Text::MastersBlackWon];
    let result = results.get(row.result).unwrap_or(&Text::MastersVersus).get();
    let year = Some(row.year.to_string()).filter(|year| row.year > 0 && !row.event.contains(year));
    let occasion = format!("{} {}", year.unwrap_or_default(), row.event);
    let facts: Vec<_> =
        [occasion.trim(), &row.opening].into_iter().filter(|it| !it.is_empty()).collect();
    view! {
        <p class="pairing"><b>{red}</b><span>{format!(" {result} ")}</span><b>{black}</b></p>
        <small>{facts.join(" · ")}</small>
    }
    .into_any()
}

fn row(row: &GameRow) -> AnyView {
    view! { <li><a href=address(row) data-game=row.place.to_string()>{picture(row)}<div>{caption(row)}</div></a></li> }.into_any()
}

/// A search, and what it has found.
#[derive(Clone, Copy)]
pub struct MasterList {
    search: Memo<Option<GameSearch>>,
    rows: RwSignal<usize>,
    answer: Memo<Option<MastersAnswer>>,
}

impl MasterList {
    /// Follows a search. A player who comes back from one of its games finds that game's row.
    pub fn new(search: impl Fn() -> Option<GameSearch> + Send + Sync + 'static) -> MasterList {
        let (wanted, rows) = (Memo::new(move |_| search()), RwSignal::new(0));
        let search = Memo::new(move |_| {
            wanted.get().map(|it| GameSearch { rows: it.rows.max(rows.get()), ..it })
        });
        let answer = MasterGames::get().ask(move || search.get().map(MastersQuestion::Search));
        let left = App::get().lasting(LeftSearch::default).0.write_value().take_if(|(left, _)| {
            wanted.get_untracked().is_some_and(|it| *left == GameSearch { rows: left.rows, ..it })
        });
        if let Some((left, place)) = left {
            rows.set(left.rows);
            Effect::new(move |was_drawn: Option<bool>| {
                let is_drawn = was_drawn == Some(true) || answer.read().is_some();
                if is_drawn && was_drawn != Some(true) {
                    after(0, move || focus(&format!("li [data-game='{place}']")));
                }
                is_drawn
            });
        }
        MasterList { search, rows, answer }
    }

    /// The same with a page of rows at a time.
    pub fn paged(search: impl Fn() -> GameSearch + Send + Sync + 'static) -> MasterList {
        MasterList::new(move || Some(GameSearch { rows: PAGE_ROWS, ..search() }))
    }

    /// Goes back to the first page.
    pub fn shorten(self) {
        self.rows.set(0);
    }

    /// A part of what was found, whose readers hear only of changes to that part.
    pub fn part<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        of: fn(&FoundGames) -> T,
    ) -> Memo<T> {
        Memo::new(move |_| match &*self.answer.read() {
            Some(MastersAnswer::Found(found)) => of(found),
            _ => T::default(),
        })
    }

    /// How many games there are, once that is known.
    pub fn count(self) -> AnyView {
        let count = self.part(|found| found.count);
        let words = move || {
            count.get().map(
                |count| view! { <span data-count=count.to_string()>{game_count(count)}</span> },
            )
        };
        view! { <span class="count">{words}</span> }.into_any()
    }

    /// The rows, under the state of their download. `leaving` runs when one is tapped.
    fn rows(self, leaving: impl Fn() + 'static) -> AnyView {
        let (rows, count) = (self.part(|found| found.rows.clone()), self.part(|found| found.count));
        let LeftSearch(left) = App::get().lasting(LeftSearch::default);
        let tapped = move |event: web_sys::MouseEvent| {
            if let Some(place) = tapped_number(&event, "data-game") {
                left.set_value(self.search.get_untracked().map(|search| (search, place)));
                leaving();
            }
        };
        view! {
            {MasterGames::get().status(move || count.get().is_none())}
            <ul class="master-rows" on:click=tapped>{move || rows.read().iter().map(row).collect::<Vec<_>>()}</ul>
        }
        .into_any()
    }

    /// The rows, with the way to more, and whose they are.
    pub fn view(self) -> AnyView {
        let (count, shown) = (self.part(|found| found.count), self.part(|found| found.rows.len()));
        let end = move || match count.get()? {
            0 => {
                Some(view! { <p class="none-found">{Text::MastersNoneFound.get()}</p> }.into_any())
            }
            count => (count > shown.get()).then(|| {
                Button::plain(Text::LibraryShowMore)
                    .on(move || self.rows.set(shown.get_untracked() + PAGE_ROWS))
            }),
        };
        let sources = self.part(|found| found.sources.clone());
        let credit = move || {
            sources.read().iter().any(|it| it == "ccpd" || it == "zfdang").then(|| {
                view! { <p class="masters-credit">{Text::MastersCredit.get()}" "<a href="#/about">{Text::MastersSources.get()}</a></p> }
            })
        };
        view! { {self.rows(|| ())}{end}{credit} }.into_any()
    }
}

/// The best games that reach a position, for the explorer, with the way to them all.
pub fn games_reaching(position: Memo<Option<Position>>, leaving: impl Fn() + 'static) -> AnyView {
    let search = move || {
        let fen = position.read().as_ref()?.to_string();
        Some(GameSearch { fen, is_best_first: true, rows: EXPLORER_ROWS, ..GameSearch::default() })
    };
    let list = MasterList::new(search);
    let count = list.part(|found| found.count);
    let is_hidden = move || count.get() == Some(0) || position.read().is_none();
    view! {
        <section class="reaching" hidden=is_hidden>
            <h2><a href=move || search().map(GameSearch::address)>{Text::MastersReaching.get()}{list.count()}</a></h2>
            {list.rows(leaving)}
        </section>
    }
    .into_any()
}
