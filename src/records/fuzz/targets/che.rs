#![no_main]

use chuhe_records_fuzz::check_text;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let numbers: String = data.iter().map(|byte| format!(" {}", byte % 11)).collect();
    check_text(format!("1 {} 1 32{numbers}", data.len() / 10).as_bytes());
});
