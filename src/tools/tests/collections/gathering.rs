//! What `./x collections` does, on two small repositories that are laid out like the public ones.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use chuhe_records::{Header, Record, read};
use chuhe_rules::Move;

use crate::{TOOL, load, put, scratch, search};

const CCPD: &str = "ccpd/Dataset/對局/大師對局";
const ZFDANG: &str = "zfdang/app/src/main/assets/XQF";
const OPENING: &str = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8 b0c2 d9e8 b2a2 i8g8 g6f6 a9b9 a0b0 b7b3";

fn game(tags: [&str; 4], moves: &str, result: &str) -> String {
    let tags = ["Event", "Date", "Red", "Black"]
        .iter()
        .zip(tags)
        .map(|(name, value)| format!("[{name} \"{value}\"]\n"));
    format!(
        "{}[Result \"{result}\"]\n\n{{A modern comment}} {moves} {result}\n",
        tags.collect::<String>()
    )
}

/// Commits all that is in the folder, and gives the commit's id.
fn commit(folder: &Path) -> String {
    let script = "git init -q && git add -A && git -c user.name=Test -c user.email=test@example.invalid \
        -c commit.gpgsign=false commit -qm Records && git rev-parse HEAD";
    let output = Command::new("bash").args(["-c", script]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn collect(folder: &Path, [ccpd, zfdang]: [&str; 2]) -> Output {
    let script = r#"source "$0/install.sh"; source "$0/collections.sh"; gather_collections target/collections; build_pack_tool() { :; }; build_packs"#;
    Command::new("bash")
        .args(["-euo", "pipefail", "-c", script, concat!(env!("CARGO_MANIFEST_DIR"), "/scripts")])
        .current_dir(folder)
        .envs([
            ("CHUHE_PACK_TOOL", TOOL),
            ("CHUHE_CORPUS", "none"),
            ("CHUHE_CCPD_COMMIT", ccpd),
            ("CHUHE_ZFDANG_COMMIT", zfdang),
        ])
        .env("CHUHE_CCPD_URL", format!("file://{}/ccpd", folder.display()))
        .env("CHUHE_ZFDANG_URL", format!("file://{}/zfdang", folder.display()))
        .env("XDG_CACHE_HOME", folder.join("cache"))
        .output()
        .unwrap()
}

#[test]
fn the_pinned_commits_give_merged_games_and_old_books_without_comments() {
    let folder = scratch();
    let whole = format!("{OPENING} e3e4 g7f5");
    let mirrored: Vec<_> =
        whole.split(' ').map(|mv| mv.parse::<Move>().unwrap().mirrored().to_string()).collect();
    let (other, disputed) = (format!("{OPENING} a3a4"), format!("{OPENING} i3i4"));
    let book = "1. h2e2 {A modern comment} h9g7 (1... h7e7) *";
    for (path, text) in [
        (
            format!("{CCPD}/a/1.pgn"),
            game(["1960年全國個人賽 第1輪", "", "上海 胡榮華", "廣東楊官璘"], &whole, "1-0"),
        ),
        (
            format!("{CCPD}/b/mirror.pgn"),
            game(["胡榮華先勝楊官璘", "19601027", "", ""], &mirrored.join(" "), "1-0"),
        ),
        (format!("{CCPD}/b/cut.pgn"), game(["", "", "楊官璘", "呂欽"], OPENING, "1-0")),
        (format!("{CCPD}/b/disputed.pgn"), game([""; 4], &disputed, "1-0")),
        ("ccpd/Dataset/中局/exercise.pgn".into(), game([""; 4], &format!("{OPENING} g3g4"), "1-0")),
        (
            format!("{ZFDANG}/吕钦专集/1.xqf"),
            game(["五羊杯", "1998.12.8", "广东吕钦", "上海胡荣华"], &other, "0-1"),
        ),
        (format!("{ZFDANG}/吕钦专集/disputed.xqf"), game([""; 4], &disputed, "0-1")),
        (format!("{ZFDANG}/名局精解/modern.xqf"), game([""; 4], &format!("{OPENING} a2a6"), "1-0")),
        (format!("{ZFDANG}/古谱篇/梅花泉/上卷/第01局.XQF"), book.into()),
        (format!("{ZFDANG}/古谱篇/梅花泉/上卷/第01局 副本.XQF"), book.into()),
        (format!("{ZFDANG}/古谱篇/06《鬼手百局》朱剑秋/modern.xqf"), book.into()),
    ] {
        put(folder.join(path), text);
    }
    let [ccpd, zfdang] = ["ccpd", "zfdang"].map(|name| commit(&folder.join(name)));
    put(folder.join(CCPD).join("later.pgn"), game([""; 4], &format!("{OPENING} f0e1"), "1-0"));
    commit(&folder.join("ccpd"));

    let output = collect(&folder, [&ccpd, &zfdang]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let records = |name: &str| {
        let text = fs::read_to_string(folder.join("target/collections").join(name)).unwrap();
        assert!(!text.contains("modern"));
        read::all(text.as_bytes()).unwrap()
    };
    let heading = |it: &Record| {
        [Header::Event, Header::Date, Header::Red, Header::Black]
            .map(|header| it.headers.get(header).unwrap())
            .join(" ")
    };
    let games = records("masters.pgn");
    assert_eq!(
        Vec::from_iter(games.iter().map(heading)),
        ["1960年全国个人赛 1960.10.27 胡荣华 杨官璘", "五羊杯 1998.12.08 吕钦 胡荣华"]
    );
    assert_eq!(games[0].move_count(), 22);
    let book = records("books/梅花泉.pgn");
    assert_eq!(
        (book.len(), book[0].move_count(), book[0].headers.get(Header::Round)),
        (1, 3, Some("上卷"))
    );
    assert_eq!(fs::read_dir(folder.join("target/collections/books")).unwrap().count(), 1);

    // A commit that cannot be had is an error, and loses nothing.
    let failed = collect(&folder, [&"0".repeat(40), &zfdang]);
    assert!(
        !failed.status.success()
            && String::from_utf8_lossy(&failed.stderr).contains("Could not get commit")
    );
    let found = search(&mut load(&folder.join("target/packs")), "q=Hu Ronghua");
    assert_eq!((found.count, found.sources), (Some(2), vec!["ccpd".into(), "zfdang".into()]));

    // What has been fetched is not fetched again.
    fs::remove_dir_all(folder.join("ccpd")).unwrap();
    assert!(collect(&folder, [&ccpd, &zfdang]).status.success());
}
