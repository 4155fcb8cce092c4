//! What the engine is asked, and when its word is taken over the book's.

use chuhe_game::material::points;
use chuhe_rules::Move;
use chuhe_uci::{Info, Limits, Score};

use super::{Aim, PlayOut, PlayOutNotice, PlayOutPhase, Refutation};

/// The limits of a search. The wait is in milliseconds.
const NODES: u64 = 300_000;
const LONGEST_WAIT: u32 = 3000;
/// A side that is less than this ahead has no win in sight, where a chariot is 1,000.
const LEVEL: i32 = 30;
/// One that is so far ahead is winning.
const DECISIVE: i32 = 500;
/// Away from the book, a draw is held after so many plies without a capture.
const HELD_PLIES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PlayOutQuestion {
    /// What should the player do?
    Advice,
    /// What is the best reply to the player's move?
    Reply,
    /// This reply is not the book's, and seems to deny the aim. Does it seem so one move on?
    AfterReply(Info),
    /// And can the engine see the aim after the book's reply? If not, the line is beyond it.
    AfterBookReply(Info, Move),
    /// This reply mates. Would the book's own move, at the ply where the player left it, be mated too?
    AfterBookMove(Info, usize, Move),
    /// The book has ended in a draw with the player to move. Is it one?
    End,
}

impl Aim {
    /// Whether the aim seems gone to a player who has that score.
    fn seems_lost(self, score: i32) -> bool {
        match self {
            Aim::Win(_) => score < LEVEL,
            Aim::Hold(_) => score <= -DECISIVE,
        }
    }

    /// Whether it is clearly in hand.
    fn seems_safe(self, score: i32) -> bool {
        match self {
            Aim::Win(_) => score >= DECISIVE,
            Aim::Hold(_) => score > -DECISIVE / 4,
        }
    }
}

impl PlayOut {
    pub(super) fn ask(&mut self, question: PlayOutQuestion) {
        let game = match &question {
            PlayOutQuestion::Advice | PlayOutQuestion::Reply | PlayOutQuestion::End => {
                self.game.clone()
            }
            PlayOutQuestion::AfterReply(reply) => self.game.clone().followed_by(&reply.pv[..1]),
            PlayOutQuestion::AfterBookReply(_, mv) => self.game.clone().followed_by(&[*mv]),
            PlayOutQuestion::AfterBookMove(_, plies, mv) => {
                self.game.truncated(*plies).followed_by(&[*mv])
            }
        };
        self.phase = PlayOutPhase::Asking(question);
        self.commands.search(game, Limits::nodes_within(NODES, LONGEST_WAIT));
    }

    /// Whether the game has just come to the end of a line of the book's that is to be a draw.
    fn is_at_drawn_end(&self) -> bool {
        let is_at_end = self.node().is_some() && self.book_move().is_none();
        matches!(self.aim, Aim::Hold(_)) && is_at_end && self.before_last_move().is_some()
    }

    pub(super) fn look_for_end(&mut self) {
        if self.is_at_drawn_end() {
            self.ask(PlayOutQuestion::End);
        }
    }

    pub(super) fn take_answer(&mut self, question: PlayOutQuestion, line: Info) {
        let score = points(line.score);
        match question {
            PlayOutQuestion::End if self.aim.seems_lost(score) => self.await_player(true),
            PlayOutQuestion::End => self.stop(PlayOutNotice::Done),
            PlayOutQuestion::AfterReply(reply) => match self.book_move() {
                Some(mv) if self.aim.seems_lost(score) => {
                    self.ask(PlayOutQuestion::AfterBookReply(reply, mv))
                }
                None if self.aim.seems_lost(score) => self.refute(reply),
                book_move => self.reply_with(book_move.unwrap_or(reply.pv[0]), false),
            },
            PlayOutQuestion::AfterBookReply(reply, _) if self.aim.seems_safe(score) => {
                self.refute(reply)
            }
            PlayOutQuestion::AfterBookReply(_, mv) => self.reply_with(mv, false),
            PlayOutQuestion::AfterBookMove(..) if matches!(line.score, Score::Mate(1..)) => {
                self.stop(PlayOutNotice::Refuted(Refutation::AlreadyLost));
            }
            PlayOutQuestion::AfterBookMove(reply, ..) => self.mate(&reply),
            _ if line.pv.is_empty() => self.phase = PlayOutPhase::Stalled(question),
            PlayOutQuestion::Advice => {
                self.phase = PlayOutPhase::Turn(PlayOutNotice::Hint(line.pv[0]))
            }
            PlayOutQuestion::Reply if self.node().is_some() => self.answer_book(line),
            PlayOutQuestion::Reply => self.answer_own_move(line),
        }
    }

    fn refute(&mut self, reply: Info) {
        let mates = matches!(reply.score, Score::Mate(1..));
        self.stop(PlayOutNotice::Refuted(Refutation::Reply(reply.pv, mates)));
    }

    fn mate(&mut self, reply: &Info) {
        let moves = if let Score::Mate(moves) = reply.score { moves.unsigned_abs() } else { 0 };
        self.stop(PlayOutNotice::Mated(reply.pv[0], moves));
    }

    /// The player's moves have all been the book's.
    fn answer_book(&mut self, reply: Info) {
        let (best, seems_lost) = (reply.pv[0], self.aim.seems_lost(-points(reply.score)));
        let variation = self.node().and_then(|node| self.record.find_line(node, &[best]));
        let is_known = variation.is_some_and(|node| self.record.next(node).is_some());
        match (self.book_move(), self.aim) {
            (Some(mv), _) if self.trusts_book => self.reply_with(mv, false),
            _ if matches!(reply.score, Score::Mate(1..)) => self.refute(reply),
            // In a draw, the other side's variations are the tries that lose.
            (Some(_), Aim::Win(_)) if is_known => self.reply_with(best, false),
            (Some(mv), _) if variation.is_some() || !seems_lost => self.reply_with(mv, false),
            // A count of material cannot tell a fortress from a loss, so it is played out.
            (None, Aim::Hold(_)) if self.is_at_drawn_end() && !seems_lost => {
                self.stop(PlayOutNotice::Done)
            }
            (None, Aim::Hold(_)) => self.reply_with(best, false),
            (None, Aim::Win(_)) if !seems_lost || self.game.plies().is_empty() => {
                self.reply_with(best, false)
            }
            _ => self.ask(PlayOutQuestion::AfterReply(reply)),
        }
    }

    fn answer_own_move(&mut self, reply: Info) {
        let (plies, seems_lost) = (self.game.plies(), self.aim.seems_lost(-points(reply.score)));
        let quiet = plies.iter().rev().take_while(|ply| ply.captured().is_none()).count();
        let left_at =
            (0..plies.len()).rfind(|&count| self.node_after(count).is_some()).unwrap_or(0);
        if matches!(reply.score, Score::Mate(1..)) {
            let is_own_turn = plies[left_at].piece.side == self.aim.side();
            match self.book_move_after(left_at).filter(|_| is_own_turn) {
                Some(mv) => self.ask(PlayOutQuestion::AfterBookMove(reply, left_at, mv)),
                None => self.mate(&reply),
            }
        } else if matches!(self.aim, Aim::Hold(_)) && quiet >= HELD_PLIES && !seems_lost {
            self.stop(PlayOutNotice::Done);
        } else {
            self.reply_with(reply.pv[0], seems_lost);
        }
    }
}
