//! What the two XML formats need of a document: elements opening and closing, and their text.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

pub(super) enum XmlPart<'a> {
    Open(BytesStart<'a>),
    /// An element ends. This is the text since the last tag.
    Close(String),
}

/// The parts of a document, as far as it is well formed.
pub(super) fn parts(text: &str) -> impl Iterator<Item = XmlPart<'_>> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    std::iter::from_fn(move || {
        let mut text = String::new();
        loop {
            match reader.read_event().ok()? {
                Event::Start(element) => return Some(XmlPart::Open(element)),
                Event::End(_) => return Some(XmlPart::Close(text)),
                Event::Text(part) => text.push_str(&part),
                Event::CData(part) => text.push_str(&part),
                Event::GeneralRef(name) => text.push_str(&unescaped(&format!("&{};", &*name))),
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

/// Text with an entity that XML does not define stays as it is.
fn unescaped(text: &str) -> String {
    unescape(text).unwrap_or(text.into()).into_owned()
}

/// An attribute's value, with its line breaks.
pub(super) fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|found| found.key.0 == name);
    Some(unescaped(&found?.value))
}
