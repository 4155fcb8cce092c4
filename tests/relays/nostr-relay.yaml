storage:
  sqlalchemy.url: sqlite+aiosqlite:///relay.sqlite3
  validators:
    - nostr_relay.validators.is_not_too_large
    - nostr_relay.validators.is_signed
    - nostr_relay.validators.is_recent
max_event_size: 32000
verification: { nip05_verification: disabled }
authentication: { enabled: false }
gunicorn: { bind: "127.0.0.1:PORT", workers: 1 }
