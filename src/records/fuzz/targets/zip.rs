#![no_main]

use chuhe_records_fuzz::{check_file, signed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| check_file(&signed(b"PK\x03\x04", data)));
