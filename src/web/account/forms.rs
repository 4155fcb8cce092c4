//! Each form: what it asks, and what it does.

use chuhe_game::choices::Choices;
use chuhe_game::settings::Settings;
use chuhe_storage::account::{AccountError, Profile, StretchedPassword, check_password};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::context::{
    AccountContext, Complaint, normalise, publish_name, registry, restart, store_of, stretch,
};
use super::form::{AccountForm, FORGOT, FormField, FormValues};
use crate::browser::{now, secret, storage};
use crate::text::Text;

const BACK: (Text, &str) = (Text::Cancel, "#/account");
const RESTORE: (Text, &str) = (Text::BackupRestore, "#/account");

fn check_new_password(typed: &FormValues) -> Result<(), AccountError> {
    check_password(&normalise(&typed.new_password), &normalise(&typed.again))
}

/// The new password that was typed twice.
pub async fn new_password(typed: &FormValues) -> Result<StretchedPassword, Complaint> {
    check_new_password(typed)?;
    stretch(&typed.new_password, secret()).await
}

/// The account, and its password as the worker has stretched it.
async fn open(name: &str, password: &str) -> Result<(Profile, StretchedPassword), Complaint> {
    let (id, account) = registry().find(name)?;
    let password = stretch(password, account.password.salt).await?;
    let key = account.password.open(&password).ok_or(AccountError::WrongPassword)?;
    Ok((Profile { id, account, key }, password))
}

fn stays_signed_in() -> bool {
    Profile::stays_signed_in(&storage::device())
}

pub fn register() -> AnyView {
    let context = AccountContext::get();
    let form = AccountForm {
        title: Text::AccountRegister.get(),
        note: Text::AccountRegisterNote.get(),
        fields: vec![
            FormField::Name(String::new()),
            FormField::NewPassword(Text::AccountPassword),
            FormField::Stay,
        ],
        button: Text::AccountRegister,
        links: vec![(Text::AccountLogIn, "#/account/login"), BACK],
    };
    form.page(move |typed| async move {
        registry().check_name(&typed.name, None)?;
        let profile = registry().register(&typed.name, &new_password(&typed).await?)?;
        // The new account looks and speaks as the app did a moment ago, and has the same opponent.
        let mut settings = context.app.settings.get_untracked();
        settings.choices = Choices { character: settings.choices.character, ..Choices::default() };
        store_of(Some(&profile)).change_single(|own: &mut Settings| *own = settings);
        publish_name(&profile, &profile.account.name);
        context.sign_in(&profile, typed.stay)?;
        restart("");
        Ok(())
    })
}

pub fn log_in(name: String) -> AnyView {
    let context = AccountContext::get();
    let form = AccountForm {
        title: Text::AccountLogIn.get(),
        note: Text::AccountLogInNote.get(),
        fields: vec![
            FormField::Name(name),
            FormField::Password(Text::AccountPassword),
            FormField::Stay,
        ],
        button: Text::AccountLogIn,
        links: vec![FORGOT, (Text::AccountRegister, "#/account/register"), RESTORE, BACK],
    };
    form.page(move |typed| async move {
        context.sign_in(&open(&typed.name, &typed.password).await?.0, typed.stay)?;
        restart("");
        Ok(())
    })
}

pub fn recover(name: String) -> AnyView {
    let context = AccountContext::get();
    let form = AccountForm {
        title: Text::AccountRecover.get(),
        note: Text::AccountRecoverNote.get(),
        fields: vec![
            FormField::Name(name),
            FormField::Code,
            FormField::NewPassword(Text::AccountNewPassword),
            FormField::Stay,
        ],
        button: Text::AccountRecover,
        links: vec![BACK],
    };
    form.page(move |typed| async move {
        let (id, account) = registry().find(&typed.name)?;
        let key = account
            .recovery
            .open_by_code(&normalise(&typed.code))
            .ok_or(AccountError::WrongCode)?;
        let profile = Profile { id, account, key };
        let news = match context.rekey(&profile, &new_password(&typed).await?, typed.stay) {
            Ok(_) => Text::AccountPasswordChanged,
            // A new key takes room, and only from inside can the player make any.
            Err(AccountError::Storage(StorageError::Full)) => {
                context.sign_in(&profile, typed.stay)?;
                Text::AccountRecoverFull
            }
            Err(refusal) => return Err(refusal.into()),
        };
        restart(&news.get());
        Ok(())
    })
}

/// A form that begins by asking for the password of the account that is open.
fn guarded(profile: &Profile, title: Text, note: Text) -> AccountForm {
    AccountForm {
        title: title.get(),
        note: note.with(&[&profile.account.name]),
        fields: vec![
            FormField::KnownName(profile.account.name.clone()),
            FormField::Password(Text::AccountCurrentPassword),
        ],
        button: title,
        links: vec![FORGOT, BACK],
    }
}

pub fn change_password(profile: Profile) -> AnyView {
    let context = AccountContext::get();
    let mut form = guarded(&profile, Text::AccountChangePassword, Text::AccountChangePasswordNote);
    form.fields.push(FormField::NewPassword(Text::AccountNewPassword));
    form.page(move |typed| async move {
        check_new_password(&typed)?;
        let (profile, _) = open(&typed.name, &typed.password).await?;
        context.rekey(&profile, &new_password(&typed).await?, stays_signed_in())?;
        restart(&Text::AccountPasswordChanged.get());
        Ok(())
    })
}

pub fn renew_code(profile: Profile) -> AnyView {
    let context = AccountContext::get();
    guarded(&profile, Text::AccountNewCode, Text::AccountNewCodeNote).page(
        move |typed| async move {
            let (profile, password) = open(&typed.name, &typed.password).await?;
            context.rekey(&profile, &password, stays_signed_in())?;
            restart("");
            Ok(())
        },
    )
}

pub fn delete(profile: Profile) -> AnyView {
    let context = AccountContext::get();
    guarded(&profile, Text::AccountDelete, Text::AccountDeleteNote).page(move |typed| async move {
        let (profile, _) = open(&typed.name, &typed.password).await?;
        context.sign_out();
        registry().delete(&profile.id);
        restart(&Text::AccountDeleted.get());
        Ok(())
    })
}

pub fn rename(profile: Profile) -> AnyView {
    let form = AccountForm {
        title: Text::AccountRename.get(),
        note: Text::AccountRenameNote.get(),
        fields: vec![FormField::Name(profile.account.name.clone())],
        button: Text::AccountRename,
        links: vec![BACK],
    };
    form.page(move |typed| {
        let renamed = registry().rename(&profile, &typed.name, now()).map(|profile| {
            publish_name(&profile, &profile.account.name);
            restart("");
        });
        std::future::ready(renamed.map_err(Complaint::from))
    })
}
