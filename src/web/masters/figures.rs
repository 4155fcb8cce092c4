//! How games ended: as a bar, in words, and as an opening's row.

use chuhe_links::game_link;
use chuhe_masters::OpeningFigures;
use chuhe_rules::Side;
use chuhe_study::openings::{ResultCounts, shares};
use leptos::prelude::*;

use crate::text::Text;
use crate::ui::thumbnail;

/// `2,068 games`.
pub fn game_count(games: usize) -> String {
    let number = js_sys::Number::from(games as f64).to_locale_string(crate::text::language().tag());
    (if games == 1 { Text::MastersOneGame } else { Text::MastersGames })
        .with(&[&String::from(number)])
}

/// Red's wins, the draws and Black's wins, side by side.
pub fn result_bar(tally: ResultCounts) -> AnyView {
    let shares = shares(tally).map(|share| format!("{share}%"));
    let spoken = Text::MastersShares.with(&[&shares[0], &shares[1], &shares[2]]);
    let part = |share: &String| {
        // Under a tenth there is no room for the figure.
        let figure = if share.len() > 2 { share.clone() } else { String::new() };
        view! { <i style=("width", share.clone()) data-share=figure></i> }.into_any()
    };
    let parts: Vec<_> = shares.iter().filter(|_| tally != [0; 3]).map(part).collect();
    view! { <span class="result-bar" role="img" aria-label=spoken>{parts}</span> }.into_any()
}

/// What that side won, drew and lost, and its share of the points.
pub fn score([red, draws, black]: ResultCounts, side: Side) -> String {
    let (won, lost) = if side == Side::Red { (red, black) } else { (black, red) };
    let [percent, ..] = shares([2 * won + draws, 0, 2 * lost + draws]);
    Text::MastersScore
        .with(&[won, draws, lost, percent].map(|it| it.to_string()).each_ref().map(String::as_str))
}

/// An opening with the end of its main line and its figures, as a link.
pub fn opening_row(figures: &OpeningFigures, address: String) -> AnyView {
    let line = game_link::read("", &figures.main_line).ok();
    view! {
        <li>
            <a href=address>
                {line.map(|game| thumbnail(&game.position().setup(), Side::Red))}
                <div>
                    <b>{figures.opening.name.clone()}</b>
                    <small>{game_count(figures.opening.games as usize)}</small>
                    {result_bar(figures.tally)}
                </div>
            </a>
        </li>
    }
    .into_any()
}
