//! Pointers, keys and screen readers, all turned into the same intents.

use chuhe_game::board::{Drag, Gesture, Intent, Point};
use chuhe_rules::{Side, Square};
use leptos::prelude::*;
use leptos::svg::Svg;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::geometry::point_at;
use super::{Board, points};
use crate::browser::listen;
use crate::reactive::effect;

/// The state of the player's hand on one board.
#[derive(Clone, Copy)]
pub struct BoardInput {
    pub svg: NodeRef<Svg>,
    /// It has its own signal, so a moving finger redraws only the piece that it holds.
    pub drag: RwSignal<Option<Drag>>,
    board: Board,
    on_intent: Callback<Intent>,
    gesture: StoredValue<Gesture>,
    /// Where the board was at the last press: left, top, width and height. Asking costs a layout.
    frame: StoredValue<[f64; 4]>,
    /// A piece that was dropped here has no way left to slide.
    dropped: StoredValue<Option<Square>>,
}

fn square_of(event: &Event) -> Option<Square> {
    let name = event.target()?.unchecked_into::<Element>().get_attribute("data-square")?;
    let &[file, rank] = name.as_bytes() else { return None };
    Square::from_ascii(file, rank)
}

impl BoardInput {
    pub fn new(board: Board, on_intent: Callback<Intent>) -> BoardInput {
        let input = BoardInput {
            svg: NodeRef::new(),
            drag: RwSignal::new(None),
            board,
            on_intent,
            gesture: StoredValue::default(),
            frame: StoredValue::default(),
            dropped: StoredValue::default(),
        };
        effect(move || {
            let Some(svg) = input.svg.get() else { return };
            for name in ["pointerdown", "pointermove", "pointerup", "pointercancel"] {
                listen(&svg, name, move |event| input.point(name, event.unchecked_ref()));
            }
            listen(&svg, "keydown", move |event| input.key(event.unchecked_ref()));
            listen(&svg, "click", move |event| input.activate(event.unchecked_ref()));
            // Focus is for the keyboard: after a tap, the arrow keys must still walk the game.
            // The gestures that a browser makes of a touch would also hold up the paint.
            for name in ["mousedown", "contextmenu", "touchstart"] {
                listen(&svg, name, |event| {
                    if event.cancelable() {
                        event.prevent_default();
                    }
                });
            }
        });
        // The board has moved under the finger, which no longer points where the player meant.
        listen(&window(), "resize", move |_| input.follow(|gesture| gesture.cancel()));
        input
    }

    pub fn dragged_from(self) -> Option<Square> {
        self.drag.get().map(|drag| drag.from)
    }

    pub fn take_dropped(self) -> Option<Square> {
        self.dropped.write_value().take()
    }

    fn follow<T>(self, step: impl FnOnce(&mut Gesture) -> T) {
        let mut gesture = self.gesture.write_value();
        step(&mut gesture);
        if gesture.drag() != self.drag.get_untracked() {
            self.drag.set(gesture.drag());
        }
    }

    fn place(self, event: &PointerEvent) -> Point {
        let [left, top, width, height] = self.frame.get_value();
        let across = (f64::from(event.client_x()) - left) / width;
        let down = (f64::from(event.client_y()) - top) / height;
        point_at(across as f32, down as f32, self.board.look.read_untracked().bottom)
    }

    fn point(self, name: &str, event: &PointerEvent) {
        let Some(svg) = self.svg.get_untracked() else { return };
        if name == "pointerdown" {
            let frame = svg.get_bounding_client_rect();
            self.frame.set_value([frame.left(), frame.top(), frame.width(), frame.height()]);
        }
        let (pointer, at) = (event.pointer_id(), self.place(event));
        let mut intent = None;
        self.follow(|gesture| match name {
            "pointerdown" if event.button() == 0 => {
                let movable = self.board.scene.read_untracked().movable;
                gesture.press(
                    pointer,
                    at,
                    at.nearest().is_some_and(|square| movable.contains(square)),
                );
                // A finger too: the point that it touched is replaced if the board is turned.
                svg.set_pointer_capture(pointer).ok();
                // Any text selection ends. The browser looks even for an unseen caret at every layout.
                window().get_selection().ok().flatten().map(|text| text.remove_all_ranges());
            }
            "pointermove" => intent = gesture.slide(pointer, at),
            "pointerup" => intent = gesture.release(pointer, at),
            _ => gesture.cancel(),
        });
        if let Some(intent) = intent {
            self.dropped.set_value(if let Intent::Drop(mv) = intent { Some(mv.to) } else { None });
            self.on_intent.run(intent);
        }
    }

    /// Assistive technology clicks with no pointer, and so with no click count.
    fn activate(self, event: &MouseEvent) {
        if let Some(square) = square_of(event).filter(|_| event.detail() == 0) {
            self.on_intent.run(Intent::Tap(square));
        }
    }

    fn key(self, event: &KeyboardEvent) {
        let Some(square) = square_of(event) else { return };
        let ahead = if self.board.look.read_untracked().bottom == Side::Red { 1 } else { -1 };
        match event.key().as_str() {
            "Enter" | " " => self.on_intent.run(Intent::Tap(square)),
            "Escape" => self.on_intent.run(Intent::Cancel),
            "ArrowUp" => self.focus(square.offset(0, ahead)),
            "ArrowDown" => self.focus(square.offset(0, -ahead)),
            "ArrowRight" => self.focus(square.offset(ahead, 0)),
            "ArrowLeft" => self.focus(square.offset(-ahead, 0)),
            _ => return,
        }
        event.prevent_default();
    }

    fn focus(self, square: Option<Square>) {
        if let (Some(square), Some(svg)) = (square, self.svg.get_untracked()) {
            points::focus(&svg, square);
        }
    }
}
