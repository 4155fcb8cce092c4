//! The game in progress, stored from one tab or two.

use chuhe_game::board::Intent;
use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_game::outcome::Cause;
use chuhe_game::play::{Play, PlayEvent};
use chuhe_game::settings::Settings;
use chuhe_game::{Match, Millis, Seat, Step, Terms};
use chuhe_rules::{Side, Variant};
use chuhe_storage::current_game::{Fork, GameSlot, TabNews};
use chuhe_storage::results::Results;
use chuhe_storage::store::{Backend, Store, Unreadable};
use chuhe_uci::Character;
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
        let play = Play::new(Match::new(terms, 1000), 1);
        GameTab { store: device.tab(), slot: GameSlot::new(1), play, now: 1000 }
    }

    fn open(device: &Device) -> GameTab {
        let store = device.tab();
        match GameSlot::open_current(&store) {
            Some(Ok((slot, game))) => GameTab { store, slot, play: Play::new(game, 1), now: 2000 },
            _ => GameTab::start(device, Terms::default()),
        }
    }

    fn send(&mut self, event: PlayEvent) {
        self.play.update(event, &Settings::default(), self.now);
    }

    fn save(&mut self) -> Option<Fork> {
        self.slot.save(&self.store, self.play.current(), 2)
    }

    fn follow(&mut self) -> Option<TabNews> {
        self.store.retry();
        let news = self.slot.follow(&self.store, &self.play, 3);
        if let Some(TabNews::Changed(theirs)) = &news {
            self.play.adopt((**theirs).clone());
        }
        news
    }

    /// Plays a move such as `h2e2`, or does what a word says.
    fn act(&mut self, deed: &str) -> Option<Fork> {
        self.send(match deed {
            "undo" => PlayEvent::Undo,
            "flip" => PlayEvent::Flip,
            "open" => PlayEvent::Open,
            "leave" => PlayEvent::Leave,
            "pause" => PlayEvent::Pause,
            "resign" => PlayEvent::Resign(Side::Red),
            _ => PlayEvent::Board(Intent::Drop(mv(deed))),
        });
        self.save()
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
    assert_eq!(first.follow(), Some(TabNews::Changed(Box::new(second.play.current().clone()))));
    assert_eq!(first.follow(), None);
}

/// Two tabs after `h2e2`. Each has then done something without seeing the other, the second last.
fn collide(device: &Device, first_deed: &str, second_deed: &str) -> [GameTab; 2] {
    let mut first = GameTab::open(device);
    first.moves("h2e2");
    let mut second = GameTab::open(device);
    let before = device.items.borrow().clone();
    first.act(first_deed);
    device.items.replace(before);
    assert_eq!(second.act(second_deed), None);
    [first, second]
}

#[test]
fn two_tabs_that_play_differently_at_the_same_instant_keep_both_games_and_say_so() {
    for (one, other, lines) in [
        ("h9g7", "b9c7", ["h2e2 b9c7", "h2e2 h9g7"]),
        ("h9g7", "resign", ["h2e2", "h2e2 h9g7"]),
        ("resign", "h9g7", ["h2e2", "h2e2 h9g7"]),
    ] {
        let device = Device::default();
        let [mut first, mut second] = collide(&device, one, other);
        assert_eq!(
            (first.follow(), second.follow()),
            (Some(TabNews::Forked(Fork::OtherTab)), None)
        );
        assert_eq!(stored_lines(&device), lines);
    }
}

#[test]
fn a_move_outlives_whatever_else_another_tab_does_at_the_same_instant() {
    for other in ["flip", "undo", "h9g7"] {
        let device = Device::default();
        let mut tabs = collide(&device, "h9g7", other);
        for tab in &mut tabs {
            tab.follow();
            assert_eq!(line(tab.play.current()), "h2e2 h9g7");
        }
        assert_eq!(stored_lines(&device), ["h2e2 h9g7"]);
    }
}

