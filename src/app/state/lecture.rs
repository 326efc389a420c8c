//! The lecture that is open: its undo, its file, and the slide that is on show.

use std::path::PathBuf;
use std::sync::Arc;

use super::mode::PanelKind;
use super::thumbnails::Thumbnails;
use crate::Error;
use crate::document::lecture::{Lecture, Slide};
use crate::words::file_stem;

const MAX_UNDOS: usize = 200;

/// A state of the lecture, and the slide that its last change was about.
struct Version {
    lecture: Arc<Lecture>,
    slide: usize,
}

/// All that the window holds for a lecture, but for its slide's workspace.
pub struct OpenLecture {
    /// Oldest first.
    versions: Vec<Version>,
    current: usize,
    /// The version that needs no saving: the one in its file, its link or the course.
    pub saved: Option<Arc<Lecture>>,
    pub path: Option<PathBuf>,
    /// That of the file's bytes when it was last read or written.
    pub checksum: Option<u32>,
    /// The slide on show, or the one that was last.
    pub index: usize,
    pub shows_answer: bool,
    /// The slide's panels, with any that have been switched since it came.
    pub panels: Vec<PanelKind>,
    /// Otherwise it is being read, and nothing that is done to a slide is kept.
    pub is_editing: bool,
    pub thumbnails: Thumbnails,
}

impl OpenLecture {
    pub fn new(lecture: Lecture) -> Self {
        let lecture = Arc::new(lecture);
        Self {
            saved: Some(lecture.clone()),
            versions: vec![Version { lecture, slide: 0 }],
            current: 0,
            path: None,
            checksum: None,
            index: 0,
            shows_answer: false,
            panels: Vec::new(),
            is_editing: false,
            thumbnails: Thumbnails::default(),
        }
    }

    pub fn lecture(&self) -> &Arc<Lecture> {
        &self.versions[self.current].lecture
    }

    pub fn slide(&self) -> &Arc<Slide> {
        &self.lecture().slides[self.index]
    }

    pub fn count(&self) -> usize {
        self.lecture().slides.len()
    }

    pub fn is_unsaved(&self) -> bool {
        !self
            .saved
            .as_ref()
            .is_some_and(|saved| Arc::ptr_eq(saved, self.lecture()))
    }

    /// Whether a lecture is one of this one's versions.
    pub fn has_been(&self, lecture: &Arc<Lecture>) -> bool {
        self.versions
            .iter()
            .any(|version| Arc::ptr_eq(&version.lecture, lecture))
    }

    /// Makes one undoable change, and turns to the slide at `index`.
    pub fn edit(&mut self, index: usize, change: impl FnOnce(&mut Lecture)) -> Result<(), Error> {
        let mut lecture = Lecture::clone(self.lecture());
        change(&mut lecture);
        lecture.check_size()?;
        self.index = index.min(lecture.slides.len() - 1);
        if lecture != **self.lecture() {
            self.versions.truncate(self.current + 1);
            if self.versions.len() > MAX_UNDOS {
                self.versions.remove(0);
            }
            self.versions.push(Version {
                lecture: Arc::new(lecture),
                slide: index,
            });
            self.current = self.versions.len() - 1;
        }
        Ok(())
    }

    /// Puts another slide in place of the one on show.
    pub fn replace_slide(&mut self, slide: Slide) -> Result<(), Error> {
        let index = self.index;
        self.edit(index, |lecture| lecture.slides[index] = Arc::new(slide))
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.versions.len()
    }

    pub fn undo(&mut self) {
        let slide = self.versions[self.current].slide;
        self.current -= 1;
        self.index = slide.min(self.count() - 1);
    }

    pub fn redo(&mut self) {
        self.current += 1;
        self.index = self.versions[self.current].slide.min(self.count() - 1);
    }

    /// A name for its file, or for a file made from it.
    pub fn suggested_path(&self, ending: &str) -> PathBuf {
        let stem = match &self.path {
            Some(path) => path.with_extension(""),
            None => file_stem(&self.lecture().title, "lecture").into(),
        };
        let mut name = stem.into_os_string();
        name.push(ending);
        name.into()
    }
}
