//! `#/account` and its forms.

mod backup;
mod form;
mod forms;
mod home;
mod reminder;
mod results;

use chuhe_model::account::{Key, Profile, Refusal, Registry, Salt, Stretched};
use chuhe_model::jobs::{Job, Report};
use chuhe_model::play::{Event, MAX_NAME_CHARS};
use js_sys::{Function, JsString, Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

pub use reminder::reminder;

use crate::app::App;
use crate::browser::{jobs, secret, storage};
use crate::parts::problem_page;
use crate::route::{self, Query};
use crate::session::Session;
use crate::text::Text;
use crate::words;

/// What the tab carries through a restart, to show on the account page.
const NEWS: &str = "chuhe/device/news/1";
/// The recovery code, until the player says that it is saved.
const CODE: &str = "chuhe/device/recovery-code/1";

/// Why a form was refused, in words.
pub struct Complaint(String);

impl From<Refusal> for Complaint {
    fn from(refusal: Refusal) -> Complaint {
        Complaint(match refusal {
            Refusal::NoName => Text::RefusalNoName.get(),
            Refusal::LongName => Text::RefusalLongName.with_number(MAX_NAME_CHARS),
            Refusal::TakenName => Text::RefusalTakenName.get(),
            Refusal::UnknownName => Text::RefusalUnknownName.get(),
            Refusal::ShortPassword => {
                Text::RefusalShortPassword.with_number(chuhe_model::account::MIN_PASSWORD_CHARS)
            }
            Refusal::Mismatch => Text::RefusalMismatch.get(),
            Refusal::WrongPassword => Text::RefusalWrongPassword.get(),
            Refusal::WrongCode => Text::RefusalWrongCode.get(),
            Refusal::Unreadable(why) => Text::RefusalUnreadable.with(&[&words::unreadable(why)]),
            Refusal::Storage(trouble) => {
                [Text::RefusalFull, Text::RefusalForbidden][trouble as usize].get()
            }
        })
    }
}

/// One form of a text that keyboards can type in several.
fn normalise(text: &str) -> String {
    JsString::from(text).normalize("NFKC").into()
}

/// Through upper case, so that ß meets SS. What cannot be seen does not make another name.
fn fold(name: &str) -> String {
    let folded = JsString::from(normalise(name)).to_lower_case().to_upper_case().normalize("NFKC");
    String::from(folded)
        .replace(['\u{ad}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'], "")
}

fn registry() -> Registry {
    Registry::new(storage::device(), fold, secret)
}

/// Has a worker stretch a password, which would freeze the page for a moment.
async fn stretch(password: &str, salt: Salt) -> Result<Stretched, Complaint> {
    let mut running = None;
    let done = Promise::new(&mut |resolve: Function, _| {
        let hear = move |report: Report, bytes: JsValue| {
            if report == Report::Done {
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
    let key = bytes.ok().and_then(|bytes| Key::from_bytes(&bytes));
    key.map(|key| Stretched { salt, key }).ok_or_else(|| Complaint(Text::ProblemOffline.get()))
}

/// The handles that a form's work needs once it has awaited something.
#[derive(Clone, Copy)]
struct Context {
    app: App,
    session: Session,
}

impl Context {
    fn get() -> Context {
        Context { app: App::get(), session: Session::get() }
    }

    /// A restart forgets whatever storage had no room for, so then the player is asked first.
    fn may_restart(self) -> bool {
        self.app.read(|store| store.trouble()) != Some(chuhe_model::store::Trouble::Full)
            || window().confirm_with_message(&Text::AccountUnsaved.get()) == Ok(true)
    }

    /// Stops the clock of the game that is about to be left.
    fn put_game_aside(self) {
        self.session.dispatch(Event::Close);
    }

    fn sign_in(self, profile: &Profile, stay: bool) -> Result<(), Complaint> {
        let tab = storage::tab();
        profile
            .sign_in(&storage::device(), (!stay).then_some(&*tab), secret)
            .map_err(Refusal::from)?;
        tab.remove(CODE);
        self.put_game_aside();
        storage::ask_to_persist();
        Ok(())
    }

    fn sign_out(self) {
        self.put_game_aside();
        let tab = storage::tab();
        Profile::sign_out(&storage::device(), &*tab);
        tab.remove(CODE);
    }
}

/// Starts the app afresh at the account page, so that nothing of the last profile stays in memory.
fn restart(news: &str) {
    storage::tab().set(NEWS, news).ok();
    route::restart("#/account");
}

/// The page at `#/account/` followed by `part`.
pub fn page(part: &str, query: &Query) -> AnyView {
    let name = query.get("name").unwrap_or_default();
    match (part, App::get().profile()) {
        ("", profile) => home::page(profile),
        ("register", _) => forms::register(),
        ("login", _) | ("password" | "rename" | "code" | "delete", None) => forms::log_in(name),
        ("recover", Some(profile)) if name.is_empty() => forms::recover(profile.account.name),
        ("recover", _) => forms::recover(name),
        ("password", Some(profile)) => forms::change_password(profile),
        ("rename", Some(profile)) => forms::rename(profile),
        ("code", Some(profile)) => forms::renew_code(profile),
        ("delete", Some(profile)) => forms::delete(profile),
        _ => problem_page(Text::LinkTitle, Text::LinkUnknown.get()),
    }
}
