//! Files and pasted text, to records. The format is told by content.

mod archive;
mod bytes;
mod cbf;
mod cbl;
mod cbr;
mod che;
mod dhtmlxq;
mod draft;
mod encoding;
mod mxq;
mod old_cbl;
mod outcome;
mod pfc;
mod replay;
mod sink;
mod text;
mod xml;
mod xqf;

use chuhe_rules::FenError;

use crate::{MAX_MOVES, Record};
pub use archive::{ArchivedFile, is_archive, unpack};
use sink::RecordSink;
pub(crate) use text::labelled_value;

/// The largest file, and the most that a compressed one may unpack to.
pub const MAX_BYTES: usize = 32 << 20;
/// The most records in one file.
pub const MAX_RECORDS: usize = 100_000;

/// Why a file gives no records, or no more of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is nothing in it but blanks.
    #[error("the file is empty")]
    Empty,
    /// It is larger than [`MAX_BYTES`].
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    /// It unpacks to more than [`MAX_BYTES`].
    #[error("the file unpacks to more than {} MB", MAX_BYTES >> 20)]
    Swells,
    /// One of its records has more than [`MAX_MOVES`] moves.
    #[error("a record has more than {MAX_MOVES} moves")]
    TooManyMoves,
    /// It has more than [`MAX_RECORDS`] records.
    #[error("the file has more than {MAX_RECORDS} records")]
    TooManyRecords,
    /// It is neither text nor a known binary format.
    #[error("this is no known kind of record; if it is text, save it as UTF-8")]
    UnknownFormat,
    /// It is a text or a library that holds no moves and no position.
    #[error("no moves and no position were found")]
    NoRecord,
    /// It begins as the named format, but is cut short or broken before its first record.
    #[error("the {0} file is damaged")]
    Damaged(&'static str),
    /// It is in an archive, behind a password.
    #[error("the file is locked with a password")]
    Locked,
    /// The start of its only record is a drawn board that lacks rows, or does not show the sides.
    #[error("the drawn board lacks rows, or does not tell Red's pieces from Black's")]
    Diagram,
    /// The start of its only record is a FEN that cannot be read.
    #[error(transparent)]
    Fen(#[from] FenError),
}

/// How far reading has come, in a unit that depends on the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The part that is done. It never falls, and is `total` with the last record.
    pub done: usize,
    /// The whole, which is never 0.
    pub total: usize,
}

/// Hands each record of a file to `visit` as it is read, so that only one is in memory at a time.
/// On success there was at least one. A limit may be met after some were handed over.
pub fn each(file: &[u8], mut visit: impl FnMut(Record, Progress)) -> Result<(), ReadError> {
    if file.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut sink = RecordSink::new(&mut visit);
    if is_archive(file) {
        let files = unpack(file, MAX_BYTES)?;
        for (done, ArchivedFile { content, .. }) in files.iter().enumerate() {
            sink.part = Progress { done, total: files.len() };
            match read_file(content.as_ref().map_err(Clone::clone)?, &mut sink) {
                Err(ReadError::Empty | ReadError::NoRecord | ReadError::UnknownFormat) => {}
                outcome => outcome?,
            }
        }
    } else {
        read_file(file, &mut sink)?;
    }
    sink.finish()
}

fn read_file(file: &[u8], sink: &mut RecordSink) -> Result<(), ReadError> {
    if xqf::is_xqf(file) {
        sink.put_only(xqf::read(file)?)
    } else if file.starts_with(cbr::SIGNATURE) {
        sink.put_only(cbr::read(file)?)
    } else if file.starts_with(cbl::SIGNATURE) {
        cbl::read(file, sink)
    } else if file.starts_with(old_cbl::SIGNATURE) {
        old_cbl::read(file, sink)
    } else if mxq::is_mxq(file) {
        sink.put_only(mxq::read(file)?)
    } else {
        read_text(&encoding::decode(file), sink)
    }
}

/// Like [`each`], for text that needs no decoding, such as what a player pastes.
pub fn each_in_text(text: &str, mut visit: impl FnMut(Record, Progress)) -> Result<(), ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut sink = RecordSink::new(&mut visit);
    read_text(text, &mut sink)?;
    sink.finish()
}

/// All the records of a file: at least one.
///
/// ```
/// use chuhe_records::{Header, read};
/// use chuhe_rules::GameResult;
///
/// let records = read::all("红方：许银川\n1. 炮二平五 马8进7 和棋".as_bytes())?;
/// assert_eq!(records[0].headers.get(Header::Red), Some("许银川"));
/// assert_eq!((records[0].move_count(), records[0].outcome), (2, Some(GameResult::Draw)));
/// # Ok::<(), read::ReadError>(())
/// ```
pub fn all(file: &[u8]) -> Result<Vec<Record>, ReadError> {
    let mut records = Vec::new();
    each(file, |record, _| records.push(record))?;
    Ok(records)
}

fn read_text(text: &str, sink: &mut RecordSink) -> Result<(), ReadError> {
    // Old programs pad a file with zeros, or end it with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\x1a']).trim();
    let is_xml = text.starts_with('<');
    if text.is_empty() {
        Err(ReadError::Empty)
    } else if text.contains('\0') {
        Err(ReadError::UnknownFormat)
    } else if is_xml && text.contains("<ChineseChessRecord") {
        sink.put_only(cbf::read(text)?)
    } else if is_xml && pfc::is_pfc(text) {
        sink.put_only(pfc::read(text)?)
    } else if dhtmlxq::is_dhtmlxq(text) && !text::starts_with_tag(text) {
        dhtmlxq::read(text, sink)
    } else if che::is_che(text) {
        sink.put_only(che::read(text)?)
    } else if dhtmlxq::is_bare_moves(text) {
        sink.put_only(dhtmlxq::read_bare_moves(text)?)
    } else {
        text::read(&encoding::with_usual_characters(text), sink)
    }
}
