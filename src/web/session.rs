//! The game in progress: its one signal, and the dispatcher that carries out its commands.

use std::cell::Cell;
use std::rc::Rc;

use chuhe_model::Millis;
use chuhe_model::keeper::{Keeper, Saved};
use chuhe_model::play::{Command, Event, Play, Purpose, Reply, Search, Sound, Table, Terms};
use chuhe_model::remote::Act;
use chuhe_model::store::Unreadable;
use chuhe_rules::Side;
use leptos::prelude::*;

use crate::app::App;
use crate::browser::engine::{Engine, Heard};
use crate::browser::{self, now, random, sound, storage};
use crate::parts::Mood;
use crate::route::{self, Route};
use crate::sheets::Sheet;

/// The computer's move is held back this long, so that it is seen as a move of its own.
const LEAST_REPLY_TIME: Millis = 550;
/// The last move is left in view this long before the result sheet rises.
const RESULT_DELAY: i32 = 900;
/// How long past its thinking time another tab is given to make the computer's move.
const OTHER_TAB_PATIENCE: i32 = 4000;

/// Something that happened to the stored game, which the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// The last game could not be opened, and a new one stands in its place.
    Unreadable(Unreadable),
    /// Another tab went another way, and both games are kept.
    Forked,
    /// A rated result was taken back, and play goes on in a copy.
    ResultStands,
}

/// How the page's first half reaches the remote games, which are in its second.
#[derive(Clone, Copy)]
pub struct Hooks {
    /// Another game has become the one in progress.
    pub opened: fn(),
    pub act: fn(Act),
    /// What the status line is to say, given whether it has anything else, and the buttons for that.
    pub say: fn(bool) -> Option<(Mood, String)>,
    pub buttons: fn() -> AnyView,
    /// The line under a side's name.
    pub remark: fn(Side) -> AnyView,
    /// What takes the hint's place under the thumb.
    pub action: fn() -> AnyView,
}

/// How many remote games wait for the player's move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Turns {
    pub all: usize,
    /// Those that are not the game in progress.
    pub elsewhere: usize,
}

/// A handle on the game in progress. It goes on whichever page is open.
#[derive(Clone, Copy)]
pub struct Session {
    pub play: RwSignal<Play>,
    /// Fires when a touch has changed the board. `play` tells its other readers after the paint.
    pub touched: Trigger,
    /// It stands until the next move.
    pub report: RwSignal<Option<Report>>,
    /// The time that the clocks show. It has its own signal, so a tick redraws nothing else.
    pub now: RwSignal<Millis>,
    /// Whether a seat is played on another device.
    pub is_remote: Memo<bool>,
    pub turns: RwSignal<Turns>,
    /// Set once the remote games are going.
    pub hooks: StoredValue<Option<Hooks>>,
    app: App,
    keeper: StoredValue<Keeper>,
    /// Whether the game ended behind another page, so that its result is still to be shown.
    ended_unseen: StoredValue<bool>,
    engine: Engine,
}

impl Session {
    /// Opens the last game, or sets up a first one, and offers the handle to every component below.
    pub fn provide(app: App) {
        let stored = app.read(Keeper::open_current).transpose();
        let report = stored.as_ref().err().copied().map(Report::Unreadable);
        let (keeper, table) = stored
            .ok()
            .flatten()
            .unwrap_or_else(|| (Keeper::new(random()), Table::new(Terms::default(), now())));
        let play = RwSignal::new(Play::new(table));
        let session = Session {
            play,
            touched: Trigger::new(),
            is_remote: Memo::new(move |_| play.read().table().is_remote()),
            turns: RwSignal::default(),
            hooks: StoredValue::new(None),
            report: RwSignal::new(report),
            now: RwSignal::new(now()),
            app,
            keeper: StoredValue::new(keeper),
            ended_unseen: StoredValue::new(false),
            engine: Engine::new(),
        };
        provide_context(session);
        session.follow_route();
        session.keep_time();
        browser::listen(&window(), "storage", move |_| session.follow_other_tab());
        // A page that comes back from the browser's cache has missed those events.
        browser::listen(&window(), "pageshow", move |_| session.wake());
        browser::listen(&document(), "visibilitychange", move |_| session.wake());
        sound::unlock_on_touch(move || app.settings.read_untracked().sound);
    }

    /// The handle, from within a component.
    pub fn get() -> Session {
        expect_context()
    }

    /// The way to the game in progress, if that is a remote one.
    pub fn remote(self) -> Option<Hooks> {
        self.hooks.get_value().filter(|_| self.play.read_untracked().table().is_remote())
    }

    /// The stored game's id.
    pub fn id(self) -> String {
        self.keeper.read_value().id().to_owned()
    }

    /// Hands an event to the game, and does what the game asks.
    pub fn dispatch(self, event: Event) {
        self.update(matches!(event, Event::Board(_)), event);
    }

    /// The same for any event that may answer a touch, after which the board is painted first.
    pub fn update(self, is_touch: bool, event: Event) {
        let now = now();
        let mut play = self.play.write_untracked();
        let commands = play.update(event, &self.app.settings.read_untracked(), now);
        // The seats and the list of moves can wait for the paint. A new message or result cannot.
        let is_plain = play.notice().is_none() && play.table().outcome.is_none();
        drop(play);
        if is_touch && is_plain {
            self.touched.notify();
            browser::after_paint(move || self.play.notify());
        } else {
            self.play.notify();
        }
        self.now.set(now);
        for command in commands {
            match command {
                Command::Save => self.save(),
                Command::Sound(heard) => self.announce(heard),
                Command::Search(search) => self.search(&search),
                Command::StopSearch => self.engine.stop(),
                Command::Remote(act) => self.remote().map_or((), |remote| (remote.act)(act)),
            }
        }
    }

