//! Alpha-beta search. `root` deepens it, `node` and `moves` search one position, and `quiescence`
//! plays out the captures at the leaves. In jieqi, `chance` weighs what a face-down piece may be.

mod budget;
mod chance;
mod evaluator;
mod flaws;
mod history;
mod idea;
mod moves;
mod node;
mod path;
mod picker;
mod prover;
mod quiescence;
mod root;
mod ruling;
mod table;
mod taste;

use arrayvec::ArrayVec;
use chuhe_rules::{AUTOMATIC_DRAW_PLIES, Game, Move, RuleSet, Variant};
use chuhe_uci::Limits;

use crate::SearchHost;
use crate::score::{BEST_ESTIMATE, MAX_PLY};
use budget::SearchBudget;
pub use evaluator::PathEvaluator;
pub use flaws::LevelFlaws;
use history::HistoryTables;
pub use idea::SearchIdea;
use path::SearchPath;
use picker::ScoredMove;
use prover::MateProver;
use table::TableEntry;
pub use table::TranspositionTable;

/// Nodes between two looks at the clock and the host.
const POLL_INTERVAL: u64 = 512;

/// What one search leaves to the next.
#[derive(Default)]
pub struct SearchMemory {
    pub table: TranspositionTable,
    pub evaluator: PathEvaluator,
    history: HistoryTables,
    prover: MateProver,
    /// What has been learnt holds under these.
    rules: RuleSet,
    variant: Variant,
    /// A bit for each [`SearchIdea`] that is switched off.
    unused_ideas: u32,
}

impl SearchMemory {
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = HistoryTables::default();
        self.prover.forget();
    }

    pub fn switch_off(&mut self, idea: SearchIdea) {
        self.unused_ideas |= 1 << idea as u32;
    }
}

/// What the search keeps for each ply of the present line.
#[derive(Clone, Default)]
struct PlyFrame {
    /// `None` in check.
    eval: Option<i32>,
    /// The quiet move that last refuted a position at this ply.
    killer: Option<Move>,
    /// By how many plies the move now being searched from here was reduced.
    reduction: i32,
    /// The best line from here.
    pv: ArrayVec<Move, MAX_PLY>,
}

/// One search of one game.
pub struct AlphaBeta<'a> {
    memory: &'a mut SearchMemory,
    host: &'a dyn SearchHost,
    limits: &'a Limits,
    flaws: LevelFlaws,
    budget: SearchBudget,
    started: u64,
    path: SearchPath,
    frames: Vec<PlyFrame>,
    move_stack: Vec<ScoredMove>,
    /// The depth of the present iteration.
    iteration: i32,
    nodes: u64,
    next_poll: u64,
    /// Once this is set, every score on the way back to the root is meaningless.
    stopped: bool,
    pause_due: bool,
    /// Whether the present line is one of the shallow searches of a chance node.
    is_sampling: bool,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(
        memory: &'a mut SearchMemory,
        host: &'a dyn SearchHost,
        game: &Game,
        limits: &'a Limits,
        flaws: LevelFlaws,
    ) -> AlphaBeta<'a> {
        if std::mem::replace(&mut memory.rules, game.rules()) != game.rules() {
            memory.clear();
        }
        if std::mem::replace(&mut memory.variant, game.variant()) != game.variant() {
            memory.clear();
            memory.evaluator.change_variant(game.variant());
        }
        memory.table.grow_older();
        let path = SearchPath::new(game);
        memory.evaluator.begin(&path);
        AlphaBeta {
            memory,
            host,
            limits,
            flaws,
            budget: SearchBudget::new(limits, game.position().turn()),
            started: host.now(),
            path,
            frames: vec![PlyFrame::default(); MAX_PLY + 3],
            move_stack: Vec::new(),
            iteration: 0,
            nodes: 0,
            next_poll: 0,
            stopped: false,
            pause_due: false,
            is_sampling: false,
        }
    }

    #[inline]
    fn uses(&self, idea: SearchIdea) -> bool {
        self.memory.unused_ideas & 1 << idea as u32 == 0
    }

    fn elapsed(&self) -> u64 {
        self.host.now().saturating_sub(self.started)
    }

    #[inline]
    fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    #[cold]
    fn poll(&mut self) {
        self.next_poll = (self.nodes + POLL_INTERVAL).min(self.budget.nodes);
        self.pause_due = self.host.wants_pause();
        // The first iteration always ends, so that there is a move to give.
        self.stopped |= self.iteration > 1
            && (self.nodes >= self.budget.nodes
                || self.host.wants_stop()
                || (self.budget.is_timed() && self.elapsed() >= self.budget.deadline));
    }

    async fn pause_if_due(&mut self) {
        if self.pause_due {
            crate::host::pause().await;
            self.poll();
        }
    }

    #[inline]
    fn probe(&self, depth: i32) -> Option<TableEntry> {
        self.memory.table.probe(
            self.path.position().key() ^ self.flaws.salt,
            self.path.ply(),
            depth,
        )
    }

    #[inline]
    fn store(&mut self, entry: TableEntry) {
        let key = self.path.position().key() ^ self.flaws.salt;
        self.memory.table.store(key, self.path.ply(), entry);
    }

    /// The evaluation as the table keeps it.
    #[inline]
    fn raw_eval(&mut self, entry: Option<TableEntry>) -> i32 {
        if let Some(entry) = entry {
            return entry.eval;
        }
        let score = self.memory.evaluator.evaluate(&self.path);
        self.flaws.judge(self.path.position(), score)
    }

    /// The evaluation as the search uses it. A lead fades as the move limit nears, which makes
    /// the leader press on.
    #[inline]
    fn corrected(&self, raw_eval: i32) -> i32 {
        let position = self.path.position();
        let quiet = i32::from(position.quiet_plies().min(AUTOMATIC_DRAW_PLIES));
        // A weak level must not profit by what the honest search beside it has learnt.
        let correction =
            if self.flaws.are_none() { self.memory.history.correction(position) } else { 0 };
        (raw_eval * (200 - quiet) / 200 + correction).clamp(-BEST_ESTIMATE, BEST_ESTIMATE)
    }

    /// Makes the best line at this ply that move, followed by the best line after it.
    fn extend_pv(&mut self, mv: Move) {
        if let [frame, next, ..] = &mut self.frames[self.path.ply()..] {
            frame.pv.clear();
            frame.pv.push(mv);
            frame.pv.extend(next.pv.iter().copied());
        }
    }
}
