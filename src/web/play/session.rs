//! The game in progress: its one signal, and the dispatcher that carries out its commands.

use std::cell::Cell;
use std::rc::Rc;

use chuhe_game::board::Sound;
use chuhe_game::haul::Haul;
use chuhe_game::play::{EngineAnswer, EngineRequest, Play, PlayCommand, PlayEvent, PlayNotice};
use chuhe_game::{Match, Millis, Step, Terms};
use chuhe_links::Route;
use chuhe_remote::WaitingGames;
use chuhe_rules::{Move, Position, Side, Variant};
use chuhe_storage::current_game::{Fork, GameSlot, TabNews};
use chuhe_storage::store::Unreadable;
use leptos::prelude::*;

use crate::app::{App, Sheet};
use crate::browser::engine::{EngineWorker, SearchNews};
use crate::browser::{self, navigation, now, random, seed, sound, storage};
use crate::reactive::{effect, memo, pruned};

/// The last move is left to sink in this long before the result comes.
const RESULT_DELAY: u32 = 900;
/// How long past its thinking time another tab is given to make the computer's move.
const OTHER_TAB_PATIENCE: u32 = 4000;

/// Something that happened to the stored game, which the player should know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionNotice {
    /// The last game could not be opened, and a new one stands in its place.
    Unreadable(Unreadable),
    /// The game has gone on as a copy, and both are kept.
    Forked(Fork),
}

/// Puts the advice to play a move into words.
pub type HintWording = fn(&Position, Move) -> Option<String>;

/// What a game's page has only in jieqi.
#[derive(Clone, Copy)]
pub struct JieqiParts {
    /// What is still hidden.
    pub pools: fn() -> AnyView,
    /// Adds what a side has taken unseen to the rest of its tray.
    pub with_backs: fn(Side, Memo<Haul>, AnyView) -> AnyView,
    /// The word for a first game.
    pub welcome: fn() -> AnyView,
}

/// What comes to a game's page with the second half.
#[derive(Clone, Copy)]
pub struct LateParts {
    /// Until then a hint gives its move in notation.
    pub hint_wording: HintWording,
    /// A game of jieqi is not shown until then.
    pub jieqi: JieqiParts,
}

/// A handle on the game in progress. It goes on whichever page is open.
#[derive(Clone, Copy)]
pub struct Session {
    pub play: RwSignal<Play>,
    /// The stored game's id.
    pub id: RwSignal<String>,
    /// It stands until the player's next move.
    pub notice: RwSignal<Option<SessionNotice>>,
    /// The time that the clocks show. It has its own signal, so a tick redraws nothing else.
    pub now: RwSignal<Millis>,
    pub turns: RwSignal<WaitingGames>,
    /// Takes the steps of a match that is refereed elsewhere. The remote games set it when they start.
    pub on_submit: StoredValue<Option<Callback<Step>>>,
    pub late_parts: RwSignal<Option<LateParts>>,
    pub(super) app: App,
    slot: StoredValue<GameSlot>,
    /// Whether the game ended behind another page or a sheet, so that its result is still to be shown.
    ended_unseen: StoredValue<bool>,
    engine: EngineWorker,
}

impl Session {
    /// Opens the last game, or sets up a first one, and offers the handle to every component below.
    pub fn provide(app: App) {
        let stored = app.read(GameSlot::open_current).transpose();
        let notice = stored.as_ref().err().copied().map(SessionNotice::Unreadable);
        let (slot, current) = stored
            .ok()
            .flatten()
            .unwrap_or_else(|| (GameSlot::new(random()), Match::new(Terms::default(), now())));
        let session = Session {
            play: pruned(RwSignal::new(Play::new(current, seed()))),
            id: RwSignal::new(slot.id().to_owned()),
            turns: RwSignal::default(),
            on_submit: StoredValue::new(None),
            late_parts: pruned(RwSignal::new(None)),
            notice: RwSignal::new(notice),
            now: pruned(RwSignal::new(now())),
            app,
            slot: StoredValue::new(slot),
            ended_unseen: StoredValue::new(false),
            engine: EngineWorker::new(),
        };
        provide_context(session);
        session.follow_route();
        session.await_result();
        session.keep_time();
        browser::listen(&window(), "storage", move |_| session.follow_other_tab());
        // A page that comes back from the browser's cache has missed those events.
        browser::listen(&window(), "pageshow", move |_| session.look_in(document().hidden()));
        browser::listen(&window(), "pagehide", move |_| session.look_in(true));
        browser::listen(&document(), "visibilitychange", move |_| {
            session.look_in(document().hidden());
        });
        session.engine.on_late_start(Rc::new(move || {
            if session.play.read_untracked().notice() == Some(PlayNotice::EngineFailed) {
                session.dispatch(PlayEvent::RetryEngine);
            }
        }));
        sound::unlock_on_touch(move || app.settings.read_untracked().sound);
    }

