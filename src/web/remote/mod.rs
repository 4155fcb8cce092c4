//! Games with a friend on another device: the desk's dispatcher, and all that the page shows of it.
//!
//! This is in the page's second half. The first reaches it only through [`Hooks`].

mod entry;
mod list;
mod menu;
mod qr;
mod relays;
mod sheets;
mod status;

use std::cell::Cell;
use std::rc::Rc;

use chuhe_model::Millis;
use chuhe_model::play::{self, Table, Terms};
use chuhe_model::remote::{Act, Command, Desk, Event, Standing};
use chuhe_model::store::Store;
use chuhe_rules::Move;
use leptos::prelude::*;

pub use entry::{footer, invitation_page, invite, link_page, name_field};
pub use list::list;
pub use menu::{last_link_button, menu, rematch_button};
pub use sheets::{RemoteSheet, sheet};

use crate::app::App;
use crate::browser::socket::{News, Socket};
use crate::browser::{self, now, secret};
use crate::route::Route;
use crate::session::{Hooks, Report, Session, Turns};
use crate::sheets::Sheet;

/// How often the desk looks at its deadlines. Messages and moves do not wait for it.
const TICK: i32 = 500;

thread_local! {
    static STARTED: Cell<Option<Remote>> = const { Cell::new(None) };
}

/// A handle on the remote games. They go on whichever page is open.
#[derive(Clone, Copy)]
struct Remote {
    app: App,
    session: Session,
    desk: StoredValue<Desk, LocalStorage>,
    /// Fires after the desk has been at work.
    worked: Trigger,
    /// How things stand in the open game, if that is a remote one.
    standing: Memo<Option<Standing>>,
    /// The table as the game in progress was last given it.
    table: StoredValue<Option<Table>>,
    /// A move that the board shows and the desk has yet to sign and store, and when it was made.
    unsigned: StoredValue<Option<(Move, Millis)>>,
    sockets: StoredValue<Vec<(String, Socket)>, LocalStorage>,
}

/// Sets the remote games going, unless they are.
pub fn start() {
    Remote::get();
}

impl Remote {
    fn get() -> Remote {
        STARTED.get().unwrap_or_else(|| {
            let app = App::get();
            app.at_root(|| untrack(|| Remote::new(app, Session::get())))
        })
    }

    fn new(app: App, session: Session) -> Remote {
        let desk = StoredValue::new_local(app.write(|store| Desk::open(store, now())));
        let worked = Trigger::new();
        let standing = Memo::new(move |_| {
            worked.track();
            desk.read_value().standing(now())
        });
        let (table, unsigned) = (StoredValue::new(None), StoredValue::new(None));
        let sockets = StoredValue::new_local(Vec::new());
        let remote = Remote { app, session, desk, worked, standing, table, unsigned, sockets };
        STARTED.set(Some(remote));
        session.hooks.set_value(Some(Hooks {
            opened: || Remote::get().opened(),
            act: |act| Remote::get().act(act),
            say: status::say,
            buttons: status::buttons,
            remark: status::remark,
            action: status::action,
        }));
        remote.opened();
        remote.keep_up();
        remote.count_turns();
        remote
    }

    fn keep_up(self) {
        browser::listen(&window(), "storage", move |_| self.dispatch(Event::Stored));
        // A phone's sockets die without a word while another app is in front.
        let wake =
            move |_| self.dispatch(if document().hidden() { Event::Tick } else { Event::Wake });
        browser::listen(&document(), "visibilitychange", wake);
        browser::listen(&window(), "pageshow", wake);
        browser::listen(&window(), "pagehide", move |_| self.sign_move());
        browser::listen(&window(), "online", move |_| self.dispatch(Event::Wake));
        let is_busy = Memo::new(move |_| self.look(Desk::is_busy));
        Effect::new(move || {
            if is_busy.get() {
                browser::every(TICK, move || self.dispatch(Event::Tick));
            }
        });
    }

    /// Keeps the count of games that wait for the player in the title and on the app's icon.
    fn count_turns(self) {
        let turns = Memo::new(move |_| {
            self.look(|desk| {
                let all = desk.games().filter(|game| game.awaits_player()).count();
                let here = desk.current().is_some_and(|game| game.awaits_player());
                Turns { all, elsewhere: all - usize::from(here) }
            })
        });
        Effect::new(move || {
            self.session.turns.set(turns.get());
            browser::set_badge(turns.get().all);
        });
    }

