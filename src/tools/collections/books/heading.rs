//! Takes apart the titles that transcribers have given to records and chapters.

use chuhe_records::{Header, Record};
use chuhe_rules::{GameResult, Side};

const NUMERALS: &str = "一二三四五六七八九十";
const PIECES: [char; 6] = ['车', '马', '炮', '兵', '士', '相'];
const RESULTS: [(&str, GameResult); 3] = [
    ("红胜", GameResult::Win(Side::Red)),
    ("黑胜", GameResult::Win(Side::Black)),
    ("正和", GameResult::Draw),
];

/// What a record's title says.
#[derive(Debug, PartialEq, Eq)]
pub struct PageHeading {
    pub number: Option<u32>,
    pub name: String,
    pub result: Option<GameResult>,
}

fn number(text: &str) -> Option<u32> {
    let numeral = || (1..).zip(NUMERALS.chars()).find(|(_, it)| text.chars().eq([*it]));
    text.parse().ok().or_else(|| Some(numeral()?.0))
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// The number of `第3局…`, `… 第三局`, `N03…` or `…003`, and the rest.
fn take_number(title: &str) -> Option<(u32, &str)> {
    let leading = || {
        let (digits, rest) = title.strip_prefix('第')?.split_once('局')?;
        Some((number(digits)?, rest))
    };
    let trailing = || {
        let (rest, digits) = title.strip_suffix('局')?.rsplit_once(" 第")?;
        Some((number(digits)?, rest))
    };
    let lettered = || {
        let (digits, rest) = title.strip_prefix('N')?.split_at_checked(2)?;
        Some((number(digits).filter(|_| !rest.is_ascii())?, rest))
    };
    let padded = || {
        let rest = title.trim_end_matches(is_digit);
        let is_glued = rest.trim_end_matches('J').ends_with(|c: char| !c.is_ascii());
        let digits = Some(&title[rest.len()..]).filter(|it| is_glued && it.len() == 3)?;
        Some((number(digits)?, rest.trim_end_matches('J')))
    };
    leading().or_else(trailing).or_else(lettered).or_else(padded)
}

/// The result of a textbook ending with a name like 车兵胜车士 or 车和双炮.
fn ending_result(name: &str) -> Option<GameResult> {
    let at = name.find(['胜', '和'])?;
    let is_piece = |c| PIECES.contains(&c) || "双高低底".contains(c);
    let result =
        if name[at..].starts_with('胜') { GameResult::Win(Side::Red) } else { GameResult::Draw };
    (at > 0 && name[..at].chars().all(is_piece)).then_some(result)
}

impl PageHeading {
    /// That of a record. One without a title goes by its players.
    pub fn of(record: &Record) -> PageHeading {
        let players =
            [Header::Red, Header::Black].into_iter().filter_map(|it| record.headers.get(it));
        let players = players.collect::<Vec<_>>().join(" – ");
        PageHeading::read(record.headers.get(Header::Title).unwrap_or(&players))
    }

    fn read(title: &str) -> PageHeading {
        // Windows calls a copied file so.
        let title = title.trim_start_matches("复件 ");
        let (number, name) =
            take_number(title).map_or((None, title), |(it, rest)| (Some(it), rest));
        let (mut name, mut result) = (name.trim().to_owned(), None);
        for (words, stated) in RESULTS {
            let rest = name.replace(&format!(" {words}"), "").replace(&format!("({words})"), "");
            if rest != name {
                (name, result) = (rest, Some(stated));
            }
        }
        PageHeading { number, result: result.or_else(|| ending_result(&name)), name }
    }
}

/// A chapter's name, without the digit that put its folder in order or a count of its pages.
pub fn chapter(round: &str) -> String {
    let rest = round.trim_start_matches(is_digit);
    let name = if rest.starts_with(['卷', '“']) { rest } else { round };
    name.split_once(" （共").map_or(name, |(name, _)| name).into()
}

#[test]
fn numbers_and_results_are_taken_out_of_titles() {
    let (won, drawn) = (Some(GameResult::Win(Side::Red)), Some(GameResult::Draw));
    for (title, number, name, result) in [
        ("第001局 气吞关右", Some(1), "气吞关右", None),
        ("“自”字 第三局", Some(3), "“自”字", None),
        ("N08窝心炮", Some(8), "窝心炮", None),
        ("车兵和车士（第4局）035", Some(35), "车兵和车士（第4局）", drawn),
        ("车胜三卒", None, "车胜三卒", won),
        ("二马盘宫 红胜(2)", None, "二马盘宫(2)", won),
        ("聘礼求和", None, "聘礼求和", None),
        ("Round 101", None, "Round 101", None),
        ("N12 study", None, "N12 study", None),
    ] {
        assert_eq!(PageHeading::read(title), PageHeading { number, name: name.into(), result });
    }
    assert_eq!(["1卷一", "2024 season", "12"].map(chapter), ["卷一", "2024 season", "12"]);
}
