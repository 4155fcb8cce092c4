//! The side at the bottom of the board, as an address hands it from one page to the next.

use chuhe_links::Query;
use chuhe_rules::Side;

/// The side that a query puts at the bottom.
pub fn read(query: &Query) -> Side {
    query.get("side").and_then(|name| Side::from_name(&name)).unwrap_or(Side::Red)
}

/// An address that has a query, with that side at the bottom.
pub fn address(address: &str, bottom: Side) -> String {
    [address, if bottom == Side::Black { "&side=black" } else { "" }].concat()
}
