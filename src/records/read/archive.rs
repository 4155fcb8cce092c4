//! Zip archives of records.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{MAX_RECORDS, ReadError, encoding};

const DAMAGED: ReadError = ReadError::Damaged("ZIP");

/// A file out of an archive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArchivedFile {
    /// Its name, without its folders.
    pub name: String,
    /// What it holds, or why that cannot be had.
    pub content: Result<Vec<u8>, ReadError>,
}

/// Whether a file is a zip archive.
pub fn is_archive(file: &[u8]) -> bool {
    file.starts_with(b"PK\x03\x04") || file.starts_with(b"PK\x05\x06")
}

/// Whether it is a folder, or what a file manager leaves in one.
fn is_clutter(path: &str, name: &str) -> bool {
    name.is_empty()
        || name.starts_with('.')
        || path.starts_with("__MACOSX/")
        || ["Thumbs.db", "desktop.ini"].contains(&name)
}

/// An archive's files in its own order, if together they take no more than `room` bytes.
pub fn unpack(file: &[u8], mut room: usize) -> Result<Vec<ArchivedFile>, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(|_| DAMAGED)?;
    if archive.len() > MAX_RECORDS {
        return Err(ReadError::TooManyRecords);
    }
    if archive.decompressed_size().is_some_and(|size| size > room as u128) {
        return Err(ReadError::Swells);
    }
    // Windows writes names in its own code page, which is best guessed from all of them together.
    let paths = Vec::from_iter(archive.file_names_raw()).join(&0);
    let paths = encoding::decode(&paths);
    let (mut files, mut packed) = (Vec::new(), 0u64);
    for (index, path) in paths.split('\0').enumerate() {
        // A word processor's document is an archive too.
        if ["[Content_Types].xml", "mimetype"].contains(&path) {
            return Err(ReadError::UnknownFormat);
        }
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        if is_clutter(path, name) {
            continue;
        }
        let entry = archive.by_index_data(index).map_err(|_| DAMAGED)?;
        let is_locked = entry.encrypted();
        // Files that share their bytes would have them unpacked over and over.
        packed = packed.saturating_add(entry.compressed_size());
        if packed > file.len() as u64 {
            return Err(DAMAGED);
        }
        let mut bytes = Vec::new();
        // The stated sizes may lie, so the streams are held to the limit as well.
        let read =
            archive.by_index(index).map(|it| it.take(room as u64 + 1).read_to_end(&mut bytes));
        room = room.checked_sub(bytes.len()).ok_or(ReadError::Swells)?;
        let content = match read {
            Ok(Ok(_)) => Ok(bytes),
            Err(_) if is_locked => Err(ReadError::Locked),
            Err(zip::result::ZipError::CompressionMethodNotSupported(_)) => {
                Err(ReadError::UnknownFormat)
            }
            _ => Err(DAMAGED),
        };
        files.push(ArchivedFile { name: name.into(), content });
    }
    Ok(files)
}
