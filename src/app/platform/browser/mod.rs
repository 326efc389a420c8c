//! The browser's side of the platform.

pub mod host;
mod storage;
mod worker;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use egui::{Color32, ColorImage, Context};
pub use storage::{FolderLock, Storage};
use wasm_bindgen::prelude::Closure;
pub use worker::{read_for_page, read_in_background};

use super::types::{Arrival, ArrivedFile, Picked, Picker};

pub const IS_BROWSER: bool = true;

thread_local! {
    static INBOX: RefCell<Vec<Arrival>> = RefCell::default();
}

/// Has the host deliver what `arrivals` returns.
pub fn listen(ctx: Context) {
    let deliver = Closure::new(move |kind: String, text: String, bytes: Vec<u8>| {
        let arrival = match kind.as_str() {
            "file" => Arrival::File(ArrivedFile::Bytes { name: text, bytes }),
            "notice" => Arrival::Notice(text),
            _ => Arrival::Problem(text),
        };
        INBOX.with_borrow_mut(|inbox| inbox.push(arrival));
        ctx.request_repaint();
    });
    host::listen(&deliver);
    deliver.forget();
}

/// Files that were dropped or picked, links that were followed, and what came of a copy.
pub fn arrivals(_: &Context) -> Vec<Arrival> {
    INBOX.take()
}

/// Tasks are done in slices of each frame, so there must be frames.
pub fn repaint_soon(ctx: &Context) {
    ctx.request_repaint();
}

pub fn has_dialogs() -> bool {
    false
}

/// The file comes later, as an arrival.
pub fn pick_to_read(_: &str, _: &Path) -> Picker {
    host::pick_file();
    Picker::ended(Picked::Nothing)
}

pub fn pick_to_write(_: &str, _: &Path) -> Picker {
    Picker::ended(Picked::NoDialog)
}

pub fn describe_location(_: &Path) -> String {
    "your downloads".into()
}

/// Several files are downloaded as one ZIP.
pub fn describe_files(paths: &[PathBuf]) -> String {
    if let [only] = paths {
        return format!("{} in your downloads", only.display());
    }
    let archive = paths[0].with_extension("zip");
    format!(
        "{} in your downloads, with {} files",
        archive.display(),
        paths.len()
    )
}

pub fn site() -> Option<String> {
    Some(host::site()).filter(|address| !address.is_empty())
}

pub fn set_fullscreen(_: &Context, is_on: bool) {
    host::set_fullscreen(is_on);
}

pub fn is_fullscreen(_: &Context) -> bool {
    host::is_fullscreen()
}

/// Has the browser ask before the page is left, while work is at risk.
pub fn warn_on_leaving(is_at_risk: impl FnOnce() -> bool) {
    host::set_at_risk(is_at_risk());
}

/// The browser may refuse, so the notice comes later, as an arrival.
pub fn copy_text(_: &Context, text: String, notice: String) -> Option<String> {
    host::copy_text(text, notice);
    None
}

#[expect(
    clippy::needless_pass_by_value,
    reason = "it stands in for the desktop's"
)]
pub fn copy_picture(_: &Context, picture: ColorImage, notice: String) -> Option<String> {
    let rgba = picture
        .pixels()
        .iter()
        .flat_map(Color32::to_srgba_unmultiplied)
        .collect();
    host::copy_picture(rgba, picture.width(), notice);
    None
}
