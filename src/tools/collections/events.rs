//! The best-known events, for readers who have no Chinese.

use chuhe_masters::pack::Names;
use chuhe_records::searchable::simplified;

/// Each row has a name in English and in Vietnamese, and then how records spell it without 象棋.
const BEST_KNOWN: &str = include_str!("events.tsv");

/// An event in each language. The year, the sponsor and the town that come before its name are
/// not translated. A name with more after it is another event, such as a qualifier.
pub fn event_names(event: &str) -> Names {
    let plain: String = event.chars().map(|c| simplified(c).unwrap_or(c)).collect();
    let plain = plain.replace("中国象棋", "").replace("象棋", "");
    // A cup's own name is followed by a description, which changes from year to year.
    let is_it = |spelling: &str| match spelling.ends_with('杯') {
        true => plain.contains(spelling) && !["选拔", "预赛"].iter().any(|it| plain.contains(it)),
        false => plain.ends_with(spelling),
    };
    let mut rows = BEST_KNOWN.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    match rows.find(|cells| cells[2..].iter().any(|spelling| is_it(spelling))) {
        Some(cells) => [cells[0], event, event, cells[1]].map(String::from).into(),
        None => vec![event.into()],
    }
}

#[test]
fn only_the_event_itself_gets_its_name() {
    for (event, english) in [
        ("2007年“伊泰杯”全国象棋个人锦标赛", "National Individual Championship"),
        ("第9屆世錦賽", "World Championship"),
        ("“五羊杯”全国象棋冠军邀请赛", "Five Rams Cup"),
        ("世锦赛选拔赛", "世锦赛选拔赛"),
        ("世界杯香港选拔赛", "世界杯香港选拔赛"),
        ("全国象棋少年锦标赛", "全国象棋少年锦标赛"),
        ("", ""),
    ] {
        assert_eq!(event_names(event)[0], english);
    }
}
