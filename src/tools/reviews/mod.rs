//! Measures the review: how often it can say why, and how often a second engine agrees with it.

mod agreement;
mod kept_engine;
mod reasons;
mod sample;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use chuhe_game::material::points;
use chuhe_rules::Game;
use chuhe_study::chances::review_limits;
use chuhe_study::openings::Explorer;
use chuhe_study::review::{Review, ReviewLine};
use chuhe_uci::{Command, Limits};

use crate::progress;
use agreement::SecondOpinion;
use kept_engine::KeptEngine;

const EXPLORER: &str = include_str!("../../../public/openings/explorer.txt");

#[derive(clap::Args)]
pub struct ReviewsArgs {
    /// The table of master games
    games: PathBuf,
    /// How many games between the weaker opponents are reviewed
    #[arg(long, default_value_t = 100)]
    weak: usize,
    /// How many master games
    #[arg(long, default_value_t = 50)]
    masters: usize,
    /// The command of the engine that reviews
    #[arg(long, default_value = "./x tools uci")]
    engine: String,
    /// The command of a second engine, which judges the moves that are faulted
    #[arg(long)]
    second: Option<String>,
    /// How many moves it judges
    #[arg(long, default_value_t = 200)]
    moves: usize,
    /// It searches so many nodes in place of a second, for a busy machine
    #[arg(long)]
    nodes: Option<u64>,
    /// Keeps the weak games and each engine's answers for the next run. Delete an engine's file when it changes
    #[arg(long, default_value = "target/reviews")]
    keep: PathBuf,
    /// Print every mistake and blunder
    #[arg(long)]
    list: bool,
}

fn with_second_look(review: Review, engine: &mut KeptEngine) -> Review {
    review.completed(|question| {
        let [Command::Position(game), Command::Go(limits)] = question else { unreachable!() };
        engine.new_game();
        engine.search(game, limits).expect("the engine answers")
    })
}

/// A review with no second look: one search of each position.
fn single_pass(review: Review, engine: &mut KeptEngine) -> Review {
    let game = review.game();
    let line = |plies| {
        let info = engine.search(&game.truncated(plies), &review_limits());
        let info = info.expect("the engine answers");
        ReviewLine::new(points(info.score), info.pv)
    };
    let mut lines = Vec::from_iter((0..=game.plies().len()).rev().map(line));
    lines.reverse();
    Review::from_lines(game.clone(), lines, review.usual_plies().to_vec())
}

pub fn run(args: &ReviewsArgs) -> Result<()> {
    fs::create_dir_all(&args.keep)?;
    let (explorer, games) =
        (Explorer::read(EXPLORER).context("no explorer")?, sample::games(args)?);
    let mut engine = KeptEngine::new(&args.engine, &args.keep.join("ours.tsv"))?;
    let mut review = |game: &Game, method: fn(Review, &mut KeptEngine) -> Review| {
        let mut review = Review::new(game.clone());
        review.trust(&explorer);
        engine.new_game();
        method(review, &mut engine)
    };
    let games_left = progress::bar(games.len() as u64, "games").wrap_iter(games.iter());
    let reviews =
        Vec::from_iter(games_left.map(|(by, game)| (*by, review(game, with_second_look))));
    if args.list {
        reviews.iter().for_each(|(by, review)| reasons::list(*by, review));
    }
    reasons::print(&reviews);

    let Some(command) = &args.second else { return Ok(()) };
    let mut second = SecondOpinion {
        engine: KeptEngine::new(command, &args.keep.join("second.tsv"))?,
        limits: args.nodes.map_or(Limits::move_time(1000), Limits::nodes),
        moves: args.moves,
    };
    second.print("With the second look", reviews.into_iter())?;
    second
        .print("In a single pass", games.iter().map(|(by, game)| (*by, review(game, single_pass))))
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.0}%)", 100.0 * part as f64 / whole.max(1) as f64)
}