    /// Starts a new game. The old one stays in the library.
    pub fn start(self, mut terms: Terms) {
        for side in Side::ALL {
            if let (Some(profile), Some(_)) = (self.app.profile(), terms.seats[!side].level()) {
                terms.seats[side].name = profile.account.name;
            }
        }
        self.replace(Keeper::new(random()), Table::new(terms, now()));
        self.save();
    }

    /// Goes on with a stored game.
    pub fn resume(self, id: &str) {
        self.open(id);
        route::go("#/");
    }

    /// Makes a stored game the one in progress.
    pub fn open(self, id: &str) {
        if id != self.id()
            && let Some(Ok((keeper, table))) = self.app.read(|store| Keeper::resume(store, id))
        {
            self.replace(keeper, table);
        }
        self.app.write(|store| self.keeper.read_value().make_current(store));
    }

    fn replace(self, keeper: Keeper, table: Table) {
        self.dispatch(Event::Close);
        self.app.write(|store| self.keeper.read_value().close(store));
        self.keeper.set_value(keeper);
        self.ended_unseen.set_value(false);
        self.play.set(Play::new(table));
        self.report.set(None);
        self.app.close();
        self.dispatch(Event::Open);
        if let Some(hooks) = self.hooks.get_value() {
            (hooks.opened)();
        }
    }

    fn save(self) {
        let play = self.play.read_untracked();
        let saved =
            self.app.write(|store| self.keeper.write_value().save(store, play.table(), random()));
        self.report.set(match saved {
            Saved::InPlace => None,
            Saved::AsCopy => Some(Report::Forked),
            Saved::AfterResult => Some(Report::ResultStands),
        });
    }

    fn announce(self, heard: Sound) {
        self.app.sound(heard);
        if heard == Sound::End {
            storage::ask_to_persist();
            self.show_result();
        }
    }

    fn show_result(self) {
        self.ended_unseen.set_value(!self.is_on_screen());
        let id = self.id();
        browser::after(RESULT_DELAY, move || {
            let still_over =
                self.id() == id && self.play.read_untracked().table().outcome.is_some();
            if still_over && self.is_on_screen() && self.app.sheet.read_untracked().is_none() {
                self.app.open(Sheet::Result);
                self.ended_unseen.set_value(false);
            }
        });
    }

    fn search(self, search: &Search) {
        let (ticket, began, score) = (search.ticket, now(), Cell::new(None));
        let least = if ticket.purpose == Purpose::Move {
            LEAST_REPLY_TIME.min(search.time.into())
        } else {
            0
        };
        let listener = move |heard: Heard| match heard {
            Heard::Info(info) => score.set(Some(info.score)),
            Heard::Best(Some(best)) => {
                let answer = Event::Answer(ticket, Reply { best, score: score.get() });
                let wait = least.saturating_sub(now().saturating_sub(began));
                browser::after(wait as i32, move || self.dispatch(answer));
            }
            Heard::Best(None) | Heard::Failed => self.dispatch(Event::EngineFailed),
        };
        self.engine.search(&search.commands(random() as u32 >> 1), Rc::new(listener));
    }

    fn is_on_screen(self) -> bool {
        self.app.route.get_untracked() == Route::Play
    }

    /// Nobody loses on time behind another page: leaving the game stops its clock. A tab that
    /// opens at another page leaves the game alone, since it may be going on in the first tab.
    fn follow_route(self) {
        Effect::new(move |was_on_screen: Option<bool>| {
            let on_screen = *self.app.route.read() == Route::Play;
            untrack(|| match (was_on_screen == Some(true), on_screen) {
                (false, true) => {
                    self.dispatch(Event::Open);
                    if self.ended_unseen.get_value() {
                        self.show_result();
                    }
                }
                (true, false) => self.dispatch(Event::Pause),
                _ => {}
            });
            on_screen
        });
    }

    /// Shows what another tab has played. That tab runs the computer, unless it is closed first.
    fn follow_other_tab(self) {
        if let Some(table) = self.app.read(|store| self.keeper.write_value().follow(store)) {
            self.engine.stop();
            let (updated, thinking) =
                (table.updated, self.app.settings.read_untracked().thinking_seconds);
            self.play.set(Play::new(table));
            browser::after(i32::from(thinking) * 1000 + OTHER_TAB_PATIENCE, move || {
                if self.play.read_untracked().table().updated == updated {
                    self.wake();
                }
            });
        }
    }

    fn wake(self) {
        if !document().hidden() {
            self.follow_other_tab();
            if self.is_on_screen() {
                self.dispatch(Event::Tick);
            }
        }
    }

    /// Ticks while a clock runs and the page can be seen. A hidden page catches up when it wakes.
    fn keep_time(self) {
        let running = Memo::new(move |_| {
            self.play.read().table().clock.as_ref().is_some_and(|clock| clock.is_running())
        });
        Effect::new(move || {
            if running.get() {
                browser::every(100, move || self.tick());
            }
        });
    }

    fn tick(self) {
        if document().hidden() || !self.is_on_screen() {
            return;
        }
        self.now.set(now());
        if self.play.read_untracked().table().flag_has_fallen(now()) {
            self.dispatch(Event::Tick);
        }
    }
}
