//! The download of the computer for jieqi, which begins with the game and not at its first move.

use chuhe_rules::Side;
use leptos::prelude::*;

use crate::app::App;
use crate::packs::Pack;
use crate::play::Session;
use crate::reactive::effect;
use crate::text::Text;

#[derive(Clone, Copy)]
struct JieqiEnginePack(Pack);

/// Its progress, if the computer is to play that side.
pub fn progress(side: Side) -> AnyView {
    let Session { play, engine, .. } = Session::get();
    let JieqiEnginePack(pack) = App::get().lasting(|| JieqiEnginePack(Pack::new("jieqi")));
    let is_needed = Memo::new(move |_| {
        play.with(|play| {
            play.current().seats[side].is_computer() && play.current().outcome().is_none()
        })
    });
    (move || {
        let percent = is_needed.get().then(|| untrack(|| pack.fetch_ahead()))?;
        effect(move || percent.get().into_iter().for_each(|_| engine.note_download()));
        Some(move || {
            let percent = percent.get()?.to_string();
            Some(view! { <label class="arriving">{Text::DownloadTitle.get()}<progress max="100" value=percent></progress></label> })
        })
    })
    .into_any()
}
