//! 弈天's MXQ: a run of short strings.

use std::borrow::Cow;
use std::iter;

use super::bytes::{ByteReader, gbk};
use super::draft::{Draft, MoveSource, ROOT, RawPoint};
use super::{ReadError, outcome};
use crate::notation::Spelling;
use crate::{Header, Problem};

/// The moves begin within this many strings.
const MAX_HEADERS: usize = 32;

fn strings(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut bytes = ByteReader(file);
    iter::from_fn(move || bytes.array().and_then(|[length]| bytes.take(length.into())))
}

/// Any text can be cut into such strings, but its lines then run across them.
pub(super) fn is_mxq(file: &[u8]) -> bool {
    strings(file)
        .take(MAX_HEADERS)
        .take_while(|string| !string.contains(&b'\n'))
        .any(|string| string == b"Moves")
}

fn point(file: u8, rank: u8) -> RawPoint {
    (file.wrapping_sub(b'0'), rank.wrapping_sub(b'A'))
}

pub(super) fn read(file: &[u8]) -> Result<Draft<'_>, ReadError> {
    let mut draft = Draft::new();
    let mut strings = strings(file);
    let headers: Vec<Cow<str>> = strings.by_ref().take_while(|s| s != b"Moves").map(gbk).collect();
    if let [room, date, pairing, ..] = &headers[..] {
        draft.headers.set(Header::Site, room);
        draft.headers.set(Header::Date, date);
        // The pairing reads `red-负-black`, and names may have dashes of their own.
        for result in ["胜", "负", "和"] {
            if let Some((red, black)) = pairing.split_once(&format!("-{result}-")) {
                draft.headers.set(Header::Red, red);
                draft.headers.set(Header::Black, black);
                draft.outcome = outcome::from_field(result);
            }
        }
    }
    let mut last = ROOT;
    for string in strings {
        let source = match *string {
            [b'E', b'n', b'd', b's'] => return Ok(draft),
            [a, b, b'-', c, d] => MoveSource::Points(point(a, b), point(c, d)),
            _ => MoveSource::Text(str::from_utf8(string).unwrap_or("?"), Spelling::default()),
        };
        last = draft.add(last, source)?;
    }
    draft.problems.push(Problem::CutShort);
    Ok(draft)
}
