//! The desktop's side of the platform.

#[path = "shelf.rs"]
mod shelf;

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use egui::Context;
use resvg::{tiny_skia, usvg};
pub use shelf::{Claim, Shelf};

use super::Picked;
use crate::app::command::Command;
use crate::app::dialogs::Purpose;
use crate::app::settings::Settings;
use crate::app::{App, Mode, Start};
use crate::io::import::Content;
use crate::task::Progress;
use crate::{Error, open, task};

pub const IS_BROWSER: bool = false;
const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // A title bar would push the transport off a screen that the window only just fits.
        let screen = ui
            .input(|input| input.viewport().monitor_size)
            .filter(|_| ui.ctx().cumulative_pass_nr() == 0);
        if screen.is_some_and(|screen| screen.y < ui.max_rect().height() + 60.0) {
            ui.ctx()
                .send_viewport_cmd(egui::ViewportCommand::Maximized(true));
        }
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish_saving();
        self.keep(None);
        self.finish_writing(true);
        self.remember(None);
    }
}

fn icon() -> Option<egui::IconData> {
    const SIDE: u32 = 128;
    let svg = include_str!("../../../assets/icon.svg");
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let (mut pixmap, scale) = (
        tiny_skia::Pixmap::new(SIDE, SIDE)?,
        SIDE as f32 / tree.size().width(),
    );
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Some(egui::IconData {
        rgba: pixmap.take_demultiplied(),
        width: SIDE,
        height: SIDE,
    })
}

pub fn run(start: Start) -> Result<(), Error> {
    if IS_X11_OR_WAYLAND
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err(Error::new("there is no display to open a window on."));
    }
    let viewport = egui::ViewportBuilder::default()
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(Settings::load(start.shelf.as_ref()).window)
        .with_min_inner_size([900.0, 620.0]);
    let viewport = viewport.with_fullscreen(start.mode == Mode::Presenting);
    let options = eframe::NativeOptions {
        viewport: viewport.with_app_id("sweeplab"),
        ..Default::default()
    };
    eframe::run_native(
        "sweeplab",
        options,
        Box::new(|_| Ok(Box::new(App::new(start)))),
    )
    .map_err(|error| {
        // The windowing library puts the path of its own source before the cause.
        let cause = error.to_string();
        let cause = cause
            .rsplit(": ")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.');
        Error::new(format!(
            "there is no display that a window can open on ({cause})."
        ))
    })
}

/// A file that was dropped on the window.
pub fn arrivals(ctx: &Context) -> Vec<Command> {
    let open =
        |file: &egui::DroppedFileHandle| Command::Chosen(Purpose::Open, file.path().to_owned());
    ctx.input(|input| input.raw.dropped_files.iter().take(1).map(open).collect())
}

/// Asks for a frame in which to see how a worker is getting on, without taking its core.
pub fn look_again_soon(ctx: &Context) {
    ctx.request_repaint_after(Duration::from_millis(40));
}

/// Whether a desktop portal or zenity is likely to answer.
pub fn has_dialogs() -> bool {
    let on_path = |name: &str| {
        std::env::var_os("PATH")
            .is_some_and(|all| std::env::split_paths(&all).any(|dir| dir.join(name).is_file()))
    };
    !cfg!(test)
        && (!IS_X11_OR_WAYLAND
            || (is_set("XDG_CURRENT_DESKTOP") && is_set("DBUS_SESSION_BUS_ADDRESS"))
            || on_path("zenity"))
}

pub fn pick(purpose: &Purpose, suggestion: &Path) -> Picked {
    if !has_dialogs() {
        return Picked::NoDialog;
    }
    let mut dialog = rfd::FileDialog::new().set_title(purpose.title());
    if let Some(folder) = std::path::absolute(suggestion)
        .ok()
        .as_deref()
        .and_then(Path::parent)
    {
        dialog = dialog.set_directory(folder);
    }
    let asked = Instant::now();
    let path = match purpose {
        Purpose::Open | Purpose::Import => dialog.pick_file(),
        _ => dialog
            .set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy())
            .save_file(),
    };
    match path {
        Some(path) => Picked::Path(path),
        // A dialog that fails looks like one that was cancelled, except that nobody cancels this fast.
        None if asked.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
        None => Picked::Nothing,
    }
}

/// Where a file goes, in words.
pub fn whereabouts(path: &Path) -> String {
    std::path::absolute(path)
        .or_else(|_| std::env::current_dir())
        .unwrap_or_default()
        .display()
        .to_string()
}

/// The address of the browser build that links should open.
pub fn site() -> Option<String> {
    std::env::var("SWEEPLAB_SITE")
        .ok()
        .filter(|site| !site.is_empty())
}

pub fn set_fullscreen(ctx: &Context, on: bool) {
    ctx.send_viewport_cmd(egui::ViewportCommand::Fullscreen(on));
}

pub fn is_fullscreen(ctx: &Context) -> bool {
    ctx.input(|input| input.viewport().fullscreen == Some(true))
}

/// Reads a long file. The pause hands the task to its thread.
pub async fn read_apart(name: &str, bytes: &[u8]) -> Result<Content, Error> {
    task::pause().await;
    open::bytes(name.as_ref(), bytes)
}
