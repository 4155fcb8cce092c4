//! Recognises the classic mates by what each piece does in them, on either wing and for either side.

use chuhe_rules::{Bitboard, Game, Move, Ply, Position, Role, Side, Square, general_steps};
use strum::VariantArray;

/// A mate that players know by name. Where several fit, the first is the one that they would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum NamedMate {
    /// 困毙: there is no check, and no move either.
    Stalemate,
    /// 马后炮: a cannon mates over the horse that hems the general in.
    HorseCannon,
    /// 夹车炮: a chariot and both cannons mate along the ranks from one wing.
    ChariotAndCannons,
    /// 重炮: one cannon mates over the other.
    DoubleCannon,
    /// 闷宫: a cannon mates over an advisor, and the general's own pieces wall it in.
    Smothered,
    /// 天地炮: cannons on the central file and the back rank pin the guards.
    HeavenEarth,
    /// 铁门栓: a central cannon pins the guards, and a chariot or soldier mates beside the general.
    IronBolt,
    /// 双马饮泉: one horse mates while the other bars the way out.
    DoubleHorse,
    /// 拔簧马: a chariot steps off a horse's leg, and the horse mates.
    SpringHorse,
    /// 八角马: a horse holds the general in the opposite corner of the palace.
    OctagonHorse,
    /// 卧槽马: a horse before the elephant's home checks the general, or keeps it out.
    TroughHorse,
    /// 挂角马: the same from an upper corner of the palace.
    CornerHorse,
    /// 钓鱼马: a chariot mates with a horse two points before the elephant's home.
    AnglerHorse,
    /// 侧面虎: the same with the horse one point further back.
    FlankTiger,
    /// 二鬼拍门: two soldiers in the palace, of which one mates.
    TwoGhosts,
    /// 小鬼坐龙廷: a soldier in the palace's centre holds the general in a corner.
    SoldierOnThrone,
    /// 大刀剜心: a chariot breaks in by taking the central advisor.
    ThroatCut,
    /// 双车错: one chariot mates while the other bars the way out.
    DoubleChariot,
    /// 闷杀: the general's own pieces leave it no step out of the line of check.
    Stifled,
    /// 白脸将: only the facing rule keeps the general from stepping aside.
    FacingGenerals,
    /// 双将: two pieces mate at once.
    DoubleCheck,
}

/// A position in which the side to move has no move, with the combination that led to it.
pub struct Mate<'a> {
    end: &'a Position,
    /// The winner moves first and last.
    combination: &'a [Ply],
    winner: Side,
    /// The loser's.
    general: Square,
}

impl<'a> Mate<'a> {
    /// The mate that ends a game, if one does. Its combination is the last run of checks.
    pub fn ending(game: &'a Game) -> Option<Mate<'a>> {
        let plies = game.plies();
        let checks = plies.iter().rev().step_by(2).take_while(|ply| ply.check).count();
        Mate::after(game.position(), &plies[plies.len() - (2 * checks).saturating_sub(1)..])
    }

    /// The mate in that position, if there is one.
    pub(crate) fn after(end: &'a Position, combination: &'a [Ply]) -> Option<Mate<'a>> {
        let (winner, general) = (!end.turn(), end.general(end.turn()));
        end.legal_moves().is_empty().then_some(Mate { end, combination, winner, general })
    }

    /// What it is called, if it has a name.
    pub fn name(&self) -> Option<NamedMate> {
        NamedMate::VARIANTS.iter().copied().find(|&name| self.is(name))
    }

    /// The winner's pieces that make it.
    pub fn makers(&self) -> Vec<Square> {
        let takes_part = |&at: &Square| match self.end.piece_at(at).map(|piece| piece.role) {
            Some(Role::General) => self.is(NamedMate::FacingGenerals),
            Some(Role::Horse) if self.hems_in(at) => true,
            _ => self.takes_part(at),
        };
        self.end.side(self.winner).into_iter().filter(takes_part).collect()
    }

