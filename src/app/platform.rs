//! What the window needs from the desktop: a display, file dialogs and screenshots.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use egui::{ColorImage, Context};

use super::dialogs::Purpose;
use super::{App, Start};
use crate::Error;

const IS_X11_OR_WAYLAND: bool = cfg!(all(unix, not(target_os = "macos")));

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.keep(None);
        self.finish_writing(true);
    }
}

pub fn autosave_folder() -> Option<PathBuf> {
    Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("sweeplab"))
}

pub fn run(start: Start) -> Result<(), Error> {
    if IS_X11_OR_WAYLAND && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set) {
        return Err(Error::new("there is no display to open a window on."));
    }
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([1440.0, 900.0]).with_min_inner_size([900.0, 620.0]);
    let options = eframe::NativeOptions { viewport: viewport.with_app_id("sweeplab"), ..Default::default() };
    eframe::run_native("sweeplab", options, Box::new(|_| Ok(Box::new(App::new(start))))).map_err(|error| {
        // The windowing library puts the path of its own source before the cause.
        let cause = error.to_string();
        let cause = cause.rsplit(": ").next().unwrap_or_default().trim_end_matches('.');
        Error::new(format!("there is no display that a window can open on ({cause})."))
    })
}

/// Calls `work` until it says that it is done, or a frame's share of time is spent. Says whether it is done.
pub fn within_a_slice(mut work: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    std::iter::repeat_with(&mut work).find(|&done| done || began.elapsed() > Duration::from_millis(10))
        == Some(true)
}

/// Asks for a frame in which to see how a worker is getting on, without taking its core.
pub fn look_again_soon(ctx: &Context) {
    ctx.request_repaint_after(Duration::from_millis(40));
}

pub enum Picked {
    Path(PathBuf),
    Nothing,
    NoDialog,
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
    if let Some(folder) = std::path::absolute(suggestion).ok().as_deref().and_then(Path::parent) {
        dialog = dialog.set_directory(folder);
    }
    let asked = Instant::now();
    let path = match purpose {
        Purpose::Open | Purpose::Import => dialog.pick_file(),
        _ => dialog.set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy()).save_file(),
    };
    match path {
        Some(path) => Picked::Path(path),
        // A dialog that fails looks like one that was cancelled, except that nobody cancels this fast.
        None if asked.elapsed() < Duration::from_millis(400) => Picked::NoDialog,
        None => Picked::Nothing,
    }
}

/// Takes a picture of the window, once the menu that asked for it has gone.
#[derive(Default)]
pub enum Camera {
    #[default]
    Idle,
    Counting(u8),
    Waiting(mpsc::Receiver<Arc<ColorImage>>),
}

impl Camera {
    pub fn arm(&mut self) {
        *self = Self::Counting(3);
    }

    pub fn develop(&mut self, ctx: &Context) -> Option<Arc<ColorImage>> {
        match self {
            Self::Idle => return None,
            Self::Counting(0) => {
                let (sender, receiver) = mpsc::channel();
                ctx.request_screenshot(move |picture| drop(sender.send(picture)));
                *self = Self::Waiting(receiver);
            }
            Self::Counting(frames) => *frames -= 1,
            Self::Waiting(receiver) => match receiver.try_recv() {
                Err(mpsc::TryRecvError::Empty) => {}
                result => {
                    *self = Self::Idle;
                    return result.ok();
                }
            },
        }
        ctx.request_repaint();
        None
    }
}
