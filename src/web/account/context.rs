//! What the account pages share: the device's accounts, signing in and out, and the restart after it.

use chuhe_game::MAX_NAME_CHARS;
use chuhe_game::play::PlayEvent;
use chuhe_storage::account::{
    AccountError, MIN_PASSWORD_CHARS, Profile, Registry, Salt, SealingKey, StretchedPassword,
};
use chuhe_storage::backup::finish_adoption;
use chuhe_storage::formats::RemoteSettings;
use chuhe_storage::jobs::{Job, JobReport};
use chuhe_storage::store::{StorageError, Store};
use js_sys::{Function, JsString, Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use crate::analysis::forget_opened_file;
use crate::app::{AccountAccess, App};
use crate::browser::{jobs, navigation, secret, storage};
use crate::play::Session;
use crate::text::Text;
use crate::words;

/// What the tab carries through a restart, to show on the account page.
pub const NEWS: &str = "chuhe/device/news/1";
/// The account whose password was typed in this tab. Only there is its recovery code shown.
pub const OPENED_HERE: &str = "chuhe/device/opened-here/1";

/// Why a form was refused, in words.
pub struct Complaint(pub String);

impl From<AccountError> for Complaint {
    fn from(refusal: AccountError) -> Complaint {
        Complaint(match refusal {
            AccountError::NoName => Text::RefusalNoName.get(),
            AccountError::LongName => Text::RefusalLongName.with_number(MAX_NAME_CHARS),
            AccountError::TakenName => Text::RefusalTakenName.get(),
            AccountError::UnknownName => Text::RefusalUnknownName.get(),
            AccountError::ShortPassword => {
                Text::RefusalShortPassword.with_number(MIN_PASSWORD_CHARS)
            }
            AccountError::Mismatch => Text::RefusalMismatch.get(),
            AccountError::WrongPassword => Text::RefusalWrongPassword.get(),
            AccountError::WrongCode => Text::RefusalWrongCode.get(),
            AccountError::Unreadable(why) => {
                Text::RefusalUnreadable.with(&[&words::unreadable(why)])
            }
            AccountError::Storage(StorageError::Full) => Text::RefusalFull.get(),
            AccountError::Storage(StorageError::Forbidden) => Text::RefusalForbidden.get(),
        })
    }
}

/// One form of a text that keyboards can type in several.
pub fn normalise(text: &str) -> String {
    JsString::from(text).normalize("NFKC").into()
}

/// Through upper case, so that ß meets SS. What cannot be seen does not make another name.
fn fold(name: &str) -> String {
    let folded = JsString::from(normalise(name)).to_lower_case().to_upper_case().normalize("NFKC");
    String::from(folded)
        .replace(['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'], "")
}

pub fn registry() -> Registry {
    Registry::new(storage::device(), fold, secret)
}

/// Has a worker stretch a password, which would freeze the page for a moment.
pub async fn stretch(password: &str, salt: Salt) -> Result<StretchedPassword, Complaint> {
    let mut running = None;
    let done = Promise::new(&mut |resolve: Function, _| {
        let hear = move |report: JobReport, bytes: JsValue| {
            if report == JobReport::Done {
                resolve.call1(&JsValue::NULL, &bytes).ok();
            }
        };
        running = jobs::start(
            &Job::Stretch(normalise(password), salt),
            &JsValue::UNDEFINED,
            std::rc::Rc::new(hear),
        );
    });
    let bytes = JsFuture::from(done).await.map(|bytes| Uint8Array::new(&bytes).to_vec());
    drop(running);
    let key = bytes.ok().and_then(|bytes| SealingKey::from_bytes(&bytes));
    key.map(|key| StretchedPassword { salt, key })
        .ok_or_else(|| Complaint(Text::ProblemOffline.get()))
}

/// The handles that a form's work needs once it has awaited something.
#[derive(Clone, Copy)]
pub struct AccountContext {
    pub app: App,
    session: Session,
}

impl AccountContext {
    pub fn get() -> AccountContext {
        AccountContext { app: App::get(), session: Session::get() }
    }

    /// A restart forgets whatever storage had no room for, so then the player is asked first.
    pub fn may_restart(self) -> bool {
        self.app.read(|store| store.error()) != Some(StorageError::Full)
            || window().confirm_with_message(&Text::AccountUnsaved.get()) == Ok(true)
    }

    /// Stops the clock of the game that is about to be left.
    fn put_game_aside(self) {
        self.session.dispatch(PlayEvent::Close);
    }

    /// Neither a recovery code nor an opened file is left for whoever comes next.
    fn switch_to(self, next: Option<&Profile>) {
        forget_opened_file();
        storage::tab().set(OPENED_HERE, next.map_or("", |profile| &profile.id)).ok();
        if let Some(own) = self.app.profile().filter(|own| next.is_none_or(|it| it.id != own.id)) {
            registry().forget_code(&own);
        }
    }

    pub fn sign_in(self, profile: &Profile, stay: bool) -> Result<(), Complaint> {
        let tab = storage::tab();
        profile
            .sign_in(&storage::device(), (!stay).then_some(&*tab), secret)
            .map_err(AccountError::from)?;
        self.put_game_aside();
        self.switch_to(Some(profile));
        storage::ask_to_persist();
        Ok(())
    }

    /// Gives an account a new key and recovery code under that password, and signs in to it.
    pub fn rekey(
        self,
        profile: &Profile,
        password: &StretchedPassword,
        stay: bool,
    ) -> Result<Profile, AccountError> {
        // Afterwards this page's key no longer writes.
        self.put_game_aside();
        let tab = storage::tab();
        let profile = registry().rekey(profile, password, (!stay).then_some(&*tab))?;
        self.switch_to(Some(&profile));
        storage::ask_to_persist();
        Ok(profile)
    }

    pub fn sign_out(self) {
        self.put_game_aside();
        self.switch_to(None);
        Profile::sign_out(&storage::device(), &*storage::tab());
    }
}

/// Goes on with a change of key or an adoption that was cut off.
pub fn finish_interrupted(app: App) {
    if let Some(profile) = app.profile().filter(|it| it.has_unfinished_work(&storage::device())) {
        let profile = registry().finish_resealing(profile);
        // If storage has filled up since, the next start tries again, and the offer still stands.
        app.write(|_| finish_adoption(&registry(), &profile).ok());
    }
}

/// Starts the app afresh at the account page, so that nothing of the last profile stays in memory.
pub fn restart(news: &str) {
    storage::tab().set(NEWS, news).ok();
    navigation::restart("#/account");
}

/// What the app needs in order to open as whoever is signed in.
pub fn access() -> AccountAccess {
    let signed_in = || Profile::signed_in(&storage::device(), &*storage::tab());
    AccountAccess { signed_in, store_of, finish_interrupted }
}

pub fn store_of(profile: Option<&Profile>) -> Store {
    registry().store_of(profile)
}

/// Makes the account's name the one that remote opponents see.
pub fn publish_name(profile: &Profile, name: &str) {
    store_of(Some(profile)).change_single(|remote: &mut RemoteSettings| remote.name = name.into());
}
