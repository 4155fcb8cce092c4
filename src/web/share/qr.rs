//! A link as a QR code.

use std::fmt::Write;

use fast_qr::{ECL, QRBuilder};
use leptos::prelude::*;

use crate::text::Text;

/// The light margin that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// The code, unless the link is too long for any.
pub fn qr_code(url: &str) -> Option<AnyView> {
    // A screen is not scratched or torn, so the least correction does, and keeps the modules large.
    let code = QRBuilder::new(url).ecl(ECL::L).build().ok()?;
    let mut path = String::new();
    for (y, x) in (0..code.size).flat_map(|y| (0..code.size).map(move |x| (y, x))) {
        if code[y][x].value() {
            write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE).ok();
        }
    }
    let frame = format!("0 0 {0} {0}", code.size + 2 * QUIET_ZONE);
    let label = Text::RemoteQr.get();
    Some(
        view! { <svg class="qr" viewBox=frame role="img" aria-label=label><path d=path/></svg> }
            .into_any(),
    )
}
