//! The part of the world that a run needs, with room for its axes.

use super::axis::Rail;
use super::turn::TurnArc;
use crate::algorithms::convex::{AxisSource, Leg, Spin};
use crate::algorithms::geometry::{Rect, RectExt, Vec2};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::explain::run::{Run, Step};
use crate::labs::convex::outline::direction;
use crate::labs::convex::world::Method;

/// With more obstacles than this, only those that are stepped are brought on view.
const MAX_FITTED: usize = 200;
/// About so many of a pair's axes are measured.
const MAX_RAILS: usize = 24;
const SWEPT_SAMPLES: u32 = 97;

pub fn bounds_of(run: &Run) -> Rect {
    let course = &run.course;
    let mut bounds = course.a.bounds;
    let mut shifts: Vec<Vec2> = run.legs.iter().map(Leg::to).collect();
    shifts.push(course.first_move());
    shifts.extend(
        run.studies
            .iter()
            .filter(|_| run.logged.is_none())
            .map(|study| study.contact.normal * (-study.contact.gap).max(0.0)),
    );
    match run.claim {
        Some(Claim::End(shift)) => shifts.push(shift),
        Some(Claim::Push { depth, normal })
            if (normal * depth).hypot2() <= 100.0 * bounds.extent().hypot2() =>
        {
            shifts.push(normal * depth);
        }
        _ => {}
    }
    for shift in shifts {
        bounds = bounds.union(course.a.bounds + shift);
    }
    // A game's frame is a small thing in a large level.
    if let Some(logged) = &run.logged {
        let way = bounds.union(course.a.bounds + logged.shift.unwrap_or_default());
        return way.grow(0.6 * way.width().max(way.height()).max(1e-3));
    }
    if let Some(spin) = course.spin {
        bounds = bounds.union(swept_bounds(run, spin));
    }
    if course.obstacles.all.len() <= MAX_FITTED {
        bounds = course
            .obstacles
            .all
            .iter()
            .fold(bounds, |bounds, solid| bounds.union(solid.shape.bounds));
    }

    let has_axes = matches!(run.steps.get(1), Some(Step::Axis { .. }));
    for study in &run.studies {
        let pair = study.pair_at(course, 0.0);
        bounds = bounds.union(pair.b.bounds);
        let of_rows = study
            .rows
            .iter()
            .map(|row| row.test)
            .step_by(study.rows.len() / MAX_RAILS + 1);
        let of_tests = study
            .tests
            .iter()
            .copied()
            .filter(|_| has_axes)
            .step_by(study.tests.len() / MAX_RAILS + 1);
        let own = (0..12)
            .filter(|_| run.scene.own_axis.is_some() && run.scene.method == Method::Sat)
            .map(|step| pair.test(AxisSource::Chosen, direction(15.0 * f64::from(step))));
        for test in of_rows.chain(of_tests).chain(own) {
            for end in Rail::beside(&pair, test).ends(test) {
                bounds = bounds.union_pt(end);
            }
        }
    }
    bounds
}

pub fn with_room_for_the_pane(run: &Run, world: Rect) -> Rect {
    if !run.shows_minkowski() {
        return world;
    }
    // The arrows of a direction stand off the shapes, and A − B needs some height, however flat they lie.
    let size = Vec2::new(
        1.14 * world.width(),
        world.height().max(0.7 * world.width()),
    );
    let mut bounds = Rect::centered(world.center(), size);
    bounds.x1 += 1.2 * bounds.width();
    bounds
}

/// Of the turn's arrow, and of all that A sweeps if nothing stops its first move.
fn swept_bounds(run: &Run, spin: Spin) -> Rect {
    let a = &run.course.a;
    let mut points = TurnArc::of(&run.scene).points(run.scene.turn);
    for share in (0..=SWEPT_SAMPLES).map(|step| f64::from(step) / f64::from(SWEPT_SAMPLES)) {
        let rotation = Vec2::from_angle(spin.angle * share);
        let pivot = spin.pivot + run.course.first_move() * share;
        for way in [0.0, 90.0, 180.0, 270.0].map(direction) {
            let vertex =
                a.vertices[a.support(way.rotate_scale(Vec2::new(rotation.x, -rotation.y)))];
            points.push(pivot + (vertex - spin.pivot).rotate_scale(rotation) + way * a.radius);
        }
    }
    let circle = |leg: &Leg| Rect::around(spin.pivot + leg.to(), spin.reach + a.radius);
    let first = Rect::enclosing(points).unwrap_or(a.bounds);
    run.legs
        .iter()
        .skip(1)
        .map(circle)
        .fold(first, |all, circle| all.union(circle))
}
