//! The window inside a page.

use std::process::ExitCode;

use crate::app::controller::Start;
use crate::app::platform::{self, Storage, host};
use crate::app::state::Mode;
use crate::app::window::App;

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// Starts the app on the page's canvas. In a worker, it reads one file for the page instead.
#[must_use]
pub fn start() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        host::failed(&format!(
            "sweeplab has stopped, by a fault of its own: {panic}"
        ));
    }));
    match host::name_to_read() {
        Some(name) => platform::read_for_page(&name),
        None => wasm_bindgen_futures::spawn_local(run()),
    }
    ExitCode::SUCCESS
}

async fn run() {
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(create_app(&creation.egui_ctx))));
    let started = eframe::WebRunner::new()
        .start(host::canvas(), eframe::WebOptions::default(), create)
        .await;
    match started {
        Ok(()) => host::started(),
        Err(_) => {
            host::failed("sweeplab needs WebGL, which this browser lacks or has switched off.")
        }
    }
}

fn create_app(ctx: &egui::Context) -> App {
    let app = App::new(match host::embedded() {
        // An embedded page shows its link, and never touches a visitor's own work.
        Some(panels) => Start {
            mode: Mode::embedded(&panels),
            ..Start::default()
        },
        None => Start {
            storage: Some(Storage),
            ..Start::default()
        },
    });
    platform::listen(ctx.clone());
    app
}
