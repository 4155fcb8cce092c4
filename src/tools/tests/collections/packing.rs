use crate::{SAMPLE, load, pack, search};

#[test]
fn a_clubs_records_are_packed_whatever_their_format_and_flawed_ones_are_named() {
    let (packs, output) = pack(&[
        (
            "masters/2024/round 1.txt",
            "红方：张三\n黑方：李四\n日期：2024年3月1日\n1. 炮二平五 马8进7 和棋",
        ),
        ("masters/2024/same moves.pgn", "[Red \"王五\"]\n[Black \"张三\"]\n\n1. C2=5 H8+7 1/2-1/2"),
        ("masters/copy.pgn", "[Red \"王五\"]\n[Black \"张三\"]\n\nh2e2 h9g7 1/2-1/2"),
        ("masters/wrong.pgn", "[Red \"Ann\"]\n\n1. h2e2 h9h1 1-0"),
        ("masters/notes.md", "Our club meets on Tuesdays."),
        ("players.tsv", "en\tzh-Hans\tzh-Hant\tvi\r\nZhang San\t张三\t張三\tTrương Tam\r\n"),
    ]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{said}");
    assert!(
        said.contains("wrong.pgn: record 1 is left out") && said.contains("notes.md is left out"),
        "{said}"
    );
    let found = search(&mut load(&packs), "q=truong tam");
    let players: Vec<_> = found.rows.iter().map(|row| row.players.join(" ")).collect();
    assert_eq!(players, ["Zhang San 李四", "王五 Zhang San"]);
    assert!(found.sources.is_empty());
}

#[test]
fn a_folder_that_cannot_be_packed_says_why() {
    let short_row = [("masters.pgn", SAMPLE), ("players.tsv", "en\nAnn Lee\t李安")];
    for (files, why) in [
        (&[("games.pgn", SAMPLE)][..], "has no games in masters/"),
        (&short_row, "line 2 needs four names"),
    ] {
        let (packs, output) = pack(files);
        assert!(!output.status.success() && !packs.join("masters").exists());
        assert!(String::from_utf8(output.stderr).unwrap().contains(why));
    }
}
