//! What a composition asks of the player.

use chuhe_game::material::piece_value;
use chuhe_records::{NodeId, Record};
use chuhe_rules::{GameResult, Position, Role, Setup, Side};

/// A start with so many pieces at home is a game at odds, and no composition.
const AT_HOME_IN_A_GAME: usize = 24;

/// What the book says can be had from its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// That side wins.
    Win(Side),
    /// That side holds a draw.
    Hold(Side),
}

fn attackers(setup: &Setup, side: Side) -> i32 {
    let attacks = |role| !matches!(role, Role::General | Role::Advisor | Role::Elephant);
    let pieces = setup.pieces().filter(|(_, piece)| piece.side == side && attacks(piece.role));
    pieces.map(|(_, piece)| piece_value(piece.role)).sum()
}

impl Aim {
    /// That of a composition whose result is stated, or shown by its line.
    pub fn of(record: &Record) -> Option<Aim> {
        let (start, usual) = (record.start(), Position::default().setup());
        let at_home = start.pieces().filter(|&(at, piece)| usual.board[at.index()] == Some(piece));
        let mut game = record.start_game().ok().filter(|game| game.verdict().is_none())?;
        if at_home.count() >= AT_HOME_IN_A_GAME {
            return None;
        }
        record.main_line().try_for_each(|mv| game.play(mv).map(drop)).ok()?;
        if let GameResult::Win(winner) =
            record.outcome.or_else(|| Some(GameResult::of(game.verdict()?.winner)))?
        {
            return Some(Aim::Win(winner));
        }
        // In a composed draw the first player gives pieces up to escape. In a textbook ending they
        // keep their lead and get nowhere, and it is the other side that has something to learn.
        let (first, end) =
            (start.turn, record.position(record.line_end(NodeId::ROOT)).ok()?.setup());
        let leads = |setup| attackers(setup, first) > attackers(setup, !first);
        let has_paid =
            attackers(start, first) - attackers(&end, first) > piece_value(Role::Soldier);
        Some(Aim::Hold(if leads(start) && !has_paid { !first } else { first }))
    }

    /// The player's side.
    pub fn side(self) -> Side {
        let (Aim::Win(side) | Aim::Hold(side)) = self;
        side
    }

    /// Whether a game with that winner, or none, meets it.
    pub(super) fn is_met_by(self, winner: Option<Side>) -> bool {
        winner.map_or(matches!(self, Aim::Hold(_)), |winner| winner == self.side())
    }
}
