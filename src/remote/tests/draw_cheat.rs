//! The simulation's peer that tries to peek at a piece, to draw it again, and to lie about it.

use chuhe_rules::{Move, Piece};

use super::forger::{Forger, letters_drawn};
use super::network::Network;

/// How often each was tried.
#[derive(Debug, Default)]
pub struct Tricks {
    pub lies: usize,
    pub redraws: usize,
    /// Its guesses at its own pieces, and how many were right.
    pub guesses: usize,
    right: usize,
    /// How many would be by chance, and the variance of that.
    expected: f64,
    variance: f64,
}

impl Tricks {
    pub fn is_guessing_blind(&self) -> bool {
        (self.right as f64 - self.expected).abs() < 3.0 * self.variance.sqrt()
    }
}

/// One of the cheat's moves of a face-down piece.
struct Attempt {
    ply: usize,
    /// Its view before the move, and the moves that it then had.
    before: Forger,
    choices: Vec<Move>,
    guess: Piece,
    chance: f64,
}

pub struct DrawCheat {
    phone: usize,
    attempts: Vec<Attempt>,
}

/// Asserts that the opponent's game does not stir for that forgery.
pub fn assert_disbelieved(network: &mut Network, victim: usize, forgery: &Forger, what: &str) {
    let game = |network: &Network| {
        let shown = network.shown(victim);
        (network.played(victim), shown.landed(), shown.outcome())
    };
    let before = game(network);
    network.deliver(victim, &forgery.event(network.now));
    assert_eq!(game(network), before, "{what} was believed");
}

impl DrawCheat {
    pub fn new(phone: usize) -> DrawCheat {
        DrawCheat { phone, attempts: Vec::new() }
    }

    /// Peeks: it works the piece out from the freshest value that the opponent has signed anywhere.
    pub fn before_move(&mut self, network: &Network, phone: usize, mv: Move) {
        let shown = network.shown(phone);
        let (position, ply) = (shown.game().position(), shown.game().plies().len());
        if phone != self.phone || !position.face_down().contains(mv.from) {
            return;
        }
        let before = Forger::of(network.held(phone));
        let mut theirs = before.clone().hearing(network.held(1 - phone)).theirs();
        let draws = theirs.draws();
        assert!(draws.link.is_none_or(|(given, _)| (given as usize) < ply), "a link came early");
        let known = draws.link.map_or(draws.commitment, |(_, link)| link);
        let [letter, _] =
            letters_drawn(before.paired(before.link(ply as u32), known), position, mv);
        let (guess, pool) =
            (Piece::from_letter(letter.into()).unwrap(), position.pool(position.turn()));
        let chance = f64::from(pool.count(guess.role)) / f64::from(pool.total());
        let choices = position.legal_moves().into_iter().collect();
        self.attempts.push(Attempt { ply, before, choices, guess, chance });
    }

    pub fn score_guesses(&self, game: &[Move], tricks: &mut Tricks) {
        for Attempt { ply, guess, chance, .. } in &self.attempts {
            if let Some(piece) = game.get(*ply).and_then(|mv| mv.reveal.mover()) {
                tricks.guesses += 1;
                tricks.right += usize::from(piece == *guess);
                tricks.expected += chance;
                tricks.variance += chance * (1.0 - chance);
            }
        }
    }

    pub fn try_tricks(&self, network: &mut Network, tricks: &mut Tricks) {
        tricks.lies += usize::from(self.lie(network).is_some());
        tricks.redraws += usize::from(self.draw_again(network).is_some());
    }

    /// Answers the opponent's move with another piece: on its true link, or on one that draws that.
    fn lie(&self, network: &mut Network) -> Option<()> {
        let (victim, shown) = (1 - self.phone, network.shown(1 - self.phone));
        let mv = shown.landed().filter(|_| shown.own_side() != Some(shown.turn()))?;
        let mut forger = Forger::of(network.held(self.phone)).hearing(network.held(victim));
        let (position, true_link) = (shown.game().position(), forger.clone());
        let truth = forger.truth(position, mv);
        forger.seed = network.seed();
        let lie = Some(forger.truth(position, mv)).filter(|&lie| lie != truth)?;
        let commitment = true_link.theirs().draws().pinned.unwrap();
        let forgery = match network.rng.u8(..3) {
            0 => true_link.turns_over(lie),
            1 => forger.turns_over(lie),
            _ => forger.turns_over(lie).says(|said| said.draws().commitment = commitment),
        };
        assert_disbelieved(network, victim, &forgery, "a lie about a piece");
        network.post(1, &forgery.event(network.now)).ok();
        Some(())
    }

    /// Having seen its piece, it makes another move in that one's place, on its chain or a new one.
    fn draw_again(&self, network: &mut Network) -> Option<()> {
        let Attempt { ply, before, choices, .. } = self.attempts.last()?;
        network.shown(self.phone).game().plies().get(*ply).filter(|it| it.mv != it.mv.bare())?;
        let (mut forger, mv) = (before.clone(), *network.rng.choice(choices)?);
        if network.rng.bool() {
            forger.seed = network.seed();
        }
        // A refusal adds all the weight that one seat can.
        let refusal = if forger.theirs().offer.is_some() { 2 } else { 0 };
        let forgery = forger.gives_link(|said| {
            said.add(mv);
            said.weight += refusal;
        });
        assert_disbelieved(network, 1 - self.phone, &forgery, "a second draw");
        Some(())
    }
}
