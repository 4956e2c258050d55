//! The content security policy.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// Allows files from `source`, and exactly the scripts and styles inside `page`.
pub fn tag(page: &str, source: &str) -> String {
    let policy = [
        "default-src 'none'",
        &format!("script-src {source} 'wasm-unsafe-eval'{}", hashes(page, "script")),
        &format!("style-src {source}{}", hashes(page, "style")),
        &format!("connect-src {source}"),
        &format!("img-src {source}"),
        &format!("manifest-src {source}"),
        &format!("worker-src {source}"),
        "base-uri 'none'",
        "form-action 'none'",
    ];
    format!(r#"<meta http-equiv=Content-Security-Policy content="{}">"#, policy.join("; "))
}

pub fn hash(content: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(content))
}

fn hashes(page: &str, tag: &str) -> String {
    let (open, close) = (format!("<{tag}"), format!("</{tag}>"));
    let content = |element: &'_ str| {
        let (content, _) = element.split_once('>')?.1.split_once(&close)?;
        Some(format!(" 'sha256-{}'", hash(content.as_bytes())))
    };
    page.split(&open).skip(1).filter_map(content).collect()
}
