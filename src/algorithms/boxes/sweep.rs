//! What a swept test reports: every number that it works out for one obstacle, and its verdict.

use crate::algorithms::geometry::{Axis, Span, Vec2};

/// A run keeps this many of its tests, which take about 25 MB.
pub const MAX_KEPT_TESTS: usize = 100_000;

/// A test that a routine has made.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// The frame, the leg's number in it, and the obstacle.
    pub key: (usize, usize, usize),
    pub sweep: Sweep,
}

/// The working of one test. A mover needs only the verdict, and a page tells the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub axes: [AxisSweep; 2],
    /// The axis whose span begins later, if both have one.
    pub later: Axis,
    pub verdict: SweepVerdict,
}

/// The working on one axis, in the routine's own numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AxisSweep {
    /// A's, relative to the obstacle.
    pub speed: f64,
    /// Where A's two sides start.
    pub leading: f64,
    pub trailing: f64,
    /// Where the obstacle's two sides start.
    pub near: f64,
    pub far: f64,
    pub overlaps_at_start: bool,
    /// When the boxes overlap. `None` means never.
    pub span: Option<Span>,
    /// Whether the routine only assumes that span.
    pub is_assumed: bool,
    /// The normal that the routine gives a hit on this axis.
    pub normal: Vec2,
}

/// A hit, or which of the routine's tests makes it a miss.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SweepVerdict {
    /// No motion on this axis, and no overlap on it.
    Beside(Axis),
    /// This axis enters after the other has left.
    Apart(Axis),
    /// The later entry is before 0.
    Past,
    /// The later entry is after 1.
    Short,
    /// The face on this axis is not the solid one of a one-way obstacle.
    Open(Axis),
    /// A neighbour hides the face on this axis, and `seam-tie` is mended.
    Hidden(Axis),
    /// The boxes never overlap by more than rounding. The textbook as it comes never says this.
    Touch,
    /// Only the robust test says this: they overlap already, by more than rounding.
    Inside,
    Hit(FaceHit),
}

/// When a moving box hits a still one, and on which face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaceHit {
    /// From 0 to 1.
    pub time: f64,
    /// The axis of the face's normal.
    pub axis: Axis,
}

impl Sweep {
    /// A's motion, relative to the obstacle.
    pub fn motion(&self) -> Vec2 {
        Vec2::new(self.axes[Axis::X].speed, self.axes[Axis::Y].speed)
    }

    pub fn spans(&self) -> [Option<Span>; 2] {
        self.axes.map(|axis| axis.span)
    }

    pub fn assumes_overlap(&self) -> bool {
        self.axes.iter().any(|axis| axis.is_assumed)
    }

    /// When the boxes overlap on both axes at once, if they ever do.
    pub fn both(&self) -> Option<Span> {
        let [x, y] = self.spans();
        let both = x?.intersect(y?);
        (both.entry <= both.exit).then_some(both)
    }

    pub fn face_hit(&self) -> Option<FaceHit> {
        if let SweepVerdict::Hit(hit) = self.verdict {
            Some(hit)
        } else {
            None
        }
    }
}
