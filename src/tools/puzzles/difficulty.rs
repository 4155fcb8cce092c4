//! Guesses a puzzle's rating from what people find hard. It is not fitted to anybody's results.

use chuhe_rules::Game;
use chuhe_study::exercise::Theme;

pub fn estimate(solution: &Game) -> u16 {
    let (start, themes) = (solution.start(), Theme::of(solution));
    let own_moves = || solution.plies().iter().step_by(2);
    let quiet = own_moves().filter(|ply| !ply.check && ply.captured().is_none()).count();
    let tempting = start
        .legal_moves()
        .into_iter()
        .filter(|&mv| start.gives_check(mv) || start.piece_at(mv.to).is_some())
        .count();
    let rating = 150
        + 260 * own_moves().count()
        + 200 * quiet
        + 25 * tempting.min(12)
        + 8 * start.occupied().len() as usize
        + if themes.contains(&Theme::Sacrifice) { 180 } else { 0 }
        // A mate is announced with its length; a tactic might be anywhere.
        + if themes.contains(&Theme::Material) { 120 } else { 0 };
    (rating / 20 * 20) as u16
}
