//! What is said of a slip, and of a good move.

use chuhe_rules::{Role, Side, Variant};
use chuhe_study::chances::Severity;
use chuhe_study::line::write_line;
use chuhe_study::review::{Advantage, Harm, KnownPiece, Merit, Praise, Review, Slip, Tactic};

use crate::app::App;
use crate::text::Text;
use crate::words::{role, side};

/// What so bad a move is called.
pub fn severity_name(severity: Severity) -> String {
    [Text::ReviewInaccuracy, Text::ReviewMistake, Text::ReviewBlunder][severity as usize].get()
}

/// What the stylesheet calls it.
pub fn severity_class(severity: Severity) -> &'static str {
    ["inaccuracy", "mistake", "blunder"][severity as usize]
}

/// The game's move after so many plies, with its number.
pub fn played_move(review: &Review, ply: usize) -> String {
    let (before, mv) = (review.game().truncated(ply), review.game().plies()[ply].mv);
    write_line(before.position(), &[mv], App::get().notation(), true)
}

fn known_name(piece: KnownPiece) -> String {
    match piece {
        KnownPiece::FaceUp(piece) => role(piece),
        KnownPiece::FaceDown => Text::JieqiFaceDown.get(),
        KnownPiece::Turned => Text::RevealTurnedPiece.get(),
    }
}

/// How the `winner` takes one piece, perhaps a guard of the palace, with another.
fn loss(winner: Side, [taken, by]: [String; 2], is_guard: bool, tactic: Tactic) -> String {
    let (text, third) = match tactic {
        Tactic::Fork(other) => (Text::LossFork, Some(other)),
        Tactic::Pin(behind) => (Text::LossPin, Some(behind)),
        Tactic::Skewer(front) => (Text::LossSkewer, Some(front)),
        Tactic::Uncovered(mover) => (Text::LossUncovered, Some(mover)),
        Tactic::Ignored => (Text::LossIgnored, None),
        Tactic::Exchange => (Text::LossExchange, None),
        _ if is_guard => (Text::LossPalace, None),
        Tactic::Unguarded => (Text::LossUnguarded, None),
        Tactic::Trapped => (Text::LossTrapped, None),
        Tactic::Check => (Text::LossCheck, None),
        Tactic::Plain => (Text::LossPlain, None),
    };
    capitalised(&text.with(&[&side(winner), &by, &taken, &third.map(role).unwrap_or_default()]))
}

/// A Vietnamese sentence may begin with the words for a face-down piece, which are no name.
fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// What a move lets the `winner` gain.
pub fn allowed(winner: Side, gain: &Advantage) -> String {
    let name = side(winner);
    match *gain {
        Advantage::Material { taken, by, tactic, .. } => {
            let is_guard = matches!(taken.role, Role::Advisor | Role::Elephant);
            loss(winner, [taken, by].map(role), is_guard, tactic)
        }
        Advantage::HollowCannon => Text::AllowsHollowCannon.with(&[&name]),
        Advantage::Checks(count) => Text::AllowsChecks.with(&[&name, &count.to_string()]),
        Advantage::Invasion(piece) => Text::AllowsInvasion.with(&[&name, &role(piece)]),
        Advantage::Crossing(piece) => Text::AllowsCrossing.with(&[&name, &role(piece)]),
        Advantage::Tempo(piece) => Text::AllowsTempo.with(&[&name, &role(piece)]),
    }
}

