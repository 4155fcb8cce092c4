//! What plain text calls the headers, as in `红方：许银川`.

use crate::{Header, Notation};

/// The name that the result goes by among the headers.
pub(crate) const RESULT: &str = "Result";

/// Simplified, traditional and Vietnamese labels, which are written, then others that are read.
/// A header's PGN name is its English label.
const LABELS: [(Option<Header>, &[&str]); 23] = [
    (None, &["结果", "結果", "Kết quả", "比赛结果", "比賽結果", "对局结果"]),
    (Some(Header::Title), &["标题", "標題", "Tiêu đề", "棋谱标题"]),
    (Some(Header::Event), &["赛事", "賽事", "Giải", "比赛", "比賽", "比赛名称", "对局名称"]),
    (Some(Header::Site), &["地点", "地點", "Địa điểm", "比赛地点", "比賽地點", "Place"]),
    (Some(Header::Date), &["日期", "日期", "Ngày", "比赛日期", "比賽日期", "比赛时间"]),
    (Some(Header::Round), &["轮次", "輪次", "Vòng"]),
    (Some(Header::Group), &["组别", "組別", "Bảng"]),
    (Some(Header::Table), &["台次", "臺次", "Bàn"]),
    (Some(Header::Red), &["红方", "紅方", "Đỏ", "红方姓名", "White"]),
    (Some(Header::RedTeam), &["红队", "紅隊", "Đội Đỏ", "红方单位", "红方团体"]),
    (Some(Header::RedRating), &["红等级分", "紅等級分", "Elo Đỏ", "WhiteElo"]),
    (Some(Header::RedTime), &["红方用时", "紅方用時", "Giờ Đỏ"]),
    (Some(Header::Black), &["黑方", "黑方", "Đen", "黑方姓名"]),
    (Some(Header::BlackTeam), &["黑队", "黑隊", "Đội Đen", "黑方单位", "黑方团体"]),
    (Some(Header::BlackRating), &["黑等级分", "黑等級分", "Elo Đen"]),
    (Some(Header::BlackTime), &["黑方用时", "黑方用時", "Giờ Đen"]),
    (Some(Header::TimeControl), &["时间规则", "時間規則", "Thời gian"]),
    (Some(Header::Ecco), &["ECCO", "ECCO", "ECCO"]),
    (Some(Header::Opening), &["开局", "開局", "Khai cuộc", "布局", "佈局"]),
    (Some(Header::Arbiter), &["裁判", "裁判", "Trọng tài", "裁判员"]),
    (Some(Header::Annotator), &["解说", "解說", "Bình luận", "评论", "讲评"]),
    (Some(Header::Author), &["录入", "錄入", "Tác giả", "作者"]),
    (Some(Header::Rules), &["棋规", "棋規", "Bộ luật"]),
];

fn name(header: Option<Header>) -> &'static str {
    header.map_or(RESULT, Header::name)
}

/// The PGN name that a label stands for, whatever its blanks and its case.
pub(crate) fn name_of(label: &str) -> Option<&'static str> {
    let letters =
        |text| str::chars(text).filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase());
    LABELS.iter().find_map(|&(header, labels)| {
        let mut labels = labels.iter().copied().chain([name(header)]);
        labels.any(|known| letters(known).eq(letters(label))).then_some(name(header))
    })
}

/// The label for a PGN name, in the language of a notation.
pub fn label_of(pgn_name: &str, notation: Notation) -> Option<&'static str> {
    let &(header, labels) = LABELS.iter().find(|&&(header, _)| name(header) == pgn_name)?;
    Some(match notation {
        Notation::Simplified => labels[0],
        Notation::Traditional => labels[1],
        Notation::Vietnamese => labels[2],
        Notation::Wxf | Notation::Iccs => name(header),
    })
}
