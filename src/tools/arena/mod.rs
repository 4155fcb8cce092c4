//! Matches: two players, each opening or deal played once with each colour, and our referee.

mod baselines;
mod deal;
mod external;
mod game;
mod openings;
mod player;
mod stats;
mod work;

use anyhow::Result;
use chuhe_engine::SeededRng;
use chuhe_rules::{BySide, Game, RuleSet, Side, Variant};

use deal::{ArenaDeal, DealtGame};
pub use external::ExternalEngine;
use game::ArenaGame;
pub use player::{ArenaPlayer, PlayerSpec, or_all, read_character};
pub use stats::MatchStats;
pub use work::{SearchWork, compare_speeds};

/// How a match is run.
#[derive(Clone, Copy, clap::Args)]
pub struct ArenaOptions {
    /// Pairs of games
    #[arg(long, default_value_t = 50)]
    pub pairs: usize,
    /// Picks the openings or deals, and the players' own chances
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// End a game once both engines agree on its result
    #[arg(long)]
    pub adjudicate: bool,
    /// Stop once it is clear whether the first player is 0 or this many Elo stronger (SPRT, 5% errors)
    #[arg(long, value_name = "ELO")]
    pub sprt: Option<f64>,
    /// `wxf`, `cxa` or `tiantian`
    #[arg(long, default_value = "wxf", value_parser = |name: &str| RuleSet::from_name(name).ok_or("no such rule set"))]
    pub rules: RuleSet,
    /// `xiangqi` or `jieqi`
    #[arg(long, default_value = "xiangqi", value_parser = read_variant)]
    pub variant: Variant,
}

pub fn read_variant(name: &str) -> Result<Variant, &'static str> {
    Variant::from_name(name).ok_or("no such variant")
}

#[derive(clap::Args)]
pub struct MatchArgs {
    /// `chuhe`, `random`, `material`, `uci=COMMAND` or `fairy=COMMAND`, then any of `,nodes=N`,
    /// `,movetime=MS`, `,level=N`, `,character=NAME`, `,network=FILE` and `,without=IDEA`
    first: PlayerSpec,
    second: PlayerSpec,
    #[command(flatten)]
    options: ArenaOptions,
}

pub fn run(args: &MatchArgs) -> Result<()> {
    let mut work = [SearchWork::default(); 2];
    let stats = play(&args.first, &args.second, args.options, |game, first_side| {
        for (total, side) in work.iter_mut().zip([first_side, !first_side]) {
            *total += game.work[side];
        }
        println!("first as {first_side:?}\t{game}");
    })?;
    println!("{stats}");
    if work.iter().all(|work| work.milliseconds > 0) {
        println!("{}", compare_speeds(work));
        println!("{}", work::compare_times(work));
    }
    Ok(())
}

/// Plays a match. `watch` sees each game, and the side that the first player had in it.
pub fn play(
    first: &PlayerSpec,
    second: &PlayerSpec,
    options: ArenaOptions,
    mut watch: impl FnMut(&ArenaGame, Side),
) -> Result<MatchStats> {
    let (mut first, mut second) =
        (first.start_in(options.variant)?, second.start_in(options.variant)?);
    let mut stats = MatchStats::new(options.sprt);
    let openings: Box<dyn Iterator<Item = Game>> = match options.variant {
        Variant::Xiangqi => Box::new(openings::distinct(options.seed)),
        Variant::Jieqi => Box::new(std::iter::repeat(Game::new(Variant::Jieqi.start()))),
    };
    let mut dealer = SeededRng::new(options.seed);
    for (opening, pair) in openings.take(options.pairs).zip(0..) {
        let deal = ArenaDeal::shuffled(opening.position(), &mut dealer);
        let mut half_points = [0; 2];
        for side in Side::ALL {
            let seed = (options.seed as u32) << 20 | pair << 2 | (side as u32) << 1;
            first.new_game(seed)?;
            second.new_game(seed + 1)?;
            let mut seats = BySide::<&mut dyn ArenaPlayer>([&mut *first, &mut *second]);
            seats.0.rotate_left(side as usize);
            let dealt = DealtGame::new(opening.clone().under(options.rules), deal.clone());
            let game = game::play(dealt, seats, options.adjudicate)?;
            half_points[side as usize] = (2.0 * game.result.points(side)) as usize;
            watch(&game, side);
        }
        stats.add_pair(half_points);
        if stats.sprt_verdict().is_some() {
            break;
        }
    }
    Ok(stats)
}
