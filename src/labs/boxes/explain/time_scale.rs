//! The timeline's scale. It is even near the move, and past a break each far-off time has one slot.

use std::ops::RangeInclusive;

/// Times in this range are near enough to the move to be on the even part.
const NEAR: RangeInclusive<f64> = -1.5..=3.0;
const MAX_SLOT_WIDTH: f64 = 80.0;

/// A time and where it is. The scale is linear from each knot to the next.
#[derive(Clone, Copy)]
struct Knot {
    time: f64,
    x: f64,
}

/// Maps a leg's own time to x, and back.
pub struct TimeScale {
    /// In order. There are at least two.
    knots: Vec<Knot>,
    /// The times between which the scale is even.
    pub even: RangeInclusive<f64>,
    /// The x of minus infinity.
    pub left: f64,
    /// The x of infinity.
    pub right: f64,
}

impl TimeScale {
    /// A scale from `left` to `right` that has room for 0, 1 and each of `times`.
    pub fn new(times: &[f64], left: f64, right: f64) -> Self {
        let even = even_range(times);
        let mut knot_times = vec![*even.start(), *even.end()];
        knot_times.extend(
            times
                .iter()
                .filter(|time| time.is_finite() && !even.contains(time)),
        );
        knot_times.sort_by(f64::total_cmp);
        knot_times.dedup();

        let slot = ((right - left) * 0.11).min(MAX_SLOT_WIDTH);
        // A far-off time at either end is kept half a slot in from infinity.
        let margin = |outermost: f64| {
            if even.contains(&outermost) {
                0.0
            } else {
                0.5 * slot
            }
        };
        let left_margin = margin(knot_times[0]);
        let right_margin = margin(knot_times[knot_times.len() - 1]);
        let slots_width = slot * (knot_times.len() - 2) as f64;
        let even_width = right - left - left_margin - right_margin - slots_width;

        let mut knots = Vec::new();
        let mut x = left + left_margin;
        for time in knot_times {
            knots.push(Knot { time, x });
            x += if time == *even.start() {
                even_width
            } else {
                slot
            };
        }
        Self {
            knots,
            even,
            left,
            right,
        }
    }

    pub fn x_of(&self, time: f64) -> f64 {
        match time {
            f64::NEG_INFINITY => self.left,
            f64::INFINITY => self.right,
            _ => self.interpolate(time, |knot| knot.time, |knot| knot.x),
        }
    }

    pub fn time_at(&self, x: f64) -> f64 {
        self.interpolate(x, |knot| knot.x, |knot| knot.time)
    }

    /// The x of each break, which is in the middle of a slot.
    pub fn breaks(&self) -> impl Iterator<Item = f64> {
        self.knots
            .array_windows()
            .filter(|[from, _]| from.time != *self.even.start())
            .map(|[from, to]| from.x.midpoint(to.x))
    }

    /// Finds `value` among the knots' `input`, and returns their `output` there. It is clamped to
    /// the outermost knots.
    fn interpolate(&self, value: f64, input: fn(Knot) -> f64, output: fn(Knot) -> f64) -> f64 {
        let passed = self.knots.partition_point(|&knot| input(knot) < value);
        let next = passed.clamp(1, self.knots.len() - 1);
        let from = self.knots[next - 1];
        let to = self.knots[next];
        let share = (value - input(from)) / (input(to) - input(from));
        output(from) + (output(to) - output(from)) * share.clamp(0.0, 1.0)
    }
}

/// The move from 0 to 1 and all times near it, with a little to spare on each side.
fn even_range(times: &[f64]) -> RangeInclusive<f64> {
    let mut low = 0.0_f64;
    let mut high = 1.0_f64;
    for &time in times.iter().filter(|time| NEAR.contains(time)) {
        low = low.min(time);
        high = high.max(time);
    }
    let spare = 0.13 * (high - low);
    low - spare..=high + spare
}
