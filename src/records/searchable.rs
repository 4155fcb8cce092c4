//! Text in the form that searches compare.

/// Vietnamese and pinyin are often typed without accents. Each group begins with the plain vowel or d.
const ACCENTS: &str = "aāǎĀǍàáảãạăằắẳẵặâầấẩẫậÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬ eēěĒĚèéẻẽẹêềếểễệÈÉẺẼẸÊỀẾỂỄỆ iīǐìíỉĩịÌÍỈĨỊ \
    oōǒŌǑòóỏõọôồốổỗộơờớởỡợÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢ uūǔüǖǘǚǜÜùúủũụưừứửữựÙÚỦŨỤƯỪỨỬỮỰ yỳýỷỹỵỲÝỶỸỴ dđĐ";

/// Two lines: traditional characters in order, and their simplified forms. Each takes three bytes.
const SIMPLIFIED: &str = include_str!("simplified.txt");

/// The simplified form of a traditional character.
pub fn simplified(c: char) -> Option<char> {
    let (traditional, simple) = SIMPLIFIED.split_at(SIMPLIFIED.len() / 2);
    let wanted: [u8; 3] = c.encode_utf8(&mut [0; 4]).as_bytes().try_into().ok()?;
    let place = traditional.as_bytes().as_chunks().0.binary_search(&wanted).ok()?;
    simple[3 * place..].chars().next()
}

/// Drops case, width, accents and the choice of Chinese script, and spells `2001年05月` and `2001.5`
/// alike. A number is fenced in, so that `2001-1` does not find `2001-12`.
pub fn fold(text: &str, out: &mut String) {
    let mut in_number = false;
    for c in text.chars().chain([' ']) {
        let c = match c {
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            '\u{300}'..='\u{36f}' => continue,
            'À'..='ỹ' => {
                let group = ACCENTS.split(' ').find(|group| group.contains(c));
                group.and_then(|group| group.chars().next()).unwrap_or(c)
            }
            '\u{3000}' => ' ',
            _ => simplified(c).unwrap_or(c),
        };
        let was_in_number = std::mem::replace(&mut in_number, c.is_ascii_digit());
        if in_number != was_in_number && !out.ends_with('#') {
            out.push('#');
        }
        let is_leading_zero = c == '0' && out.ends_with('#');
        let is_date_sign = was_in_number && ".-/年月日".contains(c);
        if !is_leading_zero && !is_date_sign {
            out.push(c.to_ascii_lowercase());
        }
    }
}
