//! The site's own files.

use gloo_net::http::{Request, RequestBuilder};
use gloo_timers::callback::Timeout;
use web_sys::{AbortController, RequestCache};

/// A file that has not come in this many milliseconds counts as failed, so that the player is told.
pub const FETCH_PATIENCE: u32 = 20_000;

/// A file of this site.
pub async fn fetch_text(path: &str) -> Option<String> {
    text_of(Request::get(path)).await
}

/// A file of this site that its host may have changed since the browser last saw it.
pub async fn fetch_fresh_text(path: &str) -> Option<String> {
    text_of(Request::get(path).cache(RequestCache::NoCache)).await
}

async fn text_of(request: RequestBuilder) -> Option<String> {
    let controller = AbortController::new().ok()?;
    let request = request.abort_signal(Some(&controller.signal()));
    let _deadline = Timeout::new(FETCH_PATIENCE, move || controller.abort());
    request.send().await.ok().filter(|response| response.ok())?.text().await.ok()
}
