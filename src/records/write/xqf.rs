//! Writing XQF, in the plain version that every reader knows.

use chuhe_rules::Square;
use encoding_rs::GB18030;

use super::WriteError;
use crate::xqf_layout::{
    HEADER_LENGTH, KIND, MOVE_OFFSETS, PIECES, PLAIN_VERSION, RESULT, RESULTS, TEXTS, TURN, VERSION,
};
use crate::{Record, piece_order};

const ABSENT: u8 = 0xff;
const ENDGAME: u8 = 3;

fn point(square: Square) -> u8 {
    10 * square.file() + square.rank()
}

/// GB18030 is GBK for all that GBK has, and keeps the rest too, such as Vietnamese.
fn encode(text: &str) -> Vec<u8> {
    GB18030.encode(text).0.into_owned()
}

/// Fills a slot with a length and as many whole characters as fit.
fn fill(slot: &mut [u8], text: &str) {
    let mut length = 0;
    for bytes in text.chars().map(|c| encode(c.encode_utf8(&mut [0; 4]))) {
        let Some(room) = slot.get_mut(1 + length..1 + length + bytes.len()) else { break };
        room.copy_from_slice(&bytes);
        length += bytes.len();
    }
    slot[0] = length as u8;
}

pub(super) fn write(record: &Record) -> Result<Vec<u8>, WriteError> {
    let mut file = vec![0; HEADER_LENGTH];
    file[..2].copy_from_slice(b"XQ");
    file[VERSION] = PLAIN_VERSION;
    let points = piece_order::points(record.start()).ok_or(WriteError::TooManyPieces)?;
    file[PIECES..PIECES + 32].copy_from_slice(&points.map(|square| square.map_or(ABSENT, point)));
    file[TURN] = record.start().turn as u8;
    let result = RESULTS.iter().position(|&result| Some(result) == record.outcome);
    file[RESULT] = result.map_or(0, |index| index as u8 + 1);
    // Some readers heed the pieces only in a record that is not a whole game.
    file[KIND] = if record.has_usual_start() { 0 } else { ENDGAME };
    for (header, slot) in TEXTS {
        // A title may overrun its own 64 bytes when read, but not every reader allows that.
        let room = slot.len().min(64);
        fill(&mut file[slot][..room], record.headers.get(header).unwrap_or_default());
    }
    for node in record.walk() {
        let [from, to] = record.mv(node).map_or([0, 0], |mv| [point(mv.from), point(mv.to)]);
        let flags =
            record.next(node).map_or(0, |_| 0xf0) | record.alternative(node).map_or(0, |_| 0x0f);
        file.extend([from + MOVE_OFFSETS[0], to + MOVE_OFFSETS[1], flags, 0]);
        let comment = encode(&record.annotation(node).replace('\n', "\r\n"));
        file.extend((comment.len() as u32).to_le_bytes());
        file.extend(comment);
    }
    Ok(file)
}
