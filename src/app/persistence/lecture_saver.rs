//! Keeps the open lecture in this window's folder, so that it is back at the next start.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use web_time::SystemTime;

use super::autosave_folder::{AutosaveFolder, EARLIER, unique_name};
use super::debounce::{Debounce, WRITE_DELAY};
use crate::app::platform::Storage;
use crate::app::state::OpenLecture;
use crate::document::lecture::Lecture;
use crate::{Error, json};

const NAME: &str = "lecture";
/// How long a failed write waits to be tried again, in seconds.
const RETRY_DELAY: f64 = 5.0;
/// A lecture with more numbers than this is not written again for a mere change of slide.
const MAX_NUMBERS_TO_FOLLOW: usize = 50_000;

/// What an autosave holds besides the lecture's own file. The fields' names are stored.
#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
struct Extras {
    /// Counted from 0.
    slide: usize,
    /// Whether the slide was on show, and not a lab.
    shown: bool,
    editing: bool,
    unsaved: bool,
    path: Option<String>,
    checksum: Option<u32>,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    #[serde(borrow)]
    lecture: &'a RawValue,
}

/// A lecture, as it was read back.
pub struct LectureAutosave {
    pub lecture: Lecture,
    pub written: SystemTime,
    extras: Extras,
}

impl LectureAutosave {
    pub fn read(text: &str, written: SystemTime) -> Result<Self, Error> {
        let envelope: Envelope<'_> = json::parse(text)?;
        Ok(Self {
            lecture: Lecture::from_json(envelope.lecture.get())?,
            written,
            extras: json::parse(text)?,
        })
    }

    pub fn is_unsaved(&self) -> bool {
        self.extras.unsaved
    }

    pub fn was_shown(&self) -> bool {
        self.extras.shown
    }

    pub fn open(self) -> OpenLecture {
        let mut open = OpenLecture::new(self.lecture);
        open.index = self.extras.slide.min(open.count() - 1);
        open.is_editing = self.extras.editing;
        open.path = self.extras.path.map(PathBuf::from);
        open.checksum = self.extras.checksum;
        if self.extras.unsaved {
            open.saved = None;
        }
        open
    }
}

/// What an autosave is made from.
struct Snapshot {
    lecture: Arc<Lecture>,
    extras: Extras,
}

impl Snapshot {
    fn of(open: &OpenLecture, is_shown: bool) -> Self {
        let path = open
            .path
            .clone()
            .map(|path| std::path::absolute(&path).unwrap_or(path));
        let is_small = open.lecture().numbers() <= MAX_NUMBERS_TO_FOLLOW;
        let extras = Extras {
            slide: if is_small { open.index } else { 0 },
            shown: is_shown,
            editing: open.is_editing,
            unsaved: open.is_unsaved(),
            path: path.and_then(|path| path.to_str().map(str::to_owned)),
            checksum: open.checksum,
        };
        Self {
            lecture: open.lecture().clone(),
            extras,
        }
    }

    fn text(&self) -> String {
        let extras = json::compact(&self.extras);
        format!(
            "{{\"lecture\":{},{}",
            self.lecture.to_json().trim_end(),
            &extras[1..]
        )
    }
}

/// Writes one file, `lecture.json`.
pub struct LectureSaver {
    storage: Storage,
    file: String,
    written: Option<Snapshot>,
    debounce: Debounce,
    pub has_failed: bool,
}

impl LectureSaver {
    pub fn new(folder: &AutosaveFolder) -> Self {
        Self {
            storage: folder.storage.clone(),
            file: format!("{}/{NAME}.json", folder.folder),
            written: None,
            debounce: Debounce::default(),
            has_failed: false,
        }
    }

    /// A file that cannot be read is renamed, and the error says to what.
    pub fn restore(&self) -> Result<Option<LectureAutosave>, Error> {
        let Some(file) = self
            .storage
            .list()
            .into_iter()
            .find(|file| file.name == self.file)
        else {
            return Ok(None);
        };
        let read = self
            .storage
            .read(&file.name)
            .and_then(|text| LectureAutosave::read(&text, file.written));
        read.map(Some).or_else(|error| {
            let aside = format!("unreadable-{}", unique_name(NAME));
            self.storage.rename(&file.name, &aside)?;
            let aside = self.storage.describe_location(&aside);
            Err(error.within(format!(
                "An autosaved lecture could not be read, and was set aside as {aside}"
            )))
        })
    }

    fn is_written(&self, snapshot: &Snapshot) -> bool {
        let written = self.written.as_ref();
        written.is_some_and(|old| {
            Arc::ptr_eq(&old.lecture, &snapshot.lecture) && old.extras == snapshot.extras
        })
    }

    /// Writes a change once it has waited long enough. Only the first of a run of failures is an
    /// error.
    pub fn save_soon(
        &mut self,
        open: &OpenLecture,
        is_shown: bool,
        now: f64,
        ctx: &Context,
    ) -> Result<(), Error> {
        if self.is_written(&Snapshot::of(open, is_shown)) {
            return Ok(());
        }
        let had_failed = self.has_failed;
        let delay = if had_failed { RETRY_DELAY } else { WRITE_DELAY };
        if let Some(wait) = self.debounce.remaining(delay, now) {
            ctx.request_repaint_after_secs(wait as f32);
            return Ok(());
        }
        ctx.request_repaint();
        match self.save_now(open, is_shown) {
            Err(error) if !had_failed => {
                Err(error.within("Autosaving the lecture failed, and will be tried again"))
            }
            Ok(()) | Err(_) => Ok(()),
        }
    }

    pub fn save_now(&mut self, open: &OpenLecture, is_shown: bool) -> Result<(), Error> {
        let snapshot = Snapshot::of(open, is_shown);
        if !self.is_written(&snapshot) {
            let result = self.storage.write(&self.file, &snapshot.text());
            self.has_failed = result.is_err();
            result?;
            self.written = Some(snapshot);
        }
        Ok(())
    }

    /// Copies a lecture to the earlier work.
    pub fn keep(&self, open: &OpenLecture) -> Result<(), Error> {
        self.storage.write(
            &format!("{EARLIER}/{}", unique_name(NAME)),
            &Snapshot::of(open, true).text(),
        )
    }

    /// For when no lecture is open any more.
    pub fn clear(&mut self) {
        self.storage.remove(&self.file);
        self.written = None;
        self.has_failed = false;
    }
}
