//! The whole game as one page, which needs no host. web/files.js unpacks it.

use std::error::Error;
use std::num::NonZero;

use base64::prelude::{BASE64_STANDARD, Engine};
use zopfli::{Format, Options};

use crate::site::Site;
use crate::{PAGE, is_loaded_by_script, policy};

pub fn page(site: &Site) -> Result<String, Box<dyn Error>> {
    let mut packed = Vec::new();
    let one_pass = Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() };
    // Remote play needs a host's list of relays.
    let is_useful = |name: &String| is_loaded_by_script(name) && !name.starts_with("remote");
    for name in site.names().into_iter().filter(is_useful) {
        let mut gzip = Vec::new();
        zopfli::compress(one_pass, Format::Gzip, site.bytes(&name), &mut gzip)?;
        let kind = match name.rsplit_once('.') {
            Some((_, "js")) => "text/javascript",
            _ => "application/octet-stream",
        };
        packed.push((name, kind, BASE64_STANDARD.encode(gzip)));
    }
    let files = format!(
        "<script type=application/json id=embedded>{}</script>",
        serde_json::to_string(&packed)?
    );
    let page = without_links(site.text(PAGE)?);
    let policy = policy::tag(&page, "data:");
    Ok(page.replacen("<title>", &format!("{policy}{files}<title>"), 1))
}

/// The icons and the manifest are files of their own.
fn without_links(page: &str) -> String {
    let mut parts = page.split("<link ");
    let first = parts.next().unwrap_or_default();
    parts.fold(first.into(), |kept, part| kept + part.split_once('>').map_or("", |(_, rest)| rest))
}
