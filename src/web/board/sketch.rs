//! A player's own arrows and rings, on a layer that lies over a board.
//!
//! The board knows nothing of this layer, which keeps it out of the first download.

use chuhe_game::board::{Point, Stroke};
use chuhe_records::{Drawing, Ink};
use chuhe_rules::Side;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use super::geometry::{VIEW_BOX, locate, point_at};
use super::marks::arrow_shape;
use crate::browser::listen;
use crate::reactive::effect;

const RIGHT_BUTTON: i16 = 2;

/// Each can be told from the others on the wood of either theme.
pub fn ink_colour(ink: Ink) -> &'static str {
    match ink {
        Ink::Green => "#15781b",
        Ink::Red => "#d1201a",
        Ink::Blue => "#1554c0",
        Ink::Yellow => "#ffd21f",
    }
}

/// A drawing as markup that needs no stylesheet. An arrow leaves the middle of its point readable.
pub fn shape(drawing: Drawing, bottom: Side) -> String {
    let (colour, from) = (ink_colour(drawing.ink), locate(drawing.from, bottom));
    if drawing.is_ring() {
        let (x, y) = from;
        return format!(
            "<circle cx='{x}' cy='{y}' r='46' fill='none' stroke='{colour}' stroke-width='9'/>"
        );
    }
    let shape = arrow_shape(from, locate(drawing.to, bottom), 14);
    format!(
        "<path fill='{colour}' stroke='#000' stroke-opacity='.3' stroke-width='2' opacity='.88' {shape}/>"
    )
}

fn shapes(drawings: &[Drawing], bottom: Side) -> String {
    drawings.iter().map(|&drawing| shape(drawing, bottom)).collect()
}

/// The layer for a diagram, where nothing changes.
pub fn still_sketch(drawings: &[Drawing], bottom: Side) -> AnyView {
    view! { <svg class="sketched" viewBox=VIEW_BOX aria-hidden="true" inner_html=shapes(drawings, bottom)/> }.into_any()
}

/// The layer for a page's main board, beside which it must stand.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub drawings: Memo<Vec<Drawing>>,
    pub bottom: Memo<Side>,
    pub ink: Signal<Ink>,
    /// Whether any pointer draws. Otherwise only the right button does, and the rest reach the board.
    pub is_drawing: Signal<bool>,
    pub on_draw: Callback<Drawing>,
}

impl Sketch {
    /// The board is as large as the layer has room for, and in its middle.
    fn place(self, layer: &Element, event: &PointerEvent) -> Point {
        let frame = layer.get_bounding_client_rect();
        let width = frame.width().min(frame.height() * 900.0 / 1060.0);
        let across = (f64::from(event.client_x()) - frame.left() - frame.width() / 2.0) / width;
        let down = (f64::from(event.client_y()) - frame.top() - frame.height() / 2.0)
            / (width * 1060.0 / 900.0);
        point_at(0.5 + across as f32, 0.5 + down as f32, self.bottom.get_untracked())
    }

    fn begin(self, layer: &Element, event: &PointerEvent) -> Option<Stroke> {
        let surface =
            if event.button() == RIGHT_BUTTON { ".sketch, .board-frame" } else { ".sketch" };
        event_target::<Element>(event).closest(surface).ok()??;
        let ink = match (event.shift_key() || event.ctrl_key(), event.alt_key()) {
            (true, true) => Ink::Yellow,
            (true, false) => Ink::Red,
            (false, true) => Ink::Blue,
            (false, false) => self.ink.get_untracked(),
        };
        layer.set_pointer_capture(event.pointer_id()).ok();
        Stroke::begin(event.pointer_id(), self.place(layer, event), ink)
    }

    fn follow(self, layer: &Element, stroke: RwSignal<Option<Stroke>>, event: &PointerEvent) {
        let name = event.type_();
        let led = stroke
            .get_untracked()
            .and_then(|it| it.led_to(event.pointer_id(), self.place(layer, event)));
        match (name.as_str(), led) {
            ("pointerdown", _) if event.is_primary() => stroke.set(self.begin(layer, event)),
            ("pointermove", Some(_)) if led != stroke.get_untracked() => stroke.set(led),
            ("pointercancel", Some(_)) => stroke.set(None),
            ("pointerup", Some(led)) => {
                stroke.set(None);
                if let Some(drawing) = led.drawing() {
                    self.on_draw.run(drawing);
                }
            }
            _ => {}
        }
    }

    pub fn view(self) -> AnyView {
        let (layer, stroke) = (NodeRef::<Div>::new(), RwSignal::new(None));
        effect(move || {
            let Some((layer, page)) =
                layer.get().and_then(|it| Some((it.clone(), it.parent_element()?)))
            else {
                return;
            };
            // Some systems open their menu when the button comes up, on whatever holds the pointer.
            listen(&layer, "contextmenu", |event| event.prevent_default());
            for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
                let layer = layer.clone();
                listen(&page, name, move |event| {
                    self.follow(&layer, stroke, event.unchecked_ref())
                });
            }
        });
        let drawn = move || shapes(&self.drawings.read(), self.bottom.get());
        let under_way =
            move || shapes(stroke.get().and_then(Stroke::drawing).as_slice(), self.bottom.get());
        view! {
            <div node_ref=layer class="sketch" class:drawing=self.is_drawing aria-hidden="true">
                <svg viewBox=VIEW_BOX><g class="sketched" inner_html=drawn/><g opacity=".6" inner_html=under_way/></svg>
            </div>
        }
        .into_any()
    }
}
