//! Measures what each idea of the search gains: the engine plays itself without it.

use anyhow::Result;
use chuhe_engine::SearchIdea;
use strum::VariantArray;

use crate::arena::{self, ArenaOptions};

#[derive(clap::Args)]
pub struct IdeasArgs {
    /// The ideas to measure; all of them by default
    ideas: Vec<SearchIdea>,
    /// Nodes a move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    #[command(flatten)]
    options: ArenaOptions,
}

pub fn run(args: &IdeasArgs) -> Result<()> {
    let whole = format!("chuhe,nodes={}", args.nodes);
    for idea in if args.ideas.is_empty() { SearchIdea::VARIANTS } else { &args.ideas } {
        let lacking = format!("{whole},without={idea}");
        let stats = arena::play(&whole.parse()?, &lacking.parse()?, args.options, |_, _| {})?;
        println!("{idea}: {stats}");
    }
    Ok(())
}
