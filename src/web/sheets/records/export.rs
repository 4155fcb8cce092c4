//! The sheet that hands out records: as a link, a picture or a file.
//!
//! The file is made as soon as its format is chosen. Browsers allow sharing and copying only right
//! after a tap, so the buttons cannot wait for the worker.

use std::rc::Rc;

use chuhe_model::Named;
use chuhe_model::board::Scene;
use chuhe_model::jobs::{FileFormat, Job, Report};
use chuhe_model::link;
use chuhe_model::settings::{Language, MoveStyle};
use chuhe_records::Record;
use chuhe_rules::{Game, Side};
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::board::picture;
use crate::browser::picture::png;
use crate::browser::{jobs, share};
use crate::parts::{Button, Choice};
use crate::route;
use crate::sheets::Content;
use crate::sheets::share::{game_address, link_box};
use crate::text::{Text, language};
use crate::words;

/// How much of a text is shown, in characters.
const PREVIEW: usize = 3000;
/// How much of a title goes into a file's name.
const NAME_CHARS: usize = 60;

/// What there is to hand out.
#[derive(Clone)]
pub struct Export {
    name: String,
    /// In their compact form.
    records: Vec<String>,
    /// What a board shows, and its side at the bottom.
    board: Option<(Scene, Side)>,
    /// The address of that board's game to the end of its line, if it has moves.
    game_link: Option<String>,
    /// The same up to the position, unless that is impossible.
    position_link: Option<String>,
    /// Whether the game's link leaves out moves or comments.
    is_link_partial: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Link,
    PositionLink,
    Picture,
    File(FileFormat),
}

/// In this order, each kind of export offers a run of them.
const WAYS: [Way; 8] = [
    Way::Link,
    Way::PositionLink,
    Way::Picture,
    Way::File(FileFormat::Pgn),
    Way::File(FileFormat::Text),
    Way::File(FileFormat::Fen),
    Way::File(FileFormat::DhtmlXq),
    Way::File(FileFormat::Xqf),
];

#[derive(Clone)]
enum Made {
    Nothing,
    Failed(String),
    Link(String),
    Picture(String, Vec<u8>),
    File(FileFormat, Vec<u8>),
}

impl Export {
    /// Records from a list.
    pub fn of_many(name: String, records: Vec<String>) -> Export {
        Export {
            name,
            records,
            board: None,
            game_link: None,
            position_link: None,
            is_link_partial: false,
        }
    }

    /// The record on a board.
    pub fn of_board(
        record: &Record,
        scene: Scene,
        bottom: Side,
        games: Option<[Game; 2]>,
    ) -> Export {
        let (name, records) = (words::title(&record.headers), vec![record.to_compact()]);
        let (whole, so_far) = games.map(|[whole, so_far]| (whole, so_far)).unzip();
        let is_link_partial = whole.as_ref().is_some_and(|it| link::is_partial(record, it));
        let game_link =
            whole.filter(|it| !it.plies().is_empty()).map(|it| game_address(record, &it));
        let position_link = so_far.as_ref().map(route::of_game);
        Export {
            name,
            records,
            board: Some((scene, bottom)),
            game_link,
            position_link,
            is_link_partial,
        }
    }

    fn ways(&self) -> &'static [Way] {
        match (&self.game_link, &self.position_link, &self.board, self.records.len()) {
            (Some(_), ..) => &WAYS,
            (_, Some(_), ..) => &WAYS[1..],
            (.., Some(_), _) => &WAYS[2..],
            (.., 1) => &WAYS[3..],
            _ => &WAYS[3..7],
        }
    }

    /// Starts making it. The work ends with the present effect.
    fn make(&self, app: App, way: Way, style: MoveStyle, made: RwSignal<Made>) {
        let link =
            |address: Option<&str>| address.map(route::url).map_or(Made::Nothing, Made::Link);
        made.set(match (way, &self.board) {
            (Way::Link, _) => link(self.game_link.as_deref()),
            (Way::PositionLink, _) => link(self.position_link.as_deref()),
            (Way::File(FileFormat::Fen), Some((scene, _))) => {
                Made::File(FileFormat::Fen, scene.setup.to_string().into_bytes())
            }
            (Way::Picture, Some((scene, bottom))) => {
                let svg = picture(scene, *bottom, app.settings.read().pieces, app.notation());
                let is_wanted = StoredValue::new(());
                spawn_local(async move {
                    let picture = png(&svg).await.map(|(url, bytes)| Made::Picture(url, bytes));
                    if !is_wanted.is_disposed() {
                        made.set(
                            picture.unwrap_or_else(|| Made::Failed(Text::ExportNoPicture.get())),
                        );
                    }
                });
                Made::Nothing
            }
            (Way::File(format), _) => return self.write(format, style, made),
            _ => Made::Nothing,
        });
    }

    fn write(&self, format: FileFormat, style: MoveStyle, made: RwSignal<Made>) {
        let hear = move |report: Report, bytes: JsValue| match report {
            Report::Failed(failure, detail, _) => {
                made.set(Made::Failed(words::failure(failure, &detail, "")))
            }
            Report::Done if bytes.is_object() => {
                made.set(Made::File(format, Uint8Array::new(&bytes).to_vec()))
            }
            _ => {}
        };
        made.set(Made::Nothing);
        let job = Job::Write(self.records.clone(), format, style, language());
        StoredValue::new_local(jobs::start(&job, &JsValue::UNDEFINED, Rc::new(hear)));
    }
}

