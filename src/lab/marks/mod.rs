//! An author's arrows, rings, strokes and labels, on the canvas or on the diagram.

mod draw;
mod file;
mod follow;
mod place;
mod sketch;
mod surface;
mod timing;

pub use file::{MAX_MARKS, MAX_TEXT, check};
pub use follow::{follow_edit, remove_detached};
pub use sketch::MarkTool;
pub use surface::Surface;
pub use timing::{Lifetime, Now, Start, Timing};

use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};
use crate::figure::Subject;

/// One thing that an author has drawn.
#[derive(Clone, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
#[serde(into = "file::MarkFile", try_from = "file::MarkFile")]
pub struct Mark {
    /// An arrow's head, a ring's centre, a stroke's start, or what a label stands at.
    pub at: Spot,
    pub shape: MarkShape,
    /// A label's words. An arrow may have some at its tail.
    pub text: String,
    /// Otherwise it is on the canvas.
    pub is_in_diagram: bool,
    pub timing: Timing,
}

/// What a mark looks like. Lengths are in the world's units, or on the diagram in points.
#[derive(Clone, Debug, PartialEq)]
pub enum MarkShape {
    Arrow {
        from: Spot,
    },
    /// With no radius, it hugs the part that it is on.
    Ring {
        radius: Option<f64>,
    },
    /// Each point is measured from the mark's spot.
    Pen {
        path: Vec<Vec2>,
    },
    Label,
    /// One of the canvas's own labels, drawn where the mark is.
    Moved,
    /// One of the canvas's own labels, left out.
    Hidden,
}

/// Where a mark, or one end of it, is.
#[derive(Clone, Debug, PartialEq)]
pub enum Spot {
    /// At a point of the world.
    Free(Point),
    /// At a point of the canvas's pane, in its own coordinates.
    InPane(Point),
    /// At a part of the scene, wherever that is drawn. The offset is in points, with y downward.
    On { name: String, offset: Vec2 },
    /// At what the canvas's own label with this text is about. The offset is as above.
    OfLabel { text: String, offset: Vec2 },
}

/// The vertices, edges or boxes of a scene, which marks can be attached to. A scene may have none.
pub trait Parts {
    /// `name` is in lower case.
    fn part_named(&self, _name: &str) -> Option<Subject> {
        None
    }

    /// `None` for a subject that is no part of this scene.
    fn part(&self, _subject: Subject) -> Option<Part> {
        None
    }

    fn parts(&self) -> Vec<Subject> {
        Vec::new()
    }
}

/// A part of a scene, as it is given.
pub struct Part {
    pub name: String,
    /// Its middle.
    pub position: Point,
}

impl Mark {
    /// Whether its author can give it words.
    pub fn has_words(&self) -> bool {
        matches!(self.shape, MarkShape::Arrow { .. } | MarkShape::Label)
    }

    fn spots(&self) -> Vec<&Spot> {
        match &self.shape {
            MarkShape::Arrow { from } => vec![from, &self.at],
            _ => vec![&self.at],
        }
    }

    /// The text of the canvas's own label that it moves or hides.
    fn changed_label(&self) -> Option<&str> {
        match &self.at {
            Spot::OfLabel { text, .. } => Some(text),
            Spot::Free(_) | Spot::InPane(_) | Spot::On { .. } => None,
        }
    }
}

/// The texts of the labels that a canvas must not draw itself, as marks move or hide them.
pub fn changed_labels(marks: &[Mark], now: Now) -> Vec<String> {
    let drawn = marks.iter().filter(|mark| mark.timing.includes(now));
    drawn
        .filter_map(Mark::changed_label)
        .map(String::from)
        .collect()
}

/// For a picture of an open question, whose scene may be read.
pub fn remove_answers(marks: &mut Vec<Mark>, step: usize) {
    marks.retain(|mark| match mark.timing.from {
        Some(Start::Answer) => false,
        Some(Start::Step(first)) => first <= step,
        None => true,
    });
}

/// The part of the world that holds those marks that are not attached.
pub fn extent(marks: &[Mark]) -> Option<Rect> {
    let mut points = Vec::new();
    for mark in marks {
        for spot in mark.spots() {
            let &Spot::Free(at) = spot else { continue };
            points.push(at);
            if let MarkShape::Ring {
                radius: Some(radius),
            } = mark.shape
            {
                points.extend(Rect::around(at, radius).corners());
            } else if let MarkShape::Pen { path } = &mark.shape {
                points.extend(path.iter().map(|&step| at + step));
            }
        }
    }
    Rect::enclosing(points)
}
