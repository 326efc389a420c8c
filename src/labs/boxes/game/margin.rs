//! A log shows its own margin: engines rest a little off a face, or a little into it.

use serde::{Deserialize, Serialize};

use super::frames::{Frames, STEADY_FRAMES};
use crate::algorithms::boxes::{Frame, Margin, Numbers, Obstacle, RESTING_SHARE};
use crate::algorithms::geometry::Axis;

/// At least so many in a hundred of the stops that are not flush must be near enough. The rest are
/// faults, and do not take the margin away.
const MIN_PERCENT: usize = 90;
/// An engine has been seen to push A out over several frames, once that has happened so often.
const MIN_SLOW_PUSHES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SteadyMargin {
    pub margin: Margin,
    /// In how many frames A was stopped within it, and not flush.
    pub frames: usize,
    /// Whether A is pushed out over several frames, as a physics engine's solver does it.
    pub has_slow_pushes: bool,
}

/// How A ends a frame, against the nearest face that it is moving toward on an axis.
struct Approach {
    /// It is negative inside the face.
    gap: f64,
    is_stopped: bool,
    is_pushed_back: bool,
}

/// It is `None` if A ends flush, or there is no face within the reach of its move.
fn approach(frame: &Frame<'_>, axis: Axis) -> Option<Approach> {
    let sign = frame.motion[axis].signum();
    let travelled = (frame.end[axis] - frame.a.low[axis]) * sign;
    let rest = frame.motion[axis].abs() - travelled;
    let resting = RESTING_SHARE * frame.smaller_side();
    let agreement = frame.agreement(Numbers::F32)[axis];
    let end = frame.a.at(frame.end);
    let gap_to = |b: &Obstacle| {
        let shape = b.shape.moved(b.motion);
        let gap = (shape.front(axis, -sign) - end.front(axis, sign)) * sign;
        let is_ahead = b.faces(axis, sign) && end.depth(shape, axis.other()) > resting;
        (is_ahead && (-resting..=rest.max(resting)).contains(&gap)).then_some(gap)
    };
    let gap = frame.obstacles.iter().filter_map(gap_to).reduce(f64::min)?;
    (frame.motion[axis] != 0.0 && gap.abs() > agreement).then_some(Approach {
        gap,
        is_stopped: rest > agreement,
        is_pushed_back: travelled < -agreement,
    })
}

impl SteadyMargin {
    pub fn find(frames: &Frames) -> Option<Self> {
        let mut margin = Margin::default();
        let mut deepest_touch: f64 = 0.0;
        let (mut near_stops, mut far_stops, mut slow_pushes) = (0, 0, 0);
        let mut was_pushed_back = false;
        for index in frames.indices() {
            let resting = RESTING_SHARE * frames.all[index].among(&[]).smaller_side();
            let approaches =
                frames.with(index, |frame| Axis::BOTH.map(|axis| approach(&frame, axis)));
            let (mut is_near, mut is_far, mut is_pushed_back) = (false, false, false);
            for approach in approaches.into_iter().flatten() {
                deepest_touch = deepest_touch.max(-approach.gap);
                if approach.is_stopped && approach.gap > resting {
                    is_far = true;
                } else if approach.is_stopped {
                    is_near = true;
                    is_pushed_back |= approach.is_pushed_back;
                    margin.outside = margin.outside.max(approach.gap);
                    margin.inside = margin.inside.max(-approach.gap);
                }
            }
            near_stops += usize::from(is_near);
            far_stops += usize::from(is_far);
            slow_pushes += usize::from(is_pushed_back && was_pushed_back);
            was_pushed_back = is_pushed_back;
        }
        // An engine that rests inside goes deepest in the frame before it first stops A.
        if margin.inside > 0.0 {
            margin.inside = deepest_touch;
        }
        let is_steady = near_stops >= STEADY_FRAMES
            && 100 * near_stops >= MIN_PERCENT * (near_stops + far_stops);
        is_steady.then_some(Self {
            margin,
            frames: near_stops,
            has_slow_pushes: slow_pushes >= MIN_SLOW_PUSHES,
        })
    }

    /// The part of it that a tolerance leaves.
    pub fn within(self, tolerance: Option<f64>) -> Margin {
        let limit = tolerance.unwrap_or(f64::INFINITY);
        Margin {
            outside: if self.margin.outside <= limit {
                self.margin.outside
            } else {
                0.0
            },
            inside: self.margin.inside.min(limit),
        }
    }
}
