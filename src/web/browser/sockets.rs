//! The WebSockets of a pool of relays.

use std::collections::BTreeMap;
use std::rc::Rc;

use chuhe_nostr::{SocketCommand, SocketEvent};
use gloo_events::EventListener;
use leptos::prelude::{LocalStorage, ReadValue, StoredValue, WriteValue};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, WebSocket};

use super::after;

/// A handle on one pool's sockets, by URL.
#[derive(Clone, Copy)]
pub struct Sockets(StoredValue<BTreeMap<String, Socket>, LocalStorage>);

impl Sockets {
    pub fn new() -> Sockets {
        Sockets(StoredValue::new_local(BTreeMap::new()))
    }

    /// Does what the pool asks. A socket that this opens reports to `hear`, with its URL.
    pub fn carry_out(self, command: SocketCommand, hear: impl Fn(String, SocketEvent) + 'static) {
        match command {
            SocketCommand::Open(url) => {
                self.0.write_value().remove(&url);
                let relay = url.clone();
                let hear = Rc::new(move |event| hear(relay.clone(), event));
                match Socket::open(&url, hear.clone()) {
                    Some(socket) => drop(self.0.write_value().insert(url, socket)),
                    None => after(0, move || hear(SocketEvent::Closed)),
                }
            }
            SocketCommand::Close(url) => drop(self.0.write_value().remove(&url)),
            SocketCommand::Send(url, text) => {
                self.0.read_value().get(&url).inspect(|socket| socket.send(&text));
            }
        }
    }
}

/// It closes, and reports no more, when dropped.
struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// Gives `None` for an address that the browser refuses, such as `ws://` from an HTTPS page.
    fn open(url: &str, hear: Rc<dyn Fn(SocketEvent)>) -> Option<Socket> {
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
    fn send(&self, text: &str) {
        self.socket.send_with_str(text).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
