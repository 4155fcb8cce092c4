//! How each character likes to play.

use crate::Character;

/// How a character likes to open. Black plays the same move where the book has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FavouriteOpening {
    /// 中炮.
    CentralCannon,
    /// 过宫炮.
    CrossPalaceCannon,
    /// 士角炮.
    CornerCannon,
    /// 飞相.
    Elephant,
    /// 起马, and the screen horses.
    Horse,
    /// 仙人指路.
    Soldier,
}

/// What a character values beyond its true worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    /// Pieces across the river, and near the other palace.
    Attack,
    /// Fewer pieces on the board.
    Exchanges,
    /// Its guards, and a quiet home.
    Defence,
}

/// An opening and a taste.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayingStyle {
    /// How it opens.
    pub opening: FavouriteOpening,
    /// What it plays for afterwards.
    pub taste: Taste,
}

impl Character {
    /// Its style. Full strength has none.
    pub fn style(self) -> Option<PlayingStyle> {
        use FavouriteOpening::{
            CentralCannon, CornerCannon, CrossPalaceCannon, Elephant, Horse, Soldier,
        };
        use Taste::{Attack, Defence, Exchanges};
        let (opening, taste) = match self {
            Character::Schoolchild => (Soldier, Exchanges),
            Character::Paperboy => (Horse, Attack),
            Character::FlowerSeller => (Elephant, Defence),
            Character::Apprentice => (CentralCannon, Exchanges),
            Character::Postman => (Soldier, Attack),
            Character::Ferryman => (CrossPalaceCannon, Exchanges),
            Character::TeaSeller => (Horse, Defence),
            Character::NoodleCook => (CentralCannon, Attack),
            Character::Barber => (CornerCannon, Exchanges),
            Character::Angler => (Elephant, Defence),
            Character::Blacksmith => (CrossPalaceCannon, Attack),
            Character::Bookkeeper => (Soldier, Exchanges),
            Character::Watchman => (CornerCannon, Defence),
            Character::ParkRegular => (CentralCannon, Attack),
            Character::Tailor => (Horse, Exchanges),
            Character::ClubPlayer => (Soldier, Attack),
            Character::Herbalist => (Elephant, Defence),
            Character::Teacher => (CentralCannon, Exchanges),
            Character::ClubChampion => (Horse, Defence),
            Character::Wanderer => (CrossPalaceCannon, Attack),
            Character::IronWall => (Elephant, Defence),
            Character::Hermit => (Soldier, Exchanges),
            Character::SwiftBlade => (CentralCannon, Attack),
            Character::Immortal => return None,
        };
        Some(PlayingStyle { opening, taste })
    }
}
