//! The positions that the network learns from, and what it should say of each.

use chuhe_engine::network::{head_row, input_rows};
use chuhe_engine::{hidden_lead, material_lead};
use chuhe_rules::{Bitboard, Piece, Pool, Position, Role, Side, Square, Variant};

use crate::selfplay::file::{ScoredGame, WIN};

/// How the scores of a game become targets.
#[derive(Clone, Copy)]
struct TargetRecipe {
    /// The lead at which the odds of winning grow by a factor of e.
    points_per_logit: u16,
    /// How much of a target is hindsight, the scores later in the game. The rest is the search's own.
    hindsight: f32,
    /// Each later score counts this much of the one before it. The result alone would say the same of
    /// a whole game, and would blame a position for a blunder made fifty moves on.
    fading: f32,
}

impl TargetRecipe {
    fn of(variant: Variant) -> TargetRecipe {
        let (points_per_logit, hindsight, fading) = match variant {
            Variant::Xiangqi => (280, 0.6, 0.93),
            // Here the later scores are largely luck, which the network would learn by heart.
            Variant::Jieqi => (400, 0.3, 0.85),
        };
        TargetRecipe { points_per_logit, hindsight, fading }
    }
}

/// The role of each of a side's sixteen pieces.
const ROLES: [Role; 16] = {
    use Role::{Advisor as A, Cannon as C, Chariot as R, Elephant as E, Horse as H, Soldier as S};
    [Role::General, A, A, E, E, H, H, R, R, C, C, S, S, S, S, S]
};

/// How finely an expected number of pieces is kept.
const PIECE_PARTS: i32 = 24;

/// A position in 52 bytes, turned so that Red is to move.
#[derive(Clone, Copy)]
pub struct TrainingSample {
    /// Where each of Red's [`ROLES`] stands, and each of Black's.
    points: [[Option<Square>; 16]; 2],
    /// A bit for each of those places that a face-down piece has taken instead.
    face_down: [u16; 2],
    /// The mover's expected lead in face-down pieces of each of [`Pool::ROLES`], in [`PIECE_PARTS`].
    hidden_leads: [i8; 6],
    pub head_row: u16,
    pub material_lead: i16,
    pub points_per_logit: u16,
    /// The share of a point that the mover should expect.
    pub target: f32,
}

pub fn expected_points(score: f32, points_per_logit: u16) -> f32 {
    1.0 / (1.0 + (-score / f32::from(points_per_logit)).exp())
}

impl TrainingSample {
    pub fn new(position: &Position, target: f32) -> TrainingSample {
        let mover = position.turn();
        let mut face_down = [0; 2];
        let points = [mover, !mover].map(|side| {
            let mut left = position.side(side) & !position.face_down();
            let mut hidden = position.side(side) & position.face_down();
            std::array::from_fn(|place| {
                let square = (left & position.role(ROLES[place])).first().or_else(|| {
                    let square = hidden.next()?;
                    face_down[usize::from(side != mover)] |= 1 << place;
                    Some(square)
                })?;
                left &= !Bitboard::of(square);
                Some(square.relative_to(mover))
            })
        });
        let hidden_leads = Pool::ROLES.map(|kind| {
            hidden_lead(position, mover, |role| PIECE_PARTS * i32::from(role == kind)) as i8
        });
        let material_lead = material_lead(position, mover) as i16;
        let head_row = head_row(position) as u16;
        let TargetRecipe { points_per_logit, .. } = TargetRecipe::of(position.variant());
        TrainingSample {
            points,
            face_down,
            hidden_leads,
            head_row,
            material_lead,
            points_per_logit,
            target,
        }
    }

    /// How many more face-down pieces of each kind the mover should have than the other side.
    pub fn hidden_leads(&self) -> impl Iterator<Item = (Role, f32)> {
        Pool::ROLES.into_iter().zip(self.hidden_leads.map(|it| f32::from(it) / PIECE_PARTS as f32))
    }

    /// The rows of each piece: in the mover's two views, then in the other side's.
    pub fn inputs(&self) -> impl Iterator<Item = [usize; 4]> {
        Side::ALL.into_iter().zip(&self.points).flat_map(|(side, points)| {
            let face_down = self.face_down[side as usize];
            points.iter().enumerate().filter_map(move |(place, &point)| {
                let piece = Piece::new(side, ROLES[place]);
                Some(input_rows(piece, point?, face_down >> place & 1 != 0))
            })
        })
    }
}

/// Red's expected points before each move of the game.
fn targets(game: &ScoredGame) -> Vec<f32> {
    let TargetRecipe { points_per_logit, hindsight, fading } =
        TargetRecipe::of(game.start.variant());
    let mut later = expected_points(game.last_score.into(), points_per_logit);
    let mut targets = vec![0.0; game.plies.len()];
    for (target, &(_, score)) in targets.iter_mut().zip(&game.plies).rev() {
        let own = expected_points(score.into(), points_per_logit);
        *target = own + hindsight * (later - own);
        later = own + fading * (later - own);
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
