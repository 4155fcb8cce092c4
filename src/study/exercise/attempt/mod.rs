//! One go at a puzzle or at a step of a lesson.
//!
//! A move of the known solution is taken at its word. Any other goes to the engine, in `judge`.

mod ending;
mod judge;
mod other_mate;
mod reason;
mod reveal;
mod update;
mod visit;

use chuhe_game::board::{Arrow, GameView, Highlight, RefusedMove, Scene, Tone};
use chuhe_rules::{Game, Move, Piece, Side};
pub use ending::{EndingFault, EndingProgress};
use ending::{GuideQuestion, GuideSupply};
pub(crate) use judge::AS_GOOD;
use judge::EngineQuestion;
pub use other_mate::losing_line;
pub use reason::LessonFault;

use super::commands::CommandQueue;
use super::{Exercise, ExerciseCommand, ExerciseEvent, Goal, Task, Theme};
use crate::openings::Explorer;
use crate::review::Advantage;

/// How an attempt went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// With no slip and no hint.
    Solved,
    /// With a hint short of the move. The rating stays, and the puzzle comes back.
    Helped,
    /// A wrong move was played, or the right one shown.
    Missed,
}

/// What an attempt tells its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptReport {
    /// How it went is settled. This comes once, however often the player tries again.
    Graded(Grade),
    /// The task is done, perhaps after slips.
    Solved,
}

/// The steps of a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttemptHint {
    /// The pattern's name.
    Idea(Theme),
    /// This move's piece.
    Piece(Move),
    /// The move.
    Move(Move),
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFault {
    /// It is not what is asked for.
    Astray,
    /// The same in a lesson, which says why.
    Lesson(LessonFault),
    /// It throws an ending away, or is not followed there.
    Ending(EndingFault),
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
pub enum AttemptNotice {
    /// Nothing has happened yet.
    Begin,
    /// The move is not legal.
    Refused(RefusedMove),
    /// The engine is at work.
    Thinking,
    /// The engine could not be run.
    EngineFailed,
    /// The last move was right, and there is more to do.
    GoOn,
    /// A hint.
    Hint(AttemptHint),
    /// The move at that ply of the game was wrong. Its refutation follows it.
    Wrong(usize, MoveFault),
    /// It is done.
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum AttemptPhase {
    Turn,
    Asking(EngineQuestion),
    Stalled(EngineQuestion),
    Consulting(GuideQuestion),
    Unguided(GuideQuestion),
    Replying(Move),
    Wrong(usize, MoveFault),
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
    phase: AttemptPhase,
    view: GameView,
    hint: Option<AttemptHint>,
    was_helped: bool,
    grade: Option<Grade>,
    explorer: Explorer,
    is_lesson: bool,
    conceded: Option<Advantage>,
    guide: GuideSupply,
    commands: CommandQueue<AttemptReport>,
}

impl Attempt {
    /// An attempt that waits for [`ExerciseEvent::Start`].
    pub fn new(task: Task) -> Attempt {
        Attempt {
            game: task.game.clone(),
            goal: task.goal,
            plan: Vec::new(),
            task,
            phase: AttemptPhase::Turn,
            view: GameView::default(),
            hint: None,
            was_helped: false,
            grade: None,
            explorer: Explorer::default(),
            is_lesson: false,
            conceded: None,
            guide: GuideSupply::Unasked,
            commands: CommandQueue::new(),
        }
    }

    /// The same for a step of a lesson, where every wrong move gets a reason.
    pub fn in_lesson(task: Task) -> Attempt {
        Attempt { is_lesson: true, ..Attempt::new(task) }
    }

    /// The same, for a player who has had a hint at this task already.
    #[must_use]
    pub fn helped(self, was_helped: bool) -> Attempt {
        Attempt { was_helped, ..self }
    }

    /// The task, with whatever the engine has found out about it.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// How it went, once that is settled.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
    }

    fn before_last_move(&self) -> Game {
        self.game.truncated(self.game.plies().len() - 1)
    }

    /// How many plies have been played since the task's position.
    fn plies_played(&self) -> usize {
        self.game.plies().len() - self.task.game.plies().len()
    }

    /// What to tell the player.
    pub fn notice(&self) -> AttemptNotice {
        match (&self.phase, self.view.selection.refusal, self.hint) {
            (AttemptPhase::Solved, ..) => AttemptNotice::Solved,
            (&AttemptPhase::Wrong(ply, fault), ..) => AttemptNotice::Wrong(ply, fault),
            (AttemptPhase::Asking(_) | AttemptPhase::Consulting(_), ..) => AttemptNotice::Thinking,
            (AttemptPhase::Stalled(_) | AttemptPhase::Unguided(_), ..) => {
                AttemptNotice::EngineFailed
            }
            (_, Some(refusal), _) => AttemptNotice::Refused(refusal),
            (.., Some(hint)) => AttemptNotice::Hint(hint),
            _ if self.game == self.task.game => AttemptNotice::Begin,
            _ => AttemptNotice::GoOn,
        }
    }
}

impl Exercise for Attempt {
    type Report = AttemptReport;

    fn update(&mut self, event: ExerciseEvent) -> Vec<ExerciseCommand<AttemptReport>> {
        self.apply(event);
        self.commands.take()
    }

    fn side(&self) -> Side {
        self.task.game.position().turn()
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn shown_plies(&self) -> usize {
        self.view.shown_plies(&self.game)
    }

    fn awaits_move(&self) -> bool {
        self.phase == AttemptPhase::Turn
    }

    fn scene(&self) -> Scene {
        let mut scene = self.view.scene(&self.game, self.awaits_move());
        if let Goal::Visit(targets) = self.goal {
            scene.highlights.extend(targets.into_iter().map(|target| (target, Highlight::Target)));
        }
        if let AttemptPhase::Wrong(ply, _) = self.phase
            && self.shown_plies() == ply + 2
        {
            scene.arrows.push(Arrow { mv: self.game.plies()[ply + 1].mv, tone: Tone::Threat });
        }
        if self.awaits_move() && !self.view.is_looking_back() {
            let mistake = self.task.mistake.filter(|_| self.notice() == AttemptNotice::Begin);
            scene.arrows.extend(mistake.map(|mv| Arrow { mv, tone: Tone::Played }));
            let guide =
                self.plan.first().filter(|_| self.task.is_guided).map(|&mv| AttemptHint::Move(mv));
            match guide.or(self.hint) {
                Some(AttemptHint::Piece(mv)) => scene.highlights.push((mv.from, Highlight::Hint)),
                Some(AttemptHint::Move(mv)) => scene.arrows.push(Arrow { mv, tone: Tone::Move }),
                Some(AttemptHint::Idea(_)) | None => {}
            }
        }
        scene
    }
}
