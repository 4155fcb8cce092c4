//! One small study in every format. The binary ones are built here, byte by byte.

use std::io::{Cursor, Write};

use encoding_rs::GBK;
use miniz_oxide::deflate::compress_to_vec_zlib;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const PGN: &str = include_str!("../fixtures/study.pgn");
pub const DHTMLXQ: &str = include_str!("../fixtures/study.ubb");
pub const CBF: &str = include_str!("../fixtures/study.cbf");
pub const PFC: &str = include_str!("../fixtures/study.pfc");
pub const WXF: &str = include_str!("../fixtures/game.wxf");
pub const CHE: &str = include_str!("../fixtures/game.che");

/// Each piece's column and row from the top, in the order that the formats share.
const PIECES: &[u8; 64] = b"0919293949596979891777062646668600102030405060708012720323436383";
const BOARD: &str = "rnbakabnr..........c.....c.p.p.p.p.p..................\
                     P.P.P.P.P.C.....C..........RNBAKABNR";

/// The root and the moves in stored order: ply, points, whether a move follows, whether an
/// alternative does, and the comment.
const NODES: [(u8, &[u8; 4], bool, bool, &str); 7] = [
    (0, b"0000", true, false, "开局"),
    (1, b"7747", true, false, ""),
    (2, b"7062", true, true, "屏风马\r\n第二行"),
    (3, b"7967", false, false, ""),
    (2, b"7242", true, false, ""),
    (3, b"7967", false, true, ""),
    (3, b"8988", false, false, ""),
];

fn points(digits: &[u8], code: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    digits.chunks(2).map(|point| code(point[0] - b'0', point[1] - b'0')).collect()
}

