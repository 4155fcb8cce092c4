//! What a projector shows beside the board.

use chuhe_records::{NodeId, Notation};

use super::Analysis;
use crate::line::write_move;

/// The words that go with a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Projection {
    /// The move that led there, with its number and its mark. The start has none.
    pub last_move: Option<String>,
    /// The comment on it.
    pub comment: String,
    /// The ways on, where the record forks.
    pub choices: Vec<(NodeId, String)>,
}

impl Analysis {
    /// The words of the place shown.
    pub fn projection(&self, notation: Notation) -> Projection {
        let (record, node) = (&self.record, self.node);
        let comment = record.comment(node).to_owned();
        let Ok(game) = self.game() else { return Projection { comment, ..Projection::default() } };
        let before = game.truncated(self.plies().saturating_sub(1));
        let last_move = write_move(record, node, before.position(), notation, true);
        let choice = |next| Some((next, notation.write(game.position(), record.mv(next)?)));
        let mut choices: Vec<_> = record.choices(node).filter_map(choice).collect();
        if choices.len() == 1 && record.next(node).is_some() {
            choices.clear();
        }
        Projection { last_move, comment, choices }
    }

    /// The move that is given after this one in its place, or before it. The last leads to the first.
    pub fn other_choice(&self, is_later: bool) -> Option<NodeId> {
        let choices: Vec<_> = self.record.choices(self.record.previous(self.node)?).collect();
        let place = choices.iter().position(|&choice| choice == self.node)?;
        Some(choices[(place + if is_later { 1 } else { choices.len() - 1 }) % choices.len()])
    }
}
