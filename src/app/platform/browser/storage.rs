//! Autosaves and settings, in the browser's own database. `web/storage.js` is the other half.

use std::time::Duration;

use web_time::UNIX_EPOCH;

use super::host;
use crate::Error;
use crate::app::platform::types::StoredFile;

/// Small named files that outlast the page. Writes go on behind, and the host reports one that
/// fails.
#[derive(Clone)]
pub struct Storage;

/// The host holds the real lock, for as long as the page is open.
pub struct FolderLock;

#[expect(
    clippy::unused_self,
    clippy::unnecessary_wraps,
    reason = "it stands in for the desktop's"
)]
impl Storage {
    pub fn list(&self) -> Vec<StoredFile> {
        let stored_file = |name: String| {
            let written = UNIX_EPOCH + Duration::from_millis(host::written(&name) as u64);
            StoredFile { name, written }
        };
        host::names().into_iter().map(stored_file).collect()
    }

    pub fn lock(&self, folder: &str) -> Result<Option<FolderLock>, Error> {
        let held =
            host::folder().ok_or_else(|| Error::new("this browser lets the page keep nothing"))?;
        Ok((held == folder).then_some(FolderLock))
    }

    pub fn read(&self, name: &str) -> Result<String, Error> {
        host::read(name).ok_or_else(|| Error::new("there is no such file"))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        host::write(name, text);
        Ok(())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        host::rename(from, to);
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        host::remove(name);
    }

    pub fn describe_location(&self, name: &str) -> String {
        format!("{name} in this site's IndexedDB")
    }
}
