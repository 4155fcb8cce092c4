//! Jieqi on the analysis board, where the player says what a face-down piece turns out to be.

use chuhe_game::board::Scene;
use chuhe_records::NodeId;
use chuhe_rules::{BySide, Move, Piece, Pool, Position, Reveal, Role, Side, Variant};

use super::{Analysis, AnalysisNotice};
use crate::line::landing_scene;

/// A move that waits for the player's word on a face-down piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RevealQuestion {
    /// Whose piece that is.
    pub side: Side,
    /// What it may be.
    pub pool: Pool,
    /// Whether it is the captured piece, which may also stay unknown.
    pub is_of_capture: bool,
    /// The move, with what has been told so far.
    mv: Move,
    /// The rest of the engine's line, if the move began one.
    sequel: Vec<Move>,
    /// The place to go back to if there is no answer.
    pub(super) origin: NodeId,
}

impl RevealQuestion {
    /// The board with the move made, as far as it is known.
    pub(super) fn scene(&self, position: &Position) -> Scene {
        landing_scene(position, self.mv)
    }
}

fn only_kind(position: &Position, side: Side) -> Option<Piece> {
    let kinds = Vec::from_iter(position.pool(side).kinds());
    (kinds.len() == 1).then(|| Piece::new(side, kinds[0].0))
}

/// The move with each identity filled in that can be nothing else.
fn with_certainties(position: &Position, mv: Move) -> Move {
    let (side, [turns, takes]) = (position.turn(), position.face_down_in(mv));
    let mover = mv.reveal.mover().or(only_kind(position, side).filter(|_| turns));
    mv.revealing(mover, only_kind(position, !side).filter(|_| takes))
}

/// Whether a move leaves its own piece untold, and whether the one that it takes.
fn untold(position: &Position, mv: Move) -> [bool; 2] {
    let [turns, takes] = position.face_down_in(mv);
    [turns && mv.reveal.mover().is_none(), takes && mv.reveal.captured().is_none()]
}

impl Analysis {
    /// Which game the record is of.
    pub fn variant(&self) -> Variant {
        self.record.variant()
    }

    /// What is still hidden on the board, in jieqi.
    pub fn pools(&self) -> Option<BySide<Pool>> {
        self.record.start().jieqi?;
        let game = self.shown_game()?;
        Some(BySide::from_fn(|side| game.position().pool(side)))
    }

    /// What the player is being asked.
    pub fn question(&self) -> Option<&RevealQuestion> {
        self.transients.question.as_ref()
    }

    /// Whether the move shown could have turned up another piece.
    pub fn can_choose_again(&self) -> bool {
        let Some(mut game) = self.game().ok().filter(|it| it.variant() == Variant::Jieqi).cloned()
        else {
            return false;
        };
        game.undo().is_some_and(|ply| {
            untold(game.position(), with_certainties(game.position(), ply.mv.bare())) != [false; 2]
        })
    }

    /// The first move after that place that is this one, whatever it turns up.
    fn recorded(&self, node: NodeId, mv: Move) -> Option<(NodeId, Move)> {
        let mut choices = self.record.choices(node);
        choices.find_map(|it| Some((it, self.record.mv(it).filter(|told| told.bare() == mv)?)))
    }

    /// Plays bare moves. One that the record has turns up what it did there, and of any other the
    /// player is asked. Gives whether the record has changed.
    pub(super) fn play_bare(&mut self, moves: &[Move]) -> bool {
        let Some((&first, sequel)) = moves.split_first() else { return false };
        match self.recorded(self.node, first) {
            Some((_, told)) => {
                self.transients.has_followed = told.reveal != Reveal::NONE;
                self.play_told(told, sequel)
            }
            None => self.ask(first, sequel.to_vec(), self.node),
        }
    }

    /// Goes back over the move shown, and asks about it afresh.
    pub(super) fn choose_again(&mut self) {
        let (origin, can) = (self.node, self.can_choose_again());
        if let Some((mv, previous)) = self.record.mv(origin).zip(self.record.previous(origin))
            && can
        {
            self.node = previous;
            self.ask(mv.bare(), Vec::new(), origin);
        }
    }

    /// Takes an answer. Only a captured piece can do without a role.
    pub(super) fn take_answer(&mut self, question: RevealQuestion, role: Option<Role>) -> bool {
        let RevealQuestion { side, mv, is_of_capture, .. } = question;
        let piece = role.map(|role| Piece::new(side, role));
        if role.map_or(!is_of_capture, |role| question.pool.count(role) == 0) {
            self.transients.question = Some(question);
            false
        } else if is_of_capture {
            self.play_told(mv.with_captured(piece), &question.sequel)
        } else {
            self.ask(mv.revealing(piece, None), question.sequel, question.origin)
        }
    }

    /// Asks what a move leaves untold, or plays it if that is nothing.
    fn ask(&mut self, mv: Move, sequel: Vec<Move>, origin: NodeId) -> bool {
        let Ok(position) = self.record.position(self.node) else { return false };
        let mv = with_certainties(&position, mv);
        let (side, is_of_capture) = match untold(&position, mv) {
            [true, _] => (position.turn(), false),
            [_, true] => (!position.turn(), true),
            _ => return self.play_told(mv, &sequel),
        };
        let pool = position.pool(side);
        self.transients.question =
            Some(RevealQuestion { side, pool, is_of_capture, mv, sequel, origin });
        false
    }

    /// Plays a move that is told, and the bare ones after it until one turns over a piece that the
    /// record does not know.
    fn play_told(&mut self, first: Move, sequel: &[Move]) -> bool {
        let Ok(mut position) = self.record.position(self.node) else { return false };
        let (mut line, mut node) = (vec![first], self.record.find_line(self.node, &[first]));
        for &bare in sequel {
            position.play_unchecked(line[line.len() - 1]);
            let recorded = node.and_then(|node| self.recorded(node, bare));
            let mv = recorded.map_or(bare, |(_, told)| told);
            if position.check_reveal(mv).is_err() {
                break;
            }
            node = recorded.map(|(node, _)| node);
            line.push(mv);
        }
        self.play(&line)
    }

    /// What the status line says after the player has repeated a move that turned something up.
    pub(super) fn followed_notice(&self) -> Option<AnalysisNotice> {
        (self.transients.has_followed && self.can_choose_again())
            .then_some(AnalysisNotice::Followed)
    }
}
