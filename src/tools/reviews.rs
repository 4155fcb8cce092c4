//! Measures the review: how often it can say why, and how often a second engine agrees with it.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use chuhe_engine::Engine;
use chuhe_game::material::{mate_in, points};
use chuhe_rules::Game;
use chuhe_study::chances::{Severity, chances, review_limits};
use chuhe_study::openings::Explorer;
use chuhe_study::review::{Advantage, Harm, Review, ReviewLine, Slip};
use chuhe_uci::{Command, Info, Limits, Reply};

use crate::arena::{ArenaPlayer, ExternalEngine, PlayerSpec};
use crate::{games, progress};

const EXPLORER: &str = include_str!("../../public/openings/explorer.txt");
/// The weaker opponents' games go through these pairs of levels, and stop after so many plies.
const PAIRS: [[u8; 2]; 6] = [[2, 2], [3, 2], [3, 3], [3, 4], [4, 4], [5, 4]];
const MOST_PLIES: usize = 160;
/// The two engines' scales are compared on leads below this.
const OPEN_LEAD: i32 = 600;

#[derive(clap::Args)]
pub struct ReviewsArgs {
    /// The table of master games
    games: PathBuf,
    /// How many games between the weaker opponents are reviewed
    #[arg(long, default_value_t = 100)]
    weak: usize,
    /// How many master games, evenly spread
    #[arg(long, default_value_t = 50)]
    masters: usize,
    /// The command of the engine that reviews, in place of the one in this program
    #[arg(long)]
    engine: Option<String>,
    /// The command of a second engine, which judges the moves that are faulted
    #[arg(long)]
    second: Option<String>,
    /// How many moves it judges
    #[arg(long, default_value_t = 200)]
    moves: usize,
    /// It searches so many nodes in place of a second, for a busy machine
    #[arg(long)]
    nodes: Option<u64>,
    /// A file that keeps every search, so that another run with the same engines need not repeat it
    #[arg(long)]
    answers: Option<PathBuf>,
    /// Print every mistake and blunder
    #[arg(long)]
    list: bool,
}

/// The searches that have been made, by a hash of who was asked what.
#[derive(Default)]
struct AnswerBook {
    known: HashMap<u64, Info>,
    file: Option<File>,
}

/// The engine that reviews.
enum ReviewingEngine {
    Own(Box<Engine>),
    Other(Box<ExternalEngine>),
}

impl AnswerBook {
    fn open(path: &Path) -> Result<AnswerBook> {
        let file = File::options().create(true).append(true).open(path)?;
        let entry = |line: &str| {
            let (key, reply) = line.split_once('\t')?;
            let Ok(Reply::Info(info)) = reply.parse() else { return None };
            Some((key.parse().ok()?, info))
        };
        let known = fs::read_to_string(path)?.lines().filter_map(entry).collect();
        Ok(AnswerBook { known, file: Some(file) })
    }

    fn ask(&mut self, question: impl Hash, search: impl FnOnce() -> Result<Info>) -> Result<Info> {
        let mut hasher = DefaultHasher::new();
        question.hash(&mut hasher);
        let key = hasher.finish();
        if let Some(info) = self.known.get(&key) {
            return Ok(info.clone());
        }
        let info = search()?;
        if let Some(file) = &mut self.file {
            file.write_all(format!("{key}\t{}\n", Reply::Info(info.clone())).as_bytes())?;
        }
        self.known.insert(key, info.clone());
        Ok(info)
    }
}

impl ReviewingEngine {
    fn new_game(&mut self) {
        match self {
            ReviewingEngine::Own(engine) => engine.new_game(),
            ReviewingEngine::Other(engine) => engine.new_game(0).expect("the engine listens"),
        }
    }

    fn answer(&mut self, question: &[Command; 2], book: &mut AnswerBook) -> Info {
        let [Command::Position(game), Command::Go(limits)] = question else { unreachable!() };
        let search = || match self {
            ReviewingEngine::Own(engine) => Ok(engine.search(game, limits).remove(0)),
            ReviewingEngine::Other(engine) => {
                engine.search(game, limits.clone())?.1.context("no score")
            }
        };
        book.ask(question.each_ref().map(Command::to_string), search).expect("the engine answers")
    }
}

