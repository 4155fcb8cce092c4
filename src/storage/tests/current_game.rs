//! The game in progress, stored from one tab or two.

use chuhe_game::board::Intent;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{Play, PlayEvent};
use chuhe_game::settings::Settings;
use chuhe_game::{Match, Millis, Seat, Step, Terms};
use chuhe_rules::Side;
use chuhe_storage::current_game::{Fork, GameSlot};
use chuhe_storage::results::Results;
use chuhe_storage::store::{Backend, Store, Unreadable};
use proptest::prelude::*;
use strum::VariantArray;

use crate::device::Device;
use crate::library::library;
use crate::setup::{current, ended, line, mv, played, seeded};

/// One tab's game.
struct GameTab {
    store: Store,
    slot: GameSlot,
    play: Play,
    now: Millis,
}

impl GameTab {
    fn start(device: &Device, terms: Terms) -> GameTab {
        let play = Play::new(Match::new(terms, 1000));
        GameTab { store: device.tab(), slot: GameSlot::new(1), play, now: 1000 }
    }

    fn open(device: &Device) -> GameTab {
        let store = device.tab();
        match GameSlot::open_current(&store) {
            Some(Ok((slot, game))) => GameTab { store, slot, play: Play::new(game), now: 2000 },
            _ => GameTab::start(device, Terms::default()),
        }
    }

    fn send(&mut self, event: PlayEvent) {
        self.play.update(event, &Settings::default(), self.now);
    }

    fn save(&mut self) -> Option<Fork> {
        self.slot.save(&self.store, self.play.current(), 2)
    }

    fn moves(&mut self, text: &str) -> Option<Fork> {
        for text in text.split_whitespace() {
            self.send(PlayEvent::Board(Intent::Drop(mv(text))));
        }
        self.save()
    }
}

fn stored_lines(device: &Device) -> Vec<String> {
    let library = library(&device.tab());
    let mut lines: Vec<_> =
        library.games().map(|(_, game)| line(&game.replay().unwrap())).collect();
    lines.sort();
    lines
}

#[test]
fn two_tabs_that_diverge_keep_two_games() {
    let device = Device::default();
    let mut first = GameTab::open(&device);
    first.moves("h2e2");
    let mut second = GameTab::open(&device);
    assert_eq!(first.moves("h9g7"), None);
    assert_eq!(second.moves("b9c7"), Some(Fork::OtherTab));
    assert_eq!(stored_lines(&device), ["h2e2 b9c7", "h2e2 h9g7"]);
}

#[test]
fn two_tabs_that_play_the_same_moves_keep_one() {
    let device = Device::default();
    let mut first = GameTab::open(&device);
    first.moves("h2e2");
    let mut second = GameTab::open(&device);
    first.moves("h9g7");
    assert_eq!(second.moves("h9g7 h0g2"), None);
    assert_eq!(first.slot.follow(&first.store).as_ref(), Some(second.play.current()));
    assert_eq!(first.slot.follow(&first.store), None);
}

#[test]
fn undoing_a_rated_result_goes_on_in_a_copy() {
    for (level, assisted, fork) in
        [(3, false, Some(Fork::ResultStands)), (3, true, None), (0, false, None)]
    {
        let (device, mut game) = (Device::default(), played("h2e2 h9g7"));
        game.assisted = assisted;
        game.seats[Side::Black] = if level == 0 { Seat::default() } else { Seat::computer(level) };
        game.set_outcome(ended(Some(Side::Black), Cause::Resignation));
        GameSlot::new(1).save(&device.tab(), &game, 0);
        let ratings = || Results::read(&device.tab(), &|_| true).ratings;
        let before = ratings();

        let mut tab = GameTab::open(&device);
        tab.send(PlayEvent::Undo);
        assert_eq!(tab.save(), fork);
        assert_eq!(tab.moves("h0g2"), None);
        assert_eq!(ratings(), before);
        assert_eq!(stored_lines(&device).len(), 1 + before.len());
        assert_eq!(line(&current(&device.tab())), "h2e2 h9g7 h0g2");
    }
}

#[test]
fn a_stale_tab_does_not_overwrite_a_result() {
    let device = Device::default();
    let mut first = GameTab::open(&device);
    first.moves("h2e2");
    let mut second = GameTab::open(&device);
    first.send(PlayEvent::Resign(Side::Black));
    first.save();
    assert_eq!(second.moves("h9g7"), Some(Fork::OtherTab));
}

