//! Themes, and what is right or wrong with a solver's move.

use chuhe_model::attempt::{Attempt, Fault, Goal};
use chuhe_model::puzzles::Theme;
use chuhe_records::Notation;

use crate::text::Text;

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::HorseCannon => Text::ThemeHorseCannon,
        Theme::DoubleCannon => Text::ThemeDoubleCannon,
        Theme::Smothered => Text::ThemeSmothered,
        Theme::HeavenEarth => Text::ThemeHeavenEarth,
        Theme::IronBolt => Text::ThemeIronBolt,
        Theme::TroughHorse => Text::ThemeTroughHorse,
        Theme::CornerHorse => Text::ThemeCornerHorse,
        Theme::AnglerHorse => Text::ThemeAnglerHorse,
        Theme::FlankTiger => Text::ThemeFlankTiger,
        Theme::DoubleChariot => Text::ThemeDoubleChariot,
        Theme::ThroatCut => Text::ThemeThroatCut,
        Theme::FacingGenerals => Text::ThemeFacingGenerals,
        Theme::DoubleCheck => Text::ThemeDoubleCheck,
        Theme::CheckAndTake => Text::ThemeCheckAndTake,
        Theme::Fork => Text::ThemeFork,
        Theme::Sacrifice => Text::ThemeSacrifice,
        Theme::Material => Text::ThemeMaterial,
        Theme::Mate1 | Theme::Mate2 | Theme::Mate3 | Theme::Mate4 | Theme::Mate5 => {
            return Text::ThemeMate.with_number(theme as usize - Theme::Mate1 as usize + 1);
        }
    }
    .get()
}

/// Names the pattern that the player has made, which need not be the solution's.
pub fn solved(attempt: &Attempt) -> String {
    match Theme::of(attempt.game()).into_iter().find(|theme| theme.is_pattern()) {
        Some(pattern) => Text::PuzzleSolvedBy.with(&[&theme(pattern)]),
        None => Text::PuzzleSolved.get(),
    }
}

/// Why the move at that ply is wrong.
pub fn fault(attempt: &Attempt, ply: usize, fault: Fault, notation: Notation) -> String {
    let (game, side) = (attempt.game(), super::side(!attempt.solver()));
    let reply = game.plies().get(ply + 1);
    let reply = reply.map(|reply| notation.write(game.truncated(ply + 1).position(), reply.mv));
    let (text, detail) = match fault {
        Fault::Astray => return Text::ExerciseAstray.get(),
        Fault::GameOver => {
            return game.verdict().map(|it| super::outcome((&it).into())).unwrap_or_default();
        }
        Fault::Mated(1) => (Text::ExerciseMates, String::new()),
        Fault::Mated(moves) => (Text::ExerciseMated, moves.to_string()),
        Fault::Loses(piece) => (Text::ExerciseLoses, super::role(piece)),
        Fault::Lets if attempt.task().goal == Goal::Mate => (Text::ExerciseEscapes, String::new()),
        Fault::Lets => (Text::ExerciseWeaker, String::new()),
    };
    text.with(&[&side, &reply.unwrap_or_default(), &detail])
}
