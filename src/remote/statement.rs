//! What one seat says of the game under its signature, and the view that pairs the two seats' words.

use chuhe_nostr::{Hash, PublicKey, Signature};
use chuhe_rules::{GameResult, Move, Reveal, Square};
use strum::VariantArray;

use crate::terms::Party;

/// Something that one seat asks of the other. All but a rematch lapse when the game moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To agree to a draw.
    Draw,
    /// To let the asker's last move be taken back.
    Takeback,
    /// To admit that their time has run out. Only version 1 asks this, and it is not answered.
    TimeClaim,
    /// To play again.
    Rematch,
}

/// How one seat ends a game without the other's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatClaim {
    /// The opponent's time has run out, or they have abandoned a game that has no clock.
    Time,
    /// The game is off, with no result, before both have moved.
    CallOff,
    /// The guest hands the seat back, for whoever opens the invitation next.
    Vacate,
}

/// When the present turn began, by its writer's clock. It goes with a view, and is no part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnMark {
    /// How many plies came before the turn.
    pub plies: u32,
    pub written: u64,
    /// How long the turn had lasted when this was written.
    pub age: u64,
    /// How far the writer's clock is ahead of the opponent's, if the writer knows.
    pub skew: Option<i64>,
}

/// A set phrase, which each player reads in their own language. They are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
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

/// A move as its player states it, with the tenths of a second that it took. It may be no move at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TimedMove {
    pub from: u8,
    pub to: u8,
    pub tenths: u32,
}

impl TimedMove {
    pub fn mv(self) -> Option<Move> {
        let square = |index: u8| Square::ALL.get(usize::from(index)).copied();
        Some(Move::new(square(self.from)?, square(self.to)?))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LogEnding {
    /// The referee's verdict on the last move.
    Ruled,
    Agreed,
    /// A draw claimed by the move limit.
    Limit,
    /// The side to move admits that its time ran out.
    Flagged,
}

/// What has happened in a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveLog {
    /// The sum over every step so far. It grows even when moves are taken back.
    pub weight: u32,
    pub plies: Vec<TimedMove>,
    /// In jieqi, what was drawn for each ply that touched a face-down piece. The last such ply has
    /// none until the other seat has answered it.
    pub reveals: Vec<Reveal>,
    pub end: Option<LogEnding>,
}

/// What a seat says of the hash chains that draw jieqi's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainWord {
    /// The head of its own chain.
    pub commitment: Hash,
    /// That of the opponent's, once it has come.
    pub pinned: Option<Hash>,
    /// The last link that it has given, after the index of that link's ply.
    pub link: Option<(u32, Hash)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statement {
    /// Rises with each statement of the seat.
    pub count: u32,
    /// Which of the host's guests this is about, from 1; 0 while the host has none.
    pub seating: u32,
    /// The guest's key: the one that the host has pinned, or the guest's own.
    pub guest: Option<PublicKey>,
    pub name: String,
    pub log: MoveLog,
    pub offer: Option<Offer>,
    /// The last thing said, after how many plies.
    pub phrase: Option<(Phrase, u32)>,
    /// While it stands, the statement keeps the log at which it was made.
    pub claim: Option<SeatClaim>,
    /// The weight of the log at which the opponent claims a win on time that this seat denies.
    pub contests: Option<u32>,
    /// How the game has ended, as this seat sees it.
    pub result: Option<GameResult>,
    /// The last request for the guest's seat that the host has turned down.
    pub declined: Option<u32>,
    /// Every statement has one in jieqi, and none in xiangqi.
    pub chain: Option<ChainWord>,
    /// Whether it was signed under version 1, which knows none of the five above.
    pub is_version_1: bool,
}

/// Stands for the statement of a seat that has made none.
static SILENCE: Statement = Statement {
    count: 0,
    seating: 0,
    guest: None,
    name: String::new(),
    log: MoveLog { weight: 0, plies: Vec::new(), reveals: Vec::new(), end: None },
    offer: None,
    phrase: None,
    claim: None,
    contests: None,
    result: None,
    declined: None,
    chain: None,
    is_version_1: false,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignedStatement {
    pub statement: Statement,
    pub signature: Signature,
}

impl SignedStatement {
    /// A statement that is tried out in a view before it is signed.
    pub fn draft(statement: Statement) -> SignedStatement {
        SignedStatement { statement, signature: [0; 64] }
    }
}

/// Signed apart from any log, so that it stands whichever move it crosses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Resignation {
    pub party: Party,
    pub signature: Signature,
}

/// All that has been signed in a game, as far as one device knows. Every message is a whole view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The host's statement and the guest's.
    pub seats: [Option<SignedStatement>; 2],
    pub resignation: Option<Resignation>,
}

impl View {
    pub fn of(&self, party: Party) -> &Statement {
        self.seats[party as usize].as_ref().map_or(&SILENCE, |signed| &signed.statement)
    }

    /// The guest that the host has pinned, or else the one who has come.
    pub fn guest(&self) -> Option<PublicKey> {
        self.of(Party::Host).guest.or(self.of(Party::Guest).guest)
    }

    /// How many guests the host has pinned so far.
    pub fn seating(&self) -> u32 {
        self.of(Party::Host).seating
    }

    /// Whether its guest is a watcher who asks the host for the seat.
    pub fn is_seat_request(&self) -> bool {
        self.of(Party::Guest).seating > self.seating().max(1)
    }

    /// The seat whose log is ahead.
    pub fn leader(&self) -> Party {
        let weight = |party| self.of(party).log.weight;
        if weight(Party::Guest) > weight(Party::Host) { Party::Guest } else { Party::Host }
    }

    pub fn log(&self) -> &MoveLog {
        &self.of(self.leader()).log
    }
}
