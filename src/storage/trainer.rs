//! Finds the lines that the trainer drills. They are never copied, so it follows a record's edits.

use chuhe_links::Query;
use chuhe_records::{Header, Headers};
use chuhe_rules::{Setup, Variant};
use chuhe_study::lessons::Syllabus;
use chuhe_study::practice::Practice;
use chuhe_study::trainer::{DrillSource, Repertoire};

use crate::formats::SavedRecord;
use crate::library::{Describe, Library};
use crate::store::{Store, Unreadable};

/// Why a source has nothing to drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainerError {
    /// No lesson of that id has lines.
    NoSystem,
    /// This profile has no such game or record.
    NotStored,
    /// It is stored, and cannot be read.
    Unreadable(Unreadable),
    /// That side has no move in it.
    NoMoves,
    /// It is jieqi, where no line comes twice.
    Jieqi,
}

/// A source's lines, with what a list shows of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrainedLines {
    /// Where they are from.
    pub source: DrillSource,
    /// Those of the record. A system has only its title.
    pub headers: Headers,
    /// The address of that lesson or record.
    pub origin: String,
    /// Its board.
    pub picture: Setup,
    /// The lines.
    pub repertoire: Repertoire,
}

/// The lines of a source, chosen or not.
pub fn trained_lines(
    store: &Store,
    syllabus: &Syllabus,
    source: DrillSource,
    describe: Describe,
) -> Result<TrainedLines, TrainerError> {
    let (headers, origin, picture, repertoire) = match &source {
        DrillSource::System(id) => {
            let (_, lesson) = syllabus.lesson(id).ok_or(TrainerError::NoSystem)?;
            let ((picture, side), mut headers) = (lesson.picture(), Headers::default());
            headers.set(Header::Title, &lesson.title);
            let repertoire = Repertoire::of_lines(&lesson.lines, side);
            (headers, lesson.address(), picture, repertoire.ok_or(TrainerError::NoSystem)?)
        }
        DrillSource::Stored(side, id) => {
            let entry = Library::record(store, id).or_else(|| Library::game(store, id, describe));
            let kind = if store.has::<SavedRecord>(id) { "record" } else { "game" };
            let origin = Query::of(kind, id).address("analysis") + "&from=trainer";
            let opened = entry.ok_or(TrainerError::NotStored)?.and_then(|it| it.open(store));
            let (_, record) = opened.map_err(TrainerError::Unreadable)?;
            if record.variant() == Variant::Jieqi {
                return Err(TrainerError::Jieqi);
            }
            let repertoire = Repertoire::of_record(&record, *side).ok_or(TrainerError::NoMoves)?;
            (record.headers.clone(), origin, record.picture(), repertoire)
        }
    };
    Ok(TrainedLines { source, headers, origin, picture, repertoire })
}

/// All that is being trained. A record that is deleted is passed over, and returns if that is undone.
pub fn all_trained(store: &Store, syllabus: &Syllabus, describe: Describe) -> Vec<TrainedLines> {
    let chosen = store.single_or_default::<Practice>().trained.chosen().into_iter();
    chosen.filter_map(|source| trained_lines(store, syllabus, source, describe).ok()).collect()
}
