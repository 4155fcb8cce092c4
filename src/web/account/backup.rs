//! Saving a backup, and restoring one.

use chuhe_storage::account::{Account, AccountError, Profile};
use chuhe_storage::backup::{
    self, Backup, BackupContents, BackupError, MAX_BACKUP_BYTES, reminder,
};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, File, HtmlInputElement};

use super::context::{
    AccountContext, Complaint, normalise, publish_name, registry, restart, store_of, stretch,
};
use super::form::{AccountForm, FormField};
use crate::app::App;
use crate::browser::{secret, share, storage};
use crate::text::Text;
use crate::ui::{self, Button, icon};

impl From<BackupError> for Complaint {
    fn from(error: BackupError) -> Complaint {
        Complaint(match error {
            BackupError::NotABackup => Text::BackupNotOne.get(),
            BackupError::Damaged => Text::BackupDamaged.get(),
            BackupError::Newer => Text::BackupNewer.get(),
        })
    }
}

/// Offers the whole profile as a file.
pub fn save(app: App) {
    let profile = app.profile();
    let text = app.read(|store| Backup::write(store, profile.as_ref(), secret));
    let day = String::from(js_sys::Date::new_0().to_iso_string());
    let owner = profile.map(|profile| profile.account.name + "-").unwrap_or_default();
    share::download(&format!("chuhe-{owner}{}.json", &day[..10]), &text);
    app.write(reminder::postpone);
    storage::ask_to_persist();
}

fn restore(profile: Option<&Profile>, contents: &BackupContents) -> Result<String, Complaint> {
    let store = store_of(profile);
    let added = backup::restore(&store, contents).map_err(|error| match error {
        StorageError::Full => Complaint(Text::BackupFull.get()),
        StorageError::Forbidden => AccountError::from(error).into(),
    })?;
    if let Some(profile) = profile {
        publish_name(profile, &profile.account.name);
    }
    storage::ask_to_persist();
    Ok(if added == 0 {
        Text::BackupNothingNew.get()
    } else {
        Text::BackupRestored.with_number(added)
    })
}

/// Restores the file at once if it can, or gives the backup that needs its password.
async fn read(file: File, own: Option<Profile>) -> Result<Option<Backup>, Complaint> {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return Err(BackupError::NotABackup.into());
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    let backup = Backup::read(&text.unwrap_or_default())?;
    let key = match (&backup.account, &own) {
        (None, _) => None,
        (Some((id, _)), Some(own)) if *id == own.id => Some(&own.key),
        (Some(_), _) => return Ok(Some(backup)),
    };
    restart(&restore(own.as_ref(), &backup.open(key)?)?);
    Ok(None)
}

async fn unlock(
    context: AccountContext,
    backup: Backup,
    (id, account): (String, Account),
    secret: String,
    stay: bool,
) -> Result<(), Complaint> {
    let key = match account.recovery.open_by_code(&normalise(&secret)) {
        None => account.password.open(&stretch(&secret, account.password.salt).await?),
        by_code => by_code,
    };
    let key = key.ok_or(AccountError::WrongPassword)?;
    let contents = backup.open(Some(&key))?;
    let profile = registry().destination(Profile { id, account, key }, context.app.profile())?;
    let news = restore(Some(&profile), &contents)?;
    context.sign_in(&profile, stay)?;
    restart(&news);
    Ok(())
}

/// Asks for the password of an account's backup.
pub fn password_form(backup: Backup) -> Option<AnyView> {
    let (context, owner) = (AccountContext::get(), backup.account.clone()?);
    let form = AccountForm {
        title: Text::BackupRestore.get(),
        note: Text::BackupLocked.with(&[&owner.1.name]),
        fields: vec![
            FormField::KnownName(owner.1.name.clone()),
            FormField::Password(Text::BackupPassword),
            FormField::Stay,
        ],
        button: Text::BackupRestore,
        links: vec![(Text::Cancel, "#/account")],
    };
    Some(form.page(move |typed| {
        unlock(context, backup.clone(), owner.clone(), typed.password, typed.stay)
    }))
}

/// The card on the account page. A backup that needs its password is put in `locked`.
pub fn card(app: App, locked: RwSignal<Option<Backup>>) -> AnyView {
    let complaint = RwSignal::new(None::<String>);
    let context = AccountContext::get();
    let chosen = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if !context.may_restart() {
            return;
        }
        spawn_local(async move {
            match read(file, app.profile()).await {
                Ok(None) => {}
                Ok(backup) => drop(locked.try_set(backup)),
                Err(Complaint(words)) => drop(complaint.try_set(Some(words))),
            }
        });
    };
    let note = if app.profile().is_some() { Text::BackupNoteSealed } else { Text::BackupNote };
    view! {
        <section class="card">
            <h2>{Text::BackupTitle.get()}</h2>
            <p class="caption">{note.get()}</p>
            <div class="menu">
                {Button::item("download", Text::BackupSave).on(move || save(app))}
                <label class="item">
                    {icon("folder-open")}<span>{Text::BackupRestore.get()}</span>
                    <input type="file" on:change=chosen/>
                </label>
            </div>
            {ui::complaint(complaint)}
        </section>
    }
    .into_any()
}
