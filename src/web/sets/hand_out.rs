//! The sheet that makes a set of some records, and hands it out: as a link, a QR code or on paper.

use std::ops::Range;

use chuhe_records::Header;
use chuhe_study::sets::{ExerciseSet, MAX_CAPTION_CHARS, SetDraft, SetOrder, SetPage};
use chuhe_uci::Info;
use leptos::prelude::*;

use super::qr::{large_qr, scannable_code};
use crate::app::{App, Sheet, SheetContent};
use crate::browser::engine::EngineWorker;
use crate::browser::navigation;
use crate::print::{print_button, worksheet};
use crate::reactive::effect;
use crate::share::link_box;
use crate::text::Text;
use crate::ui::{Button, ChoiceField, fresh, menu, switch, text_field};
use crate::words;

/// Opens the sheet for the records of those compact forms.
pub fn hand_out(app: App, title: String, records: Vec<String>) {
    let draft = SetDraft::of_records(&records, |headers| {
        words::facts(headers).into_iter().next().unwrap_or_default()
    });
    app.open(Sheet::of(move || sheet(title.clone(), draft.clone())));
}

/// Has the engine answer the part's bare positions in turn, and says how that stands.
fn answering(draft: RwSignal<SetDraft>, part: Memo<Range<usize>>) -> AnyView {
    let (engine, has_failed) = (EngineWorker::new(), RwSignal::new(false));
    let waiting = Memo::new(move |_| draft.read().unanswered(&part.read()));
    effect(move || {
        let Some(place) = waiting.read().first().copied().filter(|_| !has_failed.get()) else {
            return;
        };
        let take = move |line: Option<Info>| {
            if !line.is_some_and(|line| draft.write().answer(place, &line)) {
                has_failed.set(true);
            }
        };
        let search = draft.read_untracked().search(place);
        engine.ask(&search, Box::new(take));
    });
    (move || match waiting.read().len() {
        0 => ().into_any(),
        _ if has_failed.get() => view! {
            <p role="alert">{words::engine_failure(Text::ExerciseEngineFailed).get()}</p>
            {Button::plain(Text::Retry).on(move || has_failed.set(false))}
        }
        .into_any(),
        left => view! { <p role="status">{Text::SetAnswering.with_number(left)}</p> }.into_any(),
    })
    .into_any()
}

/// `split` goes to a smaller part, if there is one.
fn outlet(set: ExerciseSet, split: Option<AnyView>) -> AnyView {
    let (url, first) =
        (navigation::url(&SetPage::Onward.address(&set)), SetPage::List.address(&set));
    let no_code = || view! { <p class="caption">{Text::SetNoQr.get()}</p> {split} }.into_any();
    let items = vec![
        Button::item("play", Text::SetTry).on(move || navigation::go(&first)),
        print_button(Button::item("printer", Text::PrintWorksheet), move || worksheet(&set)),
    ];
    vec![menu(items), large_qr(scannable_code(&url).unwrap_or_else(no_code)), link_box(url)]
        .into_any()
}

fn summary(draft: &SetDraft, part: &Range<usize>) -> String {
    let counts = [
        (Text::SetCount, part.len()),
        (Text::SetEngineAnswers, draft.bare(part).len()),
        (Text::SetLeftOut, draft.left_out),
        (Text::SetJieqiLeftOut, draft.jieqi),
    ];
    let said = counts.into_iter().filter(|&(_, count)| count > 0);
    Vec::from_iter(said.map(|(text, count)| text.with_number(count))).join(" · ")
}

fn order_field(draft: RwSignal<SetDraft>) -> AnyView {
    let chosen = RwSignal::new(SetOrder::default());
    let word = |order| match order {
        SetOrder::Listed => Text::SetOrderListed.get(),
        SetOrder::Reversed => Text::SetOrderReversed.get(),
        SetOrder::ByTitle => Text::SetOrderByTitle.get(),
    };
    let choose = move |order| {
        chosen.set(order);
        draft.write().arrange(order);
    };
    ChoiceField::of(Text::SetOrder.get(), &SetOrder::ALL, word, move || chosen.get(), choose).menu()
}

fn sheet(title: String, draft: SetDraft) -> SheetContent {
    let count = draft.count();
    if count == 0 && draft.jieqi > 0 && draft.left_out == 0 {
        return (Text::SetMake.get(), view! { <p>{Text::SetNoJieqi.get()}</p> }.into_any());
    } else if count == 0 {
        let editor =
            view! { <a class="button primary" href="#/editor">{Text::SetToEditor.get()}</a> };
        return (Text::SetMake.get(), view! { <p>{Text::SetNone.get()}</p> {editor} }.into_any());
    }
    let (draft, chosen, has_captions) =
        (RwSignal::new(draft), RwSignal::new(0), RwSignal::new(true));
    let order = (count > 1).then(|| order_field(draft));
    let parts = Memo::new(move |_| draft.read().parts(has_captions.get()));
    // Without captions there are fewer parts.
    let place = Memo::new(move |_| chosen.get().min(parts.read().len() - 1));
    let part = Memo::new(move |_| parts.read()[place.get()].clone());
    let picker = move || {
        let word = |part: &Range<usize>| format!("{}–{}", part.start + 1, part.end);
        let options = Vec::from_iter(parts.read().iter().map(word));
        let shown = Signal::derive(move || Some(place.get()));
        let choose = Callback::new(move |it| chosen.set(it));
        (options.len() > 1).then(|| {
            fresh(ChoiceField::new(Text::SetExercises.get(), options, shown, choose).menu())
        })
    };
    let split = move || {
        let start = part.read().start;
        let smallest = parts.read().iter().rposition(|it| it.contains(&start))?;
        (smallest != place.get())
            .then(|| Button::plain(Text::SetSplit).on(move || chosen.set(smallest)))
    };
    let typed = RwSignal::new(title.clone());
    let set = move || draft.read().set(&part.read(), &typed.read(), has_captions.get());
    let body = view! {
        {text_field(words::header_label(Header::Title.name()), title, MAX_CAPTION_CHARS, Callback::new(move |it| typed.set(it)))}
        {order}
        {picker}
        {switch(Text::SetCaptions.get(), has_captions.into(), Callback::new(move |on| has_captions.set(on)))}
        <p class="caption footnote">{move || summary(&draft.read(), &part.read())}</p>
        {answering(draft, part)}
        {move || set().map(|set| outlet(set, split()))}
    };
    (Text::SetMake.get(), body.into_any())
}
