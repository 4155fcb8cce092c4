//! What a game has earned, and whom it leads to.

use chuhe_game::Match;
use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::Settings;
use chuhe_rules::{Side, Variant};
use chuhe_storage::achievement::Achievement;
use chuhe_storage::results::Results;
use chuhe_storage::store::Store;
use chuhe_uci::Character;

use crate::device::Device;
use crate::results::{as_red, assisted, dated, finished, local};

fn won(level: u8) -> Match {
    finished(as_red(level), Some(Side::Red))
}

fn lost(level: u8) -> Match {
    finished(as_red(level), Some(Side::Black))
}

/// Stores a game that was set up at that time, and gives what it has earned.
fn earned(store: &Store, game: Match, created: u64) -> Achievement {
    let count = store.contents().len() as u64;
    let game = dated(game, created, count);
    store.write(&count.to_string(), &game);
    Achievement::of(store, &game)
}

fn having_answered(familiarity: Familiarity) -> Store {
    let store = Device::default().tab();
    store.change_single(|settings: &mut Settings| settings.introduce(familiarity, true));
    store
}

#[test]
fn only_the_first_rated_win_is_a_first_win() {
    let store = Device::default().tab();
    let games = (0..).zip([assisted(won(3)), lost(3), won(3), won(3)]);
    let firsts = games.map(|(at, game)| earned(&store, game, at).first_beaten);
    assert_eq!(Vec::from_iter(firsts), [None, None, Some(Character::TeaSeller), None]);
}

#[test]
fn a_copy_that_went_on_after_an_undo_has_earned_nothing_of_its_game() {
    for game in [won(3), lost(3)] {
        let store = Device::default().tab();
        assert_eq!(earned(&store, game, 7).rating.map(|it| it.change.abs()), Some(175));
        let copy = earned(&store, assisted(won(3)), 7);
        assert_eq!((copy.rating, copy.first_beaten), (None, None));
    }
}

#[test]
fn the_next_opponent_is_a_step_or_two_up_after_a_win_and_no_stronger_after_a_loss() {
    let after = |game| earned(&Device::default().tab(), game, 0).next_opponent;
    assert_eq!(after(won(1)), Some(Character::FlowerSeller));
    assert_eq!(after(won(5)), Some(Character::Tailor));
    assert_eq!(after(assisted(won(5))), Some(Character::Tailor));
    assert_eq!(after(lost(3)), Some(Character::Ferryman));
    for same_again in [won(10), lost(1), finished(as_red(3), None)] {
        assert_eq!(after(same_again), None);
    }
    assert_eq!(after(finished(local("Lan", "Minh"), Some(Side::Red))), None);
}

#[test]
fn the_first_answer_is_the_even_match_and_where_the_rating_starts() {
    assert!(!Results::against_computer(&Device::default().tab(), Variant::Xiangqi).knows_player());
    for (answer, level) in
        [(Familiarity::New, 1), (Familiarity::KnowsRules, 3), (Familiarity::PlaysOften, 5)]
    {
        let store = having_answered(answer);
        let results = Results::against_computer(&store, Variant::Xiangqi);
        assert!(results.knows_player());
        assert_eq!(Some(results.even_match()), Character::of_level(level));
        let rating = earned(&store, won(level), 0).rating.unwrap();
        assert_eq!(rating.points, i32::from(answer.opponent().rating()) + 175);
    }
}

#[test]
fn a_coached_newcomer_climbs_one_step_at_a_time_and_falls_back_no_further_than_the_last_win() {
    let store = having_answered(Familiarity::New);
    let games = (0..).zip([won(1), won(2), lost(3)]);
    let offers = games.map(|(at, game)| earned(&store, assisted(game), at).next_opponent.unwrap());
    assert!(offers.eq([Character::Paperboy, Character::Postman, Character::Apprentice]));
}
