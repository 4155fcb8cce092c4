//! The stored formats, a type for each version, apart from the types that the logic uses.
//!
//! A released type is frozen. To change what is stored, add the next version beside it with a
//! [`StoredFormat::upgrade`](crate::store::StoredFormat::upgrade), and point the document at that.

/// Declares an enum whose stored names are frozen, with conversions to and from the logic's. A new
/// variant there then fails the build here, until it has a place in a format.
macro_rules! frozen_enum {
    ($frozen:ident for $live:ident { $($variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        // Read as plain text, all these enums share their code.
        #[serde(try_from = "String")]
        pub(crate) enum $frozen {
            $(#[serde(rename = $name)] $variant,)*
        }

        impl TryFrom<String> for $frozen {
            type Error = String;

            fn try_from(name: String) -> Result<$frozen, String> {
                match name.as_str() {
                    $($name => Ok($frozen::$variant),)*
                    _ => Err(name),
                }
            }
        }

        impl From<$live> for $frozen {
            fn from(value: $live) -> $frozen {
                match value { $($live::$variant => $frozen::$variant,)* }
            }
        }

        impl From<$frozen> for $live {
            fn from(value: $frozen) -> $live {
                match value { $($frozen::$variant => $live::$variant,)* }
            }
        }
    };
}

/// Makes a format a document of that kind, where the logic needs no type of its own for it.
macro_rules! plain_document {
    ($format:ty, $kind:literal) => {
        impl $crate::store::Document for $format {
            const KIND: &'static str = $kind;
            type Format = Self;

            fn to_format(&self) -> Self {
                self.clone()
            }

            fn from_format(format: Self) -> Result<Self, $crate::store::Unreadable> {
                Ok(format)
            }
        }
    };
}

pub(crate) mod account;
mod bookmarks;
mod characters;
mod folders;
mod game;
mod hall;
mod homework;
mod moves;
mod practice;
mod progress;
mod record;
mod remote;
mod results;
mod review;
mod settings;
mod small;
mod terms;

pub use folders::{Filing, FolderNames};
pub use record::SavedRecord;
pub use remote::{RemoteSettings, SavedRemote};
pub use review::SavedReview;
pub use small::{CurrentGame, LastBackup, Title};
