//! A shape as it is written and edited, which need not be convex yet.

use serde::{Deserialize, Serialize};

use crate::algorithms::geometry::{Aabb, Point, ROUNDING, Rect, RectExt, Vec2, vec2};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outline {
    /// There is at least one point.
    Points {
        points: Vec<Point>,
        radius: f64,
    },
    Circle {
        center: Point,
        radius: f64,
    },
    /// It is turned about its centre, by degrees from +x toward +y.
    Box {
        upright: Aabb,
        angle: f64,
    },
}

/// The unit vector at an angle in degrees. It is exact at each quarter turn.
pub fn direction(degrees: f64) -> Vec2 {
    let degrees = degrees.rem_euclid(360.0);
    let (sin, cos) = degrees.to_radians().sin_cos();
    if degrees % 90.0 == 0.0 {
        vec2(cos.round() + 0.0, sin.round() + 0.0)
    } else {
        vec2(cos, sin)
    }
}

/// From 0 up to 360.
pub fn degrees_of(v: Vec2) -> f64 {
    v.atan2().to_degrees().rem_euclid(360.0)
}

impl Outline {
    pub fn polygon(points: Vec<Point>) -> Self {
        Self::Points {
            points,
            radius: 0.0,
        }
    }

    /// Those of its core. A box begins with the edge whose normal is its own x axis.
    pub fn points(&self) -> Vec<Point> {
        match *self {
            Self::Points { ref points, .. } => points.clone(),
            Self::Circle { center, .. } => vec![center],
            Self::Box { upright, angle } => {
                let (low, high, center) = (upright.low, upright.high(), upright.center());
                let corners = [
                    Point::new(high.x, low.y),
                    high,
                    Point::new(low.x, high.y),
                    low,
                ];
                let x_axis = direction(angle);
                let turned = |corner: Point| {
                    let offset = corner - center;
                    center + (x_axis * offset.x + x_axis.turn_90() * offset.y)
                };
                if angle == 0.0 {
                    corners
                } else {
                    corners.map(turned)
                }
                .into()
            }
        }
    }

    pub fn vertex_count(&self) -> usize {
        match self {
            Self::Points { points, .. } => points.len(),
            Self::Circle { .. } => 1,
            Self::Box { .. } => 4,
        }
    }

    pub fn radius(&self) -> f64 {
        match *self {
            Self::Points { radius, .. } | Self::Circle { radius, .. } => radius,
            Self::Box { .. } => 0.0,
        }
    }

    /// The point that says where it is.
    pub fn anchor(&self) -> Point {
        match self {
            Self::Points { points, .. } => points[0],
            Self::Circle { center, .. } => *center,
            Self::Box { upright, .. } => upright.low,
        }
    }

    /// The same shape, with its anchor in another place.
    pub fn at(&self, anchor: Point) -> Self {
        let mut moved = self.clone();
        match &mut moved {
            Self::Points { points, .. } => {
                let first = points[0];
                for p in points {
                    *p = anchor + (*p - first);
                }
            }
            Self::Circle { center, .. } => *center = anchor,
            Self::Box { upright, .. } => upright.low = anchor,
        }
        moved
    }

    /// Gives each of its numbers, after one that says which kind it is.
    pub fn each_number(&self, visit: &mut impl FnMut(f64)) {
        match *self {
            Self::Points { ref points, radius } => {
                let coordinates = points.iter().flat_map(|p| [p.x, p.y]);
                [0.0, radius].into_iter().chain(coordinates).for_each(visit);
            }
            Self::Circle { center, radius } => [1.0, center.x, center.y, radius]
                .into_iter()
                .for_each(visit),
            Self::Box {
                upright: Aabb { low, size },
                angle,
            } => {
                [2.0, low.x, low.y, size.x, size.y, angle]
                    .into_iter()
                    .for_each(visit);
            }
        }
    }

    pub fn is_finite(&self) -> bool {
        let mut is_finite = true;
        self.each_number(&mut |number| is_finite &= number.is_finite());
        is_finite
    }

    pub fn center(&self) -> Point {
        mean(&self.points())
    }

    /// The centre of its core's area, or else the middle of its ends.
    pub fn centroid(&self) -> Point {
        let points = self.points();
        let (mut moment, mut area) = (Vec2::ZERO, 0.0);
        for &[from, to] in points.array_windows() {
            let (from, to) = (from - points[0], to - points[0]);
            moment += (from + to) * from.cross(to);
            area += from.cross(to);
        }
        let bounds = Rect::enclosing(points.iter().copied()).unwrap_or_default();
        if matches!(self, Self::Box { .. }) || area.abs() <= ROUNDING * bounds.area() {
            return bounds.center();
        }
        points[0] + vec2(moment.x / (3.0 * area), moment.y / (3.0 * area))
    }

    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.points())
            .unwrap_or_default()
            .grow(self.radius())
    }
}

pub fn mean(points: &[Point]) -> Point {
    let offsets = points.iter().map(|&p| p - points[0]);
    points[0] + offsets.fold(Vec2::ZERO, |sum, offset| sum + offset) / points.len() as f64
}
