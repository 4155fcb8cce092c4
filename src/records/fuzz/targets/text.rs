#![no_main]

use chuhe_records_fuzz::{check_file, check_text};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if data.len().is_multiple_of(8) { check_file(data) } else { check_text(data) }
});
