//! Why the engine gave no answer.

use crate::browser::engine_bar;
use crate::text::Text;

/// The words for a search that has failed: the `usual` ones, unless a remote game barred it.
pub fn engine_failure(usual: Text) -> Text {
    if engine_bar::was_barred() { Text::NoticeEngineOff } else { usual }
}
