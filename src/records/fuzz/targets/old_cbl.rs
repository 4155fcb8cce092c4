#![no_main]

use chuhe_records_fuzz::{check_file, signed};
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Changes to a packed stream only break its checksum, so the data is tried as content too.
    let header = b"CCBridge\x15\0\0\0\x03\0\0\0\0\0\0\0";
    check_file(&signed(&header[..12], data));
    check_file(&signed(header, &compress_to_vec_zlib(data, 0)));
});