    /// The handle, from within a component.
    pub fn get() -> Session {
        expect_context()
    }

    /// Whether the game in progress is one of jieqi.
    pub fn is_jieqi(self) -> bool {
        self.play.read().current().variant() == Variant::Jieqi
    }

    /// Hands an event to the game, and does what the game asks. The page is drawn only after this
    /// has returned, so a move is stored before it is shown.
    pub fn dispatch(self, event: PlayEvent) {
        let now = now();
        let is_players =
            matches!(event, PlayEvent::Board(_) | PlayEvent::Confirm | PlayEvent::Undo);
        let commands = self.play.write().update(event, &self.app.settings.read_untracked(), now);
        self.now.set(now);
        for command in commands {
            match command {
                PlayCommand::Save => {
                    if is_players {
                        self.notice.set(None);
                    }
                    self.save();
                }
                PlayCommand::Sound(heard) => self.announce(heard),
                PlayCommand::Search(request) => self.search(*request),
                PlayCommand::StopSearch => self.engine.stop(),
                PlayCommand::Submit(step) => {
                    if let Some(submit) = self.on_submit.get_value() {
                        submit.run(step);
                    }
                }
            }
        }
    }

    /// Starts a new game. The old one stays in the library.
    pub fn start(self, terms: Terms) {
        self.begin(Match::new(terms, now()));
    }

    /// The same for a match that is set up. Against the computer, an account plays under its name.
    pub fn begin(self, mut new: Match) {
        if let Some(profile) = self.app.profile() {
            new.name_player(&profile.account.name);
        }
        self.replace(GameSlot::new(random()), new);
        self.save();
    }

    /// Goes on with a stored game.
    pub fn resume(self, id: &str) {
        self.open(id);
        navigation::go("#/");
    }

    /// Makes a stored game the one in progress.
    pub fn open(self, id: &str) {
        if id != self.id.get_untracked()
            && let Some(Ok((slot, current))) = self.app.read(|store| GameSlot::open(store, id))
        {
            self.replace(slot, current);
        }
        self.app.write(|store| self.slot.read_value().make_current(store));
    }

    fn replace(self, slot: GameSlot, current: Match) {
        self.follow_other_tab();
        self.dispatch(PlayEvent::Close);
        self.app.write(|store| self.slot.read_value().close(store));
        self.id.set(slot.id().to_owned());
        self.slot.set_value(slot);
        self.ended_unseen.set_value(false);
        self.play.set(Play::new(current, seed()));
        self.notice.set(None);
        self.app.close();
        self.show(document().hidden());
    }

    fn save(self) {
        let play = self.play.read_untracked();
        let fork =
            self.app.write(|store| self.slot.write_value().save(store, play.current(), random()));
        if let Some(fork) = fork {
            self.tell_of(fork);
        }
    }

    fn tell_of(self, fork: Fork) {
        self.id.set(self.slot.read_value().id().to_owned());
        self.notice.set(Some(SessionNotice::Forked(fork)));
    }

    fn announce(self, heard: Sound) {
        self.app.sound_and_vibrate(heard);
        if heard.is_final() {
            storage::ask_to_persist();
            self.show_result();
        }
    }

