//! A played game.

use chuhe_game::clock::Clock;
use chuhe_game::outcome::{Cause, Outcome};
use chuhe_game::{CaptureView, Match, Player, Seat};
use chuhe_rules::{BySide, GameResult, Position, Side, Variant};
use serde::{Deserialize, Serialize};

use super::characters::{self, LAST_LEVEL};
use super::moves::{pack, unpack};
use super::terms::{CaptureViewV1, HandicapV1, RuleSetV1, TimeControlV1};
use crate::saved_game::SavedGame;
use crate::store::{Document, StoredFormat, Unreadable};

/// Version 2 is the same, less `jieqi`. Version 1 also lacks `rules`, the causes that only those bring about, and the characters
/// between the levels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameV3 {
    /// Who sees a captured face-down piece, if the game is jieqi.
    #[serde(skip_serializing_if = "Option::is_none")]
    jieqi: Option<CaptureViewV1>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<RuleSetV1>,
    /// The FEN before the first move, where it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
    /// Red's extra moves under the handicap, packed.
    #[serde(skip_serializing_if = "Option::is_none")]
    head_start: Option<String>,
    moves: String,
    handicap: HandicapV1,
    names: [String; 2],
    /// The number of the computer's character on each side; 0 for a person.
    levels: [u8; 2],
    /// Which sides were played on another device.
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<[bool; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockV1>,
    result: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<CauseV2>,
    assisted: bool,
    flipped: bool,
    created: u64,
    updated: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    random_side: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unattended: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undone: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ClockV1 {
    control: TimeControlV1,
    spent: [Vec<u64>; 2],
    banked: u64,
    since: Option<u64>,
}

frozen_enum! {
    CauseV2 for Cause {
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
        PerpetualAttack = "perpetual-attack",
        EarlyRepetition = "early-repetition",
        AllRefused = "all-refused",
        MutualChecks = "mutual-checks",
        MutualChases = "mutual-chases",
        GameLimit = "game-limit",
    }
}

impl StoredFormat for GameV3 {
    const VERSION: u32 = 3;

    fn upgrade(version: u32, json: &str) -> Result<GameV3, Unreadable> {
        if version > 0 { GameV3::decode(3, json) } else { Err(Unreadable::Damaged) }
    }

    fn version(&self) -> u32 {
        let is_between_levels = self.levels.iter().any(|&number| number > LAST_LEVEL);
        if self.jieqi.is_some() {
            3
        } else if self.rules.is_some() || is_between_levels {
            2
        } else {
            1
        }
    }
}

impl Document for SavedGame {
    const KIND: &'static str = "game";
    type Format = GameV3;

    fn to_format(&self) -> GameV3 {
        let remote = self.seats.0.each_ref().map(|seat| seat.player == Player::Remote);
        GameV3 {
            jieqi: (self.variant == Variant::Jieqi).then(|| self.captures.into()),
            rules: RuleSetV1::freeze(self.rules),
            start: self.start.as_ref().map(Position::to_string),
            head_start: Some(pack(self.head_start.iter().copied())).filter(|it| !it.is_empty()),
            moves: pack(self.moves.iter().copied()),
            handicap: self.handicap.into(),
            names: self.seats.0.clone().map(|seat| seat.name),
            levels: self
                .seats
                .0
                .each_ref()
                .map(|seat| seat.character().map_or(0, characters::freeze)),
            remote: remote.contains(&true).then_some(remote),
            clock: self.clock.clone().map(|Clock { control, spent, banked, since }| ClockV1 {
                control: control.into(),
                spent: spent.0,
                banked,
                since,
            }),
            result: GameResult::score_of(self.outcome.map(|outcome| outcome.result)).into(),
            reason: self.outcome.map(|outcome| outcome.cause.into()),
            assisted: self.assisted,
            flipped: self.bottom == Side::Black,
            created: self.created,
            updated: self.updated,
            random_side: self.has_random_side.then_some(true),
            unattended: self.is_unattended.then_some(true),
            undone: Some(self.undone).filter(|&count| count > 0),
        }
    }

    fn from_format(stored: GameV3) -> Result<SavedGame, Unreadable> {
        let moves = |packed: &str| unpack(packed).ok_or(Unreadable::Damaged);
        let start = stored.start.map(|fen| fen.parse().map_err(|_| Unreadable::Damaged));
        let seat = |side: Side| -> Result<Seat, Unreadable> {
            let player = match stored.levels[side as usize] {
                0 if stored.remote.is_some_and(|remote| remote[side as usize]) => Player::Remote,
                0 => Player::Here,
                number => Player::Computer(characters::thaw(number).ok_or(Unreadable::Damaged)?),
            };
            Ok(Seat { player, name: stored.names[side as usize].clone() })
        };
        Ok(SavedGame {
            seats: BySide([seat(Side::Red)?, seat(Side::Black)?]),
            variant: stored.jieqi.map_or(Variant::Xiangqi, |_| Variant::Jieqi),
            captures: stored.jieqi.map_or(CaptureView::Both, CaptureView::from),
            rules: RuleSetV1::thaw(stored.rules),
            handicap: stored.handicap.into(),
            start: start.transpose()?,
            head_start: moves(&stored.head_start.unwrap_or_default())?,
            moves: moves(&stored.moves)?,
            clock: stored.clock.map(|ClockV1 { control, spent, banked, since }| Clock {
                control: control.into(),
                spent: BySide(spent),
                banked,
                since,
            }),
            outcome: match (GameResult::from_score(&stored.result), stored.reason) {
                (Some(result), Some(cause)) => Some(Outcome { result, cause: cause.into() }),
                (None, None) if stored.result == GameResult::UNFINISHED => None,
                _ => return Err(Unreadable::Damaged),
            },
            assisted: stored.assisted,
            bottom: if stored.flipped { Side::Black } else { Side::Red },
            created: stored.created,
            updated: stored.updated,
            has_random_side: stored.random_side == Some(true),
            is_unattended: stored.unattended == Some(true),
            undone: stored.undone.unwrap_or(0),
        })
    }
}

impl Document for Match {
    const KIND: &'static str = SavedGame::KIND;
    type Format = GameV3;

    fn to_format(&self) -> GameV3 {
        SavedGame::from(self).to_format()
    }

    fn from_format(stored: GameV3) -> Result<Match, Unreadable> {
        SavedGame::from_format(stored)?.replay()
    }
}
