//! The characters that the computer plays as. The page has their names, and the engine their play.

use chuhe_rules::Variant;
use strum::{IntoStaticStr, VariantArray};

/// An opponent, known by a trade or a nickname. They are in order of strength, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "each is only a name")]
pub enum Character {
    Schoolchild,
    Paperboy,
    FlowerSeller,
    Apprentice,
    Postman,
    Ferryman,
    TeaSeller,
    NoodleCook,
    Barber,
    Angler,
    Blacksmith,
    Bookkeeper,
    Watchman,
    ParkRegular,
    Tailor,
    ClubPlayer,
    Herbalist,
    Teacher,
    ClubChampion,
    Wanderer,
    IronWall,
    Hermit,
    SwiftBlade,
    Immortal,
}

/// Players' ratings are computed from these, so a change to the engine must not move them.
const RATINGS: [u16; Character::ALL.len()] = [
    400, 510, 630, 740, 880, 1020, 1160, 1280, 1410, 1540, 1660, 1780, 1910, 2030, 2180, 2340,
    2490, 2630, 2780, 3010, 3240, 3540, 3730, 3920,
];

/// Those that play jieqi: the levels, but for the Hermit, who is not measurably stronger there than the Iron Wall.
const JIEQI_CHARACTERS: [Character; 9] = {
    let [a, b, c, d, e, f, g, h, _, top] = Character::LEVELS;
    [a, b, c, d, e, f, g, h, top]
};

/// Their ratings at jieqi, where luck narrows the gaps. `chuhe-tools ladder` measures those.
const JIEQI_RATINGS: [u16; JIEQI_CHARACTERS.len()] =
    [400, 600, 860, 1080, 1200, 1360, 1500, 1680, 1880];

impl Character {
    /// Every one, weakest first.
    pub const ALL: &[Character] = Character::VARIANTS;

    /// Those that are levels 1 to 10.
    pub const LEVELS: [Character; 10] = [
        Character::Schoolchild,
        Character::Apprentice,
        Character::TeaSeller,
        Character::Blacksmith,
        Character::ParkRegular,
        Character::ClubPlayer,
        Character::ClubChampion,
        Character::IronWall,
        Character::Hermit,
        Character::TOP,
    ];

    /// Full strength. It alone is limited by time, so the others play the same on a slow phone.
    pub const TOP: Character = Character::Immortal;

    /// Whom a player meets until they choose, and whose equal they are first taken for.
    pub const USUAL: Character = Character::TeaSeller;

    /// Its name in links and in UCI, such as `tea-seller`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one of that name.
    pub fn from_name(name: &str) -> Option<Character> {
        Character::ALL.iter().copied().find(|character| character.name() == name)
    }

    /// The one that is that level, from 1 to 10.
    pub fn of_level(level: u8) -> Option<Character> {
        Character::LEVELS.get(usize::from(level).checked_sub(1)?).copied()
    }

    /// The level that it is, unless it stands between two.
    pub fn level(self) -> Option<u8> {
        Character::LEVELS.contains(&self).then(|| self.level_reached())
    }

    /// The highest level that is no stronger.
    pub fn level_reached(self) -> u8 {
        Character::LEVELS.iter().filter(|&&level| level <= self).count() as u8
    }

    /// Its strength in Elo on the app's own scale, where level 1 is 400. It is no federation's rating.
    pub fn rating(self) -> u16 {
        RATINGS[self as usize]
    }

    /// Those that are offered in that variant, weakest first.
    pub fn of_variant(variant: Variant) -> &'static [Character] {
        match variant {
            Variant::Xiangqi => Character::ALL,
            Variant::Jieqi => &JIEQI_CHARACTERS,
        }
    }

    /// Who plays that variant for it: itself if it is offered there, or else the nearest in strength.
    pub fn nearest_in(self, variant: Variant) -> Character {
        let mut nearest = self;
        let mut least = u16::MAX;
        for &other in Character::of_variant(variant) {
            let distance = other.rating().abs_diff(self.rating());
            if distance < least {
                (nearest, least) = (other, distance);
            }
        }
        nearest
    }

    /// The strength of [`Character::nearest_in`] that variant. Each variant's scale starts at 400.
    pub fn rating_in(self, variant: Variant) -> u16 {
        match variant {
            Variant::Xiangqi => self.rating(),
            Variant::Jieqi => {
                let nearest = self.nearest_in(variant);
                JIEQI_RATINGS[JIEQI_CHARACTERS.iter().filter(|&&it| it < nearest).count()]
            }
        }
    }

    /// Whether it knows the basic endings, and when a game is lost.
    pub fn is_seasoned(self) -> bool {
        self >= Character::ClubPlayer
    }
}
