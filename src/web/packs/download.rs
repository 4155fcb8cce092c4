//! Gets a pack's files from the cache or else from the network, and verifies them.

use std::collections::BTreeMap;

use gloo_net::http::Request;
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, ReadableStreamDefaultReader, RequestCache};

use super::cache;
use super::manifest::{PackFile, PackManifest};
use crate::browser::optional;
use crate::text::Text;

/// A download is given up when nothing has come for this many milliseconds.
const PATIENCE: u32 = 10_000;

/// Why a pack could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackError {
    /// There is no connection, or the host has failed.
    Unreachable,
    Stalled,
    /// What came is not what the build made. It may be a hotel's sign-in page.
    Damaged,
    /// The host no longer has it, as when a later release has replaced this page's.
    Gone,
}

impl PackError {
    /// What happened, and what to do.
    pub fn text(self) -> Text {
        match self {
            PackError::Unreachable => Text::DownloadFailed,
            PackError::Stalled => Text::DownloadStalled,
            PackError::Damaged => Text::DownloadDamaged,
            PackError::Gone => Text::DownloadGone,
        }
    }
}

/// The verified content of each of a pack's files, by the file's name in the source.
pub type PackContents = BTreeMap<String, Vec<u8>>;

/// Tells `on_bytes` how much has come so far.
async fn fetch(
    path: &str,
    mode: RequestCache,
    on_bytes: &dyn Fn(usize),
) -> Result<Vec<u8>, PackError> {
    let controller = AbortController::new().map_err(|_| PackError::Unreachable)?;
    let signal = controller.signal();
    let give_up_later = || {
        let controller = controller.clone();
        Timeout::new(PATIENCE, move || controller.abort())
    };
    let failure = || if signal.aborted() { PackError::Stalled } else { PackError::Unreachable };

    let timeout = give_up_later();
    let request = Request::get(path).cache(mode).abort_signal(Some(&signal));
    let response = request.send().await.map_err(|_| failure())?;
    drop(timeout);
    if matches!(response.status(), 404 | 410) {
        return Err(PackError::Gone);
    }
    let body = response.body().filter(|_| response.ok()).ok_or(PackError::Unreachable)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let mut content = Vec::new();
    loop {
        let _timeout = give_up_later();
        let step = JsFuture::from(reader.read()).await.map_err(|_| failure())?;
        let Some(chunk) = optional(&step, "value") else { return Ok(content) };
        content.extend(chunk.unchecked_into::<Uint8Array>().to_vec());
        on_bytes(content.len());
    }
}

async fn fetch_verified(file: &PackFile, on_bytes: &dyn Fn(usize)) -> Result<Vec<u8>, PackError> {
    // The browser's HTTP cache may hold a bad copy, which it would give for every further try.
    for mode in [RequestCache::Default, RequestCache::Reload] {
        let content = fetch(&file.path, mode, on_bytes).await?;
        if file.matches(&content) {
            return Ok(content);
        }
    }
    Err(PackError::Damaged)
}

/// The manifest is part of the core, so the service worker gives that of this page's own release.
pub async fn manifest() -> Result<PackManifest, PackError> {
    let json = fetch("packs.json", RequestCache::NoCache, &|_| ()).await?;
    serde_json::from_slice(&json).map_err(|_| PackError::Damaged)
}

/// The files of that pack.
pub async fn files_of(pack: &str) -> Result<Vec<PackFile>, PackError> {
    manifest().await?.remove(pack).ok_or(PackError::Gone)
}

/// One file, which is kept for offline use where there is room. `on_bytes` hears how much has
/// come, but only if it has to be downloaded.
pub async fn load_file(file: &PackFile, on_bytes: &dyn Fn(usize)) -> Result<Vec<u8>, PackError> {
    if let Some(kept) = cache::read(&file.path).await.filter(|kept| file.matches(kept)) {
        return Ok(kept);
    }
    on_bytes(0);
    let content = fetch_verified(file, on_bytes).await?;
    // A pack that cannot be kept still serves this visit. Settings shows what is kept.
    cache::write(&file.path, &content).await.ok();
    Ok(content)
}

/// The contents of the packs whose names are `wanted`. `on_progress` hears a percentage, but
/// only if something has to be downloaded.
pub async fn load(
    wanted: &dyn Fn(&str) -> bool,
    on_progress: &dyn Fn(usize),
) -> Result<PackContents, PackError> {
    let packs = manifest().await?.into_iter().filter(|(name, _)| wanted(name));
    let files: Vec<_> = packs.flat_map(|(_, files)| files).collect();
    let total: u64 = files.iter().map(|file| file.bytes as u64).sum();
    if total == 0 {
        return Err(PackError::Gone);
    }
    let (mut contents, mut done) = (PackContents::new(), 0);
    for file in files {
        let on_bytes = |bytes: usize| {
            on_progress((100 * (done + bytes.min(file.bytes) as u64) / total) as usize);
        };
        let content = load_file(&file, &on_bytes).await?;
        done += file.bytes as u64;
        contents.insert(file.name, content);
    }
    Ok(contents)
}
