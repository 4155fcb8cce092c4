//! The site's own files.

use gloo_net::http::{Request, RequestBuilder};
use web_sys::RequestCache;

/// A file of this site.
pub async fn fetch_text(path: &str) -> Option<String> {
    text_of(Request::get(path)).await
}

/// A file of this site that its host may have changed since the browser last saw it.
pub async fn fetch_fresh_text(path: &str) -> Option<String> {
    text_of(Request::get(path).cache(RequestCache::NoCache)).await
}

async fn text_of(request: RequestBuilder) -> Option<String> {
    request.send().await.ok().filter(|response| response.ok())?.text().await.ok()
}
