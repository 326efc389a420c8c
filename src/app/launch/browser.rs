//! The window inside a page.

use std::process::ExitCode;

use crate::Error;
use crate::app::controller::Start;
use crate::app::platform::{self, Storage, host};
use crate::app::state::Mode;
use crate::app::state::Panel;
use crate::app::window::App;
use crate::document::link;
use crate::io::import::Content;
use crate::words::sentence;

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.late_escape.filter(ctx, input);
    }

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
    let start = match what_to_open() {
        Ok(start) => start,
        Err(error) => return host::failed(&sentence(&error.to_string())),
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        platform::listen(creation.egui_ctx.clone());
        Ok(Box::new(App::new(start)))
    });
    let started = eframe::WebRunner::new()
        .start(host::canvas(), eframe::WebOptions::default(), create)
        .await;
    match started {
        Ok(()) => host::started(),
        Err(_) => {
            host::failed("sweeplab needs WebGL, which this browser lacks or has switched off.");
        }
    }
}

/// Inside another page, a damaged link must not leave some other scene in its place.
fn what_to_open() -> Result<Start, Error> {
    let fragment = host::fragment();
    if let Some(panels) = host::embedded() {
        // An embedded page shows its link, and never touches a visitor's own work.
        let content = read_link(&fragment)?;
        // A lecture's slides choose their own panels, and any of them may need the room.
        let mode = if matches!(content, Content::Lecture(_)) {
            Mode::Embedded(Panel::ALL.into())
        } else {
            Mode::embedded(&panels)
        };
        return Ok(Start {
            content: Some(content),
            mode,
            ..Start::default()
        });
    }
    // A link that is cut short loses its `&embed` as well.
    if host::is_framed() && link::is_link(&fragment) {
        read_link(&fragment)?;
    }
    Ok(Start {
        storage: Some(Storage),
        ..Start::default()
    })
}

fn read_link(fragment: &str) -> Result<Content, Error> {
    if link::is_lecture(fragment) {
        link::read_lecture(fragment).map(Content::Lecture)
    } else {
        link::read(fragment).map(Content::from)
    }
}
