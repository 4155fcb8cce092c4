//! `#/masters`: the search field, and the games that it finds.

use chuhe_links::{Query, game_link};
use chuhe_masters::{GameSearch, MAX_SEARCH_CHARS};
use chuhe_rules::{Game, Side};
use leptos::prelude::*;

use super::game_list::MasterList;
use super::{chips, front};
use crate::app::App;
use crate::library_parts::{LibraryPart, library_parts};
use crate::text::Text;
use crate::ui::{dead_end, icon, put_keyboard_away, thumbnail};
use crate::words;

/// The position that is searched for, with the way to the board.
fn sought(game: &Game) -> AnyView {
    view! {
        <ul class="master-rows"><li><a href=game_link::address(game)>
            {thumbnail(&game.position().setup(), Side::Red)}
            <div><b>{Text::MastersReaching.get()}</b><small>{Text::MastersMirrored.get()}</small></div>
        </a></li></ul>
    }
    .into_any()
}

pub fn page(query: &Query) -> AnyView {
    let (app, first) = (App::get(), GameSearch::read(query));
    let position = match game_link::read(&first.fen, "") {
        Ok(game) => game,
        Err(error) => {
            return dead_end(
                Text::LinkTitle,
                words::link_error(&error),
                Text::MastersTitle,
                "#/masters",
            );
        }
    };
    let (words, search) = (first.words.clone(), RwSignal::new(first));
    let list = MasterList::paged(move || search.get());
    // The address follows the search, so that Back and a reload return to it.
    Effect::watch(
        move || search.get(),
        move |search, _, _: Option<()>| {
            list.shorten();
            app.rename_page(&search.clone().address());
        },
        false,
    );
    let is_blank = Memo::new(move |_| search.get().is_blank());
    let has_position = Memo::new(move |_| !search.read().fen.is_empty());
    let players = list.part(|found| found.players.clone());
    view! {
        <main class="page library masters">
            {library_parts(LibraryPart::Masters)}
            <h1 class="unseen">{Text::MastersTitle.get()}</h1>
            <div class="master-search" role="search">
                {icon("search")}
                <input type="search" placeholder=Text::MastersSearch.get() aria-label=Text::MastersSearch.get()
                    value=words maxlength=MAX_SEARCH_CHARS.to_string() autocomplete="off" on:keydown=put_keyboard_away
                    on:input=move |event| search.write().words = event_target_value(&event)/>
                <span role="status">{list.count()}</span>
            </div>
            {chips::filters(search, list)}
            {move || has_position.get().then(|| sought(&position))}
            {move || chips::players(&players.read(), chips::player_address)}
            {front::front(is_blank)}
            {list.view()}
        </main>
    }
    .into_any()
}
