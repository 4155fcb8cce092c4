//! Measures the levels: the lowest against two plain players, and each other against the one below.

use anyhow::Result;
use chuhe_uci::Level;

use crate::arena::{self, ArenaOptions};

#[derive(clap::Args)]
pub struct LadderArgs {
    /// The levels to measure
    #[arg(default_values_t = 1..=Level::TOP.number)]
    levels: Vec<u8>,
    /// What the top level searches: a little under a second of the worker on a desktop
    #[arg(long, default_value_t = 600_000)]
    top_nodes: u64,
    #[command(flatten)]
    options: ArenaOptions,
}

pub fn run(args: &LadderArgs) -> Result<()> {
    let player = |level: u8| format!("chuhe,level={level},nodes={}", args.top_nodes);
    for &level in &args.levels {
        let opponents = match level {
            ..=1 => {
                vec![("random".into(), "random".into()), ("material".into(), "material".into())]
            }
            _ => vec![(format!("level {}", level - 1), player(level - 1))],
        };
        for (name, opponent) in opponents {
            let stats =
                arena::play(&player(level).parse()?, &opponent.parse()?, args.options, |_, _| {})?;
            println!("Level {level} against {name}: {stats}");
        }
    }
    Ok(())
}
