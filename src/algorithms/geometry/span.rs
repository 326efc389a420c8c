//! An interval of time.

/// The time for which two boxes overlap, on one axis or on both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    /// When the overlap begins.
    pub entry: f64,
    /// When it ends.
    pub exit: f64,
}

impl Span {
    /// All of time: the span of boxes that overlap on an axis and do not move on it.
    pub const ALWAYS: Self = Self {
        entry: f64::NEG_INFINITY,
        exit: f64::INFINITY,
    };

    /// From the later entry to the earlier exit. If the two share no time, its entry is after its
    /// exit.
    pub fn intersect(self, other: Self) -> Self {
        Self {
            entry: self.entry.max(other.entry),
            exit: self.exit.min(other.exit),
        }
    }

    /// Whether `time` is in the span, both ends included.
    pub fn contains(self, time: f64) -> bool {
        self.entry <= time && time <= self.exit
    }
}
