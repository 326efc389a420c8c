//! Undo and redo.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::open_log::OpenLog;
use crate::document::Scene;

const MAX_UNDOS: usize = 500;
/// Big scenes get fewer undos, so that they hold at most 400 MB.
const MAX_NUMBERS: usize = 50_000_000;

/// A scene and its file. They are undone together, so that Save never writes one drawing over
/// another.
#[derive(Clone)]
pub struct Document {
    pub scene: Arc<Scene>,
    pub path: Option<PathBuf>,
    /// That of the file's bytes when it was last read or written, if it is known.
    pub checksum: Option<u32>,
    /// Counts the documents opened. Edits keep the number.
    pub id: usize,
    /// Whether it has been edited since it was opened or saved.
    pub is_unsaved: bool,
    /// A half-drawn shape that was put down here. Undo picks it up again.
    pub draft: Option<Value>,
    /// The log that the scene is, or was before an edit, one frame of.
    pub log: Option<OpenLog>,
}

impl Document {
    pub fn new(scene: Scene, path: Option<PathBuf>) -> Self {
        Self {
            scene: Arc::new(scene),
            path,
            checksum: None,
            id: 0,
            is_unsaved: false,
            draft: None,
            log: None,
        }
    }

    /// The frame of a log that is on show.
    pub fn of_log(log: OpenLog) -> Self {
        let document = Self::new(log.scene(), None);
        Self {
            log: Some(log),
            ..document
        }
    }
}

/// The states of a lab's document, oldest first.
pub struct History {
    documents: Vec<Document>,
    current: usize,
    /// Whether the current document is still being changed by one gesture.
    is_adjusting: bool,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self {
            documents: vec![document],
            current: 0,
            is_adjusting: false,
        }
    }

    pub fn current(&self) -> &Document {
        &self.documents[self.current]
    }

    pub fn open(&mut self, document: Document) {
        self.settle();
        let id = self.documents[self.documents.len() - 1].id + 1;
        self.push(Document { id, ..document });
    }

    /// Opens a document in place of the current one, with nothing to undo, unless that holds work.
    pub fn turn_to(&mut self, document: Document) {
        if self.current().is_unsaved || self.current().path.is_some() || self.can_redo() {
            return self.open(document);
        }
        self.documents[self.current] = Document {
            id: self.current().id,
            ..document
        };
    }

    /// Changes the scene. All the changes up to the next `settle` are one undo.
    pub fn adjust(&mut self, scene: Arc<Scene>) {
        if self.is_adjusting {
            self.documents[self.current].scene = scene;
        } else if scene != self.current().scene {
            self.push(Document {
                scene,
                is_unsaved: true,
                draft: None,
                ..self.current().clone()
            });
            self.is_adjusting = true;
        }
    }

    /// Leaves a half-drawn shape with the current document, which the next change puts behind.
    pub fn put_draft_down(&mut self, draft: Value) {
        self.settle();
        self.documents[self.current].draft = Some(draft);
    }

    /// Makes a change that only puts a draft behind, unless another change has already done so.
    pub fn leave_draft_behind(&mut self) {
        if self.current().draft.is_some() {
            self.push(Document {
                draft: None,
                ..self.current().clone()
            });
        }
    }

    pub fn take_draft(&mut self) -> Option<Value> {
        self.documents[self.current].draft.take()
    }

    /// Takes back the changes since the last `settle`.
    pub fn abandon(&mut self) {
        if self.is_adjusting {
            self.documents.pop();
            self.current -= 1;
        }
        self.is_adjusting = false;
    }

    pub fn settle(&mut self) {
        // A drag that ends where it began leaves nothing to undo.
        if self.is_adjusting && self.documents[self.current - 1].scene == self.current().scene {
            self.documents.pop();
            self.current -= 1;
        }
        self.is_adjusting = false;
    }

    /// Notes that a document was written to a file. It need not be current any more.
    pub fn mark_saved(&mut self, saved: &Document, path: &Path, checksum: u32) {
        for document in &mut self.documents {
            if document.id == saved.id {
                document.path = Some(path.to_owned());
                document.is_unsaved = !Arc::ptr_eq(&document.scene, &saved.scene);
            }
            if document.path.as_deref() == Some(path) {
                document.checksum = Some(checksum);
            }
        }
    }

    /// Whether a gesture is still changing the scene.
    pub fn is_adjusting(&self) -> bool {
        self.is_adjusting
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.documents.len()
    }

    pub fn undo(&mut self) {
        self.settle();
        if self.can_undo() {
            self.current -= 1;
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if self.can_redo() {
            self.current += 1;
        }
    }

    fn is_too_long(&self) -> bool {
        let numbers: usize = self
            .documents
            .iter()
            .map(|document| document.scene.numbers())
            .sum();
        self.documents.len() > MAX_UNDOS || (self.documents.len() > 2 && numbers > MAX_NUMBERS)
    }

    fn push(&mut self, document: Document) {
        self.documents.truncate(self.current + 1);
        while self.is_too_long() {
            self.documents.remove(0);
        }
        self.documents.push(document);
        self.current = self.documents.len() - 1;
    }
}
