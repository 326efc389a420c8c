//! The shapes as they are written, which need not be convex.

use super::shapes::{MAX_DRAWN, add_target, draw_ring, ring_of};
use crate::algorithms::convex::{Convex, can_be_cut};
use crate::algorithms::geometry::{Point, Rect, RectExt, Vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Figure, Role, Viewport, stroke};
use crate::labs::convex::explain::subjects::ROLES;
use crate::labs::convex::names;
use crate::labs::convex::outline::Outline;
use crate::labs::convex::world::ConvexScene;

/// `fault` is a body that is not convex, and its vertex.
pub fn draw_outlines(
    scene: &ConvexScene,
    fault: Option<(usize, Point)>,
    view: &Viewport,
) -> Figure {
    let mut canvas = CanvasBuilder::new(view);
    let rect_of = |outline: &Outline| {
        let bounds = outline.bounds();
        Rect::from_points(
            view.screen_from_world(bounds.origin()),
            view.screen_from_world(bounds.far_corner()),
        )
    };
    let is_crowd = scene.obstacles.len() > MAX_DRAWN;
    if is_crowd {
        canvas
            .figure
            .blocks(scene.bodies().skip(1).map(rect_of), Role::Q.faded(0.35));
    }
    for (body, outline) in scene.bodies().enumerate() {
        if is_crowd && body > 0 && fault.is_none_or(|(faulty, _)| faulty != body) {
            continue;
        }
        let points = outline.points();
        let rounded = (outline.radius() > 0.0)
            .then(|| Convex::new(&points, outline.radius()).ok())
            .flatten();
        let ring = match rounded {
            Some(shape) => ring_of(view, &shape, Vec2::ZERO),
            None => points.iter().map(|&p| view.screen_from_world(p)).collect(),
        };
        // An outline that crosses itself has no inside to fill.
        let is_faulty = fault.is_some_and(|(faulty, _)| faulty == body);
        let fill = if is_faulty && !can_be_cut(&points) {
            0.0
        } else {
            0.2
        };
        draw_ring(&mut canvas, &ring, fill, stroke(ROLES[body.min(1)], 2.0));
        add_target(&mut canvas, body, &ring);
        let priority = if is_faulty {
            Priority::Required
        } else {
            Priority::Optional
        };
        canvas.name(rect_of(outline), names::body(scene, body), priority);
    }
    if scene.motion != Vec2::ZERO {
        let middle = scene.a.center();
        canvas.arrow(
            [middle, middle + scene.motion].map(|p| view.screen_from_world(p)),
            stroke(Role::P, 2.2),
        );
    }
    if let Some((_, vertex)) = fault {
        let spot = canvas.screen(vertex);
        canvas.figure.disc(
            spot,
            9.0,
            Role::Hit.faded(0.2),
            Some(stroke(Role::Hit, 2.4)),
        );
        canvas.labels.avoid(Rect::around(spot, 10.0));
    }
    canvas.finish()
}
