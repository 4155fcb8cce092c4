//! The few words around moves that bear on how to read them. Each list has `|` between its words.

use crate::scanner::{Scanner, plain};

/// What only leads from one move to the next.
const FILLERS: &str = "红|紅|黑|方|棋|先|手|走|应以|應以|接着|接著|然后|然後|随后|隨後|再|第|回合|步|着|著|\
    一|二|三|四|五|六|七|八|九|十|red|black|white|plays|played|replies|replied|then|and|moves|move|\
    position|startpos|fen|đỏ|đen|trắng|đi|rồi";
/// What makes the moves after it a supposition.
const HEDGES: &str = "如|若|倘|假|否则|否則|可|改|应该|應該|应走|應走|我该|我該|该走|該走|宜|不妨|或|还是|還是|建议|建議|考虑|考慮|\
    觉得|覺得|正着|正著|准备|準備|伏|威胁|威脅|防|变|變|注|註|不能|不走|为什么|為什麼|是不是|参考|參考|\
    if|or|instead|better|best|stronger|could|should|would|might|may|can|also|alternatively|\
    alternative|why|about|maybe|perhaps|try|threat|threatens|threatening|plan|planning|preparing|\
    intending|idea|prefer|prefers|consider|missed|variation|note|not|\
    nếu|hoặc|nên|thể|thay|biến|sao|dọa|doạ|neu|hoac";
/// What gives moves as advice or as theory. They may have been played too, so the numbers decide.
const OFFERS: &str = "推荐|推薦|引擎|常见|常見|常走|多走|一般|另一|相关|相關|一篇|\
    engine|main line|theory|suggests|recommends|usual|usually|common|another|thường|gợi ý|khác";
/// These hold a hedge's character, and suppose nothing.
const NOT_HEDGES: [&str; 5] = ["如下", "如图", "如圖", "可惜", "主变"];
/// What makes the move before it a matter of discussion.
const VERDICTS: &str = "更|较|較|也可|亦可|也行|也是|也不|怎么样|怎麼樣|如何|吗|嗎|呢|为好|為好|为佳|為佳|才|是|\
    is|was|would|also|instead|better|looks|seems|là|cũng|thì|hay|tốt";
/// What opens a variation in brackets.
const ALTERNATIVES: &str = "亦可|也可|如改走|改走|或|or|hoặc";
const BLACK_TO_MOVE: &str = "黑先|黑方先|黑棋先|黑子先|黑方执先|黑方執先|黑走|黑方走|黑棋走|黑方行棋|黑行|轮黑|輪黑|轮到黑|輪到黑|\
    该黑|該黑|黑方回合|黑方的回合|红方刚走完|紅方剛走完|先手:黑|先行:黑|先行方:黑|走棋方:黑|\
    执黑,该我|執黑,該我|执黑,轮到我|執黑,輪到我|我是黑方,该我|我是黑方,該我|\
    black to move|black to play|black moves first|black plays first|black first|black on move|\
    black's turn|black's move|to move:black|turn:black|\
    đen đi trước|đen đi tiên|đen trước|đen tiên|lượt đen|den di truoc";
/// These give Black the move only where their clause ends with them.
const BLACK_MOVES: &str = "black moves|black plays|black starts|đen đi|den di";

/// Whether it is written without blanks between words.
pub(super) fn is_chinese(c: char) -> bool {
    c >= '\u{2e80}' && c.is_alphabetic()
}

fn lower(words: &str) -> String {
    words.chars().map(plain).flat_map(char::to_lowercase).collect()
}

/// What follows that word, if the text begins with it.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(word)?;
    (word.starts_with(is_chinese) || !rest.starts_with(char::is_alphabetic)).then_some(rest)
}

/// What follows each place where a word of the list stands.
fn find<'a>(text: &'a str, list: &'a str) -> impl Iterator<Item = &'a str> {
    list.split('|').flat_map(move |word| {
        let places = text.match_indices(word).map(|(at, _)| at);
        let begins_word = move |&at: &usize| {
            word.starts_with(is_chinese) || !text[..at].ends_with(char::is_alphabetic)
        };
        places.filter(begins_word).filter_map(move |at| after(&text[at..], word))
    })
}

