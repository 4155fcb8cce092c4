//! The players whose names are known in every language.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use chuhe_masters::pack::{GameIndex, Names};
use chuhe_records::searchable::simplified;

const BEST_KNOWN: &str = include_str!("players.tsv");

/// Gives each player one place in the index, however the records spell the name.
#[derive(Default)]
pub struct PlayerRegister {
    /// The names in each language, and other spellings.
    known: Vec<(Names, Vec<String>)>,
    known_by_spelling: HashMap<String, usize>,
    places: HashMap<String, u32>,
}

fn spelling(name: &str) -> String {
    let words = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    words.chars().map(|c| simplified(c).unwrap_or(c)).collect()
}

impl PlayerRegister {
    /// With the best-known players, and then those of the collection's own table if it has one.
    pub fn new(own_table: &Path) -> Result<PlayerRegister> {
        let mut register = PlayerRegister::default();
        register.learn(BEST_KNOWN)?;
        if own_table.exists() {
            let table = fs::read_to_string(own_table).map_err(anyhow::Error::from);
            let learnt = table.and_then(|table| register.learn(&table));
            learnt.with_context(|| format!("cannot read {}", own_table.display()))?;
        }
        Ok(register)
    }

    fn learn(&mut self, table: &str) -> Result<()> {
        for (row, line) in table.lines().zip(1..).skip(1).filter(|(row, _)| !row.trim().is_empty())
        {
            let cells: Vec<String> = row.split('\t').map(|cell| cell.trim().to_owned()).collect();
            let Some((names, others)) =
                cells.split_at_checked(4).filter(|it| !it.0.contains(&String::new()))
            else {
                bail!("line {line} needs four names, with tabs between them");
            };
            let others = Vec::from_iter(others.iter().filter(|it| !it.is_empty()).cloned());
            for name in names.iter().chain(&others) {
                self.known_by_spelling.insert(spelling(name), self.known.len());
            }
            self.known.push((names.to_vec(), others));
        }
        Ok(())
    }

    /// The place of the player of that name, who is added to the index if need be.
    pub fn place(&mut self, name: &str, index: &mut GameIndex) -> u32 {
        let known = self.known_by_spelling.get(&spelling(name)).map(|&row| &self.known[row]);
        let usual = spelling(known.map_or(name, |(names, _)| &names[1]));
        *self.places.entry(usual).or_insert_with(|| {
            let place = index.players.len() as u32;
            let (names, others) = known.cloned().unwrap_or((vec![name.into()], Vec::new()));
            index.players.push(names);
            index.spellings.extend(others.into_iter().map(|other| (other, place)));
            place
        })
    }
}
