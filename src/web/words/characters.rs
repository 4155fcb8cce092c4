//! The names of the computer's characters.

use chuhe_uci::Character;

use crate::text::Text;

/// In the order of [`Character::ALL`].
const NAMES: [Text; Character::ALL.len()] = [
    Text::NameSchoolchild,
    Text::NamePaperboy,
    Text::NameFlowerSeller,
    Text::NameApprentice,
    Text::NamePostman,
    Text::NameFerryman,
    Text::NameTeaSeller,
    Text::NameNoodleCook,
    Text::NameBarber,
    Text::NameAngler,
    Text::NameBlacksmith,
    Text::NameBookkeeper,
    Text::NameWatchman,
    Text::NameParkRegular,
    Text::NameTailor,
    Text::NameClubPlayer,
    Text::NameHerbalist,
    Text::NameTeacher,
    Text::NameClubChampion,
    Text::NameWanderer,
    Text::NameIronWall,
    Text::NameHermit,
    Text::NameSwiftBlade,
    Text::NameImmortal,
];

pub fn character(character: Character) -> String {
    NAMES[character as usize].get()
}
