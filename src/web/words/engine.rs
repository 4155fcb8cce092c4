//! Why the engine gave no answer.

use chuhe_rules::Variant;

use crate::browser::{engine, engine_bar};
use crate::text::Text;

/// The words for a search that has failed: the `usual` ones, unless a remote game barred it, or its
/// worker is a pack, which is likely not to have come.
pub fn engine_failure(usual: Text) -> Text {
    if engine_bar::was_barred() {
        Text::NoticeEngineOff
    } else if engine::last_variant() == Variant::Jieqi {
        Text::JieqiEngineMissing
    } else {
        usual
    }
}
