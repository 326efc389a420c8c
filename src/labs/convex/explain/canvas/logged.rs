//! Where a game has left A, and the bounding boxes that it is shown to use.

use super::shapes::{draw_ghost, draw_ring};
use crate::algorithms::convex::Convex;
use crate::algorithms::geometry::{Rect, RectExt, Vec2, Vec2Ext};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Role, stroke};
use crate::labs::convex::explain::run::Run;
use crate::labs::convex::symptoms::Boxed;

pub fn draw(canvas: &mut CanvasBuilder, run: &Run) {
    let Some(logged) = &run.logged else { return };
    let Some(shift) = logged.shift else { return };
    let role = if logged.finding.fault.is_some() {
        Role::Hit
    } else {
        Role::Active
    };
    draw_ghost(canvas, &run.course.a, shift, role);
    name_above(canvas, run.course.a.bounds + shift, "the game’s end", role);
    if let Some(boxed) = logged.claim.boxed {
        draw_boxes(canvas, run, boxed, shift);
    }
}

/// Those of A at the game's end, and of the obstacles that its move comes near.
fn draw_boxes(canvas: &mut CanvasBuilder, run: &Run, boxed: Boxed, shift: Vec2) {
    let a = &run.course.a;
    let reach = (a.bounds + shift).grow(run.course.motion.norm() + 0.1 * a.bounds.width());
    let solids = run.course.obstacles.all.iter().map(|solid| &*solid.shape);
    let mut boxes: Vec<Rect> = solids
        .filter(|shape| boxed.has_obstacle(shape.radius) && reach.overlaps(shape.bounds))
        .filter(|shape| !is_its_own_box(shape))
        .map(|shape| shape.bounds)
        .collect();
    boxes.extend(boxed.a.then(|| a.bounds + shift));
    for (index, &bounds) in boxes.iter().enumerate() {
        let ring = bounds.corners().map(|corner| canvas.screen(corner));
        draw_ring(canvas, &ring, 0.0, stroke(Role::Hit, 1.6).dotted());
        if index == 0 {
            let on_view = bounds.intersect(canvas.view.world());
            name_above(canvas, on_view, "bounding box", Role::Hit);
        }
    }
}

fn is_its_own_box(shape: &Convex) -> bool {
    let is_upright = |normal: &Vec2| normal.x == 0.0 || normal.y == 0.0;
    shape.radius == 0.0 && shape.normals.iter().all(is_upright)
}

fn name_above(canvas: &mut CanvasBuilder, bounds: Rect, name: &str, role: Role) {
    let up = Vec2::new(0.0, -1.0);
    let top = canvas.screen(bounds.center()) + up * (bounds.height() * canvas.view.scale / 2.0);
    canvas.label(top, up, name.into(), role, Priority::Required);
}
