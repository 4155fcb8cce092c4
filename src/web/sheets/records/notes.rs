//! Writing on a record: a move's comment and mark, and the headers.

use chuhe_model::analysis::Event;
use chuhe_model::outcome::Score;
use chuhe_model::saved::CAUSE_TAG;
use chuhe_model::settings::MoveStyle;
use chuhe_records::{Header, Mark, label_of};
use chuhe_rules::GameResult;
use chuhe_rules::Side;
use leptos::prelude::*;

use super::menu::{group, move_items};
use crate::app::App;
use crate::desk::Desk;
use crate::parts::{Button, Choice, text_area, text_field};
use crate::sheets::Content;
use crate::text::{Text, language};
use crate::words;

/// The longest header that can be typed.
pub const MAX_HEADER_CHARS: usize = 200;

const MARKS: &[Option<Mark>] = &[
    None,
    Some(Mark::Brilliant),
    Some(Mark::Good),
    Some(Mark::Interesting),
    Some(Mark::Dubious),
    Some(Mark::Mistake),
    Some(Mark::Blunder),
];
const OUTCOMES: &[Option<GameResult>] = &[
    None,
    Some(GameResult::Win(Side::Red)),
    Some(GameResult::Draw),
    Some(GameResult::Win(Side::Black)),
];
const EDITABLE: [Header; 5] =
    [Header::Title, Header::Red, Header::Black, Header::Event, Header::Date];

fn done() -> AnyView {
    let app = App::get();
    Button::primary(Text::Done).on(move || app.close())
}

pub fn note() -> Content {
    let (app, desk) = (App::get(), Desk::get());
    let analysis = &desk.study.read().analysis;
    let node = analysis.node();
    let mut before = analysis.game().cloned().unwrap_or_default();
    let played = before.undo().map(|ply| app.notation().write(before.position(), ply.mv));
    let marks = Choice::of(
        Text::AnalysisMark.get(),
        MARKS,
        |mark| mark.map_or(Text::AnalysisNoMark.get(), |mark| mark.symbol().into()),
        move || desk.study.read().analysis.record().mark(node),
        move |mark| desk.dispatch(Event::Mark(mark)),
    );
    let write = Callback::new(move |text| desk.dispatch(Event::Comment(text)));
    let mut body = Vec::from_iter(played.is_some().then(|| marks.bare_segments()));
    body.push(text_area(
        Text::AnalysisComment.get(),
        analysis.record().comment(node).into(),
        write,
    ));
    body.extend(played.is_some().then(|| group(move_items(desk))));
    body.push(done());
    (played.unwrap_or_else(|| Text::AnalysisStart.get()), body.into_any())
}

/// A header's name in the player's language, where it has one.
pub fn label(name: &str) -> String {
    label_of(name, MoveStyle::Usual.notation(language())).unwrap_or(name).into()
}

fn line(text: String) -> AnyView {
    view! { <li>{text}</li> }.into_any()
}

pub fn details() -> Content {
    let desk = Desk::get();
    let study = desk.study.read();
    let record = study.analysis.record();
    let field = |header: Header| {
        let set = Callback::new(move |value| desk.dispatch(Event::Header(header, value)));
        let value = record.headers.get(header).unwrap_or_default().into();
        text_field(label(header.name()), value, MAX_HEADER_CHARS, set)
    };
    let outcomes = Choice::of(
        Text::RecordResult.get(),
        OUTCOMES,
        |outcome| words::score(Score::recorded(outcome)),
        move || desk.study.read().analysis.record().outcome,
        move |outcome| desk.dispatch(Event::Outcome(outcome)),
    );
    let mut lines: Vec<_> =
        record.problems.iter().map(|problem| line(words::problem(record, problem))).collect();
    for (name, value) in record.headers.iter() {
        if name != CAUSE_TAG && EDITABLE.iter().all(|header| header.name() != name) {
            lines.push(line(Text::ResultNamed.with(&[&label(name), value])));
        }
    }
    let body = view! {
        <ul class="particulars">{lines}</ul>
        <div class="headers">{EDITABLE.into_iter().map(field).collect::<Vec<_>>()}</div>
        {outcomes.menu()}
        {done()}
    };
    (Text::AnalysisDetails.get(), body.into_any())
}
