//! How long the computer seems to think, and when it resigns.

use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{EngineAnswer, EngineRequest, PlayEvent};
use chuhe_game::{Match, Seat, Step, Terms};
use chuhe_links::game_link;
use chuhe_rules::{BySide, Side};
use chuhe_uci::{Character, Score};

use crate::computer::search;
use crate::setup::{TestPlay, ended, mv};

fn against(character: Character) -> Terms {
    Terms { seats: BySide([Seat::default(), Seat::computer(character)]), ..Terms::default() }
}

/// What the engine is asked after those moves, the last of which is Red's.
fn request(character: Character, moves: &str) -> EngineRequest {
    let from = game_link::read("", moves).ok();
    search(TestPlay::new(Terms { from, ..against(character) }).send(PlayEvent::Open))
}

#[test]
fn a_tense_position_takes_longer_than_a_quiet_one_and_a_recapture_or_a_book_move_least() {
    let pause = |moves, best, score| {
        request(Character::Barber, moves).pause(EngineAnswer { best: mv(best), score })
    };
    let level = Some(Score::Cp(0));
    let tense = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 c6c5 b2c2";
    let (recapture, quiet) = (pause("h2h9", "i9h9", level), pause("a3a4", "h9g7", level));
    assert!(recapture < quiet && quiet < pause(tense, "c5c4", level));
    assert_eq!(pause(tense, "c5c4", None), recapture);
    assert_eq!(pause(tense, "c5c4", Some(Score::Mate(2))), recapture);
}

#[test]
fn full_strength_takes_half_its_time_when_it_can_recapture() {
    assert_eq!(["h2e2", "h2h9"].map(|moves| request(Character::TOP, moves).time), [1000, 500]);
}

/// Whether the computer has resigned after three moves with those scores.
fn resigns(played: Match, scores: [Score; 3]) -> bool {
    let mut game = TestPlay::at(played, 0);
    for ((red, black), score) in
        [("a3a4", "a6a5"), ("c3c4", "c6c5"), ("e3e4", "e6e5")].into_iter().zip(scores)
    {
        let ticket = search(game.moves(red)).ticket;
        game.send(PlayEvent::Answer(ticket, EngineAnswer { best: mv(black), score: Some(score) }));
    }
    game.current().outcome() == ended(Some(Side::Red), Cause::Resignation)
}

const LOST: Score = Score::Cp(-2000);

#[test]
fn the_club_player_resigns_after_three_hopeless_moves_unless_mate_is_next() {
    let played = || Match::new(against(Character::ClubPlayer), 0);
    assert!(resigns(played(), [LOST, LOST, Score::Mate(-6)]));
    assert!(!resigns(played(), [LOST, Score::Cp(-900), LOST]));
    assert!(!resigns(played(), [LOST, LOST, Score::Mate(-1)]));
    let giving_odds = Terms { handicap: Handicap::Horse, ..against(Character::Hermit) };
    assert!(resigns(Match::new(giving_odds, 0), [LOST; 3]));
}

#[test]
fn a_beginner_is_left_to_give_mate() {
    let mut helped = Match::new(against(Character::Hermit), 0);
    helped.assisted = true;
    let no_chariots = "1nbakabn1/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let set_up =
        Terms { from: game_link::read(no_chariots, "").ok(), ..against(Character::Hermit) };
    let mut with_odds =
        Match::new(Terms { handicap: Handicap::TwoMoves, ..against(Character::Hermit) }, 0);
    with_odds.apply(Step::Move(mv("i3i4")), 0).unwrap();
    for played in
        [Match::new(against(Character::Tailor), 0), helped, Match::new(set_up, 0), with_odds]
    {
        assert!(!resigns(played, [LOST; 3]));
    }
}
