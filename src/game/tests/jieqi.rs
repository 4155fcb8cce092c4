//! A match of jieqi: what is drawn, and who gets to know it.

use chuhe_game::play::{EngineAnswer, EngineRequest, Play, PlayCommand, PlayEvent};
use chuhe_game::{CaptureView, Match, Seat, Step, StepError, Terms};
use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{BySide, Game, Illegal, Move, Piece, Pool, Role, Variant};
use chuhe_uci::Character;

use crate::setup::{TestPlay, mv};

fn terms(captures: CaptureView) -> Terms {
    Terms { variant: Variant::Jieqi, captures, ..Terms::default() }
}

fn against_computer(captures: CaptureView) -> Terms {
    Terms { seats: BySide([Seat::default(), Seat::computer(Character::USUAL)]), ..terms(captures) }
}

fn seeded(terms: Terms, seed: u64) -> TestPlay {
    TestPlay { play: Play::new(Match::new(terms, 1000), seed), ..TestPlay::local() }
}

fn request(commands: Vec<PlayCommand>) -> EngineRequest {
    let mut searches = commands.into_iter().filter_map(|command| match command {
        PlayCommand::Search(request) => Some(*request),
        _ => None,
    });
    searches.next().unwrap()
}

fn told(game: &Game) -> Vec<bool> {
    game.moves().map(|mv| mv.reveal.captured().is_some()).collect()
}

/// Each side's cannon takes a face-down piece, Black's by the computer.
fn exchange_with_computer(captures: CaptureView) -> (TestPlay, EngineRequest) {
    let mut game = TestPlay::new(against_computer(captures));
    let asked = request(game.moves("b2b9"));
    game.send(PlayEvent::Answer(asked.ticket, EngineAnswer { best: mv("h7h0"), score: None }));
    (game, asked)
}

#[test]
fn each_piece_turns_up_as_often_as_the_pool_holds_it() {
    let mut counts = [0_i32; 7];
    for seed in 0..3000 {
        let mut game = seeded(terms(CaptureView::Both), seed);
        game.moves("a3a4");
        counts[game.current().game().plies()[0].mv.reveal.mover().unwrap().role as usize] += 1;
    }
    for role in Pool::ROLES {
        assert!((counts[role as usize] - 200 * role.full_count() as i32).abs() < 80, "{counts:?}");
    }
}

#[test]
fn only_the_capturer_knows_a_captured_piece_until_the_game_ends() {
    let mut game = TestPlay::new(terms(CaptureView::Capturer));
    game.moves("b2b9 h7h0");
    let during = game.current().clone();
    assert_eq!(told(during.game()), [false, false]);
    assert_eq!(told(&during.game_seen_by(Red)), [true, false]);
    assert_eq!(told(&during.game_seen_by(Black)), [false, true]);
    assert_eq!(told(&request(game.send(PlayEvent::Hint)).game), [false, false]);

    game.send(PlayEvent::Resign(Red));
    assert!(game.current().game().moves().eq(during.known_moves()));
    assert!(game.current().continues(&during) && !game.current().has_missed(&during));
    game.send(PlayEvent::Undo);
    assert_eq!(told(game.current().game()), [false, false]);
}

#[test]
fn both_know_it_where_that_is_agreed() {
    let (game, asked) = exchange_with_computer(CaptureView::Both);
    assert_eq!((told(game.current().game()), told(&asked.game)), (vec![true, true], vec![true]));
}

#[test]
fn the_computer_is_told_no_secret_and_keeps_none() {
    let (mut game, asked) = exchange_with_computer(CaptureView::Capturer);
    assert_eq!(told(&asked.game), [false]);
    assert_eq!(game.current().known_moves()[1].reveal.captured(), None);
    assert_eq!(told(&request(game.send(PlayEvent::Hint)).game), [true, false]);
    game.send(PlayEvent::Resign(Red));
    assert_eq!(told(game.current().game()), [true, true]);
}

#[test]
fn a_piece_that_was_captured_in_secret_never_turns_up() {
    let from = Some(Game::new("x2k4x/9/9/9/9/9/9/9/9/R3K4 w r1p1".parse().unwrap()));
    for seed in 0..20 {
        let mut game = seeded(Terms { from: from.clone(), ..terms(CaptureView::Capturer) }, seed);
        game.moves("a0a9 d9d8 a9a7");
        let taken = game.current().known_moves()[0].reveal.captured();
        let twin = Step::Move(mv("i9i8").revealing(taken, None));
        let refusal = game.current().clone().apply(twin, 1000);
        assert_eq!(refusal, Err(StepError::Illegal(Illegal::NotInPool(taken.unwrap()))));
        game.moves("i9i8");
        let turned = game.current().known_moves()[3].reveal.mover();
        let both = [Role::Chariot, Role::Soldier].map(|role| Some(Piece::new(Black, role)));
        assert!([taken, turned] == both || [turned, taken] == both);
    }
}

#[test]
fn an_undo_shuffles_the_piece_back_and_counts_as_help() {
    let mut game = TestPlay::new(terms(CaptureView::Capturer));
    let mut seen = Vec::new();
    for _ in 0..12 {
        game.moves("b2b9");
        seen.push(game.current().known_moves());
        game.send(PlayEvent::Undo);
        assert_eq!(*game.current().game_seen_by(Red).position(), Variant::Jieqi.start());
    }
    assert!(game.current().assisted && seen.iter().any(|moves| *moves != seen[0]));
}

#[test]
fn the_next_game_is_jieqi_on_the_same_terms() {
    let first = Match::new(against_computer(CaptureView::Capturer), 1000);
    assert_eq!(first.again(true, 2000).terms(), against_computer(CaptureView::Capturer));
}

#[test]
fn the_computer_is_asked_the_same_whatever_the_player_took_unseen() {
    let mut by_mover: Vec<(Move, EngineRequest)> = Vec::new();
    let mut differing = 0;
    for seed in 0..60 {
        let mut game = seeded(against_computer(CaptureView::Capturer), seed);
        let asked = request(game.moves("b2b9"));
        let known = game.current().known_moves()[0];
        for (other, other_asked) in &by_mover {
            if other.reveal.mover() == known.reveal.mover() {
                assert_eq!(asked, *other_asked);
                differing += i32::from(other.reveal.captured() != known.reveal.captured());
            }
        }
        by_mover.push((known, asked));
    }
    assert!(differing > 50);
}
