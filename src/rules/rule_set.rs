//! The rule sets, which differ in what may be repeated and in when a game is drawn.

/// Whose rules the referee applies. `docs/rules.md` gives the reading of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// The World Xiangqi Federation's, of 2018.
    #[default]
    Wxf,
    /// The Chinese Xiangqi Association's, of 2020.
    Cxa,
    /// Limits on runs of checks and chases, in the style of the app Tiantian Xiangqi.
    Tiantian,
}

impl RuleSet {
    /// Every rule set, the default first.
    pub const ALL: [RuleSet; 3] = [RuleSet::Wxf, RuleSet::Cxa, RuleSet::Tiantian];

    /// Its name in links and in UCI.
    pub fn name(self) -> &'static str {
        match self {
            RuleSet::Wxf => "wxf",
            RuleSet::Cxa => "cxa",
            RuleSet::Tiantian => "tiantian",
        }
    }

    /// The rule set with that [`RuleSet::name`], in either case.
    pub fn from_name(name: &str) -> Option<RuleSet> {
        RuleSet::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name))
    }
}
