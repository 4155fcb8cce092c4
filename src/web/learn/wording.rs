//! Themes, and what is right or wrong with a move, in the player's language.

use chuhe_records::Notation;
use chuhe_study::exercise::{
    Attempt, Exercise, Goal, GuessMerit, LessonFault, MoveFault, OnlyMove, Theme,
};
use chuhe_study::puzzles::PuzzleRating;

use super::ending;
use crate::analysis::allowed;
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
        Theme::LongMate => Text::ThemeLongMate,
        Theme::Combination => Text::ThemeCombination,
        Theme::QuietMove => Text::ThemeQuietMove,
        Theme::OnlyDefence => Text::ThemeOnlyDefence,
        Theme::OnlyDraw => Text::ThemeOnlyDraw,
        Theme::OnlyWin => Text::ThemeOnlyWin,
        Theme::Mate1 | Theme::Mate2 | Theme::Mate3 | Theme::Mate4 | Theme::Mate5 => {
            return Text::ThemeMate.with_number(theme as usize - Theme::Mate1 as usize + 1);
        }
        _ => return words::mate(theme.mate()),
    }
    .get()
}

/// Names the pattern that the player has made, which need not be the solution's.
pub fn solved(attempt: &Attempt) -> String {
    if let Goal::Only(aim) = attempt.task().goal {
        return [Text::PuzzleDefended, Text::PuzzleDrawn, Text::PuzzleWon][aim as usize].get();
    }
    match Theme::of(attempt.game()).into_iter().find(|theme| theme.is_pattern()) {
        Some(pattern) => Text::PuzzleSolvedBy.with(&[&theme(pattern)]),
        None => Text::PuzzleSolved.get(),
    }
}

fn lesson_fault(attempt: &Attempt, fault: LessonFault, played: &str, reply: &str) -> String {
    let off_topic = |text: Text, piece| text.with(&[played, &words::role(piece)]);
    let (text, piece) = match fault {
        LessonFault::OtherPiece(piece) => return off_topic(Text::WrongOtherPiece, piece),
        LessonFault::OtherOfKind(piece) => return off_topic(Text::WrongOtherOfKind, piece),
        LessonFault::OtherPoint(piece) => return off_topic(Text::WrongOtherPoint, piece),
        LessonFault::Concedes => {
            return attempt
                .conceded()
                .map(|gain| allowed(!attempt.side(), gain))
                .unwrap_or_default();
        }
        LessonFault::Corrected => return Text::ExerciseAstray.get(),
        LessonFault::TakesGeneral => (Text::WrongTakesGeneral, None),
        LessonFault::NoCheck => (Text::WrongNoCheck, None),
        LessonFault::GeneralFlees => (Text::WrongGeneralFlees, None),
        LessonFault::CheckParried => (Text::WrongCheckParried, None),
        LessonFault::CheckerTaken(piece) => (Text::WrongCheckerTaken, Some(piece)),
        LessonFault::LeavesMove => (Text::WrongLeavesMove, None),
        LessonFault::Slower => (Text::WrongSlower, None),
        LessonFault::LetsOff(piece) => (Text::WrongLetsOff, Some(piece)),
    };
    text.with(&[&words::side(!attempt.side()), reply, &piece.map(words::role).unwrap_or_default()])
}

/// Why the move at that ply is wrong.
pub fn fault(attempt: &Attempt, ply: usize, fault: MoveFault, notation: Notation) -> String {
    let (game, side) = (attempt.game(), words::side(!attempt.side()));
    let written = |ply: usize| {
        let mv = game.plies().get(ply).map(|it| it.mv);
        mv.map(|mv| notation.write(game.truncated(ply).position(), mv)).unwrap_or_default()
    };
    let (text, detail) = match fault {
        MoveFault::Astray => return Text::ExerciseAstray.get(),
        MoveFault::Lesson(fault) => {
            return lesson_fault(attempt, fault, &written(ply), &written(ply + 1));
        }
        MoveFault::Ending(fault) => return ending::fault(fault, &written(ply + 1)),
        MoveFault::GameOver => return words::game_over(game),
        MoveFault::Mated(1) => (Text::ExerciseMates, String::new()),
        MoveFault::Mated(moves) => (Text::ExerciseMated, moves.to_string()),
        MoveFault::Loses(piece) => (Text::ExerciseLoses, words::role(piece)),
        MoveFault::Lets => {
            let text = match attempt.task().goal {
                Goal::Mate | Goal::MateInTime => Text::ExerciseEscapes,
                Goal::Win | Goal::Only(OnlyMove::Win) => Text::PuzzleWinGone,
                Goal::Only(_) => Text::PuzzleNotHeld,
                _ => Text::ExerciseWeaker,
            };
            (text, String::new())
        }
    };
    text.with(&[&side, &written(ply + 1), &detail])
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