    /// A sheet over the game speaks of one that is still going on, so it makes way. A new game that
    /// is half chosen does not, and the result waits for it.
    fn show_result(self) {
        let is_choosing =
            matches!(self.app.sheet.read_untracked().as_deref(), Some(Sheet::NewGame(_)));
        let must_wait = is_choosing || !self.is_on_screen();
        self.ended_unseen.set_value(must_wait);
        if must_wait {
            return;
        }
        if self.app.sheet.read_untracked().is_some() {
            self.app.close();
        }
        let id = self.id.get_untracked();
        browser::after(RESULT_DELAY, move || {
            let still_over = self.id.get_untracked() == id
                && self.play.read_untracked().current().outcome().is_some();
            if still_over && self.is_on_screen() && self.app.sheet.read_untracked().is_none() {
                self.app.open(Sheet::Result);
            }
        });
    }

    fn await_result(self) {
        effect(move || {
            let is_clear = *self.app.route.read() == Route::Play && self.app.sheet.read().is_none();
            if is_clear && self.ended_unseen.get_value() {
                self.show_result();
            }
        });
    }

    fn search(self, search: EngineRequest) {
        let (commands, began, score) =
            (search.commands(random() as u32 >> 1), now(), Cell::new(None));
        let listener = move |heard: SearchNews| match heard {
            SearchNews::Info(info) => score.set(Some(info.score)),
            SearchNews::Best(Some(best)) => {
                let (ticket, answer) = (search.ticket, EngineAnswer { best, score: score.get() });
                let wait = search.pause(answer).saturating_sub(now().saturating_sub(began) as u32);
                browser::after(wait, move || self.dispatch(PlayEvent::Answer(ticket, answer)));
            }
            SearchNews::Best(None) | SearchNews::Failed => self.dispatch(PlayEvent::EngineFailed),
        };
        self.engine.search(&commands, Rc::new(listener));
    }

    fn is_on_screen(self) -> bool {
        self.app.route.get_untracked() == Route::Play
    }

    /// Nobody loses on time behind another page: leaving the game stops its clock. A tab that
    /// opens at another page leaves the game alone, since it may be going on in the first tab.
    fn follow_route(self) {
        let mut was_on_screen = false;
        effect(move || {
            let on_screen = *self.app.route.read() == Route::Play;
            untrack(|| match (was_on_screen, on_screen) {
                (false, true) => self.look_in(document().hidden()),
                (true, false) => {
                    self.follow_other_tab();
                    self.dispatch(PlayEvent::Leave);
                }
                _ => {}
            });
            was_on_screen = on_screen;
        });
    }

    fn follow_other_tab(self) {
        if self.app.is_leaving() {
            return;
        }
        let news = self.app.read(|store| {
            self.slot.write_value().follow(store, &self.play.read_untracked(), random())
        });
        match news {
            Some(TabNews::Changed(theirs)) => self.adopt(*theirs),
            Some(TabNews::Forked(fork)) => self.tell_of(fork),
            None => {}
        }
    }

    /// Shows what another tab has played. That tab runs the computer, unless it is closed first.
    fn adopt(self, theirs: Match) {
        self.engine.stop();
        let was_open = self.play.read_untracked().current().outcome().is_none();
        let (updated, has_ended) = (theirs.updated, was_open && theirs.outcome().is_some());
        self.play.write().adopt(theirs);
        self.now.set(now());
        if has_ended && self.is_on_screen() {
            self.show_result();
        }
        let thinking = self.app.settings.read_untracked().thinking_seconds;
        browser::after(u32::from(thinking) * 1000 + OTHER_TAB_PATIENCE, move || {
            let is_stalled = self.play.read_untracked().current().updated == updated;
            if is_stalled && self.is_on_screen() && !document().hidden() {
                self.follow_other_tab();
                self.dispatch(PlayEvent::Tick);
            }
        });
    }

    /// Catches up with other tabs, and tells the game whether it can be seen.
    fn look_in(self, is_hidden: bool) {
        self.follow_other_tab();
        if self.is_on_screen() && !self.app.is_leaving() {
            self.show(is_hidden);
        }
    }

    fn show(self, is_hidden: bool) {
        self.dispatch(if is_hidden { PlayEvent::Hide } else { PlayEvent::Open });
    }

    /// Ticks while a clock runs and the page can be seen. A hidden page catches up when it wakes.
    fn keep_time(self) {
        let running = memo(move || self.play.read().current().is_clock_running());
        effect(move || {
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
        if self.play.read_untracked().current().flag_has_fallen(now()) {
            self.dispatch(PlayEvent::Tick);
        }
    }
}
