//! XQStudio's XQF, plain or scrambled.

use chuhe_rules::Side;

use super::bytes::{ByteReader, gbk};
use super::draft::{Draft, FlaggedTree, MoveSource, RawPoint, square};
use super::{ReadError, outcome};
use crate::xqf_layout::{
    HEADER_LENGTH, MOVE_OFFSETS, PIECES, PLAIN_VERSION, RESULT, TEXTS, TURN, VERSION,
};
use crate::{Problem, piece_order};

/// The format masks its key stream with this text.
const STREAM_MASK: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

/// A text may begin with `XQ` too, but has no zeros.
pub(super) fn is_xqf(file: &[u8]) -> bool {
    file.starts_with(b"XQ") && file.iter().take(HEADER_LENGTH).any(|&byte| byte == 0)
}

/// What a scrambled file adds to its numbers. A plain file adds nothing.
#[derive(Default)]
struct XqfKeys {
    piece: u8,
    from: u8,
    to: u8,
    comment: usize,
    stream: [u8; 32],
}

impl XqfKeys {
    fn of(header: &[u8]) -> XqfKeys {
        let (mask, ors, seeds) = (header[3], &header[8..12], &header[12..16]);
        let derive = |seed: u8, previous: u8| {
            ((54 * u32::from(seed).pow(2) + 221) * u32::from(previous)) as u8
        };
        let piece = derive(seeds[1], seeds[1]);
        let from = derive(seeds[2], piece);
        XqfKeys {
            piece,
            from,
            to: derive(seeds[3], from),
            comment: usize::from(u16::from_be_bytes([seeds[0], seeds[1]])) % 32000 + 767,
            stream: std::array::from_fn(|i| STREAM_MASK[i] & (seeds[i % 4] & mask | ors[i % 4])),
        }
    }
}

fn point(stored: u8, key: u8) -> RawPoint {
    let byte = stored.wrapping_sub(key);
    (byte / 10, byte % 10)
}

pub(super) fn read(file: &[u8]) -> Result<Draft<'static>, ReadError> {
    let (header, body) = file.split_at_checked(HEADER_LENGTH).ok_or(ReadError::Damaged("XQF"))?;
    let is_plain = header[VERSION] <= PLAIN_VERSION;
    let keys = if is_plain { XqfKeys::default() } else { XqfKeys::of(header) };

    let mut draft = Draft::new();
    let mut pieces = header[PIECES..PIECES + 32].to_vec();
    if header[VERSION] >= 12 {
        pieces.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    draft.start = piece_order::setup(|index| square(point(pieces[index], keys.piece)));
    draft.start.turn = if header[TURN] == 1 { Side::Black } else { Side::Red };
    draft.outcome = outcome::from_code(header[RESULT].into());
    for (name, slot) in TEXTS {
        let (length, text) = (usize::from(header[slot.start]), &header[slot][1..]);
        let text = text[..length.min(text.len())].split(|&byte| byte == 0).next();
        draft.headers.set(name, &gbk(text.unwrap_or_default()));
    }

    let unmasked = body.iter().zip(keys.stream.iter().cycle());
    let body: Vec<u8> = unmasked.map(|(byte, &key)| byte.wrapping_sub(key)).collect();
    let mut body = ByteReader(&body);
    let mut tree = FlaggedTree::new();
    let (next_flag, alternative_flag) = if is_plain { (0xf0, 0x0f) } else { (0x80, 0x40) };
    while !tree.is_whole() {
        let Some([from, to, flags, _]) = body.array() else {
            // Some programs promise a first move even when there is none.
            if draft.move_count() > 0 || !body.0.is_empty() {
                draft.problems.push(Problem::CutShort);
            }
            break;
        };
        let source = MoveSource::Points(
            point(from.wrapping_sub(MOVE_OFFSETS[0]), keys.from),
            point(to.wrapping_sub(MOVE_OFFSETS[1]), keys.to),
        );
        let entry =
            tree.add(&mut draft, source, flags & next_flag != 0, flags & alternative_flag != 0)?;
        if is_plain || flags & 0x20 != 0 {
            let length = body.number().and_then(|length| length.checked_sub(keys.comment));
            let Some(comment) = length.and_then(|length| body.take(length)) else {
                draft.problems.push(Problem::CutShort);
                break;
            };
            draft.comment(entry, &gbk(comment));
        }
    }
    Ok(draft)
}
