//! CCBridge's CBR: one record, alone in a file or within a library.

use std::borrow::Cow;

use chuhe_rules::{Piece, Role, Side};
use encoding_rs::UTF_16LE;

use super::bytes::ByteReader;
use super::draft::{Draft, FlaggedTree, MoveSource, from_top};
use super::{ReadError, outcome};
use crate::{Header, Problem};

pub(super) const SIGNATURE: &[u8] = b"CCBridge Record\0";

/// Offsets and sizes in version 2.
const TEXTS: [(Header, usize, usize); 19] = [
    (Header::Title, 180, 128),
    (Header::Event, 692, 64),
    (Header::Round, 756, 64),
    (Header::Group, 820, 32),
    (Header::Table, 852, 32),
    (Header::Date, 884, 64),
    (Header::Site, 948, 64),
    (Header::TimeControl, 1012, 64),
    (Header::Red, 1076, 64),
    (Header::RedTeam, 1140, 64),
    (Header::RedTime, 1204, 64),
    (Header::RedRating, 1268, 32),
    (Header::Black, 1300, 64),
    (Header::BlackTeam, 1364, 64),
    (Header::BlackTime, 1428, 64),
    (Header::BlackRating, 1492, 32),
    (Header::Arbiter, 1524, 64),
    (Header::Annotator, ANNOTATOR, 64),
    (Header::Author, 1780, 64),
];
const ANNOTATOR: usize = 1652;
const RESULT: usize = 2076;
const TURN: usize = 2112;
const BOARD: usize = 2120;
const TREE: usize = 2214;

/// Text up to its first zero.
pub(super) fn utf16(bytes: &[u8]) -> Cow<'_, str> {
    let length = bytes.chunks_exact(2).take_while(|unit| unit != &[0, 0]).count();
    UTF_16LE.decode_without_bom_handling(&bytes[..2 * length]).0
}

fn piece(byte: u8) -> Option<Piece> {
    use Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
    let roles = [Chariot, Horse, Elephant, Advisor, General, Cannon, Soldier];
    let side = Side::ALL.get(usize::from(byte >> 4).checked_sub(1)?)?;
    Some(Piece::new(*side, *roles.get(usize::from(byte & 15).checked_sub(1)?)?))
}

pub(super) fn read(file: &[u8]) -> Result<Draft<'static>, ReadError> {
    let is_old = file.get(19) == Some(&1);
    // Version 1 lacks 128 bytes before the title, and 128 more before the annotator.
    let at = |offset: usize| match (is_old, offset) {
        (false, _) => offset,
        (true, ..ANNOTATOR) => offset - 128,
        (true, _) => offset - 256,
    };
    let (header, body) = file.split_at_checked(at(TREE)).ok_or(ReadError::Damaged("CBR"))?;

    let mut draft = Draft::new();
    for (name, offset, size) in TEXTS {
        if !(is_old && name == Header::Arbiter) {
            draft.headers.set(name, &utf16(&header[at(offset)..][..size]));
        }
    }
    draft.outcome = outcome::from_code(header[at(RESULT)].into());
    draft.start.turn = if header[at(TURN)] == 2 { Side::Black } else { Side::Red };
    for (points, row) in draft.start.board.rchunks_mut(9).zip(header[at(BOARD)..].chunks(9)) {
        for (point, &byte) in points.iter_mut().zip(row) {
            *point = piece(byte);
        }
    }

    let point = |byte: u8| {
        if is_old { from_top(byte >> 4, byte & 15) } else { from_top(byte % 9, byte / 9) }
    };
    let mut body = ByteReader(body);
    let mut tree = FlaggedTree::new();
    while !tree.is_whole() {
        let Some([flags, _, from, to]) = body.array() else { break };
        let source = MoveSource::Points(point(from), point(to));
        // Zeros are a library's padding, after a record that promises more than it has.
        if draft.move_count() > 0 && [flags, from, to] == [0; 3] {
            break;
        }
        let entry = tree.add(&mut draft, source, flags & 1 == 0, flags & 2 != 0)?;
        if flags & 4 != 0 {
            let Some(comment) = body.counted() else {
                draft.problems.push(Problem::CutShort);
                break;
            };
            draft.comment(entry, &utf16(comment));
        }
    }
    if !tree.is_whole() {
        draft.problems.push(Problem::CutShort);
    }
    Ok(draft)
}
