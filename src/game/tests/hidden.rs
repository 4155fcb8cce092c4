//! What the screen shows of jieqi's hidden pieces, and the choices that lead to such a game.

use chuhe_game::choices::Choices;
use chuhe_game::handicap::Handicap;
use chuhe_game::haul::Haul;
use chuhe_game::material::BY_VALUE;
use chuhe_game::play::{EngineAnswer, PlayCommand, PlayEvent, PlayNotice};
use chuhe_game::ruling::chases_face_down;
use chuhe_game::settings::{Language, Settings};
use chuhe_game::{CaptureView, Match, Seat, Terms};
use chuhe_rules::Side::{Black, Red};
use chuhe_rules::{BySide, Game, RuleSet, Variant};
use chuhe_uci::Character;

use crate::setup::{TestPlay, mv};

const ONE_BACK: Haul = Haul { seen: [0; 6], unseen: 1 };

fn jieqi(captures: CaptureView) -> Terms {
    Terms { variant: Variant::Jieqi, captures, ..Terms::default() }
}

fn pool_sizes(game: &TestPlay) -> [u32; 2] {
    game.play.hidden_pools().0.map(|pool| pool.total())
}

/// The piece that was truly taken at that ply, as a tray would count it.
fn taken_at(game: &TestPlay, ply: usize) -> [usize; 6] {
    let piece = game.current().known_moves()[ply].reveal.captured().unwrap();
    BY_VALUE.map(|role| usize::from(role == piece.role))
}

#[test]
fn two_at_one_screen_see_backs_and_each_may_look_at_their_own() {
    let mut game = TestPlay::new(jieqi(CaptureView::Capturer));
    game.moves("b2b9 h7h0");
    assert_eq!([game.play.haul(Red), game.play.haul(Black)], [ONE_BACK; 2]);
    assert_eq!(pool_sizes(&game), [14, 14]);
    assert_eq!(game.play.peek(Red), Some(taken_at(&game, 0)));
    assert_eq!(game.play.peek(Black), Some(taken_at(&game, 1)));

    game.send(PlayEvent::View(1));
    assert_eq!((pool_sizes(&game), game.play.peek(Black)), ([14, 15], None));

    game.send(PlayEvent::Resign(Red));
    assert_eq!(game.play.haul(Black), Haul { seen: taken_at(&game, 1), unseen: 0 });
    assert_eq!((pool_sizes(&game), game.play.peek(Red)), ([13, 13], None));
}

#[test]
fn against_the_computer_the_player_sees_their_own_captures_only() {
    let seats = BySide([Seat::default(), Seat::computer(Character::USUAL)]);
    let mut game = TestPlay::new(Terms { seats, ..jieqi(CaptureView::Capturer) });
    let Some(PlayCommand::Search(asked)) = game.moves("b2b9").pop() else { panic!("no search") };
    game.send(PlayEvent::Answer(asked.ticket, EngineAnswer { best: mv("h7h0"), score: None }));
    assert_eq!(game.play.haul(Red), Haul { seen: taken_at(&game, 0), unseen: 0 });
    assert_eq!((game.play.haul(Black), game.play.peek(Black)), (ONE_BACK, None));
    assert_eq!(pool_sizes(&game), [14, 13]);
}

#[test]
fn each_player_is_told_once_how_to_look() {
    let mut game = TestPlay::new(jieqi(CaptureView::Capturer));
    let mut is_told = |played| {
        game.moves(played);
        game.play.notice() == Some(PlayNotice::TookUnseen)
    };
    let played = ["b2b9", "i6i5", "h2h9"];
    assert_eq!(played.map(&mut is_told), [true, false, false]);
    assert_eq!(game.play.haul(Red).unseen, 2);

    let mut open = TestPlay::new(jieqi(CaptureView::Both));
    open.moves("b2b9");
    assert_eq!(open.play.notice(), None);
}

#[test]
fn only_an_undo_across_a_reveal_speaks_of_shuffling() {
    let mut game = TestPlay::new(jieqi(CaptureView::Both));
    game.moves("a3a4 e9e8");
    game.send(PlayEvent::Undo);
    assert_eq!(game.play.notice(), None);
    game.send(PlayEvent::Undo);
    assert_eq!(game.play.notice(), Some(PlayNotice::ShuffledBack));
}

#[test]
fn the_sheet_offers_the_variant_in_progress_with_a_character_that_plays_it() {
    let (xiangqi, jieqi) =
        (Match::new(Terms::default(), 0), Match::new(jieqi(CaptureView::Both), 0));
    for &character in Character::ALL {
        let last = Choices { character, handicap: Handicap::Horse, ..Choices::default() };
        assert_eq!(last.offered(&xiangqi, None), last);
        let offered = last.offered(&jieqi, None);
        assert_eq!((offered.variant, offered.handicap), (Variant::Jieqi, Handicap::None));
        assert!(Character::of_variant(Variant::Jieqi).contains(&offered.character));
    }
    let from = |present, game: &Game| Choices::default().offered(present, Some(game)).variant;
    assert_eq!(from(&xiangqi, jieqi.game()), Variant::Jieqi);
    assert_eq!(from(&jieqi, xiangqi.game()), Variant::Xiangqi);
}

#[test]
fn a_game_of_jieqi_leaves_the_rule_set_of_xiangqi_remembered() {
    let mut last = Choices { rules: RuleSet::Cxa, ..Choices::default() };
    let chosen = last.offered(&Match::new(jieqi(CaptureView::Both), 0), None);
    assert_eq!(chosen.start(None, true, 0).game().rules(), RuleSet::Wxf);
    last.remember(&chosen, chosen.rules);
    assert_eq!((last.rules, last.variant), (RuleSet::Cxa, Variant::Xiangqi));
}

#[test]
fn captures_are_seen_as_the_players_country_has_it_until_they_choose() {
    let mut settings = Settings::default();
    assert_eq!(settings.capture_view(Language::Simplified), CaptureView::Capturer);
    assert_eq!(settings.capture_view(Language::Vietnamese), CaptureView::Both);
    settings.captures = Some(CaptureView::Capturer);
    assert_eq!(settings.capture_view(Language::Vietnamese), CaptureView::Capturer);
}

#[test]
fn a_chased_piece_that_lies_face_down_is_not_taken_for_the_piece_of_its_point() {
    for (victim, pool, is_face_down) in [('x', "r1", true), ('n', "R0r0", false)] {
        let mut game =
            TestPlay::from_fen(&format!("1{victim}2k4/9/9/2a6/9/9/9/2A6/9/1C1K5 w {pool}"));
        game.moves("c2b3 c6b5 b3c2 b5c6");
        let Some(PlayNotice::Warning(judged)) = game.play.notice() else { panic!("no warning") };
        let chases = |side| chases_face_down(game.current().game().position(), &judged, side);
        assert_eq!((judged.loser(), chases(Red), chases(Black)), (Some(Red), is_face_down, false));
    }
}
