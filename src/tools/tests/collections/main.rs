//! From records to packs with the tool, and from those to answers with the worker's code.

#[path = "../../../../tests/corpus.rs"]
mod corpus;
mod gathering;
mod packing;
mod searching;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use chuhe_masters::pack::{INDEX_FILE, part_file};
use chuhe_masters::{
    FoundGames, GameArchive, GameSearch, MastersAnswer, MastersOrder, MastersQuestion,
};

const TOOL: &str = env!("CARGO_BIN_EXE_chuhe-tools");
const SAMPLE: &str = include_str!("../../../../tests/collections/masters.pgn");

/// An empty folder of the running test's own.
fn scratch() -> PathBuf {
    let test = std::thread::current().name().unwrap().replace(':', "-");
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn put(path: PathBuf, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}

/// Runs the tool on a folder with those files, and gives where it was to write.
fn pack(files: &[(&str, &str)]) -> (PathBuf, Output) {
    let folder = scratch();
    files.iter().for_each(|(name, text)| put(folder.join("source").join(name), text));
    let mut command = Command::new(TOOL);
    let output = command.args(["collections", "source", "packs"]).current_dir(&folder).output();
    (folder.join("packs"), output.unwrap())
}

fn load(packs: &Path) -> GameArchive {
    let mut archive = GameArchive::default();
    let read = |name: &str| fs::read(packs.join("masters").join(name));
    assert_eq!(
        archive.obey(MastersOrder::TakeIndex, &read(INDEX_FILE).unwrap()),
        MastersAnswer::Ready
    );
    for (part, file) in (0..).map_while(|part| Some((part, read(&part_file(part)).ok()?))) {
        assert_eq!(archive.obey(MastersOrder::TakePart(part), &file), MastersAnswer::Ready);
    }
    archive
}

/// The answer in English.
fn ask(archive: &mut GameArchive, question: MastersQuestion) -> MastersAnswer {
    archive.obey(MastersOrder::Ask(question, 0), &[])
}

/// What `#/masters?QUERY` finds.
fn search(archive: &mut GameArchive, query: &str) -> FoundGames {
    let search = GameSearch { rows: 10, ..GameSearch::read(&chuhe_links::Query(query.into())) };
    let MastersAnswer::Found(found) = ask(archive, MastersQuestion::Search(search)) else {
        panic!("{query} has no answer");
    };
    found
}
