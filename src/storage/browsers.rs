//! What a browser's name for itself says about keeping data. It offers no better way to ask.

use crate::store::QUOTA;

/// Marks of apps that show pages inside themselves, and of Android's plain WebView.
const WEB_VIEWS: [&str; 8] =
    ["; wv)", "MicroMessenger", " QQ/", "Weibo", "Zalo", " Line/", "[FB", "Instagram"];

/// Whether it is Safari or any other browser on iOS. Chromium stays at `AppleWebKit/537`.
fn is_webkit(user_agent: &str) -> bool {
    user_agent.contains("AppleWebKit/6")
}

/// Whether a page that is not installed is inside another app, where a download silently does nothing.
pub fn is_web_view(user_agent: &str) -> bool {
    WEB_VIEWS.iter().any(|mark| user_agent.contains(mark))
        || is_webkit(user_agent) && !user_agent.contains("Safari/")
}

/// How many characters of localStorage can be counted on. WebKit may charge two bytes for each.
pub fn quota(user_agent: &str) -> usize {
    if is_webkit(user_agent) { QUOTA / 2 } else { QUOTA }
}
