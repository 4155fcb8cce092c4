//! Records to hand out, and making a link, a picture, an animation or a file of them.

use std::rc::Rc;
use std::sync::Arc;

use chuhe_game::board::Scene;
use chuhe_game::settings::MoveStyle;
use chuhe_links::game_link;
use chuhe_records::{Drawing, NodeId, Record};
use chuhe_rules::{Game, Side, Variant};
use chuhe_storage::jobs::{FileFormat, Job, JobFailure, JobReport};
use chuhe_study::film::{MAX_FILM_PLIES, film};
use gloo_file::Blob;
use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::gif;
use super::link::record_url;
use crate::app::App;
use crate::board::{FilmLook, Look, picture};
use crate::browser::jobs;
use crate::browser::picture::{data_url, png};
use crate::text::{Text, language};
use crate::words;

/// How much of a record's headers stands above an animation, in characters.
const FILM_TITLE_CHARS: usize = 50;

/// A record as a board has it.
pub struct ExportedBoard {
    pub record: Record,
    /// The place in it that is shown.
    pub node: NodeId,
    pub scene: Scene,
    pub drawings: Vec<Drawing>,
    pub bottom: Side,
}

impl ExportedBoard {
    fn look(&self, app: App) -> Look {
        Look { set: app.pieces(), bottom: self.bottom, facing: false, notation: app.notation() }
    }

    fn animate(&self, app: App, made: RwSignal<Exported>) -> Exported {
        let Some(frames) = film(&self.record, self.node) else {
            return Exported::Failed(Text::ExportGifTooLong.with_number(MAX_FILM_PLIES));
        };
        let facts = words::facts(&self.record.headers);
        let title =
            facts[..facts.len().min(2)].join(" · ").chars().take(FILM_TITLE_CHARS).collect();
        gif::make(frames, FilmLook { look: self.look(app), title }, made);
        Exported::Waiting(Text::ExportGifWaiting)
    }
}

