//! The tag by which a record of jieqi says who saw the face-down pieces that were captured.

use chuhe_records::Headers;

use crate::CaptureView;

/// Its name.
pub const CAPTURES_TAG: &str = "Captures";
pub(crate) const BOTH: &str = "both";

/// Who saw them. Without the tag it is the capturer, so that nobody is blamed for ignoring what
/// they may never have seen.
pub fn read(headers: &Headers) -> CaptureView {
    let is_both = headers.tag(CAPTURES_TAG).is_some_and(|it| it.eq_ignore_ascii_case(BOTH));
    if is_both { CaptureView::Both } else { CaptureView::Capturer }
}

/// Says who did.
pub fn write(headers: &mut Headers, captures: CaptureView) {
    headers.set_tag(CAPTURES_TAG, if captures == CaptureView::Both { BOTH } else { "" });
}
