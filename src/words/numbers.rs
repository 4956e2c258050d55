//! Numbers as text. Whole-number arithmetic keeps float formatting, about
//! 10 KB, out of the download.

/// A share from 0 to 1, as a whole percent.
pub fn percent(share: f64) -> i32 {
    scaled(share, 2)
}

/// `value` rounded to a whole number of its last decimal place.
pub fn scaled(value: f64, decimals: u32) -> i32 {
    (value * f64::from(10i32.pow(decimals))).round() as i32
}

/// The form that `data-value` has.
pub fn six_decimals(value: f64) -> String {
    let millionths = scaled(value, 6);
    let sign = if millionths < 0 { "-" } else { "" };
    format!("{sign}{}.{:06}", millionths.abs() / 1_000_000, millionths.abs() % 1_000_000)
}

/// Points with their sign, such as "+19" or "−4".
pub fn signed(points: i32) -> String {
    let sign = ["−", "", "+"][(points.signum() + 1) as usize];
    format!("{sign}{}", points.abs())
}

pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 9] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    WORDS.get(number - 1).map_or_else(|| format!("{number}{suffix}"), |&word| word.into())
}

/// A count with its noun, such as "1 turn" or "7 turns".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_round_and_zero_has_no_sign() {
        let texts = [0.194_828_4, -0.058_699_6, -1e-12, 1.0, -0.999_999_9].map(six_decimals);
        assert_eq!(texts, ["0.194828", "-0.058700", "0.000000", "1.000000", "-1.000000"]);
    }

    #[test]
    fn ordinals_are_english() {
        let texts = [1, 9, 10, 11, 21, 22, 103, 112].map(ordinal);
        assert_eq!(texts, ["first", "ninth", "10th", "11th", "21st", "22nd", "103rd", "112th"]);
    }
}
