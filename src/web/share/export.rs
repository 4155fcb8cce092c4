//! The sheet that hands out records: as a link, a picture or a file.
//!
//! The file is made as soon as its format is chosen. Browsers allow sharing and copying only right
//! after a tap, so the buttons cannot wait for the worker.

use std::rc::Rc;

use chuhe_game::board::Scene;
use chuhe_game::settings::{Language, MoveStyle};
use chuhe_links::game_link;
use chuhe_records::Record;
use chuhe_rules::{Game, Side};
use chuhe_storage::jobs::{FileFormat, Job, JobReport};
use gloo_file::File;
use js_sys::Uint8Array;
use leptos::prelude::*;
use strum::VariantArray;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::link::{link_box, record_address};
use crate::app::{App, Sheet, SheetContent};
use crate::board::picture;
use crate::browser::picture::png;
use crate::browser::{jobs, navigation, share};
use crate::text::{Text, language};
use crate::ui::{Button, ChoiceField};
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
enum ExportWay {
    Link,
    PositionLink,
    Picture,
    File(FileFormat),
}

/// In this order, each kind of export offers a run of them.
const WAYS: [ExportWay; 8] = [
    ExportWay::Link,
    ExportWay::PositionLink,
    ExportWay::Picture,
    ExportWay::File(FileFormat::Pgn),
    ExportWay::File(FileFormat::Text),
    ExportWay::File(FileFormat::Fen),
    ExportWay::File(FileFormat::DhtmlXq),
    ExportWay::File(FileFormat::Xqf),
];

#[derive(Clone)]
enum Exported {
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
        let is_link_partial = whole.as_ref().is_some_and(|it| game_link::is_partial(record, it));
        let game_link =
            whole.filter(|it| !it.plies().is_empty()).map(|it| record_address(record, &it));
        let position_link = so_far.as_ref().map(game_link::address);
        Export {
            name,
            records,
            board: Some((scene, bottom)),
            game_link,
            position_link,
            is_link_partial,
        }
    }

    /// Opens the sheet that hands it out.
    pub fn open(self, app: App) {
        app.open(Sheet::of(move || sheet(self.clone())));
    }

    fn ways(&self) -> &'static [ExportWay] {
        match (&self.game_link, &self.position_link, &self.board, self.records.len()) {
            (Some(_), ..) => &WAYS,
            (_, Some(_), ..) => &WAYS[1..],
            (.., Some(_), _) => &WAYS[2..],
            (.., 1) => &WAYS[3..],
            _ => &WAYS[3..7],
        }
    }

    /// Starts making it. The work ends with the present effect.
    fn make(&self, app: App, way: ExportWay, style: MoveStyle, made: RwSignal<Exported>) {
        let link = |address: Option<&str>| {
            address.map(navigation::url).map_or(Exported::Nothing, Exported::Link)
        };
        made.set(match (way, &self.board) {
            (ExportWay::Link, _) => link(self.game_link.as_deref()),
            (ExportWay::PositionLink, _) => link(self.position_link.as_deref()),
            (ExportWay::File(FileFormat::Fen), Some((scene, _))) => {
                Exported::File(FileFormat::Fen, scene.setup.to_string().into_bytes())
            }
            (ExportWay::Picture, Some((scene, bottom))) => {
                let svg = picture(scene, *bottom, app.settings.read().pieces, app.notation());
                let is_wanted = StoredValue::new(());
                spawn_local(async move {
                    let picture = png(&svg).await.map(|(url, bytes)| Exported::Picture(url, bytes));
                    if !is_wanted.is_disposed() {
                        made.set(
                            picture
                                .unwrap_or_else(|| Exported::Failed(Text::ExportNoPicture.get())),
                        );
                    }
                });
                Exported::Nothing
            }
            (ExportWay::File(format), _) => return self.write(format, style, made),
            _ => Exported::Nothing,
        });
    }

    fn write(&self, format: FileFormat, style: MoveStyle, made: RwSignal<Exported>) {
        let hear = move |report: JobReport, bytes: JsValue| match report {
            JobReport::Failed(failure, detail, _) => {
                made.set(Exported::Failed(words::failure(failure, &detail, "")))
            }
            JobReport::Done if bytes.is_object() => {
                made.set(Exported::File(format, Uint8Array::new(&bytes).to_vec()))
            }
            _ => {}
        };
        made.set(Exported::Nothing);
        let job = Job::Write(self.records.clone(), format, style.notation(language()));
        StoredValue::new_local(jobs::start(&job, &JsValue::UNDEFINED, Rc::new(hear)));
    }
}

