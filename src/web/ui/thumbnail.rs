//! Small boards for the rows of a list.

use std::iter::successors;

use chuhe_rules::{Setup, Side};
use leptos::html::Ul;
use leptos::prelude::*;
use web_sys::Element;

use crate::app::App;
use crate::board::miniature;
use crate::browser::{listen, resizes};
use crate::reactive::effect;

/// Rows this many pixels beyond the window get their boards too, so that they scroll in whole.
const AHEAD: f64 = 600.0;

/// A small board, for a short list.
pub fn thumbnail(setup: &Setup, bottom: Side) -> AnyView {
    let markup = miniature(setup, bottom, untrack(|| App::get().pieces()));
    view! { <span class="thumbnail" aria-hidden="true" inner_html=markup></span> }.into_any()
}

/// The place of a small board in a long list, which [`draw_thumbnails`] fills.
pub fn blank_thumbnail() -> AnyView {
    view! { <span class="thumbnail" aria-hidden="true"></span> }.into_any()
}

/// Each row of a list, with the number in its `data-index`.
pub fn numbered_rows(list: &Element) -> impl Iterator<Item = (Element, usize)> + use<> {
    successors(list.first_element_child(), Element::next_element_sibling).filter_map(|row| {
        let index = row.get_attribute("data-index")?.parse().ok()?;
        Some((row, index))
    })
}

/// The row at the top of what is nearly in sight. Only a few rows are measured to find it.
fn first_in_sight(list: &Element) -> Option<Element> {
    let rows: Vec<_> =
        successors(list.first_element_child(), Element::next_element_sibling).collect();
    let first = rows.partition_point(|row| row.get_bounding_client_rect().bottom() < -AHEAD);
    rows.into_iter().nth(first)
}

/// Draws each row's board as it comes into sight, so that a long list replays and draws only a
/// screenful. `rows` reads the signals that redraw the rows, and `picture` is given a `data-index`.
pub fn draw_thumbnails(
    list: NodeRef<Ul>,
    rows: impl Fn() + 'static,
    picture: impl Fn(usize) -> Option<(Setup, Side)> + Copy + 'static,
) {
    let (app, moved) = (App::get(), resizes());
    let set = Memo::new(move |_| app.pieces());
    let draw = move || {
        let (list, set) = (list.try_get_untracked()??, set.try_get_untracked()?);
        let end = window().inner_height().ok()?.as_f64()? + AHEAD;
        let rows = successors(first_in_sight(&list), Element::next_element_sibling);
        let in_sight: Vec<_> =
            rows.take_while(|it| it.get_bounding_client_rect().top() < end).collect();
        for row in in_sight {
            let index = row.get_attribute("data-index")?;
            let (place, drawn) = (row.query_selector(".thumbnail").ok()??, format!("{set:?}"));
            if place.get_attribute("data-drawn").as_ref() != Some(&drawn) {
                let board = picture(index.parse().ok()?);
                place.set_inner_html(
                    &board.map_or(String::new(), |(setup, bottom)| miniature(&setup, bottom, set)),
                );
                place.set_attribute("data-drawn", &drawn).ok();
            }
        }
        Some(())
    };
    effect(move || {
        if let Some(page) = list.get().and_then(|list| list.closest("main").ok()?) {
            listen(&page, "scroll", move |_| moved.notify());
        }
    });
    effect(move || {
        rows();
        list.track();
        set.track();
        moved.track();
        request_animation_frame(move || {
            draw();
        });
    });
}
