//! The parameters of an address.

use percent_encoding::percent_decode_str;

/// A complaint shows this many characters of a bad value.
const SHOWN_CHARS: usize = 24;

/// What follows the `?`, still escaped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub String);

/// A parameter whose value means nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadParameter {
    /// Its name.
    pub name: &'static str,
    /// The beginning of its value.
    pub value: String,
}

impl Query {
    /// A query of one parameter.
    pub fn of(name: &str, value: &str) -> Query {
        Query(form_urlencoded::Serializer::new(String::new()).append_pair(name, value).finish())
    }

    /// A parameter's value, decoded.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut parameters = form_urlencoded::parse(self.0.as_bytes());
        parameters.find(|(found, _)| found == name).map(|(_, value)| value.into_owned())
    }

    /// What `parse` makes of a parameter, if it is there.
    pub fn read<T>(
        &self,
        name: &'static str,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, BadParameter> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let complaint = || BadParameter { name, value: text.chars().take(SHOWN_CHARS).collect() };
        parse(without_full_stop(&text)).map(Some).ok_or_else(complaint)
    }

    /// The address of a page with this query.
    pub fn address(&self, path: &str) -> String {
        format!("#/{path}?{}", self.0)
    }
}

/// The end of a link, without the punctuation of the sentence that it was sent in.
pub(crate) fn without_full_stop(text: &str) -> &str {
    text.trim_end_matches(['.', ',', ')', '!', '。', '，', '）', '！'])
}

/// The text with its escapes undone, unless a `%` in it is no escape.
pub(crate) fn decode(text: &str) -> Option<String> {
    let is_escape = |rest: &str| rest.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
    let decoded = percent_decode_str(text).decode_utf8().ok()?;
    text.split('%').skip(1).all(is_escape).then(|| decoded.into_owned())
}
