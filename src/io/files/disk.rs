//! Files on a disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::Error;

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn writing(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::io(error).within(format!("cannot write {}", path.display()))
}

pub fn check_folder(path: &Path) -> Result<(), Error> {
    let folder = folder_of(path);
    if folder.is_dir() {
        Ok(())
    } else {
        Err(writing(path)(io::Error::other(format!(
            "there is no folder {}",
            folder.display()
        ))))
    }
}

/// A file's new content, written beside it under another name. Dropping it removes it.
pub struct Draft {
    path: PathBuf,
    /// `None` if the content went straight to a pipe or a device, which cannot be replaced.
    written: Option<tempfile::TempPath>,
}

impl Draft {
    pub fn new(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        check_folder(path)?;
        // A link keeps pointing at its file.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self {
            written: Self::write(&real, bytes).map_err(writing(path))?,
            path: real,
        })
    }

    fn write(path: &Path, bytes: &[u8]) -> io::Result<Option<tempfile::TempPath>> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fs::write(path, bytes).map(|()| None);
        }
        if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::other("the file is read-only"));
        }
        // Made by hand, as tempfile's own would be private to this user.
        let mut draft = tempfile::Builder::new()
            .prefix(".sweeplab")
            .make_in(folder_of(path), |name| File::create_new(name))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        Ok(Some(draft.into_temp_path()))
    }
}

/// Puts the files in place.
pub fn commit(drafts: Vec<Draft>) -> Result<(), Error> {
    let mut written = drafts
        .into_iter()
        .filter_map(|draft| Some((draft.written?, draft.path)));
    written.try_for_each(|(written, path)| {
        written
            .persist(&path)
            .map_err(|failure| writing(&path)(failure.error))
    })
}
