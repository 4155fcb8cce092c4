//! Who can play in a match, and how the command line names them.

use std::cell::RefCell;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Error, Result, bail, ensure};
use chuhe_engine::{Dice, Engine, Host, Idea, run_to_end};
use chuhe_rules::{Game, Move};
use chuhe_uci::{Info, Level, Limits, Setting};

use super::baselines::Baseline;
use super::external::External;

pub trait Player {
    fn new_game(&mut self, seed: u32) -> Result<()>;

    /// A move in a game that is not over, and the last line reported on the way.
    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)>;
}

/// A player as the command line describes it.
#[derive(Clone, Default)]
pub struct Entrant {
    kind: String,
    limits: Limits,
    level: Option<Level>,
    without: Vec<Idea>,
}

impl FromStr for Entrant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Entrant> {
        let mut parts = text.split(',');
        let mut entrant =
            Entrant { kind: parts.next().unwrap_or_default().into(), ..Entrant::default() };
        for part in parts {
            match part.split_once('=') {
                Some(("nodes", nodes)) => entrant.limits.nodes = Some(nodes.parse()?),
                Some(("movetime", time)) => entrant.limits.move_time = Some(time.parse()?),
                Some(("level", n)) => {
                    entrant.level = Some(Level::new(n.parse()?).context("no such level")?)
                }
                Some(("without", name)) => {
                    let idea = Idea::ALL.into_iter().find(|idea| format!("{idea:?}") == name);
                    entrant
                        .without
                        .push(idea.with_context(|| format!("ideas are {:?}", Idea::ALL))?);
                }
                _ => bail!("unknown setting '{part}'"),
            }
        }
        Ok(entrant)
    }
}

impl Entrant {
    pub fn start(&self) -> Result<Box<dyn Player>> {
        let limits = self.limits.clone();
        let (kind, command) = self.kind.split_once('=').unwrap_or((&self.kind, ""));
        let ends =
            limits != Limits::default() || self.level.is_some_and(|level| level.nodes.is_some());
        ensure!(ends || matches!(kind, "random" | "material"), "'{kind}' needs nodes or movetime");
        ensure!(kind == "chuhe" || self.without.is_empty(), "only 'chuhe' can do without an idea");
        Ok(match kind {
            "random" => Box::new(Baseline { plies: 0, dice: Dice::new(0) }),
            "material" => Box::new(Baseline { plies: 2, dice: Dice::new(0) }),
            "uci" | "fairy" => {
                Box::new(External::start(command, kind == "fairy", self.level, limits)?)
            }
            "chuhe" => {
                let mut engine = Engine::default();
                engine.set(Setting::Level(self.level.unwrap_or(Level::TOP).number));
                self.without.iter().for_each(|&idea| engine.switch_off(idea));
                Box::new(Own { engine, limits })
            }
            _ => bail!("unknown player '{kind}'"),
        })
    }
}

/// Our engine, in this process.
struct Own {
    engine: Engine,
    limits: Limits,
}

struct Listener {
    started: Instant,
    last: RefCell<Option<Info>>,
}

impl Host for Listener {
    fn now(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn report(&self, info: &Info) {
        self.last.replace(Some(info.clone()));
    }
}

impl Player for Own {
    fn new_game(&mut self, seed: u32) -> Result<()> {
        self.engine.new_game();
        self.engine.set(Setting::Seed(seed));
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)> {
        let listener = Listener { started: Instant::now(), last: RefCell::default() };
        let mv = run_to_end(self.engine.play(game, &self.limits, &listener));
        Ok((mv.context("no move")?, listener.last.take()))
    }
}