/// What there is to hand out.
#[derive(Clone)]
pub struct Export {
    pub(super) name: String,
    /// In their compact form.
    records: Vec<String>,
    board: Option<Arc<ExportedBoard>>,
    /// The link to that board's game, to the end of its line, if it has moves.
    game_link: Option<Exported>,
    /// The same up to the position, unless that is impossible.
    position_link: Option<Exported>,
    /// Whether the game's link leaves out moves or comments.
    pub(super) is_link_partial: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ExportWay {
    Link,
    Gif,
    PositionLink,
    Picture,
    File(FileFormat),
}

const LINKS: &[ExportWay] = &[ExportWay::Link, ExportWay::PositionLink];
const FILES: &[ExportWay] = &[
    ExportWay::File(FileFormat::Pgn),
    ExportWay::File(FileFormat::Text),
    ExportWay::File(FileFormat::Fen),
    ExportWay::File(FileFormat::DhtmlXq),
    ExportWay::File(FileFormat::Xqf),
];

#[derive(Clone, Copy)]
pub(super) enum ExportPicture {
    Png,
    Gif,
}

#[derive(Clone)]
pub(super) enum Exported {
    Nothing,
    /// With what is said meanwhile.
    Waiting(Text),
    /// The worker did not arrive, or broke. Another try may do.
    Interrupted,
    Failed(String),
    /// A line that is too long has no link.
    Link(Option<String>),
    /// With the URL that shows it.
    Picture(ExportPicture, JsValue, Blob),
    File(FileFormat, Vec<u8>),
}

impl Exported {
    pub(super) fn of_failure(failure: JobFailure, detail: &str) -> Exported {
        match failure {
            JobFailure::Worker => Exported::Interrupted,
            _ => Exported::Failed(words::failure(failure, detail, "")),
        }
    }
}

/// Shows a picture that took a while, unless the player has chosen something else meanwhile.
pub(super) async fn show_picture(
    kind: ExportPicture,
    file: Option<Blob>,
    is_wanted: StoredValue<()>,
    made: RwSignal<Exported>,
) {
    let picture =
        async { Some(Exported::Picture(kind, data_url(file.as_ref()?).await?, file.clone()?)) }
            .await;
    if !is_wanted.is_disposed() {
        made.set(picture.unwrap_or_else(|| Exported::Failed(Text::ExportNoPicture.get())));
    }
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
    pub fn of_board(board: ExportedBoard, games: Option<[Game; 2]>) -> Export {
        let record = &board.record;
        let (name, records) = (words::title(&record.headers), vec![record.to_compact()]);
        let (whole, so_far) = games.map(|[whole, so_far]| (whole, so_far)).unzip();
        let is_link_partial = whole.as_ref().is_some_and(|it| game_link::is_partial(record, it));
        let link = |record, line: Game| Exported::Link(record_url(record, &line));
        let game_link = whole.filter(|it| !it.plies().is_empty()).map(|it| link(record, it));
        let nameless = Record::default();
        let position_link = so_far.map(|it| link(&nameless, it));
        Export {
            name,
            records,
            board: Some(Arc::new(board)),
            game_link,
            position_link,
            is_link_partial,
        }
    }

    /// What the sheet is called.
    pub(super) fn title(&self) -> String {
        match (&self.board, self.records.len()) {
            (Some(_), _) => Text::Share.get(),
            (_, 1) => Text::Export.get(),
            (_, count) => Text::ExportMany.with_number(count),
        }
    }

    fn has_jieqi(&self) -> bool {
        self.records.iter().any(|it| Record::variant_of_compact(it) == Ok(Variant::Jieqi))
    }

    /// The ways that it can go, under the name of each kind of them.
    pub(super) fn kinds(&self) -> Vec<(Text, &'static [ExportWay])> {
        let links = if self.game_link.is_some() { LINKS } else { &LINKS[1..] };
        // DhtmlXQ and XQF have no face-down pieces, and XQF holds one record.
        let unfit = if self.has_jieqi() { 2 } else { usize::from(self.records.len() != 1) };
        let kinds: [(bool, Text, &'static [ExportWay]); 4] = [
            (self.position_link.is_some(), Text::ExportAsLink, links),
            (self.board.is_some(), Text::ExportPicture, &[ExportWay::Picture]),
            (self.game_link.is_some(), Text::ExportGif, &[ExportWay::Gif]),
            (true, Text::ExportAsRecord, &FILES[..FILES.len() - unfit]),
        ];
        kinds
            .into_iter()
            .filter_map(|(is_open, name, ways)| is_open.then_some((name, ways)))
            .collect()
    }

    /// Starts making it. The work ends with the present effect.
    pub(super) fn make(
        &self,
        app: App,
        way: ExportWay,
        style: MoveStyle,
        made: RwSignal<Exported>,
    ) {
        made.set(match (way, &self.board) {
            (ExportWay::Link, _) => self.game_link.clone().unwrap_or(Exported::Nothing),
            (ExportWay::PositionLink, _) => self.position_link.clone().unwrap_or(Exported::Nothing),
            (ExportWay::File(FileFormat::Fen), Some(board)) => {
                Exported::File(FileFormat::Fen, board.scene.setup.to_string().into_bytes())
            }
            (ExportWay::Gif, Some(board)) => board.animate(app, made),
            (ExportWay::Picture, Some(board)) => {
                let svg = picture(&board.scene, &board.drawings, board.look(app));
                let is_wanted = StoredValue::new(());
                spawn_local(async move {
                    show_picture(ExportPicture::Png, png(&svg).await, is_wanted, made).await;
                });
                Exported::Waiting(Text::ProblemLoading)
            }
            (ExportWay::File(format), _) => return self.write(format, style, made),
            _ => Exported::Nothing,
        });
    }

    fn write(&self, format: FileFormat, style: MoveStyle, made: RwSignal<Exported>) {
        let hear = move |report: JobReport, bytes: JsValue| match report {
            JobReport::Failed(failure, detail, _) => {
                made.set(Exported::of_failure(failure, &detail))
            }
            JobReport::Done if bytes.is_object() => {
                made.set(Exported::File(format, Uint8Array::new(&bytes).to_vec()))
            }
            _ => {}
        };
        made.set(Exported::Waiting(Text::ProblemLoading));
        let job = Job::Write(self.records.clone(), format, style.notation(language()));
        StoredValue::new_local(jobs::start(&job, &JsValue::UNDEFINED, Rc::new(hear)));
    }
}