    /// Looks at the desk, and again whenever it has been at work.
    fn look<T>(self, look: impl FnOnce(&Desk) -> T) -> T {
        self.worked.track();
        look(&self.desk.read_value())
    }

    /// Has the desk do something, and shows what came of it.
    fn work<T>(self, work: impl FnOnce(&mut Desk, &Store, Millis) -> T) -> T {
        self.sign_move();
        let result = self.app.read(|store| work(&mut self.desk.write_value(), store, now()));
        self.worked.notify();
        self.show_table();
        result
    }

    fn show_table(self) {
        let current = self.desk.read_value().current().map(|game| (game.id(), game.table()));
        let Some((id, table)) = current else {
            // Another tab has removed the game.
            let was_open = self.table.write_value().take().is_some();
            if was_open {
                self.session.start(Terms::default());
            }
            return;
        };
        if id != self.session.id() {
            self.session.open(&id);
        } else if self.table.write_value().replace(table.clone()).as_ref() != Some(&table) {
            self.session.dispatch(play::Event::Remote(Box::new(table)));
            self.app.stored.notify();
        }
    }

    fn dispatch(self, event: Event) {
        let in_view = self.app.route.get_untracked() == Route::Play && !document().hidden();
        let commands = self.work(|desk, store, now| {
            desk.set_in_view(in_view);
            desk.update(event, store, now)
        });
        for command in commands {
            match command {
                Command::Open(url) => self.connect(url),
                Command::Close(url) => self.sockets.write_value().retain(|(open, _)| *open != url),
                Command::Send(url, text) => {
                    let sockets = self.sockets.read_value();
                    sockets
                        .iter()
                        .filter(|(open, _)| *open == url)
                        .for_each(|(_, socket)| socket.send(&text));
                }
            }
        }
    }

    fn connect(self, url: String) {
        self.sockets.write_value().retain(|(open, _)| *open != url);
        let relay = url.clone();
        let hear = move |news| {
            self.dispatch(match news {
                News::Opened => Event::Opened(relay.clone()),
                News::Text(text) => Event::Heard(relay.clone(), text),
                News::Closed => Event::Closed(relay.clone()),
            });
        };
        match Socket::open(&url, Rc::new(hear)) {
            Some(socket) => self.sockets.write_value().push((url, socket)),
            None => browser::after(0, move || self.dispatch(Event::Closed(url))),
        }
    }

    /// The page is painted before the message is sealed, so that a tap never waits for that.
    fn send_soon(self) {
        browser::after_paint(move || self.dispatch(Event::Tick));
    }

    fn act(self, act: Act) {
        let shown = if let Act::Move(mv) = act { self.show_move(mv) } else { None };
        if shown.is_none() {
            self.work(|desk, store, now| desk.act(act, store, now));
        }
        self.send_soon();
    }

    /// Shows a move before it is signed, unless it ends the game or is not open to the player.
    fn show_move(self, mv: Move) -> Option<()> {
        self.sign_move();
        let now = now();
        let table = self.desk.read_value().current()?.table_after(mv, now)?;
        self.unsigned.set_value(Some((mv, now)));
        self.table.set_value(Some(table.clone()));
        self.session.update(true, play::Event::Remote(Box::new(table)));
        Some(())
    }

    /// Hands the desk the move that is shown. This comes before all its other work.
    fn sign_move(self) {
        if let Some((mv, made)) = self.unsigned.write_value().take() {
            self.app.read(|store| self.desk.write_value().act(Act::Move(mv), store, made));
            self.app.stored.notify();
        }
    }

    /// Another game has become the one in progress.
    fn opened(self) {
        self.sign_move();
        let id = self.session.id();
        let shown = self.app.read(|store| self.desk.write_value().show(Some(&id), store));
        let table = self.desk.read_value().current().map(|game| game.table());
        self.table.set_value(table.clone());
        if let Some(table) = table {
            self.session.play.set(play::Play::new(table));
        }
        if let Err(why) = shown {
            self.session.start(Terms::default());
            self.session.report.set(Some(Report::Unreadable(why)));
        }
        self.worked.notify();
        self.send_soon();
    }

    fn open(self, sheet: RemoteSheet) {
        self.app.open(Sheet::Remote(sheet));
    }
}
