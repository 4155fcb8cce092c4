//! The halls' one state, and the dispatcher that joins it to sockets and to the remote games.

use chuhe_game::Millis;
use chuhe_game::board::Sound;
use chuhe_hall::{Hall, HallCommand, HallId, HallNotes, Wish};
use chuhe_links::Route;
use chuhe_remote::{RemoteEvent, RemoteGame};
use chuhe_rules::Variant;
use chuhe_storage::hall::{self as kept, StoredHall};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{search_card, wording};
use crate::app::App;
use crate::browser::sockets::Sockets;
use crate::browser::{self, navigation, now, secret, storage};
use crate::reactive::{effect, pruned};
use crate::remote::{self, Remote};
use crate::text::Text;
use crate::words;

/// How often the halls look at their deadlines, and the page at the halls. A flood of messages
/// thus redraws nothing.
const TICK: u32 = 250;
/// An open hall asks again after this long for a list of relays that did not come.
const LIST_RETRY: u32 = 5000;

/// A handle on the halls. A search goes on whichever page is open.
#[derive(Clone, Copy)]
pub struct Halls {
    pub app: App,
    pub remote: Remote,
    /// What is stored.
    pub notes: RwSignal<HallNotes>,
    /// The game that a tap on a clock asks for.
    pub variant: RwSignal<Variant>,
    stored: StoredValue<StoredHall>,
    ticked: Trigger,
    /// The site's relays, once a hall has needed them.
    site_relays: StoredValue<Option<Vec<String>>>,
    /// The offer that the tab keeps.
    kept: StoredValue<Option<Wish>>,
    sockets: Sockets,
}

/// Sets the halls going, unless they are. Nothing connects unless a hall is open or is owed news.
pub fn start() {
    Halls::get();
}

impl Halls {
    /// The handle, from within a component.
    pub fn get() -> Halls {
        App::get().lasting(|| untrack(Halls::new))
    }

    fn new() -> Halls {
        let app = App::get();
        let stored = app.read(|store| StoredHall::open(store, secret()));
        let halls = Halls {
            app,
            remote: Remote::get(),
            variant: RwSignal::default(),
            notes: RwSignal::new(stored.hall.notes().clone()),
            stored: StoredValue::new(stored),
            ticked: pruned(Trigger::new()),
            site_relays: StoredValue::new(None),
            kept: StoredValue::new(None),
            sockets: Sockets::new(),
        };
        halls.keep_up();
        halls.resume_offer();
        halls
    }

    /// Looks at the halls, and again after each tick.
    pub fn with<T>(self, look: impl FnOnce(&Hall, Millis) -> T) -> T {
        self.ticked.track();
        look(&self.stored.read_value().hall, now())
    }

    /// Changes the halls, and then stores, sends and shows what came of it.
    pub fn change<T>(self, change: impl FnOnce(&mut Hall, Millis) -> T) -> T {
        untrack(|| {
            self.follow_page();
            let result = change(&mut self.stored.write_value().hall, now());
            self.follow_games();
            self.update(RemoteEvent::Tick);
            self.keep_offer();
            self.ticked.notify();
            result
        })
    }

    fn tick(self) {
        self.change(|_, _| ());
    }

    /// Connects to the hall that is open, as soon as the site's relays are known.
    pub fn connect(self) {
        self.with_relays(|_, _| ());
    }

    /// Reads the site's relays, and then changes the halls.
    fn with_relays(self, change: impl FnOnce(&mut Hall, Millis) + 'static) {
        spawn_local(async move {
            let listed = remote::site_relays().await;
            if listed.is_none() && matches!(self.app.route.get_untracked(), Route::Hall(_)) {
                browser::after(LIST_RETRY, move || self.connect());
            }
            let known = listed.or(self.site_relays.get_value());
            self.site_relays.set_value(Some(known.unwrap_or_default()));
            self.change(change);
        });
    }

    /// Tells the halls what the player sees and has chosen.
    fn follow_page(self) {
        let (site, hall) = (self.site_relays.get_value(), &mut self.stored.write_value().hall);
        hall.is_visible = !document().hidden();
        hall.visit(match &*self.app.route.read() {
            Route::Hall(path) if site.is_some() => Some(HallId::from_path(path)),
            _ => None,
        });
        let settings = self.remote.with(|games| games.settings.clone());
        (hall.name, hall.public_relays) =
            (settings.name, settings.relays.or(site).unwrap_or_default());
    }

