//! The labels that a canvas has placed, and what a label must never hide.

use super::{Align, Figure, Font, Ink, Shape};
use crate::algorithms::geometry::{Point, Rect};

/// A larger disc is a glow, and not a dot.
const MAX_DOT_SIZE: f64 = 16.0;

/// A label, where it has been drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedLabel {
    pub text: String,
    pub font: Font,
    pub ink: Ink,
    /// The point that it is about.
    pub anchor: Point,
    pub rect: Rect,
    /// The thin line that joins the two, if they are far apart.
    pub leader: Option<[Point; 2]>,
}

impl PlacedLabel {
    /// Whether a shape is its text, its leader, or the patch behind it.
    fn has(&self, shape: &Shape) -> bool {
        match shape {
            Shape::Text { at, text, .. } => *at == self.rect.center() && *text == self.text,
            Shape::Block { rect, .. } => *rect == self.rect,
            Shape::Line { points, .. } => self.leader.is_some_and(|leader| leader == points[..]),
            _ => false,
        }
    }
}

impl Figure {
    /// Draws a label's text, and notes it so that an author can move or hide it.
    pub fn label(&mut self, label: PlacedLabel) {
        let center = label.rect.center();
        self.text(center, Align::Center, &label.text, label.font, label.ink);
        self.labels.push(label);
    }

    /// All of its labels, with those that have been taken out.
    pub fn labels(&self) -> Vec<PlacedLabel> {
        let mut labels = self.labels.clone();
        for shape in &self.shapes {
            if let Shape::Inset { at, figure } = shape {
                labels.extend(figure.labels().into_iter().map(|label| PlacedLabel {
                    anchor: label.anchor + at.to_vec2(),
                    rect: label.rect + at.to_vec2(),
                    leader: None,
                    ..label
                }));
            }
        }
        labels
    }

    /// Takes the labels with any of these texts out of the picture.
    pub fn take_labels_out(&mut self, texts: &[String]) {
        for label in self
            .labels
            .iter()
            .filter(|label| texts.contains(&label.text))
        {
            self.shapes.retain(|shape| !label.has(shape));
        }
        for shape in &mut self.shapes {
            if let Shape::Inset { figure, .. } = shape {
                figure.take_labels_out(texts);
            }
        }
    }

    /// Its dots, such as vertices.
    pub fn dots(&self) -> Vec<Rect> {
        let mut dots = Vec::new();
        for shape in &self.shapes {
            match shape {
                Shape::Block {
                    rect, radius, fill, ..
                } => {
                    let size = rect.width().max(rect.height());
                    if size <= MAX_DOT_SIZE && size < 2.0 * radius + 0.1 && fill.opacity >= 1.0 {
                        dots.push(*rect);
                    }
                }
                Shape::Inset { at, figure } => {
                    dots.extend(figure.dots().into_iter().map(|dot| dot + at.to_vec2()));
                }
                _ => {}
            }
        }
        dots
    }

    /// Its words and its dots, which no label may hide.
    pub fn kept_clear(&self) -> Vec<Rect> {
        let mut rects = self.dots();
        rects.extend(self.words().into_iter().map(|(_, rect)| rect));
        rects.retain(|rect| rect.overlaps(self.rect()));
        rects
    }
}
