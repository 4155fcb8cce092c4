//! The offer to take over what the guest has done. Each share is asked about, since it may be another person's.

use chuhe_storage::account::{AccountError, Profile};
use chuhe_storage::backup::{GuestShare, adopt, adoptable};
use chuhe_storage::store::StorageError;
use leptos::prelude::*;

use super::context::{AccountContext, Complaint, registry, restart, store_of};
use crate::browser::focus;
use crate::text::Text;
use crate::ui::{self, Button};

fn decline(context: AccountContext, declines: bool) {
    context.app.configure(&|settings| settings.declines_adoption = declines);
    // The button goes away.
    focus("h1");
}

/// Brings a declined offer back.
pub fn offer_again(context: AccountContext) -> Option<AnyView> {
    let is_declined = context.app.settings.read().declines_adoption;
    (is_declined && !adoptable(&store_of(None)).is_empty())
        .then(|| Button::item("users", Text::AccountAdoptAgain).on(move || decline(context, false)))
}

/// What a share is called, with its count, and what is said once it has moved.
fn words(share: GuestShare) -> (Text, Text) {
    match share {
        GuestShare::Games => (Text::AccountShareGames, Text::AccountAdoptedGames),
        GuestShare::Records => (Text::AccountShareRecords, Text::AccountAdoptedRecords),
        GuestShare::Lessons => (Text::AccountShareLessons, Text::AccountAdoptedLessons),
        GuestShare::Puzzles => (Text::AccountSharePuzzles, Text::AccountAdoptedPuzzles),
    }
}

fn card(context: AccountContext, profile: &Profile) -> Option<AnyView> {
    let shares = Some(adoptable(&store_of(None))).filter(|shares| !shares.is_empty())?;
    let complaint = RwSignal::new(None);
    let row = |(share, count): (GuestShare, usize)| {
        let ((name, news), profile) = (words(share), profile.clone());
        let take = move || {
            if !context.may_restart() {
                return;
            }
            match adopt(&registry(), &profile, share) {
                Ok(()) => restart(&news.get()),
                Err(StorageError::Full) => complaint.set(Some(Text::AccountAdoptFull.get())),
                Err(error) => complaint.set(Some(Complaint::from(AccountError::from(error)).0)),
            }
        };
        let label = name.with_number(count);
        view! {
            <div class="guest-share" role="group" aria-label=label.clone()>
                <span>{label.clone()}</span>{Button::plain(Text::AccountAdopt).on(take)}
            </div>
        }
        .into_any()
    };
    let rows: Vec<_> = shares.into_iter().map(row).collect();
    let card = view! {
        <section class="card">
            <h2>{Text::AccountAdoptNote.get()}</h2>
            {rows}
            {ui::complaint(complaint)}
            {Button::item("x", Text::AccountAdoptNo).on(move || decline(context, true))}
        </section>
    };
    Some(card.into_any())
}

/// The offer, unless it has been declined.
pub fn offer(context: AccountContext, profile: Profile) -> AnyView {
    let is_declined = Memo::new(move |_| context.app.settings.read().declines_adoption);
    (move || if is_declined.get() { None } else { card(context, &profile) }).into_any()
}
