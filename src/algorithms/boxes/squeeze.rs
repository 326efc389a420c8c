//! Notices when A is caught between a moving obstacle and another solid.
//!
//! The two would push A to and fro for ever. So A stays flush with the one that it met last, and the
//! other does not count for the rest of the frame.

use crate::algorithms::geometry::Axis;

/// What A has met in one frame.
#[derive(Default)]
pub struct Squeeze {
    /// On each axis, the signs of the last two ways in which A was blocked, the later one second.
    sides: [[f64; 2]; 2],
    has_met_a_mover: [bool; 2],
    given_way: Vec<usize>,
}

/// A face that A has just run into.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub obstacle: usize,
    pub axis: Axis,
    /// The sign of A's motion toward it.
    pub sign: f64,
    pub moves: bool,
    /// Whether A was flush with it already.
    pub is_at_once: bool,
}

impl Squeeze {
    /// Notes a meeting, and says whether it crushes A: whether A is straight back at a side that it
    /// met before the opposite one.
    pub fn crushes(&mut self, meeting: Meeting) -> bool {
        let Meeting {
            obstacle,
            axis,
            sign,
            moves,
            is_at_once,
        } = meeting;
        self.has_met_a_mover[axis] |= moves;
        let [earlier, last] = self.sides[axis];
        if self.has_met_a_mover[axis] && is_at_once && sign == earlier && sign == -last {
            self.given_way.push(obstacle);
            return true;
        }
        if sign != last {
            self.sides[axis] = [last, sign];
        }
        false
    }

    pub fn counts(&self, obstacle: usize) -> bool {
        !self.given_way.contains(&obstacle)
    }
}
