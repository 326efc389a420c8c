//! The desktop's side of the platform.

mod storage;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{ColorImage, Context};
use rfd::{AsyncFileDialog, FileHandle};
pub use storage::{FolderLock, Storage};

use super::types::{Arrival, ArrivedFile, Picked, Picker};
use crate::io::import::Content;
use crate::{Error, open, task};

pub const IS_BROWSER: bool = false;
const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn has_display() -> bool {
    !IS_X11_OR_WAYLAND
        || ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
}

/// The files that were dropped on the window.
pub fn arrivals(ctx: &Context) -> Vec<Arrival> {
    ctx.input(|input| {
        let files = input.raw.dropped_files.iter();
        files
            .map(|file| Arrival::File(ArrivedFile::Path(file.path().to_owned())))
            .collect()
    })
}

/// Asks for a frame in which to see how a task is getting on, without taking its core.
pub fn repaint_soon(ctx: &Context) {
    ctx.request_repaint_after(Duration::from_millis(40));
}

/// Whether a desktop portal or zenity is likely to answer.
pub fn has_dialogs() -> bool {
    let has_portal = is_set("XDG_CURRENT_DESKTOP") && is_set("DBUS_SESSION_BUS_ADDRESS");
    let has_zenity = || {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&folders).any(|folder| folder.join("zenity").is_file())
    };
    !cfg!(test) && (!IS_X11_OR_WAYLAND || has_portal || has_zenity())
}

pub fn pick_to_read(title: &str, suggestion: &Path) -> Picker {
    pick(title, suggestion, AsyncFileDialog::pick_file)
}

pub fn pick_to_write(title: &str, suggestion: &Path) -> Picker {
    let name = suggestion
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    pick(title, suggestion, |dialog| {
        dialog.set_file_name(name).save_file()
    })
}

fn pick<F>(title: &str, suggestion: &Path, show: impl FnOnce(AsyncFileDialog) -> F) -> Picker
where
    F: Future<Output = Option<FileHandle>> + 'static,
{
    if !has_dialogs() {
        return Picker::ended(Picked::NoDialog);
    }
    let mut dialog = AsyncFileDialog::new().set_title(title);
    if let Ok(path) = std::path::absolute(suggestion)
        && let Some(folder) = path.parent()
    {
        dialog = dialog.set_directory(folder);
    }
    let asked = Instant::now();
    let answer = show(dialog);
    Picker::new(async move {
        match answer.await {
            Some(file) => Picked::Path(file.path().to_owned()),
            // A dialog that fails looks like one that was cancelled, except that nobody cancels
            // this fast.
            None if asked.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
            None => Picked::Nothing,
        }
    })
}

/// Where a file goes, in words.
pub fn describe_location(path: &Path) -> String {
    let absolute = std::path::absolute(path).or_else(|_| std::env::current_dir());
    absolute.unwrap_or_default().display().to_string()
}

/// The same for the files of one save or export, of which there is at least one.
pub fn describe_files(paths: &[PathBuf]) -> String {
    let first = describe_location(&paths[0]);
    let last = paths[paths.len() - 1]
        .file_name()
        .unwrap_or_default()
        .display();
    match paths.len() {
        1 => first,
        2 => format!("{first} and {last}"),
        count => format!("{first} and {} more, up to {last}", count - 1),
    }
}

/// The address of the browser build that links should open.
pub fn site() -> Option<String> {
    std::env::var("SWEEPLAB_SITE")
        .ok()
        .filter(|site| !site.is_empty())
}

pub fn set_fullscreen(ctx: &Context, is_on: bool) {
    ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(is_on));
}

pub fn is_fullscreen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

/// The window asks its own question when it is told to close.
pub fn warn_on_leaving(_: impl FnOnce() -> bool) {}

/// Reads a long file. The pause moves the task to a thread of its own.
pub async fn read_in_background(name: &str, bytes: &[u8]) -> Result<Content, Error> {
    task::pause().await;
    open::bytes(name.as_ref(), bytes)
}

/// Returns the notice, to be shown now.
#[expect(clippy::unnecessary_wraps, reason = "a browser's notice comes later")]
pub fn copy_text(ctx: &Context, text: String, notice: String) -> Option<String> {
    ctx.copy_text(text);
    Some(notice)
}

#[expect(clippy::unnecessary_wraps, reason = "a browser's notice comes later")]
pub fn copy_picture(ctx: &Context, picture: ColorImage, notice: String) -> Option<String> {
    ctx.copy_image(picture);
    Some(notice)
}
