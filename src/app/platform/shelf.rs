//! The folder where the desktop keeps autosaves and settings.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::Error;
use crate::app::platform::Kept;
use crate::io::files;

#[derive(Clone)]
pub struct Shelf(pub PathBuf);

/// No other window takes a folder while this is held.
pub type Claim = File;

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

impl Shelf {
    pub fn usual() -> Option<Self> {
        Some(Self(
            dirs::state_dir()
                .or_else(dirs::data_local_dir)?
                .join("sweeplab"),
        ))
    }

    /// The JSON files in its folders.
    pub fn list(&self) -> Vec<Kept> {
        let kept = |path: PathBuf| {
            let [folder, file] = [path.parent()?, &path].map(|path| path.file_name()?.to_str());
            Some((
                format!("{}/{}", folder?, file?),
                path.metadata().ok()?.modified().ok()?,
            ))
        };
        let all = entries(&self.0).flat_map(|folder| entries(&folder));
        all.filter(|path| path.extension().is_some_and(|end| end == "json"))
            .filter_map(kept)
            .collect()
    }

    /// The path for a name, once its folder is there.
    fn place(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.0.join(name);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder).map_err(|error| Error::io(error).within(folder.display()))?;
        Ok(path)
    }

    pub fn claim(&self, folder: &str) -> Result<Option<Claim>, Error> {
        let path = self.place(&format!("{folder}/lock"))?;
        let lock = File::create(&path).map_err(|error| Error::io(error).within(path.display()))?;
        Ok(lock.try_lock().is_ok().then_some(lock))
    }

    pub fn read(&self, name: &str) -> Result<String, Error> {
        fs::read_to_string(self.0.join(name)).map_err(Error::io)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        files::save(&self.place(name)?, text.as_bytes())
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), Error> {
        fs::rename(self.0.join(from), self.place(to)?)
            .map_err(|error| Error::io(error).within(self.whereabouts(from)))
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.0.join(name)).ok();
    }

    pub fn whereabouts(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
