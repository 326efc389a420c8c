//! What both platforms hand to the window.

use std::path::PathBuf;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use web_time::SystemTime;

/// What came of asking for a path.
pub enum Picked {
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "a browser has no paths")
    )]
    Path(PathBuf),
    Nothing,
    /// The platform has no dialog for this, so the path must be typed.
    NoDialog,
}

/// One of the platform's own file dialogs. The window goes on drawing while it is open.
pub struct Picker(Pin<Box<dyn Future<Output = Picked>>>);

impl Picker {
    pub fn new(answer: impl Future<Output = Picked> + 'static) -> Self {
        Self(Box::pin(answer))
    }

    /// One that has ended before it began.
    pub fn ended(picked: Picked) -> Self {
        Self::new(std::future::ready(picked))
    }

    /// Returns the answer once there is one, and must not be called again after that.
    pub fn poll(&mut self) -> Option<Picked> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(picked) => Some(picked),
            Poll::Pending => None,
        }
    }
}

/// Something that has come from outside the window.
#[allow(dead_code, reason = "each platform makes only some of these")]
pub enum Arrival {
    File(ArrivedFile),
    Notice(String),
    Problem(String),
}

/// A file to open.
#[allow(dead_code, reason = "each platform makes only one of these")]
pub enum ArrivedFile {
    /// A file dropped on the desktop's window.
    Path(PathBuf),
    /// A file that a browser has handed over; or a link, which has no name.
    Bytes { name: String, bytes: Vec<u8> },
}

/// A file in the storage.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct StoredFile {
    /// As `folder/file.json`.
    pub name: String,
    pub written: SystemTime,
}

impl StoredFile {
    pub fn is_in(&self, folder: &str) -> bool {
        self.name.split('/').next() == Some(folder)
    }
}
