//! Keeps each lab's work on disk, so that it is back after a quit or a kill.
//!
//! Each window locks a numbered folder of its own, with one file for each lab. Unsaved work that something
//! else is opened over moves to `earlier`. A file that cannot be read is renamed, never overwritten.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::platform::{Claim, Kept, Shelf};
use super::storage;
use crate::Error;
use crate::document::bookmark::Bookmark;
use crate::io::import::Content;
use crate::json::{compact, parse};
use crate::labs::LabKind;

const MAX_WINDOWS: usize = 100;
const MAX_EARLIER: usize = 50;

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
    pub bookmark: Bookmark,
    pub extras: Extras,
    pub when: SystemTime,
}

pub struct Autosave {
    shelf: Shelf,
    folder: String,
    _claim: Claim,
    /// For each lab, the lineage of the document in its file, if that holds unsaved work.
    precious: [Option<usize>; LabKind::ALL.len()],
}

fn unique(kind: LabKind) -> String {
    format!(
        "{}-{}",
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_nanos(),
        kind.name()
    )
}

fn is_in(folder: &str, (name, _): &Kept) -> bool {
    name.split('/').next() == Some(folder)
}

impl Autosave {
    /// Takes the folder that was used last, of those that no other window holds.
    pub fn open(shelf: Shelf) -> Result<Self, Error> {
        let (kept, mut folders) = (
            shelf.list(),
            (0..MAX_WINDOWS)
                .map(|number| format!("window-{number}"))
                .collect::<Vec<_>>(),
        );
        folders.sort_by_cached_key(|folder| {
            Reverse(
                kept.iter()
                    .filter(|kept| is_in(folder, kept))
                    .map(|kept| kept.1)
                    .max(),
            )
        });
        for folder in folders {
            if let Some(claim) = shelf.claim(&folder)? {
                return Ok(Self {
                    shelf,
                    folder,
                    _claim: claim,
                    precious: Default::default(),
                });
            }
        }
        Err(Error::new("no folder could be locked").within(shelf.whereabouts("")))
    }

    fn name(&self, kind: LabKind) -> String {
        format!("{}/{}.json", self.folder, kind.name())
    }

    fn find(&self, kind: LabKind) -> Option<Kept> {
        self.shelf
            .list()
            .into_iter()
            .find(|(name, _)| *name == self.name(kind))
    }

    fn load(&self, (name, when): &Kept) -> Result<Saved, Error> {
        let text = self.shelf.read(name)?;
        Ok(Saved {
            bookmark: Bookmark::from_json(&text)?,
            extras: parse(&text)?,
            when: *when,
        })
    }

    /// A lab's work, as the document of lineage 0. The inner error tells of a file that was set aside.
    pub fn restore(&mut self, kind: LabKind) -> Result<Result<Option<Saved>, Error>, Error> {
        let Some(kept) = self.find(kind) else {
            return Ok(Ok(None));
        };
        let for_this_lab = |saved: Saved| {
            if saved.bookmark.scene.lab.kind() == kind {
                Ok(saved)
            } else {
                Err(Error::new("it is for another lab"))
            }
        };
        match self.load(&kept).and_then(for_this_lab) {
            Ok(saved) => {
                self.precious[kind as usize] = saved.extras.unsaved.then_some(0);
                Ok(Ok(Some(saved)))
            }
            Err(error) => {
                let aside = format!("unreadable-{}.json", unique(kind));
                self.shelf.rename(&kept.0, &aside)?;
                let aside = self.shelf.whereabouts(&aside);
                Ok(Err(error.within(format!(
                    "An autosave could not be read, and was set aside as {aside}"
                ))))
            }
        }
    }

    /// `bookmark` is a JSON object, which the extras are added to.
    pub fn write(
        &mut self,
        kind: LabKind,
        lineage: usize,
        mut bookmark: String,
        extras: &Extras,
    ) -> Result<(), Error> {
        if self.precious[kind as usize].is_some_and(|old| old != lineage)
            && self.find(kind).is_some()
        {
            self.shelf.write(
                &format!("earlier/{}.json", unique(kind)),
                &self.shelf.read(&self.name(kind))?,
            )?;
            let mut earlier: Vec<Kept> = self
                .shelf
                .list()
                .into_iter()
                .filter(|kept| is_in("earlier", kept))
                .collect();
            earlier.sort();
            earlier
                .iter()
                .rev()
                .skip(MAX_EARLIER)
                .for_each(|(old, _)| self.shelf.remove(old));
        }
        self.precious[kind as usize] = extras.unsaved.then_some(lineage);
        bookmark.pop();
        bookmark.extend([",", &compact(extras)[1..]]);
        self.shelf.write(&self.name(kind), &bookmark)
    }

    /// Unsaved work that this window does not show: what was opened over, and that of other windows.
    pub fn earlier(&self) -> impl Future<Output = Vec<Saved>> + use<> {
        let (shelf, mut others) = (self.shelf.clone(), self.shelf.list());
        others.retain(|kept| !is_in(&self.folder, kept));
        others.sort_by_key(|kept| Reverse(kept.1));
        async move {
            let mut unsaved = Vec::new();
            for (name, when) in others {
                if let Ok(text) = shelf.read(&name)
                    && let Ok(Content::Scene(bookmark)) =
                        storage::read(&name, text.as_bytes()).await
                    && let Ok(extras @ Extras { unsaved: true, .. }) = parse(&text)
                {
                    unsaved.push(Saved {
                        bookmark: *bookmark,
                        extras,
                        when,
                    });
                }
            }
            unsaved
        }
    }
}
