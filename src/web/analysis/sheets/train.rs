//! Hands a record to the trainer, for one side.

use chuhe_rules::Side;
use chuhe_study::trainer::DrillSource;
use leptos::prelude::*;

use crate::app::Sheet;
use crate::browser::navigation;
use crate::text::Text;
use crate::ui::{Button, menu};
use crate::words;

/// A menu's item that asks which side to train. `stored_id` puts the record in the library if need
/// be, and gives its id there unless it has no room.
pub fn train_item(
    stored_id: impl Fn() -> Option<String> + Clone + Send + Sync + 'static,
) -> AnyView {
    Button::item("graduation-cap", Text::TrainerTrainThis).opens(Sheet::of(move || {
        let item = |side| {
            let (label, stored_id) =
                (Text::TrainerAs.with(&[&words::side(side)]), stored_id.clone());
            Button::new("item", Some("graduation-cap"), label).closes_and(move || {
                if let Some(id) = stored_id() {
                    navigation::go(&DrillSource::Stored(side, id).address());
                }
            })
        };
        let about = view! { <p class="caption">{Text::TrainerHow.get()}</p> }.into_any();
        (Text::TrainerTrainThis.get(), vec![about, menu(Side::ALL.map(item).into())].into_any())
    }))
}
