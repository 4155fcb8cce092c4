//! What every page shares: the route, the open sheet, the store and the settings.

mod sheet;

use std::sync::Arc;

use chuhe_game::board::Sound;
use chuhe_game::settings::{Language, PieceSet, Settings};
use chuhe_links::Route;
use chuhe_records::Notation;
use chuhe_storage::account::Profile;
use chuhe_storage::open_record::forget_file;
use chuhe_storage::store::{GUEST, Store};
use leptos::prelude::*;

pub use sheet::{Sheet, SheetContent};

use crate::browser::{self, navigation, share, sound, storage, vibration};
use crate::reactive::{prune_readers, pruned};
use crate::text;

/// A handle on the shared state.
#[derive(Clone, Copy)]
pub struct App {
    pub route: RwSignal<Route>,
    /// Each opening has an `Arc` of its own, which tells it from the last.
    pub sheet: RwSignal<Option<Arc<Sheet>>>,
    pub settings: RwSignal<Settings>,
    /// Fires when this tab or another has changed what is stored.
    pub stored: Trigger,
    store: StoredValue<Store, LocalStorage>,
    profile: StoredValue<Option<Profile>>,
    accounts: Option<AccountAccess>,
    is_leaving: StoredValue<bool>,
    root: StoredValue<Owner>,
}

/// The ways into an account, which come with the second half.
#[derive(Clone, Copy)]
pub struct AccountAccess {
    pub signed_in: fn() -> Option<Profile>,
    pub store_of: fn(Option<&Profile>) -> Store,
    /// Finishes what the account was doing when its tab was closed.
    pub finish_interrupted: fn(App),
}

/// Whether the app needs [`AccountAccess`] in order to start.
pub fn may_be_signed_in() -> bool {
    Profile::may_be_signed_in(&storage::device(), &*storage::tab())
}

impl App {
    /// Reads the settings, and offers the handle to every component below.
    pub fn provide(accounts: Option<AccountAccess>) -> App {
        let profile = accounts.and_then(|it| (it.signed_in)());
        let store = match accounts {
            Some(accounts) => (accounts.store_of)(profile.as_ref()),
            None => Store::new(storage::device(), GUEST),
        };
        store.keep_reserve();
        let app = App {
            route: pruned(RwSignal::new(navigation::current_route())),
            sheet: pruned(RwSignal::new(None)),
            settings: pruned(RwSignal::new(store.single_or_default())),
            stored: pruned(Trigger::new()),
            store: StoredValue::new_local(store),
            profile: StoredValue::new(profile),
            accounts,
            is_leaving: StoredValue::new(false),
            root: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        provide_context(app);
        navigation::on_change(move |route| {
            app.sheet.set(None);
            app.route.set(route);
            prune_readers();
        });
        browser::listen(&window(), "storage", move |_| app.reload());
        // A page that comes back from the browser's cache has missed those events.
        browser::listen(&window(), "pageshow", move |_| app.reload());
        app
    }

    /// The handle, from within a component.
    pub fn get() -> App {
        expect_context()
    }

    /// State that outlives every page. It is made when first wanted, which keeps its code out of
    /// the first download.
    pub fn lasting<T: Clone + Send + Sync + 'static>(self, make: fn() -> T) -> T {
        // A timer or a listener has no owner of its own to look in.
        self.at_root(|| {
            use_context().unwrap_or_else(|| {
                let state = make();
                provide_context(state.clone());
                state
            })
        })
    }

    /// Runs something whose signals and listeners are to last as long as the app.
    pub fn at_root<T>(self, run: impl FnOnce() -> T) -> T {
        self.root.get_value().with(run)
    }

    /// The account that is open. `None` is the guest.
    pub fn profile(self) -> Option<Profile> {
        self.profile.get_value()
    }

    /// Whether another tab has signed in or out, so that this page is about to load afresh.
    pub fn is_leaving(self) -> bool {
        self.is_leaving.get_value()
    }

    /// Takes in what another tab has stored, and uses any room that it has freed.
    fn reload(self) {
        let (now, before) = (self.accounts.and_then(|it| (it.signed_in)()), self.profile());
        // Another account has another key, and so has this one after a change of password.
        let has_other_key = now.as_ref().map(|it| &it.key) != before.as_ref().map(|it| &it.key);
        if has_other_key || (self.accounts.is_none() && may_be_signed_in()) {
            // One sign-in stores several documents, and each would start the reload afresh.
            if !std::mem::replace(&mut *self.is_leaving.write_value(), true) {
                forget_file(&*storage::tab());
                location().reload().ok();
            }
            return;
        }
        self.profile.set_value(now);
        self.read(Store::retry);
        let stored = self.read(|store| store.single::<Settings>().1);
        if let Some(settings) = stored.filter(|stored| *stored != self.settings.get_untracked()) {
            self.settings.set(settings);
        }
        self.stored.notify();
    }

    /// Looks at the store.
    pub fn read<T>(self, look: impl FnOnce(&Store) -> T) -> T {
        look(&self.store.read_value())
    }

    /// Changes the store.
    pub fn write<T>(self, change: impl FnOnce(&Store) -> T) -> T {
        let result = self.read(change);
        self.stored.notify();
        result
    }

    /// Changes the settings and stores them.
    pub fn configure(self, change: &dyn Fn(&mut Settings)) {
        self.settings.set(self.write(|store| store.change_single(change)));
    }

    /// Makes a sound, unless sounds are off.
    pub fn sound(self, heard: Sound) {
        if self.settings.read_untracked().sound {
            sound::play(heard);
        }
    }

    /// The same with its vibration, for what happens in a game.
    pub fn sound_and_vibrate(self, heard: Sound) {
        self.sound(heard);
        if self.settings.with_untracked(|settings| settings.sound && settings.vibration) {
            vibration::play(heard);
        }
    }

    /// Gives the open page a new address, and does not open it again.
    pub fn rename_page(self, address: &str) {
        navigation::set_address(address);
        *self.route.write_untracked() = navigation::current_route();
    }

    /// Opens a sheet.
    pub fn open(self, sheet: Sheet) {
        self.sheet.set(Some(Arc::new(sheet)));
    }

    /// Offers text as a file to save or, where none can be saved, to copy.
    pub fn offer_file(self, name: &str, text: &str) {
        if share::can_download() {
            share::download(name, text);
        } else {
            self.open(Sheet::FileAsText { name: name.into(), text: text.into() });
        }
    }

    /// Closes the open sheet.
    pub fn close(self) {
        self.sheet.set(None);
    }

    /// The language that the player chose, or else the browser's.
    pub fn wanted_language(self) -> Language {
        self.settings.read().language.unwrap_or_else(|| Language::preferred(&browser::languages()))
    }

    /// The pieces that the player sees.
    pub fn pieces(self) -> PieceSet {
        self.settings.read().piece_set(text::language())
    }

    /// The notation that the player reads.
    pub fn notation(self) -> Notation {
        self.settings.read().notation.notation(text::language())
    }
}
