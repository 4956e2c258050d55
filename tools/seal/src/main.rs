//! Turns Trunk's output into a release. Trunk runs it after each build, and it
//! leaves development builds alone.

mod bindings;
mod policy;
mod site;

use std::env;
use std::error::Error;
use std::path::Path;

use site::Site;

const PAGE: &str = "index.html";
const GLUE: &str = "app.js";
const WASM: &str = "app_bg.wasm";
const SERVICE_WORKER: &str = "sw.js";

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("TRUNK_PROFILE")? == "release" {
        let folder = env::var("TRUNK_STAGING_DIR")?;
        let mut site = Site::take_from(Path::new(&folder))?;
        seal(&mut site)?;
        site.write_to(Path::new(&folder))?;
    }
    Ok(())
}

fn seal(site: &mut Site) -> Result<(), Box<dyn Error>> {
    for (old, new) in bindings::serial_numbers(site.text(GLUE)?) {
        site.replace(GLUE, &old, &new)?;
        site.replace(WASM, &old, &new)?;
    }

    let release = site.fingerprint();
    for name in site.names() {
        if let Some((stem, kind @ ("js" | "wasm"))) = name.rsplit_once('.')
            && name != SERVICE_WORKER
        {
            site.rename(&name, &format!("{stem}-{release}.{kind}"));
        }
    }

    let mut files = site.names();
    files.retain(|name| name != PAGE && name != SERVICE_WORKER);
    site.replace(SERVICE_WORKER, "{{release}}", &release)?;
    site.replace(SERVICE_WORKER, "{{files}}", &files.join(" "))?;

    let policy = policy::for_page(site.text(PAGE)?);
    let tags = format!(
        r#"<meta http-equiv=Content-Security-Policy content="{policy}"><meta name=release content={release}>"#
    );
    site.replace(PAGE, "<title>", &(tags + "<title>"))
}
