//! Looking back through a game, and moving at its end.

use chuhe_game::board::{GameView, Highlight, Intent, Scene};
use chuhe_links::game_link;
use chuhe_rules::Game;
use chuhe_rules::Square::{A2, B0, C2};

use crate::setup::mv;

fn game() -> Game {
    game_link::read("", "h2e2,h9g7").unwrap()
}

#[test]
fn only_a_position_before_the_last_is_looking_back() {
    for (asked, shown, is_earlier) in [(0, 0, true), (1, 1, true), (2, 2, false), (99, 2, false)] {
        let view = GameView::at(asked, &game());
        assert_eq!((view.shown_plies(&game()), view.is_looking_back()), (shown, is_earlier));
        assert_eq!(view.scene(&game(), false), Scene::of(&game().truncated(shown)));
    }
}

#[test]
fn a_touch_on_an_earlier_position_only_brings_back_the_last() {
    for may_move in [true, false] {
        for intent in [Intent::Tap(B0), Intent::Drop(mv("b0c2"))] {
            let mut view = GameView::at(0, &game());
            assert_eq!((view.touch(&game(), may_move, intent), view), (None, GameView::default()));
        }
    }
}

#[test]
fn a_piece_in_hand_shows_where_it_may_go_and_a_second_tap_gives_the_move() {
    let mut view = GameView::default();
    assert_eq!(view.touch(&game(), true, Intent::Tap(B0)), None);
    let scene = view.scene(&game(), true);
    assert_eq!(scene.selected, Some(B0));
    assert!([A2, C2].iter().all(|&to| scene.highlights.contains(&(to, Highlight::Destination))));
    assert_eq!(view.touch(&game(), true, Intent::Tap(C2)), Some(mv("b0c2")));
}

#[test]
fn a_player_who_may_not_move_holds_nothing() {
    let mut view = GameView::default();
    view.touch(&game(), true, Intent::Tap(B0));
    assert_eq!(view.scene(&game(), false), Scene::of(&game()));
    assert_eq!(view.touch(&game(), false, Intent::Tap(C2)), None);
}
