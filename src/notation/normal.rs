//! The one step that evens out how people and their keyboards write.

/// The zero of each script's digits: Arabic, Persian, Devanagari, Bengali and Thai.
const ZEROS: [char; 5] = ['٠', '۰', '०', '০', '๐'];

/// `text` in lower-case ASCII wherever it has an equivalent, with nothing invisible in it.
pub fn normalise(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

fn plain(character: char) -> Option<char> {
    let after = |first: char| u32::from(character).wrapping_sub(first.into());
    if let Some(digit) = ZEROS.into_iter().map(after).find(|&digit| digit < 10) {
        return char::from_digit(digit, 10);
    }
    let plain = match character {
        // Soft hyphens, zero-width characters and direction marks.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{206f}' | '\u{feff}' => return None,
        '！'..='～' => char::from(b'!' + after('！') as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '«' | '»' | '‘'..='‟' | '‹' | '›' | '〈'..='】' => '"',
        '。' | '…' | '।' => '.',
        '、' | '،' | '؛' => ',',
        '؟' => '?',
        _ if character.is_whitespace() => ' ',
        _ => character,
    };
    Some(plain.to_ascii_lowercase())
}
