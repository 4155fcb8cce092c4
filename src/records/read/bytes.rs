//! Reading a binary file in order, where any read may find that the file has ended.

use std::borrow::Cow;

use encoding_rs::GBK;

/// The bytes still to be read.
pub(super) struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    /// A little-endian number of four bytes.
    pub fn number(&mut self) -> Option<usize> {
        Some(u32::from_le_bytes(self.array()?) as usize)
    }

    /// A number, then that many bytes.
    pub fn counted(&mut self) -> Option<&'a [u8]> {
        self.number().and_then(|length| self.take(length))
    }
}

/// Text in the encoding that XQF, MXQ and old CBL prescribe.
pub(super) fn gbk(bytes: &[u8]) -> Cow<'_, str> {
    GBK.decode_without_bom_handling(bytes).0
}
