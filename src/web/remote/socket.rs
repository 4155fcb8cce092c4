//! A WebSocket that carries text.

use std::rc::Rc;

use chuhe_nostr::SocketEvent;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

/// It closes, and reports no more, when dropped.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Gives `None` for an address that the browser refuses, such as `ws://` from an HTTPS page.
    pub fn open(url: &str, hear: Rc<dyn Fn(SocketEvent)>) -> Option<Socket> {
        let socket = WebSocket::new(url).ok()?;
        let listen = |name: &'static str, read: fn(&Event) -> Option<SocketEvent>| {
            let hear = Rc::clone(&hear);
            EventListener::new(&socket, name, move |event| read(event).into_iter().for_each(&*hear))
        };
        let listeners = [
            listen("open", |_| Some(SocketEvent::Opened)),
            listen("message", |event| {
                event.unchecked_ref::<MessageEvent>().data().as_string().map(SocketEvent::Received)
            }),
            // An error ends in this too.
            listen("close", |_| Some(SocketEvent::Closed)),
        ];
        Some(Socket { socket, _listeners: listeners })
    }

    /// A text that cannot be sent is dropped: the missing answer shows it up.
    pub fn send(&self, text: &str) {
        self.socket.send_with_str(text).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
