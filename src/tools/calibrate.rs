//! Finds the skill at which each character plays up to its rating. A level must hold the same level of
//! a reference engine even. Any other plays the levels on either side of it.

use anyhow::{Context, Result, ensure};
use chuhe_engine::Manner;
use chuhe_rules::Variant;
use chuhe_uci::Character;

use crate::arena::{self, ArenaOptions, PlayerSpec, or_all, read_character};

/// What part of each round's error is corrected. The first only finds the neighbourhood, and the
/// result is the mean of what the others suggest.
const GAINS: [f64; 5] = [1.0, 1.0, 1.0 / 2.0, 1.0 / 3.0, 1.0 / 4.0];
/// A round that is won or lost outright counts as this far off.
const GREATEST_ERROR: f64 = 400.0;

#[derive(clap::Args)]
pub struct CalibrateArgs {
    /// The characters to set, by name or level; all of them if none is given
    #[arg(value_parser = read_character)]
    characters: Vec<Character>,
    /// The UCI command of a release whose levels have the right strength. Only levels need it
    #[arg(long)]
    reference: Option<String>,
    /// The most that a character searches, even in a won ending
    #[arg(long, default_value_t = 200_000)]
    top_nodes: u64,
    /// `--pairs` is for each of five rounds, against each opponent
    #[command(flatten)]
    options: ArenaOptions,
}

impl CalibrateArgs {
    fn player(&self, manner: Manner) -> PlayerSpec {
        PlayerSpec::in_manner(manner, self.top_nodes, self.options.adjudicate)
    }

    /// Whom the character plays, each with the lead in Elo that it should have.
    fn yardsticks(&self, character: Character, all: &[Manner]) -> Result<Vec<(PlayerSpec, f64)>> {
        if let Some(level) = character.level() {
            let command = self.reference.as_ref().context("a level needs --reference")?;
            return Ok(vec![(format!("uci={command},level={level}").parse()?, 0.0)]);
        }
        let below = character.level_reached();
        let levels = [below, below + 1].into_iter().filter_map(Character::of_level);
        let yardstick = |level: Character| {
            let lead = f64::from(character.rating()) - f64::from(level.rating());
            (self.player(all[level as usize]), lead)
        };
        // The top's rating is only a floor.
        Ok(levels.filter(|&level| level != Character::TOP).map(yardstick).collect())
    }

    fn calibrated(&self, mut manner: Manner, yardsticks: &[(PlayerSpec, f64)]) -> Result<Manner> {
        for (gain, round) in GAINS.into_iter().zip(0..) {
            let Some(skill) = manner.skill else { break };
            let options = ArenaOptions { seed: self.options.seed + round, ..self.options };
            let mut error = 0.0;
            for (opponent, lead) in yardsticks {
                let stats = arena::play(&self.player(manner), opponent, options, |_, _| {})?;
                error += (stats.elo() - lead).clamp(-GREATEST_ERROR, GREATEST_ERROR);
            }
            error /= yardsticks.len() as f64;
            eprintln!("{} at {skill}: {error:+.0}", manner.character.name());
            manner.skill = Some((f64::from(skill) - gain * error).round() as u16);
        }
        Ok(manner)
    }
}

pub fn run(args: &CalibrateArgs) -> Result<()> {
    ensure!(args.options.variant == Variant::Xiangqi, "jieqi's ratings come from `ladder`");
    let mut all: Vec<Manner> = Character::ALL.iter().map(|&character| character.into()).collect();
    let mut characters = or_all(&args.characters).to_vec();
    characters.sort_by_key(|character| character.level().is_none());
    for character in characters {
        let yardsticks = args.yardsticks(character, &all)?;
        all[character as usize] = args.calibrated(all[character as usize], &yardsticks)?;
    }
    let skills: Vec<u16> = all.iter().filter_map(|manner| manner.skill).collect();
    println!("SKILLS, for src/engine/manner.rs: {skills:?}");
    Ok(())
}
