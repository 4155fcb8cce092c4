//! `gather`: the site's two collections, from checkouts of the public repositories that have them.
//!
//! Only moves, names, events, dates and results are taken. Comments and modern books stay behind.

mod books;
mod copies;
mod headings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chuhe_records::write::Format;
use chuhe_records::{Notation, Record, read};
use rayon::prelude::*;

use crate::collections::source;
use copies::GameCopy;

const CCPD_GAMES: &str = "Dataset/對局/大師對局";
const ZFDANG_RECORDS: &str = "app/src/main/assets/XQF";
/// Six players' games. The folders beside them are modern authors' selections.
const ZFDANG_GAMES: [&str; 7] = [
    "吕钦专集",
    "李来群专集",
    "李来群对局全集980局",
    "柳大华专集",
    "王天一专辑",
    "胡荣华对局集2000局",
    "许银川对局全集2130局",
];

#[derive(clap::Args)]
pub struct GatherArgs {
    /// A checkout of Yvonne761/Chinese-Chess-Practical-Dataset
    ccpd: PathBuf,
    /// A checkout of zfdang/chinese-chess-fish-android
    zfdang: PathBuf,
    /// The folder to write `masters.pgn` and `books/` in
    output: PathBuf,
}

/// What `take` makes of the record of each file under a folder, which may be missing. These
/// repositories have hundreds of broken files, which are passed over in silence.
fn read_folder<T: Send>(
    folder: &Path,
    take: impl Fn(Record, &Path) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let files = if folder.exists() { source::files(folder)? } else { Vec::new() };
    let read_file = |path: &PathBuf| {
        let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_note = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        let record = read::all(&file).ok().and_then(|records| records.into_iter().next());
        Ok(record.filter(|it| !is_note && source::flaw(it).is_none()).and_then(|it| take(it, path)))
    };
    files.par_iter().map(read_file).filter_map(Result::transpose).collect()
}

fn pgn(records: &[Record]) -> Result<Vec<u8>> {
    Ok(Format::Pgn(Notation::Iccs).write(records)?)
}

pub fn run(GatherArgs { ccpd, zfdang, output }: &GatherArgs) -> Result<()> {
    let zfdang = zfdang.join(ZFDANG_RECORDS);
    let mut copies = read_folder(&ccpd.join(CCPD_GAMES), |it, _| GameCopy::of(it, "ccpd"))?;
    for folder in ZFDANG_GAMES {
        copies.extend(read_folder(&zfdang.join(folder), |it, _| GameCopy::of(it, "zfdang"))?);
    }
    ensure!(!copies.is_empty(), "neither checkout has any games where they are expected");
    let copy_count = copies.len();
    let games = copies::merge(copies);
    fs::create_dir_all(output.join("books"))?;
    let written = games.par_iter().map(|game| pgn(&[game.record()?]));
    fs::write(output.join("masters.pgn"), written.collect::<Result<Vec<_>>>()?.join(&b'\n'))?;
    let mut record_count = 0;
    for (title, records) in books::read(&zfdang)? {
        record_count += records.len();
        fs::write(output.join(format!("books/{title}.pgn")), pgn(&records)?)?;
    }
    eprintln!(
        "Gathered {} games from {copy_count} copies, and {record_count} records of books",
        games.len()
    );
    Ok(())
}
