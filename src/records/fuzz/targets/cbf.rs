#![no_main]

use chuhe_records_fuzz::{check_text, signed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| check_text(&signed(b"<ChineseChessRecord>", data)));
