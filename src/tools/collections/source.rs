//! Reads the records of a file, or of all the files under a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use chuhe_records::Record;
use chuhe_records::read::{self, ReadError};
use chuhe_rules::Variant;
use rayon::prelude::*;
use walkdir::WalkDir;

fn walk(path: &Path, depths: (usize, usize)) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(path).min_depth(depths.0).max_depth(depths.1);
    let entries = walk.follow_links(true).sort_by_file_name().into_iter();
    let shown = entries
        .filter_entry(|it| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b"."));
    shown.map(|entry| Ok(entry?.into_path())).collect()
}

/// What is directly in a folder, in the order of the names.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    walk(folder, (1, 1))
}

/// A file itself, or all the files under a folder, in the order of their paths.
pub fn files(path: &Path) -> Result<Vec<PathBuf>> {
    Ok(walk(path, (0, usize::MAX))?.into_iter().filter(|path| path.is_file()).collect())
}

/// A folder's name, or a file's without its extension.
pub fn stem(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// Why a record is unfit to publish, if it is.
pub fn flaw(record: &Record) -> Option<String> {
    if record.variant() == Variant::Jieqi {
        return Some("it is jieqi, and the collections hold only xiangqi".into());
    }
    let grave = record.problems.iter().find(|problem| problem.is_grave());
    grave.map(ToString::to_string).or_else(|| Some(record.start().validate().err()?.to_string()))
}

/// What `take` makes of each sound record, which it is given with words that locate it. Standard
/// error names what is left out. A file that holds records and cannot be read is an error.
pub fn read<T: Send>(
    path: &Path,
    take: impl Fn(Record, &str) -> Option<T> + Sync,
) -> Result<Vec<T>> {
    let read_file = |path: &PathBuf| {
        let (name, mut taken, mut number) = (path.display(), Vec::new(), 0);
        let file = fs::read(path).with_context(|| format!("cannot read {name}"))?;
        let outcome = read::each(&file, |record, _| {
            number += 1;
            let place = format!("{name}: record {number}");
            match flaw(&record) {
                Some(flaw) => eprintln!("{place} is left out: {flaw}"),
                None => taken.extend(take(record, &place)),
            }
        });
        match outcome {
            Ok(()) => {}
            Err(error @ (ReadError::Empty | ReadError::NoRecord | ReadError::UnknownFormat)) => {
                eprintln!("{name} is left out: {error}");
            }
            Err(error) => bail!("cannot read {name}: {error}"),
        }
        Ok(taken)
    };
    let all: Vec<Vec<T>> = files(path)?.par_iter().map(read_file).collect::<Result<_>>()?;
    Ok(all.into_iter().flatten().collect())
}

/// A date as `YYYYMMDD`, with zeros for what is unknown. Where the year does not come first, the
/// day cannot be told from the month, and only the year is taken.
pub fn date(text: &str) -> u32 {
    let groups = text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty());
    let numbers: Vec<u32> = groups.filter_map(|group| group.parse().ok()).collect();
    let is_year = |number: &u32| (1500..2200).contains(number);
    let (year, month, day) = match numbers[..] {
        [all, ..] if is_year(&(all / 10_000)) => (all / 10_000, all / 100 % 100, all % 100),
        [year, month, day, ..] if is_year(&year) => (year, month, day),
        [year, month] if is_year(&year) => (year, month, 0),
        _ => (numbers.into_iter().find(is_year).unwrap_or(0), 0, 0),
    };
    let month = if month <= 12 { month } else { 0 };
    year * 10_000 + month * 100 + if month > 0 && day <= 31 { day } else { 0 }
}

#[test]
fn jieqi_is_unfit_for_a_collection() {
    let flaws = ["h2e2", "h2e2N"].map(|text| flaw(&read::all(text.as_bytes()).unwrap()[0]));
    assert_eq!(flaws.map(|flaw| flaw.is_some_and(|it| it.contains("jieqi"))), [false, true]);
}

#[test]
fn a_date_is_never_guessed() {
    for (text, expected) in [
        ("1960.10.27", 19601027),
        ("1992年02月02日", 19920202),
        ("20081004", 20081004),
        ("2014-11-02 15:0", 20141102),
        ("1997.4", 19970400),
        ("2001.??.??", 20010000),
        ("2001-2002", 20010000),
        ("01/02/2024", 20240000),
        ("????.??.??", 0),
        ("1-28-83", 0),
    ] {
        assert_eq!(date(text), expected, "{text}");
    }
}
