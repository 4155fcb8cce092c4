//! Who can play in a match, and how the command line names them.

use std::cell::RefCell;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Error, Result, bail, ensure};
use chuhe_engine::network::Network;
use chuhe_engine::{Engine, Manner, SearchHost, SearchIdea, SeededRng, run_to_end};
use chuhe_rules::{Game, Move, Variant};
use chuhe_uci::{Character, Info, Limits, Setting};
use strum::VariantArray;

use super::baselines::BaselinePlayer;
use super::external::ExternalEngine;
use crate::files;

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
    manner: Option<Manner>,
    /// Whether a weak character leaves out the search for its score, which is most of its work.
    is_unscored: bool,
    without: Vec<SearchIdea>,
    network: Option<Arc<Network>>,
}

/// A character, by its name or its level.
pub fn read_character(text: &str) -> Result<Character> {
    let character = text.parse().map_or_else(|_| Character::from_name(text), Character::of_level);
    character.with_context(|| format!("'{text}' is no character, and no level from 1 to 10"))
}

/// Those that were named, or else all.
pub fn or_all(named: &[Character]) -> &[Character] {
    if named.is_empty() { Character::ALL } else { named }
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
                Some(("level" | "character", name)) => {
                    spec.manner = Some(read_character(name)?.into());
                }
                Some(("network", path)) => spec.network = Some(files::read_network(path.as_ref())?),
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
    /// Our engine in that manner, within so many nodes a move. Only an adjudicated game needs scores.
    pub fn in_manner(manner: Manner, nodes: u64, is_adjudicated: bool) -> PlayerSpec {
        PlayerSpec {
            kind: "chuhe".into(),
            limits: Limits::nodes(nodes),
            manner: Some(manner),
            is_unscored: !is_adjudicated,
            ..PlayerSpec::default()
        }
    }

    pub fn start(&self) -> Result<Box<dyn ArenaPlayer>> {
        self.start_in(Variant::Xiangqi)
    }

    pub fn start_in(&self, variant: Variant) -> Result<Box<dyn ArenaPlayer>> {
        let limits = self.limits.clone();
        let (kind, command) = self.kind.split_once('=').unwrap_or((&self.kind, ""));
        let ends = limits != Limits::default() || self.manner.is_some_and(|it| it.skill.is_some());
        ensure!(ends || matches!(kind, "random" | "material"), "'{kind}' needs nodes or movetime");
        ensure!(kind == "chuhe" || self.without.is_empty(), "only 'chuhe' can do without an idea");
        ensure!(kind == "chuhe" || self.network.is_none(), "only 'chuhe' can take a network");
        Ok(match kind {
            "random" => Box::new(BaselinePlayer { plies: 0, rng: SeededRng::new(0) }),
            "material" => Box::new(BaselinePlayer { plies: 2, rng: SeededRng::new(0) }),
            "uci" | "fairy" => {
                let character = self.manner.map(|manner| manner.character);
                Box::new(ExternalEngine::start(
                    command,
                    kind == "fairy",
                    character,
                    limits,
                    variant,
                )?)
            }
            "chuhe" => {
                let mut engine = Engine::default();
                self.manner.iter().for_each(|&manner| engine.use_manner(manner));
                self.without.iter().for_each(|&idea| engine.switch_off(idea));
                self.network.iter().for_each(|network| engine.use_network(network.clone()));
                Box::new(InternalEngine { engine, limits, is_unscored: self.is_unscored })
            }
            _ => bail!("unknown player '{kind}'"),
        })
    }
}

/// Our engine, in this process.
struct InternalEngine {
    engine: Engine,
    limits: Limits,
    is_unscored: bool,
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
        let mv = if self.is_unscored {
            self.engine.choose(game, &self.limits)
        } else {
            run_to_end(self.engine.play(game, &self.limits, &host))
        };
        Ok((mv.context("no move")?, host.last.take()))
    }
}
