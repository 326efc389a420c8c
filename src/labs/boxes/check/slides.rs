//! Every way in which a correct program can slide a box, whatever its rules for ties and grazes.

use crate::algorithms::boxes::{FaceHit, Response, sweep};
use crate::algorithms::geometry::{Aabb, Axis, Point, Slab, SlabHit, Vec2, slab};

/// An overlap that lasts no longer than this share of the move is a graze.
const GRAZE_DURATION: f64 = 1e-12;

/// A moment at which a slide may stop moving along some axes.
#[derive(PartialEq)]
struct Turn {
    time: f64,
    blocked: Vec<Axis>,
}

/// The hit on `b`, if the whole move would make the interiors overlap.
pub fn blocking_hit(a: Aabb, motion: Vec2, b: Aabb) -> Option<SlabHit> {
    match slab(a, motion, b, a.scale()) {
        Slab::Hit(entry) if entry.is_within(1.0) => Some(entry),
        Slab::Hit(_) | Slab::Miss | Slab::Inside => None,
    }
}

/// Every place where a slide can honestly end. Each turn stops an axis, so this recurses twice at
/// most.
pub fn honest_ends(a: Aabb, motion: Vec2, obstacles: &[Aabb]) -> Vec<Point> {
    let mut ends = Vec::new();
    for Turn { time, blocked } in first_turns(a, motion, obstacles) {
        let moved = a.moved(motion * time);
        let mut rest = motion * (1.0 - time);
        for axis in blocked {
            rest = Response::Slide.apply(rest, axis);
        }
        if rest == Vec2::ZERO {
            ends.push(moved.low);
        } else {
            ends.extend(honest_ends(moved, rest, obstacles));
        }
    }
    ends
}

/// The choices that a program has for its first turn. The end of a free move counts as one.
fn first_turns(a: Aabb, motion: Vec2, obstacles: &[Aabb]) -> Vec<Turn> {
    let hits: Vec<SlabHit> = obstacles
        .iter()
        .filter_map(|&b| blocking_hit(a, motion, b))
        .collect();
    let time = hits.iter().map(|hit| hit.time).fold(1.0, f64::min);
    let faces: Vec<Axis> = hits
        .iter()
        .filter(|hit| hit.has_arrived(time))
        .filter_map(SlabHit::face)
        .collect();
    let choices = if hits.is_empty() {
        vec![Axis::BOTH.to_vec()]
    } else if faces.is_empty() {
        // Corner on corner, either axis may stop, or both.
        vec![vec![Axis::X], vec![Axis::Y], Axis::BOTH.to_vec()]
    } else {
        vec![faces]
    };
    let mut turns: Vec<Turn> = choices
        .into_iter()
        .map(|blocked| Turn { time, blocked })
        .collect();

    let grazes = obstacles
        .iter()
        .filter_map(|&b| turn_at_graze(a, motion, b));
    turns.extend(grazes.filter(|graze| graze.time <= time));
    turns.dedup();
    turns
}

/// The turn that a program makes if A grazes `b` and that counts as a hit.
fn turn_at_graze(a: Aabb, motion: Vec2, b: Aabb) -> Option<Turn> {
    let swept = sweep(a, motion, b);
    let overlap = swept.both()?;
    let FaceHit { time, axis } = swept.face_hit()?;
    (overlap.exit - overlap.entry <= GRAZE_DURATION).then(|| Turn {
        time,
        blocked: vec![axis],
    })
}
