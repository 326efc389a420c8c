//! A log shows its own margin: engines rest a little off a face, or a little into it.

use serde::{Deserialize, Serialize};

use super::frames::Frames;
use crate::algorithms::boxes::{Frame, Numbers, Obstacle};
use crate::algorithms::geometry::{Axis, MIN_PIXELS, Margin, RESTING_SHARE, widest_gap};
use crate::lab::log::frames::STEADY_FRAMES;

/// At least so many in a hundred of the stops that are not flush must be near enough. The rest are
/// faults, and do not take the margin away.
const MIN_PERCENT: usize = 90;
/// An engine has been seen to push A out over several frames, once that has happened so often.
const MIN_SLOW_PUSHES: usize = 3;
/// A game has been seen to near faces a pixel at a time, once that has happened so often.
const MIN_WHOLE_STEPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SteadyMargin {
    pub margin: Margin,
    /// In how many frames A was stopped within it, and not flush.
    pub frames: usize,
    /// Whether A is pushed out over several frames, as a physics engine's solver does it.
    pub has_slow_pushes: bool,
}

/// How A ends a frame, against the nearest face that it is moving toward on an axis.
#[expect(clippy::struct_excessive_bools, reason = "the facts are independent")]
struct Approach {
    /// It is negative inside the face, and 0 if A ends flush.
    gap: f64,
    is_stopped: bool,
    is_pushed_back: bool,
    has_moved: bool,
    /// Whether A is under a pixel short, after whole steps toward the face or back from it.
    is_by_whole_steps: bool,
}

/// It is `None` if there is no face within the reach of A's move.
fn approach(frame: &Frame<'_>, axis: Axis) -> Option<Approach> {
    let sign = frame.motion[axis].signum();
    let travelled = (frame.end[axis] - frame.a.low[axis]) * sign;
    let rest = frame.motion[axis].abs() - travelled;
    let resting = RESTING_SHARE * frame.smaller_side();
    let gaps = -resting..=rest.max(widest_gap(frame.smaller_side()));
    let agreement = frame.agreement(Numbers::F32)[axis];
    let end = frame.a.at(frame.end);
    let gap_to = |b: &Obstacle| {
        let shape = b.shape.moved(b.motion);
        let gap = (shape.front(axis, -sign) - end.front(axis, sign)) * sign;
        let is_ahead = b.faces(axis, sign) && end.depth(shape, axis.other()) > resting;
        (is_ahead && gaps.contains(&gap)).then_some(gap)
    };
    let gap = frame.obstacles.iter().filter_map(gap_to).reduce(f64::min)?;
    let is_whole = |length: f64| (length - length.round()).abs() <= agreement;
    (frame.motion[axis] != 0.0).then_some(Approach {
        gap: if gap.abs() > agreement { gap } else { 0.0 },
        is_stopped: rest > agreement,
        is_pushed_back: travelled < -agreement,
        has_moved: travelled.abs() > agreement,
        is_by_whole_steps: frame.smaller_side() >= MIN_PIXELS
            && (agreement..1.0 - agreement).contains(&gap)
            && (is_whole(travelled) || is_whole(rest)),
    })
}

/// Counts the frames in which a face stops A, by how near to it A ends.
#[derive(Default)]
struct Tally {
    margin: Margin,
    deepest_touch: f64,
    stops: usize,
    near_stops: usize,
    far_stops: usize,
    whole_steps: usize,
    slow_pushes: usize,
    was_pushed_back: bool,
}

impl Tally {
    fn add(&mut self, approaches: &[Option<Approach>; 2], is_near: impl Fn(&Approach) -> bool) {
        let (mut has_stop, mut has_near, mut has_far) = (false, false, false);
        let mut is_pushed_back = false;
        for approach in approaches.iter().flatten() {
            self.deepest_touch = self.deepest_touch.max(-approach.gap);
            has_stop |= approach.is_stopped;
            if !approach.is_stopped || approach.gap == 0.0 {
                continue;
            }
            if is_near(approach) {
                has_near = true;
                is_pushed_back |= approach.is_pushed_back;
                self.whole_steps += usize::from(approach.is_by_whole_steps && approach.has_moved);
                self.margin.outside = self.margin.outside.max(approach.gap);
                self.margin.inside = self.margin.inside.max(-approach.gap);
            } else {
                has_far = true;
            }
        }
        self.stops += usize::from(has_stop);
        self.near_stops += usize::from(has_near);
        self.far_stops += usize::from(has_far);
        self.slow_pushes += usize::from(is_pushed_back && self.was_pushed_back);
        self.was_pushed_back = is_pushed_back;
    }

    /// The margin, if few stops lie outside it.
    fn margin(&self) -> Option<SteadyMargin> {
        let mut margin = self.margin;
        // An engine that rests inside goes deepest in the frame before it first stops A.
        if margin.inside > 0.0 {
            margin.inside = self.deepest_touch;
        }
        let fits = 100 * self.near_stops >= MIN_PERCENT * (self.near_stops + self.far_stops);
        fits.then_some(SteadyMargin {
            margin,
            frames: self.near_stops,
            has_slow_pushes: self.slow_pushes >= MIN_SLOW_PUSHES,
        })
    }
}

impl SteadyMargin {
    pub fn find(frames: &Frames) -> Option<Self> {
        let (mut plain, mut stepping) = (Tally::default(), Tally::default());
        for index in frames
            .indices()
            .filter(|&index| !frames.all[index].is_near_left_out)
        {
            let widest = widest_gap(frames.all[index].among(&[]).smaller_side());
            let approaches =
                frames.with(index, |frame| Axis::BOTH.map(|axis| approach(&frame, axis)));
            plain.add(&approaches, |approach| approach.gap <= widest);
            stepping.add(&approaches, |approach| {
                approach.gap <= widest || approach.is_by_whole_steps
            });
        }
        // A game that goes by whole steps is often flush, and then its other stops are few.
        let steps = stepping.whole_steps >= MIN_WHOLE_STEPS && stepping.stops >= STEADY_FRAMES;
        let of_steps = stepping.margin().filter(|_| steps);
        of_steps.or(plain.margin().filter(|_| plain.near_stops >= STEADY_FRAMES))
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
