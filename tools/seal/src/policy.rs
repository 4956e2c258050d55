//! The content security policy.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Allows the site's own files, and exactly the scripts and styles inside `page`.
pub fn for_page(page: &str) -> String {
    [
        "default-src 'none'",
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", hashes(page, "script")),
        &format!("style-src{}", hashes(page, "style")),
        "connect-src 'self'",
        "img-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; ")
}

fn hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let content = |element: &'_ str| {
        let (content, _) = element.split_once('>')?.1.split_once(&close)?;
        Some(format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(content))))
    };
    page.split(&open).skip(1).filter_map(content).collect()
}
