//! CCBridge's library: an index, then CBR records in blocks.

use std::collections::{HashMap, VecDeque};

use super::bytes::ByteReader;
use super::{ReadError, RecordSink, cbr};

pub(super) const SIGNATURE: &[u8] = b"CCBridgeLibrary\0";

const CAPACITY: usize = 60;
const INDEX: usize = 66_624;
const INDEX_ENTRY: usize = 276;
const BLOCK: usize = 4096;
const UNUSED: usize = 0;
const LIVE: usize = 7;

/// The GUID that an index entry holds as text.
fn listed_guid(entry: &[u8]) -> Option<u128> {
    let digits: String =
        cbr::utf16(&entry[20..100]).chars().filter(char::is_ascii_hexdigit).collect();
    u128::from_str_radix(&digits, 16).ok()
}

/// The GUID that a record holds in Windows' byte order.
fn own_guid(record: &[u8]) -> Option<u128> {
    let mut guid: [u8; 16] = ByteReader(record.get(20..)?).array()?;
    for field in [0..4, 4..6, 6..8] {
        guid[field].reverse();
    }
    Some(u128::from_be_bytes(guid))
}

fn index_and_blocks(file: &[u8]) -> Option<(&[u8], &[u8])> {
    let capacity = ByteReader(file.get(CAPACITY..)?).number()?;
    file.get(INDEX..)?.split_at_checked(capacity.checked_mul(INDEX_ENTRY)?)
}

pub(super) fn read(file: &[u8], sink: &mut RecordSink) -> Result<(), ReadError> {
    let (index, blocks) = index_and_blocks(file).ok_or(ReadError::Damaged("CBL"))?;
    // A superseded copy may share its GUID with the live one, so entries queue up in file order.
    let mut listed: HashMap<Option<u128>, VecDeque<(usize, usize)>> = HashMap::new();
    let mut live_count = 0;
    for entry in index.chunks_exact(INDEX_ENTRY) {
        let mut numbers = ByteReader(entry);
        if let (Some(state), Some(order)) = (numbers.number(), numbers.number())
            && state != UNUSED
        {
            live_count += usize::from(state == LIVE);
            listed.entry(listed_guid(entry)).or_default().push_back((state, order));
        }
    }

    let starts = (0..blocks.len()).step_by(BLOCK);
    let starts: Vec<usize> =
        starts.filter(|&at| blocks[at..].starts_with(cbr::SIGNATURE)).collect();
    let mut records = Vec::new();
    for (i, &start) in starts.iter().enumerate() {
        let record = &blocks[start..starts.get(i + 1).copied().unwrap_or(blocks.len())];
        match listed.get_mut(&own_guid(record)).and_then(VecDeque::pop_front) {
            Some((LIVE, order)) => records.push((order, record)),
            Some(_) => {}
            // Better to show a record that the index forgot than to lose it.
            None => records.push((usize::MAX, record)),
        }
    }
    records.sort_by_key(|&(order, _)| order);

    let mut is_whole = records.len() >= live_count;
    for (i, (_, record)) in records.iter().enumerate() {
        match cbr::read(record) {
            Err(ReadError::Damaged(_)) => is_whole = false,
            draft => sink.put(draft?, i + 1, records.len())?,
        }
    }
    if is_whole { Ok(()) } else { sink.cut_short("CBL") }
}
