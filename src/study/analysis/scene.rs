//! What the analysis board draws.

use chuhe_game::board::{Arrow, Highlight, Scene, Tone};
use chuhe_records::Drawing;
use chuhe_rules::Bitboard;

use super::{Analysis, EngineLines, Panel};

impl Analysis {
    /// The soldiers that no game could have brought to where they start. It is news only at the start.
    pub(super) fn unreachable_soldiers(&self) -> Bitboard {
        if self.plies() == 0 { self.record.start().misplaced_soldiers() } else { Bitboard::EMPTY }
    }

    /// Whether the board shows the record's own position.
    fn is_on_record(&self) -> bool {
        self.preview().is_none() && self.question().is_none()
    }

    /// What the board shows. Arrows give the review's verdict on the last move, or else the
    /// engine's moves, or else the record's where it forks and has no drawings of its own.
    pub fn scene(&self, lines: &EngineLines) -> Scene {
        let mut scene = self.scene_without_review(lines);
        if let Some(slip) = self.shown_slip().filter(|_| self.is_on_record()) {
            slip.draw(&mut scene);
        } else if self.shows(Panel::Review) && lines.depth().is_none() {
            // In a review a bold arrow is advice, and a fork's first move may be the very mistake.
            scene.arrows.iter_mut().for_each(|arrow| arrow.tone = Tone::Aside);
        }
        scene
    }

    /// The arrows and rings that belong to the position on the board.
    pub fn drawings(&self) -> &[Drawing] {
        if self.is_on_record() { self.record.drawings(self.node) } else { &[] }
    }

    /// The board as it is shared, with nothing of the engine's or the review's.
    pub fn picture(&self) -> Scene {
        self.scene_without_review(&EngineLines::default())
    }

    fn scene_without_review(&self, lines: &EngineLines) -> Scene {
        let (record, node) = (&self.record, self.node);
        let game = match self.game() {
            Ok(game) => game,
            Err(error) => return Scene::impossible(record.start().clone(), error),
        };
        if let Some(preview) = self.preview() {
            return preview.scene(game);
        } else if let Some(question) = self.question() {
            return question.scene(game.position());
        }
        let mut scene = Scene::of(game);
        let problems = record.problems.iter().filter(|_| self.is_at_end());
        let culprits = problems.filter_map(|problem| Some(record.culprit(problem)?.0));
        let culprits = self.unreachable_soldiers().chain(culprits);
        scene.highlights.extend(culprits.map(|square| (square, Highlight::Culprit)));
        self.transients.selection.show(game, &mut scene, &|_| Some(Highlight::Destination));
        scene.arrows.extend(lines.threat(game.position()));
        let mut moves = lines.first_moves(game.position());
        let is_bare = moves.is_empty() && record.drawings(node).is_empty();
        if is_bare && record.choices(node).nth(1).is_some() {
            moves.extend(record.choices(node).filter_map(|child| record.mv(child)));
        }
        for (index, mv) in moves.into_iter().enumerate() {
            let tone = if index == 0 { Tone::Move } else { Tone::Aside };
            // Variations may differ only in what turns up.
            if scene.arrows.iter().all(|arrow| arrow.mv != mv.bare() || arrow.tone == Tone::Threat)
            {
                scene.arrows.push(Arrow { mv: mv.bare(), tone });
            }
        }
        scene
    }
}
