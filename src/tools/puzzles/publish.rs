//! Adds finds to the pack. A puzzle that is in it keeps its number for ever.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use chuhe_study::puzzles::{Puzzle, PuzzleEntry, PuzzleSet};

use super::finds::PuzzleFind;
use crate::files::read_text;

#[derive(clap::Args)]
pub struct PuzzleFolder {
    /// The site's folder of data
    #[arg(long, default_value = "public")]
    public: PathBuf,
}

#[derive(clap::Args)]
pub struct PublishPuzzlesArgs {
    /// Files that `rate` wrote. With none, only the themes and the starter set are worked out again
    finds: Vec<PathBuf>,
    #[command(flatten)]
    folder: PuzzleFolder,
}

impl PuzzleFolder {
    fn in_pack(&self, name: &str) -> PathBuf {
        self.public.join("packs/puzzles").join(name)
    }

    pub fn in_core(&self, name: &str) -> PathBuf {
        self.public.join("puzzles").join(name)
    }

    pub fn whole_set(&self) -> Result<PuzzleSet> {
        let set = PuzzleSet::read_starter(&read_text(&self.in_core("starter.txt"))?);
        let set = set.context("the starter set is damaged")?;
        for name in set.missing_files() {
            set.add(&name, &read_text(&self.in_pack(&name))?)
                .context(format!("{name} is damaged"))?;
        }
        Ok(set)
    }
}

/// Many games reach the same positions, or their mirror images.
fn is_new(seen: &mut HashSet<u64>, puzzle: &Puzzle) -> bool {
    let ends = [puzzle.start(), puzzle.solution.position()];
    let [start, end] = ends.map(|position| position.key().min(position.mirror_key()));
    seen.insert(puzzle.key().into()) & seen.insert(start) & seen.insert(end)
}

pub fn run(PublishPuzzlesArgs { finds, folder }: &PublishPuzzlesArgs) -> Result<()> {
    let set = folder.whole_set()?;
    let (mut seen, mut entries, mut last) = (HashSet::new(), Vec::new(), 0);
    for entry in set.entries() {
        let puzzle = entry.puzzle().with_context(|| format!("{} is damaged", entry.number))?;
        entries.push(PuzzleEntry::new(entry.number, &puzzle, entry.source().as_ref()));
    }
    for (number, puzzle) in set.all() {
        is_new(&mut seen, &puzzle);
        last = last.max(number);
    }
    let mut added = Vec::new();
    for path in finds {
        for line in read_text(path)?.lines() {
            let find = PuzzleFind::read(line)?;
            ensure!(find.puzzle.difficulty > 0, "{} has not been rated", path.display());
            added.extend(is_new(&mut seen, &find.puzzle).then_some(find));
        }
    }
    // Keys are as good as random, so each file of the pack gets every kind and difficulty.
    added.sort_by_key(|find| find.puzzle.key());
    for (number, find) in (last + 1..).zip(&added) {
        entries.push(PuzzleEntry::new(number, &find.puzzle, find.source.as_ref()));
    }
    let mut files = BTreeMap::<String, String>::new();
    for entry in &entries {
        *files.entry(PuzzleSet::file_of(entry.number)).or_default() += &format!("{entry}\n");
    }
    files.iter().try_for_each(|(name, file)| fs::write(folder.in_pack(name), file))?;
    fs::write(folder.in_core("starter.txt"), PuzzleSet::starter_file(entries.iter()))?;
    eprintln!("{} puzzles, of which {} are new", entries.len(), added.len());
    Ok(())
}
