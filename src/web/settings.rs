//! The settings sheet.

use chuhe_game::settings::{BoardStyle, ColorScheme, Language, MoveStyle, PieceSet, Settings};
use leptos::prelude::*;
use strum::VariantArray;

use crate::app::{App, SheetContent};
use crate::browser::{navigation, vibration};
use crate::reactive::effect;
use crate::text::{Text, language, missing_language};
use crate::ui::{Button, ChoiceField, complaint, game_switches, menu, setting_switch};
use crate::{packs, words};

/// Each in itself, so that a player can find theirs from any other.
const LANGUAGES: [&str; 4] = ["English", "简体中文", "繁體中文", "Tiếng Việt"];
const THINKING_SECONDS: &[u8] = &[1, 3, 10];

fn choice<T: Copy + PartialEq + Send + Sync>(
    label: Text,
    values: &'static [T],
    word: fn(T) -> String,
    field: fn(&mut Settings) -> &mut T,
) -> ChoiceField {
    let app = App::get();
    let get = move || *field(&mut app.settings.get());
    ChoiceField::of(label.get(), values, word, get, move |value| {
        app.configure(&|settings| *field(settings) = value)
    })
}

/// A language whose words do not come is given up, since the app could not start in it.
fn language_field(app: App) -> AnyView {
    let (missing, failure) = (missing_language(), RwSignal::new(None));
    effect(move || {
        if let Some(wanted) = missing.get() {
            missing.set(None);
            failure.set(Some(Text::SettingsLanguageFailed.with(&[LANGUAGES[wanted as usize]])));
            app.configure(&|settings| settings.language = Some(language()));
        }
    });
    let field = ChoiceField::of(
        Text::SettingsLanguage.get(),
        Language::VARIANTS,
        |language| LANGUAGES[language as usize].to_owned(),
        move || app.wanted_language(),
        move |wanted| {
            failure.set(None);
            app.configure(&|settings| settings.language = Some(wanted));
        },
    );
    vec![field.menu(), complaint(failure)].into_any()
}

fn pieces_field(app: App) -> AnyView {
    let word = |set: PieceSet| {
        [Text::PiecesTraditional, Text::PiecesSimplified, Text::PiecesPictures][set as usize].get()
    };
    let choose = move |set| app.configure(&|settings| settings.pieces = Some(set));
    ChoiceField::of(
        Text::SettingsPieces.get(),
        PieceSet::VARIANTS,
        word,
        move || app.pieces(),
        choose,
    )
    .segments()
}

fn board_field() -> AnyView {
    let word = |style: BoardStyle| {
        [Text::BoardWood, Text::BoardPaper, Text::BoardBamboo, Text::BoardJade][style as usize]
            .get()
    };
    let names = Vec::from_iter(BoardStyle::VARIANTS.iter().map(<&str>::from));
    let field = choice(Text::SettingsBoard, BoardStyle::VARIANTS, word, |it| &mut it.board);
    view! {
        <p class="caption" aria-hidden="true">{Text::SettingsBoard.get()}</p>
        <div class="board-choice">{field.segments_on(&names)}</div>
    }
    .into_any()
}

/// Says so while storage takes no more, since a setting then lasts only until the page is closed.
fn unsaved_warning(app: App) -> AnyView {
    let is_refused = Memo::new(move |_| {
        app.stored.track();
        app.read(|store| store.error().is_some())
    });
    let warning = || view! { <p class="complaint" role="alert">{Text::SettingsUnsaved.get()}</p> };
    (move || is_refused.get().then(warning)).into_any()
}

pub fn sheet() -> SheetContent {
    let app = App::get();
    let theme = |theme: ColorScheme| {
        [Text::ThemeSystem, Text::ThemeLight, Text::ThemeDark][theme as usize].get()
    };
    let seconds = |seconds: u8| Text::ClockSeconds.with_number(seconds.into());
    let mut fields = vec![
        unsaved_warning(app),
        language_field(app),
        pieces_field(app),
        board_field(),
        choice(Text::SettingsTheme, ColorScheme::VARIANTS, theme, |settings| {
            &mut settings.color_scheme
        })
        .segments(),
        choice(Text::SettingsNotation, MoveStyle::VARIANTS, words::move_style, |settings| {
            &mut settings.notation
        })
        .menu(),
        choice(Text::SettingsThinking, THINKING_SECONDS, seconds, |settings| {
            &mut settings.thinking_seconds
        })
        .menu(),
    ];
    fields.extend(game_switches(true));
    if vibration::is_possible() {
        fields.push(setting_switch(Text::SettingsVibration, |settings| &mut settings.vibration));
    }
    let about = Button::item("info", Text::AboutTitle).closes_and(|| navigation::go("#/about"));
    fields.push(menu(packs::settings_item().into_iter().chain([about]).collect()));
    (Text::SettingsTitle.get(), fields.into_any())
}
