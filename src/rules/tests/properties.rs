//! What holds in every position and every loop, on seeded random ones.

use chuhe_rules::{
    Game, LoopRuling, Move, Position, Role, RuleSet, START_FEN, Setup, Square, loop_loser,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::board::{assert_reflections_agree, judgement, replay};
use crate::naive;

/// The starting pieces thrown on the board one by one; a throw that is impossible is left out.
/// That gives far more pins, screens and checks than play does.
fn scattered() -> impl Strategy<Value = Position> {
    (vec((0..32usize, 0..90usize), 0..400), any::<u32>(), any::<bool>()).prop_map(
        |(throws, kept, flip)| {
            let mut setup = Position::default().setup();
            let mut homes: Vec<(Square, _)> = setup.pieces().collect();
            for (index, to) in throws {
                let ((from, piece), mut next) = (homes[index], setup.clone());
                next.board.swap(from.index(), to);
                if setup.board[to].is_none() && next.validate().is_ok() {
                    (setup, homes[index]) = (next, (Square::ALL[to], piece));
                }
            }
            for (index, (square, piece)) in homes.into_iter().enumerate() {
                let mut next = setup.clone();
                next.board[square.index()] = None;
                if piece.role != Role::General && kept >> index & 3 == 0 && next.validate().is_ok()
                {
                    setup = next;
                }
            }
            if flip { setup.flipped() } else { setup }.validate().unwrap()
        },
    )
}

/// Random play from a scattered position. Half of the moves go back if they can, so it repeats.
fn games(plies: usize) -> impl Strategy<Value = Game> {
    (scattered(), vec((any::<Index>(), any::<bool>()), 0..plies)).prop_map(|(start, picks)| {
        let mut game = Game::new(start);
        for (pick, retreat) in picks {
            let legal = game.position().legal_moves();
            let back = game.plies().iter().nth_back(1).map(|ply| reversed(ply.mv));
            let back = back.filter(|mv| retreat && legal.contains(mv));
            if !legal.is_empty() {
                game.play(back.unwrap_or(*pick.get(&legal))).unwrap();
            }
        }
        game
    })
}

fn reversed(mv: Move) -> Move {
    Move::new(mv.to, mv.from)
}

/// Every way for both sides to go out and back.
fn loops(start: &Position) -> Vec<[Move; 4]> {
    let mut found = Vec::new();
    for first in start.legal_moves() {
        for second in start.after(first).legal_moves() {
            let round = [first, second, reversed(first), reversed(second)];
            let mut end = start.clone();
            let quiet = |mv: &Move| end.is_legal(*mv) && end.play_unchecked(*mv).captured.is_none();
            if round.iter().all(quiet) {
                found.push(round);
            }
        }
    }
    found
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_generator_agrees_with_a_naive_one(position in scattered()) {
        let mut moves = position.legal_moves().to_vec();
        moves.sort_by_key(|mv| (mv.from, mv.to));
        prop_assert_eq!(position.count_legal_moves() as usize, moves.len());
        prop_assert_eq!(moves, naive::legal_moves(&position.setup()));
    }

    #[test]
    fn exactly_the_illegal_moves_are_refused_and_a_culprit_is_a_piece(position in scattered()) {
        let legal = position.legal_moves();
        for mv in naive::all_moves() {
            let checked = position.check_move(mv);
            prop_assert_eq!([checked.is_ok(), position.is_legal(mv)], [legal.contains(&mv); 2]);
            let culprit = checked.err().and_then(|reason| reason.culprit());
            prop_assert!(culprit.is_none_or(|square| position.piece_at(square).is_some()));
        }
    }

    #[test]
    fn making_a_move_equals_setting_up_its_result_and_unmaking_restores(start in scattered()) {
        let mut position = start.clone();
        for mv in start.legal_moves() {
            let undo = position.play_unchecked(mv);
            prop_assert_eq!(&position.setup().validate().unwrap(), &position);
            prop_assert_ne!(position.key(), start.key());
            position.undo(mv, undo);
            prop_assert_eq!(&position, &start);
        }
    }

    #[test]
    fn a_written_fen_reads_back(game in games(20)) {
        prop_assert_eq!(&game.position().to_string().parse::<Position>().unwrap(), game.position());
    }

    #[test]
    fn undo_leaves_no_trace(game in games(60), plies in 0..60usize) {
        prop_assert_eq!(game.truncated(plies), replay(game.start().clone(), game.moves().take(plies)));
    }

    #[test]
    fn occurrences_are_counted_as_by_comparing_boards(game in games(60)) {
        let mut seen = Vec::new();
        for plies in 0..=game.plies().len() {
            let game = game.truncated(plies);
            let Setup { board, turn, .. } = game.position().setup();
            seen.push((board, turn));
            let first = seen.iter().position(|&earlier| earlier == (board, turn));
            let count = seen.iter().filter(|&&earlier| earlier == (board, turn)).count();
            prop_assert_eq!(game.warning().map(|judged| judged.first_ply), first.filter(|_| count == 2));
            if count > 2 {
                prop_assert_eq!(Some(judgement(&game).first_ply), first);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_quick_judgement_and_both_reflections_agree_with_the_verdict(start in scattered()) {
        for round in loops(&start) {
            let game = replay(start.clone(), round.repeat(2));
            prop_assert_eq!(loop_loser(RuleSet::Wxf, &start, &round), judgement(&game).loser());
            assert_reflections_agree(&game);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn so_they_do_under_the_chinese_rules(start in scattered(), first in 0..40usize) {
        for round in loops(&start).into_iter().skip(first).step_by(40) {
            let game = replay(start.clone(), round.repeat(2)).under(RuleSet::Cxa);
            if game.plies_while_red_must_vary() == 0 {
                prop_assert_eq!(loop_loser(RuleSet::Cxa, &start, &round), judgement(&game).loser());
                assert_reflections_agree(&game);
            }
        }
    }

    #[test]
    fn and_under_tiantians_the_quick_judgement_names_whoever_is_refused(start in scattered()) {
        for round in loops(&start).into_iter().step_by(7) {
            if let Some(side) = loop_loser(RuleSet::Tiantian, &start, &round) {
                let ruling = replay(start.clone(), round).rule_on_loop(RuleSet::Tiantian);
                prop_assert!(matches!(ruling, Some(LoopRuling::Refused(run)) if run.side == side));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_or_reads_back(
        text in "\\PC{0,6}|[kKaAbBnNrRcCpP0-9/ w-]{0,4}",
        at in 0..START_FEN.len(),
        cut in 0..3usize,
    ) {
        let mut damaged = START_FEN.to_owned();
        damaged.replace_range(at..START_FEN.len().min(at + cut), &text);
        for text in [text, damaged] {
            if let Ok(position) = text.parse::<Position>() {
                prop_assert_eq!(position.to_string().parse(), Ok(position));
            }
            if let Ok(mv) = text.parse::<Move>() {
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            }
        }
    }
}
