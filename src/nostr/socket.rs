//! What the pool asks of sockets and hears from them. A socket goes by its relay's URL.

const MAX_URL_BYTES: usize = 100;

/// Something that a socket reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// It is open.
    Opened,
    /// The relay has sent this text.
    Received(String),
    /// It has closed, or could not be opened.
    Closed,
}

/// Something to do with the socket of the relay at a URL.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Open it.
    Open(String),
    /// Send this text through it.
    Send(String, String),
    /// Close it, and report nothing more of it.
    Close(String),
}

/// A relay's URL as it is kept, if the text is one. Without a scheme it is `wss://`.
pub fn relay_url(text: &str) -> Option<String> {
    let text = text.trim();
    let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
    let (scheme, rest) = (scheme.to_ascii_lowercase(), rest.trim_end_matches('/'));
    let is_sound = matches!(&*scheme, "ws" | "wss")
        && rest.len() <= MAX_URL_BYTES
        && rest.bytes().next().is_some_and(|first| first.is_ascii_alphanumeric() || first == b'[')
        && rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:/[]?=&%~".contains(&byte));
    is_sound.then(|| scheme + "://" + rest)
}
