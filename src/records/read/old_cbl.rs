//! The library of early CCBridge: one zlib stream of records.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::bytes::{ByteReader, gbk};
use super::draft::{Draft, MoveSource, ROOT, from_top, square};
use super::{MAX_BYTES, ReadError, RecordSink, outcome};
use crate::{Header, Problem, piece_order};

pub(super) const SIGNATURE: &[u8] = b"CCBridge\x15\0\0\0";

const DAMAGED: ReadError = ReadError::Damaged("CBL");
/// The length of the two dates that a library and each record carry.
const DATES: usize = 38;

fn texts<const N: usize>(bytes: &mut ByteReader) -> Option<[String; N]> {
    let texts = (0..N).map(|_| Some(gbk(bytes.counted()?).replace("||", "\n")));
    texts.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn unpack(file: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut packed = ByteReader(file.get(16..).ok_or(DAMAGED)?);
    if packed.number().ok_or(DAMAGED)? > MAX_BYTES {
        return Err(ReadError::Swells);
    }
    // The stated size may lie, so the stream is held to the limit as well.
    decompress_to_vec_zlib_with_limit(packed.0, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReadError::Swells,
        _ => DAMAGED,
    })
}

/// Reads the library's own header, and gives the number of records.
fn record_count(library: &mut ByteReader) -> Option<usize> {
    texts::<5>(library)?;
    library.take(DATES)?;
    let count = library.number()?;
    library.counted()?;
    Some(count)
}

/// Reads all of a record but its moves, and gives their bytes.
fn head<'a>(record: &mut ByteReader<'a>) -> Option<(Draft<'static>, &'a [u8])> {
    let mut draft = Draft::new();
    let pieces: [u8; 32] = record.array()?;
    draft.start = piece_order::setup(|index| {
        let byte = pieces[index];
        square(from_top((byte >> 4).checked_sub(1)?, (byte & 15).checked_sub(1)?))
    });
    record.take(12)?;
    let [title, .., red, black] = texts::<7>(record)?;
    draft.outcome = outcome::from_code(record.number()?);
    let [annotator, _, author, _, comment] = texts(record)?;
    draft.headers.set(Header::Title, &title);
    draft.headers.set(Header::Red, &red);
    draft.headers.set(Header::Black, &black);
    draft.headers.set(Header::Annotator, &annotator);
    draft.headers.set(Header::Author, &author);
    draft.comment(ROOT, &comment);
    record.take(1 + DATES)?;
    let length = record.number()?.checked_mul(6)?;
    Some((draft, record.take(length)?))
}

fn add_moves(draft: &mut Draft, moves: &[u8], comments: &str) -> Result<(), ReadError> {
    let point = |byte: u8| from_top(byte >> 4, byte & 15);
    let mut comments = comments.split("\r\n");
    // The line last read, by ply. A ply number that fails to rise starts a variation of it.
    let mut line = vec![ROOT];
    for mv in moves.chunks_exact(6) {
        let ply = usize::from(u16::from_le_bytes([mv[0], mv[1]]));
        let Some(&parent) = line.get(ply.wrapping_sub(1)) else {
            draft.problems.push(Problem::OrphanVariation);
            break;
        };
        let entry = draft.add(parent, MoveSource::Points(point(mv[2]), point(mv[3])))?;
        draft.comment(entry, &comments.next().unwrap_or_default().replace("||", "\n"));
        line.truncate(ply);
        line.push(entry);
    }
    Ok(())
}

pub(super) fn read(file: &[u8], sink: &mut RecordSink) -> Result<(), ReadError> {
    let library = unpack(file)?;
    let mut library = ByteReader(&library);
    let count = record_count(&mut library).ok_or(DAMAGED)?;
    for index in 0..count {
        // A record's size counts its own four bytes.
        let record = library.number().and_then(|size| library.take(size.checked_sub(4)?));
        let mut record = ByteReader(record.unwrap_or_default());
        let Some((mut draft, moves)) = head(&mut record) else { return sink.cut_short("CBL") };
        add_moves(&mut draft, moves, &gbk(record.0))?;
        sink.put(draft, index + 1, count)?;
    }
    Ok(())
}
