//! Reading a long file. A parser cannot pause, so it runs in a web worker with its own copy of this
//! program.

use super::host;
use crate::app::platform::worker_message;
use crate::io::import::Content;
use crate::{Error, open, task};

/// Stops the worker when it is dropped, as when the reading is cancelled.
struct WorkerGuard;

impl Drop for WorkerGuard {
    fn drop(&mut self) {
        host::stop_worker();
    }
}

/// The page's side.
pub async fn read_in_background(name: &str, bytes: &[u8]) -> Result<Content, Error> {
    host::start_worker(name, bytes.to_vec());
    let _guard = WorkerGuard;
    task::wait_for(|| {
        if let Some(message) = host::worker_message() {
            return Some(worker_message::decode(&message));
        }
        let problem = host::worker_problem()?;
        Some(Err(Error::new(format!(
            "{name} could not be read: {problem}"
        ))))
    })
    .await
}

/// The worker's side.
pub fn read_for_page(name: &str) {
    let read = open::bytes(name.as_ref(), &host::bytes_to_read());
    host::post(worker_message::encode(&read));
}
