//! Version 1 of the hall as bytes. Players hold its links, and relays its records, so the types that
//! serde sees are private copies of the logic's, and never change.

mod card;
mod keys;
mod link;
mod record;
mod terms;

pub use card::{read_card, write_card};
pub use keys::{HallKeys, HallTopic};
pub use record::{read_record, write_record};

/// The first byte of each event's content and of a room's link.
const VERSION: u8 = 1;

fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("postcard encodes any sequence whose length is known")
}
