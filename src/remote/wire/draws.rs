//! What jieqi adds to a statement, as bytes.

use chuhe_rules::{Piece, Reveal};
use serde::{Deserialize, Serialize};

use super::WireError;
use crate::statement::{ChainWord, Statement};

#[derive(Serialize, Deserialize)]
pub(super) struct WireDraws {
    commitment: [u8; 32],
    pinned: Option<[u8; 32]>,
    link: Option<(u32, [u8; 32])>,
    /// The FEN letters of the mover and of what it captured, each 0 unless it was face down.
    reveals: Vec<[u8; 2]>,
}

fn letters(reveal: &Reveal) -> [u8; 2] {
    [reveal.mover(), reveal.captured()].map(|piece| piece.map_or(0, |piece| piece.letter() as u8))
}

fn piece(letter: u8) -> Result<Option<Piece>, WireError> {
    (letter != 0).then(|| Piece::from_letter(letter.into()).ok_or(WireError::Damaged)).transpose()
}

impl WireDraws {
    pub(super) fn of(said: &Statement) -> Option<WireDraws> {
        let ChainWord { commitment, pinned, link } = said.chain?;
        let reveals = said.log.reveals.iter().map(letters).collect();
        Some(WireDraws { commitment, pinned, link, reveals })
    }

    pub(super) fn add_to(self, said: &mut Statement) -> Result<(), WireError> {
        let WireDraws { commitment, pinned, link, reveals } = self;
        for [mover, captured] in reveals {
            said.log.reveals.push(Reveal::new(piece(mover)?, piece(captured)?));
        }
        said.chain = Some(ChainWord { commitment, pinned, link });
        // Under version 1 nobody would have signed this.
        if said.is_version_1 { Err(WireError::Damaged) } else { Ok(()) }
    }
}
