//! The native engine as a process.

use std::io::Write;
use std::process::{Command, Stdio};

fn talk(input: &[u8]) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chuhe-tools"));
    let mut engine = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    engine.stdin.take().unwrap().write_all(input).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

/// A browser test holds the worker to the same file. Any change to the search changes the count.
#[test]
fn bench_counts_the_recorded_nodes() {
    let recorded = include_str!("../../engine/tests/bench.txt").trim();
    assert_eq!(talk(b"setoption name MultiPV value 3\nbench\nquit\n").pop().unwrap(), recorded);
}

#[test]
fn bytes_that_are_no_text_get_a_message_and_the_engine_goes_on() {
    let heard = talk(b"\xff\xfe\r\ngo depth 5\r\n");
    assert!(heard[0].starts_with("info string unknown word"));
    assert!(heard[heard.len() - 2].starts_with("info depth 5 "));
    assert!(heard[heard.len() - 1].starts_with("bestmove "));
}

#[test]
fn bench_counts_the_recorded_nodes_of_jieqi() {
    let recorded = include_str!("../../engine/tests/bench-jieqi.txt").trim();
    let heard = talk(b"setoption name UCI_Variant value jieqi\nbench\nquit\n");
    assert_eq!(heard.last().unwrap(), recorded);
}
