//! A line of a record as the frames of an animation: what is seen where, and for how long.

use chuhe_game::board::{Face, Point};
use chuhe_records::{Drawing, NodeId, Record};
use chuhe_rules::{Move, Position};

/// A longer line makes no animation. The longest real games have about 400 plies.
pub const MAX_FILM_PLIES: usize = 600;

/// How far a sliding piece has come in each of its frames. It slows as it arrives.
const SLIDE: [f32; 3] = [0.35, 0.65, 0.88];
/// How long each kind of frame is shown, in hundredths of a second.
const SLIDING: u16 = 4;
const RESTING: u16 = 90;
const TO_STUDY: u16 = 200;
const LAST: u16 = 400;

/// Something that is seen on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FilmPart {
    /// A piece, either way up.
    Piece(Face),
    /// The mark where the last move began.
    Departure,
    /// The one where it ended.
    Arrival,
    /// An arrow or a ring. It stands at its tail.
    Drawing(Drawing),
}

/// One picture of an animation.
#[derive(Clone, Debug, PartialEq)]
pub struct FilmFrame {
    /// The lowest first.
    pub parts: Vec<(FilmPart, Point)>,
    /// How long it is shown, in hundredths of a second.
    pub duration: u16,
}

fn pieces(position: &Position) -> Vec<(FilmPart, Point)> {
    Face::all(&position.setup()).map(|(at, face)| (FilmPart::Piece(face), at.into())).collect()
}

fn sliding(before: &Position, mv: Move, share: f32) -> FilmFrame {
    let (from, to) = (Point::from(mv.from), Point::from(mv.to));
    let between = |from: f32, to: f32| from + (to - from) * share;
    let at = Point { file: between(from.file, to.file), rank: between(from.rank, to.rank) };
    let mut parts = pieces(before);
    parts.retain(|&(_, point)| point != from);
    parts.extend(Face::at(&before.setup(), mv.from).map(|face| (FilmPart::Piece(face), at)));
    FilmFrame { parts, duration: SLIDING }
}

fn resting(position: &Position, last: Option<Move>, drawings: &[Drawing]) -> FilmFrame {
    let mut parts = Vec::new();
    if let Some(Move { from, to, .. }) = last {
        parts.extend([(FilmPart::Departure, from.into()), (FilmPart::Arrival, to.into())]);
    }
    parts.extend(pieces(position));
    parts.extend(drawings.iter().map(|&it| (FilmPart::Drawing(it), it.from.into())));
    let duration = if last.is_none() || !drawings.is_empty() { TO_STUDY } else { RESTING };
    FilmFrame { parts, duration }
}

/// The whole line that leads through `node`, unless it is too long or its start is impossible.
pub fn film(record: &Record, node: NodeId) -> Option<Vec<FilmFrame>> {
    let line: Vec<_> = record.way_back(record.line_end(node)).collect();
    let mut position = record.position(NodeId::ROOT).ok()?;
    if line.len() > MAX_FILM_PLIES + 1 {
        return None;
    }
    let mut frames = Vec::new();
    for node in line.into_iter().rev() {
        if let Some(mv) = record.mv(node) {
            frames.extend(SLIDE.map(|share| sliding(&position, mv, share)));
            position.play_unchecked(mv);
        }
        frames.push(resting(&position, record.mv(node), record.drawings(node)));
    }
    frames.last_mut()?.duration = LAST;
    Some(frames)
}
