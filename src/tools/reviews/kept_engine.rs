//! An engine whose answers are kept in a file, so that the reasons can be reworked without searching.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use chuhe_rules::{Game, Variant};
use chuhe_study::review::Review;
use chuhe_uci::{Command, Info, Limits, Reply, Score};

use crate::arena::{ArenaPlayer, ExternalEngine};

pub struct KeptEngine {
    command: String,
    /// It is started by the first question that the file cannot answer.
    process: Option<ExternalEngine>,
    is_new_game: bool,
    /// By a hash of the question.
    answers: HashMap<u64, Info>,
    file: File,
}

impl KeptEngine {
    pub fn new(command: &str, path: &Path) -> Result<KeptEngine> {
        let file = File::options().create(true).append(true).open(path)?;
        let entry = |line: &str| {
            let (key, reply) = line.split_once('\t')?;
            let Ok(Reply::Info(info)) = reply.parse() else { return None };
            Some((key.parse().ok()?, info))
        };
        let answers = fs::read_to_string(path)?.lines().filter_map(entry).collect();
        Ok(KeptEngine { command: command.into(), process: None, is_new_game: true, answers, file })
    }

    pub fn new_game(&mut self) {
        self.is_new_game = true;
    }

    /// The last line of a search. Where the game is over, the referee answers.
    pub fn search(&mut self, game: &Game, limits: &Limits) -> Result<Info> {
        if let Some(end) = Review::new(game.clone()).line(game.plies().len()) {
            let score = Score::Cp(end.points);
            return Ok(Info { depth: 0, multi_pv: 1, score, nodes: 0, time: 0, pv: Vec::new() });
        }
        let question = [Command::Position(Box::new(game.clone())), Command::Go(limits.clone())];
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let key = hasher.hash_one(question.map(|command| command.to_string()));
        if let Some(info) = self.answers.get(&key) {
            return Ok(info.clone());
        }
        let info = self.started()?.search(game, limits.clone())?.1.context("no score")?;
        self.file.write_all(format!("{key}\t{}\n", Reply::Info(info.clone())).as_bytes())?;
        self.answers.insert(key, info.clone());
        Ok(info)
    }

    fn started(&mut self) -> Result<&mut ExternalEngine> {
        let start = || {
            ExternalEngine::start(&self.command, false, None, Limits::default(), Variant::Xiangqi)
        };
        let process = self.process.take().map_or_else(start, Ok)?;
        let process = self.process.insert(process);
        if std::mem::take(&mut self.is_new_game) {
            process.new_game(0)?;
        }
        Ok(process)
    }
}
