//! The arena's referee: it alone knows the face-down pieces, and tells each seat only what it may see.

use anyhow::Result;
use chuhe_engine::SeededRng;
use chuhe_rules::{BySide, Game, Move, Piece, Position, Side};

/// What each face-down piece is, by its point. In xiangqi there is none.
#[derive(Clone)]
pub struct ArenaDeal([Option<Piece>; 90]);

impl ArenaDeal {
    pub fn shuffled(position: &Position, rng: &mut SeededRng) -> ArenaDeal {
        let mut pieces = [None; 90];
        for side in Side::ALL {
            let mut pool = position.pool(side);
            for square in position.face_down() & position.side(side) {
                let role = pool.draw(rng.below(pool.total() as usize) as u64);
                pool = role.map_or(pool, |role| pool.without(role));
                pieces[square.index()] = role.map(|role| Piece::new(side, role));
            }
        }
        ArenaDeal(pieces)
    }
}

/// A game, and what each seat knows of it. Only the capturer sees a captured face-down piece.
pub struct DealtGame {
    deal: ArenaDeal,
    pub whole: Game,
    pub seen_by: BySide<Game>,
}

impl DealtGame {
    pub fn new(opening: Game, deal: ArenaDeal) -> DealtGame {
        DealtGame { deal, seen_by: BySide::from_fn(|_| opening.clone()), whole: opening }
    }

    /// Plays a move, and turns over what it touches.
    pub fn play(&mut self, mv: Move) -> Result<()> {
        let side = self.whole.position().turn();
        let [mover, captured] = [mv.from, mv.to].map(|square| self.deal.0[square.index()].take());
        self.whole.play(mv.revealing(mover, captured))?;
        self.seen_by[side].play(mv.revealing(mover, captured))?;
        self.seen_by[!side].play(mv.revealing(mover, None))?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{Square, Variant};

    use super::*;
    use crate::arena::PlayerSpec;

    /// Red's cannon takes a face-down piece, and Black's chariot takes the cannon.
    const MOVES: [&str; 3] = ["b2b9", "a9b9", "e3e4"];

    fn after_the_moves(deal: ArenaDeal) -> DealtGame {
        let mut game = DealtGame::new(Game::new(Variant::Jieqi.start()), deal);
        MOVES.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game
    }

    #[test]
    fn the_engines_move_does_not_depend_on_the_hidden_deal() {
        let deal = |seed| ArenaDeal::shuffled(&Variant::Jieqi.start(), &mut SeededRng::new(seed));
        let turned_over =
            |deal: &ArenaDeal| [Square::B2, Square::A9, Square::E3].map(|at| deal.0[at.index()]);
        let alike = (0..).map(deal).filter(|other| turned_over(other) == turned_over(&deal(0)));
        let games: Vec<DealtGame> = alike.take(6).map(after_the_moves).collect();
        // The deals differ in what Red has taken, which Red knows and Black does not.
        assert!(games.iter().any(|game| game.seen_by[Side::Red] != games[0].seen_by[Side::Red]));

        for spec in ["chuhe,nodes=20000", "chuhe,level=3"] {
            let black_plays = |game: &DealtGame| {
                let mut player = spec.parse::<PlayerSpec>().unwrap().start().unwrap();
                let (mv, info) = player.choose(&game.seen_by[Side::Black]).unwrap();
                (mv, info.map(|info| (info.score, info.nodes, info.pv)))
            };
            let first = black_plays(&games[0]);
            games[1..].iter().for_each(|game| assert_eq!(black_plays(game), first, "{spec}"));
        }
    }
}
