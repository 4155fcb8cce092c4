//! The settings sheet.

use chuhe_model::Named;
use chuhe_model::settings::{Language, MoveStyle, PieceSet, Settings, Theme};
use leptos::prelude::*;

use super::Content;
use crate::app::App;
use crate::parts::{Button, Choice, switch};
use crate::text::{Text, language};
use crate::{route, words};

/// Each in itself, so that a player can find theirs from any other.
const LANGUAGES: [&str; 4] = ["English", "简体中文", "繁體中文", "Tiếng Việt"];
const THINKING_SECONDS: &[u8] = &[1, 3, 10];

fn flag(label: Text, field: fn(&mut Settings) -> &mut bool) -> AnyView {
    let app = App::get();
    let on = Signal::derive(move || *field(&mut app.settings.get()));
    switch(
        label.get(),
        on,
        Callback::new(move |on| app.configure(&|settings| *field(settings) = on)),
    )
}

/// The settings that a player wants in the middle of a game.
pub fn switches(with_face_to_face: bool) -> Vec<AnyView> {
    let mut switches = vec![
        flag(Text::SettingsSound, |settings| &mut settings.sound),
        flag(Text::SettingsConfirm, |settings| &mut settings.confirm_moves),
    ];
    switches.extend(
        with_face_to_face
            .then(|| flag(Text::SettingsFaceToFace, |settings| &mut settings.face_to_face)),
    );
    switches
}

fn choice<T: Copy + PartialEq + Send + Sync>(
    label: Text,
    values: &'static [T],
    word: fn(T) -> String,
    field: fn(&mut Settings) -> &mut T,
) -> Choice {
    let app = App::get();
    let get = move || *field(&mut app.settings.get());
    Choice::of(label.get(), values, word, get, move |value| {
        app.configure(&|settings| *field(settings) = value)
    })
}

pub fn sheet() -> Content {
    let app = App::get();
    let languages = Choice::of(
        Text::SettingsLanguage.get(),
        Language::ALL,
        |language| LANGUAGES[language as usize].to_owned(),
        language,
        move |language| app.configure(&|settings| settings.language = Some(language)),
    );
    let pieces = |set: PieceSet| {
        [Text::PiecesTraditional, Text::PiecesSimplified, Text::PiecesPictures][set as usize].get()
    };
    let theme =
        |theme: Theme| [Text::ThemeSystem, Text::ThemeLight, Text::ThemeDark][theme as usize].get();
    let seconds = |seconds: u8| Text::ClockSeconds.with_number(seconds.into());
    let mut fields = vec![
        languages.menu(),
        choice(Text::SettingsPieces, PieceSet::ALL, pieces, |settings| &mut settings.pieces)
            .segments(),
        choice(Text::SettingsTheme, Theme::ALL, theme, |settings| &mut settings.theme).segments(),
        choice(Text::SettingsNotation, MoveStyle::ALL, words::move_style, |settings| {
            &mut settings.notation
        })
        .menu(),
        choice(Text::SettingsThinking, THINKING_SECONDS, seconds, |settings| {
            &mut settings.thinking_seconds
        })
        .menu(),
    ];
    fields.extend(switches(true));
    let about = Button::item("info", Text::AboutTitle).on(move || {
        app.close();
        route::go("#/about");
    });
    fields.push(about);
    (Text::SettingsTitle.get(), fields.into_any())
}
