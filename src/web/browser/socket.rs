//! A WebSocket that carries text.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};

use super::Subscription;

/// What a socket reports.
pub enum News {
    Opened,
    Text(String),
    /// An error ends in this too.
    Closed,
}

/// It closes, and reports no more, when dropped.
pub struct Socket {
    socket: WebSocket,
    _listeners: [Subscription; 3],
}

impl Socket {
    /// Gives `None` for an address that the browser refuses, such as `ws://` from an HTTPS page.
    pub fn open(url: &str, hear: Rc<dyn Fn(News)>) -> Option<Socket> {
        let socket = WebSocket::new(url).ok()?;
        let listen = |name, news: fn(web_sys::Event) -> Option<News>| {
            let hear = Rc::clone(&hear);
            let listener = move |event| news(event).into_iter().for_each(&*hear);
            Subscription::event(&socket, name, Box::new(listener))
        };
        let listeners = [
            listen("open", |_| Some(News::Opened)),
            listen("message", |event| {
                event.unchecked_into::<MessageEvent>().data().as_string().map(News::Text)
            }),
            listen("close", |_| Some(News::Closed)),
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
