//! Figures that are kept from frame to frame.

use crate::algorithms::geometry::Vec2;
use crate::figure::{Figure, Viewport};
use crate::lab::DrawOptions;

/// A figure, which is drawn again only when the key that it was drawn from changes.
pub struct FigureCache<K>(Option<(K, Figure)>);

impl<K> Default for FigureCache<K> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq> FigureCache<K> {
    pub fn get_or_draw(&mut self, key: K, draw: impl FnOnce() -> Figure) -> &Figure {
        self.0.take_if(|(old, _)| *old != key);
        let (_, figure) = self.0.get_or_insert_with(|| (key, draw()));
        figure
    }

    pub fn last(&self) -> Option<&Figure> {
        self.0.as_ref().map(|(_, figure)| figure)
    }

    #[cfg(test)]
    pub fn last_key(&self) -> Option<&K> {
        self.0.as_ref().map(|(key, _)| key)
    }
}

/// All that the canvas is drawn from.
#[derive(Clone, PartialEq)]
pub struct CanvasKey {
    /// The texts of the labels that marks move or hide.
    pub changed_labels: Vec<String>,
    pub revision: u64,
    pub view: Viewport,
    pub options: DrawOptions,
}

/// All that a diagram is drawn from.
#[derive(Clone, Copy, PartialEq)]
pub struct DiagramKey {
    pub revision: u64,
    pub index: usize,
    pub size: Vec2,
    pub options: DrawOptions,
}
