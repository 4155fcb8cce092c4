#![no_main]

use chuhe_records::Record;
use chuhe_records_fuzz::{check_record, signed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    if let Ok(record) = Record::from_compact(&String::from_utf8_lossy(&signed(b"1:", data))) {
        check_record(record, data.len());
    }
});
