//! Matches: two players, each opening played once with each colour, and our referee.

mod baselines;
mod external;
mod openings;
mod player;
mod standing;
mod table;

use anyhow::Result;
use chuhe_rules::{BySide, Side};

pub use external::External;
pub use player::{Entrant, Player};
pub use standing::Standing;
use table::Finished;

/// How a match is run.
#[derive(Clone, Copy, clap::Args)]
pub struct Conditions {
    /// Pairs of games
    #[arg(long, default_value_t = 50)]
    pub pairs: usize,
    /// Picks the openings, and the players' own chances
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// End a game once both engines agree on its result
    #[arg(long)]
    pub adjudicate: bool,
    /// Stop once it is clear whether the first player is 0 or this many Elo stronger (SPRT, 5% errors)
    #[arg(long, value_name = "ELO")]
    pub sprt: Option<f64>,
}

#[derive(clap::Args)]
pub struct Args {
    /// `chuhe`, `random`, `material`, `uci=COMMAND` or `fairy=COMMAND`, then any of `,nodes=N`,
    /// `,movetime=MS`, `,level=N` and `,without=IDEA`
    first: Entrant,
    second: Entrant,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(args: &Args) -> Result<()> {
    let mut work = [(0, 0); 2];
    let standing = play(&args.first, &args.second, args.conditions, |game, first_side| {
        for (total, side) in work.iter_mut().zip([first_side, !first_side]) {
            *total = (total.0 + game.work[side].0, total.1 + game.work[side].1);
        }
        println!("first as {first_side:?}\t{game}");
    })?;
    println!("{standing}");
    if work.iter().all(|&(_, time)| time > 0) {
        println!("{}", crate::speed::compare(work));
    }
    Ok(())
}

/// Plays a match. `watch` sees each game, and the side that the first player had in it.
pub fn play(
    first: &Entrant,
    second: &Entrant,
    conditions: Conditions,
    mut watch: impl FnMut(&Finished, Side),
) -> Result<Standing> {
    let (mut first, mut second) = (first.start()?, second.start()?);
    let mut standing = Standing::new(conditions.sprt);
    for (opening, pair) in openings::distinct(conditions.seed).take(conditions.pairs).zip(0..) {
        let mut half_points = [0; 2];
        for side in Side::ALL {
            let seed = (conditions.seed as u32) << 20 | pair << 2 | (side as u32) << 1;
            first.new_game(seed)?;
            second.new_game(seed + 1)?;
            let mut seats = BySide::<&mut dyn Player>([&mut *first, &mut *second]);
            seats.0.rotate_left(side as usize);
            let game = table::play(opening.clone(), seats, conditions.adjudicate)?;
            half_points[side as usize] =
                game.winner.map_or(1, |winner| 2 * usize::from(winner == side));
            watch(&game, side);
        }
        standing.add_pair(half_points);
        if standing.sprt_verdict().is_some() {
            break;
        }
    }
    Ok(standing)
}
