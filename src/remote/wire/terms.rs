//! A game's terms as bytes.
//!
//! Version 2 lists them by name, and leaves out those that are as usual. So a later release can add
//! a term, and only the games that use it are closed to this one.

use chuhe_game::clock::{Pace, TimeControl};
use chuhe_game::handicap::Handicap;
use chuhe_rules::{RuleSet, Side, Variant};
use strum::{EnumString, IntoStaticStr};

use super::{VERSION, WireError, encode, wire_enum};
use crate::terms::GameTerms;

/// The byte after the secret and the host's key is the version, or in version 1 a 0 or a 1.
const VERSION_AT: usize = 48;

wire_enum! {
    #[derive(EnumString, IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
    WireHandicap for Handicap: None, TwoMoves, ThreeMoves, Horse, Cannon, TwoHorses, Chariot, NinePieces
}

wire_enum! {
    #[derive(EnumString, IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
    WirePace for Pace: Increment, MoveLimit, Byoyomi
}

wire_enum! {
    #[derive(EnumString, IntoStaticStr)]
    #[strum(serialize_all = "kebab-case")]
    WireRules for RuleSet: Wxf, Cxa, Tiantian
}

/// Minutes, the name of a [`WirePace`], and seconds.
type WireControl<'a> = (u32, &'a str, u32);
/// After the secret and the host's key: whether the host is Red, a [`WireHandicap`], and the clock.
type WireTermsV1<'a> = (bool, &'a str, Option<WireControl<'a>>);
/// After the same two: the version, and each term's name and value.
type WireTermsV2<'a> = (u8, Vec<(&'a str, &'a str)>);

pub(super) fn version(bytes: &[u8]) -> u8 {
    bytes.get(VERSION_AT).map_or(1, |&byte| byte.max(1))
}

pub(super) fn write(terms: &GameTerms, version: u8) -> Vec<u8> {
    let handicap: &str = WireHandicap::from(terms.handicap).into();
    let control: Option<WireControl<'_>> =
        terms.control.map(|it| (it.minutes, WirePace::from(it.pace).into(), it.seconds));
    let host_is_red = terms.host_side == Side::Red;
    if version == 1 {
        return encode(&(terms.secret, terms.host, host_is_red, handicap, control));
    }
    let rules: &str = WireRules::from(terms.rules).into();
    let named = [
        // First, so that a release which does not know it says so, and does not stumble on its FEN.
        ("variant", (terms.variant == Variant::Jieqi).then(|| "jieqi".to_owned())),
        ("host", (!host_is_red).then(|| "black".to_owned())),
        ("handicap", (terms.handicap != Handicap::None).then(|| handicap.to_owned())),
        ("clock", control.map(|(minutes, pace, seconds)| format!("{minutes} {pace} {seconds}"))),
        ("fen", terms.start.as_ref().map(ToString::to_string)),
        ("anonymous", terms.is_anonymous.then(String::new)),
        ("rules", (terms.rules != RuleSet::Wxf).then(|| rules.to_owned())),
    ];
    let named: Vec<_> =
        named.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    encode(&(terms.secret, terms.host, version, named))
}

/// The terms that those bytes begin with, and what follows them.
pub(super) fn read(bytes: &[u8]) -> Result<(GameTerms, &[u8]), WireError> {
    let ((secret, host), rest) = postcard::take_from_bytes(bytes)?;
    let mut terms = GameTerms {
        secret,
        host,
        host_side: Side::Red,
        handicap: Handicap::None,
        control: None,
        rules: RuleSet::Wxf,
        variant: Variant::Xiangqi,
        start: None,
        is_anonymous: false,
    };
    let rest = match version(bytes) {
        1 => {
            let ((host_is_red, handicap, control), rest) =
                postcard::take_from_bytes::<WireTermsV1<'_>>(rest)?;
            terms.host_side = if host_is_red { Side::Red } else { Side::Black };
            terms.handicap = read_handicap(handicap)?;
            terms.control = control.map(read_control).transpose()?;
            rest
        }
        VERSION => {
            let ((_, named), rest) = postcard::take_from_bytes::<WireTermsV2<'_>>(rest)?;
            named.into_iter().try_for_each(|(name, value)| set(&mut terms, name, value))?;
            rest
        }
        _ => return Err(WireError::Newer),
    };
    if terms.is_playable() { Ok((terms, rest)) } else { Err(WireError::Damaged) }
}

/// A term that is not known here would change the game, so it cannot be passed over.
fn set(terms: &mut GameTerms, name: &str, value: &str) -> Result<(), WireError> {
    let number = |text: &str| text.parse::<u32>().map_err(|_| WireError::Damaged);
    match (name, &value.split(' ').collect::<Vec<_>>()[..]) {
        ("host", ["black"]) => terms.host_side = Side::Black,
        ("variant", ["jieqi"]) => terms.variant = Variant::Jieqi,
        ("handicap", _) => terms.handicap = read_handicap(value)?,
        ("clock", &[minutes, pace, seconds]) => {
            terms.control = Some(read_control((number(minutes)?, pace, number(seconds)?))?);
        }
        ("fen", _) => terms.start = Some(value.parse().map_err(|_| WireError::Damaged)?),
        ("anonymous", [""]) => terms.is_anonymous = true,
        ("rules", _) => {
            terms.rules = value.parse::<WireRules>().map_err(|_| WireError::Newer)?.into();
        }
        _ => return Err(WireError::Newer),
    }
    Ok(())
}

fn read_handicap(name: &str) -> Result<Handicap, WireError> {
    name.parse::<WireHandicap>().map(Into::into).map_err(|_| WireError::Newer)
}

fn read_control((minutes, pace, seconds): WireControl<'_>) -> Result<TimeControl, WireError> {
    let pace = pace.parse::<WirePace>().map_err(|_| WireError::Newer)?;
    Ok(TimeControl { minutes, pace: pace.into(), seconds })
}
