//! How long a relay is left alone after it refuses an event, and how the next one is dated.

use crate::health::RelayHealth;

const LONGEST_PAUSE: u64 = 60_000;
/// The rest after a refusal that waiting will hardly mend, such as `banned:` or `pow:`.
pub const BAN_PAUSE: u64 = 600_000;
/// The strictest limit known is 8 events a minute for an address, which two players may share. It
/// takes this long to recover, and bans those who keep running into it.
const RATE_PAUSE: u64 = 15_000;
/// Relays refuse events from the future, so a fast clock is set back by these seconds in turn.
const SETBACKS: [u64; 4] = [0, 3_600, 86_400, 400 * 86_400];
const MAX_REASON_CHARS: usize = 80;

/// A pause that doubles with each failure.
pub fn pause(first: u64, failures: u32) -> u64 {
    (first << failures.min(8)).min(LONGEST_PAUSE)
}

/// A relay's reason for a refusal, as it is shown.
pub fn refusing(reason: &str) -> RelayHealth {
    RelayHealth::Refusing(reason.chars().take(MAX_REASON_CHARS).collect())
}

#[derive(Default)]
pub struct Rests {
    /// What the player is told, until the relay next keeps an event.
    pub fault: Option<RelayHealth>,
    /// Nothing is published until then.
    until: u64,
    /// Events that it refused or dropped since it last kept one.
    failures: u32,
    /// How often its rate limit was met. Each time, events are spaced out for twice as long.
    offences: u32,
    spaced_until: u64,
    setback: usize,
}

impl Rests {
    pub fn allow_post(&self, now: u64) -> bool {
        // A rest that seems longer than any began before the device's clock was put back.
        now >= self.until || self.until - now > BAN_PAUSE
    }

    /// The date for an event, in seconds.
    pub fn today(&self, now: u64) -> u64 {
        (now / 1000).saturating_sub(SETBACKS[self.setback])
    }

    pub fn note_sent(&mut self, now: u64) {
        if now < self.spaced_until {
            self.until = now + RATE_PAUSE;
        }
    }

    pub fn note_kept(&mut self) {
        (self.failures, self.fault) = (0, None);
    }

    /// It said that it took an event, and has not got it. Once may be chance.
    pub fn note_dropped(&mut self, now: u64) {
        let fault = (self.failures > 0).then_some(RelayHealth::Dropping);
        self.rest(now + pause(1_000, self.failures), fault);
    }

    pub fn note_refused(&mut self, reason: &str, now: u64) {
        let prefix = reason.split(':').next().unwrap_or_default();
        // Relays word a bad date in many ways, some of which begin as a ban does.
        let is_date = prefix == "invalid"
            || ["created_at", "future"].iter().any(|word| reason.contains(word));
        let (wait, may_pass) = match prefix {
            _ if is_date => {
                self.setback = (self.setback + 1) % SETBACKS.len();
                (pause(250, self.failures), self.failures < SETBACKS.len() as u32)
            }
            "rate-limited" => {
                self.spaced_until = now + (LONGEST_PAUSE << self.offences.min(4));
                self.offences = self.offences.saturating_add(1);
                (if self.failures < 4 { RATE_PAUSE } else { LONGEST_PAUSE }, true)
            }
            "banned" | "blocked" | "pow" | "restricted" | "auth-required" => (BAN_PAUSE, false),
            _ => (pause(2_000, self.failures), false),
        };
        self.rest(now + wait, (!may_pass).then(|| refusing(reason)));
    }

    /// The player wants it tried at once.
    pub fn end(&mut self) {
        (self.until, self.failures, self.fault) = (0, 0, None);
    }

    fn rest(&mut self, until: u64, fault: Option<RelayHealth>) {
        (self.until, self.failures, self.fault) = (until, self.failures.saturating_add(1), fault);
    }
}
