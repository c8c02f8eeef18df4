//! Declares the plain data of a skirmish, so that it reads and writes as a designer would type it.

/// A struct of public fields, any of which may be left out of a file. Those in the first block
/// have the given default and are always written; the others are written only when they are set.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $name:ident {
            $($(#[$usual_meta:meta])* $usual:ident: $usual_type:ty = $default:expr,)*
        } optional {
            $($(#[$rare_meta:meta])* $rare:ident: $rare_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields, rename_all = "camelCase")]
        pub struct $name {
            $($(#[$usual_meta])* pub $usual: $usual_type,)*
            $(
                $(#[$rare_meta])*
                #[serde(skip_serializing_if = "crate::duel::is_default")]
                pub $rare: $rare_type,
            )*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($usual: $default,)* $($rare: Default::default(),)* }
            }
        }
    };
}

/// An enum of at most 32 named things, which can be kept in a [`Set`](super::Set).
macro_rules! named {
    (
        $(#[$meta:meta])*
        $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $words:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "camelCase")]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            /// In words for the player.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $words,)+
                }
            }

            /// The inverse of [`Self::name`], in any case.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name().eq_ignore_ascii_case(name))
            }
        }

        impl crate::skirmish::set::Member for $name {
            const MEMBERS: &[Self] = Self::ALL;

            #[inline]
            fn bit(self) -> u32 {
                1 << self as u32
            }
        }
    };
}

pub(super) use {named, record};
