//! An author's own names and ways of counting, so that a figure agrees with the post around it.

use crate::input::Error;
use crate::text::{Keyword, words_of};

/// The most characters in a name.
const LONGEST: usize = 20;

keywords! {
    /// Something in our listings that an author may call otherwise.
    Variable for "names" {
        N = "n",
        R = "r",
        C = "c",
        Base = "base",
        Half = "half",
        Count = "count",
        Z = "z",
    }
}

keywords! {
    Argument for "call" {
        N = "n",
        Size = "size",
        R = "r",
        C = "c",
        Base = "base",
    }
}

keywords! {
    /// The first row and column.
    Origin for "origin" {
        Zero = "0",
        One = "1",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notation {
    pub names: Vec<(Variable, String)>,
    pub origin: Origin,
    /// Empty for the method's own.
    pub call: Vec<Argument>,
    /// In Z order, or empty for names by position.
    pub quadrants: Vec<String>,
}

impl Notation {
    /// Each text is an attribute's, and empty where there is none.
    pub fn read(
        names: &str,
        origin: Origin,
        call: &str,
        quadrants: &str,
    ) -> Result<Notation, Error> {
        let mut notation = Notation { origin, ..Notation::default() };
        for pair in words_of(names) {
            let (ours, theirs) = pair.split_once('=').ok_or(BAD_NAMES)?;
            let ours = Variable::parse(ours)?;
            let is_taken =
                notation.names.iter().any(|(variable, name)| *variable == ours || name == theirs);
            if is_taken || !is_identifier(theirs) {
                return Err(BAD_NAMES);
            }
            notation.names.push((ours, theirs.into()));
        }
        for word in words_of(call) {
            let argument = Argument::parse(word)?;
            if notation.call.contains(&argument) {
                return Err(BAD_CALL);
            }
            notation.call.push(argument);
        }
        // With commas between them, names may have spaces.
        let separator = if quadrants.contains(',') { ',' } else { ' ' };
        for name in quadrants.split(separator).map(str::trim_ascii).filter(|name| !name.is_empty())
        {
            if name.chars().count() > LONGEST || name.contains('*') || name.contains('|') {
                return Err(BAD_QUADRANTS);
            }
            notation.quadrants.push(name.into());
        }
        if matches!(notation.quadrants.len(), 0 | 4) { Ok(notation) } else { Err(BAD_QUADRANTS) }
    }

    pub fn own_name(&self, variable: Variable) -> Option<&str> {
        self.names.iter().find(|(named, _)| *named == variable).map(|(_, name)| name.as_str())
    }
}

fn is_identifier(name: &str) -> bool {
    let is_allowed =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..);
    name.bytes().all(is_allowed)
        && name.bytes().next().is_some_and(|first| !first.is_ascii_digit())
        && name.chars().count() <= LONGEST
}

const BAD_NAMES: Error = Error::Malformed(
    "names takes pairs such as r=y c=x, with different identifiers of up to 20 characters.",
    "names에는 r=y c=x처럼 서로 다른 식별자(20자 이내)를 적으세요.",
);

const BAD_CALL: Error =
    Error::Malformed("call has an argument twice.", "call에 같은 인자가 두 번 나옵니다.");

const BAD_QUADRANTS: Error = Error::Malformed(
    "quadrants takes four names in Z order, such as 2 1 3 4, of up to 20 characters and without * or |.",
    "quadrants에는 2 1 3 4처럼 이름 네 개(20자 이내, *와 | 제외)를 Z 순서로 적으세요.",
);
