//! The swept-box routine as textbooks give it, in plain f64. Its faults are kept on purpose.

use super::{Field, Response};
use crate::algorithms::geometry::{Aabb, Axis, Vec2};

/// A graze can repeat for ever, so after this many hits in a frame the rest of the move is dropped.
pub const MAX_HITS: usize = 16;

/// When two boxes overlap on one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub entry: f64,
    pub exit: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// No motion on this axis, and no overlap on it.
    Beside(Axis),
    /// This axis enters after the other has left.
    Apart(Axis),
    /// The later entry is before 0.
    Past,
    /// The later entry is after 1.
    Short,
    Hit {
        time: f64,
        axis: Axis,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub spans: [Option<Span>; 2],
    pub verdict: Verdict,
}

fn span(a: Aabb, speed: f64, b: Aabb, axis: Axis) -> Option<Span> {
    if speed == 0.0 {
        return (a.depth(b, axis) > 0.0).then_some(Span {
            entry: f64::NEG_INFINITY,
            exit: f64::INFINITY,
        });
    }
    let near = b.front(axis, -speed) - a.front(axis, speed);
    let far = b.front(axis, speed) - a.front(axis, -speed);
    // Adding zero turns -0 into 0, which changes no comparison.
    Some(Span {
        entry: near / speed + 0.0,
        exit: far / speed + 0.0,
    })
}

pub fn sweep(a: Aabb, motion: Vec2, b: Aabb) -> Sweep {
    let spans = Axis::BOTH.map(|axis| span(a, motion[axis], b, axis));
    let verdict = match spans {
        [None, _] => Verdict::Beside(Axis::X),
        [_, None] => Verdict::Beside(Axis::Y),
        [Some(x), Some(y)] if x.entry > y.exit => Verdict::Apart(Axis::X),
        [Some(x), Some(y)] if y.entry > x.exit => Verdict::Apart(Axis::Y),
        [Some(x), Some(y)] => match x.entry.max(y.entry) {
            time if time < 0.0 => Verdict::Past,
            time if time > 1.0 => Verdict::Short,
            time => Verdict::Hit {
                time,
                axis: if x.entry > y.entry { Axis::X } else { Axis::Y },
            },
        },
    };
    Sweep { spans, verdict }
}

impl Sweep {
    /// When they overlap on both axes, if they ever do.
    pub fn both(&self) -> Option<Span> {
        let (x, y) = self.spans[0].zip(self.spans[1])?;
        Some(Span {
            entry: x.entry.max(y.entry),
            exit: x.exit.min(y.exit),
        })
        .filter(|both| both.entry <= both.exit)
    }

    pub fn hit(&self) -> Option<(f64, Axis)> {
        if let Verdict::Hit { time, axis } = self.verdict {
            Some((time, axis))
        } else {
            None
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub obstacle: usize,
    pub time: f64,
    pub axis: Axis,
}

/// One straight stretch of a frame's move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg {
    pub frame: usize,
    /// Its place among the frame's legs, from 0.
    pub number: usize,
    /// The share of the frame that is over when it begins.
    pub start: f64,
    pub a: Aabb,
    /// What remains of the move. Its own times run from 0 to 1 over this.
    pub motion: Vec2,
    pub hit: Option<Hit>,
}

impl Leg {
    /// The leg's own time at which it ends.
    pub fn length(&self) -> f64 {
        self.hit.map_or(1.0, |hit| hit.time)
    }

    pub fn a_at(&self, time: f64) -> Aabb {
        self.a.moved(self.motion * time)
    }

    pub fn end(&self) -> Aabb {
        self.a_at(self.length())
    }

    /// A time of this leg as a share of the frame.
    pub fn frame_time(&self, time: f64) -> f64 {
        self.start + (1.0 - self.start) * time
    }

    /// What is left to sweep once the response has acted.
    pub fn rest(&self, response: Response) -> Vec2 {
        self.hit.map_or(Vec2::ZERO, |hit| {
            response.apply(self.motion * (1.0 - hit.time), hit.axis)
        })
    }
}

pub struct Mover {
    pub a: Aabb,
    pub motion: Vec2,
}

impl Mover {
    pub fn advance(&mut self, frame: usize, field: &Field, observer: &mut impl FnMut(Leg)) {
        let (response, mut motion, mut start) = (field.course.response, self.motion, 0.0);
        for number in 0..MAX_HITS {
            let hits = field
                .along(self.a, motion, 0.0)
                .filter_map(|(obstacle, b)| {
                    sweep(self.a, motion, b).hit().map(|(time, axis)| Hit {
                        obstacle,
                        time,
                        axis,
                    })
                });
            let hit =
                hits.min_by(|a, b| a.time.total_cmp(&b.time).then(a.obstacle.cmp(&b.obstacle)));
            let leg = Leg {
                frame,
                number,
                start,
                a: self.a,
                motion,
                hit,
            };
            observer(leg);
            (self.a, motion, start) = (leg.end(), leg.rest(response), leg.frame_time(leg.length()));
            if let (Some(hit), Response::Bounce) = (hit, response) {
                self.motion = response.apply(self.motion, hit.axis);
            }
            if motion == Vec2::ZERO {
                break;
            }
        }
    }
}
