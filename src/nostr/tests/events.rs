//! Keys, events and relays' URLs.

use chuhe_nostr::{EventAddress, Keypair, NostrEvent, relay_url, seal, unseal, verify};
use serde_json::json;

#[test]
fn a_signature_is_that_of_the_first_vector_of_bip_340() {
    let key =
        Keypair::from_secret(&std::array::from_fn(|at| if at == 31 { 3 } else { 0 })).unwrap();
    let signature = key.sign(&[0; 32]).unwrap();
    assert!(base16ct::upper::encode_string(&key.public()).starts_with("F9308A019258C310"));
    assert!(base16ct::upper::encode_string(&signature).starts_with("E907831F80848D10"));
    assert!(verify(&key.public(), &[0; 32], &signature));
    assert!(!verify(&key.public(), &[1; 32], &signature));
    assert!(!verify(&key.public(), &[0; 32], &[0; 64]));
}

#[test]
fn a_number_that_is_no_key_gives_none() {
    assert!([[0; 32], [255; 32]].iter().all(|secret| Keypair::from_secret(secret).is_none()));
}

#[test]
fn an_event_is_signed_until_any_part_of_it_is_altered() {
    let key = Keypair::from_secret(&[7; 32]).unwrap();
    let event = NostrEvent::sign(&key, 30_001, "news", "楚河\n\"", 1000).unwrap();
    let address = EventAddress { kind: 30_001, tag: "news".into(), author: key.public() };
    assert_eq!((event.is_signed(), event.address()), (true, Some(address)));
    for (field, value) in [
        ("content", json!("汉界")),
        ("created_at", json!(1001)),
        ("kind", json!(1)),
        ("tags", json!([["d", "other"]])),
        ("pubkey", json!("11".repeat(32))),
        ("id", json!("11".repeat(32))),
        ("sig", json!("")),
    ] {
        let mut altered = serde_json::to_value(&event).unwrap();
        altered[field] = value;
        assert!(!serde_json::from_value::<NostrEvent>(altered).unwrap().is_signed(), "{field}");
    }
}

#[test]
fn two_keys_share_a_secret_that_opens_what_either_seals() {
    let [one, two, three] = [1, 2, 3].map(|byte| Keypair::from_secret(&[byte; 32]).unwrap());
    let sealed = seal(&one.shared_secret(&two.public()).unwrap(), b"seed", b"hello");
    let opened = |key: &Keypair| unseal(&key.shared_secret(&one.public()).unwrap(), &sealed);
    assert_eq!((opened(&two), opened(&three)), (Some(b"hello".to_vec()), None));
    assert_eq!(one.shared_secret(&[0xff; 32]), None);
}

#[test]
fn a_relays_address_is_a_websocket_url() {
    assert_eq!(relay_url(" relay.example.org/ ").as_deref(), Some("wss://relay.example.org"));
    assert_eq!(relay_url("WS://192.168.1.2:6969").as_deref(), Some("ws://192.168.1.2:6969"));
    for text in
        ["", "https://example.org", "wss://", "wss://a b", "wss://a#b", "<b>", &"a".repeat(101)]
    {
        assert_eq!(relay_url(text), None, "{text}");
    }
}
