//! Where each lab's work is kept, so that it is back after a quit or a kill.
//!
//! Each window locks a numbered folder of its own, with one file for each lab. Unsaved work that
//! something else is opened over moves to `earlier`. A file that cannot be read is renamed, never
//! overwritten.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use web_time::{SystemTime, UNIX_EPOCH};

use crate::app::platform::{FolderLock, Storage, StoredFile};
use crate::app::state::{Document, Workspace};
use crate::document::bookmark::Bookmark;
use crate::lab::outline;
use crate::labs::LabKind;
use crate::{Error, json};

const MAX_WINDOWS: usize = 100;
pub(super) const EARLIER: &str = "earlier";
const MAX_EARLIER: usize = 50;

/// What an autosave holds besides its bookmark. The fields' names are stored.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Extras {
    pub path: Option<String>,
    /// The CRC-32 of that file, when it was last read or written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checksum: Option<u32>,
    /// Whether the scene has changes that are in no file of the user's.
    pub unsaved: bool,
    /// What the lab's editor had half drawn.
    pub draft: Option<Value>,
    /// For each outline, the vertices that lie on their neighbours. Reading a scene drops those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub repeats: Option<[Vec<[usize; 2]>; 2]>,
}

/// A lab's work, as it was read back.
pub struct Autosave {
    pub bookmark: Bookmark,
    pub extras: Extras,
    pub written: SystemTime,
}

impl Autosave {
    pub fn document(&self) -> Document {
        let path = self.extras.path.as_ref().map(PathBuf::from);
        let mut scene = self.bookmark.scene.clone();
        if let Some(repeats) = &self.extras.repeats
            && let Some(outlines) = scene.lab.outlines_mut()
        {
            for (slot, repeats) in repeats.iter().enumerate() {
                let mut ring = outlines.outline(slot).to_vec();
                outline::restore_repeats(&mut ring, repeats);
                outlines.set_outline(slot, ring);
            }
        }
        Document {
            is_unsaved: self.extras.unsaved,
            checksum: self.extras.checksum,
            ..Document::new(scene, path)
        }
    }

    /// Takes a workspace that has its document back to the place and the draft.
    pub fn resume_in(&self, workspace: &mut Workspace) {
        workspace.restore_place(self.bookmark.place, self.bookmark.lab_view);
        workspace.restore_quiz(self.bookmark.quiz.clone());
        if let Some(draft) = &self.extras.draft {
            workspace.restore_draft(draft);
        }
    }
}

/// What was found for a lab at the start.
pub enum Restored {
    Nothing,
    Work(Box<Autosave>),
    /// A file that could not be read, with the reason and where it is now.
    SetAside(Error),
}

/// This window's folder of autosaves.
pub struct AutosaveFolder {
    pub(super) storage: Storage,
    pub(super) folder: String,
    _lock: FolderLock,
    /// By a lab's name, the id of the document in its file, if that holds unsaved work.
    unsaved_ids: HashMap<&'static str, usize>,
}

/// A name that no other file has, and that sorts by age.
pub(super) fn unique_name(kind: &str) -> String {
    let since_1970 = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    format!("{}-{kind}.json", since_1970.as_nanos())
}

impl AutosaveFolder {
    /// Takes the folder that was used last, of those that no other window holds.
    pub fn open(storage: Storage) -> Result<Self, Error> {
        let files = storage.list();
        let last_used = |folder: &str| {
            files
                .iter()
                .filter(|file| file.is_in(folder))
                .map(|file| file.written)
                .max()
        };
        let mut folders: Vec<String> = (0..MAX_WINDOWS)
            .map(|number| format!("window-{number}"))
            .collect();
        folders.sort_by_cached_key(|folder| Reverse(last_used(folder)));
        for folder in folders {
            if let Some(lock) = storage.lock(&folder)? {
                return Ok(Self {
                    storage,
                    folder,
                    _lock: lock,
                    unsaved_ids: HashMap::new(),
                });
            }
        }
        Err(Error::new("no folder could be locked").within(storage.describe_location("")))
    }

    fn file_name(&self, lab: LabKind) -> String {
        format!("{}/{}.json", self.folder, lab.name())
    }

    fn find(&self, lab: LabKind) -> Option<StoredFile> {
        let name = self.file_name(lab);
        self.storage
            .list()
            .into_iter()
            .find(|file| file.name == name)
    }

    fn read(&self, file: &StoredFile, lab: LabKind) -> Result<Autosave, Error> {
        let text = self.storage.read(&file.name)?;
        let bookmark = Bookmark::from_json(&text)?;
        let extras = json::parse(&text)?;
        if bookmark.scene.lab.kind() != lab {
            return Err(Error::new("it is for another lab"));
        }
        Ok(Autosave {
            bookmark,
            extras,
            written: file.written,
        })
    }

    /// Fails only if a file that cannot be read cannot be set aside either.
    pub fn restore(&mut self, lab: LabKind) -> Result<Restored, Error> {
        let Some(file) = self.find(lab) else {
            return Ok(Restored::Nothing);
        };
        match self.read(&file, lab) {
            Ok(autosave) => {
                // It becomes its workspace's first document, whose id is 0.
                if autosave.extras.unsaved {
                    self.unsaved_ids.insert(lab.name(), 0);
                }
                Ok(Restored::Work(Box::new(autosave)))
            }
            Err(error) => {
                let aside = format!("unreadable-{}", unique_name(lab.name()));
                self.storage.rename(&file.name, &aside)?;
                let aside = self.storage.describe_location(&aside);
                let news = format!("An autosave could not be read, and was set aside as {aside}");
                Ok(Restored::SetAside(error.within(news)))
            }
        }
    }

    /// `bookmark` is the text of a JSON object, which the extras are added to.
    pub fn write(
        &mut self,
        lab: LabKind,
        document_id: usize,
        mut bookmark: String,
        extras: &Extras,
    ) -> Result<(), Error> {
        if self
            .unsaved_ids
            .get(lab.name())
            .is_some_and(|&old| old != document_id)
        {
            self.copy_to_earlier(lab)?;
            self.unsaved_ids.remove(lab.name());
        }
        // The two objects are joined as text, which spares a second pass over a big scene.
        bookmark.pop();
        bookmark.push(',');
        bookmark.push_str(&json::compact(extras)[1..]);
        self.storage.write(&self.file_name(lab), &bookmark)?;
        if extras.unsaved {
            self.unsaved_ids.insert(lab.name(), document_id);
        } else {
            self.unsaved_ids.remove(lab.name());
        }
        Ok(())
    }

    fn copy_to_earlier(&self, lab: LabKind) -> Result<(), Error> {
        let Some(file) = self.find(lab) else {
            return Ok(());
        };
        let text = self.storage.read(&file.name)?;
        self.storage
            .write(&format!("{EARLIER}/{}", unique_name(lab.name())), &text)?;
        let mut earlier = self.storage.list();
        earlier.retain(|file| file.is_in(EARLIER));
        earlier.sort();
        for old in earlier.iter().rev().skip(MAX_EARLIER) {
            self.storage.remove(&old.name);
        }
        Ok(())
    }

    /// The autosaves that this window does not show, newest first: what was opened over, and other
    /// windows'.
    pub fn others(&self) -> Vec<StoredFile> {
        let mut files = self.storage.list();
        files.retain(|file| !file.is_in(&self.folder));
        files.sort_by_key(|file| Reverse(file.written));
        files
    }
}
