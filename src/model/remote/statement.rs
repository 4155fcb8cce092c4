//! What one seat says of the game, under its signature.

use serde::{Deserialize, Serialize};

use super::invitation::{Role, Topic};
use super::keys::{Hash, PublicKey, Signature, encode, hash};
use super::story::Story;

/// Something that one seat asks of the other. All but a rematch lapse when the story moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    /// To agree to a draw.
    Draw,
    /// To let the asker's last move be taken back.
    Takeback,
    /// To admit that their time has run out.
    TimeClaim,
    /// To play again.
    Rematch,
}

/// A set phrase, which each player reads in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// A greeting.
    Hello,
    /// Praise for a move.
    GoodMove,
    /// The speaker needs time.
    Thinking,
    /// A nudge.
    YourMove,
    /// The speaker is leaving, and will go on later.
    Later,
    /// Thanks for the game.
    GoodGame,
}

impl Phrase {
    /// Every phrase, in the order that they are offered.
    pub const ALL: [Phrase; 6] = {
        use Phrase::{GoodGame, GoodMove, Hello, Later, Thinking, YourMove};
        [Hello, GoodMove, Thinking, YourMove, Later, GoodGame]
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    /// Rises with each statement of the seat.
    pub count: u32,
    /// Which of the host's guests this is about, from 1; 0 while the host has none.
    pub seating: u32,
    /// The guest's key: the one that the host has pinned, or the guest's own.
    pub guest: Option<PublicKey>,
    pub name: String,
    pub story: Story,
    pub offer: Option<Offer>,
    /// The last thing said, after how many plies.
    pub phrase: Option<(Phrase, u32)>,
}

impl Statement {
    /// What its signature covers: the game and the seat too, so that it is good for no other.
    pub fn hash(&self, topic: &Topic, role: Role) -> Hash {
        hash(&[b"chuhe/1/statement", &topic[..], &[role as u8], &encode(self)].concat())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signed {
    pub statement: Statement,
    pub signature: Signature,
}

/// Signed apart from any story, so that it stands whichever move it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Resignation {
    pub role: Role,
    pub signature: Signature,
}

impl Resignation {
    pub fn hash(topic: &Topic, role: Role) -> Hash {
        hash(&[b"chuhe/1/resignation", &topic[..], &[role as u8]].concat())
    }
}
