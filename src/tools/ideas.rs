//! Measures what each idea of the search is worth: the engine plays itself without it.

use anyhow::Result;
use chuhe_engine::Idea;

use crate::arena::{self, Conditions};

#[derive(clap::Args)]
pub struct Args {
    /// The ideas to measure; all of them by default
    ideas: Vec<String>,
    /// Nodes a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[command(flatten)]
    conditions: Conditions,
}

pub fn run(args: &Args) -> Result<()> {
    let all = Idea::ALL.map(|idea| format!("{idea:?}"));
    let whole = format!("chuhe,nodes={}", args.nodes);
    for idea in if args.ideas.is_empty() { &all[..] } else { &args.ideas } {
        let lacking = format!("{whole},without={idea}");
        let standing = arena::play(&whole.parse()?, &lacking.parse()?, args.conditions, |_, _| {})?;
        println!("{idea}: {standing}");
    }
    Ok(())
}
