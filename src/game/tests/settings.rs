//! Languages.

use chuhe_game::settings::Language::{self, English, Simplified, Traditional, Vietnamese};

#[test]
fn the_first_of_the_browsers_languages_that_we_speak_is_chosen() {
    for (tags, language) in [
        ("zh", Simplified),
        ("zh-CN en", Simplified),
        ("zh-SG", Simplified),
        ("zh-Hans-HK", Simplified),
        ("zh-TW", Traditional),
        ("zh-hk", Traditional),
        ("zh-Hant-CN", Traditional),
        ("yue", Traditional),
        ("fr vi-VN en", Vietnamese),
        ("en-GB zh", English),
        ("ja", English),
    ] {
        assert_eq!(
            Language::preferred(&tags.split(' ').map(String::from).collect::<Vec<_>>()),
            language,
            "{tags}"
        );
    }
}
