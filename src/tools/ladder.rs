//! Measures the characters: the lowest against two plain players, and each other against the one below.

use anyhow::{Result, bail};
use chuhe_uci::Character;

use crate::arena::{self, ArenaOptions, PlayerSpec, or_all, read_character};

#[derive(clap::Args)]
pub struct LadderArgs {
    /// The characters to measure, by name or level; all of them if none is given
    #[arg(value_parser = read_character)]
    characters: Vec<Character>,
    /// The most that anybody searches, and so what the top does: about a second of the worker on a desktop
    #[arg(long, default_value_t = 600_000)]
    top_nodes: u64,
    #[command(flatten)]
    options: ArenaOptions,
}

pub fn run(args: &LadderArgs) -> Result<()> {
    let player = |character: Character| {
        PlayerSpec::in_manner(character.into(), args.top_nodes, args.options.adjudicate)
    };
    let offered = Character::of_variant(args.options.variant);
    if let Some(absent) = args.characters.iter().find(|it| !offered.contains(it)) {
        bail!("{} does not play {}", absent.name(), args.options.variant.name());
    }
    for &character in or_all(&args.characters).iter().filter(|it| offered.contains(it)) {
        let opponents = match offered.iter().rfind(|&&other| other < character) {
            Some(&below) => vec![(below.name(), player(below))],
            None => vec![("random", "random".parse()?), ("material", "material".parse()?)],
        };
        for (name, opponent) in opponents {
            let stats = arena::play(&player(character), &opponent, args.options, |_, _| {})?;
            println!("{} against {name}: {stats}", character.name());
        }
    }
    Ok(())
}
