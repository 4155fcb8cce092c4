//! A valid position: its pieces, its attacks, and making and taking back moves.

use std::fmt;
use std::str::FromStr;

use crate::steps::{advisor_steps, general_steps, soldier_origins};
use crate::{
    Bitboard, BySide, Move, Occupancy, Piece, PositionError, Role, START_FEN, Setup, Side, Square,
    zobrist,
};

/// A position that can be played from. It parses from FEN and displays as FEN.
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    sides: BySide<Bitboard>,
    roles: [Bitboard; 7],
    board: [Option<Piece>; 90],
    occupancy: Occupancy,
    generals: BySide<Square>,
    turn: Side,
    key: u64,
    quiet_plies: u16,
    move_number: u16,
}

/// What [`Position::undo`] needs to take a move back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Undo {
    /// The piece that the move took.
    pub captured: Option<Piece>,
    key: u64,
    quiet_plies: u16,
}

impl Position {
    pub(crate) fn unchecked(setup: &Setup) -> Position {
        let mut position = Position {
            sides: BySide::default(),
            roles: [Bitboard::EMPTY; 7],
            board: [None; 90],
            occupancy: Occupancy::default(),
            generals: BySide([Square::E0, Square::E9]),
            turn: setup.turn,
            key: if setup.turn == Side::Black { zobrist::BLACK_TO_MOVE } else { 0 },
            quiet_plies: setup.quiet_plies,
            move_number: setup.move_number,
        };
        for (square, piece) in setup.pieces() {
            position.put(piece, square);
            position.key ^= zobrist::key(piece, square);
        }
        position
    }

    /// The position as a set-up, free to be changed.
    pub fn setup(&self) -> Setup {
        let Position { board, turn, quiet_plies, move_number, .. } = *self;
        Setup { board, turn, quiet_plies, move_number }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A hash of the placement and the side to move, the same on every platform.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key of the same position with left and right exchanged.
    pub fn mirror_key(&self) -> u64 {
        self.setup().mirrored().validate().map_or(self.key(), |mirror| mirror.key())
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
        self.board[square.index()]
    }

    /// Where that side's pieces stand.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side]
    }

    /// Where both sides' pieces of that role stand.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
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
        &self.occupancy
    }

    /// Where that side's general stands.
    #[inline]
    pub fn general(&self, side: Side) -> Square {
        self.generals[side]
    }

    /// The pieces of `by` that attack `square` when `occupancy` is what blocks and screens them.
    /// Pins are not considered.
    #[inline]
    pub fn attackers(&self, square: Square, by: Side, occupancy: &Occupancy) -> Bitboard {
        let mut found = self.far_attackers(square, by, occupancy, Bitboard::EMPTY);
        if !square.is_across_river(by) {
            found |= general_steps(square) & self.role(Role::General)
                | advisor_steps(square) & self.role(Role::Advisor)
                | occupancy.elephant_attacks(square) & self.role(Role::Elephant);
        }
        found & self.side(by)
    }

    /// Attackers among the pieces that can cross the river, with `facing` taken for chariots.
    #[inline]
    fn far_attackers(
        &self,
        square: Square,
        by: Side,
        occupancy: &Occupancy,
        facing: Bitboard,
    ) -> Bitboard {
        (occupancy.chariot_attacks(square) & (self.role(Role::Chariot) | facing)
            | occupancy.cannon_attacks(square) & self.role(Role::Cannon)
            | soldier_origins(by, square) & self.role(Role::Soldier))
            & self.side(by)
            | occupancy.horses_attacking(square, self.pieces(by, Role::Horse))
    }

    /// The pieces that attack the general of `side`. A facing general counts as one.
    #[inline]
    pub fn checkers(&self, side: Side) -> Bitboard {
        self.far_attackers(self.general(side), !side, &self.occupancy, self.role(Role::General))
    }

    /// What [`Position::checkers`] would be after `side` made that move.
    #[inline]
    pub fn checkers_after(&self, side: Side, mv: Move) -> Bitboard {
        let general = if mv.from == self.general(side) { mv.to } else { self.general(side) };
        self.far_attackers(general, !side, &self.occupancy.after(mv), self.role(Role::General))
            & !Bitboard::of(mv.to)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn in_check(&self) -> bool {
        !self.checkers(self.turn).is_empty()
    }

    /// Makes a move that is known to be legal. [`crate::Game::play`] checks first.
    #[inline]
    pub fn play_unchecked(&mut self, mv: Move) -> Undo {
        let undo =
            Undo { captured: self.take(mv.to), key: self.key, quiet_plies: self.quiet_plies };
        if let Some(piece) = self.take(mv.from) {
            self.put(piece, mv.to);
            self.key ^= zobrist::key(piece, mv.from) ^ zobrist::key(piece, mv.to);
        }
        self.quiet_plies = self.quiet_plies.saturating_add(1);
        if let Some(captured) = undo.captured {
            self.key ^= zobrist::key(captured, mv.to);
            self.quiet_plies = 0;
        }
        self.move_number = self.move_number.wrapping_add(self.turn as u16);
        self.pass();
        undo
    }

    /// Takes back the last move made.
    #[inline]
    pub fn undo(&mut self, mv: Move, undo: Undo) {
        if let Some(piece) = self.take(mv.to) {
            self.put(piece, mv.from);
        }
        if let Some(captured) = undo.captured {
            self.put(captured, mv.to);
        }
        self.turn = !self.turn;
        self.move_number = self.move_number.wrapping_sub(self.turn as u16);
        self.key = undo.key;
        self.quiet_plies = undo.quiet_plies;
    }

    /// Gives the turn to the other side, which no rule allows: it is for handicaps and for the
    /// engine's null move. The side to move must not be in check. A second pass undoes the first.
    #[inline]
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= zobrist::BLACK_TO_MOVE;
    }

    #[inline]
    fn put(&mut self, piece: Piece, square: Square) {
        self.board[square.index()] = Some(piece);
        self.sides[piece.side] |= Bitboard::of(square);
        self.roles[piece.role as usize] |= Bitboard::of(square);
        self.occupancy.insert(square);
        if piece.role == Role::General {
            self.generals[piece.side] = square;
        }
    }

    #[inline]
    fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.board[square.index()].take()?;
        self.sides[piece.side] ^= Bitboard::of(square);
        self.roles[piece.role as usize] ^= Bitboard::of(square);
        self.occupancy.remove(square);
        Some(piece)
    }
}

impl Default for Position {
    /// The usual starting position.
    fn default() -> Position {
        let Ok(position) = START_FEN.parse() else { unreachable!("the start is valid") };
        position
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
