//! Themes, and what is right or wrong with a move, in the player's language.

use chuhe_records::Notation;
use chuhe_study::exercise::{Attempt, Exercise, Goal, GuessMerit, MoveFault, Theme};
use chuhe_study::puzzles::PuzzleRating;

use crate::text::Text;
use crate::words;

pub fn rating(rating: PuzzleRating) -> String {
    let text =
        if rating.is_provisional { Text::PuzzleRatingProvisional } else { Text::PuzzleRating };
    text.with_number(rating.points.into())
}

pub fn theme(theme: Theme) -> String {
    match theme {
        Theme::CheckAndTake => Text::ThemeCheckAndTake,
        Theme::Fork => Text::ThemeFork,
        Theme::Sacrifice => Text::ThemeSacrifice,
        Theme::Material => Text::ThemeMaterial,
        Theme::Mate1 | Theme::Mate2 | Theme::Mate3 | Theme::Mate4 | Theme::Mate5 => {
            return Text::ThemeMate.with_number(theme as usize - Theme::Mate1 as usize + 1);
        }
        _ => return words::mate(theme.mate()),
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
pub fn fault(attempt: &Attempt, ply: usize, fault: MoveFault, notation: Notation) -> String {
    let (game, side) = (attempt.game(), words::side(!attempt.side()));
    let reply = game.plies().get(ply + 1);
    let reply = reply.map(|reply| notation.write(game.truncated(ply + 1).position(), reply.mv));
    let (text, detail) = match fault {
        MoveFault::Astray => return Text::ExerciseAstray.get(),
        MoveFault::GameOver => {
            return game.verdict().map(|it| words::outcome((&it).into())).unwrap_or_default();
        }
        MoveFault::Mated(1) => (Text::ExerciseMates, String::new()),
        MoveFault::Mated(moves) => (Text::ExerciseMated, moves.to_string()),
        MoveFault::Loses(piece) => (Text::ExerciseLoses, words::role(piece)),
        MoveFault::Lets if attempt.task().goal == Goal::Mate => {
            (Text::ExerciseEscapes, String::new())
        }
        MoveFault::Lets => (Text::ExerciseWeaker, String::new()),
    };
    text.with(&[&side, &reply.unwrap_or_default(), &detail])
}

/// How a guess compares with the move that was `played`, with its points.
pub fn merit(merit: GuessMerit, guess: Option<String>, played: &str) -> String {
    let Some(guess) = guess else { return Text::GuessShown.with(&[played]) };
    let texts = [
        Text::GuessSame,
        Text::GuessBetter,
        Text::GuessEqual,
        Text::GuessPlayable,
        Text::GuessPoor,
    ];
    format!("{} +{}", texts[merit as usize].with(&[played, &guess]), merit.points())
}
