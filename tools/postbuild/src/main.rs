//! Finishes Trunk's output. Every build gets its catalogues, and a release its name and policy.

mod catalogues;
mod one_file;
mod policy;
mod site;

use std::env;
use std::error::Error;
use std::path::Path;

use serde_json::{Map, Value, json};
use site::Site;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
const PREVIEW: &str = "preview.png";
/// Only `trunk serve` writes this into the page.
const RELOADER: &str = ".well-known/trunk/ws";

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::var("TRUNK_STAGING_DIR")?;
    let mut site = Site::take_from(Path::new(&folder))?;
    catalogues::add(&mut site)?;
    // A policy would block the reloader, and a service worker would outlive the server.
    if env::var("TRUNK_PROFILE")? == "release" && !site.text(PAGE)?.contains(RELOADER) {
        make_release(&mut site)?;
    }
    Ok(site.write_to(Path::new(&folder))?)
}

fn make_release(site: &mut Site) -> Result<(), Box<dyn Error>> {
    let one_file = one_file::page(site)?;
    // Chat apps want a whole address for the picture.
    if let Ok(address) = env::var("TTT_SITE_URL") {
        site.replace(PAGE, PREVIEW, &format!("{}/{PREVIEW}", address.trim_end_matches('/')))?;
    }

    let release = site.fingerprint();
    for name in site.names().into_iter().filter(|name| is_loaded_by_script(name)) {
        site.rename(&name, &name.replace('.', &format!("-{release}.")));
    }
    let policy = policy::tag(site.text(PAGE)?, "'self'");
    site.replace(
        PAGE,
        "<title>",
        &format!("{policy}<meta name=release content={release}><title>"),
    )?;

    let offline = site
        .names()
        .into_iter()
        .filter(|name| ![SERVICE_WORKER, PREVIEW, "relays.txt"].contains(&&**name));
    let hashed = |name: String| (name.clone(), policy::hash(site.bytes(&name)).into());
    let files: Map<String, Value> = offline.map(hashed).collect();
    site.add("release.json", json!({ "name": release, "files": files }).to_string());
    site.add("tricky-tic-tac-toe.html", one_file);
    Ok(())
}

/// Whether web/files.js finds this file, and so knows to put the release in its name.
fn is_loaded_by_script(name: &str) -> bool {
    [".js", ".wasm", ".json", "puzzles.txt"].iter().any(|kind| name.ends_with(kind))
        && name != SERVICE_WORKER
}
