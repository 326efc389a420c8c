//! A wrong end in plain words, and the habits that can be behind one.

use serde::{Deserialize, Serialize};

use super::names::{self, move_text};
use crate::algorithms::convex::{Fault, Frame, contact};
use crate::algorithms::geometry::{FaultKind, Vec2};
use crate::lab::check::Cause;
use crate::words::{distinct, short};

pub const NOT_A_NUMBER: &str = "A’s shape, its move, its end or an obstacle is NaN or infinite.";

/// Which shapes a game takes for their bounding boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boxed {
    pub a: bool,
    pub polygons: bool,
    pub round: bool,
}

impl Boxed {
    pub fn has_obstacle(self, radius: f64) -> bool {
        if radius > 0.0 {
            self.round
        } else {
            self.polygons
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    BoundingBox,
    HiddenFace,
    Creeping,
    NoSweep,
}

impl Habit {
    pub const ALL: [Self; 4] = [
        Self::BoundingBox,
        Self::HiddenFace,
        Self::Creeping,
        Self::NoSweep,
    ];

    pub fn name(self) -> &'static str {
        self.cause().name
    }

    pub fn cause(self) -> Cause {
        let [name, mistake, fix] = match self {
            Self::BoundingBox => [
                "bounding-box",
                "treats a slope or a round shape as its bounding box",
                "Use bounding boxes only to rule a pair out, and then test the shapes themselves.",
            ],
            Self::HiddenFace => [
                "hidden-face",
                "lets a face or a corner stop or push A where two solids meet and hide it",
                "Sweep A to its first hit, and let a corner block only if no face of it is clear. In a physics engine, merge the tiles, or use a chain shape.",
            ],
            Self::Creeping => [
                "creeping",
                "takes only the part along a slope’s normal out of the move, as a push out along that normal does",
                "On ground that can be stood on, stop the fall at the hit, or push A straight up.",
            ],
            Self::NoSweep => [
                "no-sweep",
                "tests only where the move ends",
                "Sweep A along its move, and stop it at the first hit.",
            ],
        };
        Cause::new(name, mistake, fix)
    }
}

/// What can be seen to be wrong with a frame's end. It never says why.
pub fn describe(frame: &Frame<'_>, fault: Fault) -> String {
    let name = |index: usize| names::obstacle(frame.solids.len(), index);
    let gap = |index: usize, shift: Vec2, time: f64| contact(&frame.pair(index, shift, time)).gap;
    let axis = fault.axis;
    let [made, asked] = distinct(frame.shift[axis], frame.motion[axis]);
    let movement = if frame.shift[axis].abs() <= frame.rounding() {
        format!("A does not move on {axis}, where {asked} was asked")
    } else {
        format!("A moves by {made} on {axis}, where {asked} was asked")
    };
    match (fault.kind, fault.obstacle, fault.neighbour) {
        (_, Some(index), Some(neighbour)) => format!(
            "{movement}. It ends at the seam where {} meets {}, though the surface goes on there with no step.",
            name(neighbour),
            name(index)
        ),
        (FaultKind::EndsInside, Some(index), _) => {
            match [gap(index, Vec2::ZERO, 0.0), gap(index, frame.shift, 1.0)] {
                [start, end] if start < -frame.rounding() => {
                    let [start, end] = distinct(-start, -end);
                    format!(
                        "A starts {start} deep in {}, and sinks on to {end}.",
                        name(index)
                    )
                }
                [_, end] => format!(
                    "A starts outside {}, and ends {} deep in it.",
                    name(index),
                    short(-end)
                ),
            }
        }
        (FaultKind::Tunnels, Some(index), _) => format!(
            "A moves by {}{}, and passes through {}, which was in its way.",
            move_text(frame.shift),
            if frame.is_made_in_full() {
                String::new()
            } else {
                format!(" where {} was asked", move_text(frame.motion))
            },
            name(index)
        ),
        (FaultKind::StopsShort, Some(index), _) => {
            format!(
                "{movement}, and stops {} short of {}.",
                short(gap(index, frame.shift, 1.0)),
                name(index)
            )
        }
        (FaultKind::Phantom, Some(index), _) => format!(
            "{movement}. It is on {}, a slope that is no steeper than those it climbs in other frames.",
            name(index)
        ),
        (FaultKind::Stuck, ..) => format!(
            "{movement}, and has room to go on. It is held like that for 30 frames or more."
        ),
        (FaultKind::Jump, ..) => format!("{movement}, and no slope or contact explains that."),
        _ => format!("{movement}, though nothing that it touches stops it that way."),
    }
}
