//! What stands over the newest games while nothing is searched for.

use chuhe_masters::{GameRow, MastersAnswer, MastersQuestion};
use js_sys::Date;
use leptos::prelude::*;

use super::archive::MasterGames;
use super::{chips, game_list};
use crate::library_parts::featured;
use crate::text::Text;
use crate::ui::icon;

/// Days since 1970, where the player is.
fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

fn daily(game: &GameRow) -> AnyView {
    let caption = view! { <small>{Text::MastersDaily.get()}</small>{game_list::caption(game)} };
    featured(
        game_list::address(game),
        game_list::picture(game),
        caption.into_any(),
        Text::MastersWatch,
    )
}

pub fn front(is_shown: Memo<bool>) -> AnyView {
    let answer =
        MasterGames::get().ask(move || is_shown.get().then(|| MastersQuestion::Front(today())));
    let front = move || {
        let Some(MastersAnswer::Front(front)) = answer.get().filter(|_| is_shown.get()) else {
            return None;
        };
        Some(view! {
            {daily(&front.game)}
            <a class="item" href="#/masters/openings">{icon("book-open")}<span>{Text::MastersBrowse.get()}</span>{icon("chevron-right")}</a>
            <h2>{Text::MastersPlayers.get()}</h2>
            {chips::players(&front.players, chips::player_address)}
            <h2>{Text::MastersNewest.get()}</h2>
        })
    };
    front.into_any()
}
