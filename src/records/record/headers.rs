//! What a record says about its game, under PGN's names.

use chuhe_rules::RuleSet;
use strum::{IntoStaticStr, VariantNames};

/// A header that several formats share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
pub enum Header {
    /// The record's own name.
    Title,
    /// The tournament or the book.
    Event,
    /// Where it was played.
    Site,
    /// When, in any wording.
    Date,
    /// The round of the event.
    Round,
    /// The group within the event.
    Group,
    /// The table within the round.
    Table,
    /// Red's name.
    Red,
    /// Red's team.
    RedTeam,
    /// Red's rating.
    #[strum(serialize = "RedElo")]
    RedRating,
    /// The time that Red took.
    RedTime,
    /// Black's name.
    Black,
    /// Black's team.
    BlackTeam,
    /// Black's rating.
    #[strum(serialize = "BlackElo")]
    BlackRating,
    /// The time that Black took.
    BlackTime,
    /// The time allowed.
    TimeControl,
    /// The opening's code.
    #[strum(serialize = "ECCO")]
    Ecco,
    /// The opening's name.
    Opening,
    /// Who refereed.
    Arbiter,
    /// Who wrote the comments.
    Annotator,
    /// Who made the record.
    Author,
    /// The rule set, by its name.
    Rules,
}

impl Header {
    /// Its PGN tag.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

const NAMES: &[&str] = Header::VARIANTS;
/// Tags that describe the file or the moves, which each writer works out afresh.
const DERIVED: [&str; 7] = ["FEN", "Format", "Game", "PlyCount", "Result", "SetUp", "Variant"];
/// Bounds the search for a name. Real records have a dozen or two.
const MAX_OTHER_TAGS: usize = 100;

/// Named values of one line each: the [`Header`]s in their order, then a file's other tags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Headers(Vec<(String, String)>);

fn rank(name: &str) -> usize {
    NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or(NAMES.len())
}

impl Headers {
    /// The header's value, which is never empty.
    pub fn get(&self, header: Header) -> Option<&str> {
        self.tag(header.name())
    }

    /// The value of any tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Sets a header, or removes it if the value is blank.
    pub fn set(&mut self, header: Header, value: &str) {
        self.set_tag(header.name(), value);
    }

    /// Sets any tag that PGN could write, other than those that follow from the record itself.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        if !is_name || DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
            return;
        }
        self.0.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        // Text from a web page has no-break spaces where one would type plain ones.
        let is_blank = |c: char| c.is_control() || matches!(c, '\u{a0}' | '\u{2028}' | '\u{2029}');
        let value: String = value.chars().map(|c| if is_blank(c) { ' ' } else { c }).collect();
        let place = rank(name);
        let index = self.0.partition_point(|(other, _)| rank(other) <= place);
        let first_other = self.0.partition_point(|(other, _)| rank(other) < NAMES.len());
        if !value.trim().is_empty() && index < first_other + MAX_OTHER_TAGS {
            let name = NAMES.get(place).copied().unwrap_or(name);
            self.0.insert(index, (name.into(), value.trim().into()));
        }
    }

    /// The rule set that they name. A record that names none, or one that is not ours, has the WXF's.
    pub fn rules(&self) -> RuleSet {
        self.get(Header::Rules).and_then(RuleSet::from_name).unwrap_or_default()
    }

    /// Names a rule set. The WXF's goes without saying.
    pub fn set_rules(&mut self, rules: RuleSet) {
        self.set(Header::Rules, if rules == RuleSet::Wxf { "" } else { rules.name() });
    }

    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
