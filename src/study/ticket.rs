//! Tells the answer to the present question from that to an earlier one.

/// Names one search or pause. Its end comes back with the ticket, and counts only if that is still
/// the latest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

impl Ticket {
    /// Makes the present ticket stale, and gives the next.
    pub(crate) fn renew(&mut self) -> Ticket {
        self.0 += 1;
        *self
    }
}
