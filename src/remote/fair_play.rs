//! When the engine must keep quiet, because what it says could help in a remote game.

use chuhe_game::Millis;
use chuhe_rules::{Game, Position, Setup};

use crate::game::RemoteGame;
use crate::games::RemoteGames;

/// A game without a running clock counts as being played for this long after anything happens in it.
const SITTING: Millis = 15 * 60_000;
/// Positions that differ on no more points than this, as after two moves, are much the same.
const NEAR_POINTS: usize = 4;
/// Up to this many plies, a game from the usual start looks like any other.
const OPENING_PLIES: usize = 8;

/// Whether a position is much the same as another, however it is mirrored or turned round.
fn is_near(position: &Position, other: &Position) -> bool {
    let (board, setup) = (position.setup().board, other.setup());
    let is_like = |like: &Setup| {
        board.iter().zip(&like.board).filter(|(one, other)| one != other).count() <= NEAR_POINTS
    };
    [setup.mirrored(), setup.flipped(), setup.flipped().mirrored(), setup].iter().any(is_like)
}

/// Whether a game has gone through a position.
fn passes(game: &Game, position: &Position) -> bool {
    let mut before = game.start().clone();
    game.moves().any(|mv| {
        let is_there = before.key() == position.key();
        before.play_unchecked(mv);
        is_there
    })
}

impl RemoteGame {
    fn bars_engine(&self, searched: &Game, is_opponent: bool, now: Millis) -> bool {
        if self.is_over() || self.party().is_none() || self.view.guest().is_none() {
            return false;
        }
        let is_at_board = now.abs_diff(self.notes.updated) < SITTING
            || self.terms().is_one_sitting() && self.replay.has_begun();
        let position = self.replay.played.game().position();
        let is_distinct =
            self.terms().start.is_some() || self.replay.log.plies.len() > OPENING_PLIES;
        let is_related =
            || is_near(searched.position(), position) || is_distinct && passes(searched, position);
        if is_opponent { is_distinct && is_related() } else { is_at_board || is_related() }
    }
}

impl RemoteGames {
    /// The game of the player's on account of which the engine may not search that one.
    ///
    /// It gives no advice at all while such a game is being played, and none on that game's position
    /// until it is over. As an opponent, it only refuses to play on from there.
    pub fn barring_engine(
        &self,
        searched: &Game,
        is_opponent: bool,
        now: Millis,
    ) -> Option<&RemoteGame> {
        self.iter().find(|game| game.bars_engine(searched, is_opponent, now))
    }
}
