//! The referee looks ahead, so that no loss by repetition comes as a surprise.

use super::cxa;
use crate::{Game, Move, MoveList, Repetition, RuleSet};

impl Game {
    /// The legal moves that lose by repetition, at once or to a reply, each with the judgement
    /// that would follow.
    pub fn forfeiting_moves(&self) -> Vec<(Move, Repetition)> {
        self.forfeiting_among(&|_| true)
    }

    /// The same, of only the moves that are `asked` about. Each costs a try of every reply.
    pub fn forfeiting_among(&self, asked: &dyn Fn(Move) -> bool) -> Vec<(Move, Repetition)> {
        if !self.history().present().any_repeated || self.rules() == RuleSet::Tiantian {
            return Vec::new();
        }
        let mover = self.position().turn();
        let lost = |game: &Game| game.final_repetition().filter(|it| it.loser() == Some(mover));
        let mut game = self.clone();
        let mut forfeits = Vec::new();
        for mv in self.position().legal_moves().into_iter().filter(|&mv| asked(mv)) {
            let judged = game.trying(mv, |game| {
                if game.verdict().is_some() {
                    return lost(game);
                }
                let mut replies = game.returning_moves().into_iter();
                replies.find_map(|reply| game.trying(reply, |game| lost(game)))
            });
            forfeits.extend(judged.map(|judged| (mv, judged)));
        }
        forfeits
    }

    /// Labels one more move that a ruling in the next two plies could need, and says whether there
    /// was one. Labels are remembered, so whoever calls this in idle moments never waits for a ruling.
    pub fn foresee(&self) -> bool {
        if self.rules() != RuleSet::Cxa {
            return false;
        }
        let mut game = self.clone();
        let mut labels_one = |mv| {
            game.trying(mv, |game| {
                let mut replies = game.returning_moves().into_iter();
                cxa::prepare_ruling(game).or_else(|| {
                    replies.find_map(|reply| game.trying(reply, |it| cxa::prepare_ruling(it)))
                })
            })
        };
        self.returning_moves().into_iter().any(|mv| labels_one(mv).is_some())
    }

    /// The legal moves into a position that has occurred before.
    fn returning_moves(&self) -> MoveList {
        let mut position = self.position().clone();
        let mut moves = position.legal_moves();
        moves.retain(|&mut mv| {
            let undo = position.play_unchecked(mv);
            let count = self.history().count(position.key());
            position.undo(mv, undo);
            count > 0
        });
        moves
    }

    fn trying<T>(&mut self, mv: Move, look: impl FnOnce(&mut Game) -> Option<T>) -> Option<T> {
        self.play(mv).ok()?;
        let seen = look(self);
        self.undo();
        seen
    }
}
