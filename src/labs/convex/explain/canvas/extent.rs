//! The part of the world that a run needs, with room for its axes.

use super::axis::Rail;
use crate::algorithms::convex::{AxisSource, Leg};
use crate::algorithms::geometry::{Rect, RectExt, Vec2};
use crate::labs::convex::claim::Claim;
use crate::labs::convex::explain::run::Run;
use crate::labs::convex::outline::direction;

/// With more obstacles than this, only those that are stepped are brought on view.
const MAX_FITTED: usize = 200;
/// About so many of a pair's axes are measured.
const MAX_RAILS: usize = 24;

pub fn bounds_of(run: &Run) -> Rect {
    let course = &run.course;
    let mut bounds = course.a.bounds;
    let mut shifts: Vec<Vec2> = run.legs.iter().map(Leg::to).collect();
    shifts.push(course.first_move());
    shifts.extend(
        run.studies
            .iter()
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
    if course.obstacles.all.len() <= MAX_FITTED {
        bounds = course
            .obstacles
            .all
            .iter()
            .fold(bounds, |bounds, solid| bounds.union(solid.shape.bounds));
    }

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
            .step_by(study.tests.len() / MAX_RAILS + 1);
        let own = (0..12)
            .filter(|_| run.scene.own_axis.is_some())
            .map(|step| pair.test(AxisSource::Chosen, direction(15.0 * f64::from(step))));
        for test in of_rows.chain(of_tests).chain(own) {
            for end in Rail::beside(&pair, test).ends(test) {
                bounds = bounds.union_pt(end);
            }
        }
    }
    if run.shows_minkowski {
        bounds.x1 += 1.15 * bounds.width();
    }
    bounds
}
