//! The plot's upright axis: the heights across the motion that the canvas has on view.

use crate::algorithms::geometry::{Point, RectExt, Vec2, vec2};
use crate::figure::Viewport;

/// If P slides along x, this is the canvas's own y axis.
#[derive(Clone, Copy, Debug)]
pub struct Heights {
    /// The direction in the world in which heights grow, with length 1.
    pub across: Vec2,
    pub name: &'static str,
    pub low: f64,
    pub high: f64,
    /// The axis's length on screen.
    pub size: f64,
    y_down: bool,
}

impl Heights {
    /// `direction` is that of the motion, with length 1.
    pub fn new(direction: Vec2, view: &Viewport) -> Self {
        let (across, name) = if direction.y == 0.0 {
            (vec2(0.0, 1.0), "y")
        } else {
            (direction.turn_90(), "height")
        };
        let corners = view
            .world()
            .corners()
            .map(|corner| corner.to_vec2().dot(across));
        Self {
            across,
            name,
            low: corners.into_iter().fold(f64::INFINITY, f64::min),
            high: corners.into_iter().fold(f64::NEG_INFINITY, f64::max),
            size: view.size.y,
            y_down: view.y_down,
        }
    }

    /// Whether the canvas beside it already has its numbers.
    pub fn is_shared(self) -> bool {
        self.name == "y"
    }

    pub fn of(self, p: Point) -> f64 {
        p.to_vec2().dot(self.across)
    }

    pub fn screen_y(self, height: f64) -> f64 {
        let up = (height - self.low) / (self.high - self.low);
        self.size * if self.y_down { up } else { 1.0 - up }
    }

    /// The height at a y on screen, with no more digits than a pointer can choose.
    pub fn at(self, y: f64) -> f64 {
        let down = y / self.size;
        let up = if self.y_down { down } else { 1.0 - down };
        let span = self.high - self.low;
        let decimals = (-(span / self.size).log10()).floor().clamp(0.0, 300.0) as usize;
        let height = self.low + up * span;
        format!("{height:.decimals$}").parse().unwrap_or(height) + 0.0
    }
}
