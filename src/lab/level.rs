//! One layer of a game's level, or several together, as boxes and other shapes.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::{Aabb, Point, Rect, RectExt, Vec2, encloses, ring_edges};
use crate::words::counted;

/// It is in the level's own pixels, with y down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// With its groups, as in "World/Walls".
    pub name: String,
    pub tiles: Vec<Aabb>,
    /// Boxes that are solid from above alone.
    pub ledges: Vec<Aabb>,
    /// Its slopes, lines and round shapes, which a lab of boxes leaves out.
    pub shapes: Vec<LevelShape>,
    pub one_way_shapes: Vec<LevelShape>,
    /// The size of a cell of its grid.
    pub cell: Vec2,
    /// The values in its cells, if it is a whole grid of values, as `LDtk` has them.
    pub values: Vec<u32>,
    /// What was left out or assumed.
    pub notices: Vec<String>,
    /// Why it cannot be used, if it cannot.
    pub problem: Option<String>,
}

/// A shape that is not an upright box. It has at least one point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LevelShape {
    /// It may be concave.
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    /// A circle's centre, a capsule's ends, or an ellipse's outline with a radius of 0.
    Round {
        core: Vec<Point>,
        radius: f64,
    },
}

impl LevelShape {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Polygon(points) | Self::Line(points) | Self::Round { core: points, .. } => points,
        }
    }

    fn radius(&self) -> f64 {
        match *self {
            Self::Round { radius, .. } => radius,
            _ => 0.0,
        }
    }

    /// The most convex pieces that it can come to.
    pub fn most_pieces(&self) -> usize {
        match self {
            Self::Round { .. } => 1,
            _ => self.points().len(),
        }
    }

    pub fn bounds(&self) -> Rect {
        let core = Rect::enclosing(self.points().iter().copied());
        core.unwrap_or_default().grow(self.radius())
    }

    /// Whether it reaches into a rectangle. A round corner is taken to be square.
    pub fn reaches(&self, rect: Rect) -> bool {
        let (points, rect) = (self.points(), rect.grow(self.radius()));
        let is_line = matches!(self, Self::Line(_));
        let mut edges = ring_edges(points).take((points.len() - usize::from(is_line)).max(1));
        edges.any(|[from, to]| rect.covers(from) || rect.clip_segment(from, to).is_some())
            || (!is_line && encloses(points, rect.center()))
    }
}

impl Level {
    pub fn all_shapes(&self) -> impl Iterator<Item = &LevelShape> {
        self.shapes.iter().chain(&self.one_way_shapes)
    }

    pub fn has_shapes(&self) -> bool {
        self.all_shapes().next().is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty() && self.ledges.is_empty() && !self.has_shapes()
    }

    /// The most obstacles that it can come to.
    pub fn most_pieces(&self) -> usize {
        let of_shapes: usize = self.all_shapes().map(LevelShape::most_pieces).sum();
        self.tiles.len() + self.ledges.len() + of_shapes
    }

    /// As in "3 shapes that are not boxes".
    pub fn shapes_in_words(&self) -> String {
        counted(
            self.all_shapes().count(),
            "shape that is not a box",
            "shapes that are not boxes",
        )
    }
}
