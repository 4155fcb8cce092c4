//! Enums whose values have stable names, for storage, links and page attributes.

/// An enum that is written as one of a few names. A released name never changes.
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order that a menu offers them.
    const ALL: &'static [Self];

    /// The value's name.
    fn name(self) -> &'static str;

    /// The value of that name.
    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|value| value.name() == name)
    }
}

/// Declares a [`Named`] enum that serde writes by name, in far less code than its derive would.
/// The first variant is the default.
macro_rules! named_enum {
    ($(#[$doc:meta])* $type:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type {
            $(#[doc = concat!("`", $name, "`.")] $(#[$variant_doc])* $variant,)*
        }

        impl $crate::Named for $type {
            const ALL: &'static [Self] = &[$($type::$variant,)*];

            fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }

        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::Named>::ALL[0]
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <Self as $crate::Named>::from_name(&String::deserialize(deserializer)?)
                    .ok_or_else(|| serde::de::Error::custom("unknown name"))
            }
        }
    };
}

pub(crate) use named_enum;
