//! Prints a view in place of the app. `style/rest/paper.css` makes its boards black and white.

use chuhe_game::board::Scene;
use chuhe_records::Drawing;
use chuhe_rules::Side;
use leptos::mount::mount_to;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::board::still_sketch;
use crate::browser::storage::{Installation, installation};
use crate::text::Text;
use crate::ui::{Button, diagram};

/// What the printer gets, for as long as this lives. The screen never shows it.
struct Paper(HtmlElement);

impl Drop for Paper {
    fn drop(&mut self) {
        self.0.remove();
    }
}

fn lay_out(content: AnyView) -> Option<(Paper, impl Sized + 'static)> {
    let element: HtmlElement = document().create_element("div").ok()?.unchecked_into();
    element.set_class_name("paper");
    document().body()?.prepend_with_node_1(&element).ok()?;
    Some((Paper(element.clone()), mount_to(element, || content)))
}

/// A button that prints. A phone's browser reads the page only later, so the paper stays for as
/// long as the button does.
pub fn print_button(button: Button, content: impl Fn() -> AnyView + 'static) -> AnyView {
    if installation() == Installation::WebView {
        return view! { <p class="caption">{Text::PrintElsewhere.get()}</p> }.into_any();
    }
    let paper = StoredValue::new_local(None);
    button.on(move || {
        paper.set_value(lay_out(content()));
        window().print().ok();
    })
}

/// Moves in running text, with no break after a move's number or at the minus of `H5-3`.
pub(super) fn unbroken(line: &str) -> String {
    line.replace(". ", ".\u{a0}").replace('-', "-\u{2060}")
}

/// A diagram, with Red at the bottom as books have it.
pub(super) fn printed_board(scene: Scene, drawings: &[Drawing], description: String) -> AnyView {
    let board = diagram(Memo::new(move |_| scene.clone()), Side::Red, description);
    view! { <div class="printed-board">{board}{still_sketch(drawings, Side::Red)}</div> }.into_any()
}
