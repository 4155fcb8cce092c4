//! The QR code of a set's link, which may be too long for one.

use chuhe_study::sets::MAX_QR_CHARS;
use leptos::prelude::*;

use crate::share::qr_code;

/// The code, if it can be scanned.
pub fn scannable_code(url: &str) -> Option<AnyView> {
    (url.len() <= MAX_QR_CHARS).then(|| qr_code(url))?
}

/// The place of that code, as large as the sheet allows.
pub fn large_qr(content: AnyView) -> AnyView {
    view! { <div class="large-qr">{content}</div> }.into_any()
}
