//! `collections`: builds the packs of a folder that has `masters` and `books`, or either.

mod books;
mod events;
mod games;
mod main_lines;
mod players;
pub mod source;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct CollectionsArgs {
    /// A folder with games in `masters/` or `masters.*`, and a file or a folder for each book in `books/`
    source: PathBuf,
    /// The folder to write a folder for each pack in
    packs: PathBuf,
}

pub fn run(CollectionsArgs { source, packs }: &CollectionsArgs) -> Result<()> {
    let (mut games, mut books) = (Vec::new(), Vec::new());
    for path in source::entries(source)? {
        match source::stem(&path).as_str() {
            "masters" => games.extend(source::read(&path, games::PackedGame::of)?),
            "books" => {
                for book in source::entries(&path)? {
                    books.push((
                        source::stem(&book),
                        source::read(&book, |record, _| Some(record))?,
                    ));
                }
            }
            _ => {}
        }
    }
    books.retain(|(_, records)| !records.is_empty());
    ensure!(
        !games.is_empty() || !books.is_empty(),
        "{} has no games in masters/ or masters.pgn, and no books in books/",
        source.display()
    );
    fs::create_dir_all(packs).with_context(|| packs.display().to_string())?;
    if !games.is_empty() {
        games::write(games, &source.join("players.tsv"), &packs.join("masters"))?;
    }
    if !books.is_empty() {
        books::write(books, &packs.join("books"))?;
    }
    Ok(())
}
