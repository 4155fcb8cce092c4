//! The remote games' one signal, and the dispatcher that joins them to sockets and to the board.

use chuhe_game::play::{Play, PlayEvent};
use chuhe_game::{Match, Millis, Step, Terms};
use chuhe_links::Route;
use chuhe_remote::{ActionError, RemoteAction, RemoteEvent, RemoteGame, RemoteGames, RemoteStatus};
use chuhe_storage::remote::StoredRemoteGames;
use chuhe_storage::store::Store;
use leptos::prelude::*;

use super::fair_play;
use crate::app::App;
use crate::browser::sockets::Sockets;
use crate::browser::storage::{Installation, installation};
use crate::browser::{self, engine_bar, now, seed};
use crate::play::{Session, SessionNotice};
use crate::reactive::{effect, pruned};

/// How often the games look at their deadlines. Messages and moves do not wait for it.
const TICK: u32 = 500;

/// A handle on the remote games. They go on whichever page is open.
#[derive(Clone, Copy)]
pub struct Remote {
    pub app: App,
    pub session: Session,
    /// How things stand in the open game, if that is a remote one.
    pub status: Memo<Option<RemoteStatus>>,
    stored: RwSignal<StoredRemoteGames>,
    /// The match as the board was last given it.
    shown: StoredValue<Option<Match>>,
    sockets: Sockets,
}

/// Whether this is WebKit, which clears a site's storage after a week away unless it is installed.
fn is_forgetful() -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains("AppleWebKit/6"))
        && !matches!(installation(), Installation::Installed)
}

impl Remote {
    /// The handle, from within a component.
    pub fn get() -> Remote {
        App::get().lasting(|| untrack(Remote::new))
    }

    fn new() -> Remote {
        let (app, session) = (App::get(), Session::get());
        let mut stored = app.write(|store| StoredRemoteGames::open(store, now()));
        stored.games.is_forgetful = is_forgetful();
        let stored = pruned(RwSignal::new(stored));
        let remote = Remote {
            app,
            session,
            status: Memo::new(move |_| stored.read().games.status(now())),
            stored,
            shown: StoredValue::new(None),
            sockets: Sockets::new(),
        };
        session.on_submit.set_value(Some(Callback::new(move |step| remote.submit(step))));
        remote.dispatch(RemoteEvent::Tick);
        remote.keep_up();
        remote.count_turns();
        engine_bar::set(Box::new(move |commands| fair_play::bars_engine(remote, commands)));
        remote
    }

    /// Looks at the games, and again whenever they may have changed.
    pub fn with<T>(self, look: impl FnOnce(&RemoteGames) -> T) -> T {
        look(&self.stored.read().games)
    }

    /// Changes the games, and then stores, sends and shows what came of it.
    pub fn change<T>(self, change: impl FnOnce(&mut StoredRemoteGames, &Store, Millis) -> T) -> T {
        self.follow_session();
        let result = self.app.read(|store| change(&mut self.stored.write(), store, now()));
        self.update(RemoteEvent::Tick);
        result
    }

    /// Does something in the open game. The page offers nothing that the game would refuse, but a
    /// second tap or the friend's news may come first, and then nothing happens.
    pub fn act(self, action: RemoteAction) {
        let result = self.change(|stored, store, now| stored.act(action, store, now));
        if let Err(error @ ActionError::Signing(_)) = result {
            leptos::logging::error!("{error}");
        }
    }

    /// Makes a remote game the one in progress.
    pub fn open(self, id: &str) {
        self.session.open(id);
        self.dispatch(RemoteEvent::Tick);
    }

    fn submit(self, step: Step) {
        let Ok(action) = step.try_into() else { return };
        // A first move with the question in sight answers it.
        if self.status.get_untracked().is_some_and(|it| it.wants_name && !it.is_seat_at_risk) {
            self.note_name_asked();
        }
        self.act(action);
    }

    /// Notes that the player has been asked for a name, and is not to be asked again.
    pub fn note_name_asked(self) {
        self.change(|stored, store, _| stored.configure(store, |it| it.was_asked_name = true));
    }

    fn dispatch(self, event: RemoteEvent) {
        self.follow_session();
        self.update(event);
    }

    fn update(self, event: RemoteEvent) {
        let in_view = self.app.route.get_untracked() == Route::Play && !document().hidden();
        let error = self.app.read(Store::error);
        let commands = self.app.read(|store| {
            let mut stored = self.stored.write();
            stored.games.in_view = in_view;
            stored.update(event, store, now())
        });
        if self.app.read(Store::error) != error {
            self.app.stored.notify();
        }
        let hear = move |url, event| self.dispatch(RemoteEvent::Socket(url, event));
        commands.into_iter().for_each(|command| self.sockets.carry_out(command, hear));
        self.show_match();
    }

    /// The id and the match of the remote game that is open.
    fn current(self) -> Option<(String, Match)> {
        let stored = self.stored.read_untracked();
        stored.games.current().map(|game| (game.id().to_owned(), game.to_match()))
    }

    /// Opens the game in progress if it is a remote one, and puts it on the board.
    fn follow_session(self) {
        let id = self.session.id.get_untracked();
        if self.stored.read_untracked().games.current().map(RemoteGame::id) == Some(&id) {
            return;
        }
        let opened = self.app.read(|store| self.stored.write().show(&id, store, now()));
        let current = self.current().map(|(_, current)| current);
        self.shown.set_value(current.clone());
        if let Some(current) = current {
            self.session.play.set(Play::new(current, seed()));
        } else if let Err(why) = opened {
            self.session.start(Terms::default());
            self.session.notice.set(Some(SessionNotice::Unreadable(why)));
        }
    }

    /// Brings the board up to date with the open game.
    fn show_match(self) {
        let Some((id, current)) = self.current() else {
            // The game has been removed, in this tab or another.
            if self.shown.write_value().take().is_some() {
                self.session.start(Terms::default());
            }
            return;
        };
        if self.shown.read_value().as_ref() == Some(&current) {
            return;
        }
        self.shown.set_value(Some(current.clone()));
        if id == self.session.id.get_untracked() {
            self.session.dispatch(PlayEvent::Follow(Box::new(current)));
            self.app.stored.notify();
        } else {
            // A rematch has been agreed.
            self.session.open(&id);
            self.session.play.set(Play::new(current, seed()));
        }
    }

    fn keep_up(self) {
        browser::listen(&window(), "storage", move |_| {
            self.change(StoredRemoteGames::follow_store)
        });
        // A phone's sockets die without a word while another app is in front.
        let wake = move |_: &web_sys::Event| {
            self.dispatch(if document().hidden() { RemoteEvent::Tick } else { RemoteEvent::Wake });
        };
        browser::listen(&document(), "visibilitychange", wake);
        browser::listen(&window(), "pageshow", wake);
        browser::listen(&window(), "online", move |_| self.dispatch(RemoteEvent::Wake));
        // News counts as seen as soon as its game is on the screen.
        Effect::watch(
            move || (self.session.id.track(), self.app.route.track()),
            move |_, _, _| self.dispatch(RemoteEvent::Tick),
            true,
        );
        let is_busy = Memo::new(move |_| self.with(RemoteGames::is_busy));
        effect(move || {
            if is_busy.get() {
                browser::every(TICK, move || self.dispatch(RemoteEvent::Tick));
            }
        });
    }

    /// Keeps the count of games that wait for the player in the title and on the app's icon.
    fn count_turns(self) {
        let waiting = Memo::new(move |_| self.with(RemoteGames::waiting));
        effect(move || {
            self.session.turns.set(waiting.get());
            browser::set_badge(waiting.get().all);
        });
    }
}
