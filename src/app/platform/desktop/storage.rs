//! The folder where the desktop keeps autosaves and settings.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::app::platform::types::StoredFile;
use crate::io::files;

/// Small named files that outlast the window.
#[derive(Clone)]
pub struct Storage(pub PathBuf);

/// No other window takes a folder while this is held.
pub type FolderLock = File;

/// A folder that cannot be read has none.
fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn stored_file(path: &Path) -> Option<StoredFile> {
    let folder = path.parent()?.file_name()?.to_str()?;
    let file = path.file_name()?.to_str()?;
    let written = path.metadata().ok()?.modified().ok()?;
    Some(StoredFile {
        name: format!("{folder}/{file}"),
        written,
    })
}

impl Storage {
    /// The user's own, where the platform keeps a program's state.
    pub fn of_user() -> Option<Self> {
        let folder = dirs::state_dir().or_else(dirs::data_local_dir)?;
        Some(Self(folder.join("sweeplab")))
    }

    /// The JSON files in its folders.
    pub fn list(&self) -> Vec<StoredFile> {
        entries(&self.0)
            .flat_map(|folder| entries(&folder))
            .filter(|path| path.extension().is_some_and(|end| end == "json"))
            .filter_map(|path| stored_file(&path))
            .collect()
    }

    /// Makes the folder for a name, and returns the name's path.
    fn prepare_path(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder).map_err(|error| Error::io(error).within(folder.display()))?;
        Ok(path)
    }

    /// `None` if another window holds the folder.
    pub fn lock(&self, folder: &str) -> Result<Option<FolderLock>, Error> {
        let path = self.prepare_path(&format!("{folder}/lock"))?;
        let file = File::create(&path).map_err(|error| Error::io(error).within(path.display()))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Where there are no locks, windows share a folder rather than lose their autosaves.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
        }
    }

    pub fn read(&self, name: &str) -> Result<String, Error> {
        fs::read_to_string(self.0.join(name)).map_err(Error::io)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        files::save(&self.prepare_path(name)?, text.as_bytes())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        fs::rename(self.0.join(from), self.prepare_path(to)?)
            .map_err(|error| Error::io(error).within(self.describe_location(from)))
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.0.join(name)).ok();
    }

    pub fn describe_location(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
