//! What a move does, as one would say it to a learner.

use chuhe_rules::{Move, Piece, Position, Role, Square};

use crate::board::Face;
use crate::material::{piece_value, value_at};

const CENTRE_FILE: u8 = 4;
/// The rank beyond which an advisor or an elephant of jieqi guards nothing.
const PALACE_FRONT: u8 = 2;

/// The most telling thing about a move. The first of these that is true is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveGist {
    /// It leaves the other side no move.
    Wins,
    /// It takes that piece.
    Takes(Face),
    /// The general steps out of check.
    Flees,
    /// Another piece answers the check.
    Parries,
    /// It gives check.
    Checks,
    /// The piece could have been won where it stood, and now cannot.
    Escapes,
    /// A cannon or a chariot comes to the centre file.
    Centres,
    /// The piece now threatens to win that one.
    Attacks(Piece),
    /// An advisor or an elephant comes to the centre file.
    Guards,
    /// A horse or a chariot leaves the point where it began.
    Develops,
    /// It crosses the river.
    Crosses,
    /// A face-down piece moves, and nothing more is sure.
    TurnsOver,
    /// It goes forward.
    Advances,
    /// It goes back.
    Retreats,
    /// It goes along its rank.
    Sidesteps,
}

/// The points from which the piece on that one could be taken at a profit. Pins are not considered.
fn winners_of(position: &Position, square: Square) -> Vec<Square> {
    let Some(victim) = position.piece_at(square) else { return Vec::new() };
    let attackers = |side| position.attackers(square, side, position.occupancy());
    let is_guarded = !attackers(victim.side).is_empty();
    let is_cheaper = |from: Square| {
        !position.role(Role::General).contains(from)
            && value_at(position, from) < value_at(position, square)
    };
    attackers(!victim.side).filter(|&from| !is_guarded || is_cheaper(from)).collect()
}

impl MoveGist {
    /// That of a legal move, with the piece that makes it. Of a face-down piece's move it tells only
    /// what is true whatever the piece turns out to be.
    pub fn of(position: &Position, mv: Move) -> Option<(Face, MoveGist)> {
        let face = Face::at(&position.setup(), mv.from)?;
        let outcomes = position.outcomes(mv);
        let gists =
            Vec::from_iter(outcomes.filter_map(|(mv, _)| MoveGist::once_known(position, mv)));
        let first = *gists.first()?;
        let is_sure = gists.iter().all(|&gist| gist == first);
        let gist = match (face, first, Face::at(&position.setup(), mv.to)) {
            (Face::Up(_), ..) => first,
            (_, MoveGist::Wins | MoveGist::Checks | MoveGist::Escapes, _) if is_sure => first,
            (.., Some(victim)) => MoveGist::Takes(victim),
            _ if position.in_check() => MoveGist::Parries,
            _ => MoveGist::TurnsOver,
        };
        Some((face, gist))
    }

    /// That of a move which names what its piece is, if it was face down.
    fn once_known(position: &Position, mv: Move) -> Option<MoveGist> {
        let piece = position.piece_at(mv.from)?;
        let (side, after) = (piece.side, position.after(mv));
        let [from, to] = [mv.from, mv.to].map(|square| square.relative_to(side));
        let centres = from.file() != CENTRE_FILE && to.file() == CENTRE_FILE;
        let is_new_target = |&at: &Square| {
            winners_of(&after, at).contains(&mv.to) && !winners_of(position, at).contains(&mv.from)
        };
        let targets = (after.side(!side) & !after.face_down()).filter(is_new_target);
        let targets = targets.filter_map(|at| after.piece_at(at));
        let target =
            targets.filter(|it| piece_value(it.role) > 2).max_by_key(|it| piece_value(it.role));
        let is_at_start = Position::default().piece_at(mv.from) == Some(piece);
        let is_at_home = to.rank() <= PALACE_FRONT;
        let escapes =
            !winners_of(position, mv.from).is_empty() && winners_of(&after, mv.to).is_empty();
        Some(match (piece.role, Face::at(&position.setup(), mv.to), target) {
            _ if after.legal_moves().is_empty() => MoveGist::Wins,
            (_, Some(victim), _) => MoveGist::Takes(victim),
            (Role::General, ..) if position.in_check() => MoveGist::Flees,
            _ if position.in_check() => MoveGist::Parries,
            _ if after.in_check() => MoveGist::Checks,
            _ if escapes => MoveGist::Escapes,
            (Role::Cannon | Role::Chariot, ..) if centres => MoveGist::Centres,
            (.., Some(target)) => MoveGist::Attacks(target),
            (Role::Advisor | Role::Elephant, ..) if centres && is_at_home => MoveGist::Guards,
            (Role::Horse | Role::Chariot, ..) if is_at_start => MoveGist::Develops,
            _ if mv.to.is_across_river(side) && !mv.from.is_across_river(side) => MoveGist::Crosses,
            _ if to.rank() > from.rank() => MoveGist::Advances,
            _ if to.rank() < from.rank() => MoveGist::Retreats,
            _ => MoveGist::Sidesteps,
        })
    }
}
