//! What kurbo's rectangles lack: closed sides, and clipping.

use kurbo::{Point, Rect, Vec2};

use super::{point, ring_edges, vec2};

/// More methods for kurbo's `Rect`.
pub trait RectExt: Sized {
    fn from_xywh(x: f64, y: f64, width: f64, height: f64) -> Self;
    /// A rectangle at the origin.
    fn from_extent(extent: Vec2) -> Self;
    fn centered(center: Point, extent: Vec2) -> Self;
    /// The square that reaches `radius` from a point on every side.
    fn around(center: Point, radius: f64) -> Self;
    /// The smallest rectangle around some points, if there are any.
    fn enclosing(points: impl IntoIterator<Item = Point>) -> Option<Self>;
    /// What the two have in common, which may be only a side or a corner.
    fn intersection(self, other: Self) -> Option<Self>;
    /// The corner opposite the origin.
    fn far_corner(self) -> Point;
    /// In order around it, from the origin.
    fn corners(self) -> [Point; 4];
    /// The width and the height as a vector.
    fn extent(self) -> Vec2;
    /// The size of its largest coordinate.
    fn magnitude(self) -> f64;
    /// Larger by `margin` on every side, or smaller if that is negative.
    fn grow(self, margin: f64) -> Self;
    /// Whether the point is inside or on a side. kurbo's `contains` leaves out the far sides.
    fn covers(self, p: Point) -> bool;
    /// The part of a segment that lies inside.
    fn clip_segment(self, a: Point, b: Point) -> Option<[Point; 2]>;
    /// A ring that fills the same part of this rectangle as `ring` does.
    fn clip_ring(self, ring: &[Point]) -> Vec<Point>;
}

impl RectExt for Rect {
    fn from_xywh(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self::new(x, y, x + width, y + height)
    }

    fn from_extent(extent: Vec2) -> Self {
        extent.to_size().to_rect()
    }

    fn centered(center: Point, extent: Vec2) -> Self {
        Self::from_center_size(center, extent.to_size())
    }

    fn around(center: Point, radius: f64) -> Self {
        Self::from_points(center, center).grow(radius)
    }

    fn enclosing(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let mut points = points.into_iter();
        let first = points.next()?;
        Some(points.fold(Self::from_points(first, first), |rect, p| rect.union_pt(p)))
    }

    fn intersection(self, other: Self) -> Option<Self> {
        if self.overlaps(other) {
            Some(self.intersect(other))
        } else {
            None
        }
    }

    fn far_corner(self) -> Point {
        point(self.x1, self.y1)
    }

    fn corners(self) -> [Point; 4] {
        [
            self.origin(),
            point(self.x1, self.y0),
            self.far_corner(),
            point(self.x0, self.y1),
        ]
    }

    fn extent(self) -> Vec2 {
        self.size().to_vec2()
    }

    fn magnitude(self) -> f64 {
        let x = self.x0.abs().max(self.x1.abs());
        let y = self.y0.abs().max(self.y1.abs());
        x.max(y)
    }

    fn grow(self, margin: f64) -> Self {
        self.inflate(margin, margin)
    }

    fn covers(self, p: Point) -> bool {
        (self.x0..=self.x1).contains(&p.x) && (self.y0..=self.y1).contains(&p.y)
    }

    fn clip_segment(self, mut a: Point, mut b: Point) -> Option<[Point; 2]> {
        for side in half_planes(self) {
            let depth_a = side.depth(a);
            let depth_b = side.depth(b);
            if depth_a < 0.0 && depth_b < 0.0 {
                return None;
            }
            if depth_a < 0.0 {
                a = b.lerp(a, depth_b / (depth_b - depth_a));
            } else if depth_b < 0.0 {
                b = a.lerp(b, depth_a / (depth_a - depth_b));
            }
        }
        Some([a, b])
    }

    fn clip_ring(self, ring: &[Point]) -> Vec<Point> {
        let mut ring = ring.to_vec();
        for side in half_planes(self) {
            let mut kept = Vec::with_capacity(ring.len());
            for [a, b] in ring_edges(&ring) {
                let depth_a = side.depth(a);
                let depth_b = side.depth(b);
                if depth_a >= 0.0 {
                    kept.push(a);
                }
                if (depth_a < 0.0) != (depth_b < 0.0) {
                    kept.push(a.lerp(b, depth_a / (depth_a - depth_b)));
                }
            }
            ring = kept;
        }
        ring
    }
}

/// All that lies on the inner side of one side of a rectangle.
struct HalfPlane {
    corner: Point,
    inward: Vec2,
}

impl HalfPlane {
    /// How far inside a point is. It is negative outside.
    fn depth(&self, p: Point) -> f64 {
        (p - self.corner).dot(self.inward)
    }
}

fn half_planes(rect: Rect) -> [HalfPlane; 4] {
    let side = |corner: Point, inward: Vec2| HalfPlane { corner, inward };
    [
        side(rect.origin(), vec2(1.0, 0.0)),
        side(rect.origin(), vec2(0.0, 1.0)),
        side(rect.far_corner(), vec2(-1.0, 0.0)),
        side(rect.far_corner(), vec2(0.0, -1.0)),
    ]
}
