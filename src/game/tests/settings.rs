//! Languages, and the pieces that go with them.

use chuhe_game::familiarity::Familiarity;
use chuhe_game::settings::Language::{self, English, Simplified, Traditional, Vietnamese};
use chuhe_game::settings::{PieceSet, Settings};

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

#[test]
fn only_a_newcomer_who_reads_no_chinese_and_has_chosen_no_pieces_gets_pictures() {
    for (chosen, answer, language, pieces) in [
        (None, Familiarity::New, English, PieceSet::Pictures),
        (None, Familiarity::New, Simplified, PieceSet::Simplified),
        (None, Familiarity::New, Traditional, PieceSet::Traditional),
        (None, Familiarity::KnowsRules, Vietnamese, PieceSet::Traditional),
        (Some(PieceSet::Traditional), Familiarity::New, English, PieceSet::Traditional),
    ] {
        let mut settings = Settings { pieces: chosen, ..Settings::default() };
        settings.introduce(answer, language.is_chinese());
        assert_eq!(settings.piece_set(language), pieces, "{answer:?} {language:?}");
    }
}
