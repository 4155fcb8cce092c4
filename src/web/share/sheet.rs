//! The sheet that hands out records: as a link, a picture, an animation or a file.
//!
//! The file is made as soon as its format is chosen. Browsers allow sharing and copying only right
//! after a tap, so the buttons cannot wait for the worker.

use chuhe_game::board::Scene;
use chuhe_game::settings::{Language, MoveStyle};
use chuhe_records::{NodeId, Record};
use chuhe_rules::{Game, Side};
use chuhe_storage::jobs::FileFormat;
use gloo_file::{Blob, File};
use leptos::prelude::*;
use strum::VariantArray;

use super::export::{Export, ExportPicture, ExportWay, Exported, ExportedBoard};
use super::link::{copies, game_link_box};
use crate::app::{App, Sheet, SheetContent};
use crate::browser::share;
use crate::reactive::effect;
use crate::text::{Text, language};
use crate::ui::{Button, ChoiceField, fresh};
use crate::words;

/// How much of a text is shown, in characters.
const PREVIEW: usize = 3000;
/// How much of a title goes into a file's name.
const NAME_CHARS: usize = 60;

impl Export {
    /// Opens the sheet that hands it out.
    pub fn open(self, app: App) {
        app.open(Sheet::of(move || sheet(self.clone(), self.kinds()[0].1[0])));
    }
}

/// A button that opens that sheet at a game's animation, if the game has moves.
pub fn gif_button(record: Record, game: Game, bottom: Side) -> Option<AnyView> {
    let has_moves = !game.plies().is_empty();
    let open = Sheet::of(move || {
        let (node, scene) = (record.line_end(NodeId::ROOT), Scene::of(&game));
        let board =
            ExportedBoard { record: record.clone(), node, scene, drawings: Vec::new(), bottom };
        sheet(Export::of_board(board, Some([game.clone(), game.clone()])), ExportWay::Gif)
    });
    has_moves.then(|| Button::item("film", Text::ExportAsGif).opens(open))
}

fn way_name(way: ExportWay) -> String {
    match way {
        ExportWay::Link => Text::ExportLink.get(),
        ExportWay::Gif => Text::ExportGif.get(),
        ExportWay::PositionLink => Text::ExportPositionLink.get(),
        ExportWay::Picture => Text::ExportPicture.get(),
        ExportWay::File(FileFormat::Text) => Text::ExportPlain.get(),
        ExportWay::File(FileFormat::Pgn) => "PGN".into(),
        ExportWay::File(FileFormat::Fen) => "FEN".into(),
        ExportWay::File(FileFormat::DhtmlXq) => Text::ExportDhtmlxq.get(),
        ExportWay::File(FileFormat::Xqf) => "XQF".into(),
    }
}

/// What to do where a download does nothing.
fn instead_of_saving(made: &Exported) -> Option<Text> {
    (!share::can_download()).then_some(match made {
        Exported::Picture(..) => Text::CopyPicture,
        Exported::File(FileFormat::Xqf, _) => Text::CopyNotXqf,
        _ => Text::CopyNoFiles,
    })
}

fn outlet(name: &str, made: Exported, retry: impl Fn() + 'static) -> AnyView {
    let mut buttons = Vec::new();
    let note = RwSignal::new(instead_of_saving(&made).map(Text::get).unwrap_or_default());
    let is_copy_first = !share::can_download();
    let (preview, extension, kind, contents) = match made {
        Exported::Nothing => return ().into_any(),
        Exported::Waiting(text) => {
            return view! { <div class="waiting"><p role="status">{text.get()}</p></div> }
                .into_any();
        }
        Exported::Interrupted => {
            let why = view! { <p role="alert">{Text::ProblemOffline.get()}</p> };
            return (why, Button::primary(Text::Retry).on(retry)).into_any();
        }
        Exported::Failed(why) => return view! { <p role="alert">{why}</p> }.into_any(),
        Exported::Link(url) => return game_link_box(url),
        Exported::Picture(picture, url, file) => {
            let (name, extension, kind) = match picture {
                ExportPicture::Png => (Text::ExportPicture, "png", "image/png"),
                ExportPicture::Gif => (Text::ExportGif, "gif", "image/gif"),
            };
            (view! { <img prop:src=url alt=name.get()/> }.into_any(), extension, kind, file)
        }
        Exported::File(FileFormat::Xqf, bytes) => {
            (().into_any(), "xqf", "application/octet-stream", Blob::new(&bytes[..]))
        }
        Exported::File(format, bytes) => {
            let text = String::from_utf8(bytes.clone()).unwrap_or_default();
            let start: String = text.chars().take(PREVIEW).collect();
            let copy = if is_copy_first { Button::primary } else { Button::plain };
            buttons.push(copies(copy(Text::ExportCopy), text, note, Text::ExportNoCopy));
            // Under any other type, Android adds `.txt` to the name.
            let kind =
                if format == FileFormat::Text { "text/plain" } else { "application/octet-stream" };
            (
                view! { <p class="link-text" tabindex="0">{start}</p> }.into_any(),
                format.into(),
                kind,
                Blob::new(&bytes[..]),
            )
        }
    };
    let stem: String = name.chars().take(NAME_CHARS).collect();
    let file = File::new_with_options(&format!("{stem}.{extension}"), contents, Some(kind), None);
    let to_send = share::can_send(&file).then(|| file.clone());
    let class = if to_send.is_some() || is_copy_first { "button" } else { "button primary" };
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

fn sheet(export: Export, first: ExportWay) -> SheetContent {
    let app = App::get();
    let title = export.title();
    let (kinds, name, is_link_partial) =
        (StoredValue::new(export.kinds()), export.name.clone(), export.is_link_partial);
    let chosen = RwSignal::new((first, None));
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
    effect(move || export.make(app, chosen.get().0, style(), made));
    let kind = Memo::new(move |_| {
        kinds.read_value().iter().position(|(_, ways)| ways.contains(&chosen.get().0))
    });
    let names = Vec::from_iter(kinds.read_value().iter().map(|(name, _)| name.get()));
    let choose_kind =
        Callback::new(move |at: usize| chosen.write().0 = kinds.read_value()[at].1[0]);
    let kind_field = (names.len() > 1)
        .then(|| ChoiceField::new(title.clone(), names, kind.into(), choose_kind).bare_segments());
    let way_field = move || {
        let (_, ways) = kinds.read_value()[kind.get()?];
        let (get, set) = (move || chosen.get().0, move |way| chosen.write().0 = way);
        let field = ChoiceField::of(Text::ExportFormat.get(), ways, way_name, get, set);
        (ways.len() > 1).then(|| fresh(field.bare_segments()))
    };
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
        {kind_field}
        <div class="outlet">
            {way_field}
            <div hidden=has_no_moves>{styles.menu()}</div>
            <p class="caption" hidden=loses_nothing>{Text::ExportLinkIsPartial.get()}</p>
            {move || outlet(&name, made.get(), move || chosen.notify())}
        </div>
    };
    (title, body.into_any())
}
