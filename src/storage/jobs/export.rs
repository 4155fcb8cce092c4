//! The job of writing a file.

use chuhe_records::read::MAX_BYTES;
use chuhe_records::write::{Format, WriteError};
use chuhe_records::{Notation, Record};

use super::{FileFormat, JobFailure, JobReport};

/// One file of records that are given in their compact form, unless it could not be opened again.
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
    let file = format.write(&records).map_err(|error| match error {
        WriteError::Jieqi => JobReport::failed(JobFailure::NotForJieqi),
        WriteError::NotOneRecord | WriteError::TooManyPieces => {
            JobReport::failed(JobFailure::NotForXqf)
        }
    })?;
    if file.len() > MAX_BYTES {
        return Err(JobReport::failed(JobFailure::TooLargeToWrite));
    }
    Ok(file)
}
