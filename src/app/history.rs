//! Undo and redo.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::Scene;

const MAX_UNDOS: usize = 500;
/// Big scenes get fewer undos, so that they hold at most 400 MB.
const MAX_NUMBERS: usize = 50_000_000;

/// A scene and its file. They are undone together, so that Save never writes one drawing over another.
#[derive(Clone)]
pub struct Document {
    pub scene: Arc<Scene>,
    pub path: Option<PathBuf>,
    /// Counts the documents opened. Edits keep the number.
    pub lineage: usize,
    /// Whether it has been edited since it was opened or saved.
    pub unsaved: bool,
}

impl Document {
    pub fn new(scene: Scene, path: Option<PathBuf>) -> Self {
        Self {
            scene: Arc::new(scene),
            path,
            lineage: 0,
            unsaved: false,
        }
    }
}

pub struct History {
    documents: Vec<Document>,
    current: usize,
    /// Whether the current document is still being changed by one gesture.
    unsettled: bool,
}

impl History {
    pub fn new(document: Document) -> Self {
        Self {
            documents: vec![document],
            current: 0,
            unsettled: false,
        }
    }

    pub fn current(&self) -> &Document {
        &self.documents[self.current]
    }

    pub fn open(&mut self, document: Document) {
        self.settle();
        let lineage = self.documents[self.documents.len() - 1].lineage + 1;
        self.push(Document {
            lineage,
            ..document
        });
    }

    pub fn adjust(&mut self, scene: Arc<Scene>) {
        if self.unsettled {
            self.documents[self.current].scene = scene;
        } else if scene != self.current().scene {
            self.push(Document {
                scene,
                unsaved: true,
                ..self.current().clone()
            });
            self.unsettled = true;
        }
    }

    pub fn settle(&mut self) {
        // A drag that ends where it began leaves nothing to undo.
        if std::mem::take(&mut self.unsettled)
            && self.documents[self.current - 1].scene == self.current().scene
        {
            self.documents.pop();
            self.current -= 1;
        }
    }

    /// `saved` need not be current any more.
    pub fn saved_as(&mut self, saved: &Document, path: &Path) {
        for document in self
            .documents
            .iter_mut()
            .filter(|document| document.lineage == saved.lineage)
        {
            (document.path, document.unsaved) = (
                Some(path.to_owned()),
                !Arc::ptr_eq(&document.scene, &saved.scene),
            );
        }
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.documents.len()
    }

    pub fn undo(&mut self) {
        self.settle();
        self.current -= usize::from(self.can_undo());
    }

    pub fn redo(&mut self) {
        self.settle();
        self.current += usize::from(self.can_redo());
    }

    fn push(&mut self, document: Document) {
        self.documents.truncate(self.current + 1);
        let numbers = |documents: &[Document]| {
            documents
                .iter()
                .map(|document| document.scene.numbers())
                .sum::<usize>()
        };
        while self.documents.len() > MAX_UNDOS
            || (self.documents.len() > 2 && numbers(&self.documents) > MAX_NUMBERS)
        {
            self.documents.remove(0);
        }
        self.documents.push(document);
        self.current = self.documents.len() - 1;
    }
}