/// What the move `better` would have done.
fn missed(better: &str, gain: &Advantage) -> String {
    match *gain {
        Advantage::Material { taken, tactic, .. } => {
            let text = match tactic {
                Tactic::Fork(_) => Text::MissesFork,
                Tactic::Pin(_) => Text::MissesPin,
                Tactic::Skewer(_) => Text::MissesSkewer,
                Tactic::Uncovered(_) => Text::MissesUncovered,
                Tactic::Trapped => Text::MissesTrap,
                _ => Text::MissesGain,
            };
            text.with(&[better, &role(taken)])
        }
        Advantage::HollowCannon => Text::MissesHollowCannon.with(&[better]),
        Advantage::Checks(count) => Text::MissesChecks.with(&[better, &count.to_string()]),
        Advantage::Invasion(piece) => Text::MissesInvasion.with(&[better, &role(piece)]),
        Advantage::Crossing(piece) => Text::MissesCrossing.with(&[better, &role(piece)]),
        Advantage::Tempo(piece) => Text::MissesTempo.with(&[better, &role(piece)]),
    }
}

/// What the winner of a piece gives for it, if anything.
fn price(harm: &Harm) -> Option<String> {
    let (text, paid) = match harm {
        Harm::Allows(Advantage::Material { paid, .. }) => (Text::LossReturn, paid),
        Harm::Misses(Advantage::Material { paid, .. }) => (Text::MissesPrice, paid),
        _ => return None,
    };
    let list =
        paid.iter().copied().map(role).reduce(|list, next| Text::ReviewAnd.with(&[&list, &next]));
    Some(text.with(&[&list?]))
}

/// What a slip does. Where that is too little to account for its grade, the chances follow.
pub fn slip_reason(review: &Review, slip: &Slip) -> String {
    let before = review.game().truncated(slip.ply);
    let first = &slip.better[..slip.better.len().min(1)];
    let better = write_line(before.position(), first, App::get().notation(), false);
    let harm = match slip.harm {
        Harm::Forfeits => Text::HarmForfeits.get(),
        Harm::AllowsMate(moves) => Text::HarmAllowsMate.with_number(moves as usize),
        Harm::MissesMate(moves) => Text::HarmMissesMate.with(&[&moves.to_string(), &better]),
        // Advisors and elephants roam there, so losing one breaks no palace.
        Harm::Allows(Advantage::Material { taken, by, tactic, .. })
            if before.variant() == Variant::Jieqi =>
        {
            loss(!slip.side, [taken, by].map(role), false, tactic)
        }
        Harm::Drops(grab) => {
            loss(!slip.side, [grab.taken, grab.by].map(known_name), false, grab.tactic)
        }
        Harm::Overlooks(grab) => Text::MissesGain.with(&[&better, &known_name(grab.taken)]),
        Harm::Allows(ref gain) => allowed(!slip.side, gain),
        Harm::Misses(ref gain) => missed(&better, gain),
        Harm::LetsWinGo => Text::HarmLetsWinGo.with(&[&better]),
        Harm::Undeveloped => Text::HarmUndeveloped.with(&[&better]),
        Harm::Weakens => Text::HarmWeakens.with(&[&better]),
    };
    let [from, to] = slip.chances.map(|percent| percent.to_string());
    let fall =
        if review.has_hindsight(slip.ply) { Text::LuckExpectedChances } else { Text::HarmChances };
    let chances = slip.harm.is_slight().then(|| fall.with(&[&side(slip.side), &from, &to]));
    let sentences = [Some(harm), price(&slip.harm), chances];
    Vec::from_iter(sentences.into_iter().flatten()).join(&Text::ReviewSpace.get())
}

/// What so good a move is called.
pub fn praise_name(merit: Merit) -> String {
    match merit {
        Merit::Sacrifice(_) => Text::ThemeSacrifice,
        Merit::OnlyMove => Text::MeritOnly,
        Merit::Punishes => Text::MeritGood,
    }
    .get()
}

/// What is good about it.
pub fn praise_reason(review: &Review, praise: &Praise) -> String {
    match praise.merit {
        Merit::Sacrifice(piece) => Text::PraiseSacrifice.with(&[&side(praise.side), &role(piece)]),
        Merit::OnlyMove => Text::PraiseOnly.get(),
        Merit::Punishes => Text::PraisePunishes.with(&[&played_move(review, praise.ply - 1)]),
    }
}
