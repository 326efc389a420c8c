//! Turns the track of the pointer into a mark.

use super::file::MAX_PATH;
use super::{Mark, MarkShape, Spot, Surface};
use crate::algorithms::geometry::{Point, PointExt, Vec2, Vec2Ext, point, vec2};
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
    Erase,
}

impl MarkTool {
    pub const ALL: [Self; 5] = [Self::Arrow, Self::Ring, Self::Pen, Self::Label, Self::Erase];

    pub fn label(self) -> &'static str {
        match self {
            Self::Arrow => "Arrow",
            Self::Ring => "Ring",
            Self::Pen => "Pen",
            Self::Label => "Label",
            Self::Erase => "Erase",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Arrow => "Drag from tail to head. An end on a part follows it.",
            Self::Ring => "Click a part to ring it, or drag outward from a centre.",
            Self::Pen => "Drag to draw.",
            Self::Label => "Click a place, a part or an arrow. Drag a label to move it.",
            Self::Erase => "Click a mark, or drag across some.",
        }
    }
}

impl Surface<'_> {
    /// The mark that a tool makes of the pointer's track, if it makes one. A label has no words yet.
    pub fn sketch(&self, tool: MarkTool, track: &[Point]) -> Option<Mark> {
        let &start = track.first()?;
        let &end = track.last()?;
        let length = start.distance_to(end);
        let (at, shape) = match tool {
            MarkTool::Arrow if length >= MIN_DRAG => self.sketch_arrow(start, end)?,
            MarkTool::Ring if length >= MIN_DRAG => {
                let near = self
                    .on_part(start)
                    .filter(|on| self.distance(on, start) < 1.5 * MIN_DRAG);
                let radius = Some(self.tidy(length / self.scale()));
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
            MarkTool::Arrow | MarkTool::Pen | MarkTool::Erase => return None,
        };
        Some(Mark {
            at,
            shape,
            text: String::new(),
            is_in_diagram: self.view.is_none(),
        })
    }

    /// A mark with its words moved: a label as a whole, or an arrow's tail. It stays attached.
    pub fn with_words_moved(&self, mark: &Mark, by: Vec2) -> Option<Mark> {
        let placed = self.place(mark)?;
        let mut moved = mark.clone();
        let (spot, from) = match &mut moved.shape {
            MarkShape::Arrow { from } => (from, placed.line[0]),
            MarkShape::Label => (&mut moved.at, placed.words_rect?.center()),
            MarkShape::Ring { .. } | MarkShape::Pen { .. } => return None,
        };
        *spot = match &*spot {
            Spot::On { name, .. } => self.beside(name, from + by)?,
            Spot::Free(_) => self.loose(from + by)?,
        };
        Some(moved)
    }

    /// An arrow with one end on a part follows that part as a whole.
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
            (None, Some(name)) => (self.beside(&name, tail)?, on(name)),
            (Some(name), None) => (on(name.clone()), self.beside(&name, head)?),
            (None, None) => (self.loose(tail)?, self.loose(head)?),
        };
        Some((at, MarkShape::Arrow { from }))
    }

    fn sketch_stroke(&self, track: &[Point]) -> Option<(Spot, MarkShape)> {
        let at = self.on_part(track[0]).or_else(|| self.loose(track[0]))?;
        let origin = self.locate(&at)?.center();
        let step_to = |&p: &Point| {
            let step = self.view.map_or(p - origin, |view| view.turned(p - origin)) / self.scale();
            vec2(self.tidy(step.x), self.tidy(step.y))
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
        if let Some(view) = self.view {
            let world = view.world_from_screen(p);
            return Some(Spot::Free(point(self.tidy(world.x), self.tidy(world.y))));
        }
        let names = self
            .figure
            .subjects()
            .filter_map(|subject| self.scene.part(subject));
        let length = |spot: &Spot| match spot {
            Spot::On { offset, .. } => offset.norm(),
            Spot::Free(_) => f64::INFINITY,
        };
        names
            .filter_map(|part| self.beside(&part.name, p))
            .min_by(|a, b| length(a).total_cmp(&length(b)))
    }

    fn distance(&self, spot: &Spot, p: Point) -> f64 {
        self.locate(spot)
            .map_or(f64::INFINITY, |rect| rect.center().distance_to(p))
    }

    /// A coordinate with only the digits that the pointer can tell apart.
    fn tidy(&self, value: f64) -> f64 {
        let decimals = (2.0 * self.scale()).log10().ceil().max(0.0) as usize;
        let rounded: f64 = format!("{value:.decimals$}").parse().unwrap_or(value);
        rounded.clamp(-LARGEST, LARGEST) + 0.0
    }
}
