//! Restoring a backup, from a file or from pasted text.

use chuhe_storage::account::{AccountError, Profile};
use chuhe_storage::backup::{
    self, Backup, BackupContents, BackupError, LockedBackup, MAX_BACKUP_BYTES, Restored,
    WantedPassword,
};
use leptos::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, File, HtmlInputElement};

use super::context::{
    AccountContext, Complaint, normalise, publish_name, registry, restart, store_of, stretch,
};
use super::form::{AccountForm, FormField, FormValues};
use super::forms::new_password;
use crate::app::SheetContent;
use crate::browser::storage;
use crate::text::Text;
use crate::ui::{self, Button, icon, text_area};

/// The backup whose password is being asked for.
pub type WaitingBackup = RwSignal<Option<LockedBackup>>;

impl From<BackupError> for Complaint {
    fn from(error: BackupError) -> Complaint {
        Complaint(match error {
            BackupError::NotABackup => Text::BackupNotOne.get(),
            BackupError::Damaged => Text::BackupDamaged.get(),
            BackupError::Newer => Text::BackupNewer.get(),
        })
    }
}

fn news(restored: Restored) -> String {
    let counted = |text: Text, count: usize| (count > 0).then(|| text.with_number(count));
    let mut added = Vec::new();
    added.extend(counted(Text::BackupAddedGames, restored.games));
    added.extend(counted(Text::BackupAddedLessons, restored.lessons));
    added.extend(counted(Text::BackupAddedPuzzles, restored.puzzles));
    if added.is_empty() && !restored.is_partial {
        let text =
            if restored.has_extras { Text::BackupAddedExtras } else { Text::BackupNothingNew };
        added.push(text.get());
    }
    added.extend(restored.has_settings.then(|| Text::BackupAddedSettings.get()));
    added.extend(counted(Text::BackupLeftOut, restored.games_left_out));
    let verdict = if restored.is_partial { Text::BackupFull } else { Text::BackupRestored };
    verdict.with(&[&added.join(" ")])
}

fn restore(profile: Option<&Profile>, contents: &BackupContents) -> Result<(), Complaint> {
    let restored = backup::restore(&store_of(profile), contents).map_err(AccountError::from)?;
    if let Some(profile) = profile {
        publish_name(profile, &profile.account.name);
    }
    storage::ask_to_persist();
    restart(&news(restored));
    Ok(())
}

/// Restores a backup at once if it can, or has its password asked for.
fn take(context: AccountContext, text: &str, waiting: WaitingBackup) -> Result<(), Complaint> {
    let (backup, own) = (Backup::read(text)?, context.app.profile());
    let Some(locked) = LockedBackup::new(&backup, &registry(), own.clone()) else {
        let contents = backup.open(None)?;
        // Sealing takes room. What did fit would then keep the whole from going to the guest.
        if !backup::fits(&store_of(own.as_ref()), &contents)
            && backup::fits(&store_of(None), &contents)
        {
            return Err(Complaint(Text::BackupOnlyAsGuest.get()));
        }
        return restore(own.as_ref(), &contents);
    };
    if locked.wanted().is_some() {
        waiting.try_set(Some(locked));
        return Ok(());
    }
    let contents = locked.contents()?;
    restore(Some(&locked.finish(&registry())?), &contents)
}

async fn unlock(
    context: AccountContext,
    mut locked: LockedBackup,
    typed: FormValues,
    waiting: WaitingBackup,
) -> Result<(), Complaint> {
    let mut password = None;
    if let Some(WantedPassword::New(_)) = locked.wanted() {
        password = Some(new_password(&typed).await?);
    } else {
        let mut stretched = Vec::new();
        for salt in locked.salts() {
            stretched.push(stretch(&typed.password, salt).await?);
        }
        locked.try_secret(&normalise(&typed.password), &stretched)?;
        if locked.wanted().is_some() {
            waiting.try_set(Some(locked));
            return Ok(());
        }
    }
    let (contents, signs_in) = (locked.contents()?, locked.signs_in());
    let mut profile = locked.finish(&registry())?;
    // This comes first, since the documents may take the last of the room.
    match password {
        Some(password) => profile = context.rekey(&profile, &password, typed.stay)?,
        None if signs_in => context.sign_in(&profile, typed.stay)?,
        None => {}
    }
    restore(Some(&profile), &contents)
}

/// Asks for the password that a backup is waiting for.
pub fn password_form(locked: LockedBackup, waiting: WaitingBackup) -> Option<AnyView> {
    let context = AccountContext::get();
    let of_backup = FormField::Password(Text::BackupPassword);
    let (note, name, field) = match locked.wanted()? {
        WantedPassword::OfBackup(name) => (Text::BackupLocked, name, of_backup),
        WantedPassword::OfBackupAlone(name) => (Text::BackupLockedOwn, name, of_backup),
        WantedPassword::OfAccount(name) => {
            (Text::BackupOtherPassword, name, FormField::Password(Text::AccountCurrentPassword))
        }
        WantedPassword::New(name) => {
            (Text::BackupByCode, name, FormField::NewPassword(Text::AccountNewPassword))
        }
    };
    let mut form = AccountForm {
        title: Text::BackupRestore.get(),
        note: note.with(&[&name]),
        fields: vec![FormField::KnownName(name), field],
        button: Text::BackupRestore,
        links: vec![(Text::Cancel, "#/account")],
    };
    if locked.signs_in() {
        form.fields.push(FormField::Stay);
    }
    Some(form.page(move |typed| unlock(context, locked.clone(), typed, waiting)))
}

async fn read(file: File) -> Result<String, Complaint> {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return Err(BackupError::NotABackup.into());
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
    Ok(text.unwrap_or_default())
}

/// The menu's item that takes a file.
pub fn file_item(waiting: WaitingBackup, complaint: RwSignal<Option<String>>) -> AnyView {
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
            let outcome = read(file).await.and_then(|text| take(context, &text, waiting));
            complaint.try_set(outcome.err().map(|Complaint(words)| words));
        });
    };
    view! {
        <label class="item">
            {icon("folder-open")}<span>{Text::BackupRestore.get()}</span>
            <input type="file" on:change=chosen/>
        </label>
    }
    .into_any()
}

/// The sheet that takes a backup as text. A text that is refused stays, so a missing part can be added.
pub fn paste_sheet(waiting: WaitingBackup) -> SheetContent {
    let context = AccountContext::get();
    let (text, complaint) = (RwSignal::new(String::new()), RwSignal::new(None));
    let restore = move || {
        if !context.may_restart() {
            return;
        }
        match take(context, &text.read_untracked(), waiting) {
            Ok(()) => context.app.close(),
            Err(Complaint(words)) => complaint.set(Some(words)),
        }
    };
    let set = Callback::new(move |typed| text.set(typed));
    let body = vec![
        text_area(Text::BackupPasteNote.get(), String::new(), set),
        ui::complaint(complaint),
        Button::primary(Text::BackupRestore).when(move || !text.read().is_empty()).on(restore),
    ];
    (Text::BackupPaste.get(), body.into_any())
}
