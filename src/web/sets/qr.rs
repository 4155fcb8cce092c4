//! The QR code of a set's link, which may be too long for one.

use leptos::prelude::*;

use crate::remote::qr_code;

/// A longer link makes a code too fine to be scanned from a phone's screen.
const MOST_BYTES: usize = 1700;

/// The code, as large as the sheet allows.
pub fn large_qr_code(url: &str) -> Option<AnyView> {
    let code = (url.len() <= MOST_BYTES).then(|| qr_code(url))??;
    Some(view! { <div class="large-qr">{code}</div> }.into_any())
}
