//! A composition played out against the engine.
//!
//! Old books have flaws, and a short search misjudges long lines. So a move of the book's never
//! fails the player, and any other fails only by the rules or by a mate that the engine has found.

mod judge;
mod notice;

use chuhe_game::board::{Arrow, GameView, Scene, Sound, Tone};
use chuhe_records::{NodeId, Record};
use chuhe_rules::{Game, Move, Side};

use super::Aim;
use crate::exercise::{CommandQueue, Exercise, ExerciseCommand, ExerciseEvent};
use judge::PlayOutQuestion;
pub use notice::{PlayOutNotice, Refutation};

/// How long the player's move stays on the board before the reply, in milliseconds.
const REPLY_PAUSE: u32 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
enum PlayOutPhase {
    Turn(PlayOutNotice),
    Asking(PlayOutQuestion),
    Stalled(PlayOutQuestion),
    /// The reply, and whether the engine thinks that the aim has gone.
    Replying(Move, bool),
    Stopped(PlayOutNotice),
}

/// A composition, and how far the player has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayOut {
    record: Record,
    aim: Aim,
    game: Game,
    phase: PlayOutPhase,
    view: GameView,
    /// Whether the player has heard of a refutation and follows the book all the same.
    trusts_book: bool,
    commands: CommandQueue<()>,
}

impl PlayOut {
    /// One that waits for [`ExerciseEvent::Start`], unless the record's start is impossible.
    pub fn new(record: Record, aim: Aim) -> Option<PlayOut> {
        Some(PlayOut {
            game: record.start_game().ok()?,
            record,
            aim,
            phase: PlayOutPhase::Turn(PlayOutNotice::Begin),
            view: GameView::default(),
            trusts_book: false,
            commands: CommandQueue::new(),
        })
    }

    /// What to tell the player.
    pub fn notice(&self) -> PlayOutNotice {
        match &self.phase {
            PlayOutPhase::Turn(notice) => {
                self.view.selection.refusal.map_or(notice.clone(), PlayOutNotice::Refused)
            }
            PlayOutPhase::Asking(_) | PlayOutPhase::Replying(..) => PlayOutNotice::Thinking,
            PlayOutPhase::Stalled(_) => PlayOutNotice::EngineFailed,
            PlayOutPhase::Stopped(notice) => notice.clone(),
        }
    }

    /// How many plies stay if the player's last move is taken back, if they have made one.
    pub fn before_last_move(&self) -> Option<usize> {
        self.game.plies().iter().rposition(|ply| ply.piece.side == self.side())
    }

    /// The place in the book after so many plies. The player's own variations are not followed,
    /// since those are mostly the tries that fail.
    fn node_after(&self, plies: usize) -> Option<NodeId> {
        self.game.plies()[..plies].iter().try_fold(NodeId::ROOT, |node, ply| {
            let next = self.record.find_line(node, &[ply.mv])?;
            (ply.piece.side != self.side() || self.record.next(node) == Some(next)).then_some(next)
        })
    }

    fn node(&self) -> Option<NodeId> {
        self.node_after(self.game.plies().len())
    }

    /// The book's next move after so many plies.
    fn book_move_after(&self, plies: usize) -> Option<Move> {
        self.record.mv(self.record.next(self.node_after(plies)?)?)
    }

    /// The book's next move, if the game is still in it.
    pub fn book_move(&self) -> Option<Move> {
        self.book_move_after(self.game.plies().len())
    }

    fn start(&mut self) {
        (self.game, self.view, self.trusts_book) =
            (self.game.truncated(0), GameView::default(), false);
        self.phase = PlayOutPhase::Turn(PlayOutNotice::Begin);
        if self.game.position().turn() != self.side() {
            match self.book_move() {
                Some(mv) => self.reply_with(mv, false),
                None => self.ask(PlayOutQuestion::Reply),
            }
        }
    }

    /// Plays a move, and gives whether the game goes on.
    fn play(&mut self, mv: Move) -> bool {
        self.view.stop_looking_back();
        if let Ok(ply) = self.game.play(mv) {
            self.commands.sound(Sound::of(&ply));
        }
        let Some(verdict) = self.game.verdict() else { return true };
        self.stop(match self.aim.is_met_by(verdict.winner) {
            true => PlayOutNotice::Done,
            false if self.node().is_some() => PlayOutNotice::Refuted(Refutation::Rules),
            false => PlayOutNotice::GameOver,
        });
        false
    }

