//! `#/masters`: the search field, and the games that it finds.

use chuhe_links::{Query, game_link};
use chuhe_masters::GameSearch;
use chuhe_rules::{Game, Side, Variant};
use leptos::prelude::*;

use super::game_list::MasterList;
use super::{chips, front};
use crate::app::App;
use crate::library_parts::{LibraryPart, library_parts, search_field};
use crate::text::Text;
use crate::ui::{dead_end, thumbnail};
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
    let refusal = |why| dead_end(Text::LinkTitle, why, Text::MastersTitle, "#/masters");
    let position = match game_link::read(&first.fen, "") {
        Ok(game) if game.variant() == Variant::Jieqi => return refusal(Text::MastersNoJieqi.get()),
        Ok(game) => game,
        Err(error) => return refusal(words::link_error(&error)),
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
    let set_words = Callback::new(move |words| search.write().words = words);
    view! {
        <main class="page library masters">
            {library_parts(LibraryPart::Masters)}
            <h1 class="unseen">{Text::MastersTitle.get()}</h1>
            {search_field(Text::MastersSearch, words, set_words, list.count())}
            {chips::filters(search, list)}
            {move || has_position.get().then(|| sought(&position))}
            {move || chips::players(&players.read(), chips::player_address)}
            {front::front(is_blank)}
            {list.view()}
        </main>
    }
    .into_any()
}
