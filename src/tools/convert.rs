//! `convert`: game records from any format that Chuhe opens to any that it writes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chuhe_records::write::Format;
use chuhe_records::{Notation, Record, read};
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantNames;

#[derive(Clone, Copy, ValueEnum)]
enum OutputFormat {
    Pgn,
    Text,
    Fen,
    Dhtmlxq,
    Xqf,
}

#[derive(clap::Args)]
pub struct ConvertArgs {
    /// The format to write to standard output
    #[arg(long, value_enum, default_value_t = OutputFormat::Pgn)]
    to: OutputFormat,
    /// The notation of PGN and text
    #[arg(long, default_value = "simplified", value_parser = notation_parser())]
    notation: Notation,
    /// Files to read; `-` is standard input
    #[arg(default_value = "-")]
    files: Vec<PathBuf>,
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::VARIANTS).try_map(|name| name.parse::<Notation>())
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

pub fn run(args: &ConvertArgs) -> Result<()> {
    let format = match args.to {
        OutputFormat::Pgn => Format::Pgn(args.notation),
        OutputFormat::Text => Format::Text(args.notation),
        OutputFormat::Fen => Format::Fen,
        OutputFormat::Dhtmlxq => Format::DhtmlXq,
        OutputFormat::Xqf => Format::Xqf,
    };
    let mut records = Vec::new();
    for path in &args.files {
        records.extend(open(path).with_context(|| format!("cannot read {}", path.display()))?);
    }
    Ok(io::stdout().write_all(&format.write(&records)?)?)
}
