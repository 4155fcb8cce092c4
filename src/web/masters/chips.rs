//! The chips under the search field: menus that narrow a search, and links to players.

use chuhe_links::Query;
use chuhe_masters::{CountedName, GameSearch};
use chuhe_rules::{GameResult, Side};
use leptos::prelude::*;

use super::figures::game_count;
use super::game_list::MasterList;
use crate::text::Text;
use crate::ui::icon;
use crate::words;

/// Each value that a menu offers, with its words.
type ChipOptions = Vec<(String, String)>;

fn counted(names: &[CountedName]) -> ChipOptions {
    names.iter().map(|it| (it.key.clone(), format!("{} · {}", it.name, it.games))).collect()
}

/// The system's own picker, which shows as a chip with its label or with what is chosen.
fn menu(
    label: Text,
    search: RwSignal<GameSearch>,
    field: fn(&mut GameSearch) -> &mut String,
    options: Memo<ChipOptions>,
) -> AnyView {
    let chosen = Memo::new(move |_| field(&mut search.get()).clone());
    let all = move || {
        let mut all = vec![(String::new(), Text::MastersAny.get())];
        all.extend(options.get());
        // A choice that has no games under the other choices can still be seen and undone.
        if all.iter().all(|(value, _)| *value != chosen.get()) {
            all.push((chosen.get(), chosen.get()));
        }
        all
    };
    let shown = move || match all().into_iter().find(|(value, _)| *value == chosen.get()) {
        Some((value, words)) if !value.is_empty() => words.split(" · ").take(1).collect(),
        _ => label.get(),
    };
    let option = move |(value, words): (String, String)| {
        let is_chosen = value == chosen.get();
        view! { <option value=value prop:selected=is_chosen>{words}</option> }
    };
    view! {
        <span class:chosen=move || !chosen.read().is_empty()>
            <span aria-hidden="true">{shown}</span>
            <select aria-label=label.get() on:change=move |event| *field(&mut search.write()) = event_target_value(&event)>
                {move || all().into_iter().map(option).collect::<Vec<_>>()}
            </select>
        </span>
    }
    .into_any()
}

fn results(names_player: bool) -> ChipOptions {
    let own = [("won", Text::MastersWon), ("lost", Text::MastersLost)];
    let own =
        own.into_iter().filter(|_| names_player).map(|(value, words)| (value.into(), words.get()));
    own.chain(GameResult::ALL.map(|it| (it.score().into(), words::result(Some(it))))).collect()
}

pub fn side_words(side: Side) -> (String, String) {
    match side {
        Side::Red => ("red".into(), Text::MastersAsRed.get()),
        Side::Black => ("black".into(), Text::MastersAsBlack.get()),
    }
}

pub fn filters(search: RwSignal<GameSearch>, list: MasterList) -> AnyView {
    let names_player = list.part(|found| found.names_player);
    let sides = Memo::new(|_| Side::ALL.map(side_words).into());
    let side = move || {
        names_player.get().then(|| menu(Text::MastersSide, search, |it| &mut it.side, sides))
    };
    let has_position = Memo::new(move |_| !search.read().fen.is_empty());
    let position = move || {
        has_position.get().then(|| {
            view! {
                <button type="button" class="chosen" on:click=move |_| search.write().fen.clear()>
                    <span>{Text::MastersPosition.get()}</span>{icon("x")}
                </button>
            }
        })
    };
    view! {
        <div class="chips">
            {position}
            {menu(Text::LibraryOpening, search, |it| &mut it.opening, list.part(|it| counted(&it.openings)))}
            {side}
            {menu(Text::MastersYear, search, |it| &mut it.year, list.part(|it| counted(&it.years)))}
            {menu(Text::RecordResult, search, |it| &mut it.result, list.part(|it| results(it.names_player)))}
        </div>
    }
    .into_any()
}

pub fn player_address(player: &CountedName) -> String {
    Query::of("name", &player.key).address("masters/player")
}

/// A link for each player, with their number of games.
pub fn players(players: &[CountedName], address: impl Fn(&CountedName) -> String) -> AnyView {
    let chip = |player: &CountedName| {
        view! {
            <a class="player" href=address(player)>
                {icon("circle-user-round")}<span>{player.name.clone()}</span><small>{game_count(player.games as usize)}</small>
            </a>
        }
    };
    view! { <div class="chips">{players.iter().map(chip).collect::<Vec<_>>()}</div> }.into_any()
}