fn gbk(text: &str) -> Vec<u8> {
    GBK.encode(text).0.into_owned()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn number(number: usize) -> [u8; 4] {
    (number as u32).to_le_bytes()
}

fn counted(bytes: &[u8]) -> Vec<u8> {
    [&number(bytes.len()), bytes].concat()
}

fn short_text(text: &str) -> Vec<u8> {
    [vec![gbk(text).len() as u8], gbk(text)].concat()
}

fn put(file: &mut [u8], offset: usize, bytes: &[u8]) {
    file[offset..][..bytes.len()].copy_from_slice(bytes);
}

/// From version 11 it is scrambled, by keys worked out separately from the seeds 250, 1, 2 and 3.
pub fn xqf(version: u8) -> Vec<u8> {
    let is_plain = version <= 10;
    let (piece_key, from_key, to_key, comment_key) =
        if is_plain { (0, 0, 0, 0) } else { (19, 111, 141, 768) };
    let point = |column, row| 10 * column + 9 - row;
    let mut file = vec![0; 1024];
    put(&mut file, 0, &[b'X', b'Q', version, 0xf0, 0, 0, 0, 0, 1, 2, 4, 8, 250, 1, 2, 3]);
    let mut pieces = points(PIECES, |column, row| point(column, row) + piece_key);
    pieces.rotate_left(if version >= 12 { 20 } else { 0 });
    put(&mut file, 16, &pieces);
    file[51] = 1;
    for (offset, text) in [(80, "试局"), (304, "甲"), (320, "乙")] {
        put(&mut file, offset, &short_text(text));
    }
    for (_, digits, has_next, has_alternative, comment) in NODES {
        let [next, alternative] = if is_plain { [0xf0, 0x0f] } else { [0x80, 0x40] };
        let has_comment = !is_plain && !comment.is_empty();
        let flags = next * u8::from(has_next) + alternative * u8::from(has_alternative);
        let points = points(digits, point);
        file.extend([points[0].wrapping_add(24 + from_key), points[1].wrapping_add(32 + to_key)]);
        file.extend([flags + 0x20 * u8::from(has_comment), 0]);
        if is_plain || has_comment {
            file.extend(number(gbk(comment).len() + comment_key));
            file.extend(gbk(comment));
        }
    }
    if !is_plain {
        let stream = b"[(C) Copyright Mr. Dong Shiwei.]".iter().zip([0xf1, 2, 4, 8].repeat(8));
        for (byte, (letter, mask)) in file[1024..].iter_mut().zip(stream.cycle()) {
            *byte = byte.wrapping_add(letter & mask);
        }
    }
    file
}

pub fn cbr(version: u8, title: &str) -> Vec<u8> {
    let [title_at, red, black, result, board, tree] = if version == 1 {
        [52, 948, 1172, 1820, 1864, 1958]
    } else {
        [180, 1076, 1300, 2076, 2120, 2214]
    };
    let mut file = vec![0; tree];
    put(&mut file, 0, b"CCBridge Record\0");
    (file[19], file[result]) = (version, 1);
    for (offset, text) in [(title_at, title), (red, "甲"), (black, "乙")] {
        put(&mut file, offset, &utf16(text));
    }
    for (byte, letter) in file[board..].iter_mut().zip(BOARD.chars()) {
        *byte = " RNBAKCP         rnbakcp".find(letter).map_or(0, |code| 0x10 + code as u8);
    }
    for (_, digits, has_next, has_alternative, comment) in NODES {
        let has_comment = !comment.is_empty();
        file.extend([
            u8::from(!has_next) + 2 * u8::from(has_alternative) + 4 * u8::from(has_comment),
            0,
        ]);
        file.extend(points(digits, |x, row| if version == 1 { 16 * x + row } else { 9 * row + x }));
        if has_comment {
            file.extend(counted(&utf16(comment)));
        }
    }
    file
}

/// A library of records with that state, place in the order, and title.
pub fn cbl(records: &[(usize, usize, &str)]) -> Vec<u8> {
    let capacity = records.len() + 1;
    let mut file = vec![0; 66_624 + 276 * capacity];
    put(&mut file, 0, b"CCBridgeLibrary\0");
    put(&mut file, 60, &number(capacity));
    for (index, &(state, order, title)) in records.iter().enumerate() {
        let entry = 66_624 + 276 * index;
        put(&mut file, entry, &[number(state), number(order)].concat());
        put(&mut file, entry + 20, &utf16(&format!("{{{index:08X}-0000-0000-0000-000000000000}}")));
        let mut record = cbr(2, title);
        put(&mut record, 20, &number(index));
        // Every other record takes two blocks.
        record.resize(4096 << (index % 2), 0);
        file.extend(record);
    }
    file
}

/// An old library around that content, which claims to unpack to `size`.
pub fn packed(content: &[u8], size: usize) -> Vec<u8> {
    [b"CCBridge\x15\0\0\0\x03\0\0\0", &number(size)[..], &compress_to_vec_zlib(content, 1)].concat()
}

/// What an old library of two records unpacks to.
pub fn old_cbl_content() -> Vec<u8> {
    let texts =
        |texts: &[&str]| texts.iter().flat_map(|text| counted(&gbk(text))).collect::<Vec<_>>();
    let mut record = points(PIECES, |column, row| 16 * (column + 1) + row + 1);
    record.extend([2, 0, 1].map(number).concat());
    record.extend(texts(&["试局", "", "", "", "", "甲", "乙"]));
    record.extend(number(1));
    record.extend(texts(&["", "", "", "", "开局"]));
    record.extend([0; 39]);
    record.extend(number(NODES.len() - 1));
    for (ply, digits, ..) in &NODES[1..] {
        record.extend([&[*ply, 0], &points(*digits, |x, row| 16 * x + row)[..], &[0, 0]].concat());
    }
    for (.., comment) in &NODES[1..] {
        record.extend(gbk(&(comment.replace("\r\n", "||") + "\r\n")));
    }
    let record = [&number(record.len() + 4), &record[..]].concat();
    [texts(&[""; 5]), vec![0; 38], number(2).to_vec(), texts(&[""]), record.clone(), record]
        .concat()
}

pub fn old_cbl() -> Vec<u8> {
    packed(&old_cbl_content(), old_cbl_content().len())
}

pub fn mxq() -> Vec<u8> {
    let strings =
        ["大厅", "2020年", "a-b-负-c", "Moves", "7C-4C", "7J-6H", "7A-6C", "Ends", "CommentsEnd"];
    strings.into_iter().flat_map(short_text).collect()
}

/// An archive of those names and contents.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

pub fn every_file() -> Vec<Vec<u8>> {
    let texts = [PGN, DHTMLXQ, CBF, PFC, WXF, CHE].map(|text| text.as_bytes().to_vec());
    let library = cbl(&[(7, 0, "a"), (7, 1, "b")]);
    [
        xqf(10),
        xqf(18),
        cbr(1, ""),
        cbr(2, ""),
        library,
        old_cbl(),
        mxq(),
        zip(&[("a", PGN.as_bytes())]),
    ]
    .into_iter()
    .chain(texts)
    .collect()
}
