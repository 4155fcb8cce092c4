//! Who can play in a match, and how the command line names them.

use std::cell::RefCell;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Error, Result, bail, ensure};
use chuhe_engine::network::Network;
use chuhe_engine::{Engine, SearchHost, SearchIdea, SeededRng, run_to_end};
use chuhe_rules::{Game, Move};
use chuhe_uci::{Info, Level, Limits, Setting};
use strum::VariantArray;

use super::baselines::BaselinePlayer;
use super::external::ExternalEngine;
use crate::network_file;

pub trait ArenaPlayer {
    fn new_game(&mut self, seed: u32) -> Result<()>;

    /// A move in a game that is not over, and the last line reported on the way.
    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)>;
}

/// A player as the command line describes it.
#[derive(Clone, Default)]
pub struct PlayerSpec {
    kind: String,
    limits: Limits,
    level: Option<Level>,
    without: Vec<SearchIdea>,
    network: Option<Arc<Network>>,
}

impl FromStr for PlayerSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<PlayerSpec> {
        let mut parts = text.split(',');
        let mut spec =
            PlayerSpec { kind: parts.next().unwrap_or_default().into(), ..PlayerSpec::default() };
        for part in parts {
            match part.split_once('=') {
                Some(("nodes", nodes)) => spec.limits.nodes = Some(nodes.parse()?),
                Some(("movetime", time)) => spec.limits.move_time = Some(time.parse()?),
                Some(("level", n)) => {
                    spec.level = Some(Level::new(n.parse()?).context("no such level")?)
                }
                Some(("network", path)) => spec.network = Some(network_file::read(path.as_ref())?),
                Some(("without", name)) => {
                    let known = || format!("ideas are {:?}", SearchIdea::VARIANTS);
                    spec.without.push(name.parse().ok().with_context(known)?);
                }
                _ => bail!("unknown setting '{part}'"),
            }
        }
        Ok(spec)
    }
}

impl PlayerSpec {
    pub fn start(&self) -> Result<Box<dyn ArenaPlayer>> {
        let limits = self.limits.clone();
        let (kind, command) = self.kind.split_once('=').unwrap_or((&self.kind, ""));
        let ends =
            limits != Limits::default() || self.level.is_some_and(|level| level.nodes.is_some());
        ensure!(ends || matches!(kind, "random" | "material"), "'{kind}' needs nodes or movetime");
        ensure!(kind == "chuhe" || self.without.is_empty(), "only 'chuhe' can do without an idea");
        ensure!(kind == "chuhe" || self.network.is_none(), "only 'chuhe' can take a network");
        Ok(match kind {
            "random" => Box::new(BaselinePlayer { plies: 0, rng: SeededRng::new(0) }),
            "material" => Box::new(BaselinePlayer { plies: 2, rng: SeededRng::new(0) }),
            "uci" | "fairy" => {
                Box::new(ExternalEngine::start(command, kind == "fairy", self.level, limits)?)
            }
            "chuhe" => {
                let mut engine = Engine::default();
                engine.set(Setting::Level(self.level.unwrap_or(Level::TOP).number));
                self.without.iter().for_each(|&idea| engine.switch_off(idea));
                self.network.iter().for_each(|network| engine.use_network(network.clone()));
                Box::new(InternalEngine { engine, limits })
            }
            _ => bail!("unknown player '{kind}'"),
        })
    }
}

/// Our engine, in this process.
struct InternalEngine {
    engine: Engine,
    limits: Limits,
}

struct LastInfoHost {
    started: Instant,
    last: RefCell<Option<Info>>,
}

impl SearchHost for LastInfoHost {
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn report(&self, info: &Info) {
        self.last.replace(Some(info.clone()));
    }
}

impl ArenaPlayer for InternalEngine {
    fn new_game(&mut self, seed: u32) -> Result<()> {
        self.engine.new_game();
        self.engine.set(Setting::Seed(seed));
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)> {
        let host = LastInfoHost { started: Instant::now(), last: RefCell::default() };
        let mv = run_to_end(self.engine.play(game, &self.limits, &host));
        Ok((mv.context("no move")?, host.last.take()))
    }
}
