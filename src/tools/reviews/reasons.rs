//! Counts the mistakes and blunders that are given a reason.

use std::collections::BTreeMap;
use std::fmt::Debug;

use chuhe_study::chances::Severity;
use chuhe_study::review::{Advantage, Harm, Review, Slip};

use super::sample::PlayedBy;
use super::share;
use crate::games::written;

fn mistakes(review: &Review) -> impl Iterator<Item = Slip> + use<> {
    review.slips().into_iter().filter(|slip| slip.severity >= Severity::Mistake)
}

fn variant(value: &dyn Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

fn kind(harm: &Harm) -> String {
    match harm {
        Harm::Allows(Advantage::Material { tactic, .. }) => format!("Allows {}", variant(tactic)),
        Harm::Allows(gain) | Harm::Misses(gain) => format!("{} {}", variant(harm), variant(gain)),
        _ => variant(harm),
    }
}

/// A row for each: the position, the move with its refutation, the better line, and the verdict.
pub fn list(by: PlayedBy, review: &Review) {
    for Slip { ply, refutation, better, chances, severity, harm, .. } in mistakes(review) {
        let (before, played) = (review.game().truncated(ply), review.game().plies()[ply].mv);
        let lines = format!("{played} {}\t{}", written(refutation), written(better));
        println!("{by:?}\t{}\t{lines}\t{chances:?} {severity:?}\t{harm:?}", before.position());
    }
}

pub fn print(reviews: &[(PlayedBy, Review)]) {
    let slips = reviews.iter().flat_map(|(by, review)| mistakes(review).map(move |it| (by, it)));
    let slips = Vec::from_iter(slips);
    for (title, players) in PlayedBy::ROWS {
        let harms = slips.iter().filter(|(by, _)| players.contains(by)).map(|(_, it)| &it.harm);
        let named = harms.clone().filter(|&harm| *harm != Harm::Weakens).count();
        let weighty = harms.clone().filter(|harm| !harm.is_slight()).count();
        let [named, weighty] = [named, weighty].map(|part| share(part, harms.clone().count()));
        println!("{title}: a reason for {named}; without the slight ones, {weighty}");
    }
    let mut kinds = BTreeMap::<_, usize>::new();
    slips.iter().for_each(|(_, slip)| *kinds.entry(kind(&slip.harm)).or_default() += 1);
    println!("By kind: {kinds:?}");
    let mut merits = BTreeMap::<_, usize>::new();
    for praise in reviews.iter().flat_map(|(_, review)| review.praises()) {
        *merits.entry(variant(&praise.merit)).or_default() += 1;
    }
    println!("Praised: {merits:?}");
}
