//! The rating with its graph, and the table of results.

use chuhe_rules::{Side, Variant};
use chuhe_storage::results::{PlayRating, Results, Rival, WinDrawLoss};
use leptos::prelude::*;

use crate::text::Text;
use crate::words;

const WIDTH: usize = 600;
const HEIGHT: i32 = 160;
/// The graph shows this many of the latest games.
const GAMES_DRAWN: usize = 100;

fn graph(ratings: &[PlayRating]) -> AnyView {
    let ratings = &ratings[ratings.len().saturating_sub(GAMES_DRAWN)..];
    let points = || ratings.iter().map(|rating| rating.points);
    let (low, high) = (points().min().unwrap_or(0), points().max().unwrap_or(0));
    let place = |(index, points): (usize, i32)| {
        format!(
            "{},{} ",
            index * WIDTH / (ratings.len() - 1),
            (high - points) * HEIGHT / (high - low).max(1)
        )
    };
    let line: String = points().enumerate().map(place).collect();
    let [count, low, high] = [ratings.len() as i32, low, high].map(|number| number.to_string());
    let label = Text::RatingGraph.with(&[&count, &low, &high]);
    view! {
        <div class="rating-graph" role="img" aria-label=label>
            <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") preserveAspectRatio="none"><polyline points=line/></svg>
            <span>{high}</span><span>{low}</span>
        </div>
    }
    .into_any()
}

fn rating(results: &Results) -> AnyView {
    let even = results.even_match();
    let variant = ["", "&variant=jieqi"][results.variant as usize];
    let figure = match results.ratings.last() {
        Some(last) => view! { <p class="rating"><b>{last.points.to_string()}</b>{format!(" ± {}", last.deviation)}</p> }.into_any(),
        None => view! { <p>{Text::RatingNone.get()}</p> }.into_any(),
    };
    view! {
        <section class="card">
            <h2>{words::rating_title(results.variant)}</h2>
            {figure}
            {(results.ratings.len() > 1).then(|| graph(&results.ratings))}
            <p class="caption">{[Text::RatingNote, Text::RatingJieqiNote][results.variant as usize].get()}</p>
            <a class="button" href=format!("#/new?opponent=computer&character={}&side=random{variant}", even.name())>
                {Text::RatingNext.with(&[&words::character(even)])}
            </a>
        </section>
    }
    .into_any()
}

fn row(label: String, tally: WinDrawLoss) -> AnyView {
    let [wins, draws, losses] = tally.map(|count| count.to_string());
    view! { <tr><th scope="row">{label}</th><td>{wins}</td><td>{draws}</td><td>{losses}</td></tr> }
        .into_any()
}

fn table(results: &Results) -> AnyView {
    let side = |side: Side| row(Text::ResultsAs.with(&[&words::side(side)]), results.by_side[side]);
    let rival = |(rival, tally): &(Rival, WinDrawLoss)| {
        let label = match rival {
            Rival::Computer(character) => words::character(*character),
            Rival::Person(name) if name.is_empty() => Text::ResultsUnnamed.get(),
            Rival::Person(name) => name.clone(),
        };
        row(label, *tally)
    };
    let heads = [Text::ResultsWins, Text::ResultsDraws, Text::ResultsLosses]
        .map(|head| view! { <th scope="col">{head.get()}</th> }.into_any());
    view! {
        <section class="card">
            <h2>{[Text::ResultsTitle, Text::ResultsJieqi][results.variant as usize].get()}</h2>
            <table class="results">
                <thead><tr><td></td>{Vec::from(heads)}</tr></thead>
                <tbody>{Vec::from(Side::ALL.map(side))}</tbody>
                <tbody>{results.by_rival.iter().map(rival).collect::<Vec<_>>()}</tbody>
            </table>
            <p class="caption">{Text::ResultsNote.get()}</p>
        </section>
    }
    .into_any()
}

/// Jieqi has its cards only once a game of it has ended.
pub fn cards(results: &Results) -> Vec<AnyView> {
    if results.variant == Variant::Jieqi && results.by_rival.is_empty() {
        return Vec::new();
    }
    let mut cards = vec![rating(results)];
    cards.extend((!results.by_rival.is_empty()).then(|| table(results)));
    cards
}
