//! Reads a network that the command line names.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use chuhe_engine::network::Network;

pub fn read(path: &Path) -> Result<Arc<Network>> {
    let name = || path.display().to_string();
    Ok(Arc::new(Network::from_bytes(&fs::read(path).with_context(name)?).with_context(name)?))
}