pub(super) fn is_filler(word: &str) -> bool {
    const LONGEST: usize = 24;
    let word = if word.len() <= LONGEST { lower(word) } else { return false };
    let mut rest = word.as_str();
    while let Some(shorter) = FILLERS.split('|').find_map(|filler| after(rest, filler)) {
        rest = shorter;
    }
    rest.is_empty()
}

pub(super) fn is_hedged(words: &str) -> bool {
    let words = NOT_HEDGES.iter().fold(lower(words), |words, idle| words.replace(idle, " "));
    find(&words, HEDGES).next().is_some()
}

pub(super) fn is_offered(words: &str) -> bool {
    find(&lower(words), OFFERS).next().is_some()
}

/// Whether the last two words, or the last four characters of Chinese, are hedged.
pub(super) fn ends_hedged(words: &str) -> bool {
    let words = words.trim_end();
    let start = if words.ends_with(is_chinese) {
        words.char_indices().nth_back(3).map(|(at, _)| at)
    } else {
        words.rmatch_indices(' ').nth(1).map(|(at, _)| at)
    };
    is_hedged(&words[start.unwrap_or(0)..])
}

/// Whether the words before a colon introduce what might have been, rather than the game.
pub(super) fn introduces_supposition(words: &str) -> bool {
    let clause = last_sentence(words);
    is_hedged(clause) && find(&lower(clause), "实战|實戰|game|thực chiến").next().is_none()
}

pub(super) fn begins_with_verdict(words: &str) -> bool {
    let words = lower(&words.trim_start().chars().take(12).collect::<String>());
    !words.is_empty() && VERDICTS.split('|').any(|verdict| after(&words, verdict).is_some())
}

pub(super) fn skip_alternative(text: &mut Scanner) -> bool {
    ALTERNATIVES.split('|').any(|word| text.eat(word))
}

pub(super) fn says_black_moves(words: &str) -> bool {
    let text = lower(words).replace(": ", ":").replace('’', "'");
    let ends_clause = |rest: &str| !rest.trim_start().starts_with(char::is_alphabetic);
    // 黑先弃马 and 黑方走了一步 tell a story, and 黑先的话 supposes.
    let is_statement = |rest: &str| {
        let goes_on = rest.starts_with(|c| "走行手方棋胜勝和负負红紅怎如能".contains(c));
        (goes_on || !rest.trim_start_matches(['了', '吧']).starts_with(is_chinese))
            && !rest.trim_start_matches(['走', '行', '手']).starts_with('的')
    };
    let first = find(&text, BLACK_TO_MOVE)
        .find(|rest| is_statement(rest))
        .or_else(|| find(&text, BLACK_MOVES).find(|rest| ends_clause(rest)));
    first.is_some_and(|rest| !is_hedged(last_sentence(&text[..text.len() - rest.len()])))
}

/// Whether a sentence ends with the character before `rest`. A dot within a word ends none.
fn ends_sentence(c: char, rest: &str) -> bool {
    "。！？!?".contains(c)
        || c == '.' && !rest.starts_with(|c: char| c.is_alphanumeric() || c == '.')
}

/// What follows the last full stop.
pub(super) fn last_sentence(words: &str) -> &str {
    let ends = words.char_indices().rev().map(|(at, c)| (c, &words[at + c.len_utf8()..]));
    ends.into_iter().find(|&(c, rest)| ends_sentence(c, rest)).map_or(words, |(_, rest)| rest)
}

/// Whether the sentence that goes on here ends soon, as a question.
pub(super) fn is_question(rest: &str) -> bool {
    let end = rest.chars().take(60).find(|&c| "。！？!?.\n吗嗎呢".contains(c));
    end.is_some_and(|c| "？?吗嗎呢".contains(c))
}