fn way_name(way: ExportWay) -> String {
    match way {
        ExportWay::Link => Text::ExportLink.get(),
        ExportWay::PositionLink => Text::ExportPositionLink.get(),
        ExportWay::Picture => Text::ExportPicture.get(),
        ExportWay::File(FileFormat::Text) => Text::ExportPlain.get(),
        ExportWay::File(FileFormat::Pgn) => "PGN".into(),
        ExportWay::File(FileFormat::Fen) => "FEN".into(),
        ExportWay::File(FileFormat::DhtmlXq) => Text::ExportDhtmlxq.get(),
        ExportWay::File(FileFormat::Xqf) => "XQF".into(),
    }
}

fn outlet(name: &str, made: Exported) -> AnyView {
    let mut buttons = Vec::new();
    let note = RwSignal::new(String::new());
    let (preview, extension, kind, bytes) = match made {
        Exported::Nothing => return ().into_any(),
        Exported::Failed(why) => return view! { <p role="alert">{why}</p> }.into_any(),
        Exported::Link(url) => return link_box(url),
        Exported::Picture(url, bytes) => (
            view! { <img src=url alt=Text::ExportPicture.get()/> }.into_any(),
            "png",
            "image/png",
            bytes,
        ),
        Exported::File(FileFormat::Xqf, bytes) => {
            (().into_any(), "xqf", "application/octet-stream", bytes)
        }
        Exported::File(format, bytes) => {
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
                format.into(),
                kind,
                bytes,
            )
        }
    };
    let stem: String = name.chars().take(NAME_CHARS).collect();
    let file = File::new_with_options(&format!("{stem}.{extension}"), &bytes[..], Some(kind), None);
    let to_send = share::can_send(&file).then(|| file.clone());
    let class = if to_send.is_some() { "button" } else { "button primary" };
    buttons.push(Button::new(class, None, Text::ExportSave.get()).on(move || share::save(&file)));
    buttons.extend(
        to_send.map(|file| Button::primary(Text::ShareSend).on(move || share::send(&file))),
    );
    view! {
        {preview}
        <div class="pair">{buttons}</div>
        <p class="caption footnote" role="status">{move || note.get()}</p>
    }
    .into_any()
}

fn sheet(export: Export) -> SheetContent {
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
        ((ExportWay::File(FileFormat::Pgn), _), Language::English | Language::Vietnamese) => {
            MoveStyle::Iccs
        }
        ((ExportWay::File(FileFormat::Pgn), _), _) => MoveStyle::Chinese,
        _ => app.settings.read().notation.resolved(language()),
    };
    let made = RwSignal::new(Exported::Nothing);
    Effect::new(move || export.make(app, chosen.get().0, style(), made));
    let ways = ChoiceField::of(
        Text::ExportFormat.get(),
        ways,
        way_name,
        move || chosen.get().0,
        move |way| chosen.write().0 = way,
    );
    let styles = ChoiceField::of(
        Text::SettingsNotation.get(),
        &MoveStyle::VARIANTS[1..],
        words::move_style,
        style,
        move |style| chosen.write().1 = Some(style),
    );
    let has_no_moves =
        move || !matches!(chosen.get().0, ExportWay::File(FileFormat::Pgn | FileFormat::Text));
    let loses_nothing = move || !is_link_partial || chosen.get().0 != ExportWay::Link;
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
