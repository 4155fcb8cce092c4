#![no_main]

use chuhe_records_fuzz::{check_file, signed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The data is the capacity, an index of two entries, and the blocks. The rest is never read.
    let Some((capacity, rest)) = data.split_at_checked(4) else { return };
    let (index, blocks) = rest.split_at(rest.len().min(2 * 276));
    let mut file = signed(b"CCBridgeLibrary\0", &[0; 44]);
    file.extend(if capacity[0] % 8 == 0 { capacity } else { &[2, 0, 0, 0] });
    file.resize(66_624, 0);
    file.extend(index);
    file.extend(signed(b"CCBridge Record\0", blocks));
    check_file(&file);
});
