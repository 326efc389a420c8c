//! The desktop's window.

use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, IconData, Ui, ViewportBuilder, ViewportCommand};
use resvg::{tiny_skia, usvg};

use crate::Error;
use crate::app::controller::Start;
use crate::app::platform;
use crate::app::state::{Mode, Settings};
use crate::app::window::App;

const ICON_SIDE: u32 = 128;
const TITLE_BAR_HEIGHT: f32 = 60.0;

static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// SIGTERM and SIGHUP close the window, so that the autosave is written and an export is cleared
/// away.
fn close_on_signal(ctx: Context) {
    let close = move || {
        IS_TOLD_TO_END.store(true, Ordering::Relaxed);
        ctx.send_viewport_cmd(ViewportCommand::Close);
    };
    #[cfg(unix)]
    crate::io::signals::hold_back(close);
    #[cfg(not(unix))]
    drop(close);
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.late_escape.filter(ctx, input);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // A title bar would push the transport off a screen that the window only just fits.
        if ui.ctx().cumulative_pass_nr() == 0
            && let Some(screen) = ui.input(|input| input.viewport().monitor_size)
            && screen.y < ui.max_rect().height() + TITLE_BAR_HEIGHT
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        if IS_TOLD_TO_END.load(Ordering::Relaxed) {
            // This skips the window's own frame, where a question could keep it open.
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
            return;
        }
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.controller.close();
    }
}

fn icon() -> Option<IconData> {
    let svg = include_str!("../../../assets/icon.svg");
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(ICON_SIDE, ICON_SIDE)?;
    let scale = ICON_SIDE as f32 / tree.size().width();
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    Some(IconData {
        rgba: pixmap.take_demultiplied(),
        width: ICON_SIDE,
        height: ICON_SIDE,
    })
}

/// Opens the window, and returns when it is closed.
pub fn run(start: Start) -> Result<(), Error> {
    if !platform::has_display() {
        return Err(Error::new("there is no display to open a window on."));
    }
    let viewport = ViewportBuilder::default()
        .with_app_id("sweeplab")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(Settings::load(start.storage.as_ref()).window)
        .with_min_inner_size([900.0, 620.0])
        .with_fullscreen(start.mode == Mode::Presenting);
    let options = eframe::NativeOptions {
        viewport,
        // The standard menu takes Cmd+Q, and ends the program with no chance to ask about unsaved
        // work. Without it, that key reaches the window's own Quit.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    eframe::run_native(
        "sweeplab",
        options,
        Box::new(|creation| {
            close_on_signal(creation.egui_ctx.clone());
            Ok(Box::new(App::new(start)))
        }),
    )
    .map_err(|error| {
        // The windowing library puts the path of its own source before the cause.
        let message = error.to_string();
        let cause = message
            .rsplit(": ")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.');
        Error::new(format!(
            "there is no display that a window can open on ({cause})."
        ))
    })
}
