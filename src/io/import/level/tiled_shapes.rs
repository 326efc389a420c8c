//! The shape of one of Tiled's objects, and that shape in its place in the map.

use std::f64::consts::{PI, TAU};

use kurbo::Affine;

use super::layer::LayerBuilder;
use super::tiled::{MapObject, Placement};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2, Vec2Ext, point, vec2};
use crate::lab::level::LevelShape;

/// A polygon that stands for a curve is within so many pixels of it, if it has room for the vertices.
const CURVE_ERROR: f64 = 0.1;
const MAX_CURVE_VERTICES: f64 = 512.0;

/// In an object's own coordinates.
pub enum Drawn {
    Box(Rect),
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    Ellipse(Rect),
    Capsule(Rect),
}

/// From an object's own coordinates to its layer's. It is exact at each quarter turn.
pub fn placing_of(object: &MapObject) -> Affine {
    let (sin, cos) = match object.rotation.rem_euclid(360.0) {
        0.0 => (0.0, 1.0),
        90.0 => (1.0, 0.0),
        180.0 => (0.0, -1.0),
        270.0 => (-1.0, 0.0),
        degrees => degrees.to_radians().sin_cos(),
    };
    Affine::new([cos, sin, -sin, cos, object.x, object.y])
}

/// The box that a polygon is, if it is one.
fn rectangle_of(corners: &[Placement]) -> Option<Rect> {
    let &[a, b, c, d] = corners else { return None };
    let others = [Placement { x: a.x, y: c.y }, Placement { x: c.x, y: a.y }];
    ([b, d] == others || [d, b] == others)
        .then(|| Rect::from_points(point(a.x, a.y), point(c.x, c.y)))
}

/// Takes out the rounding of a tile's scaling, so that shapes that meet still do.
pub fn tidy(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

impl Drawn {
    /// An object's shape, or what to say if it has none.
    pub fn of(object: &MapObject) -> Result<Self, &'static str> {
        let rect = Rect::new(0.0, 0.0, object.width, object.height);
        let points = |corners: &[Placement]| corners.iter().map(|at| point(at.x, at.y)).collect();
        Ok(
            match (object.polygon.as_deref(), object.polyline.as_deref()) {
                _ if object.template.is_some() => return Err("objects from templates left out"),
                (Some([]), _) | (_, Some([])) => return Err("points and texts left out"),
                (Some(corners), _) => {
                    rectangle_of(corners).map_or_else(|| Self::Polygon(points(corners)), Self::Box)
                }
                (_, Some(corners)) => Self::Line(points(corners)),
                _ if object.point || object.text.is_some() || rect.extent() == Vec2::ZERO => {
                    return Err("points and texts left out");
                }
                _ if object.ellipse => Self::Ellipse(rect.abs()),
                _ if object.capsule => Self::Capsule(rect.abs()),
                _ => Self::Box(rect),
            },
        )
    }

    /// Adds it to a layer. `round` is applied to each coordinate in the map.
    pub fn add_to(self, builder: &mut LayerBuilder<'_>, placing: Affine, round: fn(f64) -> f64) {
        let place = |p: Point| {
            let Point { x, y } = placing * p;
            point(round(x), round(y))
        };
        let placed = |points: &[Point]| points.iter().copied().map(place).collect::<Vec<Point>>();
        let [a, b, c, d, ..] = placing.as_coeffs();
        let scales = [vec2(a, b).norm(), vec2(c, d).norm()];
        let is_even = (scales[0] - scales[1]).abs() <= 1e-9 * scales[0];
        let shape = match self {
            Self::Box(rect) if (b == 0.0 && c == 0.0) || (a == 0.0 && d == 0.0) => {
                return builder.add(Rect::from_points(
                    place(rect.origin()),
                    place(rect.far_corner()),
                ));
            }
            Self::Box(rect) => LevelShape::Polygon(placed(&rect.corners())),
            Self::Polygon(points) => LevelShape::Polygon(placed(&points)),
            Self::Line(points) => LevelShape::Line(placed(&points)),
            Self::Ellipse(rect) | Self::Capsule(rect) => {
                let radii = match self {
                    Self::Capsule(_) => Vec2::splat(rect.width().min(rect.height()) / 2.0),
                    _ => rect.extent() / 2.0,
                };
                let mut core = vec![rect.origin() + radii, rect.far_corner() - radii];
                core.dedup();
                if is_even && radii.x == radii.y {
                    LevelShape::Round {
                        core: placed(&core),
                        radius: round(radii.x * scales[0]),
                    }
                } else {
                    let largest = radii.x.max(radii.y) * scales[0].max(scales[1]);
                    let (ring, remark) = curve(
                        Rect::from_points(core[0], core[core.len() - 1]),
                        radii,
                        largest,
                    );
                    builder.remark(remark);
                    LevelShape::Round {
                        core: placed(&ring),
                        radius: 0.0,
                    }
                }
            }
        };
        builder.add_shape(shape);
    }
}

/// A polygon on the outline of a rectangle with elliptic corners, and what to say of it. `largest`
/// is the longer radius in the map.
fn curve(core: Rect, radii: Vec2, largest: f64) -> (Vec<Point>, &'static str) {
    let needed = PI / (1.0 - CURVE_ERROR / largest).max(0.0).acos();
    let quarter = (needed.clamp(16.0, MAX_CURVE_VERTICES) / 4.0).ceil() as u32;
    let centers = [
        core.far_corner(),
        point(core.x0, core.y1),
        core.origin(),
        point(core.x1, core.y0),
    ];
    let mut ring: Vec<Point> = Vec::new();
    for (center, start) in centers.into_iter().zip(0..) {
        for step in start * quarter..=(start + 1) * quarter {
            let (sin, cos) =
                (TAU * f64::from(step % (4 * quarter)) / f64::from(4 * quarter)).sin_cos();
            ring.push(center + vec2(radii.x * cos, radii.y * sin));
        }
    }
    ring.dedup();
    if ring.len() > 1 && ring.first() == ring.last() {
        ring.pop();
    }
    let remark = if needed <= MAX_CURVE_VERTICES {
        "ellipses taken as polygons, to within 0.1 of a pixel"
    } else {
        "large ellipses taken as polygons, to within 0.002% of their longer radius"
    };
    (ring, remark)
}
