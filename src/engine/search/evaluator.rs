//! The network's sums along the line being searched.
//!
//! They are brought up to date only when a score is asked for, which many nodes never do.

use std::sync::Arc;

use chuhe_rules::Variant;

use super::path::SearchPath;
use crate::network::{Accumulator, Network, PieceChange};
use crate::score::MAX_PLY;

pub struct PathEvaluator {
    network: Arc<Network>,
    /// Whether the network changes with the variant.
    is_built_in: bool,
    /// For each ply, the sums of the position last judged there, and its key.
    sums: Vec<Accumulator>,
    keys: [u64; MAX_PLY + 1],
}

impl Default for PathEvaluator {
    fn default() -> PathEvaluator {
        PathEvaluator {
            is_built_in: true,
            ..PathEvaluator::new(Network::built_in(Variant::Xiangqi))
        }
    }
}

impl PathEvaluator {
    pub fn new(network: Arc<Network>) -> PathEvaluator {
        let sums = vec![Accumulator::default(); MAX_PLY + 1];
        PathEvaluator { network, is_built_in: false, sums, keys: [0; MAX_PLY + 1] }
    }

    /// Turns to another variant.
    pub fn change_variant(&mut self, variant: Variant) {
        if self.is_built_in {
            self.network = Network::built_in(variant);
        }
        self.keys.fill(0);
    }

    /// Turns to a new path, which stands at its root.
    pub fn begin(&mut self, path: &SearchPath) {
        self.sums[0] = Accumulator::of(&self.network, path.position());
    }

    /// The score of the path's present position, for the side to move.
    pub fn evaluate(&mut self, path: &SearchPath) -> i32 {
        let line = path.line();
        let known = (1..line.len()).rfind(|&ply| self.keys[ply] == line[ply].key).unwrap_or(0);
        for (ply, step) in line.iter().enumerate().skip(known + 1) {
            let [before, sums, ..] = &mut self.sums[ply - 1..] else { break };
            match step.last {
                Some(moved) => {
                    let (captured, took_face_down) = (step.captured, step.took_face_down);
                    sums.follow(
                        &self.network,
                        before,
                        PieceChange { moved, captured, took_face_down },
                    );
                }
                None => sums.clone_from(before),
            }
            self.keys[ply] = step.key;
        }
        self.sums[path.ply()].evaluate(&self.network, path.position())
    }
}

#[cfg(test)]
mod tests {
    use chuhe_rules::{Game, Move, Position, Role};
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::Index;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::network::{
        BIAS_ROW, FULLY_ON, HEAD_LIMIT, POINTS_PER_STEP, POOL_ROW, ROWS, UNITS, head_row,
        input_rows,
    };
    use crate::tactics::face_down_value;
    use crate::{SeededRng, hidden_lead, material_lead, textbook};

    /// Weights that leave some units off, some fully on, and some between.
    fn random_network(seed: u64) -> Network {
        let mut rng = SeededRng::new(seed);
        let weight = |_| rng.below(2 * HEAD_LIMIT as usize + 1) as i16 - HEAD_LIMIT;
        let bytes: Vec<u8> = (0..ROWS * UNITS).map(weight).flat_map(i16::to_le_bytes).collect();
        Network::from_bytes(&bytes).unwrap()
    }

    /// The score, one unit at a time and in numbers too wide to overflow.
    fn scalar_score(network: &Network, position: &Position) -> i32 {
        let setup = position.setup();
        let rows = |(at, piece)| input_rows(piece, at, position.face_down().contains(at));
        let inputs: Vec<_> = setup.pieces().map(rows).collect();
        let mut total = 0;
        for (view, unit) in (0..4).flat_map(|view| (0..UNITS).map(move |unit| (view, unit))) {
            let weight = |row: usize| i64::from(network.row(row)[unit]);
            let sum = weight(BIAS_ROW) + inputs.iter().map(|rows| weight(rows[view])).sum::<i64>();
            let head = head_row(position) + usize::from(view / 2 != position.turn() as usize);
            total += sum.clamp(0, FULLY_ON.into()).pow(2) * weight(head);
        }
        let positional = total * i64::from(POINTS_PER_STEP) / i64::from(FULLY_ON).pow(2);
        let score = positional as i32 + material_lead(position, position.turn());
        if position.variant() == Variant::Xiangqi {
            return textbook::adjusted(position, score);
        }
        let worth = |role| face_down_value(role) + i32::from(network.row(POOL_ROW)[role as usize]);
        let hidden = |worth: &dyn Fn(Role) -> i32| hidden_lead(position, position.turn(), worth);
        score - hidden(&face_down_value) + hidden(&worth)
    }

    proptest! {
        #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn updated_sums_score_as_a_full_refresh_and_as_scalar_arithmetic_do(
            seed: u64,
            variant in proptest::sample::select(Variant::ALL.to_vec()),
            actions in vec((0..8, any::<Index>(), any::<bool>()), 0..400),
        ) {
            let network = Arc::new(random_network(seed));
            let mut path = SearchPath::new(&Game::new(variant.start()));
            let (mut evaluator, mut made) = (PathEvaluator::new(network.clone()), Vec::new());
            evaluator.begin(&path);
            for (action, pick, is_judged) in actions {
                let mut moves = path.position().legal_moves();
                let is_capture = |mv: &Move| path.position().piece_at(mv.to).is_some();
                if action > 4 && moves.iter().any(is_capture) {
                    moves.retain(|mv| is_capture(mv));
                }
                if action < 2 || moves.is_empty() || path.ply() == MAX_PLY {
                    match made.pop() {
                        Some(Some((mv, undo))) => path.undo(mv, undo),
                        Some(None) => path.undo_pass(),
                        None => {}
                    }
                } else if action == 2 && !path.position().in_check() {
                    path.pass();
                    made.push(None);
                } else {
                    let outcomes: Vec<_> = path.position().outcomes(*pick.get(&moves)).collect();
                    let mv = outcomes[pick.index(1000) % outcomes.len()].0;
                    let check = path.position().gives_check(mv);
                    made.push(Some((mv, path.play_unchecked(mv, check))));
                }
                if is_judged {
                    let score = evaluator.evaluate(&path);
                    prop_assert_eq!(score, network.evaluate(path.position()));
                    prop_assert_eq!(score, scalar_score(&network, path.position()));
                }
            }
        }
    }
}
