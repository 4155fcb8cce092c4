//! The analysis board's menu.

use chuhe_model::analysis::{Event, Lines};
use chuhe_model::guess::Tally;
use chuhe_rules::Game;
use leptos::prelude::*;

use super::RecordSheet;
use crate::app::App;
use crate::desk::Desk;
use crate::opener::Opener;
use crate::pages::editor;
use crate::parts::Button;
use crate::route;
use crate::sheets::menu::opens;
use crate::sheets::{Content, Sheet};
use crate::text::Text;

/// An item that closes the sheet and tells the analysis.
fn sends(icon: &'static str, label: Text, event: Event) -> AnyView {
    let (app, desk) = (App::get(), Desk::get());
    Button::item(icon, label).on(move || {
        app.close();
        desk.dispatch(event.clone());
    })
}

/// Whether play could go on, if need be without the game's history.
fn can_go_on(game: &&Game) -> bool {
    game.position().has_attackers() && !game.position().legal_moves().is_empty()
}

/// What can be done to the move shown, other than writing on it.
pub fn move_items(desk: Desk) -> Vec<AnyView> {
    let analysis = &desk.study.read().analysis;
    let mut items = Vec::new();
    if analysis.plies() > 0 {
        items.push(sends("scissors", Text::AnalysisDeleteMove, Event::DeleteMove));
    }
    if analysis.is_in_variation() {
        items.extend([
            sends("trash-2", Text::AnalysisDeleteVariation, Event::DeleteVariation),
            sends("chevron-up", Text::AnalysisPromote, Event::Promote),
            sends("chevrons-up", Text::AnalysisMakeMain, Event::MakeMainLine),
        ]);
    }
    items
}

pub fn sheet() -> Content {
    let (app, desk) = (App::get(), Desk::get());
    let study = desk.study.read();
    let analysis = &study.analysis;
    let mut here = vec![opens(
        Button::item("message-square", Text::AnalysisNote),
        Sheet::Record(RecordSheet::Note),
    )];
    here.extend(move_items(desk));

    let flip = move || {
        app.close();
        desk.study.update(|study| study.bottom = !study.bottom);
    };
    let to_edit = editor::address(&analysis.scene(&Lines::default()).setup);
    let mut items = Vec::new();
    if let Some(game) = analysis.game().ok().filter(can_go_on) {
        items.push(opens(
            Button::item("users", Text::AnalysisPlayOn),
            Sheet::NewGame(Some(Box::new(game.clone()))),
        ));
    }
    if analysis.plies() > 0 || analysis.has_next() {
        let plies =
            if analysis.has_next() && !analysis.is_in_variation() { analysis.plies() } else { 0 };
        let path = format!("guess/{}", Tally::new(study.bottom, plies));
        let guess = move || {
            // A reload would close the file.
            if desk.study.read_untracked().place.is_some() {
                desk.find_twin();
                desk.shelve();
            }
            route::go(&desk.study.read_untracked().query.address(&path));
        };
        items.extend([
            sends("play", Text::AnalysisAutoplay, Event::Autoplay(true)),
            Button::item("circle-question-mark", Text::GuessTitle).on(guess),
        ]);
    }
    items.extend([
        Button::item("arrow-up-down", Text::PlayFlip).on(flip),
        sends("flip-horizontal-2", Text::AnalysisMirror, Event::Mirror),
        Button::item("grid-3x3", Text::AnalysisEdit).on(move || route::go(&to_edit)),
        opens(Button::item("info", Text::AnalysisDetails), Sheet::Record(RecordSheet::Details)),
        Button::item("share-2", Text::Share).on(move || RecordSheet::share(desk).open(app)),
    ]);

    let count = Opener::get().opened.read().entries.len();
    let neighbour = |icon, label, place: usize| {
        Button::item(icon, label)
            .when(move || place < count)
            .on(move || route::replace(&format!("#/analysis?file={place}")))
    };
    let neighbours = study.place.filter(|_| count > 1).map(|place| {
        vec![
            neighbour("chevron-left", Text::AnalysisPreviousGame, place.wrapping_sub(1)),
            neighbour("chevron-right", Text::AnalysisNextGame, place + 1),
        ]
    });
    let groups: Vec<_> = [here, items].into_iter().chain(neighbours).map(group).collect();
    (Text::AnalysisTitle.get(), groups.into_any())
}

/// Items that belong together.
pub fn group(items: Vec<AnyView>) -> AnyView {
    view! { <div class="menu">{items}</div> }.into_any()
}
