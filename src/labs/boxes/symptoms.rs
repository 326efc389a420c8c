//! A wrong end in plain words. They say only what can be seen, and never why.

use crate::algorithms::boxes::{Fault, Frame, Numbers, Obstacle};
use crate::algorithms::geometry::{Aabb, FaultKind};
use crate::words::{distinct, short, short_vec};

/// What is wrong with a frame's end. `name` gives an obstacle's name from its index in the frame.
pub fn describe(frame: &Frame<'_>, fault: Fault, name: impl Fn(usize) -> String) -> String {
    let axis = fault.axis;
    let travelled = frame.end[axis] - frame.a.low[axis];
    let [moved, asked] = distinct(travelled, frame.motion[axis]);
    let is_still =
        travelled.abs() <= frame.agreement(Numbers::F32)[axis] && fault.kind != FaultKind::Jump;
    let movement = if is_still {
        format!("A does not move on {axis}, where {asked} was asked")
    } else {
        format!("A moves by {moved} on {axis}, where {asked} was asked")
    };
    let Some(index) = fault.obstacle else {
        return match fault.kind {
            FaultKind::NotANumber => not_a_number(frame),
            FaultKind::Stuck => format!(
                "{movement}, and has room to go on. It is held like that for 30 frames or more."
            ),
            _ => format!("{movement}{}.", ending(frame, fault, name)),
        };
    };
    let obstacle = frame.obstacles[index];
    let b = obstacle.shape.moved(obstacle.motion);
    let name_of_b = name(index);
    let face = if obstacle.one_way.is_some() {
        "one-way face"
    } else {
        "face"
    };
    let sign = (travelled - obstacle.motion[axis]).signum();
    let past_face = |a: Aabb, b: Aabb| (a.front(axis, sign) - b.front(axis, -sign)) * sign;
    match (fault.kind, fault.neighbour) {
        (_, Some(neighbour)) => format!(
            "{movement}, and ends at {name_of_b}’s face at {axis} = {}. That face lies against {}, so it is inside the wall and cannot really be hit.",
            short(b.front(axis, (travelled - frame.motion[axis]).signum())),
            name(neighbour)
        ),
        (FaultKind::StopsShort, _) => format!(
            "{movement}, and stops {} short of {name_of_b}.",
            short(gap_to(frame, fault).unwrap_or_default())
        ),
        (FaultKind::Rounding, _) => format!(
            "A starts on {name_of_b}’s {face}, inside it by no more than rounding, and passes on through that face by {}.",
            short((travelled - obstacle.motion[axis]).abs())
        ),
        (FaultKind::EndsInside, _) if frame.a.overlaps(obstacle.shape) => {
            let [start, end] = distinct(
                past_face(frame.a, obstacle.shape),
                past_face(frame.a.at(frame.end), b),
            );
            format!("A starts {start} past {name_of_b}’s {face} on {axis}, and sinks on to {end}.")
        }
        (FaultKind::EndsInside, _) => format!(
            "A starts outside {name_of_b}, and ends inside it, {} past its {face} on {axis}.",
            short(past_face(frame.a.at(frame.end), b))
        ),
        _ => format!(
            "A moves by {}, and passes through {name_of_b}, which was in its way.",
            short_vec(frame.end - frame.a.low)
        ),
    }
}

/// How far A ends from the face of the fault's obstacle that it was moving toward.
pub fn gap_to(frame: &Frame<'_>, fault: Fault) -> Option<f64> {
    let obstacle = frame.obstacles[fault.obstacle?];
    let b = obstacle.shape.moved(obstacle.motion);
    Some(-frame.a.at(frame.end).depth(b, fault.axis))
}

/// A clause on the face that A ends flush with, on the fault's axis.
fn ending(frame: &Frame<'_>, fault: Fault, name: impl Fn(usize) -> String) -> String {
    let axis = fault.axis;
    let end = frame.a.at(frame.end);
    let agreement = frame.agreement(Numbers::F32);
    let is_flush = |obstacle: &Obstacle| {
        let b = obstacle.shape.moved(obstacle.motion);
        end.depth(b, axis).abs() <= agreement[axis]
            && end.depth(b, axis.other()) > agreement[axis.other()]
    };
    match (frame.obstacles.iter().position(is_flush), fault.kind) {
        (Some(index), FaultKind::Jump) => format!(", and ends against {}", name(index)),
        (None, FaultKind::Jump) => String::new(),
        (Some(index), _) => format!(
            ", and ends against {}, but not where the response “{}” would leave it",
            name(index),
            frame.response.name()
        ),
        (None, _) => ", though no face stops it there".into(),
    }
}

fn not_a_number(frame: &Frame<'_>) -> String {
    let what = if !(frame.a.low.is_finite() && frame.a.size.is_finite()) {
        "A’s box is NaN or infinite as the frame begins."
    } else if !frame.obstacles.iter().all(Obstacle::is_finite) {
        "An obstacle is NaN or infinite."
    } else if frame.motion.is_finite() {
        "A’s end is NaN or infinite, though its start and its move are numbers."
    } else {
        "A’s move is NaN or infinite."
    };
    what.into()
}
