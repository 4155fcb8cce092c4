//! The job of writing a file.

use chuhe_records::write::Format;
use chuhe_records::{Notation, Record};

use super::{FileFormat, JobFailure, JobReport};

/// One file of records that are given in their compact form.
pub fn export(
    records: &[String],
    format: FileFormat,
    notation: Notation,
) -> Result<Vec<u8>, JobReport> {
    let records: Result<Vec<_>, _> =
        records.iter().map(|text| Record::from_compact(text)).collect();
    let records = records
        .map_err(|_| JobReport::Failed(JobFailure::Damaged, "Chuhe".into(), String::new()))?;
    let format = match format {
        FileFormat::Pgn => Format::Pgn(notation),
        FileFormat::Text => Format::Text(notation),
        FileFormat::DhtmlXq => Format::DhtmlXq,
        FileFormat::Xqf => Format::Xqf,
        FileFormat::Fen => Format::Fen,
    };
    format.write(&records).map_err(|_| JobReport::failed(JobFailure::NotForXqf))
}
