//! Accounts: what they seal, whom they let in, and what a cut-off change leaves.

use std::rc::Rc;

use chuhe_rules::Side;
use chuhe_storage::account::{
    AccountError, Profile, Registry, Salt, SealingKey, StretchedPassword, check_password, stretch,
};
use chuhe_storage::saved_game::SavedGame;
use chuhe_storage::store::{Backend, StorageError, Store, Unreadable};

use crate::device::Device;
use crate::setup::played;

pub fn random() -> [u8; 16] {
    thread_local!(static BITS: std::cell::RefCell<fastrand::Rng> = fastrand::Rng::with_seed(1).into());
    BITS.with_borrow_mut(|bits| bits.u128(..).to_le_bytes())
}

/// Stands in for the slow hash, which has a test of its own.
pub fn password(number: u8) -> StretchedPassword {
    StretchedPassword { salt: [number; 16], key: SealingKey::from_bytes(&[number; 32]).unwrap() }
}

pub fn stretched(password: &str, salt: Salt) -> StretchedPassword {
    StretchedPassword {
        salt,
        key: SealingKey::from_bytes(&stretch(password, &salt).unwrap()).unwrap(),
    }
}

impl Device {
    pub fn shared(&self) -> Rc<dyn Backend> {
        Rc::new(self.clone())
    }

    pub fn registry(&self) -> Registry {
        Registry::new(self.shared(), str::to_lowercase, random)
    }

    /// Gives the recovery code too, which the player has kept.
    pub fn register(&self, name: &str) -> (Profile, String) {
        let registry = self.registry();
        let profile = registry.register(name, &password(1)).unwrap();
        let code = registry.new_code(&profile).unwrap();
        registry.forget_code(&profile);
        (self.log_in(name, &password(1)).unwrap(), code)
    }

    pub fn store_of(&self, profile: &Profile) -> Store {
        Profile::store(Some(profile), &self.shared(), random)
    }

    pub fn log_in(&self, name: &str, password: &StretchedPassword) -> Option<Profile> {
        let (id, account) = self.registry().find(name).ok()?;
        Some(Profile { key: account.password.open(password)?, id, account })
    }
}

pub fn save_game(store: &Store, id: &str, moves: &str) {
    let mut game = played(moves);
    game.seats[Side::Black].name = "许银川".into();
    store.write(id, &game);
}

#[test]
fn the_hash_is_argon2id_at_owasps_parameters() {
    // As the reference implementation gives it, through argon2-cffi.
    let hash = stretch("correct horse", b"0123456789abcdef").unwrap();
    assert_eq!(
        base16ct::lower::encode_string(&hash),
        "ae4d8c8b713876044c8347c76986a9b5655944aaacfffe9bea4dff9e7b6a1899"
    );
}

#[test]
fn after_logging_out_only_the_name_can_be_read() {
    let (device, tab) = (Device::default(), Device::default());
    let (profile, _) = device.register("Lan");
    profile.sign_in(&device.shared(), None, random).unwrap();
    save_game(&device.store_of(&profile), "one", "h2e2");
    Profile::sign_out(&device.shared(), &tab);

    let everything = format!("{:?}", device.items.borrow());
    assert!(
        everything.contains("Lan")
            && !everything.contains("许银川")
            && !everything.contains("moves")
    );
    assert!(Profile::signed_in(&device.shared(), &tab).is_none());
    assert!(device.log_in("Lan", &password(2)).is_none());
    let profile = device.log_in("LAN", &password(1)).unwrap();
    assert_eq!(device.store_of(&profile).read::<SavedGame>("one").unwrap().unwrap().plies(), 1);
}

#[test]
fn without_staying_signed_in_only_that_tab_has_the_key_until_any_tab_logs_out() {
    let [device, tab, other] = [(); 3].map(|()| Device::default());
    let (profile, _) = device.register("Lan");
    profile.sign_in(&device.shared(), Some(&tab), random).unwrap();
    assert!(Profile::signed_in(&device.shared(), &tab) == Some(profile));
    assert!(Profile::signed_in(&device.shared(), &other).is_none());
    let may_be = |tab| Profile::may_be_signed_in(&device.shared(), tab);
    assert!(may_be(&tab) && !may_be(&other));
    Profile::sign_out(&device.shared(), &other);
    assert!(!may_be(&tab));
    assert!(Profile::signed_in(&device.shared(), &tab).is_none());
}

