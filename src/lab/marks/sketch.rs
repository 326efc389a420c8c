//! Turns the track of the pointer into a mark.

use super::file::MAX_PATH;
use super::{Mark, MarkShape, Spot, Surface, Timing, changed_labels};
use crate::algorithms::geometry::{Point, PointExt, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::figure::Viewport;
use crate::json::LARGEST;

/// A drag that is shorter than this, in points, is a click.
const MIN_DRAG: f64 = 10.0;

/// What the pointer does while marks are being drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkTool {
    Arrow,
    Ring,
    Pen,
    Label,
    /// Ends a mark at the step on show.
    Until,
    Erase,
}

impl MarkTool {
    pub const ALL: [Self; 6] = [
        Self::Arrow,
        Self::Ring,
        Self::Pen,
        Self::Label,
        Self::Until,
        Self::Erase,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Arrow => "Arrow",
            Self::Ring => "Ring",
            Self::Pen => "Pen",
            Self::Label => "Label",
            Self::Until => "End",
            Self::Erase => "Erase",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Arrow => "Drag from tail to head. An end on a part follows it.",
            Self::Ring => "Click a part to ring it, or drag outward from a centre.",
            Self::Pen => "Drag to draw.",
            Self::Label => "Click a place, a part or an arrow. Drag any label to move it.",
            Self::Until => "Click a mark to make this the last step at which it is drawn.",
            Self::Erase => {
                "Click a mark, or drag across some. Click a label to hide it, or to bring it back."
            }
        }
    }
}

