//! What is the same in any lab when A is steered with the keys: the steering, the view and the score.

use super::Steering;
use crate::algorithms::geometry::{Axis, FaultKind, Point, Rect, RectExt, Vec2, vec2};
use crate::figure::canvas::{CanvasBuilder, Priority};
use crate::figure::{Narration, Role, Viewport};
use crate::words::counted;

/// An hour, at 60 frames a second.
pub const MAX_FRAMES: usize = 216_000;
/// The pace, as a share of A's size in each frame. It is not round, so that A meets seams unevenly.
const PACE: f64 = 0.137;
/// A takes so many frames to reach that pace, and starts again from 0 when it is stopped. So a seam
/// holds it, as it does in a real game.
const FRAMES_TO_PACE: f64 = 8.0;
/// A jump rises by so many times A's height.
const JUMP_HEIGHT: f64 = 3.6;
/// A fault stays marked for so many frames.
const MARKED_FRAMES: usize = 45;
/// A is never smaller than this on the screen.
const MIN_SIZE_ON_SCREEN: f64 = 26.0;

pub struct Stage {
    /// Around the obstacles and A's start.
    bounds: Rect,
    /// A's longer side, or a stand-in for a point.
    pub size: f64,
    gravity: Vec2,
    pub y_down: bool,
    faults: usize,
    /// Its frame, its kind, and where A's middle was.
    last_fault: Option<(usize, FaultKind, Point)>,
}

impl Stage {
    pub fn new(
        a: Rect,
        obstacles: impl Iterator<Item = Rect>,
        gravity: Vec2,
        y_down: bool,
    ) -> Self {
        let longer = a.width().max(a.height());
        Self {
            bounds: obstacles.fold(a, |bounds, obstacle| bounds.union(obstacle)),
            size: if longer > 0.0 { longer } else { 1.0 },
            gravity,
            y_down,
            faults: 0,
            last_fault: None,
        }
    }

    /// Far outside the level, A starts again.
    pub fn has_lost(&self, middle: Point) -> bool {
        !self.bounds.grow(20.0 * self.size).covers(middle)
    }

    /// On an axis that gravity acts on, a key against it jumps. On any other, a key sets the pace.
    pub fn steered(&self, mut motion: Vec2, steering: Steering, is_on_ground: bool) -> Vec2 {
        let up = if self.y_down { -1.0 } else { 1.0 };
        let pressed = vec2(f64::from(steering.across), up * f64::from(steering.up));
        for axis in Axis::BOTH {
            let gravity = self.gravity[axis];
            if gravity == 0.0 {
                let pace = PACE * self.size;
                let so_far = (motion[axis] * pressed[axis]).max(0.0);
                motion[axis] = pressed[axis] * pace.min(so_far + pace / FRAMES_TO_PACE);
            } else if is_on_ground && pressed[axis] * gravity < 0.0 {
                motion[axis] =
                    pressed[axis] * (2.0 * gravity.abs() * JUMP_HEIGHT * self.size).sqrt();
            }
        }
        motion
    }

    pub fn add_fault(&mut self, frame: usize, kind: FaultKind, middle: Point) {
        self.faults += 1;
        self.last_fault = Some((frame, kind, middle));
    }

    /// The whole level, or else the part around A's middle.
    pub fn view(&self, size: Vec2, middle: Point) -> Viewport {
        let whole = Viewport::fit(self.bounds.grow(2.0 * self.size), size, self.y_down);
        let least_scale = MIN_SIZE_ON_SCREEN / self.size;
        if whole.scale >= least_scale && whole.world().covers(middle) {
            return whole;
        }
        Viewport {
            center: middle,
            scale: whole.scale.max(least_scale),
            ..whole
        }
    }

    /// Marks the last fault, if it is recent.
    pub fn draw_fault(&self, canvas: &mut CanvasBuilder, now: usize) {
        if let Some((frame, kind, middle)) = self.last_fault
            && now - frame < MARKED_FRAMES
        {
            let spot = canvas.screen(middle);
            canvas.figure.disc(spot, 16.0, Role::Hit.faded(0.3), None);
            let above = spot - vec2(0.0, self.size * canvas.view.scale / 2.0);
            canvas.label(
                above,
                vec2(0.0, -1.0),
                kind.title().into(),
                Role::Hit,
                Priority::Required,
            );
        }
    }

    pub fn narration(&self, routine: &str) -> Narration {
        let keys = if self.gravity == Vec2::ZERO {
            "The arrows steer A. This scene has no gravity, so it cannot jump."
        } else {
            "The arrows steer A, and Up or Space jumps."
        };
        let score = match self.last_fault {
            None => "No frame has gone wrong.".into(),
            Some((frame, kind, _)) => format!(
                "{} so far, the last in frame {frame}: {}.",
                counted(self.faults, "fault", "faults"),
                kind.name()
            ),
        };
        Narration::new(
            format!("Playing under {routine}. {score}"),
            format!("{keys} Escape stops, and shows every frame."),
        )
    }
}
