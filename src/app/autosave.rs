//! Keeps each lab's work on disk, so that it is back after a quit or a kill.
//!
//! Each window locks a numbered folder of its own, with one file for each lab. Unsaved work that something
//! else is opened over moves to `earlier`. A file that cannot be read is renamed, never overwritten.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::scene::{LabKind, parse};
use crate::stamp::Stamp;
use crate::{Error, files};

const MOST_WINDOWS: usize = 100;
const MOST_EARLIER: usize = 50;

/// What an autosave holds besides its stamp.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Extras {
    pub path: Option<String>,
    /// Whether the scene has changes that are in no file of the user's.
    pub unsaved: bool,
    /// A polygon still being drawn: 0 for P or 1 for Q, and its vertices.
    pub draft: Option<(usize, Vec<[f64; 2]>)>,
}

pub struct Saved {
    pub stamp: Stamp,
    pub extras: Extras,
    pub when: SystemTime,
}

pub struct Autosave {
    root: PathBuf,
    own: PathBuf,
    _lock: File,
    /// For each lab, the lineage of the document in its file, if that holds unsaved work.
    precious: [Option<usize>; LabKind::ALL.len()],
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}

fn file_of(folder: &Path, kind: LabKind) -> PathBuf {
    folder.join(kind.name()).with_extension("json")
}

fn unique(kind: LabKind) -> String {
    format!("{}-{}", SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos(), kind.name())
}

pub fn load(path: &Path) -> Result<Saved, Error> {
    let text = fs::read_to_string(path).map_err(files::cause)?;
    Ok(Saved {
        stamp: Stamp::from_json(&text)?,
        extras: parse(&text)?,
        when: modified(path).unwrap_or(UNIX_EPOCH),
    })
}

impl Autosave {
    /// Takes the folder that was used last, of those that no other window holds.
    pub fn open(root: &Path) -> Result<Self, Error> {
        let mut folders: Vec<PathBuf> =
            (0..MOST_WINDOWS).map(|number| root.join(format!("window-{number}"))).collect();
        folders.sort_by_cached_key(|folder| {
            std::cmp::Reverse(LabKind::ALL.map(|kind| modified(&file_of(folder, kind))).into_iter().max())
        });
        for own in folders {
            let lock = fs::create_dir_all(&own).and_then(|()| File::create(own.join("lock")));
            let lock = lock.map_err(|error| files::cause(error).within(own.display()))?;
            if lock.try_lock().is_ok() {
                return Ok(Self { root: root.to_owned(), own, _lock: lock, precious: Default::default() });
            }
        }
        Err(Error::new("no folder could be locked").within(root.display()))
    }

    /// A lab's work, as the document of lineage 0. The inner error tells of a file that was set aside.
    pub fn restore(&mut self, kind: LabKind) -> Result<Result<Option<Saved>, Error>, Error> {
        let path = file_of(&self.own, kind);
        if !path.exists() {
            return Ok(Ok(None));
        }
        let for_this_lab = |saved: Saved| {
            if saved.stamp.scene.lab.kind() == kind {
                Ok(saved)
            } else {
                Err(Error::new("it is for another lab"))
            }
        };
        match load(&path).and_then(for_this_lab) {
            Ok(saved) => {
                self.precious[kind as usize] = saved.extras.unsaved.then_some(0);
                Ok(Ok(Some(saved)))
            }
            Err(error) => {
                let aside = self.root.join(format!("unreadable-{}.json", unique(kind)));
                fs::rename(&path, &aside).map_err(|error| files::cause(error).within(path.display()))?;
                Ok(Err(error.within(format!(
                    "An autosave could not be read, and was set aside as {}",
                    aside.display()
                ))))
            }
        }
    }

    /// `stamp` is a JSON object, which the extras are added to.
    pub fn write(
        &mut self,
        kind: LabKind,
        lineage: usize,
        stamp: &str,
        extras: &Extras,
    ) -> Result<(), Error> {
        let (path, earlier) = (file_of(&self.own, kind), self.root.join("earlier"));
        if self.precious[kind as usize].is_some_and(|old| old != lineage) && path.exists() {
            let kept = fs::create_dir_all(&earlier)
                .and_then(|()| fs::copy(&path, earlier.join(unique(kind)).with_extension("json")));
            kept.map_err(|error| files::cause(error).within(earlier.display()))?;
            Self::files_in(&earlier)
                .into_iter()
                .skip(MOST_EARLIER)
                .for_each(|old| drop(fs::remove_file(old)));
        }
        self.precious[kind as usize] = extras.unsaved.then_some(lineage);
        let extras = serde_json::to_string(extras).expect("extras are plain data");
        files::save(&path, format!("{},{}", &stamp[..stamp.len() - 1], &extras[1..]).as_bytes())
    }

    /// A folder's JSON files, newest first.
    fn files_in(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            entries.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
        paths.sort_by_cached_key(|path| std::cmp::Reverse(modified(path)));
        paths
    }

    /// Unsaved work that this window does not show: what was opened over, and that of other windows.
    pub fn earlier(&self) -> Vec<Saved> {
        let folders = fs::read_dir(&self.root)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|folder| *folder != self.own);
        let all = folders.flat_map(|folder| Self::files_in(&folder)).filter_map(|path| load(&path).ok());
        let mut unsaved: Vec<Saved> = all.filter(|saved| saved.extras.unsaved).collect();
        unsaved.sort_by_key(|saved| std::cmp::Reverse(saved.when));
        unsaved
    }
}
