//! The row above the analysis board: what the record is, and the buttons that open the panels.

use chuhe_rules::{RuleSet, Variant};
use chuhe_storage::open_record::OpenRecord;
use chuhe_study::analysis::{Analysis, AnalysisEvent, Panel};
use chuhe_study::openings::Opening;
use leptos::prelude::*;

use super::{AnalysisHandle, opening_names};
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, toggle};
use crate::words;

/// What the record says of itself, with the name of the opening so far in second place.
fn facts(handle: AnalysisHandle) -> Memo<Vec<String>> {
    let names = opening_names();
    let first_moves =
        handle.part(|analysis| Some(Opening::deciding_moves(&*analysis.shown_game()?)));
    let opening =
        Memo::new(move |_| Some(names.read().of_moves(first_moves.read().as_ref()?)?.name.clone()));
    let edits = handle.part(Analysis::edits);
    Memo::new(move |_| {
        edits.get();
        let mut facts = handle.peek(|analysis| words::facts(&analysis.record().headers));
        if let Some(opening) = opening.get() {
            facts.insert(facts.len().min(1), opening);
        }
        facts
    })
}

fn panel_toggle(handle: AnalysisHandle, emblem: &str, label: Text, panel: Panel) -> AnyView {
    if !handle.peek(|analysis| analysis.offers(panel)) {
        return ().into_any();
    }
    let is_open = handle.shows(panel);
    toggle(emblem, label, is_open.into(), move || match is_open.get_untracked() {
        true => handle.dispatch(AnalysisEvent::ClosePanel(panel)),
        false => handle.open_panel(panel),
    })
}

pub fn heading(handle: AnalysisHandle) -> AnyView {
    let (open, facts) = (handle.open, facts(handle));
    let title = move || facts.read().first().cloned().unwrap_or_else(|| Text::AnalysisTitle.get());
    let rules = handle.part(|analysis| analysis.record().headers.rules());
    let variant = Some(handle.peek(Analysis::variant)).filter(|&it| it != Variant::Xiangqi);
    let subtitle = move || {
        let rules = Some(rules.get()).filter(|&rules| rules != RuleSet::Wxf).map(words::rules);
        variant
            .map(words::variant)
            .or(rules)
            .into_iter()
            .chain(facts.get().into_iter().skip(1))
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let is_from_elsewhere = open.read_untracked().query().get("from").is_some();
    let back = move || {
        // A link that was opened in a new tab has nothing to go back to.
        if is_from_elsewhere && window().history().and_then(|it| it.length()).is_ok_and(|it| it > 1)
        {
            return drop(window().history().and_then(|history| history.back()));
        }
        let is_listed = open.read_untracked().place_in_list().is_some();
        let contents = handle.book.get_value().map(|book| book.contents);
        let list = contents.or(handle.list.get_value()).unwrap_or_else(|| "#/library".into());
        navigation::go(if is_listed { "#/library/file" } else { &list });
    };
    let is_stored = Memo::new(move |_| open.read().is_stored());
    let save = move || {
        let button = Button::action("bookmark-plus", Text::AnalysisSave);
        (!is_stored.get()).then(|| button.on(move || handle.store(OpenRecord::save)))
    };
    view! {
        <div class="heading">
            {Button::icon("arrow-left", Text::AnalysisToList).on(back)}
            <div><h1>{title}</h1><p>{subtitle}</p></div>
            {save}
            {panel_toggle(handle, "chart-line", Text::ReviewTitle, Panel::Review)}
            {panel_toggle(handle, "book-open", Text::ExplorerTitle, Panel::Explorer)}
            {panel_toggle(handle, "cpu", Text::AnalysisEngine, Panel::Engine)}
        </div>
    }
    .into_any()
}
