//! Asks a second engine about the moves that a review faults.

use anyhow::Result;
use chuhe_game::material::{mate_in, points};
use chuhe_rules::Game;
use chuhe_study::chances::{Severity, chances};
use chuhe_study::review::Review;
use chuhe_uci::Limits;

use super::kept_engine::KeptEngine;
use super::sample::PlayedBy;
use super::share;

/// The two engines' scales are compared on leads below this.
const OPEN_LEAD: i32 = 600;

/// A move that a review faults.
struct FaultedMove {
    by: PlayedBy,
    severity: Severity,
    /// The mover's lead before it, by the review.
    lead: i32,
    /// The mover's lead before and after it, by the second engine.
    second_leads: [i32; 2],
}

impl FaultedMove {
    /// Whether the second engine finds so many points of chances lost, or a mate made worse.
    fn loses(&self, least: f64, scale: f64) -> bool {
        let [before, after] = self.second_leads;
        let chances = |lead: i32| chances((f64::from(lead) * scale) as i32);
        let is_mate = mate_in(before).or(mate_in(-after)).is_some();
        // After the best move, a mate is one move nearer.
        chances(before) - chances(after) >= least || is_mate && before > after + 1
    }
}

/// How many of our points one of the second engine's is worth.
fn scale(moves: &[FaultedMove]) -> f64 {
    let pairs = moves.iter().map(|it| [it.lead.abs(), it.second_leads[0].abs()]);
    let open = pairs.filter(|pair| pair.iter().all(|&lead| lead < OPEN_LEAD));
    let [ours, theirs] = open.fold([1, 1], |sums, pair| [sums[0] + pair[0], sums[1] + pair[1]]);
    f64::from(ours) / f64::from(theirs)
}

pub struct SecondOpinion {
    pub engine: KeptEngine,
    pub limits: Limits,
    /// How many moves it judges.
    pub moves: usize,
}

impl SecondOpinion {
    /// The mover's lead before and after that ply. The engine's own move gives nothing away.
    fn leads(&mut self, game: &Game, ply: usize) -> Result<[i32; 2]> {
        let best = self.engine.search(&game.truncated(ply), &self.limits)?;
        let before = points(best.score);
        if best.pv.first() == Some(&game.plies()[ply].mv) {
            return Ok([before; 2]);
        }
        Ok([before, -points(self.engine.search(&game.truncated(ply + 1), &self.limits)?.score)])
    }

    fn judge(
        &mut self,
        mut reviews: impl Iterator<Item = (PlayedBy, Review)>,
    ) -> Result<Vec<FaultedMove>> {
        let mut moves = Vec::new();
        while moves.len() < self.moves
            && let Some((by, review)) = reviews.next()
        {
            // Every other round is left out, so that the moves come from more games.
            let slips = review.slips().into_iter().filter(|slip| slip.ply % 4 < 2);
            for slip in slips.take(self.moves - moves.len()) {
                let lead = review.line(slip.ply).map_or(0, |line| line.points);
                let second_leads = self.leads(review.game(), slip.ply)?;
                moves.push(FaultedMove { by, severity: slip.severity, lead, second_leads });
            }
        }
        Ok(moves)
    }

    /// Prints how many of the first moves that those reviews fault it agrees on.
    pub fn print(
        &mut self,
        title: &str,
        reviews: impl Iterator<Item = (PlayedBy, Review)>,
    ) -> Result<()> {
        let moves = self.judge(reviews)?;
        let scale = scale(&moves);
        println!("{title} (the second engine's scores count {scale:.2} times):");
        let row = |name: &str, counts: &dyn Fn(&FaultedMove) -> bool| {
            let chosen = Vec::from_iter(moves.iter().filter(|it| counts(it)));
            let [some, more] = [5.0, 10.0].map(|least| {
                share(chosen.iter().filter(|it| it.loses(least, scale)).count(), chosen.len())
            });
            println!("  {name}: {some} lose 5 points or more, and {more} lose 10");
        };
        for (name, players) in PlayedBy::ROWS {
            row(name, &|it| players.contains(&it.by));
        }
        row("Mistakes and blunders", &|it| it.severity >= Severity::Mistake);
        Ok(())
    }
}
