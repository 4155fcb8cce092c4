//! Native tools for developing Chuhe.

fn main() {}
