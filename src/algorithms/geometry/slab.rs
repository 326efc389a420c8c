//! The slab test, made safe against rounding: when does a moving box first overlap a still one?
//!
//! On each axis the boxes overlap for one interval of time, and they collide when both intervals hold. Here
//! an overlap only counts while it is deeper than rounding, so a box that rests on another, or brushes its
//! corner, is neither inside it nor about to hit it.

use super::{Aabb, Axis, Vec2};

/// Rounding means this share of the largest coordinate. A few ulps is too little over many frames.
pub const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slab {
    Miss,
    /// They overlap already, by more than rounding.
    Inside,
    Hit(Entry),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// When they touch, in units of the motion. Never negative, and possibly past 1.
    pub time: f64,
    /// The distance to the face ahead on each axis: minus infinity without motion.
    pub gap: Vec2,
    /// How much of that distance is only rounding.
    pub slack: Vec2,
    speed: Vec2,
}

impl Entry {
    /// Whether the boxes are touching at `time`, give or take rounding.
    pub fn has_arrived(&self, time: f64) -> bool {
        Axis::BOTH
            .into_iter()
            .all(|axis| self.gap[axis] - self.speed[axis] * time <= self.slack[axis])
    }

    /// The axis of the face that is hit, or `None` for corner on corner.
    pub fn face(&self) -> Option<Axis> {
        match Axis::BOTH
            .map(|axis| self.gap[axis] - self.speed[axis] * self.time >= -self.slack[axis])
        {
            [true, true] => None,
            [true, false] => Some(Axis::X),
            [false, _] => Some(Axis::Y),
        }
    }

    /// Whether going on until `time` would sink one into the other. Half the slack is allowed, so that what
    /// is let through can never look like a start inside.
    pub fn is_within(&self, time: f64) -> bool {
        Axis::BOTH
            .into_iter()
            .all(|axis| self.speed[axis] * time - self.gap[axis] > self.slack[axis] / 2.0)
    }
}

/// Whether two boxes together have no thickness to speak of on an axis.
pub fn is_thin(a: Aabb, b: Aabb, axis: Axis, scale: f64) -> bool {
    a.size[axis] + b.size[axis] <= 4.0 * f64::EPSILON * scale.max(b.low[axis].abs())
}

/// `scale` is the largest coordinate that has gone into `a`'s position.
#[inline]
pub fn slab(a: Aabb, motion: Vec2, b: Aabb, scale: f64) -> Slab {
    let mut entry = Entry {
        time: 0.0,
        gap: Vec2::ZERO,
        slack: Vec2::ZERO,
        speed: Vec2::ZERO,
    };
    // When the overlap on each axis becomes deep, and when it stops being so.
    let mut deep = [[f64::NEG_INFINITY, f64::INFINITY]; 2];
    for axis in Axis::BOTH {
        let thin = is_thin(a, b, axis, scale);
        // Each side has its own slack, so that the far end of a long floor does not blur its near end.
        let slack = |side: f64, summed: f64| {
            let slack = ROUNDING * scale.max(side.abs()) + 4.0 * f64::EPSILON * summed.abs();
            if thin {
                slack
            } else {
                slack.min((a.size[axis] + b.size[axis]) / 4.0)
            }
        };
        let ahead = (b.low[axis] - a.high()[axis], slack(b.low[axis], 0.0));
        let behind = (
            a.low[axis] - b.high()[axis],
            slack(b.high()[axis], b.low[axis]),
        );
        let (near, far) = if motion[axis] < 0.0 {
            (behind, ahead)
        } else {
            (ahead, behind)
        };
        let speed = motion[axis].abs();
        (entry.gap[axis], entry.slack[axis], entry.speed[axis]) = (near.0, near.1, speed);
        if speed == 0.0 {
            if near.0 >= -near.1 || far.0 >= -far.1 {
                return Slab::Miss;
            }
            entry.gap[axis] = f64::NEG_INFINITY;
            continue;
        }
        entry.time = entry.time.max(near.0 / speed);
        deep[axis as usize] = if thin {
            // There is no depth to reach, so crossing the line is what counts.
            [if near.0 >= -near.1 {
                (near.0 / speed).max(f64::MIN_POSITIVE)
            } else {
                return Slab::Miss;
            }; 2]
        } else {
            [(near.0 + near.1) / speed, (-far.0 - far.1) / speed]
        };
    }
    let [[x_from, x_to], [y_from, y_to]] = deep;
    if x_from >= y_to || y_from >= x_to || x_to.min(y_to) <= 0.0 {
        Slab::Miss
    } else if x_from.max(y_from) < 0.0 {
        Slab::Inside
    } else {
        Slab::Hit(entry)
    }
}
