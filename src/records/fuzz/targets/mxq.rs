#![no_main]

use chuhe_records_fuzz::check_file;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (headers, moves) = data.split_at(data.len() / 2);
    check_file(data);
    check_file(&[headers, b"\x05Moves", moves].concat());
});
