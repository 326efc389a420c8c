//! The lengths that a routine works with.

use super::axis_role;
use super::moment::SpanEnd;
use crate::algorithms::boxes::AxisSweep;
use crate::algorithms::geometry::{Axis, Vec2};
use crate::figure::{Measure, Mention, Role, Subject};
use crate::words::worked;

/// Each has the sign of the way that it points.
#[derive(Clone, Copy)]
pub struct SpanMeasures {
    pub near_gap: Measure,
    pub far_gap: Measure,
    pub motion: Measure,
    axis: Axis,
}

impl SpanMeasures {
    pub fn new(axis: Axis, on_axis: AxisSweep) -> Self {
        let measure = |kind: u8, name: &'static str, value: f64, role: Role| Measure {
            name,
            value,
            role,
            subject: Subject::Custom {
                kind,
                index: axis as usize,
            },
        };
        Self {
            near_gap: measure(0, "near gap", on_axis.near - on_axis.leading, Role::Visible),
            far_gap: measure(1, "far gap", on_axis.far - on_axis.trailing, Role::Q),
            motion: measure(2, "move", on_axis.speed, Role::P),
            axis,
        }
    }

    pub fn gap(self, end: SpanEnd) -> Measure {
        match end {
            SpanEnd::Entry => self.near_gap,
            SpanEnd::Exit => self.far_gap,
        }
    }

    /// As in "entry = 6 / 8 = 0.75", which follows `start`; and the mentions of its three numbers.
    pub fn division(self, start: &str, end: SpanEnd) -> (String, [Mention; 3]) {
        let gap = self.gap(end);
        let sum = worked([gap.value, self.motion.value], |[gap, motion]| gap / motion);
        let (over, under) = (sum.number(0), sum.term(1));
        let result = sum.result();
        let (sign, time) = result.split_once(' ').unwrap_or_default();
        let mentions = [
            gap.mention(&over).after(format!("{start} = ")),
            self.motion
                .mention(&under)
                .after(format!("{start} = {over} / ")),
            Mention::new(time, time_subject(self.axis, end))
                .coloured(axis_role(self.axis))
                .after(format!("{start} = {over} / {under} {sign} ")),
        ];
        (format!("{start} = {over} / {under} {result}"), mentions)
    }
}

/// An axis's entry or exit, which is drawn on the timeline.
pub fn time_subject(axis: Axis, end: SpanEnd) -> Subject {
    let kind = match end {
        SpanEnd::Entry => 4,
        SpanEnd::Exit => 5,
    };
    Subject::Custom {
        kind,
        index: axis as usize,
    }
}

/// How deep A is in an obstacle on an axis, for a routine that pushes it out.
pub fn depth(axis: Axis, depths: Vec2) -> Measure {
    Measure {
        name: ["overlap on x", "overlap on y"][axis],
        value: depths[axis],
        role: axis_role(axis),
        subject: Subject::Custom {
            kind: 3,
            index: axis as usize,
        },
    }
}
