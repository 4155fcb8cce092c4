//! Following a remote game's link, and the form into which one is pasted.

use chuhe_links::LinkKind;
use chuhe_remote::{RemoteLinkError, WireError};
use chuhe_storage::remote::FollowError;
use leptos::prelude::*;

use super::dispatcher::Remote;
use super::url_form::url_form;
use crate::app::SheetContent;
use crate::browser::{navigation, secret, storage};
use crate::text::Text;
use crate::words;

/// Opens a link's game, or says why not.
pub fn follow(remote: Remote, kind: LinkKind, code: &str) -> Result<(), String> {
    let id =
        remote.change(|stored, store, now| stored.follow_link(kind, code, secret(), store, now));
    remote.open(&id.map_err(|error| match error {
        FollowError::Link(RemoteLinkError::Wire(WireError::Damaged)) => {
            Text::RemoteLinkDamaged.get()
        }
        FollowError::Link(RemoteLinkError::Wire(WireError::Newer)) => Text::RemoteLinkNewer.get(),
        FollowError::Link(RemoteLinkError::UnknownGame) => Text::RemoteLinkUnknown.get(),
        FollowError::Link(RemoteLinkError::Misfit) => Text::RemoteLinkMisfit.get(),
        // The odds of this are one in 2^128, so it has no translation.
        FollowError::Link(RemoteLinkError::Signing(error)) => error.to_string(),
        FollowError::Stored(why) => Text::RemoteLinkStored.with(&[&words::unreadable(why)]),
    })?);
    storage::ask_to_persist();
    Ok(())
}

/// Whether the code is an invitation that the player seems to have made.
pub fn may_be_own(remote: Remote, code: &str) -> bool {
    remote.change(|stored, store, _| stored.may_be_own(code, store, &*storage::device()))
}

/// A field for any link to the app, under that label.
pub fn form(label: Text) -> AnyView {
    let remote = Remote::get();
    url_form(label, None, Text::RemoteOpen, move |text| {
        let address = match (LinkKind::find(text), text.split_once("#/")) {
            (Some((LinkKind::Join, code)), _) if may_be_own(remote, code) => {
                LinkKind::Join.address(code)
            }
            (Some((kind, code)), _) => follow(remote, kind, code).map(|()| "#/".to_owned())?,
            (None, Some((_, rest))) => {
                format!("#/{}", rest.split_whitespace().next().unwrap_or_default())
            }
            (None, None) => return Err(Text::RemoteLinkNone.get()),
        };
        remote.app.close();
        navigation::go(&address);
        Ok(())
    })
}

pub fn sheet() -> SheetContent {
    let body = view! { <p>{Text::RemotePasteNote.get()}</p> {form(Text::RemoteLink)} };
    (Text::RemotePaste.get(), body.into_any())
}
