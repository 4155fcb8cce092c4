//! Which elements are kept when a view changes, and long lists with one listener.

use leptos::prelude::*;

/// A view with elements of its own. Leptos would reuse those of a like view that it replaces, with
/// their focus, their scroll and whatever was typed in them, even a password.
pub fn fresh(view: AnyView) -> AnyView {
    let mut view = Some(view);
    (move || view.take()).into_any()
}

/// The number in that attribute of the row that was tapped, for a long list with one listener.
pub fn tapped_number(event: &web_sys::Event, attribute: &str) -> Option<usize> {
    let row = event_target::<web_sys::Element>(event).closest(&format!("[{attribute}]")).ok()??;
    row.get_attribute(attribute)?.parse().ok()
}

/// Marks the row of the move shown, and gives it. Done by hand, this touches two rows however many
/// the list has.
pub fn mark_current(list: &web_sys::Element, selector: Option<&str>) -> Option<web_sys::Element> {
    if let Ok(Some(old)) = list.query_selector("[aria-current]") {
        old.remove_attribute("aria-current").ok();
    }
    let row = list.query_selector(selector?).ok()??;
    row.set_attribute("aria-current", "step").ok();
    Some(row)
}
