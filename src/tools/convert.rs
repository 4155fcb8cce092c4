//! `convert`: game records from any format that Chuhe opens to any that it writes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chuhe_records::write::Format;
use chuhe_records::{Notation, Record, read};
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
enum To {
    Pgn,
    Text,
    Fen,
    Dhtmlxq,
    Xqf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Moves {
    Simplified,
    Traditional,
    Wxf,
    Vietnamese,
    Iccs,
}

#[derive(clap::Args)]
pub struct Args {
    /// The format to write to standard output
    #[arg(long, value_enum, default_value_t = To::Pgn)]
    to: To,
    /// The notation of PGN and text
    #[arg(long, value_enum, default_value_t = Moves::Simplified)]
    notation: Moves,
    /// Files to read; `-` is standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
}

/// Reads a file's records, and says on standard error what is wrong with any of them.
fn open(path: &Path) -> Result<Vec<Record>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut file = Vec::new();
    // One byte past the limit is enough for the reader to refuse it.
    input.take(read::MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    let records = read::all(&file)?;
    for (record, number) in records.iter().zip(1..) {
        let impossible = record.start().validate().err().map(|error| error.to_string());
        for flaw in record.problems.iter().map(ToString::to_string).chain(impossible) {
            eprintln!("{}: record {number}: {flaw}", path.display());
        }
    }
    Ok(records)
}

pub fn run(args: &Args) -> Result<()> {
    let notation = match args.notation {
        Moves::Simplified => Notation::Simplified,
        Moves::Traditional => Notation::Traditional,
        Moves::Wxf => Notation::Wxf,
        Moves::Vietnamese => Notation::Vietnamese,
        Moves::Iccs => Notation::Iccs,
    };
    let format = match args.to {
        To::Pgn => Format::Pgn(notation),
        To::Text => Format::Text(notation),
        To::Fen => Format::Fen,
        To::Dhtmlxq => Format::DhtmlXq,
        To::Xqf => Format::Xqf,
    };
    let mut records = Vec::new();
    for path in &args.files {
        records.extend(open(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    Ok(io::stdout().write_all(&format.write(&records)?)?)
}
