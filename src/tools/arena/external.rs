//! A UCI engine in another process.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{self, Child, ChildStdin, ChildStdout, Stdio};

use anyhow::{Context, Result, bail};
use chuhe_rules::{Game, Move, Ply, RuleSet, Variant};
use chuhe_uci::{Character, Command, Info, Limits, Reply, Setting};

use super::ArenaPlayer;

/// Long enough for a WebAssembly runtime to compile the search at its best.
const WARM_UP: u32 = 2000;

pub struct ExternalEngine {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    /// Fairy-Stockfish must be told the variant, and counts ranks from 1.
    fairy: bool,
    seeded: bool,
    limits: Limits,
}

/// Adds `shift` to the ranks of every move in the line.
fn shift_ranks(line: &str, shift: i32) -> String {
    let shifted = |word: &str| {
        let second = 1 + word.get(1..)?.find(|c: char| c.is_ascii_lowercase())?;
        let point = |text: &str| {
            let (file, rank) = text.split_at_checked(1)?;
            Some(format!("{file}{}", rank.parse::<i32>().ok()? + shift))
        };
        Some(point(&word[..second])? + &point(&word[second..])?)
    };
    let words = line.split_whitespace().map(|word| shifted(word).unwrap_or_else(|| word.into()));
    words.collect::<Vec<_>>().join(" ")
}

/// A game of jieqi is told from its last capture or reveal, since no loop spans either. PikaJieQi
/// misreads a list of moves in which only some captures name their piece.
fn as_told(game: &Game) -> Result<Game> {
    let is_final = |ply: &Ply| ply.captured().is_some() || ply.mv.reveal.mover().is_some();
    let last = game.plies().iter().rposition(is_final).filter(|_| game.variant() == Variant::Jieqi);
    let Some(last) = last else { return Ok(game.clone()) };
    let mut told = Game::new(game.truncated(last + 1).position().clone());
    game.moves().skip(last + 1).try_for_each(|mv| told.play(mv).map(drop))?;
    Ok(told)
}

impl ExternalEngine {
    pub fn start(
        command: &str,
        fairy: bool,
        character: Option<Character>,
        limits: Limits,
        variant: Variant,
    ) -> Result<ExternalEngine> {
        let mut words = command.split_whitespace();
        let mut program = process::Command::new(words.next().context("no command")?);
        program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().with_context(|| command.to_owned())?;
        let input = child.stdin.take().context("no input")?;
        let output = BufReader::new(child.stdout.take().context("no output")?).lines();
        let mut engine =
            ExternalEngine { child, input, output, fairy, seeded: character.is_some(), limits };
        engine.send(Command::Uci)?;
        while engine.receive()? != Reply::UciOk {}
        if fairy {
            engine.send("setoption name UCI_Variant value xiangqi")?;
        }
        if character.is_none_or(|character| character == Character::TOP) {
            engine.search(&Game::new(variant.start()), Limits::move_time(WARM_UP))?;
        }
        if let Some(character) = character {
            // The reference for a level's strength is a release that knows no characters.
            let setting = character.level().map_or(Setting::Character(character), Setting::Level);
            engine.send(Command::SetOption(setting))?;
        }
        Ok(engine)
    }

    fn send(&mut self, command: impl ToString) -> Result<()> {
        let line = shift_ranks(&command.to_string(), self.fairy.into());
        Ok(self.input.write_all((line + "\n").as_bytes())?)
    }

    fn receive(&mut self) -> Result<Reply> {
        for line in &mut self.output {
            if let Ok(reply) = shift_ranks(&line?, -i32::from(self.fairy)).parse() {
                return Ok(reply);
            }
        }
        bail!("the engine has ended")
    }

    pub fn search(&mut self, game: &Game, limits: Limits) -> Result<(Move, Option<Info>)> {
        // Other engines do not know this option.
        if game.rules() != RuleSet::default() {
            self.send(Command::SetOption(Setting::Rules(game.rules())))?;
        }
        self.send(Command::Position(Box::new(as_told(game)?)))?;
        self.send(Command::Go(limits))?;
        let mut last = None;
        loop {
            match self.receive()? {
                Reply::Info(info) => last = Some(info),
                Reply::BestMove(mv) => return Ok((mv.context("no move")?, last)),
                _ => {}
            }
        }
    }
}

impl ArenaPlayer for ExternalEngine {
    fn new_game(&mut self, seed: u32) -> Result<()> {
        if self.seeded {
            self.send(Command::SetOption(Setting::Seed(seed)))?;
        }
        self.send(Command::NewGame)?;
        self.send(Command::IsReady)?;
        while self.receive()? != Reply::ReadyOk {}
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<(Move, Option<Info>)> {
        self.search(game, self.limits.clone())
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn only_moves_have_their_ranks_shifted() {
    let ours = "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1 moves a8a9 e9e8 d0d1";
    let theirs = "position fen 4k4/R8/9/9/9/9/9/9/9/3K5 w - - 0 1 moves a9a10 e10e9 d1d2";
    assert_eq!(shift_ranks(ours, 1), theirs);
    assert_eq!(shift_ranks(theirs, -1), ours);
}
