//! Good moves, the phases of a game and its key moments, from lines that are given.

use chuhe_links::game_link;
use chuhe_rules::{Game, Piece, Role, Side};
use chuhe_study::openings::Explorer;
use chuhe_study::review::{GamePhase, Merit, PhaseCourse, Review, ReviewLine};

use crate::setup::{game, masters};

const QUIET: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 a3a4 a6a5 i3i4 i6i5 a0a1 a9a8";

/// Red has those leads, and the last of them until the end. A move that keeps the lead is the engine's.
fn lines(game: &Game, leads: &[i32]) -> Vec<ReviewLine> {
    let lead = |plies: usize| leads[plies.min(leads.len() - 1)];
    let line = |plies: usize| {
        let (position, played) =
            (game.truncated(plies).position().clone(), game.moves().nth(plies));
        let is_best = |mv| (Some(mv) == played) == (lead(plies) == lead(plies + 1));
        let best = position.legal_moves().into_iter().find(|&mv| is_best(mv));
        let sign = if position.turn() == Side::Red { 1 } else { -1 };
        ReviewLine::new(sign * lead(plies), best.into_iter().collect())
    };
    (0..=game.plies().len()).map(line).collect()
}

fn review(game: Game, leads: &[i32]) -> Review {
    Review::from_lines(game.clone(), lines(&game, leads), Vec::new())
}

fn merits(review: &Review) -> Vec<(usize, Merit)> {
    review.praises().into_iter().map(|praise| (praise.ply, praise.merit)).collect()
}

#[test]
fn an_error_is_punished_only_by_a_move_that_keeps_what_it_gave() {
    assert_eq!(merits(&review(game(QUIET), &[0, 0, 500])), [(2, Merit::Punishes)]);
    assert_eq!(merits(&review(game(QUIET), &[0, 0, 500, 0])), [(3, Merit::Punishes)]);
}

#[test]
fn an_offer_is_praised_if_it_is_sound_and_the_game_is_open() {
    let offer = || game_link::read("4k4/9/9/9/r8/9/5N3/9/9/3K4R w", "f3e5").unwrap();
    let horse = Piece::new(Side::Red, Role::Horse);
    assert_eq!(merits(&review(offer(), &[100])), [(0, Merit::Sacrifice(horse))]);
    for leads in [&[100, -300][..], &[-600], &[2000]] {
        assert_eq!(merits(&review(offer(), leads)), [], "{leads:?}");
    }
}

#[test]
fn the_only_move_is_praised_unless_it_just_takes_back() {
    let with_runner_up = |moves, ply: usize, lead| {
        let mut lines = lines(&game(moves), &[0]);
        lines[ply].runner_up = Some(lead);
        merits(&Review::from_lines(game(moves), lines, Vec::new()))
    };
    assert_eq!(with_runner_up(QUIET, 4, -400), [(4, Merit::OnlyMove)]);
    assert_eq!(with_runner_up(QUIET, 4, -20), []);
    assert!(!with_runner_up("b2b9 a9b9", 1, -400).contains(&(1, Merit::OnlyMove)));
}

#[test]
fn a_phase_tells_what_became_of_the_lead() {
    for (leads, course) in [
        (&[0][..], PhaseCourse::Level),
        (&[0, -500, 0], PhaseCourse::Swung),
        (&[500], PhaseCourse::Kept(Side::Red)),
        (&[0, 0, 500, -500], PhaseCourse::Took(Side::Black, 2)),
        (&[500, 500, 500, 0], PhaseCourse::Lost(Side::Red, 2)),
    ] {
        let phases = review(game(QUIET), leads).findings(&Explorer::default()).phases;
        assert!(phases.iter().map(|it| (it.phase, it.course)).eq([(GamePhase::Opening, course)]));
    }
}

#[test]
fn a_game_passes_from_phase_to_phase_by_its_moves_and_its_pieces() {
    let phases = |fen, moves| {
        let found = review(game_link::read(fen, moves).unwrap(), &[0]).findings(&masters());
        (Vec::from_iter(found.phases.iter().map(|story| story.phase)), found.novelty)
    };
    let late = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P2/1C5C1/9/RNBAKABNR w - - 0 10";
    assert_eq!(phases(late, "h2e2 h9g7 h0g2"), (vec![GamePhase::Opening, GamePhase::Middle], None));
    let few = "r3k3r/9/9/9/9/9/9/9/9/R2K4R w";
    assert_eq!(phases(few, "a0a9 e9e8").0, [GamePhase::Middle, GamePhase::Ending]);
}

#[test]
fn the_move_that_leaves_the_masters_play_is_found_on_either_wing() {
    let novelty = |moves| review(game(moves), &[0]).findings(&masters()).novelty;
    assert_eq!(novelty("h2e2 h9g7 e0e1 e9e8"), Some(2));
    assert_eq!(novelty("b2e2 b9c7 e0e1"), Some(2));
    assert_eq!(novelty("h2e2 h9g7"), None);
}

#[test]
fn the_key_moments_are_few_and_the_players_own_come_first() {
    let leads = [0, -400, 0, -500, 0, -600, 0, -700, 0, -800, 0, -900, 0];
    let found = review(game(QUIET), &leads).findings(&Explorer::default());
    assert_eq!(found.slips.len(), 12);
    assert!(found.key_moments(None).len() == 5 && found.key_moments(None).is_sorted());
    let own = found.key_moments(Some(Side::Black));
    assert!(own.iter().all(|ply| ply % 2 == 1) && !own.contains(&1), "{own:?}");
}