    /// Whether it fits that name.
    pub fn is(&self, name: NamedMate) -> bool {
        let by = |role| !self.checkers(role).is_empty();
        let (file, rank) = (Bitboard::file_of(self.general), Bitboard::rank_of(self.general));
        match name {
            NamedMate::Stalemate => !self.end.in_check(),
            NamedMate::HorseCannon => self
                .screen(self.winner, Role::Horse)
                .is_some_and(|horse| Bitboard::between(horse, self.general).len() == 1),
            NamedMate::ChariotAndCannons => self.all_checkers().meets(rank) && self.storms_a_wing(),
            NamedMate::DoubleCannon => self.screen(self.winner, Role::Cannon).is_some(),
            NamedMate::Smothered => self
                .screen(!self.winner, Role::Advisor)
                .filter(|&advisor| !self.end.face_down().contains(advisor))
                .is_some_and(|advisor| self.can_only_flee_from(advisor)),
            NamedMate::HeavenEarth => self.is_bolted_in() && self.pins(rank),
            NamedMate::IronBolt => self.is_bolted_in() && self.all_checkers().meets(rank),
            NamedMate::DoubleHorse => by(Role::Horse) && self.count_needed(Role::Horse) == 2,
            NamedMate::SpringHorse => {
                let last = self.combination.last();
                by(Role::Horse) && last.is_some_and(|ply| ply.piece.role == Role::Chariot)
            }
            NamedMate::OctagonHorse => self.own(Role::Horse).into_iter().any(|at| {
                at.is_in_palace(!self.winner)
                    && at.file().abs_diff(self.general.file()) == 2
                    && at.rank().abs_diff(self.general.rank()) == 2
                    && self.hems_in(at)
            }),
            NamedMate::TroughHorse => self.horses_at(Square::C8).any(|at| self.hems_in(at)),
            NamedMate::CornerHorse => self.horses_at(Square::D7).any(|at| self.hems_in(at)),
            NamedMate::AnglerHorse => {
                by(Role::Chariot) && self.horses_at(Square::C7).any(|at| self.needs(at))
            }
            NamedMate::FlankTiger => {
                by(Role::Chariot) && self.horses_at(Square::C6).any(|at| self.needs(at))
            }
            NamedMate::TwoGhosts => {
                let soldiers = self.own(Role::Soldier).into_iter();
                let ghosts = soldiers.filter(|at| at.is_in_palace(!self.winner));
                by(Role::Soldier) && ghosts.filter(|&at| self.takes_part(at)).count() > 1
            }
            NamedMate::SoldierOnThrone => {
                let throne = Square::E8.relative_to(self.winner);
                self.own(Role::Soldier).contains(throne)
                    && !(file | rank).contains(throne)
                    && self.needs(throne)
            }
            NamedMate::ThroatCut => self.combination.iter().rev().step_by(2).skip(1).any(|ply| {
                ply.piece.role == Role::Chariot
                    && ply.mv.to.relative_to(self.winner) == Square::E8
                    && ply.captured().is_some_and(|piece| piece.role == Role::Advisor)
            }),
            NamedMate::DoubleChariot => {
                let others = self.own(Role::Chariot) & !self.checkers(Role::Chariot);
                let bars = |at| self.end.occupancy().chariot_attacks(at).meets(self.flights());
                by(Role::Chariot) && others.into_iter().any(|at| bars(at) && self.needs(at))
            }
            NamedMate::Stifled => {
                self.all_checkers().into_iter().any(|at| self.can_only_flee_from(at))
            }
            NamedMate::FacingGenerals => {
                (self.flights() & !self.end.occupied()).into_iter().any(|to| {
                    self.end.checkers_after(!self.winner, Move::new(self.general, to))
                        == self.own(Role::General)
                })
            }
            NamedMate::DoubleCheck => self.all_checkers().len() > 1,
        }
    }

    fn own(&self, role: Role) -> Bitboard {
        self.end.pieces(self.winner, role)
    }

    fn all_checkers(&self) -> Bitboard {
        self.end.checkers(!self.winner)
    }

    fn checkers(&self, role: Role) -> Bitboard {
        self.all_checkers() & self.own(role)
    }

    /// The points beside the general that its own pieces leave free.
    fn flights(&self) -> Bitboard {
        general_steps(self.general) & !self.end.side(!self.winner)
    }

    /// Whether the general has no step but straight away from that point.
    fn can_only_flee_from(&self, point: Square) -> bool {
        self.flights().into_iter().all(|to| Bitboard::between(to, point).contains(self.general))
    }

    /// Whether a central cannon pins the guards of a general at home, and a chariot or a soldier
    /// mates from the next point.
    fn is_bolted_in(&self) -> bool {
        let hand_to_hand = self.checkers(Role::Chariot) | self.checkers(Role::Soldier);
        self.general.relative_to(self.winner) == Square::E9
            && self.pins(Bitboard::file_of(self.general))
            && hand_to_hand.meets(general_steps(self.general))
    }

    /// Whether both cannons and a chariot stand on one side of the general, level with the palace,
    /// and the mate takes both kinds.
    fn storms_a_wing(&self) -> bool {
        [-1, 1].into_iter().any(|wing: i8| {
            let on_wing = move |role| {
                self.own(role).into_iter().filter(move |at| {
                    at.relative_to(self.winner).rank() >= 7
                        && at.file().cmp(&self.general.file()) as i8 == wing
                })
            };
            on_wing(Role::Cannon).count() == 2
                && on_wing(Role::Cannon).any(|at| self.takes_part(at))
                && on_wing(Role::Chariot).any(|at| self.takes_part(at))
        })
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

    /// The winner's horses on a point, as Red would name it, or on its mirror image.
    fn horses_at(&self, point: Square) -> impl Iterator<Item = Square> {
        let points = [point, point.mirrored()].map(|point| point.relative_to(self.winner));
        points.into_iter().filter(|&at| self.own(Role::Horse).contains(at))
    }

    /// Whether a horse attacks the general, or a point that it could step to.
    fn hems_in(&self, horse: Square) -> bool {
        self.end.occupancy().horse_attacks(horse).meets(self.flights() | Bitboard::of(self.general))
    }

    fn takes_part(&self, at: Square) -> bool {
        self.all_checkers().contains(at) || self.needs(at)
    }

    fn count_needed(&self, role: Role) -> usize {
        self.own(role).into_iter().filter(|&at| self.takes_part(at)).count()
    }

    /// Whether there would be no mate without the piece on that point.
    fn needs(&self, at: Square) -> bool {
        let mut setup = self.end.setup();
        setup.board[at.index()] = None;
        setup.jieqi.iter_mut().for_each(|hidden| hidden.face_down &= !Bitboard::of(at));
        setup.validate().is_ok_and(|position| !position.legal_moves().is_empty())
    }
}
