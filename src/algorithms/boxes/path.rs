//! The paths of the two movers, made from what they report, and the place where those paths part.

use super::Leg;

use crate::algorithms::geometry::{Point, PointExt, Vec2};

/// Past this many waypoints, the robust path keeps only the end of each frame.
const MAX_WAYPOINTS: usize = 200_000;

/// Where A is at some time. A path is a list of these in time order, and is straight between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Waypoint {
    /// Counted in frames from the start of the run.
    pub time: f64,
    /// A's low corner.
    pub corner: Point,
}

/// Extends the robust path by a leg that ends in a hit. Any other ends with its frame.
pub fn record(path: &mut Vec<Waypoint>, leg: &Leg) {
    if leg.hit.is_some() && path.len() < MAX_WAYPOINTS {
        path.push(Waypoint {
            time: leg.run_time(leg.end_time()),
            corner: leg.to,
        });
    }
}

/// A's low corner at any time. Before a path begins and after it ends, A stands still.
pub fn corner_at(path: &[Waypoint], time: f64) -> Point {
    let next = path.partition_point(|waypoint| waypoint.time <= time);
    let before = path[next.saturating_sub(1)];
    match path.get(next) {
        Some(after) if next > 0 => before.corner.lerp(
            after.corner,
            (time - before.time) / (after.time - before.time),
        ),
        _ => before.corner,
    }
}

/// Whether two corners differ by more than `tolerance` on either axis.
pub fn are_apart(a: Point, b: Point, tolerance: Vec2) -> bool {
    (a.x - b.x).abs() > tolerance.x || (a.y - b.y).abs() > tolerance.y
}

/// The last place at which the two paths through one frame are within `tolerance` of each other.
/// A routine that does not sweep keeps no time, so its path is compared by the distance along it.
pub fn parting(legs: &[Leg], robust: &[Waypoint], tolerance: Vec2, sweeps: bool) -> Waypoint {
    let mut routine = vec![Waypoint {
        time: robust[0].time,
        corner: legs[0].a.low,
    }];
    routine.extend(legs.iter().map(|leg| Waypoint {
        time: leg.run_time(leg.end_time()),
        corner: leg.end().low,
    }));
    if sweeps {
        return last_shared(&routine, robust, tolerance);
    }
    let along = by_distance(&routine);
    let Waypoint {
        time: distance,
        corner,
    } = last_shared(&along, &by_distance(robust), tolerance);
    let next = along
        .partition_point(|waypoint| waypoint.time < distance)
        .min(along.len() - 1);
    let time = match next.checked_sub(1) {
        Some(last) if along[next].time > distance => {
            let share = (distance - along[last].time) / (along[next].time - along[last].time);
            routine[last].time + share * (routine[next].time - routine[last].time)
        }
        _ => routine[next].time,
    };
    Waypoint { time, corner }
}

/// The same path at a speed of 1.
fn by_distance(path: &[Waypoint]) -> Vec<Waypoint> {
    let mut last = Waypoint {
        time: 0.0,
        ..path[0]
    };
    let retimed = |&Waypoint { corner, .. }: &Waypoint| {
        last = Waypoint {
            time: last.time + last.corner.distance_to(corner),
            corner,
        };
        last
    };
    path.iter().map(retimed).collect()
}

fn last_shared(routine: &[Waypoint], robust: &[Waypoint], tolerance: Vec2) -> Waypoint {
    // Both paths are straight between their waypoints, so they part at one of those.
    let mut times: Vec<f64> = routine
        .iter()
        .chain(robust)
        .map(|waypoint| waypoint.time)
        .collect();
    times.sort_by(f64::total_cmp);
    let mut last_shared = routine[0];
    for time in times {
        let corner = corner_at(routine, time);
        if are_apart(corner, corner_at(robust, time), tolerance) {
            break;
        }
        last_shared = Waypoint { time, corner };
    }
    last_shared
}