impl Surface<'_> {
    /// The mark that a tool makes of the pointer's track, if it makes one. A label has no words yet.
    pub fn sketch(&self, tool: MarkTool, timing: Timing, track: &[Point]) -> Option<Mark> {
        let &start = track.first()?;
        let &end = track.last()?;
        let length = start.distance_to(end);
        let (at, shape) = match tool {
            MarkTool::Arrow if length >= MIN_DRAG => self.sketch_arrow(start, end)?,
            MarkTool::Ring if length >= MIN_DRAG => {
                let near = self
                    .on_part(start)
                    .filter(|on| self.distance(on, start) < 1.5 * MIN_DRAG);
                let radius = Some(self.tidy(length / self.scale_at(start), start));
                (
                    near.or_else(|| self.loose(start))?,
                    MarkShape::Ring { radius },
                )
            }
            MarkTool::Ring => (self.on_part(start)?, MarkShape::Ring { radius: None }),
            MarkTool::Pen if track.len() > 1 => self.sketch_stroke(track)?,
            MarkTool::Label => (
                self.on_part(start).or_else(|| self.loose(start))?,
                MarkShape::Label,
            ),
            MarkTool::Arrow | MarkTool::Pen | MarkTool::Until | MarkTool::Erase => return None,
        };
        Some(Mark {
            at,
            shape,
            text: String::new(),
            is_in_diagram: self.view.is_none(),
            timing,
        })
    }

    /// The mark at `index` with its words dragged: a label as a whole, or an arrow's tail. It stays
    /// attached.
    pub fn with_words_moved(&self, marks: &[Mark], index: usize, by: Vec2) -> Option<Mark> {
        let all = self.place_all(marks);
        let placed = all.iter().find(|placed| placed.index == index)?;
        let mut moved = marks[index].clone();
        let (spot, from) = match &mut moved.shape {
            MarkShape::Arrow { from } => (from, placed.line[0]),
            MarkShape::Label | MarkShape::Moved => {
                (&mut moved.at, placed.words.as_ref()?.rect.center())
            }
            MarkShape::Ring { .. } | MarkShape::Pen { .. } | MarkShape::Hidden => return None,
        };
        *spot = match &*spot {
            Spot::On { name, .. } => self.beside(name, from + by)?,
            Spot::Free(_) | Spot::InPane(_) => self.loose(from + by)?,
            Spot::OfLabel { text, .. } => Spot::OfLabel {
                text: text.clone(),
                offset: (from + by - placed.words.as_ref()?.anchor?).round(),
            },
        };
        Some(moved)
    }

    /// The mark that drags the canvas's own label under a point, or with no drag hides it.
    pub fn change_label(&self, marks: &[Mark], p: Point, drag: Option<Vec2>) -> Option<Mark> {
        let changed = changed_labels(marks, self.now);
        let mut labels = self.figure.labels().into_iter();
        let label = labels.rfind(|label| label.rect.covers(p) && !changed.contains(&label.text))?;
        let (shape, offset) = match drag {
            Some(by) => (
                MarkShape::Moved,
                (label.rect.center() + by - label.anchor).round(),
            ),
            None => (MarkShape::Hidden, Vec2::ZERO),
        };
        Some(Mark {
            at: Spot::OfLabel {
                text: label.text,
                offset,
            },
            shape,
            text: String::new(),
            is_in_diagram: false,
            timing: Timing::default(),
        })
    }

    /// An end that is on a part follows it. A free end keeps its place in the world.
    fn sketch_arrow(&self, tail: Point, head: Point) -> Option<(Spot, MarkShape)> {
        let on = |name: String| Spot::On {
            name,
            offset: Vec2::ZERO,
        };
        let (from, at) = match (self.part_at(tail), self.part_at(head)) {
            (Some(first), Some(second)) if first == second => {
                (self.beside(&first, tail)?, self.beside(&second, head)?)
            }
            (Some(first), Some(second)) => (on(first), on(second)),
            (None, Some(name)) => (self.free_end(&name, tail)?, on(name)),
            (Some(name), None) => (on(name.clone()), self.free_end(&name, head)?),
            (None, None) => (self.loose(tail)?, self.loose(head)?),
        };
        Some((at, MarkShape::Arrow { from }))
    }

    /// The diagram has no world, so there it goes with the part at the arrow's other end.
    fn free_end(&self, other_end: &str, p: Point) -> Option<Spot> {
        match self.view {
            Some(_) => self.loose(p),
            None => self.beside(other_end, p),
        }
    }

    fn sketch_stroke(&self, track: &[Point]) -> Option<(Spot, MarkShape)> {
        let at = self.on_part(track[0]).or_else(|| self.loose(track[0]))?;
        let origin = self.locate(&at)?.center();
        let step_to = |&p: &Point| {
            let step = self.view.map_or(p - origin, |view| view.turned(p - origin))
                / self.scale_at(origin);
            vec2(self.tidy(step.x, origin), self.tidy(step.y, origin))
        };
        let path = track.iter().take(MAX_PATH).map(step_to).collect();
        Some((at, MarkShape::Pen { path }))
    }

    fn on_part(&self, p: Point) -> Option<Spot> {
        Some(Spot::On {
            name: self.part_at(p)?,
            offset: Vec2::ZERO,
        })
    }

    fn beside(&self, name: &str, p: Point) -> Option<Spot> {
        let offset = (p - self.area_of(name)?.center()).round();
        Some(Spot::On {
            name: name.to_owned(),
            offset,
        })
    }

    /// A spot on no part. The diagram has no coordinates, so there it goes by the nearest node.
    fn loose(&self, p: Point) -> Option<Spot> {
        let place_in = |view: &Viewport| {
            let place = view.world_from_screen(p);
            point(self.tidy(place.x, p), self.tidy(place.y, p))
        };
        if let Some(pane) = self.pane_at(p) {
            return Some(Spot::InPane(place_in(&pane.view)));
        }
        if let Some(view) = self.view {
            return Some(Spot::Free(place_in(view)));
        }
        let names = self
            .figure
            .subjects()
            .filter_map(|subject| self.scene.part(subject));
        let length = |spot: &Spot| match spot {
            Spot::On { offset, .. } => offset.norm(),
            Spot::Free(_) | Spot::InPane(_) | Spot::OfLabel { .. } => f64::INFINITY,
        };
        names
            .filter_map(|part| self.beside(&part.name, p))
            .min_by(|a, b| length(a).total_cmp(&length(b)))
    }

    fn distance(&self, spot: &Spot, p: Point) -> f64 {
        self.locate(spot)
            .map_or(f64::INFINITY, |rect| rect.center().distance_to(p))
    }

    /// A coordinate with only the digits that the pointer can tell apart at a point.
    fn tidy(&self, value: f64, at: Point) -> f64 {
        let decimals = (2.0 * self.scale_at(at)).log10().ceil().max(0.0) as usize;
        let rounded: f64 = format!("{value:.decimals$}").parse().unwrap_or(value);
        rounded.clamp(-LARGEST, LARGEST) + 0.0
    }
}
