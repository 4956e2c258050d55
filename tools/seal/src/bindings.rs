//! Makes wasm-bindgen's names compress well.
//!
//! Each name that the wasm shares with its JavaScript ends in 16 random hex
//! digits, which no compressor can shrink. Serial numbers of the same length
//! keep the names apart, and leave every offset in the wasm as it was.

use std::collections::BTreeSet;

const DIGITS: usize = 16;

/// Each such name in `glue`, and what to put in its place.
pub fn serial_numbers(glue: &str) -> Vec<(String, String)> {
    let names: BTreeSet<_> = glue
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| word.starts_with("__wbg_") || word.starts_with("wasm_bindgen_"))
        .filter_map(|word| word.split_at_checked(word.len().checked_sub(DIGITS)?))
        .filter(|(_, suffix)| suffix.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .collect();
    let numbered = names.iter().map(|&(stem, suffix)| {
        let serial = names.iter().filter(|other| other.0 == stem && other.1 < suffix).count();
        (format!("{stem}{suffix}"), format!("{stem}{serial:0DIGITS$}"))
    });
    numbered.collect()
}
