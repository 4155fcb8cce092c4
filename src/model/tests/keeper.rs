//! The game in progress, stored from one tab or two.

use chuhe_model::Named;
use chuhe_model::board::Intent;
use chuhe_model::clock::{Pace, TimeControl};
use chuhe_model::handicap::Handicap;
use chuhe_model::keeper::{Keeper, Saved};
use chuhe_model::outcome::Cause;
use chuhe_model::play::{Event, Seat, Table, Terms};
use chuhe_model::results::Results;
use chuhe_model::store::{Backend, Store, Unreadable};
use chuhe_rules::Side;
use proptest::prelude::*;

use crate::device::Device;
use crate::library::library;
use crate::sitting::{Sitting, ended, mv, seeded};

struct Tab {
    store: Store,
    keeper: Keeper,
    game: Sitting,
}

impl Tab {
    fn open(device: &Device) -> Tab {
        let store = device.tab();
        match Keeper::open_current(&store) {
            Some(Ok((keeper, table))) => Tab { store, keeper, game: Sitting::at(table, 2000) },
            _ => Tab { store, keeper: Keeper::new(1), game: Sitting::local() },
        }
    }

    fn moves(&mut self, text: &str) -> Saved {
        self.game.moves(text);
        self.keeper.save(&self.store, self.game.table(), 2)
    }
}

fn stored_lines(device: &Device) -> Vec<String> {
    let library = library(&device.tab());
    let mut lines: Vec<_> =
        library.games().map(|(_, game)| Sitting::at(game.table().unwrap(), 0).played()).collect();
    lines.sort();
    lines
}

#[test]
fn two_tabs_that_diverge_keep_two_games() {
    let device = Device::default();
    let mut first = Tab::open(&device);
    first.moves("h2e2");
    let mut second = Tab::open(&device);
    assert_eq!(first.moves("h9g7"), Saved::InPlace);
    assert_eq!(second.moves("b9c7"), Saved::AsCopy);
    assert_eq!(stored_lines(&device), ["h2e2 b9c7", "h2e2 h9g7"]);
}

#[test]
fn two_tabs_that_play_the_same_moves_keep_one() {
    let device = Device::default();
    let mut first = Tab::open(&device);
    first.moves("h2e2");
    let mut second = Tab::open(&device);
    first.moves("h9g7");
    assert_eq!(second.moves("h9g7 h0g2"), Saved::InPlace);
    assert_eq!(first.keeper.follow(&first.store).as_ref(), Some(second.game.table()));
    assert_eq!(first.keeper.follow(&first.store), None);
}

#[test]
fn undoing_a_rated_result_goes_on_in_a_copy() {
    for (level, assisted, place) in
        [(3, false, Saved::AfterResult), (3, true, Saved::InPlace), (0, false, Saved::InPlace)]
    {
        let device = Device::default();
        let mut table = Table { assisted, ..Table::new(Terms::default(), 0) };
        table.seats[Side::Black] = if level == 0 { Seat::default() } else { Seat::computer(level) };
        table.game.play(mv("h2e2")).unwrap();
        table.game.play(mv("h9g7")).unwrap();
        table.outcome = ended(Some(Side::Black), Cause::Resignation);
        Keeper::new(1).save(&device.tab(), &table, 0);
        let ratings = || Results::read(&device.tab(), &|_| true).ratings;
        let before = ratings();

        let mut tab = Tab::open(&device);
        tab.game.send(Event::Undo);
        assert_eq!(tab.keeper.save(&tab.store, tab.game.table(), 2), place);
        assert_eq!(tab.moves("h0g2"), Saved::InPlace);
        assert_eq!(ratings(), before);
        assert_eq!(stored_lines(&device).len(), 1 + before.len());
        assert_eq!(Tab::open(&device).game.played(), "h2e2 h9g7 h0g2");
    }
}

#[test]
fn a_stale_tab_does_not_overwrite_a_result() {
    let device = Device::default();
    let mut first = Tab::open(&device);
    first.moves("h2e2");
    let mut second = Tab::open(&device);
    first.game.send(Event::Resign(Side::Black));
    first.moves("");
    assert_eq!(second.moves("h9g7"), Saved::AsCopy);
}

#[test]
fn a_game_that_was_never_played_is_not_kept() {
    let device = Device::default();
    let mut tab = Tab::open(&device);
    tab.moves("");
    tab.keeper.close(&tab.store);
    assert_eq!(tab.store.ids("game"), [""; 0]);
}

#[test]
fn a_stored_game_with_an_illegal_move_is_damaged() {
    let device = Device::default();
    let mut tab = Tab::open(&device);
    tab.moves("h2e2");
    let key = tab.store.key("game", tab.keeper.id());
    device.set(&key, &device.get(&key).unwrap().replace(r#""moves":""#, "\"moves\":\"#|")).unwrap();
    assert_eq!(Keeper::open_current(&device.tab()).unwrap().err(), Some(Unreadable::Damaged));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_done_to_a_game_it_opens_as_it_was_saved(
        handicap in prop::sample::select(Handicap::ALL),
        pace in prop::option::of(prop::sample::select(Pace::ALL)),
        steps in prop::collection::vec((0..24_usize, any::<prop::sample::Index>(), 0..4000_u64), 0..80),
    ) {
        let control = pace.map(|pace| TimeControl { minutes: 1, pace, seconds: 3 });
        let mut game = Sitting::new(Terms { handicap, control, ..Terms::default() });
        let (device, mut keeper) = (Device::default(), Keeper::new(1));
        for (kind, index, wait) in steps {
            let legal = game.table().game.position().legal_moves();
            let others = [Event::Undo, Event::Undo, Event::Flip, Event::Pause, Event::Resume, Event::Confirm, Event::Resign(Side::Red), Event::Rename(Side::Black, "\"<\\>\n".into())];
            let drop = (!legal.is_empty()).then(|| Event::Board(Intent::Drop(*index.get(&legal))));
            game.now += wait;
            game.send(others.get(kind).cloned().or(drop).unwrap_or(Event::Undo));
            prop_assert_eq!(keeper.save(&device.tab(), game.table(), 2), Saved::InPlace);
            prop_assert_eq!(&Keeper::open_current(&device.tab()).unwrap().unwrap().1, game.table());
        }
    }
}