#[test]
fn each_bad_name_and_password_has_its_own_refusal() {
    let device = Device::default();
    let (profile, _) = device.register("Lại  Lý Huynh ");
    let registry = device.registry();
    assert_eq!(registry.check_name(" ", None), Err(AccountError::NoName));
    assert_eq!(registry.check_name(&"胡".repeat(25), None), Err(AccountError::LongName));
    assert_eq!(registry.check_name("LẠI LÝ HUYNH", None), Err(AccountError::TakenName));
    assert_eq!(registry.rename(&profile, "LẠI LÝ HUYNH", 0).unwrap().account.name, "LẠI LÝ HUYNH");
    assert_eq!(registry.find("Lan"), Err(AccountError::UnknownName));
    assert_eq!(
        check_password("楚河汉界车马炮", "楚河汉界车马炮"),
        Err(AccountError::ShortPassword)
    );
    assert_eq!(check_password("12345678", "12345679"), Err(AccountError::Mismatch));
}

#[test]
fn the_recovery_code_opens_the_account_however_it_was_copied_until_it_is_renewed() {
    let device = Device::default();
    let (profile, code) = device.register("Lan");
    let copied = code.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
    assert!(profile.account.recovery.open_by_code(&copied) == Some(profile.key.clone()));
    assert!(profile.account.recovery.open_by_code("").is_none());

    let profile = device.registry().rekey(&profile, &password(1), None).unwrap();
    let new = device.registry().new_code(&profile).unwrap();
    let lock = device.registry().find("Lan").unwrap().1.recovery;
    assert!(lock.open_by_code(&copied).is_none() && lock.open_by_code(&new).is_some());
}

#[test]
fn sealing_costs_four_characters_for_three_bytes_and_about_77_more() {
    let device = Device::default();
    let store = device.store_of(&device.register("Lan").0);
    for (text, length) in [("x".repeat(300), 479), ("炮".repeat(300), 1279)] {
        store.write_text("note", "1", text);
        assert_eq!(device.get(&store.key("note", "1")).unwrap().len(), length);
    }
}

#[test]
fn full_storage_refuses_a_new_account_but_not_a_login_or_a_new_password() {
    let device = Device::default();
    let (profile, _) = device.register("Lan");
    device.fill();
    assert_eq!(
        device.registry().register("Minh", &password(1)).err(),
        Some(AccountError::Storage(StorageError::Full))
    );
    let profile = device.registry().rekey(&profile, &password(200), None).unwrap();
    assert_eq!(profile.sign_in(&device.shared(), None, random), Ok(()));

    let tab = Device::default();
    Profile::sign_out(&device.shared(), &tab);
    device.fill();
    assert_eq!(profile.sign_in(&device.shared(), Some(&tab), random), Ok(()));
}

#[test]
fn a_damaged_or_misplaced_document_is_kept_and_does_not_lock_the_rest() {
    let device = Device::default();
    let store = device.store_of(&device.register("Lan").0);
    for id in ["sound", "damaged"] {
        save_game(&store, id, "h2e2");
    }
    let stored = |id| device.get(&store.key("game", id)).unwrap();
    let damaged = stored("damaged").replacen(r#""data":""#, r#""data":"AAAA"#, 1);
    device.set(&store.key("game", "damaged"), &damaged).unwrap();
    device.set(&store.key("game", "misplaced"), &stored("sound")).unwrap();

    let fault = |id| store.read::<SavedGame>(id).unwrap().err();
    assert_eq!(
        ["sound", "damaged", "misplaced"].map(fault),
        [None, Some(Unreadable::Damaged), Some(Unreadable::Damaged)]
    );
    assert_eq!(store.text("game", "damaged"), Some(damaged));
}

#[test]
fn a_damaged_account_is_named_as_such_and_the_others_still_open() {
    let device = Device::default();
    let (lan, _) = device.register("Lan");
    device.register("Minh");
    device.set(&format!("chuhe/device/account/{}", lan.id), "{").unwrap();
    assert_eq!(device.registry().find("Lan"), Err(AccountError::Unreadable(Unreadable::Damaged)));
    assert!(device.log_in("Minh", &password(1)).is_some());
}

#[test]
fn deleting_an_account_removes_all_of_it_and_nothing_else() {
    let device = Device::default();
    save_game(&device.tab(), "guests", "h2e2");
    save_game(&device.store_of(&device.register("Minh").0), "his", "h2e2");
    let before = device.items.borrow().clone();
    let (lan, _) = device.register("Lan");
    save_game(&device.store_of(&lan), "hers", "h2e2");
    device.registry().delete(&lan.id);
    assert_eq!(*device.items.borrow(), before);
}
