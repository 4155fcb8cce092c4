//! The two games that are played with these pieces.

use crate::Position;

/// The engine's worker for xiangqi refuses to search jieqi, and is faster for not asking at each move.
pub(crate) const PLAYS_JIEQI: bool = !cfg!(feature = "xiangqi-only");

/// Which game a position belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// 象棋, cờ tướng
    #[default]
    Xiangqi,
    /// 揭棋, cờ úp: all pieces but the generals start face down.
    Jieqi,
}

impl Variant {
    /// Both variants, the default first.
    pub const ALL: [Variant; 2] = [Variant::Xiangqi, Variant::Jieqi];

    /// Its name in links and in UCI.
    pub fn name(self) -> &'static str {
        match self {
            Variant::Xiangqi => "xiangqi",
            Variant::Jieqi => "jieqi",
        }
    }

    /// The variant with that [`Variant::name`], in either case.
    pub fn from_name(name: &str) -> Option<Variant> {
        Variant::ALL.into_iter().find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    /// Its usual starting position.
    pub fn start(self) -> Position {
        let fen = match self {
            Variant::Xiangqi => crate::START_FEN,
            Variant::Jieqi => "xxxxkxxxx/9/1x5x1/x1x1x1x1x/9/9/X1X1X1X1X/1X5X1/9/XXXXKXXXX",
        };
        let Ok(position) = fen.parse() else { unreachable!("the start is valid") };
        position
    }
}
