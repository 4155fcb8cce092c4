//! One go at a puzzle or at a step of a lesson.
//!
//! A move of the known solution is taken at its word. Any other goes to the engine, in `judge`.

mod judge;
mod update;

use chuhe_rules::{Bitboard, Game, Move, Piece, Role, Side};
use chuhe_uci::{self as uci, Info};

use crate::board::{Arrow, Intent, Mark, Refusal, Scene, Selection, Tone};
use crate::openings::Explorer;
use crate::play::Sound;
use crate::puzzles::{Grade, Theme};
pub(crate) use judge::AS_GOOD;
use judge::Question;

/// What the player is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Mate, with every move keeping the mate forced.
    Mate,
    /// Play the solution, or a move as good.
    Best,
    /// One of those two; the engine says which.
    Unknown,
    /// Play exactly the solution.
    Follow,
    /// Land on each of these points, while the other side stands still.
    Visit(Bitboard),
    /// Beat the engine, in any way.
    Win,
}

/// A position, and what is wanted there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// The player is to move at its end.
    pub game: Game,
    /// What counts as done.
    pub goal: Goal,
    /// Both sides' moves, as far as they are known.
    pub solution: Vec<Move>,
    /// What the first hint names.
    pub idea: Option<Theme>,
    /// Whether the solution's moves are shown without asking.
    pub is_guided: bool,
    /// A first move that is wrong however near the engine puts it to the solution.
    pub mistake: Option<Move>,
}

impl Task {
    /// The piece that goes visiting, or else the player's general.
    pub fn emblem(&self) -> Piece {
        let position = self.game.position();
        let first = self.solution.first().filter(|_| matches!(self.goal, Goal::Visit(_)));
        let visitor = first.and_then(|mv| position.piece_at(mv.from));
        visitor.unwrap_or(Piece::new(position.turn(), Role::General))
    }
}

/// What happens to an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It begins, or begins again.
    Start,
    /// The player has touched the board.
    Board(Intent),
    /// The player wants the next hint.
    Hint,
    /// Takes a wrong move back, or asks again what the engine failed to answer.
    Retry,
    /// Shows the position after so many plies.
    View(usize),
    /// The pause with that ticket is over.
    Resume(u32),
    /// The last line of the search with that ticket, unless the engine failed.
    Answer(u32, Option<Info>),
}

/// What the page is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Send these to the engine, and give its answer that ticket.
    Search(u32, Vec<uci::Command>),
    /// Let the player see the board for a moment, then resume with that ticket.
    Pause(u32),
    /// Make a sound.
    Sound(Sound),
    /// Note how it went. This comes once, however often the player tries again.
    Record(Grade),
}

/// The steps of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The pattern's name.
    Idea(Theme),
    /// This move's piece.
    Piece(Move),
    /// The move.
    Move(Move),
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not what the lesson asks for.
    Astray,
    /// The game has ended, and not in a win.
    GameOver,
    /// The reply mates in so many moves.
    Mated(u32),
    /// The reply wins this piece.
    Loses(Piece),
    /// After the reply there is no mate, or less to win.
    Lets,
}

/// What the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Nothing has happened yet.
    Begin,
    /// The move is not legal.
    Refused(Refusal),
    /// The engine is at work.
    Thinking,
    /// The engine could not be run.
    EngineFailed,
    /// The last move was right, and there is more to do.
    GoOn,
    /// A hint.
    Hint(Hint),
    /// The move at that ply of the game was wrong. Its refutation follows it.
    Wrong(usize, Fault),
    /// It is done.
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    Turn,
    Asking(Question),
    Stalled(Question),
    Replying(Move),
    Wrong(usize, Fault),
    Solved,
}

/// A task, and how far the player has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    task: Task,
    game: Game,
    /// The task's goal, less the points that have been visited.
    goal: Goal,
    /// A right way on from the player's present turn, as far as one is known.
    plan: Vec<Move>,
    phase: Phase,
    selection: Selection,
    viewed: Option<usize>,
    hint: Option<Hint>,
    was_helped: bool,
    grade: Option<Grade>,
    /// What masters play, which a short search may underrate.
    explorer: Explorer,
    /// Counts pauses and searches, so that only the last one is heard.
    ticket: u32,
    commands: Vec<Command>,
}

impl Attempt {
    /// An attempt that waits for [`Event::Start`].
    pub fn new(task: Task) -> Attempt {
        Attempt {
            game: task.game.clone(),
            goal: task.goal,
            plan: Vec::new(),
            task,
            phase: Phase::Turn,
            selection: Selection::default(),
            viewed: None,
            hint: None,
            was_helped: false,
            grade: None,
            explorer: Explorer::default(),
            ticket: 0,
            commands: Vec::new(),
        }
    }

    /// From now on, a move that masters often play is as good as the solution.
    pub fn trust(&mut self, explorer: Explorer) {
        self.explorer = explorer;
    }

    /// The task, with whatever the engine has found out about it.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// The player's side.
    pub fn solver(&self) -> Side {
        self.task.game.position().turn()
    }

    /// What has been played, with the refutation of a wrong move.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many of its plies the board shows.
    pub fn shown_plies(&self) -> usize {
        self.viewed.unwrap_or(self.game.plies().len())
    }

    /// How it went, once that is settled.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    /// Whether the player is to move.
    pub fn awaits_move(&self) -> bool {
        self.phase == Phase::Turn
    }

    /// What to tell the player.
    pub fn notice(&self) -> Notice {
        match (&self.phase, self.selection.refusal, self.hint) {
            (Phase::Solved, ..) => Notice::Solved,
            (&Phase::Wrong(ply, fault), ..) => Notice::Wrong(ply, fault),
            (Phase::Asking(_), ..) => Notice::Thinking,
            (Phase::Stalled(_), ..) => Notice::EngineFailed,
            (_, Some(refusal), _) => Notice::Refused(refusal),
            (.., Some(hint)) => Notice::Hint(hint),
            _ if self.game == self.task.game => Notice::Begin,
            _ => Notice::GoOn,
        }
    }

    /// What the board shows.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::of(&self.game.truncated(self.shown_plies()));
        if let Goal::Visit(targets) = self.goal {
            scene.marks.extend(targets.into_iter().map(|target| (target, Mark::Target)));
        }
        if let Phase::Wrong(ply, _) = self.phase
            && self.shown_plies() == ply + 2
        {
            scene.arrows.push(Arrow { mv: self.game.plies()[ply + 1].mv, tone: Tone::Threat });
        }
        if self.awaits_move() && self.viewed.is_none() {
            self.selection.show(self.game.position(), &mut scene, &|_| Some(Mark::Destination));
            let mistake = self.task.mistake.filter(|_| self.notice() == Notice::Begin);
            scene.arrows.extend(mistake.map(|mv| Arrow { mv, tone: Tone::Played }));
            let guide = self.plan.first().filter(|_| self.task.is_guided).map(|&mv| Hint::Move(mv));
            match guide.or(self.hint) {
                Some(Hint::Piece(mv)) => scene.marks.push((mv.from, Mark::Hint)),
                Some(Hint::Move(mv)) => scene.arrows.push(Arrow { mv, tone: Tone::Move }),
                Some(Hint::Idea(_)) | None => {}
            }
        }
        scene
    }
}
