//! `#/masters/openings`: the named openings, and a page for each.

use chuhe_game::board::Scene;
use chuhe_links::game_link;
use chuhe_masters::{GameSearch, MastersAnswer, MastersQuestion, OpeningFigures};
use chuhe_rules::{Game, Side};
use leptos::prelude::*;

use super::figures::{game_count, opening_row, result_bar};
use super::frame;
use super::game_list::MasterList;
use crate::app::App;
use crate::text::Text;
use crate::ui::diagram;

const MODEL_GAMES: usize = 8;

fn rows<'a>(openings: impl Iterator<Item = &'a OpeningFigures>) -> AnyView {
    let row =
        |it: &OpeningFigures| opening_row(it, format!("#/masters/openings/{}", it.opening.key));
    view! { <ul class="master-rows">{openings.map(row).collect::<Vec<_>>()}</ul> }.into_any()
}

pub fn list_page() -> AnyView {
    frame::answered_page(MastersQuestion::Openings, |answer| {
        let MastersAnswer::Openings(all) = answer else { return None };
        let family = |head: &OpeningFigures| {
            view! { <h2>{head.opening.name.clone()}</h2>{rows(all.iter().filter(|it| it.family == head.family))} }
        };
        let families: Vec<_> =
            all.iter().filter(|it| it.family == it.opening.key).map(family).collect();
        let note = if all.is_empty() { Text::MastersNoneFound } else { Text::ExplorerResults };
        let title = frame::title(
            Text::MastersOpenings.get(),
            note.get(),
            (Text::MastersTitle, "#/masters"),
        );
        Some(view! { <main class="page masters">{title}{families}</main> }.into_any())
    })
}

/// A line in the player's notation, a round to an item.
fn rounds(line: &Game) -> AnyView {
    let (notation, mut position) = (App::get().notation(), line.start().clone());
    let mut written = Vec::new();
    for mv in line.moves() {
        written.push(notation.write(&position, mv));
        position.play_unchecked(mv);
    }
    let rounds: Vec<_> =
        written.chunks(2).map(|round| view! { <li>{round.join(" ")}</li> }).collect();
    view! { <ol>{rounds}</ol> }.into_any()
}

fn figures_page(figures: OpeningFigures, variations: &[OpeningFigures]) -> Option<AnyView> {
    let OpeningFigures { opening, tally, main_line, .. } = figures;
    let line = game_link::read("", &main_line).ok()?;
    let (scene, moves) = (Scene::of(&line), rounds(&line));
    let note = format!("{} · {}", opening.key, game_count(opening.games as usize));
    let games = GameSearch { opening: opening.key, ..GameSearch::default() };
    let models = GameSearch { is_best_first: true, rows: MODEL_GAMES, ..games.clone() };
    let page = view! {
        <main class="page masters">
            {frame::title(opening.name, note, (Text::MastersOpenings, "#/masters/openings"))}
            {result_bar(tally)}
            <section class="master-card main-line">
                {diagram(Memo::new(move |_| scene.clone()), Side::Red, Text::MastersMainLine.get())}
                <div><h2>{Text::MastersMainLine.get()}</h2>{moves}</div>
            </section>
            <div class="pair">
                <a class="button primary" href=game_link::address(&line) + "&from=masters">{Text::MastersStudy.get()}</a>
                <a class="button" href=games.address()>{Text::MastersAllGames.get()}</a>
            </div>
            {(!variations.is_empty()).then(|| view! { <h2>{Text::MastersVariations.get()}</h2> })}
            {rows(variations.iter())}
            <h2>{Text::MastersModels.get()}</h2>
            {MasterList::new(move || Some(models.clone())).view()}
        </main>
    };
    Some(page.into_any())
}

pub fn page(code: String) -> AnyView {
    frame::answered_page(MastersQuestion::Opening(code), |answer| match answer {
        MastersAnswer::Opening(figures, variations) => figures_page(figures, &variations),
        _ => None,
    })
}
