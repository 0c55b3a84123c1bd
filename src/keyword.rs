//! Options that users spell as one of a few fixed words.

use std::marker::PhantomData;

use crate::Error;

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

    fn parse(word: &str) -> Result<Self, Error> {
        position_of(word, Self::OPTION, Self::NAMES).map(|position| Self::ALL[position])
    }
}

fn position_of(
    word: &str,
    option: &'static str,
    allowed: &'static [&'static str],
) -> Result<usize, Error> {
    let position = allowed.iter().position(|name| name.eq_ignore_ascii_case(word.trim_ascii()));
    position.ok_or(Error::UnknownWord { option, allowed })
}

/// Declares a [`Keyword`] enum. The first variant is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident for $option:literal {
        $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$variant_doc])* $variant,)+ }

        impl $crate::keyword::Keyword for $name {
            const OPTION: &'static str = $option;
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($word),+];

            fn position(self) -> usize {
                self as usize
            }
        }

        impl Default for $name {
            fn default() -> Self {
                <Self as $crate::keyword::Keyword>::ALL[0]
            }
        }
    };
}

/// Any number of keywords, written with spaces or commas between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Set<K>(u32, PhantomData<K>);

impl<K: Keyword> Set<K> {
    pub fn parse(words: &str) -> Result<Self, Error> {
        let mut set = Self(0, PhantomData);
        for word in words.split(crate::parse::is_list_separator).filter(|word| !word.is_empty()) {
            set = set.with(K::parse(word)?);
        }
        Ok(set)
    }

    pub fn with(self, member: K) -> Self {
        Self(self.0 | 1 << member.position(), PhantomData)
    }

    pub fn has(self, member: K) -> bool {
        self.0 >> member.position() & 1 == 1
    }
}
