//! A played game.

use chuhe_game::clock::Clock;
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{Match, Millis, Player, Seat};
use chuhe_records::Summary;
use chuhe_rules::{BySide, GameResult, Move, Side};
use serde::{Deserialize, Serialize};

use super::moves::{pack, unpack};
use super::terms::{HandicapV1, TimeControlV1};
use crate::store::{Document, StoredFormat, Unreadable};

/// A stored [`Match`] that has not been replayed, which is enough to list it.
pub type SavedGame = GameV1;

plain_document!(SavedGame, "game");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameV1 {
    /// The FEN before the first move, where it is not the handicap's.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// Red's extra moves under the handicap, packed.
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<String>,
    moves: String,
    handicap: HandicapV1,
    names: [String; 2],
    /// The computer's level on each side; 0 for a person.
    levels: [u8; 2],
    /// Which sides were played on another device.
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<[bool; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockV1>,
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<CauseV1>,
    assisted: bool,
    flipped: bool,
    /// When the game was set up.
    pub created: Millis,
    /// When it was last played in.
    pub updated: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ClockV1 {
    control: TimeControlV1,
    spent: [Vec<u64>; 2],
    banked: u64,
    since: Option<u64>,
}

frozen_enum! {
    CauseV1 for Cause {
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        PerpetualCheck = "perpetual-check",
        PerpetualChase = "perpetual-chase",
        Repetition = "repetition",
        NoAttackers = "insufficient-material",
        MoveLimit = "move-limit",
        Resignation = "resignation",
        Agreement = "agreement",
        Timeout = "timeout",
        Recorded = "recorded",
    }
}

impl StoredFormat for GameV1 {
    const VERSION: u32 = 1;
}

impl Document for Match {
    const KIND: &'static str = SavedGame::KIND;
    type Format = SavedGame;

    fn to_format(&self) -> SavedGame {
        let remote = self.seats.0.each_ref().map(|seat| seat.player == Player::Remote);
        SavedGame {
            start: self.terms().from.map(|game| game.start().to_string()),
            head_start: Some(pack(self.head_start().iter().copied())).filter(|it| !it.is_empty()),
            moves: pack(self.game().moves()),
            handicap: self.handicap().into(),
            names: self.seats.0.clone().map(|seat| seat.name),
            levels: self.seats.0.each_ref().map(|seat| seat.level().unwrap_or(0)),
            remote: remote.contains(&true).then_some(remote),
            clock: self.clock.clone().map(|Clock { control, spent, banked, since }| ClockV1 {
                control: control.into(),
                spent: spent.0,
                banked,
                since,
            }),
            result: GameResult::score_of(self.result()).into(),
            reason: self.outcome().map(|outcome| outcome.cause.into()),
            assisted: self.assisted,
            flipped: self.bottom == Side::Black,
            created: self.created,
            updated: self.updated,
        }
    }

    fn from_format(saved: SavedGame) -> Result<Match, Unreadable> {
        saved.replay()
    }
}

impl SavedGame {
    /// The whole match, unless its moves prove to be damaged.
    pub fn replay(&self) -> Result<Match, Unreadable> {
        let start = self.start.as_deref().map(str::parse).transpose();
        let head_start = unpack(self.head_start.as_deref().unwrap_or_default());
        let is_unfinished = self.reason.is_none() && self.result == GameResult::score_of(None);
        let has_result = is_unfinished || self.outcome().is_some();
        let (Ok(start), Some(head_start), Some(moves), true) =
            (start, head_start, unpack(&self.moves), has_result)
        else {
            return Err(Unreadable::Damaged);
        };
        let mut played = Match::restore(self.handicap(), start, &head_start, &moves)
            .map_err(|_| Unreadable::Damaged)?;
        played.set_outcome(self.outcome());
        played.clock = self.clock.clone().map(|ClockV1 { control, spent, banked, since }| Clock {
            control: control.into(),
            spent: BySide(spent),
            banked,
            since,
        });
        (played.seats, played.assisted, played.bottom) =
            (self.seats(), self.assisted, self.bottom());
        (played.created, played.updated) = (self.created, self.updated);
        Ok(played)
    }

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

    /// The handicap.
    pub fn handicap(&self) -> Handicap {
        self.handicap.into()
    }

    /// The side that was at the bottom of the screen.
    pub fn bottom(&self) -> Side {
        if self.flipped { Side::Black } else { Side::Red }
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { result: GameResult::from_score(&self.result)?, cause: self.reason?.into() })
    }

    /// How many plies were played.
    pub fn plies(&self) -> usize {
        self.moves.len() / 2
    }

    fn has_usual_start(&self) -> bool {
        self.start.is_none() && self.handicap == HandicapV1::None
    }

    /// Its first moves, as a record's [`Summary`] has them.
    pub(crate) fn first_moves(&self) -> Vec<Move> {
        let first = self.moves.get(..2 * Summary::FIRST_PLIES).unwrap_or(&self.moves);
        unpack(first).filter(|_| self.has_usual_start()).unwrap_or_default()
    }

    /// Whether nothing has happened in it that anybody could miss.
    pub fn is_blank(&self) -> bool {
        self.moves.is_empty() && self.start.is_none() && self.head_start.is_none()
    }

    /// Whether it counts for the rating: a game against the computer that was played to its end,
    /// with no help, no odds and no quick handshake.
    pub fn is_rated(&self) -> bool {
        let is_against_computer = (self.levels[0] == 0) != (self.levels[1] == 0);
        let is_handshake = self.reason == Some(CauseV1::Agreement) && self.plies() < 40;
        let is_fair = !self.assisted && self.has_usual_start() && !is_handshake;
        is_against_computer && self.reason.is_some() && !self.is_blank() && is_fair
    }
}
