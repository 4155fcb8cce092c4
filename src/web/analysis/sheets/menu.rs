//! The analysis board's menu.

use chuhe_links::game_link::editor_address;
use chuhe_records::NodeId;
use chuhe_rules::Variant;
use chuhe_storage::open_record::OpenRecord;
use chuhe_study::analysis::{Analysis, AnalysisEvent, RecordEdit};
use chuhe_study::exercise::GuessTally;
use chuhe_study::undo::UndoStep;
use chuhe_study::viewpoint;
use leptos::prelude::*;

use super::{details_sheet, note_sheet, open_export, rulings_sheet, train_item};
use crate::analysis::AnalysisHandle;
use crate::analysis::drawing::Teaching;
use crate::app::{Sheet, SheetContent};
use crate::browser::navigation;
use crate::print::score_sheet_options;
use crate::text::Text;
use crate::ui::{Button, fold, menu};

/// An item that closes the sheet and tells the analysis.
fn sends(icon: &'static str, label: Text, event: AnalysisEvent) -> AnyView {
    let handle = AnalysisHandle::get();
    Button::item(icon, label).closes_and(move || handle.dispatch(event.clone()))
}

/// What can be done to the move shown, other than writing on it.
pub(super) fn move_items(analysis: &Analysis) -> Vec<AnyView> {
    let edits = [
        ("scissors", Text::AnalysisDeleteMove, RecordEdit::DeleteMove),
        ("trash-2", Text::AnalysisDeleteVariation, RecordEdit::DeleteVariation),
        ("chevron-up", Text::AnalysisPromote, RecordEdit::Promote),
        ("chevrons-up", Text::AnalysisMakeMain, RecordEdit::MakeMainLine),
        ("pencil", Text::AnalysisUnlock, RecordEdit::Unlock),
    ];
    let allowed = edits.into_iter().filter(|(.., edit)| analysis.allows(edit));
    let items = allowed.map(|(icon, label, edit)| sends(icon, label, AnalysisEvent::Edit(edit)));
    let other_piece = || sends("rotate-ccw", Text::RevealChooseAgain, AnalysisEvent::ChooseAgain);
    analysis.can_choose_again().then(other_piece).into_iter().chain(items).collect()
}

/// What is done most often.
fn common_items(handle: AnalysisHandle, analysis: &Analysis) -> Vec<AnyView> {
    let teaching = Teaching::get();
    let project = move || {
        teaching.set_drawing(handle, false);
        teaching.is_projecting.set(true);
    };
    let print = Sheet::of(move || score_sheet_options(handle.peek(|it| it.record().clone())));
    let to_edit = viewpoint::address(&editor_address(&analysis.picture().setup), analysis.bottom);
    let mut items = vec![
        Button::item("message-square", Text::AnalysisNote).opens(Sheet::of(note_sheet)),
        Button::item("pen-line", Text::DrawTitle)
            .closes_and(move || teaching.set_drawing(handle, true)),
        sends("arrow-up-down", Text::PlayFlip, AnalysisEvent::Flip),
        Button::item("share-2", Text::Share).on(move || open_export(handle)),
        Button::item("presentation", Text::ProjectorTitle).closes_and(project),
        Button::item("printer", Text::PrintPrint).opens(print),
        Button::item("grid-3x3", Text::AnalysisEdit).on(move || navigation::go(&to_edit)),
    ];
    if let Some(game) = analysis.playable_game() {
        let new_game = Sheet::NewGame(Some(Box::new(game.clone())));
        items.push(Button::item("users", Text::AnalysisPlayOn).opens(new_game));
    }
    if analysis.variant() == Variant::Xiangqi && analysis.has_loop() {
        items.push(Button::item("book-open", Text::CompareTitle).opens(Sheet::of(rulings_sheet)));
    }
    items
}

/// The ways to go through the moves. A record with none has none.
fn practice_items(handle: AnalysisHandle, analysis: &Analysis) -> Vec<AnyView> {
    if analysis.record().next(NodeId::ROOT).is_none() {
        return Vec::new();
    }
    let mut items = vec![sends("play", Text::AnalysisAutoplay, AnalysisEvent::Autoplay(true))];
    if let Some(plies) = analysis.first_to_guess() {
        let path = format!("guess/{}", GuessTally::new(analysis.bottom, plies));
        let guess = move || {
            handle.store(OpenRecord::hand_over);
            navigation::go(&handle.address(&path));
        };
        items.push(Button::item("circle-question-mark", Text::GuessTitle).on(guess));
    }
    if analysis.variant() == Variant::Xiangqi {
        items.push(train_item(move || {
            handle.store(OpenRecord::save);
            handle.open.read_untracked().stored_id().map(str::to_owned)
        }));
    }
    items
}

fn edit_items(analysis: &Analysis) -> Vec<AnyView> {
    let mut items = move_items(analysis);
    items.extend([
        sends("flip-horizontal-2", Text::AnalysisMirror, AnalysisEvent::Edit(RecordEdit::Mirror)),
        Button::item("info", Text::AnalysisDetails).opens(Sheet::of(details_sheet)),
    ]);
    items
}

/// The ways to the games at those places in the file.
fn neighbours([previous, next]: [Option<usize>; 2]) -> Vec<AnyView> {
    let item = |icon, label, place: Option<usize>| {
        let address = format!("#/analysis?file={}", place.unwrap_or_default());
        Button::item(icon, label)
            .when(move || place.is_some())
            .on(move || navigation::replace(&address))
    };
    vec![
        item("chevron-left", Text::AnalysisPreviousGame, previous),
        item("chevron-right", Text::AnalysisNextGame, next),
    ]
}

/// All that can be done on the analysis board.
pub fn menu_sheet() -> SheetContent {
    let handle = AnalysisHandle::get();
    let open = handle.open.read_untracked();
    let analysis = open.analysis();
    let has_history = analysis.can(UndoStep::Undo) || analysis.can(UndoStep::Redo);
    let mut groups = Vec::from_iter(has_history.then(|| menu(handle.undo_buttons(Button::item))));
    groups.push(menu(common_items(handle, analysis)));
    groups
        .extend(open.place_in_list().map(|place| menu(neighbours(open.file().neighbours(place)))));
    let practice = Some(practice_items(handle, analysis)).filter(|items| !items.is_empty());
    groups.extend(practice.map(|items| fold(Text::AnalysisGoThrough, menu(items))));
    groups.push(fold(Text::AnalysisChange, menu(edit_items(analysis))));
    (Text::AnalysisTitle.get(), groups.into_any())
}
