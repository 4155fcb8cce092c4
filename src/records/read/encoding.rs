//! Bytes to text, and text to the characters that a keyboard gives.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Singapore's domain expects GBK and then Big5. With no hint, short GBK passes for Japanese.
    detector.guess(Some(b"sg"), Utf8Detection::Allow).decode(bytes).0
}

/// Radicals and compatibility forms, which PDFs give for 二 and 马, and letters in fancy type.
fn is_stand_in(c: char) -> bool {
    matches!(c as u32, 0x2e80..=0x2fdf | 0x3192..=0x319f | 0xf900..=0xfaff | 0x1d400..=0x1d7ff)
}

/// Normalises only the stand-ins: NFKC would also rewrite the punctuation of comments, and make a
/// move number of ①.
pub(super) fn with_usual_characters(text: &str) -> Cow<'_, str> {
    if !text.contains(is_stand_in) {
        return text.into();
    }
    let mut usual = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // Unicode has no decomposition for the simplified radicals.
            '⻢' => usual.push('马'),
            '⻋' => usual.push('车'),
            _ if is_stand_in(c) => usual.extend(c.nfkc()),
            _ => usual.push(c),
        }
    }
    usual.into()
}
