//! Everything that a board shows.

use chuhe_rules::{
    Bitboard, Game, Hidden, Move, Piece, Position, Role, Setup, SetupError, Square, Threat,
};
use strum::Display;

use crate::ruling::judged_loop;

/// The pieces, and what is drawn among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The pieces. They need not make a possible position.
    pub setup: Setup,
    /// The pieces that may be picked up.
    pub movable: Bitboard,
    /// The piece that is picked up.
    pub selected: Option<Square>,
    /// Marked points, later ones on top.
    pub highlights: Vec<(Square, Highlight)>,
    /// Arrows over the pieces.
    pub arrows: Vec<Arrow>,
}

/// Why a point is marked. The stylesheet knows it by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Highlight {
    /// The last move began or ended here.
    LastMove,
    /// The selected piece may go here.
    Destination,
    /// It may go here, but would lose by the repetition rules.
    Forfeit,
    /// Going here would pass a limit on checks or chases.
    Refused,
    /// This general is in check.
    Check,
    /// This piece is why a move was refused.
    Culprit,
    /// This piece is the one to move.
    Hint,
    /// A lesson wants a piece brought here.
    Target,
}

/// An arrow from one point to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// Its tail and its head.
    pub mv: Move,
    /// What it means.
    pub tone: Tone,
}

/// What an arrow means. The stylesheet knows it by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    /// A move that is proposed or advised.
    Move,
    /// Another move that is possible.
    Aside,
    /// The move that was played here, and is to be bettered.
    Played,
    /// A check or a chase.
    Threat,
}

impl From<&Threat> for Arrow {
    fn from(threat: &Threat) -> Arrow {
        Arrow { mv: Move::new(threat.attacker, threat.victim), tone: Tone::Threat }
    }
}

impl Scene {
    /// The pieces alone.
    pub fn plain(setup: Setup) -> Scene {
        Scene {
            setup,
            movable: Bitboard::EMPTY,
            selected: None,
            highlights: Vec::new(),
            arrows: Vec::new(),
        }
    }

    /// An impossible set-up, with the pieces marked that make it so.
    pub fn impossible(setup: Setup, error: SetupError) -> Scene {
        let is_blamed = |&(square, piece): &(Square, Piece)| match error {
            SetupError::NoGeneral(_) => false,
            SetupError::ShortPool(side) => piece.side == side && setup.face_down().contains(square),
            SetupError::TooMany(surplus) => piece == surplus && !setup.face_down().contains(square),
            SetupError::Misplaced(_, misplaced) | SetupError::StrayFaceDown(misplaced) => {
                square == misplaced
            }
            SetupError::GeneralsFace => piece.role == Role::General,
            SetupError::WaitingSideInCheck(side) => piece == Piece::new(side, Role::General),
        };
        let marks =
            setup.pieces().filter(is_blamed).map(|(square, _)| (square, Highlight::Culprit));
        Scene { highlights: marks.collect(), ..Scene::plain(setup) }
    }

    /// A position, with the move that led to it and any check marked.
    pub fn after(position: &Position, last: Option<Move>) -> Scene {
        let mut scene = Scene::plain(position.setup());
        if let Some(Move { from, to, .. }) = last {
            scene.highlights.extend([(from, Highlight::LastMove), (to, Highlight::LastMove)]);
        }
        if position.in_check() {
            scene.highlights.push((position.general(position.turn()), Highlight::Check));
        }
        scene
    }

    /// Shows that move as made, with its piece lying as it did.
    pub fn land(&mut self, Move { from, to, .. }: Move) {
        self.setup.board[to.index()] = self.setup.board[from.index()].take();
        self.setup.turn = !self.setup.turn;
        if let Some(Hidden { face_down, .. }) = &mut self.setup.jieqi {
            let landed = if face_down.contains(from) { Bitboard::of(to) } else { Bitboard::EMPTY };
            *face_down = *face_down & !(Bitboard::of(from) | Bitboard::of(to)) | landed;
        }
        self.highlights = vec![(from, Highlight::LastMove), (to, Highlight::LastMove)];
        self.arrows.clear();
    }

    /// A game's last position, with arrows for the last move's part in a forbidden loop.
    pub fn of(game: &Game) -> Scene {
        let mut scene = Scene::after(game.position(), game.plies().last().map(|ply| ply.mv));
        let repetition = judged_loop(game);
        if let Some(last) = repetition.as_ref().and_then(|repetition| repetition.moves.last()) {
            scene.arrows.extend(last.offences.iter().map(Arrow::from));
        }
        scene
    }
}
