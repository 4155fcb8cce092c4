//! The sheet for a record's headers, result and flaws.

use chuhe_game::CaptureView;
use chuhe_game::capture_tag::{self, CAPTURES_TAG};
use chuhe_game::outcome::CAUSE_TAG;
use chuhe_records::Header;
use chuhe_rules::{GameResult, RuleSet, Side, Variant};
use chuhe_study::analysis::{AnalysisEvent, RecordEdit};
use leptos::prelude::*;

use crate::analysis::AnalysisHandle;
use crate::analysis::status::unsaved_warning;
use crate::app::SheetContent;
use crate::ruling::rules_field;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, text_field};
use crate::words;

/// The longest header that can be typed.
pub const MAX_HEADER_CHARS: usize = 200;

const RESULTS: &[Option<GameResult>] = &[
    None,
    Some(GameResult::Win(Side::Red)),
    Some(GameResult::Draw),
    Some(GameResult::Win(Side::Black)),
];
const EDITABLE: [Header; 5] =
    [Header::Title, Header::Red, Header::Black, Header::Event, Header::Date];

fn line(text: String) -> AnyView {
    view! { <li>{text}</li> }.into_any()
}

fn rules(handle: AnalysisHandle) -> AnyView {
    rules_field(
        Signal::derive(move || handle.with(|analysis| analysis.record().headers.rules())),
        Callback::new(move |rules| handle.edit(RecordEdit::Rules(rules))),
        ChoiceField::menu,
    )
}

fn captures(handle: AnalysisHandle) -> AnyView {
    let field = ChoiceField::of(
        Text::CapturesLabel.get(),
        &[CaptureView::Capturer, CaptureView::Both],
        words::capture_view,
        move || handle.with(|analysis| capture_tag::read(&analysis.record().headers)),
        move |view| handle.edit(RecordEdit::Captures(view)),
    );
    field.menu()
}

/// The sheet of the record on the board.
pub fn details_sheet() -> SheetContent {
    let handle = AnalysisHandle::get();
    let open = handle.open.read_untracked();
    let record = open.analysis().record();
    let field = |header: Header| {
        let set = Callback::new(move |value| handle.edit(RecordEdit::Header(header, value)));
        let value = record.headers.get(header).unwrap_or_default().into();
        text_field(words::header_label(header.name()), value, MAX_HEADER_CHARS, set)
    };
    let results = ChoiceField::of(
        Text::RecordResult.get(),
        RESULTS,
        words::result,
        move || handle.with(|analysis| analysis.record().outcome),
        move |result| handle.edit(RecordEdit::Outcome(result)),
    );
    let is_jieqi = open.analysis().variant() == Variant::Jieqi;
    let mut lines: Vec<_> =
        record.problems.iter().map(|problem| line(words::problem(record, problem))).collect();
    for (name, value) in record.headers.iter() {
        // The name of a rule set that is not ours is shown as the file has it.
        let is_ours = name == Header::Rules.name() && RuleSet::from_name(value).is_some();
        let is_ours = is_ours || (is_jieqi && name == CAPTURES_TAG);
        if name != CAUSE_TAG && !is_ours && EDITABLE.iter().all(|header| header.name() != name) {
            lines.push(line(Text::ResultNamed.with(&[&words::header_label(name), value])));
        }
    }
    let has_choice = open.analysis().allows(&RecordEdit::Outcome(None));
    if !has_choice {
        let (name, value) = (Text::RecordResult.get(), words::result(record.outcome));
        lines.push(line(Text::ResultNamed.with(&[&name, &value])));
        let (name, value) = match is_jieqi {
            true => {
                (Text::CapturesLabel.get(), words::capture_view(capture_tag::read(&record.headers)))
            }
            false => (Text::RulesTitle.get(), words::rules(record.headers.rules())),
        };
        lines.push(line(Text::ResultNamed.with(&[&name, &value])));
    }
    let begin = move |_| handle.dispatch(AnalysisEvent::BeginTyping);
    let body = view! {
        <ul class="particulars">{lines}</ul>
        <div class="headers" on:focusin=begin>{EDITABLE.into_iter().map(field).collect::<Vec<_>>()}</div>
        {has_choice.then(|| vec![results.menu(), if is_jieqi { captures(handle) } else { rules(handle) }])}
        {unsaved_warning(handle)}
        {Button::primary(Text::Done).closes()}
    };
    (Text::AnalysisDetails.get(), body.into_any())
}
