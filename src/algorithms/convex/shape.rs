//! A convex core with a radius. A circle is a point with one, and a capsule a segment.

use super::hull::{NotConvex, follows_hull, hull};
use super::lanes::Lanes;
use crate::algorithms::geometry::{Point, PointExt, ROUNDING, Rect, RectExt, Vec2, Vec2Ext, vec2};

/// With more vertices than this, the farthest in a direction is found by a binary search.
const MAX_SCANNED: usize = 48;

/// The stretch of an axis that a shape covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shadow {
    pub low: f64,
    pub high: f64,
}

impl Shadow {
    #[inline]
    pub fn moved(self, by: f64) -> Self {
        Self {
            low: self.low + by,
            high: self.high + by,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Convex {
    /// The core's corners, from +x toward +y. Edge i goes from vertex i to the next.
    pub vertices: Vec<Point>,
    pub radius: f64,
    /// Each edge's outward unit normal. A segment has two edges, and a point has none.
    pub normals: Vec<Vec2>,
    pub bounds: Rect,
    /// The edges that give an axis, with the shape's own shadow on it. Parallel ones give one.
    pub(super) axes: Vec<(usize, Shadow)>,
    /// The vertices that a sweep line would meet first and last.
    pub(super) ends: [usize; 2],
    /// Where each vertex was among the points that were given.
    sources: Vec<usize>,
    is_reversed: bool,
    /// For a large shape, each normal's angle and its edge, by angle.
    by_angle: Vec<(f64, usize)>,
    lanes: Lanes,
}

impl Convex {
    /// The points may go round either way, and be repeated or in line. There must be at least one.
    pub fn new(points: &[Point], radius: f64) -> Result<Self, NotConvex> {
        let sources = hull(points);
        let is_reversed = follows_hull(points, &sources)?;
        let vertices: Vec<Point> = sources.iter().map(|&index| points[index]).collect();
        Ok(Self::of_corners(vertices, radius, sources, is_reversed))
    }

    fn of_corners(
        vertices: Vec<Point>,
        radius: f64,
        sources: Vec<usize>,
        is_reversed: bool,
    ) -> Self {
        let count = vertices.len();
        let normal = |edge: usize| {
            let along = vertices[(edge + 1) % count] - vertices[edge];
            // Adding 0 turns −0 into 0.
            vec2(along.y + 0.0, 0.0 - along.x).unit()
        };
        let normals: Vec<Vec2> = (0..count).filter(|_| count > 1).map(normal).collect();
        let mut by_angle = Vec::new();
        if count > MAX_SCANNED {
            by_angle.extend(normals.iter().map(|normal| normal.atan2()).zip(0..));
            by_angle.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let in_order = |&i: &usize, &j: &usize| vertices[i].sweep_order(vertices[j]);
        let ends = [(0..count).min_by(in_order), (0..count).max_by(in_order)];
        let bounds = Rect::enclosing(vertices.iter().copied()).expect("a shape has a point");
        let mut shape = Self {
            ends: ends.map(Option::unwrap_or_default),
            bounds: bounds.grow(radius),
            axes: Vec::new(),
            lanes: Lanes::new(&vertices),
            vertices,
            radius,
            normals,
            sources,
            is_reversed,
            by_angle,
        };
        shape.axes = shape.distinct_axes();
        shape
    }

    /// The same shape, turned about a point by an angle in radians.
    pub fn turned(&self, pivot: Point, angle: f64) -> Self {
        let rotation = Vec2::from_angle(angle);
        let turned = |&vertex: &Point| pivot + (vertex - pivot).rotate_scale(rotation);
        let vertices = self.vertices.iter().map(turned).collect();
        Self::of_corners(
            vertices,
            self.radius,
            self.sources.clone(),
            self.is_reversed,
        )
    }

    pub fn moved(&self, by: Vec2) -> Self {
        let vertices = self.vertices.iter().map(|&vertex| vertex + by).collect();
        Self::of_corners(
            vertices,
            self.radius,
            self.sources.clone(),
            self.is_reversed,
        )
    }

    /// The upright box around it.
    pub fn bounding_box(&self) -> Self {
        Self::new(&self.bounds.corners(), 0.0).expect("a box is convex")
    }

    /// The vertex that is farthest from a point.
    pub fn farthest_from(&self, pivot: Point) -> Point {
        let square = |vertex: &Point| (*vertex - pivot).hypot2();
        let farthest = self
            .vertices
            .iter()
            .copied()
            .max_by(|p, q| square(p).total_cmp(&square(q)));
        farthest.expect("a shape has a point")
    }

    /// In the order that the edges were given.
    fn distinct_axes(&self) -> Vec<(usize, Shadow)> {
        let count = self.normals.len();
        let repeats_an_earlier = |edge: usize| {
            let opposite = self.support(-self.normals[edge]);
            [opposite, (opposite + count - 1) % count]
                .into_iter()
                .any(|other| {
                    self.edge_number(other) < self.edge_number(edge)
                        && are_parallel(self.normals[edge], self.normals[other])
                })
        };
        let mut edges: Vec<usize> = (0..count)
            .filter(|&edge| !repeats_an_earlier(edge))
            .collect();
        edges.sort_by_key(|&edge| self.edge_number(edge));
        edges
            .into_iter()
            .map(|edge| (edge, self.shadow(self.normals[edge])))
            .collect()
    }

    /// A vertex's place among the points that were given.
    pub fn vertex_number(&self, vertex: usize) -> usize {
        self.sources[vertex]
    }

    /// An edge has the number of the end that was given first, as the outline goes round.
    pub fn edge_number(&self, edge: usize) -> usize {
        self.sources[(edge + usize::from(self.is_reversed)) % self.sources.len()]
    }

    pub fn edge(&self, edge: usize) -> [Point; 2] {
        [
            self.vertices[edge],
            self.vertices[(edge + 1) % self.vertices.len()],
        ]
    }

    /// The index of the vertex that is farthest in a direction.
    #[inline]
    pub fn support(&self, direction: Vec2) -> usize {
        if self.by_angle.is_empty() {
            let (mut farthest, mut most) = (0, f64::NEG_INFINITY);
            for (index, vertex) in self.vertices.iter().enumerate() {
                let reach = vertex.to_vec2().dot(direction);
                if reach >= most {
                    (farthest, most) = (index, reach);
                }
            }
            return farthest;
        }
        let angle = direction.atan2();
        let next = self.by_angle.partition_point(|&(other, _)| other < angle);
        self.by_angle[next % self.by_angle.len()].1
    }

    /// Drops each vertex onto a unit axis, and adds the radius at both ends.
    #[inline]
    pub fn shadow(&self, axis: Vec2) -> Shadow {
        let [low, high] = if self.by_angle.is_empty() {
            self.lanes.extremes(axis)
        } else {
            self.searched_extremes(axis)
        };
        Shadow {
            low: low - self.radius,
            high: high + self.radius,
        }
    }

    fn searched_extremes(&self, axis: Vec2) -> [f64; 2] {
        [-axis, axis].map(|way| self.vertices[self.support(way)].to_vec2().dot(axis))
    }

    /// Whether its core is a point or a segment.
    pub fn is_flat(&self) -> bool {
        self.vertices.len() < 3
    }
}

pub(super) fn are_parallel(a: Vec2, b: Vec2) -> bool {
    a.cross(b).abs() <= ROUNDING / 16.0
}
