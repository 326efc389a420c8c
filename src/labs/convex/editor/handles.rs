//! The handles that reshape, round and turn a shape.

use crate::algorithms::geometry::{
    Aabb, Point, PointExt, Rect, RectExt, Vec2, Vec2Ext, encloses, point, ring_edges,
};
use crate::figure::{Figure, Role, Viewport, stroke};
use crate::lab::editor::box_editor::handles::{shifted, spanning};
use crate::lab::editor::{Pointer, decimal, in_range};
use crate::labs::convex::outline::{Outline, degrees_of, direction};
use crate::labs::convex::world::ConvexScene;

/// How near the pointer must be to a handle, in points.
pub const REACH: f64 = 9.0;
/// How far the handles that round and turn stand off a shape, in points.
const STALK: f64 = 22.0;
/// A shape with more vertices than this has no handles on them.
const MAX_HANDLES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Handle {
    /// An index into the outline's points.
    Vertex(usize),
    Radius,
    Turn,
}

/// The vertex that the radius is measured from, and the way in which it is. A shape with vertices
/// has it at a slant, clear of the handle that turns it.
fn radius_ray(outline: &Outline) -> (Point, Vec2) {
    let way = match outline {
        Outline::Circle { .. } => Vec2::new(1.0, 0.0),
        _ => direction(-50.0),
    };
    let along = |vertex: &Point| vertex.to_vec2().dot(way);
    let vertices = outline.points().into_iter();
    let farthest = vertices.max_by(|a, b| along(a).total_cmp(&along(b)));
    (farthest.unwrap_or(outline.anchor()), way)
}

/// Each handle, with the places on the screen of its foot and of itself. Those that stand off the
/// shape are only for one that is selected.
fn all(view: &Viewport, outline: &Outline, is_selected: bool) -> Vec<(Handle, [Point; 2])> {
    let stalk = |foot: Point, way: Vec2, length: f64| {
        let foot = view.screen_from_world(foot);
        [foot, foot + view.turned(way) * length]
    };
    let is_circle = matches!(outline, Outline::Circle { .. });
    let mut handles = Vec::new();
    if !is_circle && outline.vertex_count() <= MAX_HANDLES {
        let vertices = outline.points().into_iter().enumerate();
        handles
            .extend(vertices.map(|(index, p)| (Handle::Vertex(index), stalk(p, Vec2::ZERO, 0.0))));
    }
    match *outline {
        Outline::Box { upright, angle } if is_selected => {
            // The opposite side has the edge's name.
            let way = -direction(angle);
            handles.push((
                Handle::Turn,
                stalk(upright.center() + way * (upright.size.x / 2.0), way, STALK),
            ));
        }
        Outline::Box { .. } => {}
        _ if is_circle || is_selected => {
            let (from, way) = radius_ray(outline);
            handles.push((
                Handle::Radius,
                stalk(
                    from + way * outline.radius(),
                    way,
                    if is_circle { 0.0 } else { STALK },
                ),
            ));
        }
        _ => {}
    }
    handles
}

pub fn under(pointer: &Pointer, outline: &Outline, is_selected: bool) -> Option<Handle> {
    // On a shape that is small on the screen, handles would leave nothing to drag it by.
    if outline.bounds().extent().norm() * pointer.view.scale < 3.0 * REACH && !is_selected {
        return None;
    }
    let distances = all(&pointer.view, outline, is_selected)
        .into_iter()
        .map(|(handle, [_, spot])| (handle, spot.distance_to(pointer.screen)));
    distances
        .filter(|&(_, distance)| distance <= REACH)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(handle, _)| handle)
}

/// The body under the pointer, for when that is on one of its parts or on a measure.
pub fn body_near(pointer: &Pointer, scene: &ConvexScene) -> Option<usize> {
    pointer.over?;
    let at = pointer.world();
    scene.bodies().position(|outline| {
        let (points, reach) = (
            outline.points(),
            outline.radius() + REACH / pointer.view.scale,
        );
        encloses(&points, at)
            || ring_edges(&points)
                .any(|[from, to]| at.distance_to(at.nearest_on(from, to)) <= reach)
    })
}

pub fn draw(
    figure: &mut Figure,
    view: &Viewport,
    outline: &Outline,
    is_selected: bool,
    role: Role,
) {
    let pen = stroke(role, 1.5);
    for (handle, [foot, spot]) in all(view, outline, is_selected) {
        if let Handle::Vertex(_) = handle {
            figure.block(Rect::around(spot, 3.5), 1.0, Role::Paper, Some(pen));
        } else {
            figure.line([foot, spot], pen);
            figure.disc(spot, 5.0, Role::Paper, Some(pen));
        }
    }
}

/// A takes its pivot with it.
pub fn move_body(scene: &mut ConvexScene, body: usize, by: Vec2) {
    if let Some(outline) = scene.body(body) {
        scene.set_body(body, moved(outline, by));
    }
    if body == 0 {
        scene.pivot = scene.pivot.map(|pivot| in_range(decimal::moved(pivot, by)));
    }
}

fn moved(outline: &Outline, by: Vec2) -> Outline {
    let shift = |p: Point| in_range(decimal::moved(p, by));
    match *outline {
        Outline::Points { ref points, radius } => Outline::Points {
            points: points.iter().copied().map(shift).collect(),
            radius,
        },
        Outline::Circle { center, radius } => Outline::Circle {
            center: shift(center),
            radius,
        },
        Outline::Box { upright, angle } => Outline::Box {
            upright: shifted(upright, by),
            angle,
        },
    }
}

impl Handle {
    pub fn dragged(self, before: &Outline, pointer: &Pointer) -> Outline {
        let length = |value: f64| pointer.land(point(value.max(0.0), 0.0)).x;
        let mut outline = before.clone();
        match (self, &mut outline) {
            (Self::Vertex(index), Outline::Points { points, .. }) => {
                points[index] = pointer.landing();
            }
            (Self::Vertex(index), Outline::Box { upright, angle }) if *angle == 0.0 => {
                *upright = spanning(before.points()[(index + 2) % 4], pointer.landing());
            }
            // A turned box keeps its centre, so that its numbers stay short.
            (Self::Vertex(_), Outline::Box { upright, angle }) => {
                let (offset, x_axis) = (pointer.world() - upright.center(), direction(*angle));
                let half = Vec2::new(
                    length(offset.dot(x_axis).abs()),
                    length(x_axis.cross(offset).abs()),
                );
                let low = in_range(decimal::moved(upright.center(), -half));
                *upright = Aabb {
                    low,
                    size: in_range((half * 2.0).to_point()).to_vec2(),
                };
            }
            (Self::Radius, Outline::Circle { center, radius }) => {
                *radius = length(center.distance_to(pointer.world()));
            }
            (Self::Radius, Outline::Points { radius, .. }) => {
                let (from, way) = radius_ray(before);
                *radius = length((pointer.world() - from).dot(way) - STALK / pointer.view.scale);
            }
            (Self::Turn, Outline::Box { upright, angle }) => {
                let step = if pointer.snaps_to_grid { 5.0 } else { 1.0 };
                *angle =
                    (degrees_of(upright.center() - pointer.world()) / step).round() * step % 360.0;
            }
            _ => {}
        }
        outline
    }
}