#[test]
fn what_another_tab_has_taken_back_is_not_mistaken_for_lost() {
    let device = Device::default();
    let mut first = GameTab::open(&device);
    first.moves("h2e2 h9g7");
    first.act("resign");
    let mut second = GameTab::open(&device);
    for deed in ["undo", "undo", "b9c7"] {
        second.act(deed);
    }
    assert!(matches!(first.follow(), Some(TabNews::Changed(_))));
    assert_eq!(stored_lines(&device), ["h2e2 b9c7"]);
}

#[test]
fn only_the_tab_that_is_played_in_stops_the_clock_by_leaving() {
    let control = Some(TimeControl { minutes: 1, pace: Pace::Increment, seconds: 0 });
    for (first_deeds, second_deeds, is_paused) in [
        ("open h2e2", "open leave", false),
        ("open h2e2", "open pause", true),
        ("open h2e2", "open h9g7 leave", true),
        ("open h2e2 leave", "open leave", true),
    ] {
        let device = Device::default();
        let mut first = GameTab::start(&device, Terms { control, ..Terms::default() });
        first_deeds.split(' ').for_each(|deed| assert_eq!(first.act(deed), None));
        let mut second = GameTab::open(&device);
        second_deeds.split(' ').for_each(|deed| assert_eq!(second.act(deed), None));
        for tab in [&mut first, &mut second] {
            tab.follow();
            assert_eq!(tab.play.current().is_paused(), is_paused, "{second_deeds}");
        }
    }
}

#[test]
fn unsaved_moves_are_written_when_another_tab_frees_room() {
    let device = Device::default();
    let mut tab = GameTab::open(&device);
    tab.moves("h2e2");
    device.fill();
    tab.moves("h9g7");
    assert!(tab.store.error().is_some());
    device.quota.set(None);
    assert_eq!((tab.follow(), tab.store.error()), (None, None));
    assert_eq!(stored_lines(&device), ["h2e2 h9g7"]);
}

#[test]
fn unsaved_moves_do_not_overwrite_what_another_tab_has_played_meanwhile() {
    let device = Device::default();
    let mut first = GameTab::open(&device);
    first.moves("h2e2");
    device.fill();
    first.moves("h9g7");
    device.quota.set(None);
    GameTab::open(&device).moves("b9c7");
    assert_eq!(first.follow(), Some(TabNews::Forked(Fork::OtherTab)));
    assert_eq!(stored_lines(&device), ["h2e2 b9c7", "h2e2 h9g7"]);
}

#[test]
fn undoing_a_rated_result_goes_on_in_a_copy() {
    for (level, assisted, fork) in
        [(3, false, Some(Fork::ResultStands)), (3, true, None), (0, false, None)]
    {
        let (device, mut game) = (Device::default(), played("h2e2 h9g7"));
        game.assisted = assisted;
        game.seats[Side::Black] =
            Character::of_level(level).map_or(Seat::default(), Seat::computer);
        game.set_outcome(ended(Some(Side::Black), Cause::Resignation));
        GameSlot::new(1).save(&device.tab(), &game, 0);
        let ratings = || Results::read(&device.tab(), Variant::Xiangqi, None, &str::eq).ratings;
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
        use PlayEvent::{Board, Confirm, Flip, Leave, Open, Pause, Rename, Resign, Resume, Undo};
        let device = Device::default();
        let mut tab = GameTab::start(&device, terms);
        for (kind, index, wait) in steps {
            let legal = tab.play.current().game().position().legal_moves();
            let others = [Undo, Undo, Flip, Leave, Open, Pause, Resume, Confirm, Resign(Side::Red), Rename(Side::Black, "\"<\\>\n".into())];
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
        seats in prop::array::uniform2(prop::sample::select(vec![Seat::person("老王"), Seat::computer(Character::Blacksmith), Seat::remote("Lan")])),
        steps in prop::collection::vec((0..20_usize, any::<prop::sample::Index>(), 0..4000_u64), 0..40),
    ) {
        use Step::{AgreeDraw, Flag, Move, Pause, Reopen, Resign, Resume, TakeBack};
        terms.seats.0 = seats;
        let (store, mut game, mut now) = (Device::default().tab(), Match::new(terms, 0), 0);
        for (kind, index, wait) in steps {
            let (legal, side) = (game.game().position().legal_moves(), *index.get(&Side::ALL));
            game.has_random_side = wait % 2 == 0;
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
