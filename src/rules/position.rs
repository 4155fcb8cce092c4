//! A valid position: its pieces, and making and taking back moves.

use std::fmt;
use std::str::FromStr;

use crate::placement::PiecePlacement;
use crate::variant::PLAYS_JIEQI;
use crate::{
    Bitboard, Hidden, Move, Occupancy, Piece, PositionError, Role, Setup, Side, Square, Variant,
    piece_of_point, zobrist,
};

/// A position that can be played from. It parses from FEN and displays as FEN.
///
/// ```
/// use chuhe_rules::{Position, Side};
///
/// assert_eq!(Position::default().legal_moves().len(), 44);
///
/// let position: Position = "R3k4/9/9/9/9/9/9/9/9/3K5 b".parse()?;
/// assert_eq!(position.turn(), Side::Black);
/// assert!(position.in_check());
/// assert_eq!(position.to_string(), "R3k4/9/9/9/9/9/9/9/9/3K5 b - - 0 1");
/// # Ok::<(), chuhe_rules::PositionError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    placement: PiecePlacement,
    turn: Side,
    quiet_plies: u16,
    move_number: u16,
    jieqi: Option<Hidden>,
}

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// As for a move, a whole word is cheaper to pass.
#[cfg_attr(not(feature = "xiangqi-only"), repr(align(8)))]
pub struct Undo {
    /// The piece that the move took. A face-down one is given as the piece of its point.
    pub captured: Option<Piece>,
    quiet_plies: u16,
    /// Whether the mover lay face down, and whether its victim did.
    pub(crate) face_down: [bool; 2],
}

impl Position {
    pub(crate) fn unchecked(setup: &Setup) -> Position {
        let mut placement = PiecePlacement::empty();
        for (square, piece) in setup.pieces() {
            placement.put(piece, square);
        }
        let Setup { turn, quiet_plies, move_number, jieqi, .. } = *setup;
        placement.mix_key(jieqi.as_ref().map_or(0, Hidden::key));
        Position { placement, turn, quiet_plies, move_number, jieqi }
    }

    /// The position as a set-up, free to be changed.
    pub fn setup(&self) -> Setup {
        let Position { turn, quiet_plies, move_number, jieqi, .. } = *self;
        Setup { board: *self.placement.board(), turn, quiet_plies, move_number, jieqi }
    }

    #[inline]
    pub(crate) fn hidden(&self) -> Option<&Hidden> {
        self.jieqi.as_ref().filter(|_| PLAYS_JIEQI)
    }

    /// Which game it belongs to.
    #[inline]
    pub fn variant(&self) -> Variant {
        if self.jieqi.is_some() { Variant::Jieqi } else { Variant::Xiangqi }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A hash of the placement, the side to move and what is hidden, the same on every platform.
    #[inline]
    pub fn key(&self) -> u64 {
        self.placement.key() ^ zobrist::turn_key(self.turn)
    }

    /// The key of the same position with left and right exchanged.
    pub fn mirror_key(&self) -> u64 {
        self.setup().mirrored().validate().map_or(self.key(), |mirror| mirror.key())
    }

    /// The same move on the other wing if the position is its own mirror image, or else the move itself.
    pub fn twin(&self, mv: Move) -> Move {
        if self.key() == self.mirror_key() { mv.mirrored() } else { mv }
    }

    /// Plies since the last capture.
    #[inline]
    pub fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// The number of the move about to be made, from 1.
    pub fn move_number(&self) -> u16 {
        self.move_number
    }

    /// What stands on that point.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.placement.board()[square.index()]
    }

