//! The browser's side of the platform. `web/host.js` is the other half.

use crate::task::wait_for;
use std::cell::RefCell;
use std::path::Path;
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use egui::Context;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use web_time::UNIX_EPOCH;

use super::parcel::Parcel;
use super::{Kept, Picked};
use crate::app::command::Command;
use crate::app::dialogs::Purpose;
use crate::app::layout::Mode;
use crate::app::{App, Start};
use crate::io::import::Content;
use crate::task::Progress;
use crate::{Error, open, task};

pub const IS_BROWSER: bool = true;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn canvas() -> eframe::web_sys::HtmlCanvasElement;
    fn started();
    fn failed(cause: &str);
    /// The panels that the address asks an embedded page for, if it is one.
    fn embedded() -> Option<String>;
    /// The page's own address.
    #[wasm_bindgen(js_name = site)]
    fn address() -> String;
    /// Hands over a function to call with a name, some bytes and a problem, of which some are empty.
    fn listen(deliver: &Closure<dyn Fn(String, Vec<u8>, String)>);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    #[wasm_bindgen(js_name = setFullscreen)]
    fn ask_fullscreen(on: bool);
    #[wasm_bindgen(js_name = isFullscreen)]
    fn has_fullscreen() -> bool;
    /// The folder on the shelf that this tab holds, unless the browser keeps nothing.
    fn folder() -> Option<String>;
    fn names() -> Vec<String>;
    fn written(name: &str) -> f64;
    fn read(name: &str) -> Option<String>;
    fn write(name: &str, text: &str);
    fn rename(from: &str, to: &str);
    fn remove(name: &str);

    #[wasm_bindgen(js_name = startReading)]
    fn start_reading(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = stopReading)]
    fn stop_reading();
    #[wasm_bindgen(js_name = labelRead)]
    fn label_read() -> Option<String>;
    #[wasm_bindgen(js_name = numbersRead)]
    fn numbers_read() -> Vec<f64>;
    #[wasm_bindgen(js_name = problemRead)]
    fn problem_read() -> Option<String>;
    /// Only a reader is given a name.
    #[wasm_bindgen(js_name = nameToRead)]
    fn name_to_read() -> Option<String>;
    #[wasm_bindgen(js_name = bytesToRead)]
    fn bytes_to_read() -> Vec<u8>;
    fn post(label: &str, numbers: Vec<f64>);
}

thread_local! {
    static INBOX: RefCell<Vec<Command>> = RefCell::default();
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// Starts the app on the page's canvas, or reads one file for it.
#[must_use]
pub fn start() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| {
        failed(&format!(
            "sweeplab has stopped, by a fault of its own: {panic}"
        ));
    }));
    if let Some(name) = name_to_read() {
        let Parcel { label, numbers } = Parcel::pack(open::bytes(name.as_ref(), &bytes_to_read()));
        post(&label, numbers);
        return ExitCode::SUCCESS;
    }
    let create = |creation: &eframe::CreationContext<'_>| {
        let mode = embedded().map_or(Mode::Desk, |panels| Mode::embedded(&panels));
        // An embedded page shows its link, and never touches a visitor's own work.
        let shelf = (mode == Mode::Desk).then_some(Shelf);
        let (app, ctx) = (
            App::new(Start {
                shelf,
                mode,
                ..Start::default()
            }),
            creation.egui_ctx.clone(),
        );
        let deliver = Closure::new(move |name: String, bytes: Vec<u8>, problem: String| {
            let command = if problem.is_empty() {
                Command::Read(name, Arc::new(bytes))
            } else {
                Command::Complain(problem)
            };
            INBOX.with_borrow_mut(|inbox| inbox.push(command));
            ctx.request_repaint();
        });
        listen(&deliver);
        deliver.forget();
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    wasm_bindgen_futures::spawn_local(async move {
        match eframe::WebRunner::new()
            .start(canvas(), eframe::WebOptions::default(), Box::new(create))
            .await
        {
            Ok(()) => started(),
            Err(_) => failed("sweeplab needs WebGL, which this browser lacks or has switched off."),
        }
    });
    ExitCode::SUCCESS
}

/// Files that were dropped or picked, and links that were followed.
pub fn arrivals(_: &Context) -> Vec<Command> {
    INBOX.take()
}

/// The work is done in slices of each frame, so there must be frames.
pub fn look_again_soon(ctx: &Context) {
    ctx.request_repaint();
}

pub fn has_dialogs() -> bool {
    false
}

pub fn pick(purpose: &Purpose, _: &Path) -> Picked {
    if purpose.is_reading() {
        pick_file();
        return Picked::Nothing;
    }
    Picked::NoDialog
}

pub fn whereabouts(_: &Path) -> String {
    "your downloads".into()
}

pub fn site() -> Option<String> {
    Some(address()).filter(|address| !address.is_empty())
}

pub fn set_fullscreen(_: &Context, on: bool) {
    ask_fullscreen(on);
}

pub fn is_fullscreen(_: &Context) -> bool {
    has_fullscreen()
}

/// Reads a long file. A parser cannot pause, so it runs in `web/reader.js`, which `start` finds itself in.
pub async fn read_apart(name: &str, bytes: &[u8]) -> Result<Content, Error> {
    struct Reader;
    impl Drop for Reader {
        fn drop(&mut self) {
            stop_reading();
        }
    }
    let _reader = Reader;
    start_reading(name, bytes.to_vec());
    let problem = || {
        problem_read()
            .map(|problem| Err(Error::new(format!("{name} could not be read: {problem}"))))
    };
    wait_for(|| {
        label_read()
            .map(|label| {
                Parcel {
                    label,
                    numbers: numbers_read(),
                }
                .unpack()
            })
            .or_else(problem)
    })
    .await
}

/// The browser's own database. Writes go on behind, and the host reports one that fails.
#[derive(Clone)]
pub struct Shelf;

pub struct Claim;

#[expect(
    clippy::unused_self,
    clippy::unnecessary_wraps,
    reason = "it stands in for the desktop's"
)]
impl Shelf {
    pub fn list(&self) -> Vec<Kept> {
        let kept = |name: String| {
            let when = UNIX_EPOCH + Duration::from_millis(written(&name) as u64);
            (name, when)
        };
        names().into_iter().map(kept).collect()
    }

    pub fn claim(&self, wanted: &str) -> Result<Option<Claim>, Error> {
        let held = folder().ok_or_else(|| Error::new("this browser lets the page keep nothing"))?;
        Ok((held == wanted).then_some(Claim))
    }

    pub fn read(&self, name: &str) -> Result<String, Error> {
        read(name).ok_or_else(|| Error::new("there is no such file"))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        write(name, text);
        Ok(())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        rename(from, to);
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        remove(name);
    }

    pub fn whereabouts(&self, name: &str) -> String {
        format!("{name} in this site's IndexedDB")
    }
}