fn weak_game(number: usize) -> Result<Game> {
    let mut players = Vec::new();
    for level in PAIRS[number % PAIRS.len()] {
        let mut player = format!("chuhe,level={level}").parse::<PlayerSpec>()?.start()?;
        player.new_game((2 * number + players.len()) as u32)?;
        players.push(player);
    }
    let mut game = Game::default();
    while game.verdict().is_none() && game.plies().len() < MOST_PLIES {
        game.play(players[game.position().turn() as usize].choose(&game)?.0)?;
    }
    Ok(game)
}

/// The games, with whether masters played them. The two kinds are evenly mixed.
fn sample(args: &ReviewsArgs) -> Result<Vec<(bool, Game)>> {
    let (table, all) = (games::read(&args.games)?, args.weak + args.masters);
    let game = |place: usize| {
        let masters = place * args.masters / all;
        if (place + 1) * args.masters / all == masters {
            return Ok((false, weak_game(place - masters)?));
        }
        // The step is prime, so that a longer run begins with the games of a shorter.
        let (played, mut game) = (&table[masters * 577 % table.len()], Game::default());
        played.moves.iter().try_for_each(|&mv| game.play(mv).map(drop))?;
        Ok((true, game))
    };
    (0..all).map(game).collect()
}

/// The review as it was before it took a second look: one search of each position.
fn single_pass(game: &Game, engine: &mut ReviewingEngine, book: &mut AnswerBook) -> Review {
    let ended = Review::new(game.clone());
    engine.new_game();
    let mut search = |plies| {
        let position = Command::Position(Box::new(game.truncated(plies)));
        let info = engine.answer(&[position, Command::Go(review_limits())], book);
        ReviewLine::new(points(info.score), info.pv)
    };
    let line = |plies| ended.line(plies).cloned().unwrap_or_else(|| search(plies));
    let mut lines = Vec::from_iter((0..=game.plies().len()).rev().map(line));
    lines.reverse();
    Review::from_lines(game.clone(), lines, Vec::new())
}

fn kind(harm: &Harm) -> String {
    let name = |it: &dyn std::fmt::Debug| {
        format!("{it:?}").chars().take_while(char::is_ascii_alphabetic).collect::<String>()
    };
    match harm {
        Harm::Allows(Advantage::Material { tactic, .. }) => format!("Allows {}", name(tactic)),
        Harm::Allows(gain) | Harm::Misses(gain) => format!("{} {}", name(harm), name(gain)),
        _ => name(harm),
    }
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} of {whole} ({:.0}%)", 100.0 * part as f64 / whole.max(1) as f64)
}

fn print_reasons(title: &str, slips: &[&Slip]) {
    let count = |test: fn(&Harm) -> bool| slips.iter().filter(|slip| test(&slip.harm)).count();
    let named = count(|harm| *harm != Harm::Weakens);
    let weighty = count(|harm| !harm.is_slight());
    let all = slips.len();
    println!(
        "{title}: a reason for {}; without the slight ones, {}",
        share(named, all),
        share(weighty, all)
    );
}

/// A move that a review faults, with the mover's lead before it.
struct FaultedMove {
    /// It is the game's last.
    game: Game,
    lead: i32,
    is_grave: bool,
}

fn faulted(review: &Review) -> impl Iterator<Item = FaultedMove> {
    // Every other round is left out, so that the moves come from more games.
    review.slips().into_iter().filter(|slip| slip.ply % 4 < 2).map(|slip| FaultedMove {
        game: review.game().truncated(slip.ply + 1),
        lead: review.line(slip.ply).map_or(0, |line| line.points),
        is_grave: slip.severity >= Severity::Mistake,
    })
}

struct SecondEngine {
    engine: ExternalEngine,
    limits: Limits,
}

impl SecondEngine {
    fn search(&mut self, game: &Game, book: &mut AnswerBook) -> Result<Info> {
        let question = (Command::Position(Box::new(game.clone())).to_string(), self.limits.nodes);
        book.ask(question, || self.engine.search(game, self.limits.clone())?.1.context("no score"))
    }

    /// The mover's lead before and after a game's last move. Its own move gives nothing away.
    fn leads(&mut self, game: &Game, book: &mut AnswerBook) -> Result<(i32, i32)> {
        let best = self.search(&game.truncated(game.plies().len() - 1), book)?;
        let before = points(best.score);
        if best.pv.first().copied() == game.moves().last() {
            return Ok((before, before));
        }
        let ended = Review::new(game.clone()).line(game.plies().len()).map(|line| line.points);
        Ok((before, -ended.map_or_else(|| anyhow::Ok(points(self.search(game, book)?.score)), Ok)?))
    }

