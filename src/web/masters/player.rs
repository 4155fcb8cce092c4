//! `#/masters/player`: a player's results, favourite openings, opponents and games.

use chuhe_masters::{
    CountedName, GameSearch, MastersAnswer, MastersQuestion, PlayerFigures, SideFigures,
};
use chuhe_rules::Side;
use leptos::prelude::*;

use super::figures::{game_count, opening_row, result_bar, score};
use super::game_list::MasterList;
use super::{chips, frame};
use crate::text::{Text, language};

fn side_card(name: &str, side: Side, figures: &SideFigures) -> AnyView {
    let (value, title) = chips::side_words(side);
    let games = GameSearch { words: name.into(), side: value, ..GameSearch::default() };
    let openings = figures.openings.iter().map(|it| {
        opening_row(it, GameSearch { opening: it.opening.key.clone(), ..games.clone() }.address())
    });
    let openings: Vec<_> = openings.collect();
    view! {
        <section class="master-card">
            <h2><a href=games.address()>{title}</a></h2>
            <p>{score(figures.tally, side)}</p>
            {result_bar(figures.tally)}
            {(!openings.is_empty()).then(|| view! { <h3>{Text::MastersFavourites.get()}</h3> })}
            <ul class="master-rows">{openings}</ul>
        </section>
    }
    .into_any()
}

fn figures_page(figures: PlayerFigures) -> AnyView {
    let PlayerFigures { player, other_names, years, sides, opponents } = figures;
    // The other spellings are there to lead to the Chinese one.
    let mut facts = if language().is_chinese() { Vec::new() } else { other_names };
    facts.push(game_count(player.games as usize));
    facts.extend(years.map(|(first, last)| {
        if first < last { format!("{first}–{last}") } else { first.to_string() }
    }));
    let played = Side::ALL.into_iter().zip(&sides).filter(|(_, figures)| figures.tally != [0; 3]);
    let cards: Vec<_> =
        played.map(|(side, figures)| side_card(&player.name, side, figures)).collect();
    let games = GameSearch { words: player.name.clone(), ..GameSearch::default() };
    let pairing = |other: &CountedName| {
        GameSearch { words: format!("{} {}", player.name, other.name), ..GameSearch::default() }
            .address()
    };
    view! {
        <main class="page masters">
            {frame::title(player.name.clone(), facts.join(" · "), (Text::MastersTitle, "#/masters"))}
            <div class="master-cards">{cards}</div>
            {(!opponents.is_empty()).then(|| view! { <h2>{Text::MastersOpponents.get()}</h2> })}
            {chips::players(&opponents, pairing)}
            <h2>{Text::MastersNewest.get()}</h2>
            {MasterList::paged(move || games.clone()).view()}
        </main>
    }
    .into_any()
}

pub fn page(name: String) -> AnyView {
    frame::answered_page(MastersQuestion::Player(name), |answer| match answer {
        MastersAnswer::Player(figures) => Some(figures_page(figures)),
        _ => None,
    })
}
