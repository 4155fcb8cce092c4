//! The positions that the network learns from, and what it should say of each.

use chuhe_engine::material_lead;
use chuhe_engine::network::{head_row, input_rows};
use chuhe_rules::{Bitboard, Piece, Position, Role, Side, Square};

use crate::selfplay::file::{ScoredGame, WIN};

/// The lead at which the odds of winning grow by a factor of e.
pub const POINTS_PER_LOGIT: f32 = 280.0;
/// How much of a target is hindsight, the scores later in the game. The rest is the search's own.
const HINDSIGHT: f32 = 0.6;
/// Each later score counts this much of the one before it. The result alone would say the same of a
/// whole game, and would blame a position for a blunder made fifty moves on.
const FADING: f32 = 0.93;

/// The role of each of a side's sixteen pieces.
const ROLES: [Role; 16] = {
    use Role::{Advisor as A, Cannon as C, Chariot as R, Elephant as E, Horse as H, Soldier as S};
    [Role::General, A, A, E, E, H, H, R, R, C, C, S, S, S, S, S]
};

/// A position in 40 bytes, turned so that Red is to move.
#[derive(Clone, Copy)]
pub struct TrainingSample {
    /// Where each of Red's [`ROLES`] stands, and each of Black's.
    points: [[Option<Square>; 16]; 2],
    pub head_row: u16,
    pub material_lead: i16,
    /// The share of a point that the mover should expect.
    pub target: f32,
}

pub fn expected_points(score: f32) -> f32 {
    1.0 / (1.0 + (-score / POINTS_PER_LOGIT).exp())
}

impl TrainingSample {
    pub fn new(position: &Position, target: f32) -> TrainingSample {
        let mover = position.turn();
        let points = [mover, !mover].map(|side| {
            let mut left = position.side(side);
            ROLES.map(|role| {
                let square = (left & position.role(role)).first()?;
                left ^= Bitboard::of(square);
                Some(square.relative_to(mover))
            })
        });
        let material_lead = material_lead(position, mover) as i16;
        TrainingSample { points, head_row: head_row(position) as u16, material_lead, target }
    }

    /// The rows of each piece: in the mover's two views, then in the other side's.
    pub fn inputs(&self) -> impl Iterator<Item = [usize; 4]> {
        Side::ALL.into_iter().zip(&self.points).flat_map(|(side, points)| {
            let pieces = ROLES.into_iter().zip(points);
            pieces
                .filter_map(move |(role, &point)| Some(input_rows(Piece::new(side, role), point?)))
        })
    }
}

/// Red's expected points before each move of the game.
fn targets(game: &ScoredGame) -> Vec<f32> {
    let mut later = expected_points(game.last_score.into());
    let mut targets = vec![0.0; game.plies.len()];
    for (target, &(_, score)) in targets.iter_mut().zip(&game.plies).rev() {
        let own = expected_points(score.into());
        *target = own + HINDSIGHT * (later - own);
        later = own + FADING * (later - own);
    }
    targets
}

/// The quiet positions of a game, with the mover's expected points. The search judges no others.
pub fn quiet_positions(game: &ScoredGame) -> impl Iterator<Item = (Position, f32)> {
    let mut position = game.start.clone();
    game.plies.iter().zip(targets(game)).filter_map(move |(&(mv, score), for_red)| {
        let before = position.clone();
        let is_quiet = position.play_unchecked(mv).captured.is_none() && !before.in_check();
        let target = if before.turn() == Side::Red { for_red } else { 1.0 - for_red };
        (is_quiet && score.abs() < WIN).then_some((before, target))
    })
}

#[test]
fn a_loss_weighs_most_on_the_positions_just_before_it_and_captures_are_left_out() {
    let plies = ["h2e2", "h9g7", "e2e6", "g7e6", "h0g2"].map(|mv| (mv.parse().unwrap(), 0));
    let game = ScoredGame { start: Position::default(), plies: plies.into(), last_score: -WIN };
    let targets: Vec<f32> = quiet_positions(&game).map(|(_, target)| target).collect();
    let [red_first, black, red_last] = targets[..] else { panic!("{targets:?}") };
    assert!(red_last < red_first && red_first < 0.5 && black > 0.5, "{targets:?}");
}
