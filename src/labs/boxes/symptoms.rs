//! A wrong end in plain words. They say only what can be seen, and never why.

use crate::algorithms::boxes::{Fault, FaultKind, Frame, Numbers, Obstacle};
use crate::algorithms::geometry::Axis;

use crate::words::{distinct, short, short_vec};

/// What is wrong with a frame's end. `name` gives an obstacle's name from its index in the frame.
pub fn describe(frame: &Frame<'_>, fault: Fault, name: impl Fn(usize) -> String) -> String {
    let axis = fault.axis;
    let end = frame.a.at(frame.end);
    let travelled = frame.end[axis] - frame.a.low[axis];
    let [moved, asked] = distinct(travelled, frame.motion[axis]);
    let Some(index) = fault.obstacle else {
        return match fault.kind {
            FaultKind::NotANumber => not_a_number(frame),
            FaultKind::Jump => format!(
                "A moves by {moved} on {axis}, where {asked} was asked, and it did not start inside anything."
            ),
            _ => {
                let stop = match face_ahead(frame, axis) {
                    Some((index, gap)) if gap > frame.agreement(Numbers::F32)[axis] => {
                        format!("and stops {} short of {}", short(gap), name(index))
                    }
                    Some((index, _)) => format!(
                        "and ends against {}, but not where the response “{}” would leave it",
                        name(index),
                        frame.response.name()
                    ),
                    None => "though no face stops it there".into(),
                };
                format!("A moves by {moved} on {axis}, where {asked} was asked, {stop}.")
            }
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
    match (fault.kind, fault.neighbour) {
        (_, Some(neighbour)) => {
            let sign = (frame.motion[axis] - travelled).signum();
            let what = if sign * frame.motion[axis] > 0.0 {
                "caught on"
            } else {
                "pushed out through"
            };
            format!(
                "A is {what} {name_of_b}’s face at {axis} = {}. That face lies against {}, so it is inside the wall and cannot really be hit.",
                short(b.front(axis, -sign)),
                name(neighbour)
            )
        }
        (FaultKind::Rounding, _) => format!(
            "A starts on {name_of_b}’s {face}, inside it by no more than rounding, and passes on through that face by {}.",
            short((travelled - obstacle.motion[axis]).abs())
        ),
        (FaultKind::EndsInside, _) => {
            let sign = (travelled - obstacle.motion[axis]).signum();
            let depth = (end.front(axis, sign) - b.front(axis, -sign)) * sign;
            format!(
                "A starts outside {name_of_b}, and ends inside it, {} past its face on {axis}.",
                short(depth)
            )
        }
        _ => format!(
            "A moves by {}, and ends beyond {name_of_b}, which was in its way.",
            short_vec(frame.end - frame.a.low)
        ),
    }
}

/// The nearest obstacle that the rest of the move on an axis would reach, and the gap to it.
pub fn face_ahead(frame: &Frame<'_>, axis: Axis) -> Option<(usize, f64)> {
    let end = frame.a.at(frame.end);
    let sign = frame.motion[axis].signum();
    let rest = (frame.a.low[axis] + frame.motion[axis] - frame.end[axis]) * sign;
    let agreement = frame.agreement(Numbers::F32);
    let gap_to = |(index, obstacle): (usize, &Obstacle)| {
        let b = obstacle.shape.moved(obstacle.motion);
        let gap = (b.front(axis, -sign) - end.front(axis, sign)) * sign;
        let is_ahead =
            obstacle.faces(axis, sign) && end.depth(b, axis.other()) > agreement[axis.other()];
        (is_ahead && (-agreement[axis]..=rest).contains(&gap)).then_some((index, gap))
    };
    frame
        .obstacles
        .iter()
        .enumerate()
        .filter_map(gap_to)
        .min_by(|a, b| a.1.total_cmp(&b.1))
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
