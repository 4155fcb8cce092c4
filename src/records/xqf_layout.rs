//! Where things are in the header of an XQF file, for its reader and its writer.

use std::ops::Range;

use chuhe_rules::{GameResult, Side};

use crate::Header;

pub(crate) const HEADER_LENGTH: usize = 1024;
pub(crate) const VERSION: usize = 2;
/// The last version that is not scrambled.
pub(crate) const PLAIN_VERSION: u8 = 10;
pub(crate) const PIECES: usize = 16;
pub(crate) const TURN: usize = 50;
pub(crate) const RESULT: usize = 51;
/// The results that are stored as 1, 2 and 3, here and in CCBridge's files. A 0 is no result.
pub(crate) const RESULTS: [GameResult; 3] =
    [GameResult::Win(Side::Red), GameResult::Win(Side::Black), GameResult::Draw];
pub(crate) const KIND: usize = 64;
/// What is added to the point that a move leaves, and to the point that it reaches.
pub(crate) const MOVE_OFFSETS: [u8; 2] = [24, 32];

/// Each slot holds a length byte and text. The title takes in the 64 spare bytes after its own 64,
/// as long titles in real files do.
pub(crate) const TEXTS: [(Header, Range<usize>); 11] = [
    (Header::Title, 80..208),
    (Header::Event, 208..272),
    (Header::Date, 272..288),
    (Header::Site, 288..304),
    (Header::Red, 304..320),
    (Header::Black, 320..336),
    (Header::TimeControl, 336..400),
    (Header::RedTime, 400..416),
    (Header::BlackTime, 416..432),
    (Header::Annotator, 464..480),
    (Header::Author, 480..496),
];