    /// Where that side's pieces stand.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.placement.side(side)
    }

    /// Where both sides' pieces of that role stand.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.placement.role(role)
    }

    /// Where that side's pieces of that role stand.
    #[inline]
    pub fn pieces(&self, side: Side, role: Role) -> Bitboard {
        self.side(side) & self.role(role)
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Side::Red) | self.side(Side::Black)
    }

    /// The taken points, in the form that attacks are looked up by.
    #[inline]
    pub fn occupancy(&self) -> &Occupancy {
        self.placement.occupancy()
    }

    /// Where that side's general stands.
    #[inline]
    pub fn general(&self, side: Side) -> Square {
        self.placement.general(side)
    }

    /// Makes a move without asking whether it is legal. An illegal one leaves a position that no
    /// game could reach, about which every later answer may be wrong. For a move from outside, use
    /// [`crate::Game::play`], or ask [`Position::check_move`] first. A face-down piece that the
    /// move does not name goes on as the piece of its point.
    ///
    /// # Panics
    ///
    /// With debug assertions, if no piece stands on `mv.from`.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        let captured = self.placement.take(mv.to);
        let mut undo = Undo { captured, quiet_plies: self.quiet_plies, face_down: [false; 2] };
        self.move_piece(mv.from, mv.to);
        if self.hidden().is_some() {
            undo.face_down = self.face_down_in(mv);
            if undo.face_down != [false; 2] {
                self.turn_over(mv, undo, mv.reveal.mover(), -1);
            }
        }
        self.quiet_plies =
            if undo.captured.is_some() { 0 } else { self.quiet_plies.saturating_add(1) };
        self.move_number = self.move_number.wrapping_add(self.turn as u16);
        self.turn = !self.turn;
        undo
    }

    /// The position after a legal move.
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.play_unchecked(mv);
        next
    }

    /// Each of those legal moves, with the position before it.
    pub fn turns(
        self,
        moves: impl Iterator<Item = Move>,
    ) -> impl Iterator<Item = (Position, Move)> {
        moves.scan(self, |position, mv| Some((std::mem::replace(position, position.after(mv)), mv)))
    }

    /// Takes back the last move made, given what [`Position::play_unchecked`] returned for it. Any
    /// other move corrupts the position.
    ///
    /// # Panics
    ///
    /// With debug assertions, if no piece stands on `mv.to`.
    #[inline]
    pub fn undo(&mut self, mv: Move, undo: Undo) {
        if PLAYS_JIEQI && undo.face_down != [false; 2] {
            self.turn_over(mv, undo, piece_of_point(mv.from), 1);
        }
        self.move_piece(mv.to, mv.from);
        if let Some(captured) = undo.captured {
            self.placement.put(captured, mv.to);
        }
        self.turn = !self.turn;
        self.move_number = self.move_number.wrapping_sub(self.turn as u16);
        self.quiet_plies = undo.quiet_plies;
    }

    /// Turns over the face-down pieces of a move that has been made, either way: the mover becomes
    /// that piece, and the pools change by so much for each identity that is told.
    #[inline(never)]
    fn turn_over(&mut self, mv: Move, undo: Undo, mover: Option<Piece>, pool_change: i8) {
        let Some(hidden) = &mut self.jieqi else { return };
        let touched = [(mv.from, mv.reveal.mover()), (mv.to, mv.reveal.captured())];
        for ((square, told), was_face_down) in touched.into_iter().zip(undo.face_down) {
            if was_face_down {
                let pool_key = told.map_or(0, |piece| hidden.change_pool(piece, pool_change));
                self.placement.mix_key(hidden.toggle(square) ^ pool_key);
            }
        }
        if let ([true, _], Some(piece)) = (undo.face_down, mover) {
            self.placement.take(mv.to);
            self.placement.put(piece, mv.to);
        }
    }

    /// Takes back a move that captured nothing, and leaves the counters as they are.
    pub(crate) fn retract(&mut self, mv: Move) {
        self.move_piece(mv.to, mv.from);
        self.pass();
    }

    /// Gives the turn to the other side, which no rule allows: it is for handicaps and for the
    /// engine's null move. The side to move must not be in check. A second pass undoes the first.
    #[inline]
    pub fn pass(&mut self) {
        self.turn = !self.turn;
    }

    /// The position with the other side to move, unless a check has to be answered.
    pub fn passed(&self) -> Option<Position> {
        (!self.in_check()).then(|| Position { turn: !self.turn, ..self.clone() })
    }

    #[inline]
    fn move_piece(&mut self, from: Square, to: Square) {
        debug_assert!(self.piece_at(from).is_some(), "no piece stands on {from}");
        if let Some(piece) = self.placement.take(from) {
            self.placement.put(piece, to);
        }
    }
}

impl Default for Position {
    /// The usual starting position.
    fn default() -> Position {
        Variant::Xiangqi.start()
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(fen: &str) -> Result<Position, PositionError> {
        Ok(fen.parse::<Setup>()?.validate()?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.setup(), f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
