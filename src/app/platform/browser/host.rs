//! The functions of the global `host`, which `web/host.js` makes for the page and `web/reader.js`
//! for a worker.

use wasm_bindgen::prelude::{Closure, wasm_bindgen};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn canvas() -> eframe::web_sys::HtmlCanvasElement;
    pub fn started();
    pub fn failed(cause: &str);
    /// The panels that the address asks an embedded page for, if it is one.
    pub fn embedded() -> Option<String>;
    /// Whether the page is inside another.
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// The page's address, from its `#` on.
    pub fn fragment() -> String;
    /// The page's own address.
    pub fn site() -> String;
    /// Hands over a function to call with the kind of an arrival, its text and its bytes.
    pub fn listen(deliver: &Closure<dyn Fn(String, String, Vec<u8>)>);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: String, notice: String);
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(rgba: Vec<u8>, width: usize, notice: String);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = isFullscreen)]
    pub fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setAtRisk)]
    pub fn set_at_risk(is_at_risk: bool);

    /// The folder of the storage that this tab holds, unless the browser keeps nothing.
    pub fn folder() -> Option<String>;
    pub fn names() -> Vec<String>;
    /// In milliseconds since 1970.
    pub fn written(name: &str) -> f64;
    pub fn read(name: &str) -> Option<String>;
    pub fn write(name: &str, text: &str);
    pub fn rename(from: &str, to: &str);
    pub fn remove(name: &str);

    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = stopWorker)]
    pub fn stop_worker();
    #[wasm_bindgen(js_name = workerMessage)]
    pub fn worker_message() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = workerProblem)]
    pub fn worker_problem() -> Option<String>;

    /// Only a worker is given a name.
    #[wasm_bindgen(js_name = nameToRead)]
    pub fn name_to_read() -> Option<String>;
    #[wasm_bindgen(js_name = bytesToRead)]
    pub fn bytes_to_read() -> Vec<u8>;
    pub fn post(message: Vec<u8>);
}
