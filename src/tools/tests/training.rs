//! From self-play to a network that plays, by the commands that a developer types.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn run(folder: &Path, words: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chuhe-tools"));
    command.args(words.split(' ')).current_dir(folder).env("XDG_CACHE_HOME", folder);
    command.env("RAYON_NUM_THREADS", "2").output().unwrap()
}

fn printed(folder: &Path, words: &str) -> String {
    let output = run(folder, words);
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The number that ends a line of the output.
fn last_number(line: Option<&str>) -> f64 {
    line.unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn self_play_resumes_and_trains_a_network_that_plays_and_can_be_trained_further() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("training");
    // There is none before the first run.
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("games.tsv"), "1-0\th2e2 h9g7 h0g2 i9h9\n").unwrap();
    let selfplay = |positions: u32| {
        let said =
            printed(folder, &format!("selfplay games.tsv --nodes 1 --positions {positions}"));
        said.split(' ').next().unwrap().parse::<u32>().unwrap()
    };

    let gathered = selfplay(9000);
    assert!(gathered >= 9000);
    assert_eq!(selfplay(1), gathered);
    let file = fs::read_dir(folder.join("chuhe/selfplay")).unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len().saturating_sub(1)]).unwrap();
    assert!(selfplay(gathered + 100) >= gathered + 100);

    let first = printed(folder, "train first.bin --epochs 1 --rate 0.003");
    let second = printed(folder, "train second.bin --epochs 1 --from first.bin");
    assert_eq!(last_number(second.lines().next()), last_number(first.lines().last()));
    assert!(last_number(first.lines().last()) != last_number(first.lines().next()), "{first}");

    let result = printed(folder, "match chuhe,nodes=300,network=second.bin random --pairs 1");
    assert!(result.contains("+2 =0 -0"), "{result}");
    let refusal = run(folder, "match chuhe,nodes=300,network=games.tsv random");
    assert!(!refusal.status.success());
}

#[test]
fn jieqi_is_trained_and_played_by_the_same_commands() {
    let folder = &Path::new(env!("CARGO_TARGET_TMPDIR")).join("training-jieqi");
    // There is none before the first run.
    let _ = fs::remove_dir_all(folder);
    fs::create_dir_all(folder).unwrap();
    printed(folder, "selfplay --variant jieqi --nodes 1 --positions 8000");
    let said = printed(folder, "train next.bin --variant jieqi --epochs 1 --rate 0.003");
    assert!(last_number(said.lines().last()) != last_number(said.lines().next()), "{said}");
    assert!(!run(folder, "train wrong.bin chuhe/selfplay-jieqi").status.success());

    let players = "chuhe,nodes=1000,network=next.bin random";
    let result = printed(folder, &format!("match {players} --variant jieqi --pairs 1"));
    assert!(result.contains("+2 =0 -0"), "{result}");
}
