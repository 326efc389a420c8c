//! The robust rules in exact rationals, with no slack and no broad phase.

use num_traits::{One, Signed, Zero};

use crate::algorithms::boxes::Response;
use crate::algorithms::geometry::Axis;
use crate::testing::Rational;

/// An x and a y.
pub type ExactVec = [Rational; 2];

#[derive(Clone, Debug)]
pub struct ExactBox {
    pub low: ExactVec,
    pub size: ExactVec,
}

/// When two boxes overlap on an axis that has motion.
struct ExactSpan {
    axis: Axis,
    entry: Rational,
    exit: Rational,
}

/// The moment at which A would begin to overlap an obstacle.
struct ExactHit {
    time: Rational,
    /// The axis that enters just then, or `None` if both do.
    face: Option<Axis>,
}

pub struct ExactMover {
    pub a: ExactBox,
    motion: ExactVec,
    response: Response,
    /// Has the sign of A's last motion on each axis.
    last_direction: ExactVec,
}

fn zero() -> ExactVec {
    [Rational::zero(), Rational::zero()]
}

impl ExactMover {
    pub fn new(a: ExactBox, motion: ExactVec, response: Response) -> Self {
        Self {
            a,
            motion,
            response,
            last_direction: zero(),
        }
    }

    /// Advances A by one frame.
    pub fn advance(&mut self, obstacles: &[ExactBox]) {
        let mut rest = self.motion.clone();
        let mut blocked_here = [false; 2];
        while rest != zero() {
            let hits: Vec<ExactHit> = obstacles
                .iter()
                .filter_map(|b| self.hit(&rest, b))
                .collect();
            let time = hits
                .iter()
                .map(|hit| hit.time.clone())
                .min()
                .unwrap_or(Rational::one());
            for axis in Axis::BOTH {
                let step = &rest[axis] * &time;
                if !step.is_zero() {
                    blocked_here[axis] = false;
                    self.last_direction[axis] = step.clone();
                }
                self.a.low[axis] += &step;
                rest[axis] -= step;
            }
            for axis in blocked_axes(&hits, &time) {
                self.last_direction[axis] = self.motion[axis].clone();
                match self.response {
                    Response::Stop => rest = zero(),
                    Response::Bounce if !blocked_here[axis] => {
                        rest[axis] = -&rest[axis];
                        self.motion[axis] = -&self.motion[axis];
                    }
                    Response::Bounce | Response::Slide => rest[axis] = Rational::zero(),
                }
                blocked_here[axis] = true;
            }
        }
    }

    fn hit(&self, motion: &ExactVec, b: &ExactBox) -> Option<ExactHit> {
        let mut spans = Vec::new();
        for axis in Axis::BOTH {
            let to_low = &b.low[axis] - &self.a.low[axis] - &self.a.size[axis];
            let to_high = &b.low[axis] + &b.size[axis] - &self.a.low[axis];
            if motion[axis].is_zero() {
                if to_low.is_negative() && to_high.is_positive() {
                    continue;
                }
                return None;
            }
            let is_on_line = to_low.is_zero() && to_high.is_zero();
            let presses_on = (&self.last_direction[axis] * &motion[axis]).is_positive();
            if is_on_line && !presses_on {
                return None;
            }
            let mut times = [to_low / &motion[axis], to_high / &motion[axis]];
            times.sort();
            let [entry, exit] = times;
            spans.push(ExactSpan { axis, entry, exit });
        }

        let last = spans.iter().max_by_key(|span| &span.entry)?;
        let mut face = Some(last.axis);
        if let [x, y] = &spans[..] {
            if x.entry >= y.exit || y.entry >= x.exit {
                return None;
            }
            if x.entry == y.entry {
                face = None;
            }
        }
        if last.entry.is_negative() || last.entry >= Rational::one() {
            return None;
        }
        Some(ExactHit {
            time: last.entry.clone(),
            face,
        })
    }
}

/// The axes that the hits at `time` block. Faces come before corners, and a pure corner blocks y.
fn blocked_axes(hits: &[ExactHit], time: &Rational) -> Vec<Axis> {
    let is_hit = |face| hits.iter().any(|hit| hit.time == *time && hit.face == face);
    let mut blocked = Axis::BOTH.to_vec();
    blocked.retain(|&axis| is_hit(Some(axis)));
    if blocked.is_empty() && is_hit(None) {
        blocked.push(Axis::Y);
    }
    blocked
}
