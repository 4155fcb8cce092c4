//! A hint in words. It is in the page's second half, which the first hint asks for.

use chuhe_game::board::Face;
use chuhe_game::hint::MoveGist;
use chuhe_rules::{Move, Position};

use crate::text::Text;
use crate::words;

/// The advice to play that move.
pub fn in_words(position: &Position, mv: Move) -> Option<String> {
    let (face, gist) = MoveGist::of(position, mv)?;
    let (text, other) = match gist {
        MoveGist::Wins => (Text::HintWins, None),
        MoveGist::Takes(victim) => (Text::HintTakes, Some(victim)),
        MoveGist::Flees => (Text::HintFlees, None),
        MoveGist::Parries => (Text::HintParries, None),
        MoveGist::Checks => (Text::HintChecks, None),
        MoveGist::Escapes => (Text::HintEscapes, None),
        MoveGist::Centres => (Text::HintCentres, None),
        MoveGist::Attacks(target) => (Text::HintAttacks, Some(Face::Up(target))),
        MoveGist::Guards => (Text::HintGuards, None),
        MoveGist::Develops => (Text::HintDevelops, None),
        MoveGist::Crosses => (Text::HintCrosses, None),
        MoveGist::TurnsOver => (Text::HintTurnsOver, None),
        MoveGist::Advances => (Text::HintAdvances, None),
        MoveGist::Retreats => (Text::HintRetreats, None),
        MoveGist::Sidesteps => (Text::HintSidesteps, None),
    };
    Some(text.with(&[&words::face_role(face), &other.map(words::face_role).unwrap_or_default()]))
}
