//! A number of a formula, drawn as the length or the speed that it is.

use super::canvas::{CanvasBuilder, Priority};
use super::{HitArea, Layer, Mention, Role, Subject, stroke};
use crate::algorithms::geometry::{Point, RectExt, Vec2, Vec2Ext};
use crate::words::short;

/// A number that both the text and the picture show, in one colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    pub name: &'static str,
    pub value: f64,
    pub role: Role,
    pub subject: Subject,
}

impl Measure {
    /// Some words of a text that stand for it.
    pub fn mention(self, words: impl Into<String>) -> Mention {
        Mention::new(words, self.subject).coloured(self.role)
    }
}

impl CanvasBuilder {
    /// Draws a measure as an arrow between two points on the screen, with its label to one `side`.
    pub fn measure(
        &mut self,
        measure: Measure,
        ends: [Point; 2],
        side: Vec2,
        hover: Option<Subject>,
    ) {
        let text = format!("{} {}", measure.name, short(measure.value));
        self.labelled_measure(measure, text, ends, side, hover);
    }

    /// The same, with any text.
    pub fn labelled_measure(
        &mut self,
        measure: Measure,
        text: String,
        ends @ [from, to]: [Point; 2],
        side: Vec2,
        hover: Option<Subject>,
    ) {
        if !self.view.shows(Layer::Measures) {
            return;
        }
        let Measure { role, subject, .. } = measure;
        let under = if hover == Some(subject) {
            stroke(Role::Hover, 12.0)
        } else {
            stroke(Role::Paper.faded(0.8), 5.0)
        };
        self.figure.line(ends, under);
        let tick = side.unit() * 5.0;
        self.segment([from - tick, from + tick], stroke(role, 2.0));
        if from != to {
            self.arrow(ends, stroke(role, 2.0));
        }
        self.figure.target(subject, HitArea::Segment(ends), None);
        // The label goes by the part that is on view.
        if let Some([a, b]) = self.labels.area().clip_segment(from, to) {
            self.label(a.midpoint(b), side, text, role, Priority::Required);
        }
    }
}
