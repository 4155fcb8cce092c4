#![no_main]

use chuhe_records_fuzz::{check_file, signed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut file = signed(b"CCBridge Record\0", data);
    file.resize(file.len().max(2218), 0);
    check_file(&file);
});
