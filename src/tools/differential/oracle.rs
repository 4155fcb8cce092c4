//! pyffish, the Python binding of Fairy-Stockfish, as a second referee.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use chuhe_rules::{Game, Side, Square};

pub struct Oracle {
    python: Child,
    answers: BufReader<ChildStdout>,
}

impl Oracle {
    pub fn start(python: &Path) -> Result<Oracle> {
        let mut python = Command::new(python)
            .args(["-c", include_str!("oracle.py")])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", python.display()))?;
        let answers = BufReader::new(python.stdout.take().context("Python has no output")?);
        Ok(Oracle { python, answers })
    }

    /// Who loses a game that has just reached a third occurrence.
    pub fn loser(&mut self, game: &Game) -> Result<Option<Side>> {
        // Its ranks run from 1 to 10.
        let point = |at: Square| format!("{}{}", char::from(b'a' + at.file()), at.rank() + 1);
        let moves: Vec<String> = game.moves().map(|mv| point(mv.from) + &point(mv.to)).collect();
        let question = format!("{}\t{}", game.start(), moves.join(" "));
        writeln!(self.python.stdin.as_mut().context("Python has no input")?, "{question}")?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        match answer.trim() {
            "win" => Ok(Some(!game.position().turn())),
            "loss" => Ok(Some(game.position().turn())),
            "draw" => Ok(None),
            other => bail!("pyffish answers {other:?} to {question}"),
        }
    }
}
