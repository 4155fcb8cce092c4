//! Two people at one device.

use chuhe_game::board::{Highlight, Objection, Sound};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{PlayCommand, PlayEvent, PlayNotice};
use chuhe_game::{MAX_NAME_CHARS, Match, Seat, Terms, pgn};
use chuhe_rules::Square::{A2, B0, B2, B9, C0, C2, D1, E2, H2};
use chuhe_rules::{BySide, Illegal, Side};
use chuhe_uci::Character;

use crate::setup::{TestPlay, ended};

#[test]
fn only_named_players_on_even_terms_take_turns_with_red() {
    let alternates = |black, handicap| {
        let seats = BySide([Seat::default(), black]);
        Match::new(Terms { seats, handicap, ..Terms::default() }, 0).alternates()
    };
    assert!(alternates(Seat::person("Lan"), Handicap::None));
    assert!(!alternates(Seat::person("Lan"), Handicap::Horse));
    assert!(!alternates(Seat::default(), Handicap::None));
    assert!(!alternates(Seat::computer(Character::TeaSeller), Handicap::None));
}

#[test]
fn two_taps_make_a_move_which_is_heard_and_saved() {
    let mut game = TestPlay::local();
    assert_eq!(game.tap(H2), []);
    assert_eq!(game.tap(E2), [PlayCommand::Save, PlayCommand::Sound(Sound::Move)]);
    assert_eq!(game.played(), "h2e2");
    assert_eq!(game.highlighted(Highlight::LastMove), [E2, H2]);
}

#[test]
fn tapping_another_own_piece_reselects_and_tapping_it_again_puts_it_down() {
    let mut game = TestPlay::local();
    game.tap(B2);
    game.tap(B0);
    assert_eq!(game.highlighted(Highlight::Destination), [A2, C2]);
    game.tap(B0);
    assert_eq!(game.play.scene().selected, None);
}

#[test]
fn a_refused_move_names_the_piece_to_blame_and_keeps_the_piece_in_hand() {
    let mut game = TestPlay::local();
    game.tap(B0);
    assert_eq!(game.tap(D1), []);
    assert!(
        matches!(game.play.notice(), Some(PlayNotice::Refused(refusal)) if refusal.why == Objection::Illegal(Illegal::HorseLeg(C0)))
    );
    assert_eq!(game.highlighted(Highlight::Culprit), [C0]);
    game.tap(C2);
    assert_eq!((game.played().as_str(), game.play.notice()), ("b0c2", None));
}

#[test]
fn tapping_the_waiting_sides_piece_says_whose_move_it_is() {
    let mut game = TestPlay::local();
    game.tap(B9);
    assert!(
        matches!(game.play.notice(), Some(PlayNotice::Refused(refusal)) if refusal.why == Objection::Illegal(Illegal::OutOfTurn))
    );
}

#[test]
fn a_capture_a_check_and_the_end_each_have_their_sound() {
    let mut game = TestPlay::local();
    assert_eq!(
        game.moves("b2e2 h9g7 h2h4 g7h9 h4h2 a9a8 h2h9")[1],
        PlayCommand::Sound(Sound::Capture)
    );
    let mut game = TestPlay::from_fen("4k4/9/9/9/9/R8/9/9/9/3K5 w");
    assert_eq!(game.moves("a4a9")[1], PlayCommand::Sound(Sound::Check));
    let mut game = TestPlay::from_fen("3k5/9/9/9/9/R8/9/9/9/4K4 w");
    assert_eq!(game.moves("a4d4")[1], PlayCommand::Sound(Sound::Win));
    assert_eq!(TestPlay::local().send(PlayEvent::Draw)[1], PlayCommand::Sound(Sound::Draw));
}

#[test]
fn with_confirmation_a_move_waits_for_the_button_or_a_second_tap() {
    let mut game = TestPlay::local();
    game.settings.confirm_moves = true;
    game.tap(H2);
    game.tap(E2);
    assert_eq!(game.played(), "");
    game.tap(E2);
    game.moves("h9g7");
    assert_eq!(game.played(), "h2e2");
    game.send(PlayEvent::Confirm);
    assert_eq!(game.played(), "h2e2 h9g7");
}

#[test]
fn looking_back_changes_nothing_and_a_touch_returns_to_the_game() {
    let mut game = TestPlay::local();
    game.moves("h2e2 h9g7");
    assert_eq!(game.send(PlayEvent::View(0)), []);
    assert_eq!(game.play.scene().setup, game.current().game().start().setup());
    game.moves("b0c2");
    assert_eq!((game.played().as_str(), game.play.shown_plies()), ("h2e2 h9g7", 2));
}

#[test]
fn nothing_is_played_after_a_resignation_until_undo_takes_it_back() {
    let mut game = TestPlay::local();
    game.moves("h2e2");
    game.send(PlayEvent::Resign(Side::Black));
    game.moves("h9g7");
    assert_eq!(game.current().outcome(), ended(Some(Side::Red), Cause::Resignation));
    game.send(PlayEvent::Undo);
    assert_eq!((game.played().as_str(), game.current().outcome()), ("h2e2", None));
}

#[test]
fn two_at_one_device_agree_a_draw_at_once() {
    let mut game = TestPlay::local();
    game.send(PlayEvent::Draw);
    assert_eq!(game.current().outcome(), ended(None, Cause::Agreement));
}

#[test]
fn a_long_name_is_cut_between_characters() {
    let mut game = TestPlay::local();
    game.send(PlayEvent::Rename(Side::Red, format!("  {} ", "胡".repeat(99))));
    assert_eq!(game.current().seats[Side::Red].name, "胡".repeat(MAX_NAME_CHARS));
}

#[test]
fn the_page_itself_can_write_a_game_as_pgn() {
    let mut game = TestPlay::local();
    game.moves("h2e2 h9g7 h0g2");
    game.send(PlayEvent::Resign(Side::Black));
    let pgn = pgn::write(game.current(), &BySide(["老\"王".into(), "Lan".into()]));
    assert!(pgn.contains("[Red \"老'王\"]\n[Black \"Lan\"]\n[Result \"1-0\"]"), "{pgn}");
    assert!(pgn.ends_with("1. H2-E2 H9-G7\n2. H0-G2\n1-0\n"), "{pgn}");
}
