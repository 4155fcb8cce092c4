//! Zip archives.

use chuhe_records::read::{self, ReadError};
use encoding_rs::GBK;

use crate::samples::{self, zip};
use crate::{line, only};

/// The file with every `old` made `new`, which is as long.
fn patched(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = file.windows(old.len()).position(|bytes| bytes == old) {
        file[at..at + old.len()].copy_from_slice(new);
    }
    file
}

#[test]
fn an_archive_gives_the_records_of_its_files_and_passes_over_clutter() {
    let archive = zip(&[
        ("games/", b""),
        ("games/b.xqf", &samples::xqf(18)),
        ("__MACOSX/games/._b.xqf", b"1. h2e2"),
        ("readme.txt", b"Enjoy!"),
        ("a.pgn", b"1. c3c4"),
    ]);
    let lines = Vec::from_iter(read::all(&archive).unwrap().iter().map(line));
    assert_eq!(lines, [line(&only(samples::PGN)), "c3c4".into()]);
}

#[test]
fn names_are_read_in_the_code_page_of_chinese_windows() {
    let name = GBK.encode("七星聚会").0;
    let archive = patched(zip(&[("a/12345678.pgn", b"1. c3c4")]), b"12345678", &name);
    assert_eq!(read::unpack(&archive, 100).unwrap()[0].name, "七星聚会.pgn");
}

#[test]
fn an_archive_is_held_to_its_room_whatever_sizes_it_claims() {
    let archive = zip(&[("a", &[b' '; 0x1234]), ("b", &[b' '; 0x1234])]);
    assert_eq!(read::unpack(&archive, 0x2468).map(|files| files.len()), Ok(2));
    assert_eq!(read::unpack(&archive, 0x2467), Err(ReadError::Swells));
    let lying = patched(archive, &[0x34, 0x12, 0, 0], &[1, 0, 0, 0]);
    let unpacked = read::unpack(&lying, 100).and_then(|files| files[0].content.clone());
    assert!(matches!(unpacked, Err(ReadError::Swells | ReadError::Damaged("ZIP"))), "{unpacked:?}");
}

#[test]
fn an_archive_that_cannot_be_read_says_why() {
    let archive = zip(&[("a.pgn", b"1. c3c4")]);
    assert_eq!(read::all(&archive[..archive.len() - 30]), Err(ReadError::Damaged("ZIP")));
    let mut locked = archive;
    let directory = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    (locked[6], locked[directory + 8]) = (1, 1);
    assert_eq!(read::all(&locked), Err(ReadError::Locked));
    assert_eq!(read::all(&zip(&[])), Err(ReadError::NoRecord));
    let document = zip(&[("[Content_Types].xml", b""), ("word/document.xml", b"h2e2")]);
    assert_eq!(read::all(&document), Err(ReadError::UnknownFormat));
}
