//! `packs.json`, in which the build lists the files of each pack.

use std::collections::BTreeMap;

use serde::Deserialize;
use sha2::{Digest, Sha256};

/// Each pack's files, by the pack's name.
pub type PackManifest = BTreeMap<String, Vec<PackFile>>;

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
