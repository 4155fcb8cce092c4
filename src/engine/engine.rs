//! The engine as a whole: its options, and the choice between the book, a character and full strength.

use std::sync::Arc;

use chuhe_rules::{Game, Move, Position, Role};
use chuhe_uci::{Character, Info, Limits, Score, Setting};

use crate::host::StoppedClockHost;
use crate::network::Network;
use crate::search::{AlphaBeta, LevelFlaws, PathEvaluator, SearchMemory, TranspositionTable};
use crate::variants::is_jieqi;
use crate::{Manner, SearchHost, SearchIdea, SeededRng, Strength, book, coach, run_to_end};

/// A weak level's score comes from a search without its flaws, of at least this many nodes.
const HONEST_NODES: u64 = 3000;
/// A seasoned character that leads by this much in a basic ending plays it without flaws...
const WINNING_LEAD: i32 = 150;
/// ...to this many nodes a move, for which `movetime` may not allow it less than these milliseconds.
const ENDING_NODES: u64 = 200_000;
const ENDING_TIME: u32 = 3000;

/// A player and analyst. It remembers its searches until [`Engine::new_game`].
pub struct Engine {
    memory: SearchMemory,
    /// For a weak character's honest scores, so that it learns nothing from their searches.
    honest_memory: Option<Box<SearchMemory>>,
    lines: u8,
    manner: Manner,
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
        let manner = Character::TOP.into();
        Engine { memory, honest_memory: None, lines: 1, manner, uses_book: false, seed: 0 }
    }

    /// Changes an option. The rules and the variant are none here: each game brings its own.
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Hash(megabytes) => self.memory.table.resize(megabytes),
            Setting::MultiPv(lines) => self.lines = lines,
            Setting::Level(level) => {
                self.manner = Character::of_level(level).map_or(self.manner, Manner::from);
            }
            Setting::Character(character) => self.manner = character.into(),
            Setting::OwnBook(on) => self.uses_book = on,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Rules(_) | Setting::Variant(_) => {}
        }
    }

    /// Plays in that manner from now on, which need not be any character's own.
    pub fn use_manner(&mut self, manner: Manner) {
        self.manner = manner;
    }

    /// Chooses and analyses with that network from now on, and forgets every earlier search.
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
        self.honest_memory = None;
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

    /// What `go` answers: the move to play, with the book and the character applied. The host hears
    /// honest scores only.
    pub async fn play(
        &mut self,
        game: &Game,
        limits: &Limits,
        host: &dyn SearchHost,
    ) -> Option<Move> {
        if limits.refute {
            let (reply, is_fault) = coach::check_last_move(self, game, &SilentHost(host)).await;
            if is_fault {
                host.report(&reply);
            }
            return reply.pv.first().copied();
        }
        let (mv, flawed_nodes) = self.decide(game, limits, host).await?;
        if let Some(nodes) = flawed_nodes {
            self.score_honestly(game, &[mv], HONEST_NODES.max(nodes / 16), host).await;
        }
        Some(mv)
    }

    /// The same move, sooner: a weak character does not find out its score. There is no clock here.
    pub fn choose(&mut self, game: &Game, limits: &Limits) -> Option<Move> {
        Some(run_to_end(self.decide(game, limits, &StoppedClockHost))?.0)
    }

    /// The move, and the nodes of its search if that had flaws and so told the host nothing.
    async fn decide(
        &mut self,
        game: &Game,
        limits: &Limits,
        host: &dyn SearchHost,
    ) -> Option<(Move, Option<u64>)> {
        let (mut moves, position) = (candidates(game, limits), game.position());
        let Manner { character, skill, style } = self.manner.in_variant(game.variant());
        let seed = u64::from(self.seed) ^ position.key();
        // A beginner knows few opening moves.
        let in_repertoire = position.move_number() <= 2 * u16::from(character.level_reached());
        let favourite = style.map(|style| style.opening);
        if self.uses_book
            && !is_jieqi(game.variant())
            && in_repertoire
            && !limits.infinite
            && let Some(mv) = book::choose(position, &moves, favourite, &mut SeededRng::new(seed))
        {
            return Some((mv, None));
        }
        let Some(strength) = skill.map(Strength::at).filter(|_| !moves.is_empty()) else {
            return Some((*self.analyse(game, limits, host).await[0].pv.first()?, None));
        };

        let silent = SilentHost(host);
        let at_most = |nodes: u64| nodes.min(limits.nodes.unwrap_or(nodes));
        if character.is_seasoned()
            && is_basic_ending(position)
            && let Score::Cp(WINNING_LEAD..) | Score::Mate(1..) =
                self.score_honestly(game, &moves, HONEST_NODES, &silent).await
        {
            let move_time = limits.move_time.map(|time| time.max(ENDING_TIME));
            let careful =
                Limits { nodes: Some(at_most(ENDING_NODES)), move_time, ..limits.clone() };
            return Some((self.analyse(game, &careful, host).await[0].pv[0], None));
        }

        // A fixed time would make a slow device play worse, but a running clock must be obeyed.
        let nodes = at_most(strength.nodes.into());
        let choosing = Limits { nodes: Some(nodes), move_time: None, ..limits.clone() };
        let flaws = LevelFlaws::new(strength, style.map(|style| style.taste), position, seed);
        narrow(&mut moves, |&mv| !flaws.misses(game, mv));
        let search = AlphaBeta::new(&mut self.memory, &silent, game, &choosing, flaws);
        Some((search.best_lines(&moves, 1).await[0].pv[0], Some(nodes)))
    }

    /// The score of the best of those moves, without flaws.
    async fn score_honestly(
        &mut self,
        game: &Game,
        moves: &[Move],
        nodes: u64,
        host: &dyn SearchHost,
    ) -> Score {
        let memory = self.honest_memory.get_or_insert_with(|| {
            let mut memory = Box::<SearchMemory>::default();
            memory.table.resize(1);
            memory
        });
        let limits = Limits::nodes(nodes);
        let search = AlphaBeta::new(memory, host, game, &limits, LevelFlaws::default());
        search.best_lines(moves, 1).await[0].score
    }
}

/// Whether the mover's opponent has at most one piece left that can cross the river. In jieqi,
/// where all can, it may have two.
fn is_basic_ending(position: &Position) -> bool {
    if is_jieqi(position.variant()) {
        return (position.side(!position.turn()) & !position.role(Role::General)).len() <= 2;
    }
    let count = |role| position.pieces(!position.turn(), role).len();
    [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier].map(count).iter().sum::<u32>() <= 1
}

/// The moves to choose among. One that is refused, or forfeits by repetition, is kept only if all of them do.
fn candidates(game: &Game, limits: &Limits) -> Vec<Move> {
    let mut moves = game.position().legal_moves().to_vec();
    let forfeits = game.forfeiting_moves();
    narrow(&mut moves, |&mv| game.refusal(mv).is_none());
    narrow(&mut moves, |&mv| limits.search_moves.iter().any(|asked| asked.bare() == mv));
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
