//! The traditional handicaps.

use chuhe_rules::{Position, Side, Square};
use strum::VariantArray;

/// By custom it is always Red who gives pieces, and Red who receives moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Handicap {
    /// An even game.
    #[default]
    None,
    /// 让二先: Red makes two moves before Black's first.
    TwoMoves,
    /// 让三先: Red makes three.
    ThreeMoves,
    /// 让单马: Red plays without the left horse.
    Horse,
    /// 让单炮: without the left cannon.
    Cannon,
    /// 让双马: without both horses.
    TwoHorses,
    /// 让单车: without the left chariot.
    Chariot,
    /// 让九子: without soldiers, advisors and elephants.
    NinePieces,
}

impl Handicap {
    /// The position that the game starts from.
    pub fn start(self) -> Position {
        use Square::{A0, A3, B0, B2, C0, C3, D0, E3, F0, G0, G3, H0, I3};
        let removed: &[Square] = match self {
            Handicap::None | Handicap::TwoMoves | Handicap::ThreeMoves => &[],
            Handicap::Horse => &[B0],
            Handicap::Cannon => &[B2],
            Handicap::TwoHorses => &[B0, H0],
            Handicap::Chariot => &[A0],
            Handicap::NinePieces => &[A3, C3, E3, G3, I3, D0, F0, C0, G0],
        };
        let mut setup = Position::default().setup();
        for square in removed {
            setup.board[square.index()] = None;
        }
        setup.validate().unwrap_or_default()
    }

    /// The side that it favours, unless it is none.
    pub(crate) fn favours(self) -> Option<Side> {
        (self != Handicap::None)
            .then(|| if self.extra_moves() > 0 { Side::Red } else { Side::Black })
    }

    /// How many moves Red makes before the one that Black answers.
    pub fn extra_moves(self) -> usize {
        match self {
            Handicap::TwoMoves => 1,
            Handicap::ThreeMoves => 2,
            _ => 0,
        }
    }
}