#[test]
fn a_game_that_was_never_played_is_not_kept() {
    let device = Device::default();
    let mut tab = GameTab::open(&device);
    tab.save();
    tab.slot.close(&tab.store);
    assert_eq!(tab.store.ids("game"), [""; 0]);
}

#[test]
fn a_stored_game_with_an_illegal_move_is_damaged() {
    let device = Device::default();
    let mut tab = GameTab::open(&device);
    tab.moves("h2e2");
    let key = tab.store.key("game", tab.slot.id());
    device.set(&key, &device.get(&key).unwrap().replace(r#""moves":""#, "\"moves\":\"#|")).unwrap();
    assert_eq!(GameSlot::open_current(&device.tab()).unwrap().err(), Some(Unreadable::Damaged));
}

#[test]
fn a_stored_game_whose_result_is_no_score_is_damaged() {
    let device = Device::default();
    let mut tab = GameTab::open(&device);
    tab.moves("h2e2");
    let key = tab.store.key("game", tab.slot.id());
    device.set(&key, &device.get(&key).unwrap().replace(r#""*""#, r#""won""#)).unwrap();
    assert_eq!(GameSlot::open_current(&device.tab()).unwrap().err(), Some(Unreadable::Damaged));
}

#[test]
fn the_clock_runs_on_across_a_reload() {
    let control = Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });
    let device = Device::default();
    let mut tab = GameTab::start(&device, Terms { control, ..Terms::default() });
    tab.now += 500_000;
    tab.moves("h2e2");
    let mut reloaded = GameTab { now: tab.now + 25_000, ..GameTab::open(&device) };
    reloaded.send(PlayEvent::Open);
    assert_eq!(reloaded.play.current().reading(Side::Black, reloaded.now).unwrap().total, 35_000);
}

fn any_terms() -> impl Strategy<Value = Terms> {
    let pace = prop::sample::select(vec![Pace::Increment, Pace::MoveLimit, Pace::Byoyomi]);
    (prop::sample::select(Handicap::VARIANTS), prop::option::of(pace)).prop_map(
        |(handicap, pace)| {
            let control = pace.map(|pace| TimeControl { minutes: 1, pace, seconds: 3 });
            Terms { handicap, control, ..Terms::default() }
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_done_to_a_game_it_opens_as_it_was_saved(
        terms in any_terms(),
        steps in prop::collection::vec((0..24_usize, any::<prop::sample::Index>(), 0..4000_u64), 0..80),
    ) {
        use PlayEvent::{Board, Confirm, Flip, Pause, Rename, Resign, Resume, Undo};
        let device = Device::default();
        let mut tab = GameTab::start(&device, terms);
        for (kind, index, wait) in steps {
            let legal = tab.play.current().game().position().legal_moves();
            let others = [Undo, Undo, Flip, Pause, Resume, Confirm, Resign(Side::Red), Rename(Side::Black, "\"<\\>\n".into())];
            let drop = (!legal.is_empty()).then(|| Board(Intent::Drop(*index.get(&legal))));
            tab.now += wait;
            tab.send(others.get(kind).cloned().or(drop).unwrap_or(Undo));
            prop_assert_eq!(tab.save(), None);
            prop_assert_eq!(&current(&device.tab()), tab.play.current());
        }
    }

    #[test]
    fn whoever_plays_and_whatever_steps_they_take_a_match_is_read_as_it_was_stored(
        mut terms in any_terms(),
        seats in prop::array::uniform2(prop::sample::select(vec![Seat::person("老王"), Seat::computer(4), Seat::remote("Lan")])),
        steps in prop::collection::vec((0..20_usize, any::<prop::sample::Index>(), 0..4000_u64), 0..40),
    ) {
        use Step::{AgreeDraw, Flag, Move, Pause, Reopen, Resign, Resume, TakeBack};
        terms.seats.0 = seats;
        let (store, mut game, mut now) = (Device::default().tab(), Match::new(terms, 0), 0);
        for (kind, index, wait) in steps {
            let (legal, side) = (game.game().position().legal_moves(), *index.get(&Side::ALL));
            let others = [TakeBack(side), Reopen, Reopen, Resign(side), AgreeDraw, Flag, Pause, Resume];
            let any_move = (!legal.is_empty()).then(|| Move(*index.get(&legal)));
            now += wait;
            if game.apply(others.get(kind).copied().or(any_move).unwrap_or(Reopen), now).is_ok() {
                store.write("one", &game);
                prop_assert_eq!(store.read("one"), Some(Ok(game.clone())));
            }
        }
    }
}
