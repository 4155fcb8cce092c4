//! The themes of a solution: its tactics, its length and its named mates.

use chuhe_game::material::material_gain;
use chuhe_rules::{Bitboard, Game, Role, Side};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::mates::{Mate, NamedMate};

/// Something that puzzles can be practised by. The most telling come first. Addresses hold its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// 马后炮.
    HorseCannon,
    /// 重炮.
    DoubleCannon,
    /// 闷宫.
    Smothered,
    /// 天地炮.
    HeavenEarth,
    /// 铁门栓.
    IronBolt,
    /// 卧槽马.
    TroughHorse,
    /// 挂角马.
    CornerHorse,
    /// 钓鱼马.
    AnglerHorse,
    /// 侧面虎.
    FlankTiger,
    /// 双车错.
    DoubleChariot,
    /// 大刀剜心.
    ThroatCut,
    /// 白脸将.
    FacingGenerals,
    /// 双将.
    DoubleCheck,
    /// 抽将: a check wins a piece.
    CheckAndTake,
    /// 捉双: one piece attacks two, and takes one of them.
    Fork,
    /// 弃子: at least the value of a horse is given up on the way.
    Sacrifice,
    /// Any mate in one.
    #[strum(serialize = "mate-1")]
    Mate1,
    /// Any mate in two.
    #[strum(serialize = "mate-2")]
    Mate2,
    /// Any mate in three.
    #[strum(serialize = "mate-3")]
    Mate3,
    /// Any mate in four.
    #[strum(serialize = "mate-4")]
    Mate4,
    /// Any mate in five.
    #[strum(serialize = "mate-5")]
    Mate5,
    /// Any longer mate.
    LongMate,
    /// Any solution that wins material.
    Material,
    /// The same in four moves or more.
    Combination,
    /// A mate, or a win of material in three moves or more, that begins with no check and no capture.
    QuietMove,
    /// One move meets the threat. The moves cannot tell this or the next two: a puzzle's aim does.
    OnlyDefence,
    /// One move draws an ending.
    OnlyDraw,
    /// One move wins an ending.
    OnlyWin,
}

impl Theme {
    /// The themes of a line in which the solver moves first and last.
    pub fn of(line: &Game) -> Vec<Theme> {
        let line = SolutionLine::new(line);
        Theme::VARIANTS.iter().copied().filter(|&theme| line.shows(theme)).collect()
    }

    /// Whether such a line shows this theme.
    pub fn is_in(self, line: &Game) -> bool {
        SolutionLine::new(line).shows(self)
    }

    /// The mate that it stands for, if it does.
    pub fn mate(self) -> Option<NamedMate> {
        Some(match self {
            Theme::HorseCannon => NamedMate::HorseCannon,
            Theme::DoubleCannon => NamedMate::DoubleCannon,
            Theme::Smothered => NamedMate::Smothered,
            Theme::HeavenEarth => NamedMate::HeavenEarth,
            Theme::IronBolt => NamedMate::IronBolt,
            Theme::TroughHorse => NamedMate::TroughHorse,
            Theme::CornerHorse => NamedMate::CornerHorse,
            Theme::AnglerHorse => NamedMate::AnglerHorse,
            Theme::FlankTiger => NamedMate::FlankTiger,
            Theme::DoubleChariot => NamedMate::DoubleChariot,
            Theme::ThroatCut => NamedMate::ThroatCut,
            Theme::FacingGenerals => NamedMate::FacingGenerals,
            Theme::DoubleCheck => NamedMate::DoubleCheck,
            _ => return None,
        })
    }

    /// Whether it names an idea, rather than a length or an aim.
    pub fn is_pattern(self) -> bool {
        (self as usize) < Theme::Mate1 as usize
    }
}

/// A solution, and the mate that it ends in.
struct SolutionLine<'a> {
    game: &'a Game,
    solver: Side,
    mate: Option<Mate<'a>>,
}

impl<'a> SolutionLine<'a> {
    fn new(game: &'a Game) -> SolutionLine<'a> {
        let (end, solver) = (game.position(), game.start().turn());
        let mate = Mate::after(end, game.plies()).filter(|_| end.turn() != solver);
        SolutionLine { game, solver, mate }
    }

    fn shows(&self, theme: Theme) -> bool {
        let plies = self.game.plies();
        match (theme, &self.mate) {
            (Theme::Sacrifice, _) => (2..plies.len())
                .step_by(2)
                .any(|count| material_gain(&plies[..count], self.solver) <= -4),
            (Theme::QuietMove, mate) => {
                plies.len() >= if mate.is_some() { 3 } else { 5 }
                    && !plies[0].check
                    && plies[0].captured().is_none()
            }
            (Theme::Material, None) => true,
            (Theme::Combination, None) => plies.len() >= 7,
            (Theme::CheckAndTake, None) => plies.len() >= 3 && plies[plies.len() - 3].check,
            (Theme::Fork, None) => self.forks(),
            (_, None) => false,
            (_, Some(mate)) => match theme.mate() {
                Some(name) => mate.is(name),
                None => theme as usize == Theme::Mate1 as usize + (plies.len() / 2).min(5),
            },
        }
    }

    fn forks(&self) -> bool {
        let [.., fork, _, take] = self.game.plies() else { return false };
        let forked = self.game.truncated(self.game.plies().len() - 2);
        let position = forked.position();
        let prizes = [Role::General, Role::Chariot, Role::Horse, Role::Cannon]
            .into_iter()
            .fold(Bitboard::EMPTY, |all, role| all | position.pieces(!self.solver, role));
        let attacked = position.occupancy().attacks(fork.piece, fork.mv.to) & prizes;
        take.mv.from == fork.mv.to && attacked.contains(take.mv.to) && attacked.len() > 1
    }
}
