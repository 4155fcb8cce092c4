//! The pupil's list of a set's exercises, from which the results are sent.

use std::sync::Arc;

use chuhe_game::board::Scene;
use chuhe_study::sets::{
    ExerciseSet, MAX_CAPTION_CHARS, SetExercise, SetPage, SetResults, SetWork,
};
use leptos::prelude::*;

use super::cards::{ExerciseCard, score};
use super::qr::{large_qr, scannable_code};
use super::work::{change_work, work_on};
use crate::app::{App, Sheet, SheetContent};
use crate::browser::navigation;
use crate::learn::warning_banner;
use crate::share::link_box;
use crate::text::Text;
use crate::ui::{Button, text_field};
use crate::words;

fn send_sheet(set: Arc<ExerciseSet>) -> SheetContent {
    let (work, name) = (work_on(App::get(), set.id()), RwSignal::new(String::new()));
    let set_name = Callback::new(move |text| name.set(text));
    let link = move || {
        let results = SetResults { name: name.get(), work: work.clone() };
        let url = navigation::url(&SetPage::Results(results).address(&set));
        view! { {scannable_code(&url).map(large_qr)} {link_box(url)} }
    };
    let body = view! {
        <p>{Text::SetSendNote.get()}</p>
        {text_field(Text::SetYourName.get(), String::new(), MAX_CAPTION_CHARS, set_name)}
        {link}
    };
    (Text::SetSend.get(), body.into_any())
}

fn restart_sheet(id: u32) -> SheetContent {
    let app = App::get();
    let restart = Button::primary(Text::SetRestart)
        .closes_and(move || change_work(app, id, SetWork::restart));
    let body = view! {
        <p>{Text::SetRestartNote.get()}</p>
        <div class="pair">{Button::plain(Text::Cancel).closes()}{restart}</div>
    };
    (Text::SetRestart.get(), body.into_any())
}

fn contents(set: &Arc<ExerciseSet>, work: &SetWork) -> AnyView {
    let card = |(place, exercise): (usize, &SetExercise)| {
        let (grade, href) = (work.answer(place).grade, Some(SetPage::Exercise(place).address(set)));
        let scene = Scene::plain(exercise.puzzle.start().setup());
        ExerciseCard { place, exercise, grade, scene, details: Vec::new(), href }.view()
    };
    let (id, to_send, is_begun) = (set.id(), set.clone(), work.tried() > 0);
    let send = Sheet::of(move || send_sheet(to_send.clone()));
    let buttons = match SetPage::next(set, work, 0) {
        SetPage::List => vec![Button::primary(Text::SetSend).opens(send)],
        next => vec![
            Button::plain(Text::SetSend).when(move || is_begun).opens(send),
            view! { <a class="button primary" href=next.address(set)>{Text::LessonGoOn.get()}</a> }
                .into_any(),
        ],
    };
    view! {
        {score(set, work)}
        <div class="pair">{buttons}</div>
        <div class="set-cards">{Vec::from_iter(set.exercises.iter().enumerate().map(card))}</div>
        {is_begun.then(|| Button::plain(Text::SetRestart).opens(Sheet::of(move || restart_sheet(id))))}
    }
    .into_any()
}

pub fn page(set: ExerciseSet) -> AnyView {
    let (app, id, title, set) = (App::get(), set.id(), words::set_title(&set), Arc::new(set));
    let work = Memo::new(move |_| {
        app.stored.track();
        work_on(app, id)
    });
    view! {
        <main class="page set">
            <h1>{title}</h1>
            {warning_banner(app)}
            {move || contents(&set, &work.read())}
        </main>
    }
    .into_any()
}
