//! Browsers by their names for themselves.

use chuhe_storage::browsers::{is_web_view, quota};

const ANDROID: &str = "Mozilla/5.0 (Linux; Android 13; V2171A";
const CHROMIUM: &str =
    "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/116.0.0.0 Mobile Safari/537.36";
const IOS: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";

#[test]
fn pages_inside_other_apps_are_told_from_browsers_and_webkit_is_trusted_with_half() {
    for (user_agent, is_inside, characters) in [
        (format!("{ANDROID}) {CHROMIUM}"), false, 5_000_000),
        (format!("{ANDROID}; wv) {CHROMIUM}"), true, 5_000_000),
        (format!("{ANDROID}) {CHROMIUM} MicroMessenger/8.0.47"), true, 5_000_000),
        (format!("{ANDROID}) {CHROMIUM} Zalo android/12100685"), true, 5_000_000),
        (format!("{IOS} Version/17.4 Mobile/15E148 Safari/604.1"), false, 2_500_000),
        (format!("{IOS} CriOS/123.0.6312.52 Mobile/15E148 Safari/604.1"), false, 2_500_000),
        (format!("{IOS} Mobile/15E148"), true, 2_500_000),
        (format!("{IOS} Mobile/15E148 Safari Line/14.3.1"), true, 2_500_000),
        (
            "Mozilla/5.0 (Android 14; Mobile; rv:124.0) Gecko/124.0 Firefox/124.0".into(),
            false,
            5_000_000,
        ),
    ] {
        assert_eq!(
            (is_web_view(&user_agent), quota(&user_agent)),
            (is_inside, characters),
            "{user_agent}"
        );
    }
}
