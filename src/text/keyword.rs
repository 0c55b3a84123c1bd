//! Options that users spell as one of a few fixed words.

use std::marker::PhantomData;

/// A word that is none of those that `option` allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownWord {
    pub option: &'static str,
    pub allowed: &'static [&'static str],
}

/// An enum whose variants each have a public spelling.
pub trait Keyword: Copy + 'static {
    /// The name of the option, for messages.
    const OPTION: &'static str;
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn position(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.position()]
    }

    fn parse(word: &str) -> Result<Self, UnknownWord> {
        position_of(word, Self::OPTION, Self::NAMES).map(|position| Self::ALL[position])
    }
}

pub fn position_of(
    word: &str,
    option: &'static str,
    allowed: &'static [&'static str],
) -> Result<usize, UnknownWord> {
    let position = allowed.iter().position(|name| name.eq_ignore_ascii_case(word.trim_ascii()));
    position.ok_or(UnknownWord { option, allowed })
}

/// Declares a [`Keyword`] enum. The first variant is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident for $option:literal {
        $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "web", derive(tsify::Tsify))]
        pub enum $name {
            $($(#[$variant_doc])* #[cfg_attr(feature = "web", serde(rename = $word))] $variant,)+
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::text::Keyword::name(*self))
            }
        }

        impl $crate::text::Keyword for $name {
            const OPTION: &'static str = $option;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($word),+];

            fn position(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::text::Keyword>::ALL[0]
            }
        }
    };
}

/// Any number of keywords, written with spaces or commas between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set<K>(u32, PhantomData<K>);

impl<K: Keyword> Set<K> {
    pub fn with(self, member: K) -> Self {
        Self(self.0 | 1 << member.position(), PhantomData)
    }

    pub fn has(self, member: K) -> bool {
        self.0 >> member.position() & 1 == 1
    }

    pub fn members(self) -> impl Iterator<Item = K> {
        K::ALL.iter().copied().filter(move |&member| self.has(member))
    }
}

/// The words of a list, which has spaces or commas between them.
pub fn words_of(list: &str) -> impl Iterator<Item = &str> {
    list.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|word| !word.is_empty())
}
