//! The names of mates.

use chuhe_study::mates::NamedMate;

use crate::text::Text;

/// What a mate is called. One with no name of its own is a checkmate.
pub fn mate(name: Option<NamedMate>) -> String {
    let Some(name) = name else { return Text::MatePlain.get() };
    match name {
        NamedMate::Stalemate => Text::MateStalemate,
        NamedMate::HorseCannon => Text::ThemeHorseCannon,
        NamedMate::ChariotAndCannons => Text::MateChariotAndCannons,
        NamedMate::DoubleCannon => Text::ThemeDoubleCannon,
        NamedMate::Smothered => Text::ThemeSmothered,
        NamedMate::HeavenEarth => Text::ThemeHeavenEarth,
        NamedMate::IronBolt => Text::ThemeIronBolt,
        NamedMate::DoubleHorse => Text::MateDoubleHorse,
        NamedMate::SpringHorse => Text::MateSpringHorse,
        NamedMate::OctagonHorse => Text::MateOctagonHorse,
        NamedMate::TroughHorse => Text::ThemeTroughHorse,
        NamedMate::CornerHorse => Text::ThemeCornerHorse,
        NamedMate::AnglerHorse => Text::ThemeAnglerHorse,
        NamedMate::FlankTiger => Text::ThemeFlankTiger,
        NamedMate::TwoGhosts => Text::MateTwoGhosts,
        NamedMate::SoldierOnThrone => Text::MateSoldierOnThrone,
        NamedMate::ThroatCut => Text::ThemeThroatCut,
        NamedMate::DoubleChariot => Text::ThemeDoubleChariot,
        NamedMate::Stifled => Text::MateStifled,
        NamedMate::FacingGenerals => Text::ThemeFacingGenerals,
        NamedMate::DoubleCheck => Text::ThemeDoubleCheck,
    }
    .get()
}
