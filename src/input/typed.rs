//! Numbers as people type and paste them.

/// Longer input is refused unread.
pub const MAX_INPUT_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    NotWhole,
    OutOfRange,
    Repeated,
}

/// Splits into labels (`r=`) and runs of anything else, keeping only commas that sit in a number.
pub fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut characters = text.chars().filter_map(plain).peekable();
    let mut after_gap = false;
    while let Some(character) = characters.next() {
        let in_number = !after_gap && characters.peek().is_some_and(char::is_ascii_digit);
        if character == ' ' || character == ',' && !in_number {
            after_gap = true;
            continue;
        }
        if after_gap && character != '=' {
            words.push(String::new());
        }
        after_gap = character == '=';
        if let Some(word) = words.last_mut().filter(|word| !word.is_empty() || character != ',') {
            word.push(character);
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

/// What a character stands for, if anything: full-width forms become ASCII, and all that only
/// separates or encloses values becomes a space.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0).and_then(plain),
        '\u{2212}' => Some('-'),
        ':' => Some('='),
        '(' | ')' | '[' | ']' | '{' | '}' | ';' | '"' | '\'' | '`' | '“' | '”' => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// Whether any commas in `number` stand between groups of three digits.
pub fn is_grouped(number: &str) -> bool {
    let mut groups = number.as_bytes().split(|&byte| byte == b',');
    let first = groups.next().unwrap_or_default();
    let may_lead = matches!(first, [b'1'..=b'9'] | [b'1'..=b'9', _] | [b'1'..=b'9', _, _]);
    groups.all(|group| may_lead && group.len() == 3)
}

/// Reads one number. Anything too large to hold becomes `u64::MAX`, which no limit allows.
pub fn whole_number(text: &str) -> Result<u64, Fault> {
    let text: String = text.chars().filter_map(plain).collect();
    let text = text.trim_ascii();
    if text.is_empty() {
        return Err(Fault::Missing);
    }
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if digits.is_empty() || !is_grouped(digits) {
        return Err(Fault::NotWhole);
    }
    let mut value: u64 = 0;
    for character in digits.chars().filter(|&character| character != ',') {
        let digit = character.to_digit(10).ok_or(Fault::NotWhole)?;
        value = value.saturating_mul(10).saturating_add(digit.into());
    }
    if text.starts_with('-') && value > 0 { Err(Fault::OutOfRange) } else { Ok(value) }
}