fn way_name(way: Way) -> String {
    match way {
        Way::Link => Text::ExportLink.get(),
        Way::PositionLink => Text::ExportPositionLink.get(),
        Way::Picture => Text::ExportPicture.get(),
        Way::File(FileFormat::Text) => Text::ExportPlain.get(),
        Way::File(FileFormat::Pgn) => "PGN".into(),
        Way::File(FileFormat::Fen) => "FEN".into(),
        Way::File(FileFormat::DhtmlXq) => Text::ExportDhtmlxq.get(),
        Way::File(FileFormat::Xqf) => "XQF".into(),
    }
}

fn outlet(name: &str, made: Made) -> AnyView {
    let mut buttons = Vec::new();
    let note = RwSignal::new(String::new());
    let (preview, extension, kind, bytes) = match made {
        Made::Nothing => return ().into_any(),
        Made::Failed(why) => return view! { <p role="alert">{why}</p> }.into_any(),
        Made::Link(url) => return link_box(url),
        Made::Picture(url, bytes) => (
            view! { <img src=url alt=Text::ExportPicture.get()/> }.into_any(),
            "png",
            "image/png",
            bytes,
        ),
        Made::File(FileFormat::Xqf, bytes) => {
            (().into_any(), "xqf", "application/octet-stream", bytes)
        }
        Made::File(format, bytes) => {
            let text = String::from_utf8(bytes.clone()).unwrap_or_default();
            let start: String = text.chars().take(PREVIEW).collect();
            buttons.push(Button::plain(Text::ExportCopy).on(move || {
                let text = text.clone();
                spawn_local(async move {
                    let said = if share::copy(&text).await {
                        Text::ShareCopied
                    } else {
                        Text::ExportNoCopy
                    };
                    note.try_set(said.get());
                });
            }));
            // Under any other type, Android adds `.txt` to the name.
            let kind =
                if format == FileFormat::Text { "text/plain" } else { "application/octet-stream" };
            (
                view! { <p class="link-text" tabindex="0">{start}</p> }.into_any(),
                format.name(),
                kind,
                bytes,
            )
        }
    };
    let stem: String = name.chars().take(NAME_CHARS).collect();
    if let Some(file) = share::file(&format!("{stem}.{extension}"), kind, &bytes) {
        let to_send = share::can_send(&file).then(|| file.clone());
        let class = if to_send.is_some() { "button" } else { "button primary" };
        buttons.push(Button::new(class, None, Text::ExportSave.get()).on(move || {
            share::save(&file);
        }));
        buttons.extend(
            to_send.map(|file| Button::primary(Text::ShareSend).on(move || share::send(&file))),
        );
    }
    view! {
        {preview}
        <div class="pair">{buttons}</div>
        <p class="caption footnote" role="status">{move || note.get()}</p>
    }
    .into_any()
}

pub fn sheet(export: Export) -> Content {
    let app = App::get();
    let title = match (&export.board, export.records.len()) {
        (Some(_), _) => Text::Share.get(),
        (_, 1) => Text::Export.get(),
        (_, count) => Text::ExportMany.with_number(count),
    };
    let (ways, name, is_link_partial) =
        (export.ways(), export.name.clone(), export.is_link_partial);
    let chosen = RwSignal::new((ways[0], None));
    // Other programs read PGN in Chinese or in coordinates. Text is for people.
    let style = move || match (chosen.get(), language()) {
        ((_, Some(style)), _) => style,
        ((Way::File(FileFormat::Pgn), _), Language::English | Language::Vietnamese) => {
            MoveStyle::Iccs
        }
        ((Way::File(FileFormat::Pgn), _), _) => MoveStyle::Chinese,
        _ => app.settings.read().notation.resolved(language()),
    };
    let made = RwSignal::new(Made::Nothing);
    Effect::new(move || export.make(app, chosen.get().0, style(), made));
    let ways = Choice::of(
        Text::ExportFormat.get(),
        ways,
        way_name,
        move || chosen.get().0,
        move |way| chosen.write().0 = way,
    );
    let styles = Choice::of(
        Text::SettingsNotation.get(),
        &MoveStyle::ALL[1..],
        words::move_style,
        style,
        move |style| chosen.write().1 = Some(style),
    );
    let has_no_moves =
        move || !matches!(chosen.get().0, Way::File(FileFormat::Pgn | FileFormat::Text));
    let loses_nothing = move || !is_link_partial || chosen.get().0 != Way::Link;
    let body = view! {
        <div class="ways">{ways.bare_segments()}</div>
        <div class="outlet">
            <div hidden=has_no_moves>{styles.menu()}</div>
            <p class="caption" hidden=loses_nothing>{Text::ExportLinkIsPartial.get()}</p>
            {move || outlet(&name, made.get())}
        </div>
    };
    (title, body.into_any())
}
