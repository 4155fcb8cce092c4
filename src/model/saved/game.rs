//! A played game as it is stored.

use chuhe_records::Summary;
use chuhe_rules::{BySide, Game, Move, Side};
use serde::{Deserialize, Serialize};

use super::moves::{pack, unpack};
use crate::Millis;
use crate::clock::Clock;
use crate::handicap::Handicap;
use crate::outcome::{Cause, Outcome, Score};
use crate::play::{Player, Seat, Table};
use crate::store::{Document, Unreadable};

/// Enough to list a game without replaying it, and to rebuild its [`Table`] by replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// The FEN before the first move, where it is not the handicap's.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// Red's extra moves under the handicap, packed.
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<String>,
    moves: String,
    /// The handicap.
    pub handicap: Handicap,
    names: [String; 2],
    /// The computer's level on each side; 0 for a person.
    levels: [u8; 2],
    /// Which sides were played on another device.
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<[bool; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    result: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Cause>,
    /// Whether a hint, an undo or another game's moves were used.
    pub assisted: bool,
    pub(super) flipped: bool,
    /// When the game was set up.
    pub created: Millis,
    /// When it was last played in.
    pub updated: Millis,
}

impl Document for SavedGame {
    const KIND: &'static str = "game";
    const VERSION: u32 = 1;
}

impl From<&Table> for SavedGame {
    fn from(table: &Table) -> SavedGame {
        SavedGame {
            start: table.terms().from.map(|game| game.start().to_string()),
            head_start: Some(pack(table.head_start.iter().copied()))
                .filter(|moves| !moves.is_empty()),
            moves: pack(table.game.moves()),
            handicap: table.handicap,
            names: table.seats.0.clone().map(|seat| seat.name),
            levels: Side::ALL.map(|side| table.seats[side].level().unwrap_or(0)),
            remote: table.is_remote().then(|| Side::ALL.map(|side| !table.seats[side].is_here())),
            clock: table.clock.clone(),
            result: Score::of(table.outcome),
            reason: table.outcome.map(|outcome| outcome.cause),
            assisted: table.assisted,
            flipped: table.bottom == Side::Black,
            created: table.created,
            updated: table.updated,
        }
    }
}

impl SavedGame {
    /// Who played.
    pub fn seats(&self) -> BySide<Seat> {
        BySide::from_fn(|side| Seat {
            player: match self.levels[side as usize] {
                0 if self.remote.is_some_and(|remote| remote[side as usize]) => Player::Remote,
                0 => Player::Here,
                level => Player::Computer(level),
            },
            name: self.names[side as usize].clone(),
        })
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.reason.map(|cause| Outcome { winner: self.result.winner(), cause })
    }

    /// How many plies were played.
    pub fn plies(&self) -> usize {
        self.moves.len() / 2
    }

    fn has_usual_start(&self) -> bool {
        self.start.is_none() && self.handicap == Handicap::None
    }

    /// Its first moves, as a record's [`Summary`] has them.
    pub(super) fn first_moves(&self) -> Vec<Move> {
        let first = self.moves.get(..2 * Summary::FIRST_PLIES).unwrap_or(&self.moves);
        unpack(first).filter(|_| self.has_usual_start()).unwrap_or_default()
    }

    /// Whether nothing has happened in it that anybody could miss.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.start.is_none() && self.head_start.is_none()
    }

    /// Whether it says something of the player's strength: no help, no odds, no quick handshake.
    pub fn is_fair_test(&self) -> bool {
        let is_handshake = self.reason == Some(Cause::Agreement) && self.plies() < 40;
        !self.assisted && self.has_usual_start() && !is_handshake
    }

    /// Whether it counts for the rating: a fair test against the computer, played to its end.
    pub fn is_rated(&self) -> bool {
        let is_against_computer = (self.levels[0] == 0) != (self.levels[1] == 0);
        is_against_computer && self.reason.is_some() && !self.is_blank() && self.is_fair_test()
    }

    /// Replays it.
    pub fn table(&self) -> Result<Table, Unreadable> {
        self.replay().ok_or(Unreadable::Damaged)
    }

    fn replay(&self) -> Option<Table> {
        let start =
            self.start.as_ref().map_or(Ok(self.handicap.start()), |fen| fen.parse()).ok()?;
        let mut table = Table {
            seats: self.seats(),
            handicap: self.handicap,
            head_start: Vec::new(),
            game: Game::new(start),
            clock: self.clock.clone(),
            outcome: self.outcome(),
            assisted: self.assisted,
            bottom: if self.flipped { Side::Black } else { Side::Red },
            created: self.created,
            updated: self.updated,
        };
        for mv in unpack(self.head_start.as_deref().unwrap_or_default())? {
            table.take_extra_move(mv).then_some(())?;
        }
        for mv in unpack(&self.moves)? {
            table.game.play(mv).ok()?;
        }
        Some(table)
    }
}
