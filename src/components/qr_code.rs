use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The blank squares that a scanner needs around the code.
const MARGIN: i32 = 4;

/// `None` if the address is too long for one.
pub fn qr_code(url: &str, label: String) -> Option<Html> {
    let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark =
        modules.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1"));
    let view_box = format!("-{MARGIN} -{MARGIN} {0} {0}", code.size() + 2 * MARGIN);
    Some(html! {
        <svg class="qr" viewBox={view_box} role="img" aria-label={label}><path d={String::from_iter(dark)} /></svg>
    })
}
