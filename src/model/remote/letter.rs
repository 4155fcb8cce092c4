//! A view as bytes. The second statement leaves out what it shares with the first.

use serde::{Deserialize, Serialize};

use super::keys::{PublicKey, encode};
use super::story::Ply;
use super::view::View;

/// What the reader is taken to have already.
#[derive(Clone, Default)]
pub struct Known {
    pub plies: Vec<Ply>,
    pub guest: Option<PublicKey>,
}

#[derive(Serialize, Deserialize)]
struct Letter {
    /// For each statement, how many first plies it leaves out.
    shared: [u32; 2],
    /// A statement with a seating but no guest has the known one.
    view: View,
}

pub fn write(view: &View, mut known: Known) -> Vec<u8> {
    let mut letter = Letter { shared: [0; 2], view: view.clone() };
    for (seat, shared) in letter.view.seats.iter_mut().zip(&mut letter.shared) {
        let Some(said) = seat.as_mut().map(|signed| &mut signed.statement) else { continue };
        let whole = Known { plies: said.story.plies.clone(), guest: said.guest };
        let same = whole.plies.iter().zip(&known.plies).take_while(|(a, b)| a == b).count();
        said.story.plies.drain(..same);
        said.guest = said.guest.filter(|_| said.guest != known.guest);
        (*shared, known) = (same as u32, whole);
    }
    encode(&letter)
}

/// Reads a letter, which may be followed by padding. Its signatures are yet to be checked.
pub fn read(bytes: &[u8], mut known: Known) -> Option<View> {
    let mut letter: Letter = postcard::from_bytes(bytes).ok()?;
    for (seat, shared) in letter.view.seats.iter_mut().zip(letter.shared) {
        let Some(said) = seat.as_mut().map(|signed| &mut signed.statement) else { continue };
        said.story.plies = [known.plies.get(..shared as usize)?, &said.story.plies].concat();
        said.guest = said.guest.or(known.guest.filter(|_| said.seating > 0));
        known = Known { plies: said.story.plies.clone(), guest: said.guest };
    }
    Some(letter.view)
}
