//! Jieqi's own rating, and the rest that is kept of a jieqi player.

use chuhe_game::outcome::Cause;
use chuhe_game::settings::Settings;
use chuhe_game::{CaptureView, Match, Step, Terms};
use chuhe_rules::{Side, Variant};
use chuhe_storage::achievement::Achievement;
use chuhe_storage::backup::restore;
use chuhe_storage::experience::has_played_jieqi;
use chuhe_storage::result_book::ResultBook;
use chuhe_storage::results::{Results, keep_rated};
use chuhe_storage::store::{Document, Store};
use chuhe_uci::Character;

use crate::backup::contents;
use crate::device::Device;
use crate::library::library;
use crate::results::{as_red, assisted, dated, finished};
use crate::setup::{ended, mv};

fn won_jieqi(created: u64) -> Match {
    let mut game = Match::new(Terms { variant: Variant::Jieqi, ..as_red(1) }, created);
    for played in ["c3c4R", "c6c5p"] {
        game.apply(Step::Move(mv(played)), created).unwrap();
    }
    game.set_outcome(ended(Some(Side::Red), Cause::Resignation));
    game
}

fn both(store: &Store) -> [Results; 2] {
    Variant::ALL.map(|variant| Results::against_computer(store, variant))
}

#[test]
fn each_variant_has_its_own_rating_results_and_crowns() {
    let store = Device::default().tab();
    store.write("lost", &dated(finished(as_red(1), Some(Side::Black)), 1, 1));
    let [before, none] = both(&store);
    assert!(none.ratings.is_empty() && none.by_rival.is_empty());

    store.write("won", &won_jieqi(2));
    store.write("helped", &assisted(won_jieqi(3)));
    let [xiangqi, jieqi] = both(&store);
    assert_eq!(xiangqi, before);
    assert_eq!((jieqi.ratings.len(), jieqi.by_side[Side::Red]), (1, [2, 0, 0]));
    assert!(jieqi.ratings[0].change > 0 && jieqi.beaten.contains_key(&Character::Schoolchild));

    let earned = Achievement::of(&store, &won_jieqi(2));
    assert_eq!(earned.rating, Some(jieqi.ratings[0]));
    assert!(Character::of_variant(Variant::Jieqi).contains(&earned.next_opponent.unwrap()));
}

#[test]
fn the_book_keeps_them_apart_and_takes_a_new_version_only_for_jieqi() {
    let book_of = |game: &Match| {
        let store = Device::default().tab();
        store.write("game", game);
        keep_rated(&store);
        store.single_or_default::<ResultBook>()
    };
    let xiangqi = book_of(&dated(finished(as_red(1), Some(Side::Black)), 1, 1));
    let merged = xiangqi.merged(&book_of(&won_jieqi(2)));
    assert!(xiangqi.to_text().starts_with(r#"{"version":1,"#));
    let frozen = include_str!("fixtures/results-2.json");
    assert_eq!(merged.to_text(), frozen.trim());

    let store = Device::default().tab();
    store.write("1", &ResultBook::from_text(frozen).unwrap());
    assert_eq!(both(&store).map(|it| it.by_side[Side::Red]), [[0, 0, 1], [1, 0, 0]]);
}

#[test]
fn the_rating_outlasts_its_game_and_comes_to_another_device() {
    let [here, there] = [(); 2].map(|()| Device::default().tab());
    here.write("won", &won_jieqi(2));
    let before = both(&here);
    library(&here).entries[0].delete(&here);
    restore(&there, &contents(&here)).unwrap();
    assert_eq!((before[1].ratings.len(), both(&there)), (1, before));
}

#[test]
fn a_first_game_of_jieqi_is_one_with_no_other_in_the_library() {
    let store = Device::default().tab();
    store.write("xiangqi", &finished(as_red(1), None));
    store.write("first", &won_jieqi(2));
    assert_eq!(["first", "second"].map(|id| has_played_jieqi(&store, id)), [false, true]);
}

#[test]
fn the_choice_of_who_sees_a_capture_is_stored() {
    let settings = Settings { captures: Some(CaptureView::Both), ..Settings::default() };
    assert_eq!(Settings::from_text(&settings.to_text()), Ok(settings));
}
