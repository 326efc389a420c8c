//! Linear and logarithmic axes, and the round numbers along them.

use crate::figure::grid::{multiples, tick};
use crate::figure::round_step;
use crate::words::long;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// How values are spaced along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Linear,
    Log,
}

/// A round value, and its text.
pub struct Tick {
    pub position: f64,
    pub text: String,
}

impl Scale {
    /// Where a value lies along the axis. It is not finite if the value has no place there.
    pub(super) fn position(self, value: f64) -> f64 {
        match self {
            Self::Linear => value,
            Self::Log => value.log10(),
        }
    }

    pub(super) fn value(self, position: f64) -> f64 {
        match self {
            Self::Linear => position,
            Self::Log => 10_f64.powf(position),
        }
    }

    /// At most about `count` ticks between two positions.
    pub fn ticks(self, low: f64, high: f64, count: f64) -> Vec<Tick> {
        let count = count.max(2.0);
        if self == Self::Log && high - low >= 1.0 {
            return decade_ticks(low, high, count);
        }
        let least = self.value(low);
        let greatest = self.value(high);
        let step = round_step((greatest - least) / count);
        multiples(step, least, greatest)
            .map(|value| Tick {
                position: self.position(value),
                text: tick_text(value, step),
            })
            .collect()
    }
}

/// Powers of ten, and twice and five times each if there is room.
fn decade_ticks(low: f64, high: f64, count: f64) -> Vec<Tick> {
    let decades_apart = (high - low) / count;
    if decades_apart > 0.3 {
        return multiples(decades_apart.ceil(), low, high)
            .map(|position| Tick {
                position,
                text: power_of_ten(position as i32),
            })
            .collect();
    }
    let mut ticks = Vec::new();
    for exponent in multiples(1.0, low.floor(), high) {
        let decade = 10_f64.powi(exponent as i32);
        for value in [decade, 2.0 * decade, 5.0 * decade] {
            let position = value.log10();
            if (low..=high).contains(&position) {
                // One form serves the whole axis.
                let text = if high < 7.0 {
                    tick(value, decade)
                } else {
                    tick_text(value, decade)
                };
                ticks.push(Tick { position, text });
            }
        }
    }
    ticks
}

fn power_of_ten(exponent: i32) -> String {
    if (-2..=3).contains(&exponent) {
        return long(10_f64.powi(exponent));
    }
    let raised = |letter: char| {
        letter
            .to_digit(10)
            .map_or('⁻', |d| SUPERSCRIPTS[d as usize])
    };
    let exponent: String = exponent.to_string().chars().map(raised).collect();
    format!("10{exponent}")
}

/// A multiple of `step`, with an exponent in place of a long row of zeros.
fn tick_text(value: f64, step: f64) -> String {
    if step < 1e5 || value == 0.0 {
        return tick(value, step);
    }
    let decimals = (value.abs().log10().floor() - step.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$e}").replace('-', "−")
}
