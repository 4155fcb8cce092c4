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
use crate::ui::{Button, menu};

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

fn record_items(handle: AnalysisHandle, analysis: &Analysis) -> Vec<AnyView> {
    let mut items = Vec::new();
    if let Some(game) = analysis.playable_game() {
        let new_game = Sheet::NewGame(Some(Box::new(game.clone())));
        items.push(Button::item("users", Text::AnalysisPlayOn).opens(new_game));
    }
    if analysis.plies() > 0 || analysis.has_next() {
        items.push(sends("play", Text::AnalysisAutoplay, AnalysisEvent::Autoplay(true)));
    }
    if let Some(plies) = analysis.first_to_guess() {
        let path = format!("guess/{}", GuessTally::new(analysis.bottom, plies));
        let guess = move || {
            handle.store(OpenRecord::hand_over);
            navigation::go(&handle.address(&path));
        };
        items.push(Button::item("circle-question-mark", Text::GuessTitle).on(guess));
    }
    let is_xiangqi = analysis.variant() == Variant::Xiangqi;
    if is_xiangqi && analysis.record().next(NodeId::ROOT).is_some() {
        items.push(train_item(move || {
            handle.store(OpenRecord::save);
            handle.open.read_untracked().stored_id().map(str::to_owned)
        }));
    }
    if is_xiangqi && analysis.has_loop() {
        items.push(Button::item("book-open", Text::CompareTitle).opens(Sheet::of(rulings_sheet)));
    }
    let to_edit = viewpoint::address(&editor_address(&analysis.picture().setup), analysis.bottom);
    items.extend([
        sends("arrow-up-down", Text::PlayFlip, AnalysisEvent::Flip),
        sends("flip-horizontal-2", Text::AnalysisMirror, AnalysisEvent::Edit(RecordEdit::Mirror)),
        Button::item("grid-3x3", Text::AnalysisEdit).on(move || navigation::go(&to_edit)),
        Button::item("info", Text::AnalysisDetails).opens(Sheet::of(details_sheet)),
        Button::item("share-2", Text::Share).on(move || open_export(handle)),
    ]);
    items.extend(teaching_items(handle));
    items
}

fn teaching_items(handle: AnalysisHandle) -> Vec<AnyView> {
    let teaching = Teaching::get();
    let print = Sheet::of(move || score_sheet_options(handle.peek(|it| it.record().clone())));
    let project = move || {
        teaching.set_drawing(handle, false);
        teaching.is_projecting.set(true);
    };
    vec![
        Button::item("presentation", Text::ProjectorTitle).closes_and(project),
        Button::item("printer", Text::PrintPrint).opens(print),
    ]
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
    let has_history = open.analysis().can(UndoStep::Undo) || open.analysis().can(UndoStep::Redo);
    let mut here = if has_history { handle.undo_buttons(Button::item) } else { Vec::new() };
    here.push(Button::item("message-square", Text::AnalysisNote).opens(Sheet::of(note_sheet)));
    let teaching = Teaching::get();
    here.push(
        Button::item("pen-line", Text::DrawTitle)
            .closes_and(move || teaching.set_drawing(handle, true)),
    );
    here.extend(move_items(open.analysis()));
    let mut groups = vec![menu(here), menu(record_items(handle, open.analysis()))];
    groups
        .extend(open.place_in_list().map(|place| menu(neighbours(open.file().neighbours(place)))));
    (Text::AnalysisTitle.get(), groups.into_any())
}