    fn follow_games(self) {
        if self.stored.read_value().hall.wants_game() {
            self.remote.change(|remote, _, now| {
                self.stored.write_value().hall.set_up_game(&mut remote.games, wording::alias, now);
            });
        }
        let absent = |id: &str| self.app.read(|store| kept::absent_game(store, id));
        self.remote.with(|games| self.stored.write_value().hall.follow_games(games, absent, now()));
    }

    fn update(self, event: RemoteEvent) {
        for command in self.app.read(|store| self.stored.write_value().update(event, store, now()))
        {
            match command {
                HallCommand::Save => {
                    self.show_notes();
                    self.app.stored.notify();
                }
                HallCommand::Discard(id) => {
                    self.remote.change(|remote, store, _| remote.remove(&id, store))
                }
                HallCommand::Begin(id) => self.begin(id),
                HallCommand::Socket(command) => {
                    self.sockets.carry_out(command, move |url, event| {
                        self.update(RemoteEvent::Socket(url, event))
                    });
                }
            }
        }
    }

    fn show_notes(self) {
        self.notes.set(self.stored.read_value().hall.notes().clone());
    }

    /// A player who is in the hall is taken to the game, and one who is elsewhere is called.
    fn begin(self, id: String) {
        self.app.sound(Sound::Check);
        storage::ask_to_persist();
        let game = self.remote.with(|games| games.get(&id).map(RemoteGame::to_match));
        let opponent = game.and_then(|game| Some(words::seat(&game.seats, !game.own_side()?)));
        let words = Text::HallCall.with(&[&opponent.unwrap_or_default()]);
        if matches!(self.app.route.get(), Route::Hall(_)) {
            remote::notify::show(&words, || ());
            self.remote.open(&id);
            navigation::go("#/");
        } else {
            search_card::call(self, id, words);
        }
    }

    fn keep_offer(self) {
        let wish = self.stored.read_value().hall.wish().cloned();
        if *self.kept.read_value() != wish {
            self.app.read(|store| kept::keep_offer(&*storage::tab(), store, wish.as_ref()));
            self.kept.set_value(wish);
        }
    }

    fn resume_offer(self) {
        if let Some(wish) = self.app.read(|store| kept::kept_offer(&*storage::tab(), store)) {
            self.variant.set(wish.terms.variant);
            self.with_relays(move |hall, now| {
                self.kept.set_value(Some(wish.clone()));
                hall.resume(wish, now);
            });
        }
    }

    fn keep_up(self) {
        let wake = move |_: &web_sys::Event| {
            if !document().hidden() {
                self.update(RemoteEvent::Wake);
            }
        };
        browser::listen(&document(), "visibilitychange", wake);
        browser::listen(&window(), "online", wake);
        // The offer leaves the hall with the page, and stays with the tab for when that comes back.
        browser::listen(&window(), "pagehide", move |_| {
            self.kept.set_value(None);
            self.change(Hall::withdraw);
        });
        browser::listen(&window(), "pageshow", move |event| {
            wake(event);
            if self.kept.read_value().is_none() {
                self.resume_offer();
            }
        });
        effect(move || {
            self.app.stored.track();
            if self.app.read(|store| self.stored.write_value().follow_store(store)) {
                self.show_notes();
            }
        });
        effect(move || {
            self.app.route.track();
            // With no notes there is no game of the hall's to follow.
            if !self.notes.read().games.is_empty() {
                self.remote.with(|_| ());
            }
            self.tick();
        });
        let notice = Memo::new(move |_| self.with(|hall, _| hall.notice.clone()));
        effect(move || {
            let is_away = !matches!(self.app.route.get_untracked(), Route::Hall(_));
            if let Some(notice) =
                notice.get().filter(|_| is_away && self.kept.read_value().is_none())
            {
                let back = self.stored.read_value().hall.last_searched().address();
                remote::announce(self.app, wording::notice(&notice), move || navigation::go(&back));
            }
        });
        let is_busy = Memo::new(move |_| self.with(|hall, _| hall.is_busy()));
        effect(move || {
            if is_busy.get() {
                browser::every(TICK, move || self.tick());
            }
        });
    }
}