    /// It agrees if it finds a mate allowed or missed, or a loss of chances.
    fn print_agreement(
        &mut self,
        title: &str,
        moves: &[FaultedMove],
        book: &mut AnswerBook,
    ) -> Result<()> {
        let leads =
            moves.iter().map(|it| self.leads(&it.game, book)).collect::<Result<Vec<_>>>()?;
        let pairs =
            moves.iter().zip(&leads).map(|(ours, theirs)| [ours.lead.abs(), theirs.0.abs()]);
        let open = pairs.filter(|pair| pair.iter().all(|&lead| lead < OPEN_LEAD));
        let [ours, theirs] = open.fold([1, 1], |sums, pair| [sums[0] + pair[0], sums[1] + pair[1]]);
        let scale = f64::from(ours) / f64::from(theirs);
        let agrees = |&(before, after): &(i32, i32), least: f64| {
            let chances = |lead: i32| chances((f64::from(lead) * scale) as i32);
            let is_mate = mate_in(before).or(mate_in(-after)).is_some();
            // After the best move, a mate is one move nearer.
            chances(before) - chances(after) >= least || is_mate && before > after + 1
        };
        println!("{title} (the second engine's scores count {scale:.2} times):");
        for (name, only_grave) in [("faulted moves", false), ("mistakes and blunders", true)] {
            let chosen = moves.iter().zip(&leads).filter(|(it, _)| it.is_grave || !only_grave);
            let chosen = Vec::from_iter(chosen.map(|(_, leads)| leads));
            let [some, more] = [5.0, 10.0].map(|least| {
                share(chosen.iter().filter(|it| agrees(it, least)).count(), chosen.len())
            });
            println!("  {name}: {some} lose 5 points or more, and {more} lose 10");
        }
        Ok(())
    }
}

pub fn run(args: &ReviewsArgs) -> Result<()> {
    let mut book = args.answers.as_deref().map(AnswerBook::open).transpose()?.unwrap_or_default();
    let (explorer, games) = (Explorer::read(EXPLORER).context("no explorer")?, sample(args)?);
    let mut engine = match &args.engine {
        Some(command) => ReviewingEngine::Other(
            ExternalEngine::start(command, false, None, Limits::default())?.into(),
        ),
        None => ReviewingEngine::Own(Box::default()),
    };
    let bar = progress::bar(games.len() as u64, "games");
    let (mut reviews, mut grave) = (Vec::new(), Vec::new());
    for (by_masters, game) in bar.wrap_iter(games.iter()) {
        let mut review = Review::new(game.clone());
        engine.new_game();
        review.trust(&explorer);
        let review = review.completed(|question| engine.answer(question, &mut book));
        for slip in review.slips().into_iter().filter(|slip| slip.severity >= Severity::Mistake) {
            if args.list {
                let (before, played) = (game.truncated(slip.ply), game.plies()[slip.ply].mv);
                println!("{} {played} {slip:?}", before.position());
            }
            grave.push((*by_masters, slip));
        }
        reviews.push(review);
    }
    for (title, kind) in [("Weaker opponents", Some(false)), ("Masters", Some(true)), ("All", None)]
    {
        let slips = grave.iter().filter(|it| kind.is_none_or(|kind| kind == it.0));
        print_reasons(title, &Vec::from_iter(slips.map(|it| &it.1)));
    }
    let mut kinds = BTreeMap::<_, usize>::new();
    grave.iter().for_each(|(_, slip)| *kinds.entry(kind(&slip.harm)).or_default() += 1);
    println!("By kind: {kinds:?}");
    println!("Moves praised: {}", reviews.iter().map(|it| it.praises().len()).sum::<usize>());

    let Some(command) = &args.second else { return Ok(()) };
    let limits = args.nodes.map_or(Limits::move_time(1000), Limits::nodes);
    let mut second = SecondEngine {
        engine: ExternalEngine::start(command, false, None, Limits::default())?,
        limits,
    };
    let now = Vec::from_iter(reviews.iter().flat_map(faulted).take(args.moves));
    second.print_agreement("With the second look", &now, &mut book)?;
    let once = games.iter().flat_map(|(_, game)| {
        let mut review = single_pass(game, &mut engine, &mut book);
        review.trust(&explorer);
        Vec::from_iter(faulted(&review))
    });
    let once = Vec::from_iter(once.take(args.moves));
    second.print_agreement("In a single pass", &once, &mut book)
}
