//! The terms of version 2: a set-up position, strangers, a rule set, and terms that are yet to come.

use chuhe_game::outcome::Cause;
use chuhe_game::{StepError, Terms};
use chuhe_links::LinkKind;
use chuhe_remote::{
    ActionError, Introduction, Offer, RemoteAction, RemoteLink, RemoteLinkError, WireError,
    link_bytes, link_code,
};
use chuhe_rules::{Game, RuleSet, Side};

use super::forger::Forger;
use super::network::{GUEST, HOST, MINUTE, Network, URLS, ended, mv, plain};

#[test]
fn a_game_starts_from_the_last_position_of_a_set_up_game_and_so_does_its_rematch() {
    let mut from = Game::new("4k4/9/9/9/9/9/9/9/R8/R2K5 w".parse().unwrap());
    from.play(mv("a1a8")).unwrap();
    let terms = Terms { from: Some(from.clone()), control: Some(MINUTE), ..plain() };
    let mut network = Network::game_of(&terms, "e9f9 a0a1 f9e9 a1b1 e9f9 b1b9");
    network.open(GUEST);
    assert_eq!(network.shown(GUEST).game().start(), from.position());
    assert_eq!(network.outcomes(), [ended(Some(Side::Red), Cause::Checkmate); 2]);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    network.tell(HOST, RemoteAction::Accept);
    assert_eq!(network.shown(GUEST).game().position(), from.position());
    assert_eq!(network.held(GUEST).side(), Some(Side::Red));
}

#[test]
fn an_invitation_with_a_term_that_this_release_lacks_asks_for_a_newer_one() {
    let network = Network::invited(&plain());
    let link = network.held(HOST).link(LinkKind::Join);
    let bytes = link_bytes(LinkKind::find(&link).unwrap().1).unwrap();
    let with_term = |name: &str, value: &str| {
        let named = postcard::to_allocvec(&vec![(name, value)]).unwrap();
        let code = link_code(&[&bytes[..50], &named, &bytes[51..]].concat());
        RemoteLink::read(LinkKind::Join, &code).err()
    };
    assert_eq!(with_term("clock", "5 increment 3"), None);
    assert_eq!(with_term("rules", "cxa"), None);
    assert_eq!(with_term("rules", "asian"), Some(WireError::Newer));
    assert_eq!(with_term("variant", "jieqi"), None);
    assert_eq!(with_term("variant", "banqi"), Some(WireError::Newer));
    assert_eq!(with_term("board", "ten"), Some(WireError::Newer));
    assert_eq!(with_term("fen", "4k4/9/9/9/9/9/9/9/9/X2K5 w R1"), Some(WireError::Damaged));
    for (name, value) in
        [("clock", "0 increment 0"), ("clock", "0 byoyomi 8640000"), ("fen", "9/9")]
    {
        assert_eq!(with_term(name, value), Some(WireError::Damaged), "{value}");
    }
}

#[test]
fn jieqi_is_the_first_term_so_that_an_earlier_release_asks_for_a_newer_one() {
    let from = Some(Game::new("4k4/9/9/9/9/9/9/9/9/X2K5 w R1".parse().unwrap()));
    let link = Network::invited(&Terms { from, ..plain() }).held(HOST).link(LinkKind::Join);
    let bytes = link_bytes(LinkKind::find(&link).unwrap().1).unwrap();
    let named: Vec<(&str, &str)> = postcard::from_bytes(&bytes[50..]).unwrap();
    assert_eq!((named[0], named[1].0), (("variant", "jieqi"), "fen"));
}

#[test]
fn between_strangers_no_name_passes_and_the_guest_keeps_to_their_own_relays() {
    let mut network = Network::new(1);
    let introduction = |relays: &[&str], aliases: [&str; 2]| Introduction {
        relays: relays.iter().map(ToString::to_string).collect(),
        aliases: Some(aliases.map(str::to_owned)),
    };
    for phone in [HOST, GUEST] {
        network.add(Default::default());
        network.with_page(phone, |page, _| page.games_mut().settings.name = "Lan".into());
    }
    let [secret, host_seed, seed] = [(); 3].map(|()| network.seed());
    network.with_page(HOST, |page, now| {
        let meeting = introduction(&URLS, ["Crane", "Tiger"]);
        let id = page.games_mut().host_introduced(&plain(), meeting, [secret, host_seed], now);
        page.show(&id.unwrap(), now);
    });
    let link = network.held(HOST).link(LinkKind::Join);
    network.with_page(GUEST, |page, now| {
        let link = || RemoteLink::read(LinkKind::Join, LinkKind::find(&link).unwrap().1).unwrap();
        let mut join = |meeting| page.games_mut().join_introduced(link(), meeting, seed, now);
        assert_eq!(join(Introduction::default()), Err(RemoteLinkError::Misfit));
        let id = join(introduction(&URLS[..1], ["Tiger", "Crane"])).unwrap();
        page.show(&id, now);
    });
    network.run(2000);
    assert!(network.held(GUEST).has_met() && network.relays[1].dials.len() == 1);
    assert!(network.try_act(GUEST, RemoteAction::Rename("Lan".into())).is_err());
    assert_eq!([HOST, GUEST].map(|phone| Forger::of(network.held(phone)).theirs().name), ["", ""]);
    let rude = Forger::of(network.held(HOST)).says(|said| said.name = "rude".into());
    network.deliver(GUEST, &rude.event(network.now));
    assert_eq!(network.shown(GUEST).seats.0.map(|seat| seat.name), ["Crane", "Tiger"]);
}

#[test]
fn both_devices_keep_to_the_rule_set_and_so_does_the_rematch() {
    let from = Some(Game::new("4k4/R8/9/9/9/9/9/9/9/3K5 w".parse().unwrap()));
    let terms = Terms { rules: RuleSet::Tiantian, from, ..plain() };
    let mut network = Network::game_of(&terms, ["a8a9 e9e8 a9a8 e8e9"; 3].join(" ").as_str());
    assert_eq!(network.outcomes(), [None; 2]);
    let refused = network.try_act(HOST, RemoteAction::Move(mv("a8a9")));
    assert!(matches!(refused, Err(ActionError::Step(StepError::Overrun(_)))), "{refused:?}");
    for (text, plies) in [("a8a9", 12), ("a8b8", 13)] {
        let forged = Forger::of(network.held(HOST)).says(|said| said.add(mv(text)));
        network.deliver(GUEST, &forged.event(network.now));
        assert_eq!(network.shown(GUEST).game().plies().len(), plies, "{text}");
    }
    network.tell(GUEST, RemoteAction::Resign);
    network.tell(GUEST, RemoteAction::Offer(Offer::Rematch));
    network.tell(HOST, RemoteAction::Accept);
    let next = network.shown(GUEST);
    assert_eq!((next.game().rules(), next.game().plies().len()), (RuleSet::Tiantian, 0));
}
