//! Both seats' statements together: when to believe them, and how two views become one.

use serde::{Deserialize, Serialize};

use super::invitation::{Charter, Role, Topic};
use super::keys::{PublicKey, verify};
use super::statement::{Offer, Resignation, Signed, Statement};
use super::story::{End, Replay, Step, Story};
use crate::play::MAX_NAME_CHARS;

/// Stands for the statement of a seat that has made none.
static SILENCE: Statement = Statement {
    count: 0,
    seating: 0,
    guest: None,
    name: String::new(),
    story: Story { weight: 0, plies: Vec::new(), end: None },
    offer: None,
    phrase: None,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The host's statement and the guest's.
    pub seats: [Option<Signed>; 2],
    pub resignation: Option<Resignation>,
}

impl View {
    pub fn of(&self, role: Role) -> &Statement {
        self.seats[role as usize].as_ref().map_or(&SILENCE, |signed| &signed.statement)
    }

    /// The guest that the host has pinned, or else the one who has come.
    pub fn guest(&self) -> Option<PublicKey> {
        self.of(Role::Host).guest.or(self.of(Role::Guest).guest)
    }

    /// How many guests the host has pinned so far.
    pub fn seating(&self) -> u32 {
        self.of(Role::Host).seating
    }

    /// Whether its guest is a watcher who asks the host for the seat.
    pub fn is_knock(&self) -> bool {
        self.of(Role::Guest).seating > self.seating().max(1)
    }

    /// The seat whose story is ahead.
    pub fn leader(&self) -> Role {
        let weight = |role| self.of(role).story.weight;
        if weight(Role::Guest) > weight(Role::Host) { Role::Guest } else { Role::Host }
    }

    pub fn story(&self) -> &Story {
        &self.of(self.leader()).story
    }

    /// Whether every signature holds. Those that are in `known` have been checked before.
    pub fn is_signed(&self, charter: &Charter, topic: &Topic, known: &View) -> bool {
        let holds = |role: Role, signed: &Signed| {
            let said = &signed.statement;
            let signer = if role == Role::Host { Some(charter.host) } else { said.guest };
            said.name.chars().count() <= MAX_NAME_CHARS
                && said.guest.is_some() == (said.seating > 0)
                && signer
                    .is_some_and(|key| verify(&key, &said.hash(topic, role), &signed.signature))
        };
        let is_meant = |Resignation { role, signature }| {
            let signer = if role == Role::Host { Some(charter.host) } else { self.guest() };
            signer.is_some_and(|key| verify(&key, &Resignation::hash(topic, role), &signature))
        };
        Role::ALL.into_iter().all(|role| {
            let seat = &self.seats[role as usize];
            *seat == known.seats[role as usize]
                || seat.as_ref().is_none_or(|seat| holds(role, seat))
        }) && self.resignation.is_none_or(is_meant)
    }

    /// The game, if the two statements belong together and the one that is ahead follows from the
    /// other by steps that its own signer may take. `known` is any game under the same charter.
    pub fn replay(&self, charter: &Charter, known: &Replay) -> Option<Replay> {
        let (host, guest) = (self.of(Role::Host), self.of(Role::Guest));
        let are_paired = (host.seating, host.guest) == (guest.seating, guest.guest)
            || matches!((host.seating, guest.seating), (0, 1) | (1, 0));
        let (base, goal) = (self.of(self.leader().other()), self.story());
        let start = are_paired.then(|| known.through(charter, &base.story))??;
        let side = charter.side(self.leader());
        let answers: &[Option<Step>] = match base.offer {
            Some(Offer::Draw) => &[None, Some(Step::Refuse), Some(Step::Agree)],
            Some(Offer::Takeback) => &[None, Some(Step::Refuse), Some(Step::TakeBack)],
            _ => &[None],
        };
        answers.iter().find_map(|&answer| {
            let mut replay = start.clone();
            answer.map_or(Some(()), |answer| replay.step(charter, side, answer))?;
            for &ply in goal.plies.get(replay.story.plies.len()..)? {
                replay.step(charter, side, Step::Move(ply))?;
            }
            match goal.end.filter(|_| replay.story.end.is_none()) {
                Some(End::Limit) => replay.step(charter, side, Step::ClaimLimit)?,
                Some(End::Flagged) => replay.step(charter, side, Step::Flag)?,
                _ => {}
            }
            (replay.story == *goal).then_some(replay)
        })
    }

    /// Its place in the order of views. A pin settles who the guest is, but not which of that
    /// guest's games stands, and an ending that both have signed is final.
    fn rank(&self, rival: &View) -> impl Ord {
        let seating = self.seating().max((self.guest() == rival.guest()).into());
        let story = self.story();
        let is_final = story.end.is_some() && self.of(self.leader().other()).story == *story;
        let newness = Role::ALL.map(|role| {
            let signed = self.seats[role as usize].as_ref();
            signed.map(|signed| (signed.statement.count, &signed.signature))
        });
        (seating, is_final, story.rank(), self.seating(), self.guest(), newness)
    }

    /// Takes the greatest believable pair from the two views, whose signatures hold. Gives the game
    /// if the pair is another than before.
    pub fn merge(&mut self, other: &View, charter: &Charter, known: &Replay) -> Option<Replay> {
        let (before, mut game) = (self.clone(), None);
        for (host, guest) in [(other, other), (other, &before), (&before, other)] {
            let seats = [host.seats[0].clone(), guest.seats[1].clone()];
            let pair = View { seats, resignation: None };
            if pair.rank(self) > self.rank(&pair)
                && let Some(replay) = pair.replay(charter, known)
            {
                (*self, game) = (pair, Some(replay));
            }
        }
        // A guest resigns only their own game. If both resigned, the host's stands.
        let resignation = |view: &View| {
            view.resignation
                .filter(|given| given.role == Role::Host || view.guest() == self.guest())
        };
        self.resignation = resignation(&before).into_iter().chain(resignation(other)).min();
        game
    }
}
