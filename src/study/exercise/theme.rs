//! Recognises the named mates and tactics in a solution.

use chuhe_game::material::material_gain;
use chuhe_rules::{Bitboard, Game, Move, Position, Role, Side, Square, general_steps};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Something that puzzles can be practised by. The most telling come first. Addresses hold its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// 马后炮: a cannon mates over the horse that hems the general in.
    HorseCannon,
    /// 重炮: one cannon mates over the other.
    DoubleCannon,
    /// 闷宫: a cannon mates over an advisor, and the general's own pieces wall it in.
    Smothered,
    /// 天地炮: cannons on the central file and the back rank pin the guards.
    HeavenEarth,
    /// 铁门栓: a central cannon pins the guards, and a chariot or soldier mates beside the general.
    IronBolt,
    /// 卧槽马: a horse checks from before the elephant's home, and stays for the mate.
    TroughHorse,
    /// 挂角马: the same from an upper corner of the palace.
    CornerHorse,
    /// 钓鱼马: a chariot mates with a horse two points before the elephant's home.
    AnglerHorse,
    /// 侧面虎: the same with the horse one point further back.
    FlankTiger,
    /// 双车错: one chariot mates while the other bars the way out.
    DoubleChariot,
    /// 大刀剜心: a chariot breaks in by taking the central advisor.
    ThroatCut,
    /// 白脸将: only the facing rule keeps the general from stepping aside.
    FacingGenerals,
    /// 双将: two pieces mate at once.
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
    /// Any solution that does not mate.
    Material,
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

    /// Whether it names an idea, rather than a length or an aim.
    pub fn is_pattern(self) -> bool {
        (self as usize) < Theme::Mate1 as usize
    }
}

/// A solution, and what its last position looks like.
struct SolutionLine<'a> {
    game: &'a Game,
    end: &'a Position,
    solver: Side,
    /// The defender's.
    general: Square,
    is_mate: bool,
}

impl<'a> SolutionLine<'a> {
    fn new(game: &'a Game) -> SolutionLine<'a> {
        let (end, solver) = (game.position(), game.start().turn());
        let is_mate = end.turn() != solver && end.legal_moves().is_empty();
        SolutionLine { game, end, solver, general: end.general(!solver), is_mate }
    }

    fn shows(&self, theme: Theme) -> bool {
        let plies = self.game.plies();
        match theme {
            Theme::Sacrifice => (2..plies.len())
                .step_by(2)
                .any(|count| material_gain(&plies[..count], self.solver) <= -4),
            Theme::Material => !self.is_mate,
            Theme::CheckAndTake => {
                !self.is_mate && plies.len() >= 3 && plies[plies.len() - 3].check
            }
            Theme::Fork => !self.is_mate && self.forks(),
            _ => self.is_mate && self.mates_by(theme),
        }
    }

    fn mates_by(&self, theme: Theme) -> bool {
        let plies = self.game.plies();
        let by_chariot = !self.checkers(Role::Chariot).is_empty();
        match theme {
            Theme::HorseCannon => self
                .screen(self.solver, Role::Horse)
                .is_some_and(|horse| Bitboard::between(horse, self.general).len() == 1),
            Theme::DoubleCannon => self.screen(self.solver, Role::Cannon).is_some(),
            Theme::Smothered => self.screen(!self.solver, Role::Advisor).is_some_and(|advisor| {
                self.flights()
                    .into_iter()
                    .all(|flight| Bitboard::between(flight, advisor).contains(self.general))
            }),
            Theme::HeavenEarth => {
                let (file, rank) =
                    (Bitboard::file_of(self.general), Bitboard::rank_of(self.general));
                self.is_at_home() && self.pins(file) && self.pins(rank) && self.is_hand_to_hand()
            }
            Theme::IronBolt => {
                self.is_at_home()
                    && self.pins(Bitboard::file_of(self.general))
                    && self.is_hand_to_hand()
                    && self.end.checkers(!self.solver).meets(Bitboard::rank_of(self.general))
            }
            Theme::TroughHorse => self.has_checked_from(Square::C8),
            Theme::CornerHorse => self.has_checked_from(Square::D7),
            Theme::AnglerHorse => by_chariot && self.horses_at(Square::C7).any(|at| self.needs(at)),
            Theme::FlankTiger => by_chariot && self.horses_at(Square::C6).any(|at| self.needs(at)),
            Theme::DoubleChariot => {
                let others = self.own(Role::Chariot) & !self.checkers(Role::Chariot);
                let bars = |at| self.end.occupancy().chariot_attacks(at).meets(self.flights());
                by_chariot && others.into_iter().any(|at| bars(at) && self.needs(at))
            }
            Theme::ThroatCut => plies[..plies.len() - 1].iter().step_by(2).any(|ply| {
                ply.piece.role == Role::Chariot
                    && ply.mv.to.relative_to(self.solver) == Square::E8
                    && ply.captured().is_some_and(|piece| piece.role == Role::Advisor)
            }),
            Theme::FacingGenerals => {
                (self.flights() & !self.end.occupied()).into_iter().any(|to| {
                    self.end.checkers_after(!self.solver, Move::new(self.general, to))
                        == self.own(Role::General)
                })
            }
            Theme::DoubleCheck => self.end.checkers(!self.solver).len() > 1,
            _ => theme as usize == Theme::Mate1 as usize + plies.len() / 2,
        }
    }

    fn own(&self, role: Role) -> Bitboard {
        self.end.pieces(self.solver, role)
    }

    fn checkers(&self, role: Role) -> Bitboard {
        self.end.checkers(!self.solver) & self.own(role)
    }

    /// The points beside the general that its own pieces leave free.
    fn flights(&self) -> Bitboard {
        general_steps(self.general) & !self.end.side(!self.solver)
    }

    fn is_at_home(&self) -> bool {
        self.general.relative_to(self.solver) == Square::E9
    }

    /// Whether a chariot or a soldier mates from the next point.
    fn is_hand_to_hand(&self) -> bool {
        (self.checkers(Role::Chariot) | self.checkers(Role::Soldier))
            .meets(general_steps(self.general))
    }

    /// Where such a piece is the screen of a cannon that gives check.
    fn screen(&self, side: Side, role: Role) -> Option<Square> {
        self.checkers(Role::Cannon).into_iter().find_map(|cannon| {
            (Bitboard::between(cannon, self.general) & self.end.pieces(side, role)).first()
        })
    }

    /// Whether a cannon on that line has two pieces between it and the general.
    fn pins(&self, line: Bitboard) -> bool {
        (self.own(Role::Cannon) & line).into_iter().any(|cannon| {
            (Bitboard::between(cannon, self.general) & self.end.occupied()).len() == 2
        })
    }

    /// The solver's horses on a point, as Red would name it, or on its mirror image.
    fn horses_at(&self, point: Square) -> impl Iterator<Item = Square> {
        let points = [point, point.mirrored()].map(|point| point.relative_to(self.solver));
        points.into_iter().filter(|&at| self.own(Role::Horse).contains(at))
    }

    fn has_checked_from(&self, point: Square) -> bool {
        self.horses_at(point).any(|at| {
            let mut position = self.game.start().clone();
            self.game.moves().any(|mv| {
                position.play_unchecked(mv);
                (position.checkers(!self.solver) & position.role(Role::Horse)).contains(at)
            })
        })
    }

    /// Whether there would be no mate without the piece on that point.
    fn needs(&self, at: Square) -> bool {
        let mut setup = self.end.setup();
        setup.board[at.index()] = None;
        setup.validate().is_ok_and(|position| !position.legal_moves().is_empty())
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
