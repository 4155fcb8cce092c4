//! Reads the files that the command line names. An error says which.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use chuhe_engine::network::Network;

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

pub fn read_network(path: &Path) -> Result<Arc<Network>> {
    let name = || path.display().to_string();
    Ok(Arc::new(Network::from_bytes(&fs::read(path).with_context(name)?).with_context(name)?))
}
