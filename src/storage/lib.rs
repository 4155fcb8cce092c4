//! Every stored format and its upgrades, the library, accounts and backups.
