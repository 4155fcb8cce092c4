//! What stands over the newest games while nothing is searched for.

use chuhe_masters::pack::PART_GAMES;
use chuhe_masters::{GameRow, MastersAnswer, MastersFront, MastersQuestion};
use chuhe_rules::{GameResult, Side};
use chuhe_study::exercise::GuessTally;
use leptos::prelude::*;

use super::archive::MasterGames;
use super::{chips, frame, game_list};
use crate::browser::{calendar, navigation};
use crate::text::Text;
use crate::ui::{featured, icon};

/// The winner's moves are guessed from here on. Before it, many moves are as good as each other.
const OPENING_PLIES: usize = 10;

fn todays_front() -> MastersQuestion {
    MastersQuestion::Front(calendar().today() as u32)
}

/// It gives way to "Guess the move" in the game of the day.
pub fn guess_page() -> AnyView {
    frame::answered_page(todays_front(), |answer| {
        let MastersAnswer::Front(MastersFront { game, .. }) = answer else { return None };
        let winner = GameResult::ALL.get(game.result).and_then(|result| result.winner());
        let tally = GuessTally::new(winner.unwrap_or(Side::Red), OPENING_PLIES);
        match game.opened.as_ref().and_then(|(address, _)| address.split_once('?')) {
            Some((_, query)) => navigation::replace(&format!("#/guess/{tally}?{query}")),
            None => MasterGames::get().hurry(game.place / PART_GAMES),
        }
        Some(frame::loading_page())
    })
}

fn daily(game: &GameRow) -> AnyView {
    if game.opened.is_none() {
        MasterGames::get().hurry(game.place / PART_GAMES);
    }
    let caption = view! { <small>{Text::MastersDaily.get()}</small>{game_list::caption(game)} };
    featured(
        game_list::address(game),
        game_list::picture(game),
        caption.into_any(),
        Text::MastersWatch,
    )
}

pub fn front(is_shown: Memo<bool>) -> AnyView {
    let answer = MasterGames::get().ask(move || is_shown.get().then(todays_front));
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
