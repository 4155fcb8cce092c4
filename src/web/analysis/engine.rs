//! The engine on request: its lines, the threat, and the evaluation bar.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use chuhe_game::play::PlayEvent;
use chuhe_rules::{Position, Side, Variant};
use chuhe_study::analysis::{
    Analysis, AnalysisEvent, EngineLead, EngineLines, Panel, consulted_key,
};
use leptos::prelude::*;

use super::AnalysisHandle;
use crate::browser::engine::{EngineWorker, SearchNews};
use crate::browser::every;
use crate::play::Session;
use crate::reactive::effect;
use crate::text::{Text, language};
use crate::{jieqi, words};

/// A search reports dozens of times in its first moments, while the piece is still sliding. Showing
/// each report would make both stutter.
const REFRESH_TIME: u32 = 300;
/// The bar glides by this many percent or more. It drifts by less at most reports, and gliding
/// then would keep the screen drawing for as long as the engine thinks.
const LEAST_SWING: u32 = 5;

/// The bar. Its room is kept while it is off, so that the board stays where it is.
pub fn gauge(handle: AnalysisHandle, lines: RwSignal<EngineLines>, bottom: Memo<Side>) -> AnyView {
    let is_on = handle.shows(Panel::Engine);
    let class = move || match (is_on.get(), bottom.get()) {
        (false, _) => "gauge off",
        (true, Side::Red) => "gauge",
        (true, Side::Black) => "gauge turned",
    };
    let bar = NodeRef::<leptos::html::Div>::new();
    let mut shown: i32 = 50;
    effect(move || {
        // Between two searches it rests, and does not swing back to the middle.
        let (Some(bar), Some(share)) = (bar.get(), lines.read().red_share()) else { return };
        let is_swing = share.abs_diff(std::mem::replace(&mut shown, share)) >= LEAST_SWING;
        let glide = if is_swing { "0.4s" } else { "0s" };
        for (name, value) in [("--red-share", format!("{share}%").as_str()), ("--glide", glide)] {
            web_sys::HtmlElement::style(&bar).set_property(name, value).ok();
        }
    });
    view! { <div node_ref=bar class=class></div> }.into_any()
}

/// Tells the game in progress what the engine looks at, since a game won with its help is not rated.
pub fn report_consulting(position: Memo<Option<Position>>) {
    let session = Session::get();
    effect(move || {
        let shown = position.get();
        let key = session.play.with_untracked(|play| {
            let live = play.current();
            Some(consulted_key(shown.as_ref()?, live.game().position()))
                .filter(|_| live.awaits_player())
        });
        if let Some(key) = key {
            untrack(|| session.dispatch(PlayEvent::Consulted(key)));
        }
    });
}

/// How much of the record's engine has come, while it is being downloaded.
pub fn download_percent(handle: AnalysisHandle) -> Option<usize> {
    jieqi::engine_percent().filter(|_| handle.peek(Analysis::variant) == Variant::Jieqi)
}

fn say(lead: EngineLead) -> String {
    match lead {
        EngineLead::Level => Text::AnalysisLevel.get(),
        EngineLead::Ahead(Side::Red, amount) => Text::AnalysisRedAhead.with(&[&amount]),
        EngineLead::Ahead(Side::Black, amount) => Text::AnalysisBlackAhead.with(&[&amount]),
        EngineLead::Mate(by, moves) => {
            Text::AnalysisMate.with(&[&words::side(by), &moves.to_string()])
        }
    }
}

/// The best lines. The worker lives as long as they are shown.
pub fn panel(handle: AnalysisHandle, lines: RwSignal<EngineLines>) -> AnyView {
    let (engine, failed) = (EngineWorker::new(), RwSignal::new(false));
    let game = handle.part(|analysis| analysis.shown_game().map(Cow::into_owned));
    report_consulting(Memo::new(move |_| Some(game.read().as_ref()?.position().clone())));
    let wants_threat = RwSignal::new(false);
    let can_threaten =
        Memo::new(move |_| game.read().as_ref().is_some_and(|it| !it.position().in_check()));
    let is_threat = Memo::new(move |_| wants_threat.get() && can_threaten.get());
    let retries = Trigger::new();
    engine.on_late_start(Rc::new(move || retries.notify()));
    effect(move || {
        retries.track();
        let Some(game) = &*game.read() else { return };
        let threat = is_threat.get().then(|| EngineLines::ask_threat(game)).flatten();
        let (none_yet, commands) = threat.unwrap_or_else(|| EngineLines::ask(game));
        lines.set(none_yet.clone());
        let latest = Rc::new(RefCell::new(none_yet));
        let to_show = latest.clone();
        every(REFRESH_TIME, move || {
            if *to_show.borrow() != *lines.read_untracked() {
                lines.set(to_show.borrow().clone());
            }
        });
        let listener = move |news: SearchNews| match news {
            SearchNews::Info(info) => latest.borrow_mut().add_report(info),
            SearchNews::Best(_) => {}
            SearchNews::Failed => failed.set(true),
        };
        failed.set(false);
        engine.search(&commands, Rc::new(listener));
    });
    on_cleanup(move || {
        lines.try_set(EngineLines::default());
    });
    let row = move |place: usize| {
        let line = Memo::new(move |_| lines.read().line(place, handle.app.notation(), language()));
        let moves = move || line.get().map(|line| line.moves).unwrap_or_default();
        view! {
            <button type="button" hidden=move || moves().is_empty() disabled=is_threat
                on:click=move |_| handle.dispatch(AnalysisEvent::Play(untrack(moves)))>
                <b>{move || line.get().map(|line| say(line.lead))}</b>
                <span>{move || line.get().map(|line| line.text)}</span>
            </button>
        }
        .into_any()
    };
    let state = move || match lines.read().depth() {
        _ if failed.get() => words::engine_failure(Text::ProblemOffline).get(),
        _ if game.read().is_none() => Text::AnalysisNoLines.get(),
        Some(0) => Text::AnalysisNoLines.get(),
        Some(_) if is_threat.get() => Text::AnalysisThreatNote.get(),
        Some(depth) => Text::AnalysisDepth.with_number(depth as usize),
        None => match download_percent(handle) {
            Some(percent) => Text::DownloadProgress.with_number(percent),
            None => Text::SeatThinking.get(),
        },
    };
    view! {
        <div class="engine-lines">
            <p role=move || failed.get().then_some("alert")>{state}</p>
            <div role="group" aria-label=Text::AnalysisEngine.get()>
                {(0..EngineLines::MOST.into()).map(row).collect::<Vec<_>>()}
            </div>
            {move || failed.get().then(|| view! {
                <button type="button" on:click=move |_| retries.notify()>{Text::Retry.get()}</button>
            })}
            <button type="button" hidden=failed disabled=move || !can_threaten.get()
                aria-pressed=move || is_threat.get().to_string() on:click=move |_| wants_threat.update(|it| *it = !*it)>
                {Text::AnalysisThreat.get()}
            </button>
        </div>
    }
    .into_any()
}
