//! The list of stored games.

use super::SavedGame;
use crate::keeper::Current;
use crate::settings::Settings;
use crate::store::{Document, Store, Unreadable};

/// A stored document that this release cannot use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    /// Its kind.
    pub kind: &'static str,
    /// Its id.
    pub id: String,
    /// What is wrong.
    pub why: Unreadable,
}

/// What a profile has stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library {
    /// The games with their ids, the last played first.
    pub games: Vec<(String, SavedGame)>,
    /// What cannot be read, and is kept for export.
    pub strays: Vec<Stray>,
}

impl Library {
    /// Reads every game.
    pub fn read(store: &Store) -> Library {
        let mut library = Library::default();
        for (id, game) in library.readable::<SavedGame>(store) {
            if let Err(why) = game.table() {
                library.strays.push(Stray { kind: SavedGame::KIND, id, why });
            } else if !game.is_blank() {
                let at = library.games.partition_point(|(_, other)| other.updated > game.updated);
                library.games.insert(at, (id, game));
            }
        }
        library.readable::<Settings>(store);
        library.readable::<Current>(store);
        library
    }

    /// The documents of a kind that can be read. The others become strays.
    fn readable<D: Document>(&mut self, store: &Store) -> Vec<(String, D)> {
        let mut documents = Vec::new();
        for id in store.ids(D::KIND) {
            match store.read(&id) {
                Some(Ok(document)) => documents.push((id, document)),
                Some(Err(why)) => self.strays.push(Stray { kind: D::KIND, id, why }),
                None => {}
            }
        }
        documents
    }
}
