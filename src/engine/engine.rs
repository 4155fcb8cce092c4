//! The engine as a whole: its options, and the choice between the book, a level and full strength.

use std::sync::Arc;

use chuhe_rules::{Game, Move};
use chuhe_uci::{Info, Level, Limits, Score, Setting};

use crate::host::StoppedClockHost;
use crate::network::Network;
use crate::search::{AlphaBeta, LevelFlaws, PathEvaluator, SearchMemory, TranspositionTable};
use crate::{SearchHost, SearchIdea, SeededRng, book, run_to_end};

/// A weak level's score comes from a search without its flaws, of at least this many nodes.
const HONEST_NODES: u64 = 3000;

/// A player and analyst. It remembers its searches until [`Engine::new_game`].
pub struct Engine {
    memory: SearchMemory,
    lines: u8,
    level: Level,
    uses_book: bool,
    seed: u32,
}

impl Default for Engine {
    /// Full strength, one line, no book.
    fn default() -> Engine {
        Engine::with_hash(TranspositionTable::DEFAULT_MEGABYTES)
    }
}

impl Engine {
    /// The default engine, with a transposition table of that size.
    pub fn with_hash(megabytes: u32) -> Engine {
        let mut memory = SearchMemory::default();
        memory.table.resize(megabytes);
        Engine { memory, lines: 1, level: Level::TOP, uses_book: false, seed: 0 }
    }

    /// Changes an option. The rules are no option here: each game that is searched brings its own.
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Hash(megabytes) => self.memory.table.resize(megabytes),
            Setting::MultiPv(lines) => self.lines = lines,
            Setting::Level(number) => self.level = Level::new(number).unwrap_or(self.level),
            Setting::OwnBook(on) => self.uses_book = on,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Rules(_) => {}
        }
    }

    /// Judges positions with that network from now on, and forgets every earlier search.
    pub fn use_network(&mut self, network: Arc<Network>) {
        self.memory.evaluator = PathEvaluator::new(network);
        self.memory.clear();
    }

    /// Does without an idea from now on, so that a match can measure it.
    pub fn switch_off(&mut self, idea: SearchIdea) {
        self.memory.switch_off(idea);
    }

    /// Forgets every earlier search.
    pub fn new_game(&mut self) {
        self.memory.clear();
    }

    /// The best lines at full strength, as many as `MultiPV` asks for, best first. With no legal
    /// move there is one, empty and mated. There is no clock here: limit nodes or depth.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Vec<Info> {
        run_to_end(self.analyse(game, limits, &StoppedClockHost))
    }

    /// [`Engine::search`] under a host, which may time, watch, pause and stop it.
    pub async fn analyse(
        &mut self,
        game: &Game,
        limits: &Limits,
        host: &dyn SearchHost,
    ) -> Vec<Info> {
        let moves = candidates(game, limits);
        if moves.is_empty() {
            let score = Score::Mate(0);
            let mated = Info { depth: 0, multi_pv: 1, score, nodes: 0, time: 0, pv: Vec::new() };
            host.report(&mated);
            return vec![mated];
        }
        let search = AlphaBeta::new(&mut self.memory, host, game, limits, LevelFlaws::default());
        search.best_lines(&moves, self.lines.into()).await
    }

    /// The move to play, with the book and the level applied. The host hears honest scores only.
    pub async fn play(
        &mut self,
        game: &Game,
        limits: &Limits,
        host: &dyn SearchHost,
    ) -> Option<Move> {
        let mut moves = candidates(game, limits);
        let seed = u64::from(self.seed) ^ game.position().key();
        // A beginner knows few opening moves.
        let in_repertoire = game.position().move_number() <= 2 * u16::from(self.level.number);
        if self.uses_book
            && in_repertoire
            && !limits.infinite
            && let Some(mv) = book::choose(game.position(), &moves, &mut SeededRng::new(seed))
        {
            return Some(mv);
        }
        let Some(nodes) = self.level.nodes.map(u64::from).filter(|_| !moves.is_empty()) else {
            return self.analyse(game, limits, host).await[0].pv.first().copied();
        };

        // A fixed time would make a slow device play worse, but a running clock must be obeyed.
        let nodes = nodes.min(limits.nodes.unwrap_or(nodes));
        let choosing = Limits { nodes: Some(nodes), move_time: None, ..limits.clone() };
        let (flaws, silent) = (LevelFlaws::new(self.level, seed), SilentHost(host));
        narrow(&mut moves, |&mv| !flaws.misses(game, mv));
        let search = AlphaBeta::new(&mut self.memory, &silent, game, &choosing, flaws);
        let mv = search.best_lines(&moves, 1).await[0].pv[0];

        let judging = Limits::nodes(HONEST_NODES.max(nodes / 16));
        let search = AlphaBeta::new(&mut self.memory, host, game, &judging, LevelFlaws::default());
        search.best_lines(&[mv], 1).await;
        Some(mv)
    }
}

/// The moves to choose among. One that is refused, or forfeits by repetition, is kept only if all of them do.
fn candidates(game: &Game, limits: &Limits) -> Vec<Move> {
    let mut moves = game.position().legal_moves().to_vec();
    let forfeits = game.forfeiting_moves();
    narrow(&mut moves, |&mv| game.refusal(mv).is_none());
    narrow(&mut moves, |mv| limits.search_moves.contains(mv));
    narrow(&mut moves, |mv| forfeits.iter().all(|(forfeit, _)| forfeit != mv));
    moves
}

fn narrow(moves: &mut Vec<Move>, is_wanted: impl Fn(&Move) -> bool) {
    if moves.iter().any(&is_wanted) {
        moves.retain(is_wanted);
    }
}

/// A host that is not told the lines.
struct SilentHost<'a>(&'a dyn SearchHost);

impl SearchHost for SilentHost<'_> {
    fn now(&self) -> u64 {
        self.0.now()
    }

    fn wants_stop(&self) -> bool {
        self.0.wants_stop()
    }

    fn wants_pause(&self) -> bool {
        self.0.wants_pause()
    }
}
