//! A board on which the player moves at the end of a game, and may look back through it.

use chuhe_rules::{Game, Move};

use super::{Highlight, Intent, Scene, Selection};

/// Which of a game's positions is shown, and what is picked up there. The default is the last
/// position with nothing picked up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameView {
    /// The piece in hand.
    pub selection: Selection,
    /// How many plies are shown, while that is not all of them.
    earlier: Option<usize>,
}

impl GameView {
    /// Shows the position after so many plies, or the last if there are fewer.
    pub fn at(plies: usize, game: &Game) -> GameView {
        let earlier = Some(plies).filter(|&plies| plies < game.plies().len());
        GameView { selection: Selection::default(), earlier }
    }

    /// Whether an earlier position is shown.
    pub fn is_looking_back(&self) -> bool {
        self.earlier.is_some()
    }

    /// Shows the last position.
    pub fn stop_looking_back(&mut self) {
        self.earlier = None;
    }

    /// How many plies are shown.
    pub fn shown_plies(&self, game: &Game) -> usize {
        self.earlier.unwrap_or(game.plies().len())
    }

    /// The game up to the move that is shown.
    pub fn shown_game(&self, game: &Game) -> Game {
        game.truncated(self.shown_plies(game))
    }

    /// Follows a touch, and gives the allowed move that it completes. A touch on an earlier position
    /// only brings back the last one.
    pub fn touch(&mut self, game: &Game, may_move: bool, intent: Intent) -> Option<Move> {
        if self.earlier.take().is_some() || !may_move {
            return None;
        }
        self.selection.apply(game, intent)
    }

    /// What the board shows, with a dot wherever the piece in hand may go.
    pub fn scene(&self, game: &Game, may_move: bool) -> Scene {
        self.scene_with(game, may_move, &|_| Some(Highlight::Destination))
    }

    /// The same, where `highlight` says how each of that piece's moves is shown, if at all.
    pub fn scene_with(
        &self,
        game: &Game,
        may_move: bool,
        highlight: &dyn Fn(Move) -> Option<Highlight>,
    ) -> Scene {
        if self.is_looking_back() {
            return Scene::of(&self.shown_game(game));
        }
        let mut scene = Scene::of(game);
        if may_move {
            self.selection.show(game, &mut scene, highlight);
        }
        scene
    }
}
