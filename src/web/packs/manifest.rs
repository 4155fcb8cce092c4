//! `packs.json`, in which the build lists the files of each pack.

use std::collections::BTreeMap;

use leptos::prelude::document;
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// Each pack's files, by the pack's name.
pub type PackManifest = BTreeMap<String, Vec<PackFile>>;

/// Whether this site has the pack. The build names them in the page, so this needs no download.
pub fn has(pack: &str) -> bool {
    let names = document().document_element().and_then(|html| html.get_attribute("data-packs"));
    names.is_some_and(|names| names.split(' ').any(|name| name == pack))
}

/// One file of a pack.
#[derive(Deserialize)]
pub struct PackFile {
    /// Its name in the source, such as `classics.txt`.
    pub name: String,
    /// Its address in the site, which changes with its content.
    pub path: String,
    pub bytes: usize,
    sha256: String,
}

impl PackFile {
    /// Whether that is what the build put in it. The browser's own digests need HTTPS.
    pub fn matches(&self, content: &[u8]) -> bool {
        let pairs = Sha256::digest(content).into_iter().map(|byte| format!("{byte:02x}"));
        pairs.collect::<String>() == self.sha256
    }
}