    fn stop(&mut self, notice: PlayOutNotice) {
        if notice == PlayOutNotice::Done {
            self.commands.sound(Sound::Win);
        }
        if matches!(notice, PlayOutNotice::Done | PlayOutNotice::Refuted(_)) {
            self.commands.report(());
        }
        self.phase = PlayOutPhase::Stopped(notice);
    }

    fn reply_with(&mut self, mv: Move, is_slipping: bool) {
        self.phase = PlayOutPhase::Replying(mv, is_slipping);
        self.commands.pause(REPLY_PAUSE);
    }

    fn await_player(&mut self, is_slipping: bool) {
        self.phase = PlayOutPhase::Turn(match self.book_move() {
            _ if self.before_last_move().is_none() => PlayOutNotice::Begin,
            Some(_) => PlayOutNotice::InBook,
            None if is_slipping => PlayOutNotice::Slipping,
            None => PlayOutNotice::OutOfBook,
        });
    }

    fn retry(&mut self) {
        match (self.phase.clone(), self.book_move(), self.before_last_move()) {
            (PlayOutPhase::Stalled(question), ..) => self.ask(question),
            (PlayOutPhase::Stopped(PlayOutNotice::Refuted(Refutation::Reply(..))), Some(mv), _) => {
                self.trusts_book = true;
                self.reply_with(mv, false);
            }
            (.., Some(plies)) => {
                (self.game, self.view) = (self.game.truncated(plies), GameView::default());
                self.await_player(false);
            }
            _ => {}
        }
    }
}

impl Exercise for PlayOut {
    /// The composition has been played to its aim, or as far as the book holds.
    type Report = ();

    /// [`ExerciseEvent::Retry`] goes on with a refuted book, and at other times takes a move back.
    fn update(&mut self, event: ExerciseEvent) -> Vec<ExerciseCommand<()>> {
        match (event, self.phase.clone()) {
            (ExerciseEvent::Start, _) => self.start(),
            (ExerciseEvent::Retry, _) => self.retry(),
            (ExerciseEvent::View(plies), _) => self.view = GameView::at(plies, &self.game),
            (ExerciseEvent::Board(intent), PlayOutPhase::Turn(_)) => {
                if self.view.touch(&self.game, true, intent).is_some_and(|mv| self.play(mv)) {
                    self.ask(PlayOutQuestion::Reply);
                }
            }
            (ExerciseEvent::Hint, PlayOutPhase::Turn(_)) => {
                self.view = GameView::default();
                match self.book_move() {
                    Some(mv) => self.phase = PlayOutPhase::Turn(PlayOutNotice::Hint(mv)),
                    None => self.ask(PlayOutQuestion::Advice),
                }
            }
            (ExerciseEvent::Resume(ticket), PlayOutPhase::Replying(mv, is_slipping))
                if self.commands.awaits(ticket) =>
            {
                let goes_on = self.play(mv);
                if goes_on {
                    self.await_player(is_slipping);
                    self.look_for_end();
                }
            }
            (ExerciseEvent::Answer(ticket, line), PlayOutPhase::Asking(question))
                if self.commands.awaits(ticket) =>
            {
                match line {
                    Some(line) => self.take_answer(question, line),
                    None => self.phase = PlayOutPhase::Stalled(question),
                }
            }
            _ => {}
        }
        self.commands.take()
    }

    fn side(&self) -> Side {
        self.aim.side()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn shown_plies(&self) -> usize {
        self.view.shown_plies(&self.game)
    }

    fn awaits_move(&self) -> bool {
        matches!(self.phase, PlayOutPhase::Turn(_))
    }

    fn scene(&self) -> Scene {
        let mut scene = self.view.scene(&self.game, self.awaits_move());
        let arrow = match self.notice() {
            _ if self.view.is_looking_back() => None,
            PlayOutNotice::Hint(mv) => Some(Arrow { mv, tone: Tone::Move }),
            PlayOutNotice::Mated(mv, _) => Some(Arrow { mv, tone: Tone::Threat }),
            PlayOutNotice::Refuted(Refutation::Reply(line, _)) => {
                Some(Arrow { mv: line[0], tone: Tone::Threat })
            }
            _ => None,
        };
        scene.arrows.extend(arrow);
        scene
    }
}
